//! Requests that change a game.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Serialize;
use snl_core::NamedRoll;

use super::extract::{InPath, Key, Sent};
use super::{App, Reply, Shared};
use crate::gate::{Address, Allowance};
use crate::key::new_key;
use crate::wire::{self, Join, Joined, Seen, Target, Vote};
use snl_room::{Action, Applied, Command, Room as Table};

/// A body that says nothing. It is read all the same, so that the connection can be used again.
#[derive(serde::Deserialize)]
pub struct Nothing {}

pub async fn join(State(app): Shared, game: InPath, Sent(wish): Sent<Join>) -> Reply {
    let (key, hash) = new_key();
    let joined = |table: &Table, _| {
        let joined = Joined { seat: table.state().players.len() - 1, id: table.seq(), key };
        (StatusCode::CREATED, Json(joined)).into_response()
    };
    carry_out(app, game, Command::Join(wish.into(), hash), joined).await
}

/// Declares a handler that turns its body into an [`Action`] by the key's holder.
macro_rules! actions {
    ($($name:ident($body:tt: $kind:ty) => $action:expr;)*) => {$(
        pub async fn $name(app: Shared, game: InPath, key: Key, Sent($body): Sent<$kind>) -> Reply {
            carry_out(app.0, game, Command::By(key.0, $action), new_state).await
        }
    )*};
}

actions! {
    seat_computer(wish: Join) => Action::SeatComputer(wish.into());
    remove(target: Target) => Action::Remove(target.player);
    start(_: Nothing) => Action::Start;
    roll(seen: Seen) => Action::Roll(seen.seq);
    undo(seen: Seen) => Action::Undo(seen.seq);
    vote(vote: Vote) => Action::Vote(vote);
    hand_over(target: Target) => Action::HandOver(target.player);
    take_back(_: Nothing) => Action::TakeBack;
    leave(_: Nothing) => Action::Leave;
}

pub async fn rematch(
    State(app): Shared,
    Extension(address): Extension<Address>,
    game: InPath,
    Key(key): Key,
    _: Sent<Nothing>,
) -> Reply {
    app.gate.spend(address, Allowance::Games)?;
    let next = app.hall.rematch(&game.room, key).await?;
    let status = if next.host_key.is_some() { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, Json(next)).into_response())
}

/// Acts in a task of its own: the others hear of the event even if this client hangs up.
async fn carry_out(
    app: Arc<App>,
    game: InPath,
    command: Command,
    reply: impl FnOnce(&Table, Applied) -> Response + Send + 'static,
) -> Reply {
    let acting = tokio::spawn(async move { app.hall.act(&game.room, &command, reply).await });
    Ok(acting.await.map_err(|_| wire::Code::StoreFailed.because("the server is stopping"))??)
}

fn new_state(table: &Table, outcome: Applied) -> Response {
    #[derive(Serialize)]
    struct WithRoll<'a> {
        #[serde(flatten)]
        state: wire::State,
        #[serde(skip_serializing_if = "Option::is_none")]
        roll: Option<NamedRoll<'a>>,
    }
    let roll = match &outcome {
        Applied::Rolled(roll) => table.game().map(|game| roll.named(game.players())),
        Applied::Changed(..) => None,
    };
    Json(WithRoll { state: table.state(), roll }).into_response()
}
