//! The daily's lobby and result. Its battle is any game's.

mod earlier_days;
mod lobby;
mod result;

use std::rc::Rc;

use yew::prelude::*;

pub use self::{
    lobby::lobby,
    result::{daily_result, use_day_ratings},
};
use super::{Daily, DailyAction, words};
use crate::{
    calendar::Day,
    shared::{browser::clock, game::Game, widgets::Shell},
};

/// The feature as of this render, and the way to change it.
#[derive(Clone, PartialEq)]
pub struct DailyHandle {
    pub state: Rc<Daily>,
    pub today: Day,
    pub dispatch: Callback<DailyAction>,
    pub shell: Shell,
}

/// Says which fleet a battle is against, when that is not today's.
pub fn note(game: &Game, today: Day) -> Option<String> {
    let day = game.players().day().filter(|&day| day != today)?;
    Some(words::other_day(clock::day(day), game.is_late()))
}
