//! What the Cadet and the Captain give away in games of their own. Ranks are scaled by that.
//!
//! They cannot be priced in a player's positions instead: most of their cost comes from the water
//! that their own earlier shots have left.

use super::Prices;
use crate::{
    engines::computer::{self, Habits, Level, Memo},
    rules::{CellSet, Rules, Turns},
};

/// They have fixed seeds, so that a rank is the same on every device.
const GAMES: usize = 32;
/// One shot in so many is priced. Games differ more than the shots of one game do.
const STRIDE: usize = 16;

/// The mean cost of a level's shot, after so many others.
struct PricedTurn {
    fired: usize,
    cost: f64,
}

/// What a level gives away in a game that ends after so many `shots`. Early shots are cheaper.
pub fn cost_of_level(level: Level, rules: Rules, shots: usize) -> f64 {
    static PRICED: Memo<(Level, Rules), Vec<PricedTurn>> = Memo::new();
    let priced = PRICED.get((level, rules), || {
        let games = (0..GAMES).flat_map(|game| play(level, rules, game));
        games.collect()
    });
    let early = priced.iter().filter(|turn| turn.fired < shots);
    let total: f64 = early.clone().map(|turn| turn.cost).sum();
    shots as f64 * total / early.count().max(1) as f64
}

/// The mean cost of a shot at one of these cells.
pub fn mean_cost(prices: &Prices, cells: CellSet) -> f64 {
    let Some(best) = prices.best() else {
        return 0.0;
    };
    let total: f64 = cells
        .iter()
        .map(|cell| prices.cost_beside(cell, best))
        .sum();
    total / cells.len().max(1) as f64
}

fn play(level: Level, rules: Rules, game: usize) -> Vec<PricedTurn> {
    let (stranger, seed) = (Habits::default(), game as u64);
    let fleet = computer::hide_fleet(Level::Cadet, rules, &stranger, seed);
    let size = match rules.turns {
        // A salvo shrinks towards one shot as the game goes on.
        Turns::Salvo => rules.shape.ships().len() / 2 + 1,
        Turns::Alternate | Turns::ShootAgain => 1,
    };
    let mut priced = Vec::new();
    computer::sink(&fleet, rules, &[size], |known, volley| {
        let fired = known.shots().len() + volley.marked().len();
        if fired % STRIDE == game % STRIDE {
            let choices = computer::choices(level, known, volley, &stranger, seed);
            let cost = mean_cost(&Prices::of(known, volley.marked()), choices);
            priced.push(PricedTurn { fired, cost });
        }
        computer::choose_shot(level, known, volley, &stranger, seed)
    });
    priced
}
