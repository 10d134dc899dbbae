//! How the levels fare with ten ships.

use super::{Arena, Hider, Shooter, Style, TEN_SHIPS, Table, Trial, hiding};

const GAMES: usize = 5_000;

pub fn strength(arena: &Arena) -> Table {
    let mut table = Table::new(
        "Mean shots to sink ten ships that a stranger hid",
        &["shooter", "games", "uniform", "coast", "ms a game"],
    );
    for shooter in Shooter::ALL {
        let [uniform, coast] = [Style::Uniform, Style::Coast]
            .map(|style| arena.play(shooter, Trial::new(style, TEN_SHIPS, GAMES)));
        let (shots, time) = (uniform.turns(), uniform.milliseconds());
        table.push(&[&shooter, &shots.count(), &shots, &coast.turns(), &time]);
    }
    table
}

pub fn hiding(arena: &Arena) -> Table {
    let rows = [(Hider::Admiral, GAMES), (Hider::AdmiralFoundOut, GAMES)];
    hiding::of_hiders(arena, "ten ships", TEN_SHIPS, &rows)
}
