//! Shoot again, Salvo, no touching, and a battle in which one side fires.

use battleship::rules::{
    Battle, CellSet, Fleet, FleetError, Foul, Hits, NotationError, Rules, Shape, Ship, ShotError,
    Side, Touching, Turn, Turns,
};

use crate::support::{ALICE, BOB, cell, cells, fleet, rng};

/// No two of its ships touch.
const APART: &str = "A:A1-A5;B:C6-F6;S:H3-J3";

fn rules(turns: Turns, touching: Touching) -> Rules {
    Rules {
        touching,
        turns,
        ..Rules::standard(Shape::THREE, Hits::Unnamed)
    }
}

fn log(turns: Turns, touching: Touching) -> Battle {
    Battle::duel(rules(turns, touching), fleet(APART), fleet(BOB)).unwrap()
}

#[test]
fn a_hit_or_a_sinking_keeps_the_turn_and_a_miss_passes_it() {
    let mut battle = log(Turns::ShootAgain, Touching::Allowed);
    let turns = cells("H10 I10 J10 A1 A1 J9").into_iter().map(|cell| {
        battle.fire(cell).unwrap();
        battle.log().turn() as usize
    });
    assert_eq!(turns.collect::<Vec<_>>(), [0, 0, 0, 1, 1, 0]);
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat() {
    let mut battle = log(Turns::Salvo, Touching::Allowed);
    let before = battle.clone();
    assert_eq!(battle.fire(cell("A1")), Err(ShotError::VolleySize(3)));
    assert_eq!(
        battle.fire_volley(&cells("A1 B1 A1")),
        Err(ShotError::AlreadyTried(cell("A1")))
    );
    assert_eq!(battle, before);
    battle.fire_volley(&cells("H10 I10 J10")).unwrap();
    let (side, shots) = (Side::Second, 2);
    assert_eq!(battle.log().next_turn(), Turn { side, shots });
}

#[test]
fn shots_after_the_winning_one_are_dropped_and_the_log_replays() {
    let start = log(Turns::Salvo, Touching::Allowed);
    let mut battle = start.clone();
    let script = "F1 G1 H1, B1 C1 D1, I1 J1 A2, E1 F1, B2 C2 D2, H1, H10 I10 A9, I1, A8 J10 A7";
    for volley in script.split(',') {
        battle.fire_volley(&cells(volley)).unwrap();
    }
    assert_eq!(battle.log().winner(), Some(Side::First));
    assert_eq!(battle.log().volleys_by(Side::First).last(), Some(&(12..14)));

    let mut fired: Vec<_> = battle.log().shots().iter().map(|shot| shot.cell).collect();
    assert_eq!(start.clone().replay(&fired), Ok(battle));
    assert_eq!(
        start.clone().replay(&fired[..4]),
        Err(ShotError::VolleySize(3)),
        "half a salvo"
    );
    fired.push(cell("A7"));
    assert_eq!(
        start.replay(&fired),
        Err(ShotError::GameOver),
        "a shot after the end"
    );
}

#[test]
fn a_refusal_names_the_two_ships_that_touch_at_a_corner() {
    assert_eq!(
        Fleet::parse_under(ALICE, Shape::THREE, Touching::Forbidden),
        Err(NotationError::Fleet(FleetError::Touch(
            Ship::Battleship,
            Ship::Carrier,
            cell("A5")
        )))
    );
    let rules = rules(Turns::Alternate, Touching::Forbidden);
    assert_eq!(
        Battle::duel(rules, fleet(ALICE), fleet(BOB)),
        Err(Foul::IllegalFleet(Side::First))
    );
    for seed in 0..50 {
        let fleet = Fleet::random(Shape::THREE, Touching::Forbidden, &mut rng(seed));
        assert!(fleet.obeys(rules), "{fleet}");
    }
}

#[test]
fn cells_diagonal_to_a_hit_or_beside_a_wreck_are_clear_and_cost_no_turn() {
    let mut battle = log(Turns::ShootAgain, Touching::Forbidden);
    for (shots, clear) in [("I10", "H9 J9"), ("H10 J10", "G9 H9 I9 J9 G10")] {
        battle = battle.replay(&cells(shots)).unwrap();
        let clear: CellSet = cells(clear).into_iter().collect();
        assert_eq!(battle.log().known_to(Side::First).clear_cells(), clear);
    }
    assert_eq!(battle.fire(cell("G9")), Err(ShotError::Clear(cell("G9"))));
    assert_eq!(
        (battle.log().turn(), battle.log().shot_count()),
        (Side::First, 3)
    );
}

#[test]
fn a_salvo_may_hold_a_cell_that_its_own_first_shot_proves_clear() {
    let mut battle = log(Turns::Salvo, Touching::Forbidden);
    assert_eq!(battle.fire_volley(&cells("I10 H9 J9")), Ok(()));
    assert_eq!(
        battle.log().known_to(Side::First).clear_cells(),
        CellSet::EMPTY
    );
}

#[test]
fn with_no_fleet_to_fire_back_at_the_first_side_keeps_firing() {
    let rules = rules(Turns::Alternate, Touching::Allowed);
    let mut battle = Battle::solo(rules, fleet(BOB)).unwrap();
    for cell in cells("A1").into_iter().chain(fleet(BOB).cells().iter()) {
        assert_eq!(battle.log().turn(), Side::First);
        battle.fire(cell).unwrap();
    }
    assert_eq!(
        (battle.log().winner(), battle.log().score()),
        (Some(Side::First), None)
    );
}
