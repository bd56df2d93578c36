//! Who is still playing, and from where.

use snl_core::{Model, Mover, Position, Seat, Until};

use crate::OddsError;

/// The unfinished tokens, in the order that they will move.
#[derive(Clone, Debug)]
pub(crate) struct Lineup {
    /// Each one's state in the model.
    pub states: Vec<usize>,
    pub seats: Vec<Seat>,
}

impl Lineup {
    pub(crate) fn at_start(seats: usize) -> Self {
        Self { states: vec![Model::START; seats], seats: (0..seats).collect() }
    }

    pub(crate) fn at(model: &Model, position: &Position) -> Result<Self, OddsError> {
        let number = |(seat, mover): (Seat, Mover)| {
            Ok((model.number(mover).ok_or(OddsError::Unreachable(mover.token.cell))?, seat))
        };
        let (states, seats) =
            movers(position)?.into_iter().map(number).collect::<Result<_, _>>()?;
        Ok(Self { states, seats })
    }

    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    /// Whether the game goes on after the first of them has finished.
    pub(crate) fn plays_on(&self, model: &Model) -> bool {
        model.setup().rules().until == Until::All && self.len() > 2
    }

    /// The chances to win of all the seats in `position`, from each mover's to finish next.
    pub(crate) fn by_seat(&self, position: &Position, chances: &[f64]) -> Vec<f64> {
        decided(position).unwrap_or_else(|| {
            let mut win = vec![0.0; position.tokens().len()];
            self.seats.iter().zip(chances).for_each(|(&seat, &chance)| win[seat] = chance);
            win
        })
    }
}

/// The unfinished seats and their tokens, in the order that they will move.
fn movers(position: &Position) -> Result<Vec<(Seat, Mover)>, OddsError> {
    let mover = position.next().zip(position.mover()).ok_or(OddsError::GameOver)?;
    let (tokens, places) = (position.tokens(), position.places());
    let waiting = (1..tokens.len()).map(|wait| (mover.0 + wait) % tokens.len());
    let waiting = waiting.filter(|seat| !places.contains(seat));
    Ok(std::iter::once(mover).chain(waiting.map(|seat| (seat, tokens[seat].into()))).collect())
}

/// The chances to win once someone has.
pub(crate) fn decided(position: &Position) -> Option<Vec<f64>> {
    let winner = *position.places().first()?;
    Some((0..position.tokens().len()).map(|seat| f64::from(seat == winner)).collect())
}
