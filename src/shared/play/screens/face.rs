//! The computer's levels: one robot, under three hats.

use yew::prelude::*;

use crate::{engines::computer::Level, shared::play::opponent::Mood};

const HEAD: &str =
    "M13 15h14q4 0 4 4v13q0 5-5 5H14q-5 0-5-5V19q0-4 4-4zM9 23H6.5v6H9M31 23h2.5v6H31";

/// The white, the dark and the gold parts of what a level wears.
fn uniform(level: Level) -> [&'static str; 3] {
    match level {
        Level::Cadet => [
            "M11 17L8 9l6 1q6-6 12 0l6-1-3 8z",
            "M11 15.5h18V18H11z",
            "M13 36h14l-7 3.5z",
        ],
        Level::Captain => [
            "M10 14L5 8q15-8 30 0l-5 6z",
            "M10 13h20v3l2 3q-12 2-24 0l2-3zM9 29q3 6 11 6t11-6v4q-2 6-11 6T9 33z",
            "M20 6.5l2.5 2.5-2.5 2.5L17.5 9zM11 14h18v1.2H11z",
        ],
        Level::Admiral => [
            "M20 27q-4-1-6 1t-4 0q1 4 6 3l4-2 4 2q5 1 6-3-2 2-4 0t-6-1z",
            "M1 19q6-4 9-11 10-10 20 0 3 7 9 11-19-4-38 0z",
            "M4 17.5q16-4.5 32 0l-1.5-1.6q-14.5-3.5-29 0zM20 5l1 2.4 2.6.2-2 1.7.6 2.5-2.2-1.3-2.2 1.3.6-2.5-2-1.7 2.6-.2z",
        ],
    }
}

pub fn face(level: Level, mood: Mood) -> Html {
    let [white, dark, gold] = uniform(level);
    let features = match mood {
        Mood::Calm => "M15.5 23v1.5M24.5 23v1.5M17.5 32q2.5 1 5 0",
        Mood::Pleased => "M13.5 24.5q2-3 4 0M22.5 24.5q2-3 4 0M16 31q4 4 8 0",
        Mood::Dismayed => "M14 22l3 1.5-3 1.5M26 22l-3 1.5 3 1.5M17 33q3-3 6 0",
    };
    let parts = [
        ("head", HEAD),
        ("white", white),
        ("dark", dark),
        ("gold", gold),
        ("features", features),
    ];
    html! {
        <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
            for (class, d) in parts {
                <path {class} {d} />
            }
        </svg>
    }
}
