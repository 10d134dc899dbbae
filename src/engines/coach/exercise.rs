//! A position in which the player picks one cell: from a lesson, or a mistake set again.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Account, Comparison, Lesson, MISTAKE, PricedShot, PricedVolley, Prices};
use crate::rules::{Cell, CellSet, Knowledge, Placement};

const MOST_RETRIES: usize = 5;
const MOST_OF_A_HABIT: usize = 3;
/// A second try must cost less than this, so that it is clearly better than any mistake.
const GOOD_ENOUGH: f64 = MISTAKE / 2.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub known: Knowledge,
    /// The cells that are in the salvo already.
    pub marked: Vec<Cell>,
    /// In the lesson on hiding, the ships that are hidden already.
    pub own_ships: Vec<Placement>,
    /// Its rule judges a pick. With none, the cost does.
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub is_right: bool,
    /// What the pick gives away beside the answer, in shots.
    pub cost: f64,
    /// The pick beside the answer. A pick that is right and costs nothing is its own answer.
    pub comparison: Comparison,
}

impl Exercise {
    /// The cells that may be picked.
    pub fn choices(&self) -> CellSet {
        let hidden: CellSet = self.own_ships.iter().map(|ship| ship.cells()).collect();
        self.known.open_cells() - self.marked.iter().copied().collect() - hidden
    }

    /// Judges a pick or, with none, gives the answer. `None` for a cell that may not be picked.
    pub fn judge(&self, pick: Option<Cell>) -> Option<Verdict> {
        if pick.is_some_and(|cell| !self.choices().contains(cell)) {
            return None;
        }
        let prices = Prices::of(&self.known, &self.marked);
        let wanted = self.lesson.map(|it| Lesson::choices(&[it], &self.known));
        let answer = match self.lesson {
            Some(Lesson::Hide) => wanted?.first(),
            _ => prices.best_of(wanted.unwrap_or(self.choices())),
        }?;
        let pick = pick.unwrap_or(answer);
        let cost = match self.lesson {
            Some(Lesson::Hide) => 0.0,
            _ => prices.cost_beside(pick, answer),
        };
        let is_right = wanted.map_or(cost < GOOD_ENOUGH, |cells| cells.contains(pick));
        let better = if is_right && cost == 0.0 {
            pick
        } else {
            answer
        };
        Some(Verdict {
            is_right,
            cost,
            comparison: Comparison::of(&self.known, &self.marked, pick, better),
        })
    }
}

/// Up to five of a side's mistakes, each with its position, in the order fired. The worst of each
/// habit comes before a second of any, and no two have the same answer.
pub fn retries(known: &Knowledge, account: &Account) -> Vec<(PricedShot, Exercise)> {
    let mut chosen: Vec<(PricedShot, usize)> = Vec::new();
    while chosen.len() < MOST_RETRIES {
        let mut next = None;
        for (index, volley) in account.volleys.iter().enumerate() {
            let Some((shot, _)) = volley.dearest() else {
                continue;
            };
            let alike = chosen.iter().filter(|it| it.0.habit == shot.habit).count();
            let is_new =
                alike < MOST_OF_A_HABIT && chosen.iter().all(|it| it.0.better != shot.better);
            let merit = (Reverse(alike), shot.cost);
            if shot.is_mistake() && is_new && next.is_none_or(|(most, _)| merit > most) {
                next = Some((merit, (shot, index)));
            }
        }
        let Some((_, mistake)) = next else { break };
        chosen.push(mistake);
    }
    let set = |(index, volley): (usize, &PricedVolley)| {
        chosen.iter().find(|it| it.1 == index)?;
        let (shot, marked) = volley.dearest()?;
        let exercise = Exercise {
            known: known.after(volley.start),
            marked,
            own_ships: Vec::new(),
            lesson: None,
        };
        Some((shot, exercise))
    };
    account.volleys.iter().enumerate().filter_map(set).collect()
}
