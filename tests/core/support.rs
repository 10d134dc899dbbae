//! Fleets, dates and scripted shots.

use battleship::{
    calendar::Day,
    engines::coach::Rating,
    rules::{Battle, Cell, CellSet, Fleet, Hits, Rules, Shape, Side, Touching, Turns},
    shared::{
        game::Name,
        scores::Tally,
        worker::{Answerer, Question, Request},
    },
};

pub use crate::{common::*, tab::Tab};

pub const ALICE: &str = "A:A1-A5;B:B6-E6;S:H3-J3";
pub const BOB: &str = "A:F1-J1;B:A2-D2;S:H10-J10";
pub const FIVE: &str = "A:A1-A5;B:B6-E6;C:C8-E8;S:H3-J3;D:I10-J10";
/// Five ships of which none touch.
pub const APART: &str = "A:A1-A5;B:C1-F1;C:C8-E8;S:H3-J3;D:I10-J10";

pub fn fleet(text: &str) -> Fleet {
    Fleet::parse(text, Shape::THREE)
        .or(Fleet::parse(text, Shape::FIVE))
        .unwrap()
}

pub fn name(text: &str) -> Name {
    Name::new(text, Side::First).unwrap()
}

pub fn log(hits: Hits) -> Battle {
    Battle::duel(
        Rules::standard(Shape::THREE, hits),
        fleet(ALICE),
        fleet(BOB),
    )
    .unwrap()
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
    Rules {
        touching,
        turns,
        ..Rules::standard(Shape::FIVE, Hits::Named)
    }
}

/// The next shot in a game that `winner` wins, taking `hits_taken` hits on the way.
pub fn scripted_shot(battle: &Battle, winner: Side, hits_taken: usize) -> Cell {
    scripted_volley(battle, winner, hits_taken)[0]
}

/// The same, with all of the turn's shots.
pub fn scripted_volley(battle: &Battle, winner: Side, hits_taken: usize) -> Vec<Cell> {
    let log = battle.log();
    let side = log.turn();
    let (known, ships) = (
        log.known_to(side),
        battle.fleet(side.other()).unwrap().cells(),
    );
    let hits = if side == winner {
        Cell::COUNT
    } else {
        hits_taken.saturating_sub(known.hits().len())
    };
    let open = |cells: CellSet| (cells & known.open_cells()).iter();
    let targets = open(ships).take(hits).chain(open(!ships));
    targets.take(log.next_turn().shots).collect()
}

/// The count against the computer that a newly opened tab finds.
pub fn tally(storage: &MemoryStorage) -> Tally {
    Tab::open(storage).state.records.tallies.against_computer
}

pub trait Ask: Question {
    /// The answer as the page gets it, with both written as JSON on the way.
    fn ask(&self) -> Self::Answer {
        let request = Request::new(self).unwrap();
        serde_json::from_str(&request.answer(&[Answerer::of::<Self>()]).unwrap()).unwrap()
    }
}

impl<Q: Question> Ask for Q {}

/// A game of 50 shots that the chart of aim draws at this height, up to 90.
pub fn rating(height: u16) -> Rating {
    Rating {
        shots: 50,
        habits: [0, 0, 0, 100 * (90 - height), 0, 0],
        levels: [8_000, 4_000, 0],
    }
}
