//! The messages that wait for one socket. A game adds to it and never waits.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::{Poll, Waker};

use parking_lot::Mutex;
use serde::Serialize;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::limits::UNSENT_MESSAGES;

/// Unlike a channel, it takes no memory while it is empty, which most sockets nearly always are.
#[derive(Default)]
pub struct Outbox(Mutex<Queue>);

#[derive(Default)]
struct Queue {
    messages: VecDeque<Utf8Bytes>,
    closed: Option<Farewell>,
    reader: Option<Waker>,
}

/// Why the server ends a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    TooSlow,
    TooLarge,
    Stopping,
    StoreFailed,
}

impl Outbox {
    pub fn push(&self, message: Utf8Bytes) {
        self.change(|queue| match queue.closed {
            Some(_) => {}
            None if queue.messages.len() < UNSENT_MESSAGES => queue.messages.push_back(message),
            None => (queue.messages, queue.closed) = (VecDeque::new(), Some(Farewell::TooSlow)),
        });
    }

    /// Ends the socket once it has sent what is waiting.
    pub fn close(&self, farewell: Farewell) {
        self.change(|queue| queue.closed = Some(farewell));
    }

    pub async fn next(&self) -> Result<Utf8Bytes, Farewell> {
        poll_fn(|context| {
            let mut queue = self.0.lock();
            let next = queue.messages.pop_front().map(Ok).or(queue.closed.map(Err));
            if next.is_none() {
                queue.reader = Some(context.waker().clone());
            }
            next.map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    pub fn is_empty(&self) -> bool {
        self.0.lock().messages.is_empty()
    }

    fn change(&self, change: impl FnOnce(&mut Queue)) {
        let mut queue = self.0.lock();
        change(&mut queue);
        if let Some(reader) = queue.reader.take() {
            reader.wake();
        }
    }
}

/// A message as text that many outboxes can share.
pub fn encode(message: &impl Serialize) -> Utf8Bytes {
    let mut json = Vec::with_capacity(320);
    serde_json::to_writer(&mut json, message).expect("messages are plain data");
    json.try_into().expect("JSON is UTF-8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_reader_that_falls_behind_is_dropped_and_never_sees_a_gap() {
        let outbox = Outbox::default();
        (0..UNSENT_MESSAGES).for_each(|number| outbox.push(encode(&number)));
        assert_eq!(outbox.next().await, Ok("0".into()));
        (0..3).for_each(|_| outbox.push("late".into()));
        assert_eq!(outbox.next().await, Err(Farewell::TooSlow));
    }
}
