//! The load client. It needs Linux and two cores, and talks only to servers that it starts.

#[cfg(target_os = "linux")]
mod boards;
#[cfg(target_os = "linux")]
mod contender;
#[cfg(target_os = "linux")]
mod floor;
#[cfg(target_os = "linux")]
mod load;
#[cfg(target_os = "linux")]
mod modes;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../../snl-server/tests/fixtures/postgres.rs"]
mod postgres;
#[cfg(target_os = "linux")]
mod protocol;

fn main() -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    // `cargo test --all-targets` runs this too, without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        modes::run()?;
    }
    Ok(())
}
