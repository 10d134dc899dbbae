//! The turns of the computer, and of a friend's recording.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    engines::computer::Habits,
    shared::{browser::page, game::Game, play::PlayAction, questions::NextVolley, worker::Job},
};

/// Long enough to take in one's own shot.
const PAUSE_MS: u32 = 500;

/// `waiting` is the game on show, while it is not a person's turn here.
#[hook]
pub fn use_computer(
    waiting: Option<Rc<Game>>,
    is_hurried: bool,
    habits: Rc<Habits>,
    play: Callback<PlayAction>,
) {
    let game = waiting.filter(|game| game.page_fires_next());
    let turn = game.as_ref().map(|it| (it.id(), it.log().shot_count()));
    use_effect_with((turn, is_hurried), move |_| {
        let pause = if is_hurried || page::prefers_reduced_motion() {
            0
        } else {
            PAUSE_MS
        };
        let job = game.and_then(|game| {
            let question = NextVolley::of(&game, habits)?;
            let (game, after) = (game.id(), game.log().shot_count());
            let fire =
                move |_: &_, cells| play.emit(PlayAction::OpponentFires { game, after, cells });
            Some(Job::ask(question, pause, fire))
        });
        move || drop(job)
    });
}
