//! The words and pictures that set a shot beside a better cell.

use crate::{
    engines::coach::{Comparison, Reason},
    shared::{
        grid::{GridView, HullLook},
        language::{Argument, Slot, Tenths, say},
        play::advice,
    },
};

/// What is said about a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commentary {
    pub title: String,
    /// Each cell's odds, with how the ships through it are drawn.
    pub odds: Vec<(HullLook, String)>,
    pub sentences: Vec<String>,
    /// The figures, in small print.
    pub footnote: Option<String>,
    pub is_mistake: bool,
}

impl Commentary {
    pub fn plain(title: String, sentence: String) -> Self {
        Self {
            title,
            sentences: vec![sentence],
            ..Self::default()
        }
    }

    /// The odds of the shot and, if it is to be shown, of the better cell, with the reason.
    pub(super) fn comparing(title: String, comparison: &Comparison, shows_better: bool) -> Self {
        let Comparison { shot, better, .. } = *comparison;
        let odds = |look, cell| {
            let chance = advice::chance(comparison.odds.at(cell));
            (look, say!("{cell}: {chance}.", cell, chance))
        };
        let is_other = shows_better && better != shot;
        let own = match better == shot {
            true => odds(HullLook::ThroughBest, shot),
            false => odds(HullLook::ThroughShot, shot),
        };
        let other = is_other.then(|| odds(HullLook::ThroughBest, better));
        Self {
            title,
            odds: [own].into_iter().chain(other).collect(),
            sentences: Vec::from_iter(reason(comparison).filter(|_| is_other)),
            ..Self::default()
        }
    }
}

/// `None` where there is no plain reason: the two odds then stand alone.
fn reason(comparison: &Comparison) -> Option<String> {
    let Comparison { shot, better, .. } = *comparison;
    Some(match comparison.reason? {
        Reason::NoRoom => say!("No ship that is left has room on {shot}.", shot),
        Reason::LeftHit => say!(
            "{better} is next to a ship that was hit, and {shot} is not.",
            shot,
            better
        ),
        Reason::OffLine => say!(
            "{shot} is off the line of hits, which {better} carries on.",
            shot,
            better
        ),
        Reason::CannotFit => say!(
            "The ship that was hit can go on to {better}, but does not fit through {shot}.",
            shot,
            better
        ),
        Reason::LessRoom(own, count) => say!(
            "The ship that was hit fits through {better} in {count} ways, and through {shot} in only {own}.",
            shot,
            better,
            own,
            count
        ),
        Reason::Bunched => say!(
            "{shot} goes after the same ships as the rest of the salvo, more than {better} does.",
            shot,
            better
        ),
        Reason::NearMisses(own, count) => say!(
            "{shot} is too close to earlier misses: ships fit through {better} in {count} ways, and through it in only {own}.",
            shot,
            better,
            own,
            count
        ),
        Reason::Narrow(own, count) => say!(
            "Ships fit through {better} in {count} ways, and through {shot} in only {own}.",
            shot,
            better,
            own,
            count
        ),
        Reason::ClearsMore => say!(
            "Sinking a ship on {better} would clear more water than one on {shot}.",
            shot,
            better
        ),
    })
}

/// Draws the ways that the reason speaks of.
pub(super) fn illustrate(grid: &mut GridView, comparison: &Comparison) {
    for &way in &comparison.through_shot {
        grid.add_hull(way, HullLook::ThroughShot);
    }
    for &way in &comparison.through_better {
        grid.add_hull(way, HullLook::ThroughBest);
    }
}

/// A cost, to one decimal place. It is rounded down, so that only a mistake reads as 0.5.
pub(super) fn tenths(shots: f64) -> String {
    Tenths((shots * 10.0) as u32).words(Slot::ALONE)
}
