//! The odds, the shuffle, the levels and the engine on other shapes.

use battleship::{
    arena::{Acquaintance, Arena, Shooter, Style, Trial},
    engines::computer::{Habits, Level, Odds, hide_fleet},
    rules::{Cell, CellSet, Fleet, Grid, Hits, Knowledge, Rules, Shape, Ship, Touching},
};

use crate::{
    common::Target,
    conduct::play_out,
    engine::{arena, replies_under},
    odds::naive_count,
    positions::{announced, careless_game, rng, taught, untouching},
    ten_ships::{assert_close, assert_fair, cases},
};

const GERMAN: Rules = Rules::usual(Shape::GERMAN);
const GERMAN_CASES: &str = include_str!("../cases/odds-german.jsonl");
const QUICK: Rules = Rules::usual(Shape::QUICK);
const ARENA: Arena = Arena {
    seed: 7,
    percent: 100,
};

fn custom(shape: &str, hits: Hits) -> Rules {
    Rules::standard(shape.parse().unwrap(), hits)
}

#[test]
fn german_odds_match_the_published_counts() {
    assert_eq!(cases(GERMAN_CASES).len(), 11);
    for case in cases(GERMAN_CASES) {
        let known = announced(GERMAN, case.shots.iter().map(String::as_str));
        assert_close(&known, case.layouts, &case.occupied);
    }
}

#[test]
fn odds_match_a_naive_count_on_small_grids() {
    let opening = naive_count(&Knowledge::new(QUICK), usize::MAX).unwrap();
    assert_eq!(opening.layouts, 53_624);
    for rules in [
        QUICK,
        custom("6x6:BCSDP", Hits::Unnamed),
        untouching(custom("7x7:ABCSD", Hits::Unnamed)),
    ] {
        let mut compared = 0;
        for seed in 0..4 {
            let fleet = Style::Uniform.fleet(rules, &mut rng(seed));
            let game = careless_game(fleet, rules, seed as usize, seed);
            for known in (0..game.shots().len())
                .step_by(4)
                .map(|shots| game.after(shots))
            {
                if let Some(count) = naive_count(&known, 30_000_000) {
                    assert_close(&known, count.layouts, &count.occupied);
                    compared += 1;
                }
            }
        }
        assert!(compared >= 15, "only {compared} were small enough");
    }
}

#[test]
fn a_german_shuffle_uses_each_cell_as_often_as_all_layouts_do() {
    assert_fair(Shape::GERMAN, &cases(GERMAN_CASES)[0]);
}

/// Every fleet, by its lengths, that has room to keep apart but would not with a further ship.
fn tightest_shapes(grid: Grid) -> Vec<Shape> {
    let fits = |ships: &[Ship]| Shape::custom(grid, ships).ok().filter(|it| it.fits_apart());
    let mut fleets = vec![Vec::new()];
    for class in Ship::ALL {
        let with = |ships: Vec<Ship>| {
            (0..=4).map(move |count| [ships.clone(), vec![class; count]].concat())
        };
        fleets = fleets.into_iter().flat_map(with).collect();
    }
    let count = |ships: &[Ship], class| ships.iter().filter(|&&it| it == class).count();
    fleets.retain(|it| count(it, Ship::Submarine) == 0 || count(it, Ship::Cruiser) == 4);
    fleets.retain(|it| {
        Ship::ALL
            .iter()
            .all(|&more| fits(&[it, &[more][..]].concat()).is_none())
    });
    fleets.iter().filter_map(|ships| fits(ships)).collect()
}

#[test]
fn every_shape_that_is_allowed_can_be_shuffled_with_no_touching() {
    for grid in Grid::all() {
        let shapes = tightest_shapes(grid);
        assert!(shapes.len() >= 10, "{grid}: {shapes:?}");
        for shape in shapes {
            let rules = untouching(Rules::usual(shape));
            assert!(Fleet::random(shape, Touching::Forbidden, &mut rng(1)).obeys(rules));
            assert!(Fleet::parse_under(&shape.example(), shape, Touching::Forbidden).is_ok());
        }
    }
}

#[test]
fn every_level_hides_and_finishes_what_a_careless_player_began() {
    for (seed, rules) in (0..).zip([
        QUICK,
        GERMAN,
        custom("5x5:P", Hits::Named),
        custom("5x5:AA", Hits::Unnamed),
        custom("5x5:DDDDPP", Hits::Named),
        untouching(custom("8x8:BCCDDPPPP", Hits::Named)),
        custom("10x10:AAAABBBBCP", Hits::Unnamed),
        custom("10x10:AABBCCSSDDPP", Hits::Unnamed),
    ]) {
        for (level, salvo) in Level::ALL.into_iter().zip([1, 3, 1 + seed as usize % 2]) {
            let fleet = hide_fleet(level, rules, &Habits::default(), seed);
            let habits = taught(
                rules.touching,
                [Style::Uniform.fleet(rules, &mut rng(seed))],
            );
            let mut target = Target::under(fleet, rules);
            let careless = usize::from(rules.shape.grid().area() / 3);
            for cell in careless_game(fleet, rules, 4, seed).after(careless).cells() {
                target.fire(cell).unwrap();
            }
            play_out(target, level, salvo, &habits, seed);
        }
    }
}

#[test]
fn odds_add_up_where_the_hits_can_be_shared_in_countless_ways() {
    let rules = custom("10x10:BBBBCCCCSSSS", Hits::Unnamed);
    let fleet = Style::Uniform.fleet(rules, &mut rng(1));
    let odds = Odds::new(&careless_game(fleet, rules, 15, 1).after(30));
    assert!(fleet.cells().iter().all(|cell| odds.at(cell) > 0.0));
    let cells: f64 = Cell::all().map(|cell| odds.at(cell)).sum();
    assert!((cells - 40.0).abs() < 0.01, "{cells}");
}

#[test]
fn the_levels_keep_their_order() {
    for (rules, games) in [(QUICK, 600), (GERMAN, 60)] {
        let trial = Trial::new(Style::Uniform, rules, games);
        let [cadet, captain, admiral] =
            Level::ALL.map(|it| ARENA.play(Shooter::Level(it), trial).turns().mean());
        assert!(
            admiral + 0.5 < captain && captain + 0.5 < cadet,
            "{admiral} {captain} {cadet}"
        );
        if rules == GERMAN {
            assert!(admiral + 1.0 < ARENA.play(Shooter::Density, trial).turns().mean());
        }
    }
}

#[test]
fn the_admiral_learns_on_a_small_grid() {
    let trial = |acquaintance, style| Trial {
        acquaintance,
        ..Trial::new(style, QUICK, 100)
    };
    let shots = |trial| ARENA.play(Shooter::ADMIRAL, trial).turns().mean();
    assert!(shots(trial(Acquaintance::Repeater, Style::Uniform)) < 10.0);
    assert!(shots(trial(Acquaintance::Regular, Style::Rim)) < 16.5);
}

#[test]
fn habits_on_one_grid_change_nothing_on_another() {
    let (five, none) = (Rules::usual(Shape::FIVE), Habits::default());
    for (learned, played) in [(QUICK, five), (five, QUICK)] {
        let mut habits = Habits::default();
        for seed in 0..20 {
            let fleet = Style::Left.fleet(learned, &mut rng(seed));
            let mut game = taught(Touching::Allowed, [fleet])
                .games()
                .first()
                .unwrap()
                .clone();
            game.shots = learned.shape.grid().cells().iter().take(25).collect();
            habits.learn(game);
        }
        let play = |rules, habits: &Habits| {
            let fleet = hide_fleet(Level::Admiral, rules, habits, 1);
            (fleet, Shooter::ADMIRAL.sink(fleet, rules, 1, habits, 1))
        };
        assert_eq!(play(played, &habits), play(played, &none));
        assert_ne!(play(learned, &habits), play(learned, &none));
    }
}

#[test]
fn the_engine_keeps_to_its_grid() {
    let input =
        "new 1\nplace\nodds\nresult G1 miss\nlearn B:A1-A4;C:C1-C3;D:E1-E2 | A7\nfire 36\nfire 37";
    let replies = replies_under(QUICK, input);
    assert!(Fleet::parse(&replies[1], Shape::QUICK).is_ok());
    assert_eq!(replies[2].split(' ').count(), 36);
    assert_eq!(
        replies[3],
        "error G1 is off the grid, which runs from A1 to F6."
    );
    assert!(replies[4].starts_with("error A7 is off") && replies[6].starts_with("error "));
    let salvo: CellSet = replies[5]
        .split(' ')
        .map(|it| it.parse::<Cell>().unwrap())
        .collect();
    assert_eq!(salvo, Shape::QUICK.grid().cells());
}

#[test]
fn flags_past_a_limit_are_refused_with_what_would_fit() {
    for (flags, reason) in [
        (
            "engine --grid 5 --ships ABC",
            "at most 10; they would fit on 6 × 6",
        ),
        (
            "engine --grid 5 --ships DDDDPP --touching forbidden",
            "only the first 4; they would fit on 6 × 6",
        ),
        (
            "match cadet cadet --grid 4 --ships D",
            "from 5 × 5 to 10 × 10",
        ),
        ("versus --ships BX", "X is not a ship"),
        ("versus --grid 7", "--ships"),
        ("versus --fleet ten --ships B", "cannot be used with"),
        ("versus decoy --grid 5 --ships A", "cannot be decoy"),
    ] {
        let output = arena(flags).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && said.contains(reason),
            "{flags}: {said}"
        );
    }
}
