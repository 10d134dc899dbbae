//! How much of a player's past each theory explains.

use super::{
    ObservedGame,
    repeats::{EarlierFleet, Repeat, Symmetries},
    styles::{STYLES, Theory},
};
use crate::rules::Rules;

/// A number for each theory: the styles, then the kinds of repeat.
pub type Shares = [f64; STYLES + Repeat::ALL.len()];
const ANYWHERE: usize = Theory::Anywhere as usize;
const LIKE_PEOPLE: usize = Theory::LikeMostPeople as usize;

/// How many games what is assumed of a stranger is worth.
const PRIOR_GAMES: f64 = 1.0;
/// Each game counts this much beside the next, since players change their ways.
const FADING: f64 = 0.96;
/// The chance, after each game, that a player starts afresh or someone else takes over.
const FRESH_START: f64 = 0.01;
/// Rounds of expectation-maximisation. Stopping early keeps the shares nearer a stranger's.
const ROUNDS: usize = 10;

/// The chance that each theory gave a game's fleet, on the games before it.
pub fn likelihoods(game: &ObservedGame, history: &[Symmetries]) -> Shares {
    let fleet = &game.fleet;
    let chances = Theory::chances(fleet.shape().grid());
    let crowding = Theory::crowding(game.setting());
    std::array::from_fn(|theory| match chances.get(theory) {
        Some(chances) => chances.of_fleet(fleet) / crowding[theory].legal_share,
        None => {
            let fleets = Repeat::ALL[theory - STYLES].fleets(history);
            let chance = |earlier: &&EarlierFleet| earlier.chance_of(fleet);
            fleets.iter().map(chance).sum::<f64>() / fleets.len().max(1) as f64
        }
    })
}

/// The share of the player's games that each theory explains, for a game under `rules`.
pub fn fit_shares(games: &[Shares], rules: Rules) -> Shares {
    let assumed: Shares = std::array::from_fn(|theory| match Theory::ALL.get(theory) {
        Some(style) => style.prevalence(rules),
        None => Repeat::ALL[theory - STYLES].prevalence(),
    });
    let mut shares = assumed;
    for _ in 0..ROUNDS {
        let mut counts = assumed.map(|share| share * PRIOR_GAMES);
        let mut weight = 1.0;
        for game in games.iter().rev() {
            for (count, credit) in counts.iter_mut().zip(credit(&shares, game)) {
                *count += weight * credit;
            }
            weight *= FADING;
        }
        shares = scaled_to_one(counts);
    }
    let ordinary = shares[ANYWHERE] + shares[LIKE_PEOPLE];
    let like_people = chance_like_people(games, &shares, &assumed);
    shares[LIKE_PEOPLE] = ordinary * like_people;
    shares[ANYWHERE] = ordinary * (1.0 - like_people);
    shares
}

/// Hiding anywhere and hiding as most people do are too alike to tell apart game by game. But a
/// player keeps to one of them, by pressing Shuffle or not, so the evidence of all games adds up.
fn chance_like_people(games: &[Shares], shares: &Shares, assumed: &Shares) -> f64 {
    let of_stranger = assumed[LIKE_PEOPLE] / (assumed[ANYWHERE] + assumed[LIKE_PEOPLE]);
    let ordinary = shares[ANYWHERE] + shares[LIKE_PEOPLE];
    let mut chance = of_stranger;
    for game in games {
        let others: f64 = (LIKE_PEOPLE + 1..game.len())
            .map(|at| shares[at] * game[at])
            .sum();
        let yes = chance * (others + ordinary * game[LIKE_PEOPLE]);
        let no = (1.0 - chance) * (others + ordinary * game[ANYWHERE]);
        chance = (1.0 - FRESH_START) * yes / (yes + no) + FRESH_START * of_stranger;
    }
    chance
}

/// The chance that each theory is the one behind a game.
pub fn credit(shares: &Shares, likelihoods: &Shares) -> Shares {
    scaled_to_one(std::array::from_fn(|at| shares[at] * likelihoods[at]))
}

fn scaled_to_one(shares: Shares) -> Shares {
    let total: f64 = shares.iter().sum();
    shares.map(|share| share / total)
}
