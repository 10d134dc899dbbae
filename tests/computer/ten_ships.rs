//! The odds, the levels and the engine with ten ships.

use battleship::{
    arena::{Acquaintance, Arena, Engine, Hider, Shooter, Style, TEN_SHIPS, Trial},
    engines::computer::{Habits, Level, ObservedGame, Odds, hide_fleet},
    rules::{Announcement, Cell, CellSet, Fleet, Knowledge, Placement, Shape, Ship, Touching},
};
use rand::seq::SliceRandom;
use serde::Deserialize;

use crate::positions::{announced, cell, rng};

const TOLERANCE: f64 = 0.02;
const ARENA: Arena = Arena {
    seed: 7,
    percent: 100,
};

#[derive(Deserialize)]
pub struct Case {
    pub shots: Vec<String>,
    pub layouts: u64,
    pub occupied: Vec<u64>,
}

fn published() -> Vec<Case> {
    cases(include_str!("../cases/odds-ten.jsonl"))
}

pub fn cases(text: &str) -> Vec<Case> {
    let lines = text.lines();
    lines.map(|it| serde_json::from_str(it).unwrap()).collect()
}

pub fn assert_close(known: &Knowledge, layouts: u64, occupied: &[u64]) {
    let odds = Odds::new(known);
    for (cell, &occupied) in Cell::all().zip(occupied) {
        let (fast, exact) = (odds.at(cell), occupied as f64 / layouts as f64);
        assert!(
            (fast - exact).abs() <= TOLERANCE && (fast == 0.0) == (occupied == 0),
            "{cell} has {fast}, not {exact}, after {:?}",
            known.shots()
        );
    }
}

#[test]
fn odds_match_the_published_counts_and_never_vary() {
    assert_eq!(published().len(), 13);
    for case in published() {
        let known = announced(TEN_SHIPS, case.shots.iter().map(String::as_str));
        assert_close(&known, case.layouts, &case.occupied);
        assert_eq!(Odds::new(&known), Odds::new(&known.clone()));
    }
}

/// Visits every layout of `ships` within `water`, and returns how many there are. `from` is the
/// first placement that the next ship may take, so that ships of a class are not told apart.
fn count(ships: &[Ship], water: CellSet, from: usize, occupied: &mut [u64]) -> u64 {
    let [ship, rest @ ..] = ships else { return 1 };
    let mut layouts = 0;
    for (rank, placement) in Placement::of_class(*ship).iter().enumerate().skip(from) {
        let cells = placement.cells();
        if cells.is_subset(water) {
            let from = if rest.first() == Some(ship) { rank } else { 0 };
            let found = count(rest, water - cells - cells.surroundings(), from, occupied);
            cells.iter().for_each(|it| occupied[it.index()] += found);
            layouts += found;
        }
    }
    layouts
}

/// A referee who says "miss" whenever that could be true leaves the tightest positions there are.
#[test]
fn odds_match_a_naive_count_where_ten_ships_barely_fit() {
    for seed in 0..4 {
        let (mut known, mut cells) = (Knowledge::new(TEN_SHIPS), Vec::from_iter(Cell::all()));
        cells.shuffle(&mut rng(seed));
        let mut compared = 0;
        for cell in cells {
            let missed = known.record(cell, Announcement::Miss).is_ok();
            if missed && [45, 38, 30, 24].contains(&known.open_cells().len()) {
                let mut occupied = [0; Cell::COUNT];
                let layouts = count(known.ships(), known.open_cells(), 0, &mut occupied);
                assert_close(&known, layouts, &occupied);
                compared += 1;
            }
        }
        assert!(compared >= 3);
    }
}

#[test]
fn a_shuffle_uses_each_cell_as_often_as_all_layouts_do() {
    assert_fair(Shape::TEN, &published()[0]);
}

pub fn assert_fair(shape: Shape, empty: &Case) {
    const FLEETS: usize = 4_000;
    let rng = &mut rng(1);
    let shuffle = |_| Fleet::random(shape, Touching::Forbidden, rng).cells();
    let fleets: Vec<CellSet> = (0..FLEETS).map(shuffle).collect();
    let gap = |cell: Cell| {
        let used = fleets.iter().filter(|fleet| fleet.contains(cell)).count();
        used as f64 / FLEETS as f64 - empty.occupied[cell.index()] as f64 / empty.layouts as f64
    };
    assert!(Cell::all().all(|cell| gap(cell).abs() < 0.025));
    // Placing the ships one by one instead would leave the rim too empty.
    let rim = Cell::all().filter(|cell| cell.neighbours().count() < 4);
    assert!(rim.map(gap).sum::<f64>().abs() < 0.12);
}

#[test]
fn the_admiral_is_clearly_the_strongest_whoever_hides() {
    for style in [Style::Uniform, Style::Coast] {
        let shots = |shooter, games| ARENA.play(shooter, Trial::new(style, TEN_SHIPS, games));
        let admiral = shots(Shooter::ADMIRAL, 300).turns();
        assert!(admiral.mean() < 56.5, "{style}: {admiral}");
        for level in [Level::Cadet, Level::Captain] {
            let other = shots(Shooter::Level(level), 300).turns();
            assert!(other.mean() > 58.0, "{level:?}, {style}: {other}");
        }
    }
}

#[test]
fn the_admiral_learns_how_ten_ships_are_hidden() {
    for (style, acquaintance, games, most) in [
        (Style::Uniform, Acquaintance::Repeater, 20, 23.0),
        (Style::Upright, Acquaintance::Regular, 60, 53.5),
    ] {
        let trial = Trial {
            acquaintance,
            ..Trial::new(style, TEN_SHIPS, games)
        };
        let shots = ARENA.play(Shooter::ADMIRAL, trial).turns();
        assert!(shots.mean() < most, "{style}, {acquaintance:?}: {shots}");
    }
}

#[test]
fn the_admiral_hides_ten_ships_well() {
    let shots = ARENA.seek(Hider::Admiral, TEN_SHIPS, 500);
    assert!(shots.mean() >= 60.0, "{shots}");
}

#[test]
fn the_admiral_hides_even_if_the_water_searched_last_has_no_room() {
    let game = |seed| ObservedGame {
        fleet: Style::Uniform.fleet(TEN_SHIPS, &mut rng(seed)),
        shots: Cell::all().take(70).collect(),
        touching: Touching::Forbidden,
    };
    let habits: Habits = (0..20).map(game).collect();
    assert!(hide_fleet(Level::Admiral, TEN_SHIPS, &habits, 1).obeys(TEN_SHIPS));
}

#[test]
fn the_engine_places_learns_and_checks_ten_ships() {
    let example = Shape::TEN.example();
    let input = format!(
        "new 1\nplace\nlearn {example} | A1 B2\nresult A1 sunk P\nresult B2 hit\n\
         result E5 hit D\nresult E5 sunk S\nodds"
    );
    let mut output = Vec::new();
    let mut engine = Engine::new(Level::Admiral, TEN_SHIPS);
    engine.serve(input.as_bytes(), &mut output).unwrap();
    let replies = Vec::from_iter(str::from_utf8(&output).unwrap().lines());
    assert!(Fleet::parse_under(replies[1], Shape::TEN, Touching::Forbidden).is_ok());
    assert_eq!(replies[2..4], ["ok", "ok"]);
    assert!(replies[4..7].iter().all(|it| it.starts_with("error ")));
    let odds = Vec::from_iter(replies[7].split(' '));
    assert_eq!((odds[0], odds[cell("B2").index()]), ("1.000000", "0"));
}
