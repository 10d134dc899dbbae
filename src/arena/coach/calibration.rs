//! What the coach forecasts, beside what then happens.

use rand::RngExt;

use crate::{
    arena::{Arena, Sample, Shooter, Style, Table},
    engines::{
        coach::{self, Outlook, Runner, chance_to_win},
        computer::{self, Habits, Level, random::Rng},
    },
    rules::{BySide, Log, Rules, Side, Turn},
};

const GAMES: usize = 2_400;
const DUELS: usize = 1_000;
/// A chance counts as 70% if it is this close to it.
const BAND: f64 = 0.05;

/// Positions are sorted into fifths by the shots expected.
pub fn expected(arena: &Arena, rules: &[Rules]) -> Table {
    let mut table = Table::new(
        "Shots expected / shots that the Admiral went on to need, for each fifth of the positions",
    );
    for (&rules, by_rivals) in rules.iter().flat_map(|it| [(it, false), (it, true)]) {
        let game = |rng: &mut Rng| forecasts(rules, by_rivals, rng);
        let mut positions = arena.each(rules.shape.to_string(), GAMES, game).concat();
        positions.sort_by(|one, other| one[0].total_cmp(&other[0]));
        let starter = if by_rivals {
            "its rivals"
        } else {
            "the Admiral"
        };
        table.add("fleet", rules.shape);
        table.add("begun by", starter);
        let fifths = positions.chunks(positions.len().div_ceil(5).max(1));
        for (fifth, name) in fifths.zip(["lowest", "second", "third", "fourth", "highest"]) {
            let mean = |at: usize| fifth.iter().map(|it| it[at]).collect::<Sample>().mean();
            table.add(name, format!("{:.1} / {:.1}", mean(0), mean(1)));
        }
    }
    table
}

/// The shots expected and needed, for each position from which the Admiral fired all the rest.
fn forecasts(rules: Rules, by_rival: bool, rng: &mut Rng) -> Vec<[f64; 2]> {
    let (fleet, seed) = (Style::Uniform.fleet(rules, rng), rng.random());
    let rival = Shooter::RIVALS[rng.random_range(0..Shooter::RIVALS.len())];
    let lead_in =
        usize::from(by_rival) * rng.random_range(1..=rules.shape.grid().cells().len() / 2);
    let known = rival.hand_over(lead_in, fleet, rules, seed).known;
    let shots = known.shots().len();
    let forecast = |fired| [coach::expected(&known.after(fired)), (shots - fired) as f64];
    (lead_in..shots).map(forecast).collect()
}

pub fn chances(arena: &Arena, rules: &[Rules]) -> Table {
    let mut table = Table::new(
        "Positions won between two Admirals, in percent, by the chance given to the side to fire",
    );
    for &rules in rules {
        let duel = |rng: &mut Rng| duel(rules, rng);
        let positions = arena.each(rules.shape.to_string(), DUELS, duel).concat();
        table.add("fleet", rules.shape);
        for percent in [10, 30, 50, 70, 90] {
            let given = f64::from(percent) / 100.0;
            let near = positions.iter().filter(|it| (it.0 - given).abs() <= BAND);
            let won: Sample = near.map(|&(_, won)| 100.0 * f64::from(won)).collect();
            table.add(format!("{percent}%"), format!("{:.1}", won.mean()));
        }
    }
    table
}

/// For each turn, the chance given to the side that had it, and whether that side won.
fn duel(rules: Rules, rng: &mut Rng) -> Vec<(f64, bool)> {
    let stranger = &Habits::default();
    let seeds: BySide<u64> = BySide::from_fn(|_| rng.random());
    let fleets = seeds.map(|seed| computer::hide_fleet(Level::Admiral, rules, stranger, seed));
    let (mut log, mut chances) = (Log::new(rules), Vec::new());
    let mut needs = BySide::from_fn(|side| Outlook::of(log.known_to(side)).need());
    while !log.is_over() {
        let Turn { side, shots } = log.next_turn();
        let runner = |side: Side| Runner {
            need: needs[side],
            ships: log.known_to(side.other()).afloat().count(),
        };
        let chance = chance_to_win(rules.turns, runner(side), runner(side.other()));
        chances.push((chance, side));
        let cells = Shooter::ADMIRAL.volley(log.known_to(side), shots, stranger, seeds[side]);
        let fired = log.answer(&fleets[side.other()], &cells);
        assert!(fired.is_ok(), "the Admiral's volley is illegal");
        needs[side] = Outlook::of(log.known_to(side)).need();
    }
    let outcome = |(chance, side)| (chance, log.winner() == Some(side));
    chances.into_iter().map(outcome).collect()
}
