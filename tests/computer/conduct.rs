//! The rules that bind the computer at every level.

use std::collections::HashSet;

use battleship::{
    ai::{Habits, Lesson, Level, Odds, choose_shot, hide_fleet},
    arena::{CLASSIC, Shooter, Style},
    rules::{Cell, CellSet, Fleet, FleetKind, Hits, Knowledge, Options, Touching, Volley, Waters},
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::positions::{
    EVERY_OPTION, after_shots, announced, careless_game, cell, cells, legal_fleet, options, rng,
    taught, waters,
};

const STYLES: [Style; 4] = [Style::Uniform, Style::Rim, Style::Centre, Style::Huddled];

/// The cells next to a hit that some fitting layout gives to a ship afloat, or `None` if there is
/// no such hit. It asks the rules, not the computer's own odds.
fn required_cells(knowledge: &Knowledge) -> Option<CellSet> {
    let hits = knowledge.hits();
    let mut live = CellSet::EMPTY;
    for placement in knowledge.afloat().flat_map(|s| knowledge.candidates(s)) {
        let own = placement.cells() & hits;
        if !own.is_subset(live) && knowledge.allows(placement) {
            live |= own;
        }
    }
    (!live.is_empty()).then(|| live.neighbours())
}

fn play_out(mut waters: Waters, level: Level, salvo: usize, habits: &Habits, seed: u64) {
    while !waters.announced().all_sunk() {
        let known = waters.announced();
        let shots = Shooter::Level(level).volley(known, salvo, habits, seed);
        assert_eq!(shots.len(), salvo.min(known.open().len()), "it gave up");
        assert!(
            required_cells(known).is_none_or(|cells| cells.contains(shots[0])),
            "{shots:?} leaves a wounded ship"
        );
        waters
            .fire_volley(&shots)
            .expect("cells neither tried nor clear");
    }
    let known = waters.announced();
    assert_eq!(
        choose_shot(level, known, &Volley::SINGLE, habits, seed),
        None
    );
}

/// Every cell that a level may choose in a position.
fn choices(level: Level, waters: &Waters) -> CellSet {
    let shot = |seed| {
        choose_shot(
            level,
            waters.announced(),
            &Volley::SINGLE,
            &Habits::default(),
            seed,
        )
        .unwrap()
    };
    (0..40).map(shot).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Half the games are taken over from a careless player, with habits that may be misleading.
    #[test]
    fn it_sinks_every_fleet_without_repeating_a_shot_or_leaving_a_wounded_ship(
        level in select(&Level::ALL[..]),
        options in select(&EVERY_OPTION[..]),
        (style, earlier_style) in (select(&STYLES[..]), select(&STYLES[..])),
        lessons in select(&[0, 1, 20][..]),
        (careless_shots, head_start) in (prop_oneof![Just(0), 1..60_usize], 0..10_usize),
        salvo in prop_oneof![Just(1), 2..=5_usize],
        seed: u64,
    ) {
        let rng = &mut rng(seed);
        let fleet = legal_fleet(style, options, rng);
        let habits = taught(Touching::Allowed, (0..lessons).map(|_| earlier_style.fleet(CLASSIC, rng)));
        let mut waters = waters(fleet, options);
        let opening = careless_game(fleet, options, head_start, seed).after(careless_shots);
        for &(cell, _) in opening.shots() {
            waters.fire(cell).unwrap();
        }
        play_out(waters, level, salvo, &habits, seed);
    }
}

#[test]
fn every_level_hides_legally() {
    for level in Level::ALL {
        for (options, seed) in EVERY_OPTION.repeat(20).into_iter().zip(0..) {
            let fleet = hide_fleet(level, options, &Habits::default(), seed);
            assert!(fleet.obeys(options), "{level:?} hid {fleet}");
        }
    }
}

#[test]
fn the_admiral_finishes_a_line_that_is_nearly_sure() {
    let unnamed = options(FleetKind::Five, Hits::Unnamed);
    let known = announced(
        unnamed,
        ["A4 miss", "F6 hit", "G6 hit", "H6 hit", "E6 miss"],
    );
    for seed in 0..20 {
        let shots = Shooter::ADMIRAL.volley(&known, 1, &Habits::default(), seed);
        assert_eq!(shots, [cell("I6")]);
    }
}

#[test]
fn the_admiral_never_passes_over_a_cell_twice_as_likely_next_to_a_hit() {
    let mut chased = 0;
    for (options, seed) in EVERY_OPTION[..2].repeat(15).into_iter().zip(0..) {
        let fleet = Style::People.fleet(options, &mut rng(seed));
        let game = Shooter::ADMIRAL.sink(fleet, options, 1, &Habits::default(), seed);
        for (index, &(shot, _)) in game.known.shots().iter().enumerate() {
            let before = game.known.after(index);
            if let Some(next_to_hit) = required_cells(&before) {
                let odds = Odds::new(&before);
                let mut rivals = (next_to_hit - before.tried()).iter();
                let far_likelier = rivals.find(|&rival| odds.at(rival) >= 2.0 * odds.at(shot));
                assert_eq!(far_likelier, None, "{shot} after {:?}", before.shots());
                chased += 1;
            }
        }
    }
    assert!(chased > 400, "{chased}");
}

#[test]
fn the_admirals_salvo_takes_sure_hits_and_a_guess_at_each_ship_then_searches() {
    let fleet = "A:C5-G5; B:A1-A4; C:J1-J3; S:A10-C10; D:H8-I8";
    let waters = after_shots(fleet, Hits::Named, "A1 A2 E5 H8");
    for seed in 0..10 {
        let salvo = Shooter::ADMIRAL.volley(waters.announced(), 5, &Habits::default(), seed);
        let salvo: CellSet = salvo.into_iter().collect();
        assert!(cells("A3 A4").is_subset(salvo), "{salvo:?}");
        for hit in ["E5", "H8"] {
            assert_eq!((salvo & cells(hit).neighbours()).len(), 1, "{salvo:?}");
        }
    }
}

#[test]
fn it_never_fires_sideways_once_the_line_is_known() {
    let fleet = "A:C5-G5; B:A1-A4; C:J1-J3; S:A10-C10; D:I9-J9";
    for level in Level::ALL {
        let named = after_shots(fleet, Hits::Named, "D5 E5");
        assert!(
            choices(level, &named).is_subset(cells("C5 F5")),
            "{level:?}"
        );
        let stopped = after_shots(fleet, Hits::Named, "F5 G5 H5");
        assert_eq!(choices(level, &stopped), cells("E5"), "{level:?}");
    }
}

#[test]
fn it_follows_a_line_of_unnamed_hits() {
    let fleet = "A:C5-G5; B:A1-A4; C:J1-J3; S:A10-C10; D:I9-J9";
    let waters = after_shots(fleet, Hits::Unnamed, "D5 E5");
    for level in [Level::Captain, Level::Admiral] {
        assert!(
            choices(level, &waters).is_subset(cells("C5 F5")),
            "{level:?}"
        );
    }
}

#[test]
fn it_turns_when_a_line_of_hits_proves_to_be_two_ships() {
    let fleet = "A:D3-D7; B:E4-E7; C:J1-J3; S:A10-C10; D:I9-J9";
    let waters = after_shots(fleet, Hits::Unnamed, "D5 E5 C5 F5");
    for level in Level::ALL {
        let choices = choices(level, &waters);
        assert!(choices.is_subset(cells("D4 D6 E4 E6")), "{level:?}");
    }
}

#[test]
fn it_goes_back_to_a_wounded_ship_that_touched_a_sunk_one() {
    // E5 looks like part of the line that sank the Destroyer, but is the Carrier.
    let fleet = "A:E3-E7; B:A1-A4; C:J1-J3; S:A10-C10; D:F5-G5";
    for hits in [Hits::Named, Hits::Unnamed] {
        let waters = after_shots(fleet, hits, "E5 F5 G5");
        for level in Level::ALL {
            let choices = choices(level, &waters);
            assert!(choices.is_subset(cells("D5 E4 E6")), "{level:?}");
        }
    }
}

#[test]
fn the_captain_searches_on_one_colour_all_game() {
    let colour = |cell: Cell| (cell.column() + cell.row()) % 2;
    let mut colours_used = HashSet::new();
    for seed in 0..20 {
        let mut waters = Waters::new(
            Fleet::random(FleetKind::Five, Touching::Allowed, &mut rng(seed)),
            Hits::Named,
        );
        let mut colours = HashSet::new();
        let habits = Habits::default();
        while let Some(shot) = choose_shot(
            Level::Captain,
            waters.announced(),
            &Volley::SINGLE,
            &habits,
            seed,
        ) {
            if required_cells(waters.announced()).is_none() {
                colours.insert(colour(shot));
            }
            waters.fire(shot).unwrap();
        }
        assert_eq!(colours.len(), 1);
        colours_used.extend(colours);
    }
    assert_eq!(colours_used.len(), 2);
}

#[test]
fn its_opening_varies_with_the_seed_and_only_with_the_seed() {
    for level in Level::ALL {
        for options in EVERY_OPTION {
            let waters = waters(Style::Uniform.fleet(options, &mut rng(0)), options);
            let openings = choices(level, &waters);
            assert!(openings.len() >= 4, "{level:?} opens at {openings:?}");
            assert_eq!(openings, choices(level, &waters));
        }
    }
}

#[test]
fn it_never_hides_the_same_way_twice() {
    // Even a player who always searches alike must not pin the fleet down.
    let lesson = Lesson {
        touching: Touching::Allowed,
        fleet: Fleet::random(FleetKind::Five, Touching::Allowed, &mut rng(0)),
        shots: Cell::all().collect(),
    };
    for habits in [Habits::default(), vec![lesson; 30].into_iter().collect()] {
        for level in Level::ALL {
            let hide =
                |kind, seed| hide_fleet(level, Options::standard(kind, Hits::Named), &habits, seed);
            let fleets: HashSet<Fleet> = (0..100).map(|seed| hide(FleetKind::Five, seed)).collect();
            assert_eq!(fleets.len(), 100);
            assert!(fleets.contains(&hide(FleetKind::Five, 7)));
            assert_eq!(hide(FleetKind::Three, 7).kind(), FleetKind::Three);
        }
    }
}
