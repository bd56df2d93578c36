//! A board being drawn.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use snl_core::{Cell, Draft, Layout, Place};

use super::{DesignError, Order, looks::Stroke};

/// The designer's random choices.
pub(super) struct Chooser(Xoshiro256PlusPlus);

impl Chooser {
    pub(super) fn new(seed: u64) -> Self {
        // Jumped, so that a game's dice do not repeat the choices that made its board.
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        generator.jump();
        Self(generator)
    }

    fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.unit() * bound as f64) as usize
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Snake,
    Ladder,
    Shield,
    Boost,
}

#[derive(Clone)]
pub(super) struct Sketch {
    layout: Layout,
    pieces: Vec<(Piece, Stroke)>,
    /// By cell: whether an end lies there, or none may.
    taken: Vec<bool>,
    /// Below 1 to keep jumps short, since long ones are what makes some games drag.
    boldness: f64,
}

impl Sketch {
    /// An empty board.
    pub(super) fn new(order: &Order) -> Result<Self, DesignError> {
        let setup = bare(order).check()?;
        let last = usize::from(setup.board().cells());
        let taken: Vec<bool> = (0..=last).map(|cell| cell <= 1).collect();
        let ends =
            [order.snakes, order.snakes, order.ladders, order.ladders, order.shields, order.boosts];
        if ends.into_iter().fold(0, usize::saturating_add) > last - 2 {
            return Err(DesignError::Crowded);
        }
        let leeway = order.most_p90.zip(order.rounds).map_or(1.0, |(most, mean)| most / mean - 1.0);
        let boldness = (2.2 * leeway - 0.45).clamp(0.1, 1.0);
        Ok(Self { layout: Layout::of(setup.board()), pieces: Vec::new(), taken, boldness })
    }

    /// With all that was ordered. A `lean` towards 1 lengthens the game, and towards -1 shortens it.
    pub(super) fn filled(&self, order: &Order, lean: f64, chooser: &mut Chooser) -> Option<Self> {
        let jumps = (0..order.snakes.max(order.ladders)).flat_map(|at| {
            [(Piece::Snake, order.snakes), (Piece::Ladder, order.ladders)]
                .map(|(piece, count)| (at < count).then_some((piece, at, count)))
        });
        let mut sketch = self.clone();
        // From long to short, so that lengths vary and the long ones find room.
        for (piece, at, count) in jumps.flatten() {
            sketch.add(
                piece,
                1.0 - (at as f64 + chooser.unit()) / count as f64,
                lean,
                0.0,
                chooser,
            )?;
        }
        for (piece, count) in [(Piece::Shield, order.shields), (Piece::Boost, order.boosts)] {
            (0..count).try_for_each(|_| sketch.add(piece, 0.0, 0.0, 0.0, chooser))?;
        }
        Some(sketch)
    }

    /// With some pieces moved: more for a mean further `off`, and with less care for greater `haste`.
    pub(super) fn varied(
        &self,
        off: f64,
        lean: f64,
        haste: f64,
        chooser: &mut Chooser,
    ) -> Option<Self> {
        let mut sketch = self.clone();
        let most_moves = self.pieces.len() as f64 * off.min(0.1) * (1.0 - haste);
        for _ in 0..=chooser.below(most_moves as usize) {
            let at = chooser.below(sketch.pieces.len());
            let (piece, stroke) = *sketch.pieces.get(at)?;
            sketch.pieces.swap_remove(at);
            sketch.mark(stroke, false);
            sketch.add(piece, chooser.unit(), lean * chooser.unit().sqrt(), haste, chooser)?;
        }
        Some(sketch)
    }

    pub(super) fn ugliness(&self) -> f64 {
        (0..self.pieces.len()).map(|at| cost(self.pieces[at].1, &self.pieces[..at])).sum()
    }

    pub(super) fn draft(&self, order: &Order) -> Draft {
        self.pieces.iter().fold(bare(order), |draft, &(piece, Stroke { from, to, .. })| match piece
        {
            Piece::Snake => draft.snake(from.into(), to.into()),
            Piece::Ladder => draft.ladder(from.into(), to.into()),
            Piece::Shield => draft.shield(from.into()),
            Piece::Boost => draft.boost(from.into()),
        })
    }

    /// Adds a piece where it looks best. `size` runs from 0, the shortest, to 1.
    fn add(
        &mut self,
        piece: Piece,
        size: f64,
        lean: f64,
        haste: f64,
        chooser: &mut Chooser,
    ) -> Option<()> {
        const TRIES: usize = 400;
        let favoured = if piece == Piece::Snake { lean } else { -lean };
        let tallest = f64::from(self.layout.rows() - 1);
        // On a large board, long jumps would all cross, so they come only with a strong lean.
        let usual = (0.55 * tallest).min(6.0) * self.boldness;
        let longest = usual
            + favoured * if favoured > 0.0 { favoured * (tallest - usual) } else { 0.8 * usual };
        let rows = 1.0 + (size * size + favoured.max(0.0) * (size - size * size)) * longest;

        let choices = 1 + ((1.0 - haste) * (1.0 - haste) * 30.0) as usize;
        // If there is no room at that length, shorter will do.
        let tries = (0..TRIES).filter_map(|tried| {
            let rows = 1.0 + (rows - 1.0) * (2.0 - 2.0 * tried as f64 / TRIES as f64).min(1.0);
            self.try_stroke(piece, rows as u16, chooser)
        });
        let costed = tries.take(choices).map(|stroke| (cost(stroke, &self.pieces), stroke));
        let (_, stroke) = costed.min_by(|a, b| a.0.total_cmp(&b.0))?;
        self.pieces.push((piece, stroke));
        self.mark(stroke, true);
        Some(())
    }

    fn try_stroke(&self, piece: Piece, rows: u16, chooser: &mut Chooser) -> Option<Stroke> {
        let low = 1 + chooser.below(self.layout.cells().into()) as Cell;
        let Place { column, row } = self.layout.place(low)?;
        let sideways = usize::from(rows.min(self.layout.columns() / 2) + 1);
        let column =
            (usize::from(column) + chooser.below(2 * sideways + 1)).checked_sub(sideways)?;
        let high =
            || self.layout.cell(Place { column: column as u16, row: row.checked_sub(rows)? });
        let (from, to) = match piece {
            Piece::Snake => (high()?, low),
            Piece::Ladder => (low, high()?),
            Piece::Shield | Piece::Boost => (low, low),
        };
        let free = from != self.layout.cells()
            && !self.taken[usize::from(from)]
            && !self.taken[usize::from(to)];
        // A shield is no use past the last snake.
        let useful = piece != Piece::Shield
            || self.pieces.iter().all(|it| it.0 != Piece::Snake)
            || self.pieces.iter().any(|it| it.0 == Piece::Snake && it.1.from > low);
        Stroke::new(self.layout, from, to).filter(|_| free && useful)
    }

    fn mark(&mut self, stroke: Stroke, taken: bool) {
        self.taken[usize::from(stroke.from)] = taken;
        self.taken[usize::from(stroke.to)] = taken;
    }
}

fn cost(stroke: Stroke, others: &[(Piece, Stroke)]) -> f64 {
    stroke.awkwardness() + others.iter().map(|&(_, other)| stroke.clash(other)).sum::<f64>()
}

fn bare(order: &Order) -> Draft {
    let (snakes, ladders, specials, custom) = Default::default();
    Draft { snakes, ladders, specials, custom, ..order.base.clone() }
}
