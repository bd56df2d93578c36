//! What to design.

use snl_core::{CellKind, Draft, Item, LADDER, Players, SNAKE, Until};

use crate::SECONDS_A_TURN;

/// The sizes that an order may choose from.
pub(super) const SIZES: [i64; 11] = [30, 42, 64, 100, 144, 225, 400, 625, 1024, 2500, 10_000];

/// What to design.
#[derive(Clone, Debug)]
pub struct Order {
    /// The size, dice and rules. All that it holds is kept, but for its snakes and ladders.
    pub base: Draft,
    /// The starts of those snakes and ladders of `base` that stay where they are.
    pub pinned: Vec<i64>,
    /// What the designer may change.
    pub freedom: Freedom,
    /// Who plays.
    pub players: Players,
    /// The number of snakes to add.
    pub snakes: usize,
    /// The number of ladders to add.
    pub ladders: usize,
    /// Other kinds of cell to add, and how many of each.
    pub specials: Vec<(&'static CellKind, usize)>,
    /// The mean round in which the first player finishes.
    pub rounds: Option<f64>,
    /// In place of that, the whole game's mean length. With neither it is what comes naturally.
    pub minutes: Option<f64>,
    /// The seconds that a turn takes.
    pub pace: f64,
    /// Nine games in ten must be over by this round, or within so many minutes if those are ordered.
    pub most_p90: Option<f64>,
    /// The same order with the same seed and budget gives the same board.
    pub seed: u64,
}

/// What the designer may change, of all that is not pinned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    /// It moves a few of the board's own jumps, and draws new ones only if that is not enough.
    FewJumps,
    /// It draws new jumps.
    Jumps,
    /// It draws new jumps, and may take another size with the usual number of them.
    JumpsAndSize,
}

impl Order {
    /// A usual number of new snakes and ladders for the size of `base`.
    pub fn new(base: Draft, players: Players, seed: u64) -> Self {
        let (jumps, freedom, pace) = (usual_jumps(base.cells), Freedom::Jumps, SECONDS_A_TURN);
        let (pinned, specials, rounds, minutes, most_p90) = Default::default();
        let (snakes, ladders) = (jumps, jumps);
        Self {
            base,
            pinned,
            freedom,
            players,
            snakes,
            ladders,
            specials,
            rounds,
            minutes,
            pace,
            most_p90,
            seed,
        }
    }

    /// A game of `minutes` at `pace` seconds a turn, on the size of board that suits it.
    pub fn sized_for(base: Draft, players: Players, minutes: f64, pace: f64, seed: u64) -> Self {
        let steps = f64::from(base.dice.count) * (f64::from(base.dice.faces) + 1.0) / 2.0;
        let (minutes, freedom) = (Some(minutes), Freedom::JumpsAndSize);
        let order = Self { minutes, pace, freedom, ..Self::new(base, players, seed) };
        let suited = order.wanted().unwrap_or_default() * steps / order.share_of_lone_game();
        let misfit = |cells: &i64| {
            let ratio = suited / *cells as f64;
            ratio.max(1.0 / ratio) / if *cells == 100 { 1.3 } else { 1.0 }
        };
        let cells = order.sizes().min_by(|a, b| misfit(a).total_cmp(&misfit(b)));
        order.resized(cells.unwrap_or(order.base.cells))
    }

    /// `board`, made to last `minutes` by moving a few of the jumps that do not start on `pinned`.
    pub fn fit(
        board: Draft,
        players: Players,
        minutes: f64,
        pace: f64,
        pinned: Vec<i64>,
        seed: u64,
    ) -> Self {
        let [snakes, ladders] = [&board.snakes, &board.ladders].map(|jumps| {
            let staying = jumps.iter().filter(|jump| pinned.contains(&jump.0)).count();
            jumps.len().max(usual_jumps(board.cells)) - staying
        });
        let (minutes, freedom) = (Some(minutes), Freedom::FewJumps);
        Self { minutes, pace, pinned, freedom, snakes, ladders, ..Self::new(board, players, seed) }
    }

    /// The ordered length, in turns for each player.
    pub(super) fn wanted(&self) -> Option<f64> {
        self.minutes.or(self.rounds).map(|length| self.in_rounds(length))
    }

    /// A length in the order's own unit, as turns for each player.
    pub(super) fn in_rounds(&self, length: f64) -> f64 {
        match self.minutes {
            Some(_) => length * 60.0 / self.pace / self.players.len() as f64,
            None => length,
        }
    }

    /// Whether the ordered length goes on past the first finish.
    pub(super) fn counts_all_places(&self) -> bool {
        self.minutes.is_some() && self.base.rules.until == Until::All && self.players.len() > 2
    }

    /// Roughly: the first of several players finishes sooner than one alone.
    pub(super) fn share_of_lone_game(&self) -> f64 {
        if self.counts_all_places() { 1.0 } else { 1.0 / (self.players.len() as f64).sqrt().sqrt() }
    }

    /// The sizes that have room for all that is kept.
    pub(super) fn sizes(&self) -> impl DoubleEndedIterator<Item = i64> + use<> {
        let kept = self.kept();
        let items =
            kept.items().map(|item| item.end().unwrap_or(0).max(item.cell.saturating_add(1)));
        let least = items.chain(kept.labels.keys().copied()).chain(kept.columns).max();
        SIZES.into_iter().filter(move |&cells| Some(cells) >= least)
    }

    pub(super) fn resized(&self, cells: i64) -> Self {
        let (base, jumps) = (Draft { cells, ..self.base.clone() }, usual_jumps(cells));
        Self { base, snakes: jumps, ladders: jumps, ..self.clone() }
    }

    /// The base without the jumps that may move.
    pub(super) fn kept(&self) -> Draft {
        let mut draft = self.base.clone();
        draft.snakes.retain(|snake| self.pinned.contains(&snake.0));
        draft.ladders.retain(|ladder| self.pinned.contains(&ladder.0));
        draft
    }

    /// Those jumps.
    pub(super) fn movable(&self) -> impl Iterator<Item = Item> {
        let is_jump = |item: &Item| [&SNAKE, &LADDER].contains(&item.kind);
        self.base.items().filter(move |item| is_jump(item) && !self.pinned.contains(&item.cell))
    }
}

fn usual_jumps(cells: i64) -> usize {
    let cells = cells.clamp(0, 1 << 20) as usize;
    ((cells + 3) / 11).min(4 + cells / 20)
}
