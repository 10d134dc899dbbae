//! The computer's part in a game: hiding its fleet and answering shots.

use yew::prelude::*;

use super::{Shared, thinking::use_thinking};
use crate::{
    rules::Side,
    state::{Action, Mode, Phase, Player},
    thinking::{Opponent, Reply, Request},
    ui::browser::{clock, page},
};

/// Long enough to take in one's own shot.
const PAUSE_MS: u32 = 500;

#[hook]
pub fn use_computer(shared: &Shared) {
    let game = match shared.state.phase() {
        Phase::Replying(game) => Some(game.clone()),
        _ => None,
    };
    let turn = game
        .as_ref()
        .map(|game| (game.id(), game.battle.shot_count()));
    let Shared { state, dispatch } = shared.clone();
    use_thinking(turn, move |mut thinker| {
        Box::pin(async move {
            let (game, (id, after)) = game.zip(turn)?;
            let Player::Computer(level) = game.players.second else {
                return None;
            };
            // The player's shot is painted first, and a tab in the background does not answer.
            clock::next_frame().await;
            thinker
                .pause(if page::prefers_reduced_motion() {
                    0
                } else {
                    PAUSE_MS
                })
                .await;
            let habits = state.records().habits.clone();
            let opponent = Opponent {
                level,
                habits,
                seed: id.0,
            };
            let known = game.battle.known_to(Side::Second).clone();
            if let Reply::Shot(cell) = thinker.ask(Request::Shot(opponent, known)).await? {
                dispatch.emit(Action::Reply {
                    game: id,
                    after,
                    cell,
                });
            }
            Some(())
        })
    });
}

/// How often "Ready" has been pressed, and the way to press it.
#[hook]
pub fn use_ready(shared: &Shared, mode: Mode) -> (u32, Callback<()>) {
    let presses = use_state(|| 0_u32);
    let count = *presses;
    let Shared { state, dispatch } = shared.clone();
    use_thinking(count, move |mut thinker| {
        Box::pin(async move {
            if count == 0 {
                return None;
            }
            let stamp = clock::fresh_stamp();
            if mode == Mode::TwoPlayers {
                dispatch.emit(Action::Ready(stamp));
                return Some(());
            }
            let opponent = Opponent {
                level: state.settings().level,
                habits: state.records().habits.clone(),
                seed: clock::fresh_seed(),
            };
            let kind = state.settings().options().fleet;
            if let Reply::Hide(fleet) = thinker.ask(Request::Hide(opponent, kind)).await? {
                dispatch.emit(Action::Challenge(stamp, fleet));
            }
            Some(())
        })
    });
    (count, Callback::from(move |()| presses.set(count + 1)))
}
