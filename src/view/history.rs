//! Past games, from one player's point of view.

use crate::{
    rules::{Name, Side},
    state::{Game, PastGame, Player},
};

/// Everyone who played in these games, the latest first.
pub fn names(games: &[PastGame]) -> Vec<Name> {
    let mut names: Vec<Name> = Vec::new();
    for players in games.iter().rev().map(|past| &past.game.players) {
        for name in [Some(&players.first), players.second.name()]
            .into_iter()
            .flatten()
        {
            if !names.iter().any(|known| known.matches(name)) {
                names.push(name.clone());
            }
        }
    }
    names
}

/// A player's accuracy, if they were in the game and it has been worked out.
pub fn accuracy(past: &PastGame, name: &Name) -> Option<u8> {
    let is_theirs = |&side: &Side| {
        past.game
            .players
            .get(side)
            .name()
            .is_some_and(|it| it.matches(name))
    };
    Some(past.accuracy?[Side::BOTH.into_iter().find(is_theirs)?.index()])
}

/// "Alice beat Bob", "Alice lost to the Admiral".
pub fn result(game: &Game) -> String {
    let verb = match game.battle.winner() {
        Some(Side::First) => "beat",
        _ => "lost to",
    };
    let article = match game.players.second {
        Player::Person(_) => "",
        Player::Computer(_) => "the ",
    };
    format!(
        "{} {verb} {article}{}",
        game.players.first,
        game.players.second.title()
    )
}
