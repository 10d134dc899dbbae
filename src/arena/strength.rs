//! How many shots each shooter needs.

use super::{
    Acquaintance::{self, Regular, Repeater, Stranger},
    Arena, Series, Shooter, Style, Table,
};
use crate::rules::{
    FleetKind,
    Hits::{self, Named, Unnamed},
    Options,
};

const ROWS: [(Style, Acquaintance, Hits, usize); 11] = [
    (Style::Uniform, Regular, Named, 20_000),
    (Style::Uniform, Regular, Unnamed, 20_000),
    (Style::Uniform, Stranger, Named, 5_000),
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
    let mut table = Table::new(
        "Mean shots to sink five ships",
        &[
            "hider",
            "hits",
            "games",
            "Admiral",
            "plain density",
            "Admiral's ms a game",
        ],
    );
    for (style, acquaintance, hits, games) in ROWS {
        let fleet = FleetKind::Five;
        let series = Series {
            style,
            acquaintance,
            options: Options::standard(fleet, hits),
            games,
        };
        let admiral = arena.play(Shooter::ADMIRAL, series);
        table.push([
            format!("{style:?}, a {acquaintance:?}").to_lowercase(),
            format!("{hits:?}").to_lowercase(),
            admiral.shots().count().to_string(),
            admiral.shots().to_string(),
            arena.play(Shooter::Density, series).shots().to_string(),
            format!("{:.1}", admiral.milliseconds()),
        ]);
    }
    table
}

/// Every shooter in one series.
pub fn of_every_shooter(arena: &Arena, series: Series) -> Table {
    let mut table = Table::new(
        "Mean shots to sink the fleet",
        &["shooter", "games", "shots", "ms a game"],
    );
    for shooter in Shooter::ALL {
        let outcome = arena.play(shooter, series);
        table.push([
            shooter.to_string(),
            outcome.shots().count().to_string(),
            outcome.shots().to_string(),
            format!("{:.1}", outcome.milliseconds()),
        ]);
    }
    table
}
