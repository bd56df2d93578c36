//! Exact odds, simulation and design, through their public interface.

mod agreement;
mod budget;
mod design;
mod hard;
mod known;
mod positions;
mod shares;
mod simulation;

use snl_core::{Draft, Players, Rules};
use snl_odds::{Estimate, Instructions, Odds, Plan, Progress, Simulator};

fn classic(change: impl FnOnce(&mut Rules)) -> Draft {
    let mut draft = Draft::classic();
    change(&mut draft.rules);
    draft
}

fn seats(count: usize) -> Players {
    Players::numbered(count).unwrap()
}

fn odds(draft: &Draft, players: usize) -> Odds {
    Odds::new(&draft.check().unwrap(), &seats(players)).unwrap()
}

fn simulate(
    simulator: &Simulator,
    games: u64,
    threads: usize,
    instructions: Instructions,
) -> Estimate {
    let plan = Plan {
        games: games.try_into().unwrap(),
        seed: 9,
        threads: threads.try_into().unwrap(),
        instructions,
    };
    simulator.run(plan, &Progress::default()).unwrap()
}

#[track_caller]
fn near(found: f64, known: f64, relative: f64) {
    assert!((found - known).abs() <= relative * known.abs(), "{found} is not {known}");
}
