//! What the Admiral learns, with habits that the arena's table does not try.

use battleship::{
    arena::{CLASSIC, Shooter, Style},
    engines::computer::{Habits, Level, ObservedGame, hide_fleet},
    rules::{Cell, Fleet, Hits, Placement, Rules, Shape, Ship, Touching},
};

use crate::positions::{self, NO_TOUCHING, cell, rng, rules};

const FLEET: &str = "A:B2-F2; B:H4-H7; C:A6-A8; S:D9-F9; D:E5-E6";

fn five(placement: &str) -> Fleet {
    Fleet::parse(placement, Shape::FIVE).unwrap()
}

fn taught(fleets: impl IntoIterator<Item = Fleet>) -> Habits {
    positions::taught(Touching::Allowed, fleets)
}

fn random_fleets(kind: Shape, seed: u64) -> impl Iterator<Item = Fleet> {
    let mut rng = rng(seed);
    std::iter::repeat_with(move || Fleet::random(kind, Touching::Allowed, &mut rng))
}

fn mean_shots(fleets: impl IntoIterator<Item = Fleet>, habits: &Habits) -> f64 {
    let shots = |(fleet, seed)| {
        Shooter::ADMIRAL
            .sink(fleet, CLASSIC, 1, habits, seed)
            .known
            .shots()
            .len()
    };
    let games: Vec<usize> = fleets.into_iter().zip(0..).map(shots).collect();
    games.iter().sum::<usize>() as f64 / games.len() as f64
}

#[test]
fn habits_are_only_their_latest_lessons() {
    let fleets: Vec<Fleet> = random_fleets(Shape::FIVE, 1)
        .take(Habits::MEMORY + 5)
        .collect();
    let game = |habits: &Habits| Shooter::ADMIRAL.sink(five(FLEET), CLASSIC, 1, habits, 0);
    let mut lived = taught(fleets[..Habits::MEMORY].iter().copied());
    game(&lived);
    for lesson in taught(fleets[Habits::MEMORY..].iter().copied()).games() {
        lived.learn(lesson.clone());
    }
    let loaded = taught(fleets[5..].iter().copied());
    assert!(
        lived
            .games()
            .iter()
            .map(|lesson| &lesson.fleet)
            .eq(&fleets[5..])
    );
    assert_eq!(lived, loaded);
    assert_eq!(game(&lived), game(&loaded));
}

#[test]
fn it_recognises_an_old_fleet_mirrored_or_slightly_changed() {
    let habits = taught(
        [five(FLEET)]
            .into_iter()
            .chain(random_fleets(Shape::FIVE, 2).take(2)),
    );
    for (again, most) in [
        (FLEET, 26.0),
        ("A:E2-I2; B:C4-C7; C:J6-J8; S:E9-G9; D:F5-F6", 32.0),
        ("A:J1-J5; B:H4-H7; C:A6-A8; S:D9-F9; D:E5-E6", 32.0),
    ] {
        let shots = mean_shots([five(again); 10], &habits);
        assert!(shots < most, "{again}: {shots}");
    }
}

#[test]
fn it_learns_one_ships_favourite_spot() {
    let corner = |ship: Placement| ship.start() == cell("I10");
    let mut fleets = random_fleets(Shape::FIVE, 3)
        .filter(|fleet| fleet.as_draft().of_class(Ship::Destroyer).any(corner));
    let habits = taught(fleets.by_ref().take(8));
    let shots = mean_shots(fleets.take(60), &habits);
    assert!(shots < 40.0, "{shots}");
}

#[test]
fn lessons_carry_over_between_the_two_fleets() {
    let rng = &mut rng(4);
    let habits = taught((0..20).map(|_| Style::Left.fleet(rules(Shape::THREE, Hits::Named), rng)));
    let shots = mean_shots((0..60).map(|_| Style::Left.fleet(CLASSIC, rng)), &habits);
    assert!(shots < 38.0, "{shots}");
}

#[test]
fn a_player_who_drops_a_habit_gains_little() {
    let rng = &mut rng(5);
    for habits in [
        taught([five(FLEET); Habits::MEMORY]),
        taught((0..Habits::MEMORY).map(|_| Style::Left.fleet(CLASSIC, rng))),
    ] {
        let shots = mean_shots(random_fleets(Shape::FIVE, 6).take(100), &habits);
        assert!(shots < f64::from(Level::Captain.typical_shots()), "{shots}");
    }
}

#[test]
fn it_hides_where_the_player_searches_last() {
    let top_down = |fleet| ObservedGame {
        touching: Touching::Allowed,
        fleet,
        shots: Cell::all().take(70).collect(),
    };
    let habits: Habits = random_fleets(Shape::FIVE, 7)
        .take(5)
        .map(top_down)
        .collect();
    let share_below = |level| {
        let fleets = (0..100).map(|seed| {
            hide_fleet(
                level,
                Rules::standard(Shape::FIVE, Hits::Named),
                &habits,
                seed,
            )
        });
        let cells = fleets.flat_map(|fleet| fleet.cells().iter());
        cells.filter(|cell| cell.row() >= 5).count() as f64 / 1700.0
    };
    assert!(share_below(Level::Admiral) > 0.9);
    assert!((share_below(Level::Captain) - 0.5).abs() < 0.08);
}

/// How many of 200 fleets in one style are given away by 40 in another.
fn given_away(earlier: (Style, Rules), now: (Style, Rules)) -> usize {
    let rng = &mut rng(8);
    let fleets = (0..40).map(|_| earlier.0.fleet(earlier.1, rng));
    let habits = positions::taught(earlier.1.touching, fleets);
    let fleets = (0..200).map(|_| now.0.fleet(now.1, rng));
    fleets
        .filter(|fleet| habits.predict_well(fleet, now.1))
        .count()
}

#[test]
fn a_repeat_or_a_strong_style_gives_a_fleet_away() {
    let habits = taught([five(FLEET)]);
    let one_ship_moved = five("A:J1-J5; B:H4-H7; C:A6-A8; S:D9-F9; D:E5-E6");
    assert!(habits.predict_well(&five(FLEET), CLASSIC));
    assert!(habits.predict_well(&one_ship_moved, CLASSIC));
    assert!(!Habits::default().predict_well(&five(FLEET), CLASSIC));
    for style in [Style::Left, Style::Rim] {
        let count = given_away((style, CLASSIC), (style, CLASSIC));
        assert!(count > 100, "{style}: {count}");
    }
}

#[test]
fn a_player_without_habits_or_with_new_ones_gives_nothing_away() {
    for (earlier, now) in [
        ((Style::Uniform, CLASSIC), (Style::Uniform, CLASSIC)),
        ((Style::People, CLASSIC), (Style::People, CLASSIC)),
        ((Style::Uniform, NO_TOUCHING), (Style::Uniform, NO_TOUCHING)),
        ((Style::Centre, CLASSIC), (Style::Rim, CLASSIC)),
    ] {
        let count = given_away(earlier, now);
        assert!(count <= 4, "{now:?}: {count}");
    }
}

#[test]
fn a_rule_is_not_learned_as_a_habit() {
    let rng = &mut rng(9);
    let apart: Vec<Fleet> = (0..Habits::MEMORY)
        .map(|_| Style::Uniform.fleet(NO_TOUCHING, rng))
        .collect();
    let huddled: Vec<Fleet> = (0..150)
        .map(|_| Style::Huddled.fleet(CLASSIC, rng))
        .collect();
    let shots = |habits| mean_shots(huddled.iter().copied(), &habits);
    let by_rule = shots(positions::taught(
        Touching::Forbidden,
        apart.iter().copied(),
    ));
    let (by_choice, unbiased) = (shots(taught(apart)), shots(Habits::default()));
    assert!(by_rule < unbiased + 1.5, "{by_rule} against {unbiased}");
    assert!(by_choice > unbiased + 4.0, "{by_choice} against {unbiased}");
}
