//! Positions to test with.

use battleship::{
    ai::{Habits, Lesson},
    arena::{CLASSIC, Style},
    rules::{
        Announcement, Cell, CellSet, Fleet, FleetKind, Hits, Knowledge, Options, Ship, Touching,
        Waters,
    },
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

pub const EVERY_OPTION: [Options; 8] = [
    options(FleetKind::Five, Hits::Named),
    options(FleetKind::Five, Hits::Unnamed),
    options(FleetKind::Three, Hits::Named),
    options(FleetKind::Three, Hits::Unnamed),
    NO_TOUCHING,
    untouching(options(FleetKind::Five, Hits::Unnamed)),
    untouching(options(FleetKind::Three, Hits::Named)),
    untouching(options(FleetKind::Three, Hits::Unnamed)),
];
pub const NO_TOUCHING: Options = untouching(CLASSIC);

pub const fn untouching(options: Options) -> Options {
    let touching = Touching::Forbidden;
    Options {
        touching,
        ..options
    }
}

pub fn waters(fleet: Fleet, options: Options) -> Waters {
    Waters::under(fleet, options.hits, options.touching).unwrap()
}

/// A fleet in this style, or a uniform one if the rules forbid the style.
pub fn legal_fleet(style: Style, options: Options, rng: &mut Xoshiro256PlusPlus) -> Fleet {
    let suits = style.suits(options.touching);
    (if suits { style } else { Style::Uniform }).fleet(options, rng)
}

/// What the Admiral learns from fleets hidden under a rule.
pub fn taught(touching: Touching, fleets: impl IntoIterator<Item = Fleet>) -> Habits {
    let lesson = |fleet| Lesson {
        fleet,
        shots: Vec::new(),
        touching,
    };
    fleets.into_iter().map(lesson).collect()
}

pub const fn options(fleet: FleetKind, hits: Hits) -> Options {
    Options::standard(fleet, hits)
}

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(cell).collect()
}

/// The five ships of `placement` after the cells named in `shots` have been fired at.
pub fn after_shots(placement: &str, hits: Hits, shots: &str) -> Waters {
    let mut waters = Waters::new(Fleet::parse(placement, FleetKind::Five).unwrap(), hits);
    for shot in shots.split_whitespace() {
        waters.fire(cell(shot)).unwrap();
    }
    waters
}

/// What a referee announced, each as `B7 miss`, `B7 hit`, `B7 hit S` or `B7 sunk S`.
pub fn announced<'a>(options: Options, shots: impl IntoIterator<Item = &'a str>) -> Knowledge {
    let mut knowledge = Knowledge::new(options);
    for shot in shots {
        let words: Vec<&str> = shot.split(' ').collect();
        let ship = words.get(2).and_then(|word| Ship::from_word(word));
        let announcement = match words[1] {
            "miss" => Announcement::Miss,
            "hit" => Announcement::Hit(ship),
            _ => Announcement::Sunk(ship.unwrap()),
        };
        knowledge.record(cell(words[0]), announcement).unwrap();
    }
    knowledge
}

/// A whole game by a player who never follows up a hit, so that wounded ships pile up. With a
/// `head_start`, that many of the fleet's cells are hit first.
pub fn careless_game(fleet: Fleet, options: Options, head_start: usize, seed: u64) -> Knowledge {
    let rng = &mut rng(seed);
    let mut lucky: Vec<Cell> = fleet.cells().iter().collect();
    let mut cells: Vec<Cell> = Cell::all().collect();
    lucky.shuffle(rng);
    cells.shuffle(rng);
    let mut waters = waters(fleet, options);
    for &cell in lucky.iter().take(head_start).chain(&cells) {
        // Repeats, clear cells and shots after the last sinking, are refused and change nothing.
        let _ = waters.fire(cell);
    }
    waters.announced().clone()
}
