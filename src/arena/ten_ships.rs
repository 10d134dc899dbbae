//! How the levels fare with ten ships.

use super::{Arena, Hider, Shooter, Style, TEN_SHIPS, Table, Trial};

const GAMES: usize = 5_000;

pub fn strength(arena: &Arena) -> Table {
    let mut table = Table::new(
        "Mean shots to sink ten ships that a stranger hid",
        &["shooter", "games", "uniform", "coast", "ms a game"],
    );
    for shooter in Shooter::ALL {
        let [uniform, coast] = [Style::Uniform, Style::Coast]
            .map(|style| arena.play(shooter, Trial::new(style, TEN_SHIPS, GAMES)));
        table.push([
            shooter.to_string(),
            uniform.turns().count().to_string(),
            uniform.turns().to_string(),
            coast.turns().to_string(),
            format!("{:.1}", uniform.milliseconds()),
        ]);
    }
    table
}

pub fn hiding(arena: &Arena) -> Table {
    let mut table = Table::new(
        "Mean shots that plain density needs for ten ships",
        &["hidden", "games", "shots"],
    );
    for hider in [Hider::Admiral, Hider::AdmiralFoundOut] {
        let shots = arena.seek(hider, TEN_SHIPS, GAMES);
        table.push([
            hider.label().to_owned(),
            shots.count().to_string(),
            shots.to_string(),
        ]);
    }
    table
}
