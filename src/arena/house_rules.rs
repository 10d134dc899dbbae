//! How the levels fare under each house rule.

use super::{Arena, CLASSIC, Shooter, Style, Table, Trial};
use crate::{
    engines::computer::Level,
    rules::{Rules, Touching, Turns},
};

const NO_TOUCHING: Rules = Rules {
    touching: Touching::Forbidden,
    ..CLASSIC
};
const DUELS: usize = 1_000;

/// Each house rule, alone.
pub const HOUSE_RULES: [(&str, Rules); 3] = [
    (
        "shoot again",
        Rules {
            turns: Turns::ShootAgain,
            ..CLASSIC
        },
    ),
    (
        "Salvo",
        Rules {
            turns: Turns::Salvo,
            ..CLASSIC
        },
    ),
    ("no touching", NO_TOUCHING),
];

/// Shooting again changes only whose turn it is, so it has no row.
pub fn strength(arena: &Arena) -> Table {
    let shooters = Shooter::ALL.map(|shooter| shooter.to_string());
    let mut headings = vec!["rules", "games"];
    headings.extend(shooters.iter().map(String::as_str));
    let mut table = Table::new(
        "Mean turns to sink five ships that a stranger hid uniformly",
        &headings,
    );
    let salvos = Trial {
        salvo: 5,
        ..Trial::new(Style::Uniform, CLASSIC, 3_000)
    };
    for (rules, series) in [
        (
            "no touching",
            Trial::new(Style::Uniform, NO_TOUCHING, 5_000),
        ),
        ("five shots in every salvo", salvos),
    ] {
        let turns = Shooter::ALL.map(|shooter| arena.play(shooter, series).turns());
        let label = [rules.to_owned(), turns[0].count().to_string()];
        table.push(
            label
                .into_iter()
                .chain(turns.iter().map(ToString::to_string)),
        );
    }
    table
}

pub fn duels(arena: &Arena) -> Table {
    let mut table = Table::new(
        "Games won under each house rule, %",
        &[
            "rules",
            "games",
            "Admiral against Captain",
            "Captain against Cadet",
        ],
    );
    let [cadet, captain, admiral] = Level::ALL.map(Shooter::Level);
    for (name, rules) in HOUSE_RULES {
        let senior = arena.duel(admiral, captain, rules, DUELS);
        table.push([
            name.to_owned(),
            senior.count().to_string(),
            format!("{senior:.1}"),
            format!("{:.1}", arena.duel(captain, cadet, rules, DUELS)),
        ]);
    }
    table
}
