//! Whether a shooter's cost is how far it really trails the Admiral.

use rand::RngExt;

use crate::{
    arena::{Arena, Sample, Shooter, Style, Table},
    engines::{
        coach::Account,
        computer::{Habits, random::Rng},
    },
    rules::Rules,
};

/// Shots vary far more from game to game than costs do, so fewer games are priced than played.
const PLAYED: usize = 1_200;
const PRICED: usize = 200;

pub fn table(arena: &Arena, rules: &[Rules]) -> Table {
    let mut table = Table::new("Shots in a game against a fleet hidden uniformly");
    for &rules in rules {
        let mut admirals = None;
        let best = [Shooter::ADMIRAL, Shooter::LeastCost].into_iter();
        for shooter in best.chain(Shooter::RIVALS.into_iter().rev()) {
            let play = |rng: &mut Rng| {
                let fleet = Style::Uniform.fleet(rules, rng);
                shooter.sink(fleet, rules, 1, &Habits::default(), rng.random())
            };
            let shots = arena.each(shooter.to_string(), PLAYED, |rng| {
                play(rng).volleys.len() as f64
            });
            let accounts = arena.each(shooter.to_string(), PRICED, |rng| play(rng).account());
            let mean = |of: fn(&Account) -> f64| accounts.iter().map(of).collect::<Sample>();
            let (cost, count) = (mean(Account::cost), shots.len() as f64);
            let (base_shots, base_cost) = &*admirals.get_or_insert((shots.clone(), cost.mean()));
            let trail: Sample = shots.iter().zip(base_shots).map(|(a, b)| a - b).collect();
            // By its definition, which lets every game that was played count.
            let expected = mean(Account::expected).mean();
            let bad_luck = shots.iter().sum::<f64>() / count - expected - cost.mean();
            let mistakes = mean(|it| it.shots().filter(|shot| shot.is_mistake()).count() as f64);
            table.add("fleet", rules.shape);
            table.add("shooter", shooter);
            table.add("trails by", format!("{trail:.1}"));
            table.add("extra cost", format!("{:.1}", cost.mean() - base_cost));
            table.add("cost", format!("{cost:.1}"));
            table.add("bad luck", format!("{bad_luck:.1}"));
            table.add("mistakes", format!("{mistakes:.1}"));
        }
    }
    table
}
