//! Quick answers, and work that ends.

use std::sync::atomic::AtomicBool;

use snl_core::*;
use snl_odds::*;

use crate::{classic, near, odds, seats};

fn preview(draft: &Draft, players: usize) -> Preview {
    Preview::new(&Model::of(draft).unwrap(), players, &Budget::preview()).unwrap()
}

#[test]
fn a_preview_is_exact_where_that_is_cheap_and_otherwise_good_to_one_percent() {
    let capture = classic(|it| it.capture = true);
    for (draft, players, exact) in
        [(Draft::classic(), 8, true), (capture.clone(), 2, true), (capture, 3, false)]
    {
        let (quick, odds) = (preview(&draft, players), odds(&draft, players));
        assert_eq!((quick.exact, quick.win_margin == 0.0), (exact, exact));
        near(quick.turns, odds.turns, if exact { 1e-12 } else { 0.01 });
        assert!((quick.win[0] - odds.win[0]).abs() <= quick.win_margin + 1e-12);
        assert_eq!(quick, preview(&draft, players));
    }
}

#[test]
fn playing_for_all_places_takes_longer_but_not_more_rounds() {
    let (first, all) =
        (preview(&Draft::classic(), 4), preview(&classic(|it| it.until = Until::All), 4));
    let [short, long] = [&first, &all].map(|it| it.minutes(SECONDS_A_TURN));
    assert_eq!((short.mean.round(), long.mean.round()), (13.0, 22.0));
    assert_eq!((first.rounds, all.exact), (all.rounds, true));
    assert!(
        short.p10 < long.p10
            && long.p10 < long.median
            && long.median < long.mean
            && long.mean < long.p90
    );
}

#[test]
fn heavy_rules_are_previewed_and_designed_within_the_budget() {
    let rules = classic(|it| {
        (it.extra_roll, it.third_extra, it.capture) = (ExtraRoll::Six, ThirdExtra::Cancel, true)
    });
    let draft = Draft::built_in("powers").unwrap().dice(3, 6).rules(rules.rules.clone());
    assert!(preview(&draft, 2).win_margin < 0.011);
    let order =
        Order::sized_for(Draft::default().dice(3, 6).rules(rules.rules), seats(2), 30.0, 10.0, 1);
    near(order.design_within(&Budget::design()).unwrap().preview.minutes(10.0).mean, 30.0, 0.03);
}

#[test]
fn every_job_ends_when_its_budget_is_spent_or_stopped() {
    let (setup, stopped) = (Draft::classic().check().unwrap(), AtomicBool::new(true));
    let (model, start) = (Model::new(&setup), Position::at(&setup, &[5, 20]).unwrap());
    let chances = Chances::new(&setup, &seats(2)).unwrap();
    let order = Order::sized_for(Draft::default(), seats(2), 10.0, 10.0, 1);
    type Job<'a> = &'a dyn Fn(&Budget) -> Option<OddsError>;
    let jobs: [Job; 5] = [
        &|budget| Preview::new(&model, 2, budget).err(),
        &|budget| chances.at_within(&start, budget).err(),
        &|budget| cell_figures_within(&model, budget).err(),
        &|budget| jump_effects_within(&model, budget).err(),
        &|budget| match order.design_within(budget) {
            Err(DesignError::Odds(error)) => Some(error),
            _ => None,
        },
    ];
    for job in jobs {
        assert_eq!(job(&Budget::preview()), None);
        assert_eq!(job(&Budget::full().until(&stopped)), Some(OddsError::Stopped));
        assert!(matches!(job(&Budget::new(1000.0)), Some(OddsError::TooMuchWork(_))));
    }
}
