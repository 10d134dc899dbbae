//! The accuracy of finished games, which takes a whole review to work out.

use std::rc::Rc;

use yew::prelude::*;

use super::{Shared, thinking::Job, use_answer};
use crate::{
    state::{Action, Game},
    thinking::Accuracy,
};

/// Rates the past games that lack it, newest first.
#[hook]
pub fn use_past_ratings(shared: &Shared) {
    let mut history = shared.state.records().history().iter();
    let unrated = history.rfind(|past| past.accuracy.is_none()).map(|past| past.game.clone());
    let dispatch = shared.dispatch.clone();
    use_effect_with(unrated, move |game| {
        let answered = move |Accuracy(game): &Accuracy, sides| dispatch.emit(Action::Rate(game.id(), sides));
        let job = game.clone().map(|game| Job::ask(Accuracy(game), 0, answered));
        move || drop(job)
    });
}

/// Each side's accuracy in a game, whether or not Past games has it.
#[hook]
pub fn use_accuracy(shared: &Shared, game: Option<&Rc<Game>>) -> Option<[u8; 2]> {
    use_past_ratings(shared);
    let mut history = shared.state.records().history().iter();
    let past = history.find(|past| Some(&past.game) == game);
    let own = use_answer(game.filter(|_| past.is_none()).cloned().map(Accuracy));
    past.map_or(own.current().copied(), |past| past.accuracy)
}
