//! How many shots each shooter needs.

use super::{
    Acquaintance::{self, Regular, Repeater, Stranger},
    Arena, CLASSIC, Shooter, Style, Table, Trial,
};
use crate::rules::{
    Hits::{self, Named, Unnamed},
    Rules,
};

const ROWS: [(Style, Acquaintance, Hits, usize); 14] = [
    (Style::People, Stranger, Named, 10_000),
    (Style::People, Regular, Named, 10_000),
    (Style::Uniform, Regular, Named, 20_000),
    (Style::Uniform, Regular, Unnamed, 20_000),
    (Style::Uniform, Stranger, Named, 5_000),
    (Style::Decoy, Stranger, Named, 2_000),
    (Style::Rim, Stranger, Named, 2_000),
    (Style::Centre, Stranger, Named, 2_000),
    (Style::Rim, Regular, Named, 2_000),
    (Style::Apart, Regular, Named, 2_000),
    (Style::Huddled, Regular, Named, 1_000),
    (Style::Left, Regular, Named, 1_000),
    (Style::Upright, Regular, Named, 1_000),
    (Style::Uniform, Repeater, Named, 200),
];

/// The Admiral and plain density, against each way of hiding five ships.
pub fn table(arena: &Arena) -> Table {
    let mut table = Table::new("Mean shots to sink five ships");
    for (style, acquaintance, hits, games) in ROWS {
        let trial = Trial {
            acquaintance,
            ..Trial::new(style, Rules { hits, ..CLASSIC }, games)
        };
        let admiral = arena.play(Shooter::ADMIRAL, trial);
        let hider = format!("{style}, a {acquaintance:?}");
        table.add("hider", hider.to_lowercase());
        table.add("hits", format!("{hits:?}").to_lowercase());
        table.add("games", arena.share_of(games));
        table.add("Admiral", admiral.turns());
        table.add("plain density", arena.play(Shooter::Density, trial).turns());
        table.add("Admiral's ms a game", admiral.milliseconds());
    }
    table
}

/// Every shooter in one trial.
pub fn of_every_shooter(arena: &Arena, trial: Trial) -> Table {
    let turns = if trial.salvo == 1 { "shots" } else { "salvos" };
    let mut table = Table::new(&format!("Mean {turns} to sink the fleet"));
    for shooter in Shooter::ALL {
        let results = arena.play(shooter, trial);
        table.add("shooter", shooter);
        table.add("games", arena.share_of(trial.games));
        table.add(turns, results.turns());
        table.add("ms a game", results.milliseconds());
    }
    table
}
