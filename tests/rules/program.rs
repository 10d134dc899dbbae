//! A whole program, written against the documented names.

use std::{collections::HashSet, error::Error};

use battleship::rules::{
    Announcement, Battle, Cell, Fleet, FleetError, FleetKind, Foul, Hits, NotationError,
    ParseCellError, Shape, Ship, ShotError, Side,
};

#[test]
fn a_whole_game() -> Result<(), Box<dyn Error + Send + Sync>> {
    let fleet: Fleet = Fleet::parse("S:H3-J3; B:B6-E6; A:A1-A5", FleetKind::Three)?;
    let mut battle: Battle = Battle::new(fleet, fleet, Hits::Named)?;
    let mut said = String::new();
    for cell in Cell::all().filter(|&cell| fleet.ship_at(cell).is_some()) {
        assert_eq!((battle.turn(), battle.winner()), (Side::First, None));
        let announcement = battle.fire(cell)?;
        assert!(announcement.is_hit() && announcement.ship() == fleet.ship_at(cell));
        said.push(match announcement {
            Announcement::Hit(Some(ship)) => ship.letter().to_ascii_lowercase(),
            Announcement::Sunk(ship) => ship.letter(),
            _ => '?',
        });
        if battle.winner().is_none() {
            battle.fire(cell)?;
        }
    }
    assert_eq!(
        (said.as_str(), battle.winner()),
        ("aaassSaAbbbB", Some(Side::First))
    );
    assert_eq!(battle.fire(Cell::A1), Err(ShotError::GameOver));
    assert_eq!(
        HashSet::from([fleet, *battle.fleet(Side::Second).unwrap()]).len(),
        1
    );
    assert_eq!(format!("{fleet:#}"), "A:A1-A5; B:B6-E6; S:H3-J3");
    Ok(())
}

#[test]
fn the_pieces_keep_their_names() {
    let [a, b, c, s, d, _] = Ship::ALL;
    assert_eq!(Ship::ALL.map(Ship::length), [5, 4, 3, 3, 2, 1]);
    let [three, five] = [FleetKind::Three, FleetKind::Five].map(Shape::from);
    assert_eq!((three.ships(), three.cell_count()), (&[a, b, s][..], 12));
    assert_eq!(
        (five.ships(), five.cell_count()),
        (&[a, b, c, s, d][..], 17)
    );
    let spelled = serde_json::to_string(&(FleetKind::Five, Hits::Unnamed, Side::BOTH[0].other()));
    assert_eq!(spelled.unwrap(), r#"["five","unnamed","second"]"#);
    let corner = Cell::new(Cell::SIDE - 1, 9).unwrap();
    assert_eq!((corner.column(), corner.row(), Cell::COUNT), (9, 9, 100));
    assert_eq!(
        format!("{corner} {corner:?} {a}"),
        "J10 J10 Aircraft Carrier"
    );
}

#[test]
fn the_errors_say_what_is_wrong() {
    let refusal = |text| Fleet::parse(text, FleetKind::Three).unwrap_err();
    for (text, said) in [
        (
            "",
            "No ships given. Type, for example, A:A1-A5; B:B6-E6; S:H3-J3",
        ),
        (
            "?!?",
            "Cannot read \"?!?\". Write each ship as A:A1-A5 or A(A1-A5).",
        ),
        (
            "P:A1-A2",
            "P is not a ship. Use A (Aircraft Carrier), B (Battleship), S (Submarine).",
        ),
        (
            "S:I3-K3",
            "K3 is off the grid, which runs from A1 to J10. Move the Submarine inside it.",
        ),
        (
            "S:H3-J4",
            "The Submarine is diagonal: H3 and J4 must share a row or a column.",
        ),
        (
            "S:H3-I3",
            "The length of the Submarine is 3, but H3-I3 is 2.",
        ),
        (
            "S:H3-J3;S:H3-J3",
            "There is one Submarine too many. Leave it out.",
        ),
        ("S:J3", "The Submarine needs its first and last cell."),
        (
            "S:3H-3J",
            "Check the Submarine: the column letter comes first, so write H3.",
        ),
        ("D:A1-A2", "This fleet has no Destroyer. Leave it out."),
        ("S:H3-J3", "Still to place: Aircraft Carrier, Battleship."),
    ] {
        assert_eq!(refusal(text).to_string(), said);
    }
    let (ship, other, at) = (Ship::Battleship, Ship::Carrier, Cell::A1);
    assert_eq!(
        refusal("A:A1-A5;B:A1-D1"),
        NotationError::Fleet(FleetError::Overlap { ship, other, at })
    );
    let off_grid: Result<Cell, ParseCellError> = "K1".parse();
    assert!(off_grid.is_err());

    let three = Fleet::parse("A:A1-A5;B:B6-E6;S:H3-J3", FleetKind::Three).unwrap();
    let five = Fleet::parse(&format!("{three};C:C8-E8;D:I10-J10"), FleetKind::Five).unwrap();
    assert_eq!(
        (five.shape().kind(), Battle::new(three, five, Hits::Named)),
        (Some(FleetKind::Five), Err(Foul::IllegalFleet(Side::Second)))
    );
    let mut battle = Battle::new(three, three, Hits::Unnamed).unwrap();
    let shots = [(); 3].map(|()| battle.fire(Cell::A1));
    assert_eq!(shots[2], Err(ShotError::AlreadyTried(Cell::A1)));
}
