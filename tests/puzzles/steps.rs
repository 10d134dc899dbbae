//! Hints: each is right, is the easiest that is open, and says what it rests on.

use std::{collections::HashSet, mem::discriminant};

use battleship::{
    engines::puzzle::{
        Breach, Clues, Deduction, Difficulty, Marks, Puzzle, PuzzleMark, PuzzleStep, ShipPiece,
        Sight, Size, make, next_step, solve, walk,
    },
    rules::CellSet,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{cells, naive, published};

/// Follows hints from `marks` to the solution, and checks each.
fn follow(puzzle: &Puzzle, marks: Marks) -> Vec<PuzzleStep> {
    let (clues, mut steps) = (puzzle.clues(), Vec::new());
    let mut marks = clues.start() | marks;
    while let Some(step) = next_step(puzzle, marks) {
        assert!(puzzle.wrong(step.marks).is_empty(), "{clues}: {step:?}");
        assert!(!step.rests_on.is_empty() && step.rests_on.is_subset(clues.grid().cells()));
        check_reason(clues, marks, &step);
        marks = marks | step.marks;
        assert_eq!(clues.breaches(marks).next(), None, "{clues}");
        steps.push(step);
    }
    assert_eq!(marks.ships(), puzzle.fleet(), "{clues}");
    steps
}

/// What the reason says is so on the grid.
fn check_reason(clues: &Clues, marks: Marks, step: &PuzzleStep) {
    assert!(!step.marks.is_empty() && !step.marks.cells().intersects(marks.cells()));
    match &step.reason {
        Deduction::Seen(Sight::Full(line)) => {
            assert_eq!((line.cells & marks.ships()).len(), usize::from(line.count));
            assert_eq!(step.marks, Marks::of(PuzzleMark::Water, line.open(marks)));
        }
        Deduction::Seen(Sight::Needed(line)) => {
            assert_eq!((line.cells - marks.water()).len(), usize::from(line.count));
            assert_eq!(step.marks, Marks::of(PuzzleMark::Ship, line.open(marks)));
        }
        Deduction::Seen(Sight::Corners(run)) => {
            assert!(run.is_subset(marks.ships()) && step.marks.cells().is_subset(run.diagonals()));
        }
        Deduction::Supposing(it) => {
            assert_eq!(step.marks, Marks::of(it.mark.opposite(), it.cell.into()));
            let mut supposed = marks | Marks::of(it.mark, it.cell.into());
            for step in &it.steps {
                assert_eq!(step.reason.difficulty(), Some(Difficulty::Easy));
                check_reason(clues, supposed, step);
                supposed = supposed | step.marks;
            }
            assert!(clues.breaches(supposed).any(|breach| breach == it.breach));
        }
        _ => {}
    }
}

fn some_right_marks(puzzle: &Puzzle, rng: &mut Xoshiro256PlusPlus) -> Marks {
    let share = rng.random_range(0.0..0.3);
    let cells = puzzle
        .clues()
        .grid()
        .cells()
        .iter()
        .filter(|_| rng.random_bool(share));
    Marks::new(puzzle.fleet(), CellSet::ALL).within(cells.collect())
}

#[test]
fn from_any_right_marks_a_made_puzzle_needs_no_step_above_its_level() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(33);
    let mut reasons = HashSet::new();
    for size in Size::ALL {
        for level in Difficulty::ALL {
            for _ in 0..10 {
                let puzzle = make(size, level, rng.random());
                for _ in 0..5 {
                    for step in follow(&puzzle, some_right_marks(&puzzle, &mut rng)) {
                        assert!(step.reason.difficulty().is_some_and(|it| it <= level));
                        reasons.insert(discriminant(&step.reason));
                    }
                }
            }
        }
    }
    assert_eq!(reasons.len(), 5);
}

#[test]
fn every_hint_is_right_in_published_and_in_odd_puzzles() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(34);
    let odd = Vec::from_iter((0..1200).map(|n| naive::random_clues(5 + (n % 4) as u8, &mut rng)));
    let odd = odd.into_iter().filter_map(|clues| solve(clues).ok());
    let hard = published().map(|(text, it)| Puzzle::with_fleet(text.parse().unwrap(), it).unwrap());
    let mut told = 0;
    for puzzle in odd.chain(hard) {
        follow(&puzzle, some_right_marks(&puzzle, &mut rng));
        let steps = follow(&puzzle, Marks::default());
        told += steps
            .iter()
            .filter(|it| it.reason == Deduction::Told)
            .count();
    }
    assert!(told > 0);
}

#[test]
fn there_is_no_step_from_a_wrong_mark() {
    let puzzle = solve("21 20100 11010 wD1".parse().unwrap()).unwrap();
    let marks = Marks::new(cells("A1 E5"), cells("B1 C1"));
    assert_eq!(puzzle.wrong(marks), cells("B1 E5"));
    assert_eq!(next_step(&puzzle, marks), None);
    assert_eq!(
        walk(&puzzle).next().unwrap().rests_on,
        cells("A2 B2 C2 D2 E2")
    );
}

#[test]
fn each_broken_rule_is_named() {
    let clues: Clues = "321 30201 22110 lA1".parse().unwrap();
    let breaches = |ships, water| {
        Vec::from_iter(clues.breaches(clues.start() | Marks::new(cells(ships), cells(water))))
    };
    let (rows, a1) = (clues.rows(), "A1".parse().unwrap());
    assert_eq!(breaches("D3", "A5"), []);
    assert_eq!(breaches("E2", "")[0], Breach::TooMany(rows[1]));
    assert_eq!(breaches("", "A3 B3 C3 D3"), [Breach::TooFew(rows[2])]);
    assert_eq!(breaches("B3 C4", "")[0], Breach::Touching(cells("B3 C4")));
    assert_eq!(breaches("", "B1")[0], Breach::Misshapen(a1));
    assert!(breaches("B1 C1 D1", "").contains(&Breach::TooLong(cells("A1 B1 C1 D1"))));
    let (length, cells) = (2, cells("A1 B1 A3 B3"));
    assert_eq!(
        breaches("B1 A3 B3", "C1 C3")[0],
        Breach::Surplus { length, cells }
    );
}

#[test]
fn a_ship_cell_takes_its_shape_once_its_sides_settle_it() {
    let shape = |ships, water| ShipPiece::at("B2".parse().unwrap(), cells(ships), !cells(water));
    assert_eq!(shape("B2", "A2 C2 B1"), None);
    assert_eq!(shape("B2", "A2 C2 B1 B3"), Some(ShipPiece::Whole));
    assert_eq!(shape("B2 C2", ""), None);
    assert_eq!(shape("B2 C2", "A2"), Some(ShipPiece::Left));
    assert_eq!(shape("B1 B2", "B3"), Some(ShipPiece::Bottom));
    assert_eq!(shape("B1 B2 B3", ""), Some(ShipPiece::Middle));
}
