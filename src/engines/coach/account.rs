//! One side's shots, each with its price, and what they add up to.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Habit, MISTAKE, Need, Outlook, Prices, reason::ByHabit};
use crate::rules::{Cell, CellSet, Knowledge, Log, Side};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PricedShot {
    pub cell: Cell,
    /// In shots.
    pub cost: f64,
    /// The cell of least cost, which is the shot itself if that cost nothing.
    pub better: Cell,
    pub habit: Habit,
}

impl PricedShot {
    pub fn is_mistake(&self) -> bool {
        self.cost >= MISTAKE
    }
}

/// Shots that were fired together. Outside Salvo there is one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PricedVolley {
    /// How many shots its side had fired before.
    pub start: usize,
    /// Best first, whatever the order of marking. Each is priced beside those before it.
    pub shots: Vec<PricedShot>,
    /// The shots that the answers added to the game: below 0 for good luck.
    pub bad_luck: f64,
    /// The shots that even the best salvo loses by being fired without waiting for its answers.
    pub blindness: f64,
    /// What its side still needed afterwards.
    pub need: Need,
}

impl PricedVolley {
    pub fn cost(&self) -> f64 {
        self.shots.iter().map(|shot| shot.cost).sum()
    }

    /// The shot that cost most, and the cells beside which it was priced.
    pub fn dearest(&self) -> Option<(PricedShot, Vec<Cell>)> {
        let shots = self.shots.iter().enumerate().rev();
        let (index, &shot) = shots.max_by(|one, other| one.1.cost.total_cmp(&other.1.cost))?;
        let beside = self.shots[..index].iter().map(|shot| shot.cell);
        Some((shot, beside.collect()))
    }
}

/// The shots fired and still needed always equal those expected, plus cost, plus bad luck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// What the side needed before its first shot.
    pub start: Need,
    pub volleys: Vec<PricedVolley>,
}

/// An [`Account`] in whole shots, rounded so that it still adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub fired: i32,
    pub still_needed: i32,
    pub expected: i32,
    pub cost: i32,
    pub bad_luck: i32,
}

impl Account {
    /// `volleys` say where each lies among the shots of `known`.
    pub fn of(known: &Knowledge, volleys: &[Range<usize>]) -> Self {
        Self::watched(known, volleys, &mut |_, _| {})
    }

    /// `watch` sees each position in which a shot is priced.
    pub(super) fn watched(
        known: &Knowledge,
        volleys: &[Range<usize>],
        watch: &mut dyn FnMut(&Knowledge, &Prices),
    ) -> Self {
        let (cells, mut before) = (known.cells(), known.after(0));
        let mut prices = Prices::of(&before, &[]);
        let (start, mut priced) = (prices.need(), Vec::new());
        for volley in volleys {
            let expected = prices.need().shots();
            let heard = cells.iter().take(volley.end).skip(volley.start);
            let fired: CellSet = heard.copied().collect();
            let unheard = volley.len() - fired.len();
            let (shots, blindness) = price(prices, fired, unheard, &mut |it| watch(&before, it));
            before = known.after(volley.end);
            prices = Prices::of(&before, &[]);
            let need = prices.need();
            let cost: f64 = shots.iter().map(|shot| shot.cost).sum();
            priced.push(PricedVolley {
                start: volley.start,
                bad_luck: shots.len() as f64 + need.shots() - expected - blindness - cost,
                shots,
                blindness,
                need,
            });
        }
        Self {
            start,
            volleys: priced,
        }
    }

    pub fn shots(&self) -> impl Iterator<Item = &PricedShot> {
        self.volleys.iter().flat_map(|volley| &volley.shots)
    }

    /// The shots that the Admiral needs on average, with what firing in these salvos adds.
    pub fn expected(&self) -> f64 {
        self.start.shots() + self.volleys.iter().map(|it| it.blindness).sum::<f64>()
    }

    pub fn cost(&self) -> f64 {
        self.volleys.iter().map(PricedVolley::cost).sum()
    }

    pub fn cost_by_habit(&self) -> ByHabit<f64> {
        let of = |habit| self.shots().filter(move |it| it.habit as usize == habit);
        std::array::from_fn(|habit| of(habit).map(|shot| shot.cost).sum())
    }

    pub fn totals(&self) -> Totals {
        let need = self.volleys.last().map_or(self.start, |last| last.need);
        let [still_needed, expected, cost] =
            [need.shots(), self.expected(), self.cost()].map(|shots| shots.round() as i32);
        let fired = self.shots().count() as i32;
        Totals {
            fired,
            still_needed,
            expected,
            cost,
            bad_luck: fired + still_needed - expected - cost,
        }
    }
}

/// Where each of a side's volleys lies among its shots. A salvo that won early has its full size,
/// and so goes past the last shot.
pub(super) fn volleys(log: &Log, side: Side) -> Vec<Range<usize>> {
    let (mut volleys, known) = (log.volleys_by(side), log.known_to(side));
    if let Some(last) = volleys.last_mut().filter(|_| known.all_sunk()) {
        let (before, opponent) = (known.after(last.start), log.known_to(side.other()));
        let size = log.rules().turns.volley_size(&before, opponent);
        last.end = last.end.max(last.start + size);
    }
    volleys
}

/// A salvo is a set, so its shots are taken best first. No better cell is offered twice, so those
/// offered make a salvo too. The `unheard` cells, marked after a winning shot, are not kept, and
/// are taken to have been the best. Returns the shots, and their [`PricedVolley::blindness`].
fn price(
    mut prices: Prices,
    mut left: CellSet,
    mut unheard: usize,
    watch: &mut dyn FnMut(&Prices),
) -> (Vec<PricedShot>, f64) {
    let (mut shots, mut blindness, mut offered) = (Vec::new(), 0.0, CellSet::EMPTY);
    while let Some(cell) = prices.best_of(left) {
        let best = prices.best_of(prices.free - offered).unwrap_or(cell);
        if unheard > 0 && best != cell {
            unheard -= 1;
            prices.mark(&[best]);
            continue;
        }
        watch(&prices);
        let cost = prices.cost_beside(cell, best);
        let better = if cost > 0.0 { best } else { cell };
        shots.push(PricedShot {
            cell,
            cost,
            better,
            habit: Habit::of(&prices.ways, prices.marked, cell, better),
        });
        blindness += prices.blindness(better);
        offered.insert(better);
        left -= cell.into();
        if !left.is_empty() {
            prices.mark(&[cell]);
        }
    }
    (shots, blindness)
}

/// The shots that the Admiral would still need from a position, on average.
pub fn expected(known: &Knowledge) -> f64 {
    Outlook::of(known).need().shots()
}
