//! The words for the game under way.

use super::{Local, Stage};
use crate::{
    rules::Side,
    shared::{labels::Card, language::say},
};

/// `None` unless a game is under way.
pub fn waiting(local: &Local) -> Option<Card> {
    let detail = match &local.stage {
        Stage::SecondFleet(setup) => {
            let name = &setup.first.as_ref()?.name;
            say!("{name}'s fleet is hidden.", name)
        }
        Stage::Game(game) if local.is_under_way() => {
            let [name, rival] = Side::BOTH.map(|side| game.players().get(side));
            say!("{name} against {rival}", name = name?, rival = rival?)
        }
        _ => return None,
    };
    Some(Card {
        title: say!("Carry on with my game").to_owned(),
        detail,
        is_due: true,
    })
}
