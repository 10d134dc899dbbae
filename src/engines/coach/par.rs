//! Par, by which hiding is judged: the Admiral's mean shots for a fleet, as a stranger.

use crate::{
    engines::computer::{self, Habits, Level},
    rules::{Fleet, Log, Side},
};

/// They have fixed seeds, so that par is the same on every device.
const GAMES: u64 = 16;
/// So few games leave par uncertain by two shots, so a smaller share than this says nothing.
const CLEAR_SHARE: f64 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hiding {
    Easy,
    Ordinary,
    Hard,
}

impl Hiding {
    /// A fleet's par beside the shots that are `expected` for any fleet.
    pub fn of(par: u8, expected: f64) -> Self {
        match f64::from(par) / expected - 1.0 {
            more if more >= CLEAR_SHARE => Self::Hard,
            more if more <= -CLEAR_SHARE => Self::Easy,
            _ => Self::Ordinary,
        }
    }
}

/// In Salvo the Admiral gets the same size of salvo, turn by turn, as `shooter` had. `None` only
/// if the Admiral finds no legal shot.
pub fn par(fleet: &Fleet, log: &Log, shooter: Side) -> Option<u8> {
    let mut sizes: Vec<usize> = log.volleys_by(shooter).iter().map(|it| it.len()).collect();
    // The last may have been cut short by the winning shot.
    sizes.pop();
    let (stranger, mut shots) = (Habits::default(), 0);
    for seed in 0..GAMES {
        let known = computer::sink(fleet, log.rules(), &sizes, |known, volley| {
            computer::choose_shot(Level::Admiral, known, volley, &stranger, seed)
        });
        shots += known.all_sunk().then_some(known.shots().len())?;
    }
    Some((shots as f64 / GAMES as f64).round() as u8)
}
