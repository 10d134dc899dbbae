//! The mistakes that are set again, and the lessons.

use std::collections::HashSet;

use battleship::{
    arena::{Barrage, CLASSIC, Style},
    engines::coach::{Exercise, Goal, Grade, Reason, ShotReview, Topic, hint, mistakes_to_retry},
    rules::{Cell, CellSet, Knowledge, Rules, Shape, Volley},
};
use rand::seq::IteratorRandom;

use crate::positions::{NO_TOUCHING, cell, rng};

pub const TEN: Rules = Rules {
    shape: Shape::TEN,
    ..NO_TOUCHING
};

fn random_game(rules: Rules, salvo: usize, seed: u64) -> Barrage {
    let fleet = Style::Uniform.fleet(rules, &mut rng(seed));
    let aim = |known: &Knowledge, volley: &Volley| {
        let rng = &mut rng(seed + (known.shots().len() + volley.marked().len()) as u64);
        (known.open_cells() - volley.cells()).iter().choose(rng)
    };
    Barrage::of(fleet, rules, salvo, aim)
}

#[test]
fn each_mistake_to_retry_has_a_clearly_better_shot_and_they_differ() {
    let mut most = 0;
    for (rules, seed) in [CLASSIC, NO_TOUCHING, TEN].into_iter().cycle().zip(0..4) {
        let salvo = if seed % 2 == 0 { 3 } else { 1 };
        let game = random_game(rules, salvo, seed);
        let reviews = game.reviews();
        let chosen = mistakes_to_retry(&reviews);
        assert!(
            (3..=5).contains(&chosen.len()) && chosen.is_sorted(),
            "{chosen:?}"
        );
        most = most.max(chosen.len());
        let mistakes = || chosen.iter().map(|&index| &reviews[index]);
        let answers: HashSet<Cell> = mistakes().map(|it| it.best).collect();
        let lessons: HashSet<_> = mistakes()
            .map(|it| (it.grade, it.why_best.reason))
            .collect();
        assert_eq!(answers.len(), chosen.len());
        assert!(chosen.len() <= 3 || lessons.len() > 1, "{lessons:?}");
        for (&index, mistake) in chosen.iter().zip(mistakes()) {
            let exercise = Exercise {
                known: game.known.after(index - index % salvo),
                marked: mistake.marked,
                goal: Goal::Find,
            };
            let again = exercise.review(Some(mistake.shot)).unwrap();
            assert!(again.grade.is_mistake() && again.share <= 0.7, "{again:?}");
            let answer = exercise.review(None).unwrap();
            assert_eq!((answer.shot, answer.grade), (mistake.best, Grade::Best));
        }
    }
    assert_eq!(most, 5);
}

#[test]
fn one_kind_of_mistake_is_set_three_times_at_most_and_the_worst_comes_in() {
    let games = (1..=3).map(|seed| random_game(CLASSIC, 1, seed));
    let mut reviews = Vec::from_iter(games.flat_map(|game| game.reviews()));
    reviews.retain(|it| it.grade == Grade::WalkedAway && it.why_best.reason == Reason::NextToHit);
    let answers: HashSet<Cell> = reviews.iter().map(|it| it.best).collect();
    assert!(answers.len() > 3, "{answers:?}");
    let chosen = mistakes_to_retry(&reviews);
    assert_eq!(chosen.len(), 3);
    let worst = reviews.iter().map(|it| it.loss).fold(0.0, f64::max);
    assert!(chosen.iter().any(|&index| reviews[index].loss == worst));
}

fn exercises(topic: Topic) -> Vec<Exercise> {
    (0..).map_while(|index| topic.exercise(index)).collect()
}

fn every_pick(exercise: &Exercise) -> Vec<ShotReview> {
    let picks = exercise.choices().iter();
    picks.map(|it| exercise.review(Some(it)).unwrap()).collect()
}

/// Whether a pick does what the lesson's sentence says.
fn follows(topic: Topic, known: &Knowledge, pick: &ShotReview) -> bool {
    match topic {
        Topic::FinishShip => pick.why_shot.reason == Reason::NextToHit,
        Topic::FollowLine => [Cell::row, Cell::column]
            .into_iter()
            .any(|line| known.hits().iter().all(|hit| line(hit) == line(pick.shot))),
        Topic::LeaveGaps => {
            let length = known.afloat().map(|ship| ship.length()).min().unwrap() as i8;
            let steps = [(length, 0), (-length, 0), (0, length), (0, -length)];
            let mut spaced = steps
                .into_iter()
                .filter_map(|(x, y)| pick.shot.offset(x, y));
            spaced.any(|cell| known.misses().contains(cell))
                && !CellSet::from(pick.shot)
                    .neighbours()
                    .intersects(known.misses())
        }
        Topic::CheckForRoom => {
            let examples = pick.why_shot.examples.iter();
            HashSet::<_>::from_iter(examples.map(|way| way.direction())).len() == 2
        }
        Topic::Hide => {
            let widest = hint(known, &Volley::SINGLE).unwrap().why.ways;
            2 * pick.why_shot.ways <= widest
        }
    }
}

#[test]
fn a_lesson_accepts_only_picks_that_follow_it() {
    for topic in Topic::ALL {
        let exercises = exercises(topic);
        assert_eq!(exercises.len(), topic.exercise_count());
        assert!((2..=3).contains(&exercises.len()), "{topic:?}");
        for exercise in exercises {
            let mut accepted = every_pick(&exercise);
            accepted.retain(|pick| !pick.grade.is_mistake());
            assert!(accepted.iter().any(|pick| pick.grade == Grade::Best));
            assert!(accepted.len() < exercise.choices().len() / 2, "{topic:?}");
            for pick in accepted {
                let (known, cell) = (&exercise.known, pick.shot);
                assert!(follows(topic, known, &pick), "{topic:?}: {cell}");
            }
        }
    }
}

#[test]
fn the_best_hiding_place_on_an_empty_grid_is_a_corner() {
    let exercise = Topic::Hide.exercise(0).unwrap();
    let grade = |name| exercise.review(Some(cell(name))).unwrap().grade;
    assert_eq!(
        ["J10", "B1", "E5"].map(grade),
        [Grade::Best, Grade::Close, Grade::Weak]
    );
}

#[test]
fn a_tried_cell_cannot_be_picked() {
    let exercise = Topic::FinishShip.exercise(0).unwrap();
    for tried in exercise.known.tried().iter() {
        assert_eq!(exercise.review(Some(tried)), None);
    }
}
