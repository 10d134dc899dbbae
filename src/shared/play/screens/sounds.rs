//! Plays each new volley.

use yew::prelude::*;

use std::rc::Rc;

use crate::shared::{browser::sound, game::Game};

#[hook]
pub fn use_sounds(game: Option<Rc<Game>>, enabled: bool) {
    let shots_so_far = game
        .as_ref()
        .map(|game| (game.id(), game.log().shot_count()));
    let heard = use_mut_ref(|| shots_so_far);

    use_effect_with(shots_so_far, move |&shots_so_far| {
        // The shots that a game already has when it comes into view make no sound.
        let change = heard.replace(shots_so_far).zip(shots_so_far);
        let fired_before = change.and_then(|(was, now)| (was.0 == now.0).then_some(was.1));
        if let Some((game, fired_before)) = game.zip(fired_before)
            && enabled
            && !gloo::utils::document().hidden()
        {
            let new = game.log().shots().iter().skip(fired_before);
            let loudest = new
                .map(|shot| shot.announcement)
                .max_by_key(|it| it.weight());
            loudest.into_iter().for_each(sound::play);
        }
    });
}
