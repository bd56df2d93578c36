//! The moves that nobody asks for: a computer's, and an undo that nobody is left to vote on.

use std::sync::Arc;

use snl_room::wire::Seq;
use snl_room::{Decision, Due, Room};
use tokio::time::sleep;

use super::{Games, Live, OpenGame, enter};
use crate::failure::Result;
use crate::workers::Kind;

impl Games {
    /// Makes the move in a while, if one is due. Every server with the game open does so, and the
    /// database lets one of them through.
    pub(super) fn call_computer(self: &Arc<Self>, game: &Arc<OpenGame>, live: &mut Live) {
        let seq = live.room.seq();
        let Some(due) = live.room.due(live.age()).filter(|_| live.computer_called != Some(seq))
        else {
            return;
        };
        live.computer_called = Some(seq);
        let (games, game) = (Arc::clone(self), Arc::downgrade(game));
        tokio::spawn(async move {
            sleep(games.pace.computer.saturating_mul(due.beats)).await;
            let Some(game) = game.upgrade() else { return };
            // If it fails and is still due, the next round of upkeep calls the computer again.
            let _ = games.make_own_move(&game, seq, due).await;
            game.live.lock().await.computer_called.take_if(|called| *called == seq);
        });
    }

    async fn make_own_move(
        self: &Arc<Self>,
        game: &Arc<OpenGame>,
        seq: Seq,
        due: Due,
    ) -> Result<()> {
        let mut thought = None;
        if due.thinks {
            let (visitor, same) = (enter(game).await?.visitor, Arc::clone(game));
            let think = move |_: &_| {
                let live = same.live.blocking_lock();
                live.room.own_move(live.age())
            };
            thought = Some(self.boards.workers.run(Kind::Pick, visitor, think).await?);
        }
        let decide = |room: &mut Room, now| {
            let choose = || thought.clone().unwrap_or_else(|| room.own_move(now));
            Ok(Decision { new_game: None, entry: (room.seq() == seq).then(choose).flatten() })
        };
        self.change(None, game, decide).await.map(drop)
    }
}
