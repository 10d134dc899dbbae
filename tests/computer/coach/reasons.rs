//! Each reason is true of its position, and favours the better cell. The ways are found here by the
//! rules' own search for a layout, which shares nothing with the odds.

use std::{
    collections::{HashMap, HashSet},
    mem::discriminant,
};

use battleship::{
    engines::coach::{Comparison, Habit, Merit, Prices, Reason, hint, reason},
    rules::{Cell, CellSet, Knowledge, Placement, Ship, Touching, Volley},
};
use rayon::prelude::*;

use super::{every_option, known, sloppy_game};
use crate::positions::cell;

struct Facts<'a> {
    known: &'a Knowledge,
    marked: CellSet,
}

impl Facts<'_> {
    fn through(&self, cell: Cell) -> Vec<Placement> {
        let classes: HashSet<Ship> = self.known.afloat().collect();
        let grid = self.known.grid();
        let places = classes
            .into_iter()
            .flat_map(|ship| grid.placements(ship).meeting(cell.into()).iter());
        let is_afloat = |way: &Placement| !way.cells().is_subset(self.known.hits());
        places
            .filter(is_afloat)
            .filter(|&way| self.known.allows(way))
            .collect()
    }

    fn with_hits(&self, cell: Cell, hits: usize) -> Vec<Placement> {
        let mut ways = self.through(cell);
        ways.retain(|way| (way.cells() & self.known.hits()).len() >= hits);
        ways
    }

    fn is_by_a_wound(&self, cell: Cell) -> bool {
        let mut hits = cell
            .neighbours()
            .filter(|&it| self.known.hits().contains(it));
        hits.any(|hit| !self.through(hit).is_empty())
    }

    /// Whether a ship that was hit may go on into this cell from the next.
    fn carries_on(&self, cell: Cell, hits: usize) -> bool {
        let beside = CellSet::from(cell).neighbours() & self.known.hits();
        self.with_hits(cell, hits)
            .iter()
            .any(|way| way.cells().intersects(beside))
    }

    fn holds(&self, reason: Reason, shot: Cell, better: Cell) -> bool {
        let both = |of: &dyn Fn(Cell) -> usize| (of(shot), of(better));
        let ways = both(&|cell| self.through(cell).len());
        let wounded = || both(&|cell| self.with_hits(cell, 1).len());
        match reason {
            Reason::NoRoom => ways.0 == 0 && ways.1 > 0,
            Reason::LeftHit => {
                let mut fired = self.marked.iter().chain([shot]);
                self.carries_on(better, 1) && !fired.any(|cell| self.is_by_a_wound(cell))
            }
            Reason::OffLine => {
                let is_off = self.with_hits(shot, 2).is_empty();
                self.carries_on(better, 2) && self.is_by_a_wound(shot) && is_off
            }
            Reason::CannotFit => {
                self.is_by_a_wound(shot) && wounded().0 == 0 && self.carries_on(better, 1)
            }
            Reason::LessRoom(own, other) => wounded() == (own, other) && 0 < own && own < other,
            Reason::Bunched => {
                let is_shared = |way: &&Placement| way.cells().intersects(self.marked);
                let (own, other) =
                    both(&|cell| self.through(cell).iter().filter(is_shared).count());
                own > other && own * ways.1 > other * ways.0
            }
            Reason::NearMisses(own, other) => {
                let is_miss = |cell: &Cell| self.known.misses().contains(*cell);
                let misses = both(&|cell| cell.neighbours().filter(is_miss).count());
                ways == (own, other) && own < other && misses.0 > misses.1
            }
            Reason::Narrow(own, other) => ways == (own, other) && own < other,
            Reason::ClearsMore => {
                let shore = |way: &Placement| way.cells().surroundings() & self.known.open_cells();
                let (own, other) =
                    both(&|it| self.through(it).iter().map(|it| shore(it).len()).sum());
                self.known.rules().touching == Touching::Forbidden && own * ways.1 < other * ways.0
            }
        }
    }
}

/// The reasons that a game's review gives, each checked.
fn checked_reasons(game: &battleship::arena::Barrage) -> Vec<Option<Reason>> {
    let mut reasons = Vec::new();
    for volley in game.account().volleys {
        let (known, mut marked) = (game.known.after(volley.start), Vec::new());
        for shot in volley.shots {
            let given = reason(&known, &marked, shot.cell, shot.better);
            let facts = Facts {
                known: &known,
                marked: marked.iter().copied().collect(),
            };
            let is_true = given.is_none_or(|it| facts.holds(it, shot.cell, shot.better));
            assert!(
                is_true,
                "{given:?} for {shot:?} beside {marked:?} in {known:?}"
            );
            assert_eq!(
                shot.habit == Habit::FinishShip,
                given == Some(Reason::LeftHit)
            );
            reasons.extend((shot.cost > 0.0).then_some(given));
            marked.push(shot.cell);
        }
    }
    reasons
}

#[test]
fn every_reason_is_true_and_favours_the_better_cell_under_every_rule() {
    let turns = |rules| [1, 1, 1, 1, 2, 4].map(|salvo| (rules, salvo));
    let games: Vec<_> = every_option()
        .into_iter()
        .flat_map(turns)
        .zip(0..)
        .collect();
    let check = |((rules, salvo), seed)| checked_reasons(&sloppy_game(rules, salvo, seed));
    let reasons: Vec<Option<Reason>> = games.into_par_iter().flat_map_iter(check).collect();
    let mut counts = HashMap::new();
    for reason in reasons.iter().flatten() {
        *counts.entry(discriminant(reason)).or_insert(0) += 1;
    }
    assert!(counts.values().sum::<usize>() >= 2_000, "{counts:?}");
    assert_eq!(counts.len(), 9, "some reason was never given: {counts:?}");
}

#[test]
fn what_a_hint_says_and_draws_is_true_under_every_rule() {
    for (rules, seed) in every_option().into_iter().zip(0..) {
        let game = sloppy_game(rules, 1, seed).known;
        for known in [3, 5].map(|sixths| game.after(game.shots().len() * sixths / 6)) {
            let hint = hint(&known, &Volley::SINGLE).unwrap();
            let (known, marked) = (&known, CellSet::EMPTY);
            let facts = Facts { known, marked };
            let is_wider = |cell| facts.through(cell).len() > hint.ways;
            let prices = Prices::of(known, &[]);
            let is_as_good_and_likelier = |cell| {
                prices.cost(cell) == 0.0 && hint.odds.at(cell) > hint.odds.at(hint.best) + 1e-6
            };
            let (hits, holds) = match hint.merit {
                Merit::AlongLine => (2, facts.carries_on(hint.best, 2)),
                Merit::NextToHit => (1, facts.carries_on(hint.best, 1)),
                Merit::WidestWater => (0, !known.open_cells().iter().any(is_wider)),
                Merit::ShortensSearch => (
                    0,
                    known.open_cells().iter().any(is_wider) && prices.best() == Some(hint.best),
                ),
                Merit::Likeliest => (0, !known.open_cells().iter().any(is_as_good_and_likelier)),
                Merit::NoRoom => (0, false),
            };
            let ways = facts.with_hits(hint.best, hits);
            assert!(holds && ways.len() == hint.ways, "{hint:?} in {known:?}");
            assert!(hint.examples.iter().all(|way| ways.contains(way)));
        }
    }
}

#[test]
fn a_shot_beside_a_line_of_hits_is_off_the_line_and_has_not_left_the_hit() {
    let beside = Comparison::of(&known("E5 D5"), &[], cell("E6"), cell("F5"));
    assert_eq!(beside.reason, Some(Reason::OffLine));
    assert!(beside.through_shot.is_empty() && !beside.through_better.is_empty());
    let away = Comparison::of(&known("E5 D5"), &[], cell("H2"), cell("F5"));
    assert_eq!(away.reason, Some(Reason::LeftHit));
}
