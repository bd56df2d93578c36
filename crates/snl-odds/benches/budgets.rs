//! The time of previews and designs, over a seeded sample of the choices that the page offers.
//!
//! `cargo bench -p snl-odds --bench budgets`

use std::time::Instant;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use snl_core::{BUILT_IN, Draft, Model, OPTIONS, Players};
use snl_odds::{Budget, Order, Preview, SECONDS_A_TURN};

const DICE: [(u32, u32); 8] = [(1, 6), (2, 6), (3, 6), (1, 4), (1, 8), (1, 10), (1, 12), (1, 20)];
const MINUTES: [f64; 8] = [2.0, 5.0, 10.0, 15.0, 20.0, 30.0, 45.0, 60.0];

/// A job's name, and the job, which tells why it was refused.
type Job = (String, Box<dyn Fn() -> Result<(), String>>);

fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    println!(
        "| Jobs | Refused | Median | 9 in 10 | Slowest | Which is |\n|---|---|---|---|---|---|"
    );
    let bits = &mut SplitMix64::seed_from_u64(1);
    let boards = BUILT_IN.iter().cycle().take(300).map(|board| board.draft());
    report("Previews", boards.map(|board| preview(choices(board, bits))).collect());
    let heavy = with(Draft::built_in("powers").expect("it is built in").dice(3, 6), HEAVY);
    report("The heaviest preview", vec![preview((heavy, 4))]);

    let mut orders = Vec::new();
    for &minutes in MINUTES.iter().cycle().take(80) {
        orders.push(design(choices(Draft::default(), bits), minutes));
    }
    report("Designs", orders);
    report("A heavy design", vec![design((with(Draft::default().dice(3, 6), HEAVY), 2), 30.0)]);
    let capture = with(Draft::default(), &[("capture", "on")]);
    report("A class's design", vec![design((capture, 3), 10.0)]);
}

const HEAVY: &[(&str, &str)] =
    &[("extra-roll", "six"), ("third-extra", "cancel"), ("capture", "on")];

fn with(mut draft: Draft, options: &[(&str, &str)]) -> Draft {
    for (key, value) in options {
        let option = OPTIONS.iter().find(|option| option.key == *key).expect("an option's key");
        option.set(&mut draft.rules, value).expect("one of its values");
    }
    draft
}

/// `board` with any dice and rules that it can be played with, and a number of players.
fn choices(board: Draft, bits: &mut SplitMix64) -> (Draft, usize) {
    let mut below = |bound: usize| bits.next_u64() as usize % bound;
    loop {
        let (count, faces) = DICE[below(DICE.len())];
        let mut draft = board.clone().dice(count, faces);
        for option in OPTIONS.iter() {
            let offered = option.values.offered();
            draft = with(draft, &[(option.key, offered[below(offered.len())])]);
        }
        if draft.check().is_ok() {
            return (draft, 1 + below(8));
        }
    }
}

fn name(draft: &Draft, seats: usize) -> String {
    let plain = Draft::default().rules;
    let changed = OPTIONS.iter().filter(|option| option.get(&draft.rules) != option.get(&plain));
    let rules = changed.map(|option| format!(", {} {}", option.key, option.get(&draft.rules)));
    format!("{seats} players, {}{}", draft.dice, rules.collect::<String>())
}

fn preview((draft, seats): (Draft, usize)) -> Job {
    let name = format!("{}, {}", draft.name.clone().unwrap_or_default(), name(&draft, seats));
    let job = move || {
        let model = Model::of(&draft).expect("it was checked");
        Preview::new(&model, seats, &Budget::preview())
            .map(drop)
            .map_err(|it| it.message().to_string())
    };
    (name, Box::new(job))
}

fn design((draft, seats): (Draft, usize), minutes: f64) -> Job {
    let name = format!("{minutes} minutes, {}", name(&draft, seats));
    let players = Players::numbered(seats).expect("from 1 to 8");
    let order = Order::sized_for(draft, players, minutes, SECONDS_A_TURN, 1);
    let job = move || {
        order.design_within(&Budget::design()).map(drop).map_err(|it| it.message().to_string())
    };
    (name, Box::new(job))
}

fn report(title: &str, jobs: Vec<Job>) {
    let mut refused = 0;
    let mut timed = |(name, job): Job| {
        let began = Instant::now();
        let result = job();
        let time = began.elapsed();
        if let Err(why) = result {
            refused += 1;
            eprintln!("{name}: {why}");
        }
        (time, name)
    };
    let mut times: Vec<_> = jobs.into_iter().map(&mut timed).collect();
    times.sort();
    let [median, p90, slowest] =
        [50, 90, 100].map(|percent| &times[(times.len() - 1) * percent / 100]);
    println!(
        "| {title} ({}) | {refused} | {:.1?} | {:.1?} | {:.1?} | {} |",
        times.len(),
        median.0,
        p90.0,
        slowest.0,
        slowest.1
    );
}
