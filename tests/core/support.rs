//! Fleets, and a tab that plays and saves as the page does.

use battleship::{
    rules::{Battle, Cell, Fleet, FleetKind, Hits, Side},
    state::{Action, Choice, Game, GameId, Mode, Phase, Setup, Stamp, State, Tally, Timestamp},
    storage::{Archive, MemoryStore},
};
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::rc::Rc;

pub const ALICE: &str = "A:A1-A5;B:B6-E6;S:H3-J3";
pub const BOB: &str = "A:F1-J1;B:A2-D2;S:H10-J10";
pub const FIVE: &str = "A:A1-A5;B:B6-E6;C:C8-E8;S:H3-J3;D:I10-J10";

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

pub fn battle(hits: Hits) -> Battle {
    Battle::new(fleet(ALICE), fleet(BOB), hits).unwrap()
}

pub fn stamp(id: u64) -> Stamp {
    Stamp {
        id: GameId(id),
        date: Timestamp::from_millis(1_790_000_000_000 + id % 1000).unwrap(),
    }
}

/// The next shot in a game that `winner` wins, taking `hits_taken` hits on the way.
pub fn scripted_shot(battle: &Battle, winner: Side, hits_taken: usize) -> Cell {
    let side = battle.turn();
    let (known, ships) = (battle.known_to(side), battle.fleet(side.other()).cells());
    let hits = side == winner || known.hits().len() < hits_taken;
    let targets = if hits { ships } else { !ships };
    (targets - known.tried()).first().unwrap()
}

/// The count against the computer that a newly opened tab finds.
pub fn tally(store: &MemoryStore) -> Tally {
    Tab::open(store).state.records().scoreboard.against_computer
}

pub struct Tab {
    pub state: State,
    /// Whether each action is followed by a visit to storage.
    pub autosave: bool,
    archive: Archive<MemoryStore>,
}

impl Tab {
    pub fn new() -> Self {
        Self::open(&MemoryStore::default())
    }

    pub fn open(store: &MemoryStore) -> Self {
        let mut archive = Archive::new(store.clone());
        let mut tab = Self {
            state: archive.load(),
            autosave: true,
            archive,
        };
        tab.save();
        tab
    }

    /// Returns whether the action fitted the phase.
    pub fn send(&mut self, action: Action) -> bool {
        let fitted = self.send_unsaved(action);
        if self.autosave {
            self.save();
        }
        fitted
    }

    fn send_unsaved(&mut self, action: Action) -> bool {
        self.state
            .reduce(action)
            .map(|next| self.state = next)
            .is_some()
    }

    pub fn save(&mut self) {
        for _ in 0..5 {
            match self.archive.sync(&self.state) {
                Some(action) => self.send_unsaved(action),
                None => return,
            };
        }
        panic!("saving never settles");
    }

    pub fn setup(&self) -> &Setup {
        match self.state.phase() {
            Phase::Placing(setup) => setup,
            other => panic!("not on the form: {other:?}"),
        }
    }

    pub fn game(&self) -> Rc<Game> {
        self.state.phase().game().unwrap()
    }

    pub fn fill(&mut self, name: &str, placement: &str) {
        self.send(Action::TypeName(name.into()));
        self.send(Action::TypePlacement(placement.into()));
    }

    pub fn start_duel(&mut self, id: u64, names: [&str; 2]) {
        self.send(Action::PlayAgain);
        self.send(Action::Choose(Choice::Mode(Mode::TwoPlayers)));
        for (name, placement) in names.into_iter().zip([ALICE, BOB]) {
            self.fill(name, placement);
            self.send(Action::Ready(stamp(id)));
        }
    }

    pub fn start_solo(&mut self, id: u64) {
        self.send(Action::PlayAgain);
        self.send(Action::Choose(Choice::Mode(Mode::Computer)));
        self.fill("Alice", FIVE);
        self.send(Action::Challenge(stamp(id), fleet(FIVE)));
    }

    /// One shot by whoever is to fire, with any curtain and pop-up.
    pub fn shoot(&mut self, cell: Cell) {
        let game = self.game();
        let reply = Action::Reply {
            game: game.id(),
            after: game.battle.shot_count(),
            cell,
        };
        self.send_unsaved(Action::Uncover);
        assert!(self.send_unsaved(reply) || self.send_unsaved(Action::Fire(cell)));
        self.send(Action::EndTurn);
    }

    pub fn finish(&mut self, winner: Side, hits_taken: usize) {
        while self.game().battle.winner().is_none() {
            self.shoot(scripted_shot(&self.game().battle, winner, hits_taken));
        }
    }
}
