//! Who is likely to win from here.

use snl_core::{Model, Mover, Players, Position, Setup};

use crate::exact::{joint::Joint, solo::Solo};
use crate::{Length, OddsError, Simulator, race::race};

/// The most arithmetic steps for one position: well under a second.
const LIVE_WORK: f64 = 5e8;

/// Live chances to win, for any position of one game.
#[derive(Clone, Debug)]
pub struct Chances {
    model: Model,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    Apart(Solo),
    Together(Box<Joint>),
    /// With the length of a game without capture.
    Simulated(Length),
}

impl Chances {
    /// Prepares for a game, or refuses one whose positions would each take too long.
    pub fn new(setup: &Setup, players: &Players) -> Result<Self, OddsError> {
        let model = Model::new(setup);
        let solo = Solo::new(&model);
        let length = solo.length(Model::START)?;
        let turns = (players.len() * length.spans.len()) as f64;
        let method = if turns * solo.work() > LIVE_WORK {
            return Err(OddsError::TooMuchWork("a live chance to win"));
        } else if !setup.rules().capture || players.len() == 1 {
            Method::Apart(solo)
        } else if let Some(joint) = Joint::new(&model, players.len(), LIVE_WORK / turns) {
            joint.check_ends()?;
            Method::Together(joint.into())
        } else {
            Method::Simulated(length)
        };
        Ok(Self { model, method })
    }

    /// False if chances are estimated from 20,000 games, and so good to about 0.7 points.
    pub fn is_exact(&self) -> bool {
        !matches!(self.method, Method::Simulated(_))
    }

    /// Each seat's chance to finish first.
    ///
    /// `None` if real dice have led where the set-up's weights cannot, or if it takes too long.
    pub fn at(&self, position: &Position) -> Option<Vec<f64>> {
        let (tokens, seats) = (position.tokens(), position.tokens().len());
        if let Some(&winner) = position.places().first() {
            return Some((0..seats).map(|seat| f64::from(seat == winner)).collect());
        }
        let next = position.next()?;
        let waiting = (1..seats).map(|wait| Mover::from(tokens[(next + wait) % seats]));
        let states = position.mover().into_iter().chain(waiting).map(|it| self.model.number(it));
        let states: Vec<usize> = states.collect::<Option<_>>()?;

        let mut win = match &self.method {
            Method::Apart(solo) => {
                let lengths: Vec<Length> =
                    states.iter().map(|&state| solo.length(state).ok()).collect::<Option<_>>()?;
                race(&lengths.iter().collect::<Vec<_>>()).1
            }
            Method::Together(joint) => joint.race(&states).ok()?.1,
            Method::Simulated(length) => {
                let simulator = Simulator::unsolved(&self.model, states, Some(length));
                simulator
                    .sample(20_000, LIVE_WORK / 2.0)
                    .ok()
                    .filter(|it| it.games() == 20_000)?
                    .win()
            }
        };
        win.rotate_right(next);
        Some(win)
    }
}
