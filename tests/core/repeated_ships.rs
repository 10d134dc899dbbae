//! Fleets with several ships of a class, and ships of one cell.

use battleship::rules::{
    Cell, Direction, Draft, Fleet, FleetError, Hits, Placement, Rules, Shape, Ship, Touching,
};
use rand::seq::SliceRandom;

use crate::support::{Target, cell, rng};

#[test]
fn the_order_of_placing_makes_no_difference_to_a_fleet() {
    let fleet = Fleet::random(Shape::TEN, Touching::Allowed, &mut rng(1));
    let mut ships = Vec::from_iter(fleet.placements());
    ships.shuffle(&mut rng(2));
    let mut draft = Draft::new(Shape::TEN, Touching::Allowed);
    ships.into_iter().for_each(|ship| draft.add(ship).unwrap());
    let spare = Placement::of_class(Ship::PatrolBoat)[0];
    assert_eq!(
        draft.add(spare),
        Err(FleetError::OneTooMany(Ship::PatrolBoat))
    );
    assert_eq!(draft.finish(), Ok(fleet));
}

#[test]
fn a_ship_of_one_cell_has_one_placement_there() {
    let [across, down] =
        Direction::BOTH.map(|way| Placement::new(Ship::PatrolBoat, cell("D6"), way).unwrap());
    assert_eq!((across, across.to_string().as_str()), (down, "P:D6"));
    assert!(
        Placement::all()
            .map(|it| it.index())
            .eq(0..Placement::COUNT)
    );
}

#[test]
fn the_true_layout_always_fits_what_was_announced() {
    for (seed, hits) in [(1, Hits::Named), (2, Hits::Unnamed), (3, Hits::Named)] {
        let rules = Rules {
            touching: Touching::Forbidden,
            ..Rules::standard(Shape::TEN, hits)
        };
        let fleet = Fleet::random(rules.shape, rules.touching, &mut rng(seed));
        let (mut target, mut shots) = (Target::under(fleet, rules), Vec::from_iter(Cell::all()));
        shots.shuffle(&mut rng(seed));
        for shot in shots {
            let _ = target.fire(shot);
            let known = target.announced();
            for truth in fleet.placements() {
                let mut ships = known.enemy_ships().iter();
                assert!(
                    ships.any(|&ship| known.candidates(ship).contains(truth)),
                    "{truth}"
                );
            }
            let sunk = fleet
                .placements()
                .filter(|it| it.cells().is_subset(known.hits()));
            assert_eq!(known.afloat().count() + sunk.count(), 10);
        }
        assert_eq!(target.announced().wrecks().count(), 10);
    }
}
