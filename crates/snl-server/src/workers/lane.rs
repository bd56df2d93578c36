//! Turns to work, a few at a time.
//!
//! Addresses take turns, so one that asks for much delays another by a job at most. Of one
//! address's jobs the newest goes first, so a backlog does not delay the others at a school.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::failure::{Failure, Result};
use crate::limiter::Address;
use crate::limits::{WAITING_JOBS, WORK_WAIT};

pub struct Lane(Arc<Mutex<Queue>>);

struct Queue {
    free: usize,
    /// The addresses in the order of their next turns, each with its jobs from old to new.
    waiting: VecDeque<(Address, VecDeque<oneshot::Sender<Turn>>)>,
}

/// The right to work. Dropping it passes it on.
pub struct Turn(Option<Arc<Mutex<Queue>>>);

impl Lane {
    pub fn new(turns: usize) -> Self {
        Self(Arc::new(Mutex::new(Queue { free: turns, waiting: VecDeque::new() })))
    }

    pub fn try_enter(&self) -> Option<Turn> {
        self.take_free(&mut self.0.lock())
    }

    pub async fn enter(&self, address: Address) -> Result<Turn> {
        let (give, turn) = oneshot::channel();
        {
            let mut queue = self.0.lock();
            if let Some(turn) = self.take_free(&mut queue) {
                return Ok(turn);
            }
            match queue.waiting.iter_mut().find(|(other, _)| *other == address) {
                None => queue.waiting.push_back((address, [give].into())),
                Some((_, jobs)) => {
                    jobs.retain(|job| !job.is_closed());
                    jobs.push_back(give);
                    jobs.drain(..jobs.len().saturating_sub(WAITING_JOBS));
                }
            }
        }
        timeout(WORK_WAIT, turn).await.ok().and_then(|turn| turn.ok()).ok_or_else(Failure::busy)
    }

    fn take_free(&self, queue: &mut Queue) -> Option<Turn> {
        queue.free = queue.free.checked_sub(1)?;
        Some(Turn(Some(Arc::clone(&self.0))))
    }
}

impl Queue {
    /// The job to get a turn that has ended. With none, the turn becomes free.
    fn next(&mut self) -> Option<oneshot::Sender<Turn>> {
        let Some((address, mut jobs)) = self.waiting.pop_front() else {
            self.free += 1;
            return None;
        };
        let next = jobs.pop_back();
        self.waiting.extend((!jobs.is_empty()).then_some((address, jobs)));
        next
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let Some(queue) = self.0.take() else { return };
        let next = || queue.lock().next();
        while let Some(job) = next() {
            match job.send(Self(Some(Arc::clone(&queue)))) {
                Ok(()) => return,
                // Its client has gone.
                Err(mut unwanted) => unwanted.0 = None,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[tokio::test]
    async fn addresses_take_turns_and_each_ones_newest_job_goes_first() {
        let (lane, order) = (Lane::new(1), Mutex::new(Vec::new()));
        let job = async |address: u8, name| {
            let _turn = lane.enter(IpAddr::from([address; 4]).into()).await.unwrap();
            order.lock().push(name);
        };
        let first = lane.try_enter().unwrap();
        assert!(timeout(std::time::Duration::ZERO, job(3, "gone")).await.is_err());
        tokio::join!(job(1, "old"), job(1, "new"), job(1, "newest"), job(2, "other"), async {
            drop(first);
        });
        assert_eq!(*order.lock(), ["newest", "other", "new", "old"]);
        assert_eq!(lane.0.lock().free, 1);
    }
}
