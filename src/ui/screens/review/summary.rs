//! The review's verdict on one shot, and its measures of them all.

use yew::prelude::*;

use crate::{
    analysis::{self, ShotReview},
    ui::components::controls::text,
    view::{advice, words},
};

const PENDING: &str = "…";

pub fn verdict(shot: Option<&ShotReview>) -> Html {
    let (title, reason) = shot.map_or(
        ("Working out the odds…".to_owned(), String::new()),
        |shot| {
            let result = if shot.announcement.is_hit() {
                "a hit"
            } else {
                "a miss"
            };
            (
                format!("{}: {}, {result}", advice::grade(shot.grade), shot.shot),
                advice::verdict(shot),
            )
        },
    );
    let mistake = shot.is_some_and(|shot| shot.grade.is_mistake());
    html! {
        <div class={classes!("card", "verdict", mistake.then_some("mistake"))}>
            <div role="status">{ text("h2", "", &title) }{ text("p", "", &reason) }</div>
            <p class="legend" aria-hidden="true">
                { text("span", "fired", "the shot") }{ text("span", "likeliest", "the best odds") }
            </p>
        </div>
    }
}

/// Accuracy and luck wait for the last shot, since a part of either would mislead.
pub fn measures(shots: &[ShotReview], total: usize, admiral_shots: Option<usize>) -> Html {
    let done = Some(shots).filter(|shots| shots.len() == total);
    let accuracy = done
        .and_then(analysis::accuracy)
        .map(|it| format!("{}%", analysis::percent(it)));
    let luck = done.map(|shots| words::signed_tenths(analysis::luck(shots)));
    let admiral = admiral_shots.map_or(PENDING.to_owned(), |shots| shots.to_string());
    let measure = |name, figure: Option<String>, meaning: &str| {
        html! {
            <div class="card">
                { text("h2", "eyebrow", name) }
                { text("p", "figure", figure.as_deref().unwrap_or(PENDING)) }
                { text("p", "quiet small", meaning) }
            </div>
        }
    };
    html! {
        <div class="measures" aria-busy={admiral_shots.is_none().then_some("true")}>
            { measure("Accuracy", accuracy, "of the best odds on offer") }
            { measure("Luck", luck, "hits beyond what the odds were due") }
            { measure("Shots", Some(total.to_string()), &format!("The Admiral needs {admiral} for this fleet")) }
        </div>
    }
}
