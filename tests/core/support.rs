//! Fleets, dates and scripted shots.

use battleship::{
    rules::{
        Battle, Cell, CellSet, Day, Fleet, FleetKind, Hits, Name, Options, Rules, Side, Touching,
        Turns,
    },
    state::{GameId, Stamp, Tally, Timestamp},
    storage::MemoryStore,
};
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use crate::tab::Tab;

pub const ALICE: &str = "A:A1-A5;B:B6-E6;S:H3-J3";
pub const BOB: &str = "A:F1-J1;B:A2-D2;S:H10-J10";
pub const FIVE: &str = "A:A1-A5;B:B6-E6;C:C8-E8;S:H3-J3;D:I10-J10";
/// Five ships of which none touch.
pub const APART: &str = "A:A1-A5;B:C1-F1;C:C8-E8;S:H3-J3;D:I10-J10";

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1931),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(cell).collect()
}

pub fn fleet(text: &str) -> Fleet {
    Fleet::parse(text, FleetKind::Three)
        .or(Fleet::parse(text, FleetKind::Five))
        .unwrap()
}

pub fn name(text: &str) -> Name {
    Name::new(text, Side::First).unwrap()
}

pub fn battle(hits: Hits) -> Battle {
    Battle::new(fleet(ALICE), fleet(BOB), hits).unwrap()
}

pub fn stamp(id: u64) -> Stamp {
    Stamp {
        id: GameId(id),
        date: Timestamp::from_millis(1_790_000_000_000 + id % 1000).unwrap(),
    }
}

pub fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// The date on which every tab opens.
pub fn today() -> Day {
    day("2026-12-25")
}

/// Five ships and named hits, under these house rules.
pub fn house_rules(turns: Turns, touching: Touching) -> Rules {
    let options = Options {
        touching,
        ..Options::standard(FleetKind::Five, Hits::Named)
    };
    Rules { options, turns }
}

/// The next shot in a game that `winner` wins, taking `hits_taken` hits on the way.
pub fn scripted_shot(battle: &Battle, winner: Side, hits_taken: usize) -> Cell {
    scripted_volley(battle, winner, hits_taken)[0]
}

/// The same, with all of the turn's shots.
pub fn scripted_volley(battle: &Battle, winner: Side, hits_taken: usize) -> Vec<Cell> {
    let side = battle.turn();
    let (known, ships) = (battle.known_to(side), battle.fleet(side.other()).cells());
    let hits = if side == winner {
        Cell::COUNT
    } else {
        hits_taken.saturating_sub(known.hits().len())
    };
    let open = |cells: CellSet| (cells & known.open()).iter();
    let targets = open(ships).take(hits).chain(open(!ships));
    targets.take(battle.next_turn().shots).collect()
}

/// The count against the computer that a newly opened tab finds.
pub fn tally(store: &MemoryStore) -> Tally {
    Tab::open(store).state.records().scoreboard.against_computer
}
