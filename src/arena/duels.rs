//! Whole games between strangers, each hiding in its own way.

use rand::RngExt;

use super::{Arena, CLASSIC, Sample, Shooter, Style, Table};
use crate::{
    ai::{self, Habits, random::Rng},
    rules::{Battle, Rules, Side},
};

const GAMES: usize = 2_000;

impl Arena {
    /// The share of games that `player` wins, in percent. A coin says who starts.
    pub fn duel(&self, player: Shooter, opponent: Shooter, rules: Rules, games: usize) -> Sample {
        let label = format!("{player} against {opponent}");
        let wins = self.each(label, games, |rng| match rng.random() {
            true => first_side_wins([player, opponent], rules, rng),
            false => !first_side_wins([opponent, player], rules, rng),
        });
        wins.into_iter().map(|won| 100.0 * f64::from(won)).collect()
    }
}

/// How often each shooter beats each weaker one.
pub fn table(arena: &Arena) -> Table {
    let mut table = Table::new(
        "Head to head: five ships, named hits, each side starting half the time",
        &["player", "opponent", "games", "won, %"],
    );
    for (rank, &player) in Shooter::ALL.iter().enumerate().rev() {
        for &opponent in Shooter::ALL[..rank].iter().rev() {
            let percent = arena.duel(player, opponent, CLASSIC.into(), GAMES);
            table.push([
                player.to_string(),
                opponent.to_string(),
                percent.count().to_string(),
                format!("{percent:.1}"),
            ]);
        }
    }
    table
}

/// # Panics
/// If a side breaks the rules: counting that game would flatter it.
#[expect(clippy::expect_used, reason = "the arena must not report such a game")]
fn first_side_wins(shooters: [Shooter; 2], rules: Rules, rng: &mut Rng) -> bool {
    let habits = Habits::default();
    let [first, second] = shooters.map(|shooter| match shooter {
        Shooter::Level(level) => ai::hide_fleet(level, rules.options, &habits, rng.random()),
        Shooter::Density => Style::Uniform.fleet(rules.options, rng),
    });
    let seeds: [u64; 2] = rng.random();
    let mut battle = Battle::under(rules, Some(first), second).expect("legal fleets");
    while !battle.is_over() {
        let turn = battle.next_turn();
        let (known, side) = (battle.known_to(turn.side), turn.side.index());
        let cells = shooters[side].volley(known, turn.shots, &habits, seeds[side]);
        battle.fire_volley(&cells).expect("a legal volley");
    }
    battle.winner() == Some(Side::First)
}
