//! The computer in person: its face, its name and what it has to say.

use yew::prelude::*;

use super::face;
use crate::{
    engines::computer::Level,
    view::{
        opponent::{Mood, Occasion},
        words,
    },
};

pub fn opponent(level: Level, occasion: Option<Occasion>) -> Html {
    html! {
        <div class="opponent">
            { face(level, occasion.map_or(Mood::Calm, Occasion::mood)) }
            <b>{ words::level(level) }</b>
            if let Some(occasion) = occasion {
                <p>{ occasion.remark(level) }</p>
            }
        </div>
    }
}
