//! What the test suites share.
#![allow(dead_code, unused_imports, reason = "no suite uses all of it")]

mod memory;
mod shooting;

use std::rc::Rc;

use battleship::{
    features::{
        daily::DailyAction,
        local::LocalAction,
        online::{OnlineAction, OnlineScreen},
    },
    rules::{Cell, Fleet, Hits, Rules, Shape, Touching, Turns, Vocabulary},
    shared::{
        game::{Game, GameId, Mode, Stamp, Timestamp},
        placement::{FormAction, TypedText},
        play::Phase,
    },
    shell::{Action, Screen, State},
};
pub use memory::MemoryStorage;
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
pub use shooting::Target;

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

/// On the English page.
pub fn type_name(text: &str) -> Action {
    let (text, stands_for) = (text.to_owned(), None);
    Action::Form(FormAction::TypeName { text, stands_for })
}

/// On the English page.
pub fn type_placement(text: &str) -> Action {
    let (text, vocabulary) = (text.to_owned(), Vocabulary::default());
    Action::Form(FormAction::TypePlacement(TypedText { text, vocabulary }))
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(cell).collect()
}

pub fn stamp(id: u64) -> Stamp {
    Stamp {
        id: GameId(id),
        date: Timestamp::from_millis(1_790_000_000_000 + id % 1000).unwrap(),
    }
}

pub fn every_rule() -> Vec<Rules> {
    let mut all = Vec::new();
    for fleet in [Shape::THREE, Shape::FIVE, Shape::TEN] {
        for hits in [Hits::Named, Hits::Unnamed] {
            for touching in [Touching::Allowed, Touching::Forbidden] {
                all.extend(Turns::ALL.map(|turns| Rules {
                    shape: fleet,
                    hits,
                    touching,
                    turns,
                }));
            }
        }
    }
    let custom = "7x7:BCDDP".parse().unwrap();
    let others = [Shape::QUICK, Shape::GERMAN, custom].map(Rules::usual);
    all.extend(others);
    let (hits, touching, turns) = (Hits::Unnamed, Touching::Forbidden, Turns::Salvo);
    all.push(Rules {
        shape: custom,
        hits,
        touching,
        turns,
    });
    all.retain(|rules| rules.checked().is_some());
    all
}

/// The game being played, or whose reply is being sent.
#[track_caller]
pub fn game_on_show(state: &State) -> Rc<Game> {
    match state.phase() {
        Phase::Own(Screen::Online(OnlineScreen::Sending(entry))) => entry.game().unwrap().clone(),
        phase => phase.game().unwrap().clone(),
    }
}

/// What "Ready" dispatches on the screen that is up. `other` is the computer's fleet, or one to deal.
pub fn ready(state: &State, stamp: Stamp, other: Option<Fleet>) -> Action {
    match state.phase() {
        Phase::Own(Screen::Lobby(_)) => Action::Daily(DailyAction::Begin(stamp)),
        Phase::Placing(form) if form.mode() == Mode::Friend => {
            Action::Online(OnlineAction::Ready(stamp))
        }
        _ => Action::Local(LocalAction::Ready(stamp, other)),
    }
}
