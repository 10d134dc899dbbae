use battleship::rules::{Cell, CellSet, Direction, Fleet, Placement, Shape, Ship, Touching};

use crate::support::{cell, cells, rng};

#[test]
fn columns_are_letters_and_rows_are_numbers() {
    let names: Vec<String> = Cell::all().map(|cell| cell.to_string()).collect();
    assert_eq!(
        [&names[0], &names[1], &names[10], &names[99]],
        ["A1", "B1", "A2", "J10"]
    );
    assert!(Cell::all().all(|it| cell(&it.to_string()) == it));
    for text in [
        "", "A", "1", "A0", "A11", "K1", "AA1", "A+1", "A 1", "é1", "A256", "@1",
    ] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
}

#[test]
fn nothing_wraps_round_an_edge() {
    assert_eq!(cell("J1").offset(1, 0), None);
    assert_eq!(cell("A2").offset(-1, 0), None);
    assert_eq!(cell("J1").neighbours().collect::<Vec<_>>(), cells("I1 J2"));
    for cell in Cell::all() {
        assert_eq!(
            CellSet::from(cell).neighbours(),
            cell.neighbours().collect()
        );
    }
    assert_eq!(
        Placement::new(Ship::Submarine, cell("I3"), Direction::Horizontal),
        None
    );
    assert_eq!((!CellSet::EMPTY).len(), 100);
}

#[test]
fn every_position_on_an_edge_is_legal() {
    let counts = Ship::ALL.map(|ship| Placement::of_class(ship).len());
    assert_eq!(counts, [120, 140, 160, 160, 180, 100]);
    for ship in Ship::ALL {
        let covering = |corner| {
            Placement::of_class(ship)
                .iter()
                .filter(move |it| it.cells().contains(corner))
        };
        assert!(
            cells("A1 J1 A10 J10")
                .into_iter()
                .all(|corner| covering(corner).count() == usize::from(ship.length().min(2)))
        );
    }
}

#[test]
fn random_fleets_are_legal_and_uniform() {
    const FLEETS: usize = 200_000;
    let empty_grid = include_str!("../cases/odds.jsonl").lines().next().unwrap();
    let exact: serde_json::Value = serde_json::from_str(empty_grid).unwrap();
    let (mut rng, mut occupied) = (rng(7), [0.0; 100]);
    for _ in 0..FLEETS {
        let cells = Fleet::random(Shape::FIVE, Touching::Allowed, &mut rng).cells();
        assert_eq!(cells.len(), 17);
        cells.iter().for_each(|cell| occupied[cell.index()] += 1.0);
    }
    let deviation = |index: usize| {
        let chance =
            exact["occupied"][index].as_f64().unwrap() / exact["layouts"].as_f64().unwrap();
        let expected = chance * FLEETS as f64;
        (occupied[index] - expected) / (expected * (1.0 - chance)).sqrt()
    };
    let worst = (0..100)
        .map(|index| deviation(index).abs())
        .fold(0.0, f64::max);
    assert!(
        worst < 4.0,
        "a cell is {worst} standard errors from its exact odds"
    );
}
