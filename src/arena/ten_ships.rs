//! How the levels fare with ten ships.

use super::{Arena, Hider, Shooter, Style, TEN_SHIPS, Table, Trial, hiding};

const GAMES: usize = 5_000;

pub fn strength(arena: &Arena) -> Table {
    let mut table = Table::new("Mean shots to sink ten ships that a stranger hid");
    for shooter in Shooter::ALL {
        let [uniform, coast] = [Style::Uniform, Style::Coast]
            .map(|style| arena.play(shooter, Trial::new(style, TEN_SHIPS, GAMES)));
        table.add("shooter", shooter);
        table.add("games", arena.share_of(GAMES));
        table.add("uniform", uniform.turns());
        table.add("coast", coast.turns());
        table.add("ms a game", uniform.milliseconds());
    }
    table
}

pub fn hiding(arena: &Arena) -> Table {
    let rows = [(Hider::Admiral, GAMES), (Hider::AdmiralFoundOut, GAMES)];
    hiding::of_hiders(arena, "ten ships", TEN_SHIPS, &rows)
}
