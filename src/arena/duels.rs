//! Whole games between strangers, each hiding in its own way.

use rand::RngExt;

use super::{
    Arena, CLASSIC, Sample, Shooter, Table,
    duel::{BuiltIn, Duel},
};
use crate::{
    engines::computer::random::Rng,
    rules::{BySide, Rules, Side},
};

const GAMES: usize = 2_000;

impl Arena {
    /// The share of games that `player` wins, in percent. A coin says who starts.
    pub fn duel(&self, player: Shooter, opponent: Shooter, rules: Rules, games: usize) -> Sample {
        let label = format!("{player} against {opponent}");
        let wins = self.each(label, games, |rng| match rng.random() {
            true => winner(BySide::new(player, opponent), rules, rng) == Side::First,
            false => winner(BySide::new(opponent, player), rules, rng) == Side::Second,
        });
        wins.into_iter().map(|won| 100.0 * f64::from(won)).collect()
    }
}

/// How often each shooter beats each weaker one.
pub fn table(arena: &Arena) -> Table {
    let mut table =
        Table::new("Head to head: five ships, named hits, each side starting half the time");
    for (rank, &player) in Shooter::ALL.iter().enumerate().rev() {
        for &opponent in Shooter::ALL[..rank].iter().rev() {
            let won = arena.duel(player, opponent, CLASSIC, GAMES);
            table.add("player", player);
            table.add("opponent", opponent);
            table.add("games", won.count());
            table.add("won, %", format!("{won:.1}"));
        }
    }
    table
}

/// # Panics
/// If a side breaks the rules, so that no figure includes such a game.
fn winner(shooters: BySide<Shooter>, rules: Rules, rng: &mut Rng) -> Side {
    let BySide { first, second } = &mut shooters.map(BuiltIn::new);
    let seeds = BySide::from_fn(|_| rng.random());
    let duel = Duel::play(BySide::new(first, second), rules, seeds);
    assert_eq!(duel.fault, None);
    duel.winner
}
