//! Par: the Admiral's mean shots for a fleet, as a stranger.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::{
    engines::computer::{self, Habits, Level},
    rules::{Fleet, Knowledge, Log, Side, Volley},
};

/// Plays the Admiral's games a shot at a time, so that the page can paint between them.
pub struct ParCount {
    fleet: Fleet,
    /// The size of the volley in each turn. Later turns have the last size.
    volley_sizes: Vec<usize>,
    stranger: Habits,
    /// The number of games done, which also seeds the next: par is the same on every device.
    games: u64,
    shots: usize,
    known: Knowledge,
    turn: usize,
    volley: Volley,
}

impl ParCount {
    pub const GAMES: u64 = 16;

    /// In Salvo the Admiral gets the same size of salvo, turn by turn, as `shooter` had.
    pub fn new(fleet: Fleet, log: &Log, shooter: Side) -> Self {
        let mut volley_sizes: Vec<usize> =
            log.volleys_by(shooter).iter().map(|it| it.len()).collect();
        // The last may have been cut short by the winning shot.
        volley_sizes.pop();
        Self {
            fleet,
            volley: Volley::of(volley_sizes.first().copied().unwrap_or(1)),
            volley_sizes,
            stranger: Habits::default(),
            games: 0,
            shots: 0,
            known: Knowledge::new(log.rules()),
            turn: 0,
        }
    }

    /// Marks one cell, and fires when the volley is ready. It ends with `None` only if the Admiral
    /// finds no legal shot.
    pub fn step(&mut self) -> ControlFlow<Option<u8>> {
        let cell = computer::choose_shot(
            Level::Admiral,
            &self.known,
            &self.volley,
            &self.stranger,
            self.games,
        );
        if cell.is_some_and(|cell| self.volley.mark(cell)) && self.volley.left() > 0 {
            return Continue(());
        }
        let cells = self.volley.marked();
        if cells.is_empty() || self.known.fire_at(&self.fleet, cells).is_err() {
            return Break(None);
        }
        self.turn += 1;
        if self.known.all_sunk() {
            self.shots += self.known.shots().len();
            self.games += 1;
            (self.known, self.turn) = (Knowledge::new(self.known.rules()), 0);
        }
        let sizes = &self.volley_sizes;
        self.volley = Volley::of(*sizes.get(self.turn).or(sizes.last()).unwrap_or(&1));
        match self.games {
            Self::GAMES => Break(Some((self.shots as f64 / Self::GAMES as f64).round() as u8)),
            _ => Continue(()),
        }
    }
}
