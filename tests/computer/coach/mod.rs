//! The coach: its prices, its reasons and its exercises.

mod exercises;
mod prices;
mod reasons;
mod reviews;

use battleship::{
    arena::{Barrage, Style},
    engines::computer::Habits,
    rules::{Hits, Knowledge, Rules, Shape, Touching, Volley},
};
use rand::{RngExt, seq::IteratorRandom};

use crate::positions::{after_shots, rng};

const FLEET: &str = "A:C5-G5; B:A3-A6; C:J1-J3; S:A10-C10; D:I9-J9";

fn known(shots: &str) -> Knowledge {
    after_shots(FLEET, Hits::Named, shots).announced().clone()
}

/// Every named shape and two custom ones, under every rule on hits and touching that each allows.
fn every_option() -> Vec<Rules> {
    let custom = ["7x7:BCDDP", "5x5:CDP"].map(|text| text.parse().unwrap());
    let mut all = Vec::new();
    for shape in Shape::NAMED.into_iter().chain(custom) {
        for hits in [Hits::Named, Hits::Unnamed] {
            let allowed = Rules::standard(shape, hits);
            let touching = Touching::Forbidden;
            all.extend(
                [
                    allowed,
                    Rules {
                        touching,
                        ..allowed
                    },
                ]
                .map(Rules::checked),
            );
        }
    }
    all.into_iter().flatten().collect()
}

/// A game by a player who aims like the Captain, but fires every third shot anywhere.
fn sloppy_game(rules: Rules, salvo: usize, seed: u64) -> Barrage {
    use battleship::engines::computer::{Level, choose_shot};
    let (fleet, stranger) = (
        Style::Uniform.fleet(rules, &mut rng(seed)),
        Habits::default(),
    );
    Barrage::of(fleet, rules, salvo, |known: &Knowledge, volley: &Volley| {
        let rng = &mut rng(1_000 * seed + (known.shots().len() + volley.marked().len()) as u64);
        match rng.random_ratio(1, 3) {
            true => (known.open_cells() - volley.cells()).iter().choose(rng),
            false => choose_shot(Level::Captain, known, volley, &stranger, seed),
        }
    })
}
