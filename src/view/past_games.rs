//! Past games, from one player's point of view.

use super::{Voice, rulebook};
use crate::{
    rules::{Name, Side},
    state::{Eyes, Game, Mode, PastGame},
};

/// Everyone who played in these games, the latest first, and this device's player before a friend.
pub fn names(games: &[PastGame]) -> Vec<Name> {
    let mut names: Vec<Name> = Vec::new();
    for players in games.iter().rev().map(|past| past.game.players()) {
        let own = players.alone().unwrap_or(Side::First);
        for name in [own, own.other()]
            .into_iter()
            .filter_map(|side| players.name(side))
        {
            if !names.iter().any(|known| known.matches(&name)) {
                names.push(name);
            }
        }
    }
    names
}

/// The side that a player took, if they were in the game.
pub fn side_of(game: &Game, name: &Name) -> Option<Side> {
    let is_theirs = |&side: &Side| game.players().name(side).is_some_and(|it| it.matches(name));
    Side::BOTH.into_iter().find(is_theirs)
}

/// A player's accuracy, if they fired in the game and it has been worked out.
pub fn accuracy(past: &PastGame, name: &Name) -> Option<u8> {
    let side = side_of(&past.game, name)?;
    past.game.battle().known_to(side).shots().first()?;
    Some(past.accuracy?[side.index()])
}

/// A player's accuracy in each game without hints, oldest first.
pub fn trend(games: &[PastGame], name: &Name) -> Vec<u8> {
    let unaided = games.iter().filter(|past| !past.game.is_hinted());
    unaided.filter_map(|past| accuracy(past, name)).collect()
}

/// "Alice beat Bob", "Alice lost to the Admiral".
pub fn result(game: &Game, own: Side) -> String {
    let (players, eyes) = (game.players(), Eyes::Anyone);
    let voice = Voice { players, eyes };
    let verb = if game.battle().winner() == Some(own) {
        "beat"
    } else {
        "lost to"
    };
    format!("{} {verb} {}", voice.name(own), voice.object(own.other()))
}

/// What set a game apart: its rules, a link, hints, and the player's accuracy.
pub fn details(past: &PastGame, name: &Name) -> Vec<String> {
    let (game, options) = (&past.game, past.game.battle().options());
    let house_rules = rulebook::house_rules(game.battle().rules().turns, options.touching);
    let rules = [rulebook::fleet(options.fleet)]
        .into_iter()
        .chain(house_rules);
    let by_link = (game.players().mode() == Mode::Friend).then_some("By link");
    let hinted = game.is_hinted().then_some("With hints");
    let labels = rules.map(|(name, _)| name).chain(by_link).chain(hinted);
    let accuracy = accuracy(past, name).map(|percent| format!("Accuracy {percent}%"));
    labels.map(str::to_owned).chain(accuracy).collect()
}
