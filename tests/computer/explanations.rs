//! Each reason is true of its position. The ways are found here by the rules' own search for a
//! layout, which shares nothing with the odds.

use std::{collections::HashSet, mem::discriminant};

use battleship::{
    arena::{CLASSIC, Shooter, Style},
    engines::coach::{Exercise, Explanation, Goal, Reason, hint},
    engines::computer::{Habits, Level},
    rules::{Cell, CellSet, Direction, Knowledge, Placement, Ship, Volley},
};

use crate::{
    exercises::TEN,
    positions::{EVERY_OPTION, announced, careless_game, rng},
};

struct Facts<'a> {
    known: &'a Knowledge,
    ways: Vec<Placement>,
}

impl<'a> Facts<'a> {
    fn of(known: &'a Knowledge) -> Self {
        let ships: HashSet<Ship> = known.afloat().collect();
        let placements = ships.into_iter().flat_map(Placement::of_class).copied();
        let is_clear = |way: &Placement| !way.cells().intersects(known.misses());
        let ways = placements.filter(is_clear).filter(|&way| known.allows(way));
        Self {
            known,
            ways: ways.collect(),
        }
    }

    fn through(&self, cell: Cell) -> Vec<Placement> {
        let covers = |way: &Placement| way.cells().contains(cell);
        self.ways.iter().copied().filter(covers).collect()
    }

    fn hits_in(&self, way: Placement) -> Vec<Cell> {
        (way.cells() & self.known.hits()).iter().collect()
    }

    fn check(&self, cell: Cell, why: &Explanation, best: Cell, marked: CellSet) {
        let all = self.through(cell);
        let those = |test: &dyn Fn(Placement) -> bool| -> Vec<Placement> {
            all.iter().copied().filter(|&way| test(way)).collect()
        };
        let is_wounded = |way| !self.hits_in(way).is_empty();
        let adjoins = |way| cell.neighbours().any(|it| self.hits_in(way).contains(&it));
        let free = (self.known.open_cells() - marked).iter();
        let most = || free.clone().map(|it| self.through(it).len()).max().unwrap();
        let longest = all.iter().map(|way| way.ship().length()).max();
        let (ways, holds) = match why.reason {
            Reason::NoRoom => (Vec::new(), all.is_empty()),
            Reason::Covered => (those(&|way| way.cells().intersects(marked)), true),
            Reason::AlongLine => (
                those(&|way| adjoins(way) && self.hits_in(way).len() >= 2),
                true,
            ),
            Reason::NextToHit => (those(&adjoins), true),
            Reason::WithinReach => (those(&is_wounded), those(&adjoins).is_empty()),
            Reason::OutOfReach => (
                all.clone(),
                those(&is_wounded).is_empty() && self.through(best).into_iter().any(is_wounded),
            ),
            Reason::WidestWater => (all.clone(), all.len() == most()),
            Reason::OnlyShortShips(length) => (
                all.clone(),
                longest == Some(length) && self.known.afloat().any(|it| it.length() > length),
            ),
            Reason::SomeRoom => (all.clone(), all.len() < most()),
        };
        let case = format!("{cell}: {why:?} after {:?}", self.known.shots());
        assert!(holds, "{case}");
        assert_eq!(why.ways, ways.len(), "{case}");
        assert_eq!(ways.is_empty(), why.reason == Reason::NoRoom, "{case}");
        assert!(why.examples.iter().all(|it| ways.contains(it)), "{case}");
        for direction in Direction::BOTH {
            let span = |ways: &[Placement]| {
                let lying = ways.iter().filter(|way| way.direction() == direction);
                lying.map(|way| way.cells()).collect::<CellSet>()
            };
            assert_eq!(span(&why.examples), span(&ways), "{case}");
        }
    }
}

#[test]
fn every_reason_is_true_of_its_position_under_every_rule() {
    let mut seen = HashSet::new();
    for (rules, seed) in EVERY_OPTION.into_iter().chain([TEN]).zip(0..) {
        let fleet = Style::Uniform.fleet(rules, &mut rng(seed));
        // One player leaves ships wounded, and the other finishes each.
        let careless = careless_game(fleet, rules, 0, seed);
        let tidy = Shooter::Level(Level::Captain).sink(fleet, rules, 1, &Habits::default(), seed);
        let late = tidy.known.shots().len() * 3 / 4;
        for (known, marks) in [
            (careless.after(2), 1),
            (careless.after(25), 2),
            (careless.after(40), 0),
            (tidy.known.after(late), 0),
        ] {
            let facts = Facts::of(&known);
            let mut volley = Volley::of(marks + 1);
            while let Some(hint) = hint(&known, &volley).filter(|_| volley.left() > 1) {
                facts.check(hint.best, &hint.why, hint.best, volley.cells());
                volley.mark(hint.best);
            }
            let exercise = Exercise {
                known: known.clone(),
                marked: volley.cells(),
                goal: Goal::Find,
            };
            let beside_marks = exercise.marked.neighbours() & exercise.choices();
            let spread = exercise.choices().iter().skip(seed as usize).step_by(17);
            for cell in spread.chain(beside_marks.first()) {
                let review = exercise.review(Some(cell)).unwrap();
                for (cell, why) in [(cell, &review.why_shot), (review.best, &review.why_best)] {
                    facts.check(cell, why, review.best, exercise.marked);
                    seen.insert(discriminant(&why.reason));
                }
            }
        }
    }
    // Only the Destroyer fits in this corner.
    let known = announced(CLASSIC, ["C1 miss", "A2 miss", "B2 miss"]);
    let (marked, goal) = (CellSet::EMPTY, Goal::Find);
    let exercise = Exercise {
        known,
        marked,
        goal,
    };
    let review = exercise.review(Some(Cell::A1)).unwrap();
    assert_eq!(review.why_shot.reason, Reason::OnlyShortShips(2));
    Facts::of(&exercise.known).check(Cell::A1, &review.why_shot, review.best, marked);
    seen.insert(discriminant(&review.why_shot.reason));
    assert_eq!(seen.len(), 9, "some reason was never given: {seen:?}");
}
