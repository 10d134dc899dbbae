//! Positions to test with.

pub use battleship::arena::NO_TOUCHING;
use battleship::{
    arena::Style,
    engines::computer::{Habits, ObservedGame},
    rules::{Announcement, Cell, CellSet, Fleet, Hits, Knowledge, Rules, Shape, Ship, Touching},
};
use rand::{rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::common::Target;
pub use crate::common::{cell, rng};

pub const EVERY_OPTION: [Rules; 8] = [
    rules(Shape::FIVE, Hits::Named),
    rules(Shape::FIVE, Hits::Unnamed),
    rules(Shape::THREE, Hits::Named),
    rules(Shape::THREE, Hits::Unnamed),
    NO_TOUCHING,
    untouching(rules(Shape::FIVE, Hits::Unnamed)),
    untouching(rules(Shape::THREE, Hits::Named)),
    untouching(rules(Shape::THREE, Hits::Unnamed)),
];

pub const fn untouching(rules: Rules) -> Rules {
    let touching = Touching::Forbidden;
    Rules { touching, ..rules }
}

/// A fleet in this style, or a uniform one if the rules forbid the style.
pub fn legal_fleet(style: Style, rules: Rules, rng: &mut Xoshiro256PlusPlus) -> Fleet {
    let suits = style.suits(rules);
    (if suits { style } else { Style::Uniform }).fleet(rules, rng)
}

/// What the Admiral learns from fleets hidden under a rule.
pub fn taught(touching: Touching, fleets: impl IntoIterator<Item = Fleet>) -> Habits {
    let lesson = |fleet| ObservedGame {
        fleet,
        shots: Vec::new(),
        touching,
    };
    fleets.into_iter().map(lesson).collect()
}

pub const fn rules(fleet: Shape, hits: Hits) -> Rules {
    Rules::standard(fleet, hits)
}

pub fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(cell).collect()
}

/// The five ships of `placement` after the cells named in `shots` have been fired at.
pub fn after_shots(placement: &str, hits: Hits, shots: &str) -> Target {
    let mut target = Target::new(Fleet::parse(placement, Shape::FIVE).unwrap(), hits);
    for shot in shots.split_whitespace() {
        target.fire(cell(shot)).unwrap();
    }
    target
}

/// What a referee announced, each as `B7 miss`, `B7 hit`, `B7 hit S` or `B7 sunk S`.
pub fn announced<'a>(rules: Rules, shots: impl IntoIterator<Item = &'a str>) -> Knowledge {
    let mut knowledge = Knowledge::new(rules);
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
pub fn careless_game(fleet: Fleet, rules: Rules, head_start: usize, seed: u64) -> Knowledge {
    let rng = &mut rng(seed);
    let mut lucky: Vec<Cell> = fleet.cells().iter().collect();
    let mut cells: Vec<Cell> = Cell::all().collect();
    lucky.shuffle(rng);
    cells.shuffle(rng);
    let mut target = Target::under(fleet, rules);
    for &cell in lucky.iter().take(head_start).chain(&cells) {
        // Repeats, clear cells and shots after the last sinking, are refused and change nothing.
        let _ = target.fire(cell);
    }
    target.announced().clone()
}
