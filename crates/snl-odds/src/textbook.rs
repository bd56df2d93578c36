//! The matrix that textbooks print.

use snl_core::{Cell, Model, Mover, Setup, Token};

use crate::{Budget, OddsError, exact::solo::Solo};

/// For every cell from the start to the last, the chance that one token's whole turn leads from
/// it to each of those cells. A jump's start has the row of a token that was put there.
///
/// There is none where a token can hold a power-up or owe a turn. It grows with the square of
/// the cells.
pub fn textbook_matrix(setup: &Setup) -> Result<Vec<Vec<f64>>, OddsError> {
    let (first, last) = (setup.rules().start, setup.board().cells());
    let bare = |cell: Cell| Mover::from(Token::on(cell));
    let movers: Vec<Mover> = (first..=last).map(bare).collect();
    let model = Model::with_states(setup, &movers).map_err(OddsError::Position)?;
    if model.states().iter().any(|state| state.token != Token::on(state.token.cell)) {
        return Err(OddsError::NoTextbookMatrix);
    }
    let states: Vec<usize> = movers.iter().filter_map(|&mover| model.number(mover)).collect();
    let budget = Budget::full().for_task("the textbook matrix");
    let solo = Solo::new(&model, &budget)?;
    states.iter().map(|&state| solo.one_turn(state, &states, &budget)).collect()
}
