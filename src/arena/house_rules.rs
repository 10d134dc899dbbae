//! How the levels fare under each house rule.

use super::{Arena, CLASSIC, NO_TOUCHING, Shooter, Style, Table, Trial};
use crate::{
    engines::computer::Level,
    rules::{Rules, Turns},
};

const DUELS: usize = 1_000;

/// Each house rule, alone.
pub const HOUSE_RULES: [(&str, Rules); 3] = [
    ("shoot again", with_turns(Turns::ShootAgain)),
    ("Salvo", with_turns(Turns::Salvo)),
    ("no touching", NO_TOUCHING),
];

const fn with_turns(turns: Turns) -> Rules {
    Rules { turns, ..CLASSIC }
}

/// Shooting again changes only whose turn it is, so it has no row.
pub fn strength(arena: &Arena) -> Table {
    let mut table = Table::new("Mean turns to sink five ships that a stranger hid uniformly");
    let salvos = Trial {
        salvo: 5,
        ..Trial::new(Style::Uniform, CLASSIC, 3_000)
    };
    let apart = Trial::new(Style::Uniform, NO_TOUCHING, 5_000);
    for (name, trial) in [
        ("no touching", apart),
        ("five shots in every salvo", salvos),
    ] {
        table.add("rules", name);
        table.add("games", arena.share_of(trial.games));
        for shooter in Shooter::ALL {
            table.add(shooter, arena.play(shooter, trial).turns());
        }
    }
    table
}

pub fn duels(arena: &Arena) -> Table {
    let mut table = Table::new("Games won under each house rule, %");
    let [cadet, captain, admiral] = Level::ALL.map(Shooter::Level);
    for (name, rules) in HOUSE_RULES {
        table.add("rules", name);
        table.add("games", arena.share_of(DUELS));
        for (senior, junior) in [(admiral, captain), (captain, cadet)] {
            let won = arena.duel(senior, junior, rules, DUELS);
            table.add(format!("{senior} against {junior}"), format!("{won:.1}"));
        }
    }
    table
}
