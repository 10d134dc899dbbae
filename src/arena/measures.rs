//! The review's figures for each level. Skill should rank the levels, and mean luck should be 0.

use rand::RngExt;

use super::{Arena, CLASSIC, Sample, Shooter, Style, Table};
use crate::{
    engines::coach,
    engines::computer::{Habits, Level, random::Rng},
    rules::{Hits, Rules},
};

const GAMES: usize = 500;

/// The review of one game.
pub struct Measures {
    pub skill: f64,
    pub luck: f64,
    pub mistakes: usize,
}

impl Arena {
    /// Reviews games of a level against five ships hidden uniformly by a stranger.
    pub fn review(&self, level: Level, hits: Hits, games: usize) -> Vec<Measures> {
        let label = format!("Reviewing the {}", level.name());
        self.each(label, games, |rng| review_game(level, hits, rng))
    }
}

fn review_game(level: Level, hits: Hits, rng: &mut Rng) -> Measures {
    let rules = Rules { hits, ..CLASSIC };
    let fleet = Style::Uniform.fleet(rules, rng);
    let game = Shooter::Level(level).sink(fleet, rules, 1, &Habits::default(), rng.random());
    let reviews = game.reviews();
    Measures {
        skill: coach::skill(&reviews).unwrap_or_default(),
        luck: coach::luck(&reviews, game.known.hits()),
        mistakes: reviews.iter().filter(|r| r.grade.is_mistake()).count(),
    }
}

pub fn table(arena: &Arena) -> Table {
    let mut table = Table::new(
        "The review of games against five ships hidden uniformly",
        &["level", "hits", "games", "accuracy, %", "luck", "mistakes"],
    );
    for hits in [Hits::Named, Hits::Unnamed] {
        for level in Level::ALL {
            let games = arena.review(level, hits, GAMES);
            let mean = |of: fn(&Measures) -> f64| games.iter().map(of).collect::<Sample>();
            table.push([
                level.name().to_owned(),
                format!("{hits:?}").to_lowercase(),
                games.len().to_string(),
                format!("{:.1}", mean(|game| 100.0 * game.skill)),
                mean(|game| game.luck).to_string(),
                format!("{:.1}", mean(|game| game.mistakes as f64)),
            ]);
        }
    }
    table
}
