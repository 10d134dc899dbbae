//! Searches for the zone of each ship that costs the Admiral most shots against a stranger.

use super::{Arena, CLASSIC, Shooter, Style, Table, Trial, Zone};

/// Games for each style that the search tries.
const TRIAL_GAMES: usize = 400;
/// Games for the style that it ends on.
const FINAL_GAMES: usize = 2_000;
/// How often each ship is tried in every zone.
const PASSES: usize = 2;

pub fn table(arena: &Arena) -> Table {
    let style = costliest_style(arena);
    let mut table = Table::new("The mixed style that costs the Admiral most");
    let trial = Trial::new(style, CLASSIC, FINAL_GAMES);
    table.add("hider", style);
    table.add("games", arena.share_of(FINAL_GAMES));
    for shooter in [Shooter::ADMIRAL, Shooter::Density] {
        table.add(shooter, arena.play(shooter, trial).turns());
    }
    table
}

/// Starts from the decoy, and moves one ship at a time to the zone that costs most.
fn costliest_style(arena: &Arena) -> Style {
    // The highest of many means is biased upwards, so the final figure comes from other games.
    let trials = Arena {
        seed: !arena.seed,
        ..*arena
    };
    let cost = |zones| {
        let trial = Trial::new(Style::Mixed(zones), CLASSIC, TRIAL_GAMES);
        trials.play(Shooter::ADMIRAL, trial).turns().mean()
    };
    let (mut worst, mut most) = (Zone::DECOY, cost(Zone::DECOY));
    for ship in CLASSIC.shape.ships().repeat(PASSES).into_iter().rev() {
        let start = worst;
        for zone in Zone::ALL {
            let mut zones = start;
            zones[ship.index()] = zone;
            if zones != start && Style::Mixed(zones).suits(CLASSIC) {
                let cost = cost(zones);
                if cost > most {
                    (worst, most) = (zones, cost);
                }
            }
        }
    }
    Style::Mixed(worst)
}
