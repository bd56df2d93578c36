//! Rolls a second in the simulator.

use anyhow::Result;
use snl_core::{Ask, Draft, ExtraRoll, Finish, Players, Rules, ThirdExtra};
use snl_odds::{Instructions, Plan, Progress, Simulator};

use crate::measure::{best, header, ratio, row, time};
use crate::{boards, peers::Peers};

pub fn run(peers: Option<&Peers>) -> Result<()> {
    let scalar = peers.map(Peers::scalar).transpose()?;
    let (classic, large) = (Draft::classic, || boards::of_size(400));
    let with_power_ups = |draft: Draft| {
        let free: Vec<i64> =
            (2..400).filter(|&cell| draft.clone().shield(cell).check().is_ok()).collect();
        free.chunks_exact(80).fold(draft, |draft, cells| draft.shield(cells[0]).boost(cells[40]))
    };
    let mixed = Rules {
        extra_roll: ExtraRoll::Six,
        third_extra: ThirdExtra::Cancel,
        finish: Finish::Bounce,
        ..Rules::default()
    };
    let rules = |change: fn(&mut Rules)| {
        let mut draft = classic();
        change(&mut draft.rules);
        draft
    };
    let setups = [
        ("Classic, one player", classic(), 1),
        ("Classic, four players", classic(), 4),
        ("Random, 140 cells, two players", boards::of_size(140), 2),
        ("Classic, a six rolls again", rules(|it| it.extra_roll = ExtraRoll::Six), 2),
        ("Classic, a weighted die", classic().weights([1.0, 1.0, 1.0, 1.0, 1.0, 3.0]), 2),
        ("400 cells", large(), 2),
        ("Classic, 2d6", classic().dice(2, 6), 2),
        ("400 cells, 2d6, power-ups, four players", with_power_ups(large()).dice(2, 6), 4),
        ("10,000 cells", boards::of_size(10_000), 2),
        ("Classic, four players with capture", rules(|it| it.capture = true), 4),
        ("Classic, four players, sixes, cancel and bounce", classic().rules(mixed), 4),
        ("Classic, questions on jumps", rules(|it| it.ask = Some(Ask::Jumps)), 4),
        ("Classic, the better of 2d6", rules(|it| it.pick_die = true).dice(2, 6), 2),
        ("Classic, a missed turn", classic().miss_a_turn(13), 4),
        ("Classic, a swap", classic().swap(13), 4),
    ];

    header(&[
        "Set-up",
        "A roll, one thread",
        "Times `scalar.c`'s speed",
        "With AVX2 only",
        "Portable",
        "Two threads over one",
    ]);
    for (name, draft, players) in setups {
        let simulator = Simulator::new(&draft.check()?, &Players::numbered(players)?)?;
        let trial = simulator.run(Plan::new(1000.try_into()?, 1), &Progress::default())?;
        let games = (150_000_000_000 / trial.rolls()).try_into()?;
        let seconds = |instructions, threads: usize| -> Result<f64> {
            let plan = Plan { games, seed: 1, threads: threads.try_into()?, instructions };
            let run = || simulator.run(plan, &Progress::default());
            Ok(best(run) / run()?.rolls() as f64)
        };
        let (one, two) = (seconds(Instructions::Best, 1)?, seconds(Instructions::Best, 2)?);
        let beside_peer =
            |seconds| if scalar.is_some() { ratio(scalar, Some(seconds)) } else { time(seconds) };
        let others =
            [seconds(Instructions::Avx2, 1)?, seconds(Instructions::Portable, 1)?].map(beside_peer);
        row(
            name,
            [time(one), ratio(scalar, Some(one))]
                .into_iter()
                .chain(others)
                .chain([format!("{:.2}×", one / two)]),
        );
    }
    Ok(())
}
