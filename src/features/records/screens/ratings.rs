//! The skill of finished games, which takes a whole review to work out.

use std::rc::Rc;

use yew::prelude::*;

use super::RecordsHandle;
use crate::{
    features::records::RecordsAction,
    rules::BySide,
    shared::{game::Game, questions::Skill, widgets::use_answer, worker::Job},
};

/// Rates the past games that lack it, newest first.
#[hook]
pub fn use_past_ratings(records: &RecordsHandle) {
    let mut history = records.state.history().iter();
    let unrated = history
        .rfind(|past| past.skill.is_none())
        .map(|past| past.game.clone());
    let dispatch = records.dispatch.clone();
    use_effect_with(unrated, move |game| {
        let job = game.as_ref().map(|game| {
            let id = game.id();
            let rate = move |_: &_, sides| dispatch.emit(RecordsAction::Rate(id, sides));
            Job::ask(Skill(game.log().clone()), 0, rate)
        });
        move || drop(job)
    });
}

/// Each side's skill in a game, whether or not Past games has it.
#[hook]
pub fn use_skill(records: &RecordsHandle, game: Option<&Rc<Game>>) -> Option<BySide<u8>> {
    use_past_ratings(records);
    let mut history = records.state.history().iter();
    let past = history.find(|past| Some(&past.game) == game);
    let own = use_answer(
        game.filter(|_| past.is_none())
            .map(|it| Skill(it.log().clone())),
    );
    past.map_or(own.current().copied(), |past| past.skill)
}
