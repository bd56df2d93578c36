//! A board being drawn.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use snl_core::{Cell, CellKind, Draft, Field, Item, LADDER, Layout, SHIELD, SNAKE, Square};

use super::{DesignError, Freedom, Order, looks::Stroke};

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

/// The work of weighing one piece against another.
const STEPS_TO_CLASH: f64 = 10.0;
/// The places among which a piece is put, at the most.
const CHOICES: f64 = 30.0;

#[derive(Clone)]
pub(super) struct Sketch {
    layout: Layout,
    /// First the `kept` ones of the order, which never move.
    pieces: Vec<(Item, Stroke)>,
    kept: usize,
    /// By cell: how many ends lie there, and 1 more where none may.
    taken: Vec<u16>,
    /// Whether so many cells are special that jumps have to end on them.
    crowded: bool,
    /// Below 1 to keep jumps short, since long ones are what makes some games drag.
    boldness: f64,
}

impl Sketch {
    /// With nothing but what the order keeps.
    pub(super) fn new(order: &Order) -> Result<Self, DesignError> {
        let kept = order.kept();
        let Some(layout) = kept.layout() else {
            return Err(kept.check().expect_err("no grid").into());
        };
        let last = usize::from(layout.cells());
        let jumps = [order.snakes, order.snakes, order.ladders, order.ladders];
        let ends = jumps.into_iter().chain(order.specials.iter().map(|special| special.1));
        if ends.fold(0, usize::saturating_add) > last - 2 && order.freedom != Freedom::FewJumps {
            return Err(DesignError::Crowded);
        }
        let lengths = order.most_p90.zip(order.minutes.or(order.rounds));
        let leeway = lengths.map_or(1.0, |(most, mean)| most / mean - 1.0);
        let boldness = (2.2 * leeway - 0.45).clamp(0.1, 1.0);
        let mut taken: Vec<u16> = (0..=last).map(|cell| u16::from(cell <= 1)).collect();
        for &(cell, _) in &kept.custom {
            taken.get_mut(cell as usize).into_iter().for_each(|taken| *taken += 1);
        }
        let crowded = 3 * kept.specials.len() > last;
        let sketch = Self { layout, pieces: Vec::new(), kept: 0, taken, crowded, boldness };
        let sketch = sketch.with(kept.items());
        Ok(Self { kept: sketch.pieces.len(), ..sketch })
    }

    /// With `items` where they are.
    pub(super) fn with(&self, items: impl Iterator<Item = Item>) -> Self {
        let mut sketch = self.clone();
        for item in items {
            let end = if item.kind.field == Field::End { item.value } else { item.cell };
            let ends = Cell::try_from(item.cell).ok().zip(Cell::try_from(end).ok());
            if let Some(stroke) = ends.and_then(|(from, to)| Stroke::new(self.layout, from, to)) {
                sketch.put(item, stroke);
            }
        }
        sketch
    }

    /// With all that was ordered. A `lean` towards 1 lengthens the game, and towards -1 shortens it.
    pub(super) fn filled(&self, order: &Order, lean: f64, chooser: &mut Chooser) -> Option<Self> {
        let jumps = (0..order.snakes.max(order.ladders)).flat_map(|at| {
            [(&SNAKE, order.snakes), (&LADDER, order.ladders)]
                .map(|(kind, count)| (at < count).then_some((kind, at, count)))
        });
        let mut sketch = self.clone();
        // From long to short, so that lengths vary and the long ones find room.
        for (kind, at, count) in jumps.flatten() {
            let size = 1.0 - (at as f64 + chooser.unit()) / count as f64;
            sketch.add(kind, size, lean, 0.0, chooser)?;
        }
        for &(kind, count) in &order.specials {
            (0..count).try_for_each(|_| sketch.add(kind, 0.0, 0.0, 0.0, chooser))?;
        }
        Some(sketch)
    }

    pub(super) fn steps_to_fill(&self, order: &Order) -> f64 {
        let specials: usize = order.specials.iter().map(|special| special.1).sum();
        let added = (order.snakes + order.ladders + specials) as f64;
        added * steps_to_add(self.kept as f64 + added / 2.0)
    }

    pub(super) fn steps_to_vary(&self, off: f64) -> f64 {
        let pieces = self.pieces.len() as f64;
        (1.0 + pieces * off.min(0.1) / 2.0) * steps_to_add(pieces)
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
        let movable = self.pieces.len() - self.kept;
        let most_moves = movable as f64 * off.min(0.1) * (1.0 - haste);
        for _ in 0..=chooser.below(most_moves as usize) {
            let at = self.kept + chooser.below(movable);
            let (item, stroke) = *sketch.pieces.get(at)?;
            sketch.pieces.swap_remove(at);
            [stroke.from, stroke.to].iter().for_each(|&end| sketch.taken[usize::from(end)] -= 1);
            sketch.add(item.kind, chooser.unit(), lean * chooser.unit().sqrt(), haste, chooser)?;
        }
        Some(sketch)
    }

    pub(super) fn ugliness(&self) -> f64 {
        (0..self.pieces.len()).map(|at| cost(self.pieces[at].1, &self.pieces[..at])).sum()
    }

    /// `base`, which has what is kept, with the other pieces.
    pub(super) fn draft(&self, base: &Draft) -> Draft {
        self.pieces[self.kept..].iter().fold(base.clone(), |draft, &(item, _)| draft.with(item))
    }

    /// Adds a piece where it looks best. `size` runs from 0, the shortest, to 1.
    fn add(
        &mut self,
        kind: &'static CellKind,
        size: f64,
        lean: f64,
        haste: f64,
        chooser: &mut Chooser,
    ) -> Option<()> {
        const TRIES: usize = 400;
        let favoured = if *kind == SNAKE { lean } else { -lean };
        let tallest = f64::from(self.layout.rows() - 1);
        // On a large board, long jumps would all cross, so they come only with a strong lean.
        let usual = (0.55 * tallest).min(6.0) * self.boldness;
        let longest = usual
            + favoured * if favoured > 0.0 { favoured * (tallest - usual) } else { 0.8 * usual };
        let rows = 1.0 + (size * size + favoured.max(0.0) * (size - size * size)) * longest;

        let choices = 1 + ((1.0 - haste) * (1.0 - haste) * CHOICES) as usize;
        // If there is no room at that length, shorter will do.
        let tries = (0..TRIES).filter_map(|tried| {
            let rows = 1.0 + (rows - 1.0) * (2.0 - 2.0 * tried as f64 / TRIES as f64).min(1.0);
            self.try_stroke(kind, rows as u16, chooser)
        });
        let costed = tries.take(choices).map(|stroke| (cost(stroke, &self.pieces), stroke));
        let (_, stroke) = costed.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let (from, to) = (i64::from(stroke.from), i64::from(stroke.to));
        let value = match kind.field {
            Field::None => 0,
            Field::End => to,
            Field::Steps => {
                let steps = [-3, -2, 2, 3][chooser.below(4)];
                if (1..self.layout.cells().into()).contains(&(from + steps)) {
                    steps
                } else {
                    -steps
                }
            }
        };
        self.put(kind.on(from, value), stroke);
        Some(())
    }

    fn put(&mut self, item: Item, stroke: Stroke) {
        self.pieces.push((item, stroke));
        [stroke.from, stroke.to].iter().for_each(|&end| self.taken[usize::from(end)] += 1);
    }

    fn try_stroke(&self, kind: &CellKind, rows: u16, chooser: &mut Chooser) -> Option<Stroke> {
        let low = 1 + chooser.below(self.layout.cells().into()) as Cell;
        let Square { column, row } = self.layout.place(low)?;
        let sideways = usize::from(rows.min(self.layout.columns() / 2) + 1);
        let column =
            (usize::from(column) + chooser.below(2 * sideways + 1)).checked_sub(sideways)?;
        let high =
            || self.layout.cell(Square { column: column as u16, row: row.checked_sub(rows)? });
        let (from, to) = match kind.field {
            Field::End if *kind == SNAKE => (high()?, low),
            Field::End => (low, high()?),
            Field::None | Field::Steps => (low, low),
        };
        let is_free = |cell: Cell| self.taken[usize::from(cell)] == 0;
        let free = from != self.layout.cells() && is_free(from) && (is_free(to) || self.crowded);
        // A shield is no use past the last snake.
        let mut snakes = self.pieces.iter().filter(|it| *it.0.kind == SNAKE).peekable();
        let useful = *kind != SHIELD || snakes.peek().is_none() || snakes.any(|it| it.1.from > low);
        Stroke::new(self.layout, from, to).filter(|_| free && useful)
    }
}

fn cost(stroke: Stroke, others: &[(Item, Stroke)]) -> f64 {
    stroke.awkwardness() + others.iter().map(|&(_, other)| stroke.clash(other)).sum::<f64>()
}

/// Only the nearest few dozen `others` take long to weigh.
fn steps_to_add(others: f64) -> f64 {
    CHOICES * (300.0 + STEPS_TO_CLASH * (others + 8.0 * others.min(20.0)))
}
