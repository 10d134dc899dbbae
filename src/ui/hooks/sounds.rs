//! Plays each new shot.

use yew::prelude::*;

use crate::{state::State, ui::browser::sound};

#[hook]
pub fn use_sounds(state: &State) {
    let game = state.phase().game();
    let moment = game
        .as_ref()
        .map(|game| (game.id(), game.battle.shot_count()));
    // What a page opens with is old news.
    let heard = use_mut_ref(|| moment);
    let enabled = state.settings().sound;
    use_effect_with(moment, move |&moment| {
        let is_new = heard.replace(moment) != moment;
        let shot = game.and_then(|game| game.battle.last_shot());
        if let Some(shot) = shot.filter(|_| enabled && is_new && !gloo::utils::document().hidden())
        {
            sound::play(shot.announcement);
        }
    });
}
