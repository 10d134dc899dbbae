//! A battle that is kept from announcements alone, and fleets checked against it.

use battleship::rules::{
    Announcement::{Hit, Miss, Sunk},
    Battle, BySide, Fleet, Foul, Hits, Log, RecordError, Ship, ShotError, Side, VolleyError,
};
use rand::seq::IteratorRandom;

use crate::support::{ALICE, BOB, cell, cells, every_rule, fleet, log, rng};

#[test]
fn a_battle_that_holds_no_fleet_follows_the_same_course() {
    for (seed, rules) in (0..).zip(every_rule()) {
        let rng = &mut rng(seed);
        let fleets = BySide::from_fn(|_| Fleet::random(rules.shape, rules.touching, rng));
        let mut battle = Battle::duel(rules, fleets.first, fleets.second).unwrap();
        let mut heard = Log::new(rules);
        while !heard.is_over() {
            let turn = heard.next_turn();
            let volley = heard
                .known_to(turn.side)
                .open_cells()
                .iter()
                .sample(rng, turn.shots);
            battle.fire_volley(&volley).unwrap();
            let answered = battle.log().volleys().last().unwrap().iter();
            heard
                .record(
                    &volley,
                    &Vec::from_iter(answered.map(|shot| shot.announcement)),
                )
                .unwrap();
            assert_eq!(&heard, battle.log());
        }
        assert_eq!(Battle::resume(heard, fleets.map(Some)), Ok(battle));
    }
}

#[test]
fn an_illegal_volley_or_an_impossible_answer_is_not_recorded() {
    let start = log(Hits::Named).log().clone();
    for (volley, answers, why) in [
        (
            "A1 A2",
            &[Miss, Miss][..],
            VolleyError::Shot(ShotError::VolleySize(1)),
        ),
        ("A1", &[], VolleyError::AnswerCount),
        ("A1", &[Miss, Miss], VolleyError::AnswerCount),
        (
            "A1",
            &[Hit(None)],
            VolleyError::Answer(RecordError::NameMissing),
        ),
        (
            "A1",
            &[Sunk(Ship::Carrier)],
            VolleyError::Answer(RecordError::Impossible),
        ),
    ] {
        let mut log = start.clone();
        assert_eq!(log.record(&cells(volley), answers), Err(why));
        assert_eq!(log, start);
    }
}

#[test]
fn a_fleet_must_agree_with_the_log_and_an_absent_one_cannot_answer() {
    let mut heard = log(Hits::Named).log().clone();
    heard.record(&cells("F1"), &[Miss]).unwrap();
    let revealed = Battle::resume(heard.clone(), BySide::new(None, Some(fleet(BOB))));
    assert_eq!(revealed, Err(Foul::FalseAnswer(Side::Second, cell("F1"))));

    let mut own = Battle::resume(heard, BySide::new(Some(fleet(ALICE)), None)).unwrap();
    assert_eq!(own.fire_volley(&cells("A1")), Ok(()));
    assert_eq!(own.fire_volley(&cells("A1")), Err(ShotError::NoFleet));
}
