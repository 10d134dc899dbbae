//! The computer in person: its face, which shows its level, what it has to say and what it remembers.

use yew::prelude::*;

use crate::{
    engines::computer::{Habits, Level},
    shared::{
        labels,
        language::say,
        play::{
            face,
            opponent::{Mood, Occasion},
        },
    },
};

pub fn opponent_panel(level: Level, occasion: Option<Occasion>) -> Html {
    html! {
        <div class="opponent" title={labels::level(level)}>
            { face(level, occasion.map_or(Mood::Calm, Occasion::mood)) }
            <b class="unseen">{ labels::level(level) }</b>
            if let Some(occasion) = occasion {
                <p>{ occasion.remark(level) }</p>
            }
        </div>
    }
}

pub fn habits_note(habits: &Habits) -> Html {
    let learned = match habits.games().len() {
        0 => say!("It knows nothing about you yet.").to_owned(),
        count => say!(
            "It remembers {count} game of yours." | "It remembers {count} games of yours.",
            count
        ),
    };
    html! {
        <p class="quiet small">
            { say!("The Admiral learns where you like to hide and fire, on this device only.") }{ " " }
            <span aria-live="polite">{ learned }</span>
        </p>
    }
}
