//! How the levels fare on other shapes, beside the shooter that always takes the likeliest cell.

use super::{Acquaintance, Arena, Shooter, Style, Table, Trial};
use crate::rules::{Hits, Rules, Shape, Touching};

/// Custom shapes that are small enough for the odds to be exact, or very nearly.
const SMALL: [(&str, Hits, Touching); 5] = [
    ("5x5:CD", Hits::Named, Touching::Allowed),
    ("5x5:BDP", Hits::Unnamed, Touching::Forbidden),
    ("6x6:CCD", Hits::Unnamed, Touching::Allowed),
    ("6x6:DPPP", Hits::Named, Touching::Forbidden),
    ("7x7:BCDD", Hits::Named, Touching::Allowed),
];

pub fn named(arena: &Arena) -> Table {
    let mut table = Table::new("Mean shots to sink a fleet hidden uniformly");
    for (shape, games) in [(Shape::QUICK, 10_000), (Shape::GERMAN, 300)] {
        let stranger = Trial::new(Style::Uniform, Rules::usual(shape), games);
        table.add("shape", shape);
        table.add("games", arena.share_of(games));
        for shooter in Shooter::ALL {
            let heading = match shooter {
                Shooter::ADMIRAL => "Admiral, a stranger".to_owned(),
                _ => shooter.to_string(),
            };
            table.add(heading, arena.play(shooter, stranger).turns());
        }
        let learning = arena.play(Shooter::ADMIRAL, regular(stranger));
        table.add("Admiral, a regular", learning.turns());
    }
    table
}

pub fn custom(arena: &Arena) -> Table {
    let mut table = Table::new("Mean shots to sink a custom fleet that a regular hid uniformly");
    for (shape, hits, touching) in SMALL {
        let Ok(shape) = shape.parse() else { continue };
        let rules = Rules {
            touching,
            ..Rules::standard(shape, hits)
        };
        let trial = regular(Trial::new(Style::Uniform, rules, 4_000));
        table.add("shape", shape);
        table.add("hits", format!("{hits:?}").to_lowercase());
        table.add("touching", format!("{touching:?}").to_lowercase());
        table.add("games", arena.share_of(trial.games));
        for shooter in [Shooter::Likeliest, Shooter::ADMIRAL] {
            table.add(shooter, arena.play(shooter, trial).turns());
        }
    }
    table
}

fn regular(trial: Trial) -> Trial {
    Trial {
        acquaintance: Acquaintance::Regular,
        ..trial
    }
}
