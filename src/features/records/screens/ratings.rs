//! What finished games gave away, which takes a while to work out, and the rank that follows.

use std::rc::Rc;

use yew::prelude::*;

use super::RecordsHandle;
use crate::{
    features::records::{Records, RecordsAction, past_games::Entry, rank::RankReport},
    shared::{
        coaching,
        game::Game,
        language::say,
        navigation::Destination,
        questions::{RateGame, Ratings},
        widgets::{Dispatch, Shell, button, use_answer},
        worker::Job,
    },
};

/// Rates the past games that lack it, newest first.
#[hook]
pub fn use_past_ratings(records: &RecordsHandle) {
    let history = records.state.history();
    let unrated = history.iter().rfind(|past| past.ratings.is_none());
    let dispatch = records.dispatch.clone();
    use_effect_with(unrated.map(|past| past.game.clone()), move |game| {
        let job = game.as_ref().map(|game| {
            let id = game.id();
            let rate = move |_: &_, sides| dispatch.emit(RecordsAction::Rate(id, sides));
            Job::ask(RateGame::of(game), 0, rate)
        });
        move || drop(job)
    });
}

/// A game's ratings, whether or not Past games has it.
#[hook]
pub fn use_ratings(records: &Records, game: Option<&Rc<Game>>) -> Option<Ratings> {
    let mut history = records.history().iter();
    let past = history.find(|past| Some(&past.game) == game);
    let own = use_answer(game.filter(|_| past.is_none()).map(|it| RateGame::of(it)));
    past.map_or(own.current().copied(), |past| past.ratings)
}

pub fn rank_card(entries: &[Entry<'_>], shell: &Shell) -> Html {
    let report = RankReport::of(entries);
    let open = |lesson| shell.show.on_click(Destination::Lesson(lesson));
    html! {
        <div class="card coaching rank">
            <h2 class="eyebrow">{ say!("Rank") }</h2>
            if let Some(rank) = report.rank {
                <p class="figure">{ coaching::rank(rank) }</p>
            }
            <p>{ report.next_step }</p>
            if let Some(advice) = report.advice {
                <p class="quiet small">{ advice }</p>
            }
            if let Some(lesson) = report.lesson {
                { button("button minor", &coaching::to_lesson(lesson), open(lesson)) }
            }
        </div>
    }
}
