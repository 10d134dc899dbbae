use battleship::rules::{
    Announcement::{Hit, Miss, Sunk},
    Battle, Foul, Hits, Rules, Score, Shape, Ship, ShotError, Side,
};

use crate::{
    common::Target,
    support::{ALICE, FIVE, cell, cells, fleet, log, scripted_shot},
};

#[test]
fn turns_alternate_hit_or_miss() {
    let mut battle = log(Hits::Unnamed);
    for (side, shot, said) in [
        (Side::First, "F1", Hit(None)),
        (Side::Second, "F1", Miss),
        (Side::First, "A1", Miss),
    ] {
        assert_eq!(battle.log().turn(), side);
        assert_eq!(battle.fire(cell(shot)), Ok(said));
    }
    assert_eq!(
        battle
            .log()
            .shots()
            .iter()
            .map(|shot| shot.cell)
            .collect::<Vec<_>>(),
        cells("F1 F1 A1")
    );
}

#[test]
fn a_repeated_shot_is_refused_and_costs_no_turn() {
    let mut battle = log(Hits::Named);
    battle.fire(cell("A1")).unwrap();
    battle.fire(cell("J9")).unwrap();
    let before = battle.clone();
    assert_eq!(
        battle.fire(cell("A1")),
        Err(ShotError::AlreadyTried(cell("A1")))
    );
    assert_eq!(battle, before);
}

#[test]
fn one_cell_hit_three_times_sinks_nothing() {
    let mut target = Target::new(fleet(ALICE), Hits::Named);
    let results = [(); 3].map(|()| target.fire(cell("H3")).is_ok());
    assert_eq!(results, [true, false, false]);
    assert!(
        target
            .announced()
            .afloat()
            .any(|ship| ship == Ship::Submarine)
    );
}

#[test]
fn only_the_last_hit_is_a_sinking() {
    for (hits, name) in [(Hits::Named, Some(Ship::Submarine)), (Hits::Unnamed, None)] {
        let mut target = Target::new(fleet(ALICE), hits);
        let said = cells("H3 J3 G3 I3")
            .into_iter()
            .map(|cell| target.fire(cell).unwrap());
        assert_eq!(
            said.collect::<Vec<_>>(),
            [Hit(name), Hit(name), Miss, Sunk(Ship::Submarine)]
        );
    }
}

#[test]
fn a_sunk_submarine_and_one_hit_on_the_battleship_score_16() {
    let mut battle = log(Hits::Unnamed);
    let mut replies = cells("H3 I3 J3 B6 J4 J5 J6 J7 J8 J9 J10").into_iter();
    for target in battle.fleet(Side::Second).unwrap().cells().iter() {
        assert_eq!((battle.log().winner(), battle.log().score()), (None, None));
        battle.fire(target).unwrap();
        replies.next().map(|reply| battle.fire(reply).unwrap());
    }
    assert_eq!(battle.log().winner(), Some(Side::First));
    assert_eq!(battle.log().score().unwrap().points(), 16);
    assert_eq!(battle.fire(cell("E9")), Err(ShotError::GameOver));
}

#[test]
fn an_untouched_winner_scores_24_or_34() {
    for (layout, points) in [(ALICE, 24), (FIVE, 34)] {
        let mut battle = Battle::duel(
            Rules::standard(fleet(layout).shape(), Hits::Named),
            fleet(layout),
            fleet(layout),
        )
        .unwrap();
        while battle.log().winner().is_none() {
            battle
                .fire(scripted_shot(&battle, Side::Second, 0))
                .unwrap();
        }
        assert_eq!(
            (
                battle.log().winner(),
                battle.log().score().unwrap().points()
            ),
            (Some(Side::Second), points)
        );
    }
}

#[test]
fn only_a_winners_points_are_a_score() {
    let possible = (0..=255).filter(|&points| Score::from_points(Shape::THREE, points).is_some());
    assert_eq!(
        possible.collect::<Vec<_>>(),
        (2..=24).step_by(2).collect::<Vec<_>>()
    );
}

#[test]
fn both_sides_have_the_same_ships() {
    let rules = Rules::standard(Shape::THREE, Hits::Named);
    assert_eq!(
        Battle::duel(rules, fleet(ALICE), fleet(FIVE)),
        Err(Foul::IllegalFleet(Side::Second))
    );
}
