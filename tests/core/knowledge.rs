use battleship::rules::{
    Announcement::{Hit, Miss, Sunk},
    Cell, Fleet, Hits, Knowledge, RecordError, Rules, Shape, Ship, Touching,
};
use proptest::prelude::*;
use rand::seq::SliceRandom;

use crate::{
    common::Target,
    support::{cell, cells, fleet, rng, seeded},
};

#[test]
fn a_wreck_is_placed_only_once_it_has_one_position() {
    let mut target = Target::new(fleet("A:D1-H1;B:A9-D9;S:C1-C3"), Hits::Unnamed);
    let mut wreck_after = |shots| {
        for cell in cells(shots) {
            target.fire(cell).unwrap();
        }
        target
            .announced()
            .wrecks()
            .next()
            .map(|wreck| wreck.to_string())
    };
    // It could lie C1-C3 or C1-E1.
    assert_eq!(wreck_after("D1 E1 C2 C3 C1"), None);
    // Now no other ship has room to explain C2 and C3.
    assert_eq!(wreck_after("C4 B2 D2").as_deref(), Some("S:C1-C3"));
}

#[test]
fn impossible_announcements_change_nothing() {
    let mut known = Knowledge::new(Rules::standard(Shape::THREE, Hits::Named));
    known
        .record(cell("A1"), Hit(Some(Ship::Submarine)))
        .unwrap();
    known.record(cell("B1"), Miss).unwrap();
    let before = known.clone();
    for (shot, said, why) in [
        ("A1", Miss, RecordError::AlreadyTried(cell("A1"))),
        ("E5", Hit(None), RecordError::NameMissing),
        (
            "E5",
            Hit(Some(Ship::Destroyer)),
            RecordError::NotInFleet(Ship::Destroyer),
        ),
        ("A2", Miss, RecordError::Impossible),
        ("A2", Sunk(Ship::Submarine), RecordError::Impossible),
        ("A3", Hit(Some(Ship::Carrier)), RecordError::Impossible),
    ] {
        assert_eq!(known.record(cell(shot), said), Err(why));
        assert_eq!(known, before);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_truth_always_fits_and_a_wreck_is_never_misplaced(seed: u64, named: bool) {
        let rng = &mut rng(seed);
        let fleet = Fleet::random(Shape::FIVE, Touching::Allowed, rng);
        let mut target = Target::new(fleet, if named { Hits::Named } else { Hits::Unnamed });
        let mut known = target.announced().clone();
        let mut shots: Vec<Cell> = Cell::all().collect();
        shots.shuffle(rng);
        for shot in shots {
            let Ok(said) = target.fire(shot) else { break };
            prop_assert_eq!(known.record(shot, said), Ok(()));
            for (truth, &ship) in fleet.placements().zip(known.enemy_ships()) {
                prop_assert!(known.candidates(ship).contains(truth));
                }
            prop_assert!(known.wrecks().all(|wreck| fleet.placements().any(|it| it == wreck)));
        }
        prop_assert_eq!(&known, target.announced());
    }
}
