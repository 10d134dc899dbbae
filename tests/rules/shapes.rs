//! Named and custom shapes: their spellings, their limits, and the edge of a smaller grid.

use battleship::rules::{
    Announcement, Battle, Cell, Direction, Draft, Fleet, FleetError, FleetKind, Grid, Hits,
    Knowledge, Placement, RecordError, Rules, Shape, ShapeError, Ship, ShotError, Touching,
};

fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

#[test]
fn a_shape_is_saved_as_its_name_or_its_letters() {
    let shapes = [
        &Shape::NAMED[..],
        &[shape("7x7:dbcd"), Shape::QUICK.as_custom()],
    ]
    .concat();
    let saved = serde_json::to_string(&shapes).unwrap();
    assert_eq!(
        saved,
        r#"["quick","three","five","ten","german","7x7:BCDD","6x6:BCD"]"#
    );
    assert_eq!(serde_json::from_str::<Vec<Shape>>(&saved).unwrap(), shapes);
    for kind in FleetKind::ALL {
        assert_eq!(serde_json::to_value(kind).unwrap(), kind.word());
        assert!(Fleet::parse(&kind.shape().example(), kind).is_ok());
        assert!(Shape::custom(kind.shape().grid(), kind.shape().ships()).is_ok());
        assert!(kind.shape().fits_apart());
    }
}

#[test]
fn rules_keep_their_codes() {
    let codes = Shape::NAMED.map(|shape| Rules::usual(shape).to_codes());
    let expected = [
        [3, 0, 0, 0],
        [0, 0, 0, 0],
        [1, 0, 0, 0],
        [2, 1, 1, 1],
        [4, 1, 1, 1],
    ];
    assert_eq!(codes, expected);
    let custom = [255, 0, 0, 0, 7, 0, 1, 1, 0, 2, 0];
    assert_eq!(Rules::usual(shape("7x7:BCDD")).to_codes(), custom);
    assert_eq!(
        Rules::from_codes(&custom),
        Some(Rules::usual(shape("7x7:BCDD")))
    );
    let too_tight = [255, 0, 1, 0, 5, 0, 0, 0, 0, 4, 2];
    let too_many = [255, 0, 0, 0, 10, 0, 0, 0, 0, 0, 255];
    for bad in [
        &custom[..10],
        &[1, 0, 0, 0, 0],
        &[4, 0, 0, 0],
        &too_tight,
        &too_many,
    ] {
        assert_eq!(Rules::from_codes(bad), None, "{bad:?}");
    }
}

#[test]
fn a_shape_past_a_limit_is_refused_with_what_would_fit() {
    let crowded = |cells, most, side| ShapeError::Crowded {
        cells,
        most,
        fits: Grid::new(side),
    };
    for (text, error) in [
        ("seven", ShapeError::Unreadable),
        ("4x4:D", ShapeError::Side),
        ("11x11:D", ShapeError::Side),
        ("6x7:D", ShapeError::Side),
        ("6x6:X", ShapeError::Letter('X')),
        ("6x6:", ShapeError::ShipCount),
        ("10x10:CCCCDDDDPPPPS", ShapeError::ShipCount),
        ("10x10:PPPPP", ShapeError::ClassCount(Ship::PatrolBoat)),
        ("5x5:AAP", crowded(11, 10, 6)),
        ("10x10:AAAABBBBCD", crowded(41, 40, 0)),
    ] {
        assert_eq!(text.parse::<Shape>(), Err(error), "{text}");
    }
    let (ships, fits) = (4, Grid::new(6));
    let tight = shape("5x5:DDDDPP");
    assert_eq!(tight.check_apart(), Err(ShapeError::Tight { ships, fits }));
}

#[test]
fn a_cell_beyond_the_grid_is_off_it() {
    let refusal = Fleet::parse("B:A4-A7; C:C2-E2; D:E5-F5", FleetKind::Quick).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "A7 is off the grid, which runs from A1 to F6. Move the Battleship inside it."
    );
    let over_the_edge = Placement::new(Ship::Destroyer, cell("F1"), Direction::Horizontal).unwrap();
    assert_eq!(
        Draft::new(Shape::QUICK, Touching::Allowed).add(over_the_edge),
        Err(FleetError::OffGrid(
            Ship::Destroyer,
            cell("G1"),
            Shape::QUICK.grid()
        ))
    );

    let fleet = Fleet::parse(&Shape::QUICK.example(), Shape::QUICK).unwrap();
    let mut battle = Battle::new(fleet, fleet, Hits::Named).unwrap();
    assert_eq!(battle.fire(cell("G1")), Err(ShotError::OffGrid(cell("G1"))));
    let mut known = Knowledge::new(Rules::usual(Shape::QUICK));
    assert_eq!(known.open_cells().len(), 36);
    assert_eq!(known.candidates_afloat().count(), 36 + 48 + 60);
    let answer = known.record(cell("A7"), Announcement::Miss);
    assert_eq!(answer, Err(RecordError::OffGrid(cell("A7"))));
}
