//! Whole games between strangers, each hiding in its own way.

use std::cmp::Ordering;

use rand::RngExt;

use super::{Arena, Sample, Shooter, Table};
use crate::{
    ai::{self, Habits, random::Rng},
    rules::{Fleet, FleetKind, Hits, Options, Touching},
};

const GAMES: usize = 2_000;

/// How often each shooter beats each weaker one.
pub fn table(arena: &Arena) -> Table {
    let mut table = Table::new(
        "Head to head: five ships, named hits, each side starting half the time",
        &["player", "opponent", "games", "won, %"],
    );
    for (rank, &player) in Shooter::ALL.iter().enumerate().rev() {
        for &opponent in Shooter::ALL[..rank].iter().rev() {
            let label = format!("{player} against {opponent}");
            let wins = arena.each(label, GAMES, |rng| win_share(player, opponent, rng));
            let percent: Sample = wins.into_iter().map(|share| 100.0 * share).collect();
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

/// Neither side's shots affect the other's, so whoever needs fewer wins. Equal counts go to the
/// side that starts, which makes them half a win.
fn win_share(player: Shooter, opponent: Shooter, rng: &mut Rng) -> f64 {
    let needed = shots_needed(player, opponent, rng);
    match needed.cmp(&shots_needed(opponent, player, rng)) {
        Ordering::Less => 1.0,
        Ordering::Equal => 0.5,
        Ordering::Greater => 0.0,
    }
}

fn shots_needed(shooter: Shooter, hider: Shooter, rng: &mut Rng) -> usize {
    let habits = Habits::default();
    let fleet = match hider {
        Shooter::Level(level) => ai::hide_fleet(
            level,
            Options::standard(FleetKind::Five, Hits::Named),
            &habits,
            rng.random(),
        ),
        Shooter::Density => Fleet::random(FleetKind::Five, Touching::Allowed, rng),
    };
    let known = shooter.sink(fleet, Hits::Named, &habits, rng.random());
    known.shots().len()
}
