//! How hard the Admiral's own fleet is to find.

use rand::RngExt;

use super::{Arena, Barrage, CLASSIC, Sample, Style, Table, density};
use crate::{
    engines::computer::{self, Habits, Level, ObservedGame, Weights, random::Rng},
    rules::{Fleet, Knowledge, Rules},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Hider {
    #[display("uniformly")]
    Uniform,
    /// Meeting the seeker for the first time.
    #[display("by the Admiral")]
    Admiral,
    /// The same, but the seeker has been told the weights by which it hides.
    #[display("by the Admiral, its weights known")]
    AdmiralFoundOut,
    #[display("by the Admiral, after ten games")]
    AdmiralAfterTenGames,
}

impl Hider {
    fn hide(self, rules: Rules, habits: &Habits, rng: &mut Rng) -> Fleet {
        match self {
            Self::Uniform => Style::Uniform.fleet(rules, rng),
            _ => computer::hide_fleet(Level::Admiral, rules, habits, rng.random()),
        }
    }
}

impl Arena {
    /// The shots that plain density needs for its fleet.
    pub fn seek(&self, hider: Hider, rules: Rules, games: usize) -> Sample {
        let prior = match hider {
            Hider::AdmiralFoundOut => computer::hiding::weights_for_strangers(rules),
            _ => Weights::filled(1.0),
        };
        let earlier_games = match hider {
            Hider::AdmiralAfterTenGames => 10,
            _ => 0,
        };
        let play = |habits: &Habits, rng: &mut Rng| -> Knowledge {
            let (fleet, seed) = (hider.hide(rules, habits, rng), rng.random());
            let aim = |known: &_, volley: &_| density::shot(known, volley, &prior, seed);
            Barrage::of(fleet, rules, 1, aim).known
        };
        let shots = self.each(format!("Hidden {hider}"), games, |rng| {
            let mut habits = Habits::default();
            for _ in 0..earlier_games {
                let known = play(&habits, rng);
                let fleet = Style::Uniform.fleet(rules, rng);
                habits.learn(ObservedGame::new(rules, fleet, known.cells()));
            }
            play(&habits, rng).shots().len() as f64
        });
        shots.into_iter().collect()
    }
}

pub fn table(arena: &Arena) -> Table {
    let rows = [
        (Hider::Uniform, 20_000),
        (Hider::Admiral, 20_000),
        (Hider::AdmiralFoundOut, 20_000),
        (Hider::AdmiralAfterTenGames, 2_000),
    ];
    of_hiders(arena, "five ships, named hits", CLASSIC, &rows)
}

/// Each row is a hider, and how many games it plays.
pub fn of_hiders(arena: &Arena, fleet: &str, rules: Rules, rows: &[(Hider, usize)]) -> Table {
    let mut table = Table::new(&format!("Mean shots that plain density needs for {fleet}"));
    for &(hider, games) in rows {
        let shots = arena.seek(hider, rules, games);
        table.add("hidden", hider);
        table.add("games", shots.count());
        table.add("shots", shots);
    }
    table
}
