//! Every limit of the server. The manual's limits page repeats them.

use std::num::NonZero;
use std::time::Duration;

use governor::Quota;

/// A body that holds no board, and a message on a socket.
pub const MESSAGE_BYTES: usize = 4096;
/// A request's headers.
pub const HEADER_BYTES: usize = 32 << 10;

pub const CONNECTIONS: usize = 50_000;
pub const CONNECTIONS_PER_ADDRESS: usize = 1000;
pub const SOCKETS_PER_ADDRESS: usize = 500;
pub const SOCKETS_PER_GAME: usize = 400;
/// Messages that may wait for one socket before it is dropped.
pub const UNSENT_MESSAGES: usize = 1024;

/// Requests and socket messages from one address.
pub const REQUESTS: Quota = Quota::per_second(count(300)).allow_burst(count(3000));
/// New games from one address.
pub const GAMES: Quota = Quota::per_hour(count(600));
/// Previews from one address. The board maker asks for one at every change.
pub const LIGHT_WORK: Quota = Quota::per_minute(count(6000));
/// Uploads and designs from one address.
pub const HEAVY_WORK: Quota = Quota::per_minute(count(600));
/// Bytes stored for one address. With the burst that is twice as many in one hour, and half-empty
/// pages can double them again on disk: 48 MB.
pub const STORED_BYTES: Quota = Quota::per_hour(count(12_000_000));
/// Jobs of one kind that may wait for one address. A further one displaces the oldest.
pub const WAITING_JOBS: usize = 128;

/// For a client to send a request's headers, or its body, or to take a message.
pub const CLIENT_WAIT: Duration = Duration::from_secs(15);
/// After this a plain connection takes no more requests, so that a stuck one cannot stay.
pub const CONNECTION_LIFE: Duration = Duration::from_secs(300);
/// Between pings. A socket that has not answered one by the next is dropped.
pub const PING_EVERY: Duration = Duration::from_secs(20);
/// For the database to answer.
pub const STORE_WAIT: Duration = Duration::from_secs(10);
/// For an analysis to get its turn.
pub const WORK_WAIT: Duration = Duration::from_secs(10);
/// For requests under way when the server stops.
pub const SHUTDOWN_WAIT: Duration = Duration::from_secs(5);

const fn count(number: u32) -> NonZero<u32> {
    NonZero::new(number).expect("a quota is above zero")
}
