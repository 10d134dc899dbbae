//! The fast odds against exhaustive counts.

use battleship::{
    arena::Style,
    engines::computer::Odds,
    rules::{
        Announcement, Cell, CellSet, Hits, Knowledge, Placement, Rules, Shape, Ship, Touching,
    },
};
use serde::Deserialize;

use crate::positions::{
    EVERY_OPTION, after_shots, announced, careless_game, cell, cells, legal_fleet, rng, rules,
};

const TOLERANCE: f64 = 0.005;

/// How many layouts fit, and how many of them have a ship on each cell.
#[derive(Debug, Deserialize, PartialEq)]
pub struct Count {
    pub layouts: u64,
    pub occupied: Vec<u64>,
}

#[derive(Deserialize)]
struct Case {
    fleet: String,
    hits: String,
    shots: Vec<String>,
    #[serde(flatten)]
    count: Count,
}

fn published_counts() -> impl Iterator<Item = (Knowledge, Count)> {
    include_str!("../cases/odds.jsonl").lines().map(|line| {
        let case: Case = serde_json::from_str(line).unwrap();
        let fleet = match case.fleet.as_str() {
            "five" => Shape::FIVE,
            _ => Shape::THREE,
        };
        let hits = match case.hits.as_str() {
            "named" => Hits::Named,
            _ => Hits::Unnamed,
        };
        let shots = case.shots.iter().map(String::as_str);
        (announced(rules(fleet, hits), shots), case.count)
    })
}

fn assert_close(knowledge: &Knowledge, count: &Count) {
    let odds = Odds::new(knowledge);
    for (cell, &occupied) in Cell::all().zip(&count.occupied) {
        let (fast, exact) = (odds.at(cell), occupied as f64 / count.layouts as f64);
        assert!(
            (fast - exact).abs() <= TOLERANCE && (fast == 0.0) == (occupied == 0),
            "{cell} has {fast}, not {exact}, after {:?}",
            knowledge.shots()
        );
    }
}

/// Whether a ship there would have led to just these announcements about it. This replays the
/// game, and so owes nothing to `Knowledge::candidates`.
fn agrees(placement: Placement, knowledge: &Knowledge) -> bool {
    let (ship, mut unhit) = (placement.ship(), placement.cells());
    let named = knowledge.rules().hits == Hits::Named;
    knowledge.shots().iter().all(|&(cell, announcement)| {
        if !unhit.contains(cell) {
            return announcement.ship() != Some(ship);
        }
        unhit -= cell.into();
        match unhit.is_empty() {
            true => announcement == Announcement::Sunk(ship),
            false => announcement == Announcement::Hit(named.then_some(ship)),
        }
    })
}

/// Visits every layout, unless that would mean trying more than `limit` combinations.
pub fn naive_count(knowledge: &Knowledge, limit: usize) -> Option<Count> {
    fn visit(ships: &[Vec<CellSet>], taken: CellSet, knowledge: &Knowledge, count: &mut Count) {
        if let [places, rest @ ..] = ships {
            let barred = match knowledge.rules().touching {
                Touching::Allowed => taken,
                _ => taken | taken.neighbours() | taken.diagonals(),
            };
            for &place in places.iter().filter(|place| !place.intersects(barred)) {
                visit(rest, taken | place, knowledge, count);
            }
        } else if knowledge.hits().is_subset(taken) {
            count.layouts += 1;
            taken
                .iter()
                .for_each(|cell| count.occupied[cell.index()] += 1);
        }
    }
    let places = |&ship: &Ship| -> Vec<CellSet> {
        let all = Placement::of_class(ship).iter().copied();
        let fitting = all.filter(|&placement| {
            knowledge.grid().contains(placement.end()) && agrees(placement, knowledge)
        });
        fitting.map(Placement::cells).collect()
    };
    let ships: Vec<Vec<CellSet>> = knowledge.ships().iter().map(places).collect();
    let mut count = Count {
        layouts: 0,
        occupied: vec![0; Cell::COUNT],
    };
    (ships.iter().map(Vec::len).product::<usize>() <= limit).then(|| {
        visit(&ships, CellSet::EMPTY, knowledge, &mut count);
        count
    })
}

#[test]
fn odds_match_the_published_counts() {
    let cases: Vec<_> = published_counts().collect();
    assert_eq!(cases.len(), 37);
    for (knowledge, count) in cases {
        assert_close(&knowledge, &count);
    }
}

#[test]
fn the_naive_count_matches_the_published_counts() {
    let mut compared = 0;
    for (knowledge, count) in published_counts() {
        if let Some(naive) = naive_count(&knowledge, 3_000_000) {
            assert_eq!(naive, count);
            compared += 1;
        }
    }
    assert!(compared >= 20, "only {compared} were small enough");
}

#[test]
fn odds_match_a_naive_count_through_careless_games() {
    let mut compared = 0;
    for rules in EVERY_OPTION {
        for (seed, style) in (0..).zip([Style::Uniform, Style::Huddled, Style::Rim].repeat(2)) {
            let fleet = legal_fleet(style, rules, &mut rng(seed));
            let game = careless_game(fleet, rules, 2 * seed as usize, seed);
            for shots in (0..game.shots().len()).step_by(5) {
                let knowledge = game.after(shots);
                if let Some(count) = naive_count(&knowledge, 30_000_000) {
                    assert_close(&knowledge, &count);
                    compared += 1;
                }
            }
        }
    }
    assert!(compared >= 600, "only {compared} were small enough");
}

#[test]
fn a_cell_that_only_overlap_rules_out_has_no_chance() {
    // A ship on A1 would have to cross B1's miss, or A2, which the Battleship needs.
    let fleet = "A:J1-J5; B:A2-D2; C:D5-F5; S:D7-F7; D:H9-H10";
    let target = after_shots(fleet, Hits::Named, "B1 B2 B3 E2");
    let odds = Odds::new(target.announced());
    assert_eq!(odds.at(cell("A1")), 0.0);
    assert_eq!(odds.at(cell("B2")), 1.0);
    assert!(odds.at(cell("A2")) > 1.0 - 1e-9);
}

/// Unnamed hits and misses, at the cells named.
fn position(touching: Touching, hits: &str, misses: &str) -> Knowledge {
    let mut knowledge = Knowledge::new(Rules {
        touching,
        ..rules(Shape::FIVE, Hits::Unnamed)
    });
    for (names, announcement) in [
        (hits, Announcement::Hit(None)),
        (misses, Announcement::Miss),
    ] {
        for cell in cells(names).iter() {
            knowledge.record(cell, announcement).unwrap();
        }
    }
    knowledge
}

#[test]
fn a_cell_that_only_touching_rules_out_has_no_chance() {
    // The ship at C1 must go on to B1, which is diagonal to A2.
    let known = position(Touching::Forbidden, "C1", "C2 D1");
    let odds = Odds::new(&known);
    assert!(known.open_cells().contains(cell("A2")));
    assert_eq!(odds.at(cell("A2")), 0.0);
    assert!(odds.at(cell("A3")) > 0.0);
}

/// Found by hill-climbing on the error of cheaper ways to reckon the odds.
#[test]
fn odds_match_a_naive_count_in_crowded_positions() {
    for (touching, hits, misses) in [
        (
            Touching::Allowed,
            "F3 G6 C4 D3 H6 F6",
            "C5 F8 E3 I3 D9 E2 I4 I5 A1 G2 E8 C9 B6 A7 A5 A10 G3 D2 J8 D7 E9 A2 C6 F9 B4 J4 I9 C8 \
             I10 G7 I1 D1 H7 J2",
        ),
        (
            Touching::Forbidden,
            "F3",
            "C1 B10 J10 I2 H5 A10 D10 I4 A8 E4 J2 A3 B2 I6 H2 E8 J1 J5 D2 J7 B1 C2 B4 J4 B9 A1 H4 \
             I5 A5 I7 B3 D4",
        ),
        (
            Touching::Forbidden,
            "",
            "B4 I2 I1 J6 B1 A4 I9 I4 I5 A10 I8 H3 F4 A7 H10 B6 B5 E7 A6 E10 F1 I10 J7 H1 G1 J8 H9 \
             B7 E4 E1 B10 F10",
        ),
    ] {
        let knowledge = position(touching, hits, misses);
        assert_close(&knowledge, &naive_count(&knowledge, usize::MAX).unwrap());
    }
}
