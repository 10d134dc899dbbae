//! How the levels fare on other shapes, beside the shooter that always takes the likeliest cell.

use super::{Acquaintance, Arena, Series, Shooter, Style, Table};
use crate::{
    engines::computer::Level,
    rules::{Hits, Rules, Shape, Touching},
};

/// Custom shapes that are small enough for the odds to be exact, or very nearly.
const SMALL: [(&str, Hits, Touching); 5] = [
    ("5x5:CD", Hits::Named, Touching::Allowed),
    ("5x5:BDP", Hits::Unnamed, Touching::Forbidden),
    ("6x6:CCD", Hits::Unnamed, Touching::Allowed),
    ("6x6:CDP", Hits::Named, Touching::Allowed),
    ("7x7:BCDD", Hits::Named, Touching::Allowed),
];

pub fn table(arena: &Arena) -> Table {
    let mut table = Table::new(
        "Mean shots to sink other shapes, hidden uniformly",
        &[
            "shape",
            "games",
            "Cadet",
            "Captain",
            "plain density",
            "likeliest cell",
            "Admiral, a stranger",
            "Admiral, a regular",
        ],
    );
    let named = [(Shape::QUICK, 20_000), (Shape::GERMAN, 500)];
    let named = named.map(|(shape, games)| (Rules::usual(shape), games));
    let custom = SMALL.iter().filter_map(|&(shape, hits, touching)| {
        let rules = Rules::standard(shape.parse().ok()?, hits);
        Some((Rules { touching, ..rules }, 10_000))
    });
    for (rules, games) in named.into_iter().chain(custom) {
        let stranger = Series::new(Style::Uniform, rules, games);
        let regular = Series {
            acquaintance: Acquaintance::Regular,
            ..stranger
        };
        let shots = |shooter, series| arena.play(shooter, series).turns().to_string();
        table.push([
            format!(
                "{}, {:?}, touching {:?}",
                rules.shape, rules.hits, rules.touching
            ),
            arena.share_of(games).to_string(),
            shots(Shooter::Level(Level::Cadet), regular),
            shots(Shooter::Level(Level::Captain), regular),
            shots(Shooter::Density, regular),
            shots(Shooter::Likeliest, regular),
            shots(Shooter::ADMIRAL, stranger),
            shots(Shooter::ADMIRAL, regular),
        ]);
    }
    table
}
