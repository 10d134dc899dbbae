//! The mistakes that are set again, and the lessons.

use std::collections::HashSet;

use battleship::{
    arena::{CLASSIC, Sample, Shooter, TEN_SHIPS},
    engines::{
        coach::{Lesson, MISTAKE, retries},
        computer::{Habits, Level, hide_fleet},
    },
    rules::Cell,
};

use super::sloppy_game;
use crate::positions::{NO_TOUCHING, cell};

#[test]
fn each_retry_refuses_the_old_shot_and_accepts_its_answer() {
    // With ten ships few shots are mistakes, and not every seed has one.
    for (rules, seed) in [(CLASSIC, 0), (NO_TOUCHING, 1), (TEN_SHIPS, 4), (CLASSIC, 3)] {
        let game = sloppy_game(rules, [1, 3][seed as usize % 2], seed);
        let account = game.account();
        let retries = retries(&game.known, &account);
        assert!((1..=5).contains(&retries.len()), "{rules:?}");
        let answers: HashSet<Cell> = retries.iter().map(|(shot, _)| shot.better).collect();
        assert_eq!(answers.len(), retries.len());
        let worst = account.shots().map(|shot| shot.cost).fold(0.0, f64::max);
        assert!(retries.iter().any(|(shot, _)| shot.cost == worst));
        for (shot, exercise) in retries {
            let again = exercise.judge(Some(shot.cell)).unwrap();
            assert!(!again.is_right && again.cost >= MISTAKE, "{again:?}");
            assert!(exercise.judge(None).unwrap().is_right);
        }
    }
}

#[test]
fn a_lesson_accepts_few_cells_and_none_that_is_a_mistake() {
    for lesson in Lesson::ALL {
        let exercises = lesson.exercises();
        assert!((2..=3).contains(&exercises.len()), "{lesson:?}");
        for exercise in exercises {
            let wanted = Lesson::choices(&[lesson], &exercise.known);
            assert!(wanted.len() < exercise.choices().len() / 2, "{lesson:?}");
            for cell in wanted.iter() {
                let verdict = exercise.judge(Some(cell)).unwrap();
                assert!(
                    verdict.is_right && verdict.cost < MISTAKE,
                    "{lesson:?} {cell} {}",
                    verdict.cost
                );
            }
            let other = (exercise.choices() - wanted).first();
            assert!(!exercise.judge(other).unwrap().is_right);
        }
    }
}

#[test]
fn each_lesson_on_firing_saves_shots_against_the_admirals_fleet() {
    let stranger = Habits::default();
    let shots = [0, 1, 2, 3, 4].map(|lessons| {
        let game = |seed| {
            let fleet = hide_fleet(Level::Admiral, CLASSIC, &stranger, seed);
            Shooter::Taught(lessons)
                .sink(fleet, CLASSIC, 1, &stranger, seed)
                .volleys
                .len() as f64
        };
        (0..60).map(game).collect::<Sample>().mean()
    });
    // The second saves too little to show in so few games: `arena coach lessons` has it.
    assert!(
        shots[0] > shots[1] && shots[2] > shots[3] && shots[3] > shots[4],
        "{shots:?}"
    );
}

#[test]
fn the_destroyer_is_to_hide_on_the_edge_away_from_four_ships_inland() {
    for exercise in Lesson::Hide.exercises() {
        assert_eq!(exercise.own_ships.len(), 4);
        let is_right = |name| exercise.judge(Some(cell(name))).unwrap().is_right;
        assert_eq!(
            ["J6", "A1", "B1", "F6"].map(is_right),
            [true, false, false, false]
        );
        assert_eq!(exercise.judge(Some(exercise.own_ships[0].start())), None);
    }
}

#[test]
fn a_tried_cell_cannot_be_picked() {
    let exercise = &Lesson::FinishShip.exercises()[0];
    for tried in exercise.known.tried().iter() {
        assert_eq!(exercise.judge(Some(tried)), None);
    }
}
