//! The rules that bind the computer at every level.

use std::collections::HashSet;

use battleship::{
    arena::{CLASSIC, Shooter, Style},
    engines::computer::{Habits, Level, ObservedGame, Odds, choose_shot, hide_fleet},
    rules::{Cell, CellSet, Fleet, Hits, Knowledge, Rules, Shape, Touching, Volley},
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{
    common::Target,
    positions::{
        EVERY_OPTION, after_shots, announced, careless_game, cell, cells, legal_fleet, rng, rules,
        taught,
    },
};

const STYLES: [Style; 4] = [Style::Uniform, Style::Rim, Style::Centre, Style::Huddled];

/// The cells next to a hit that some fitting layout gives to a ship afloat, or `None` if there is
/// no such hit. It asks the rules, not the computer's own odds.
fn required_cells(knowledge: &Knowledge) -> Option<CellSet> {
    let hits = knowledge.hits();
    let mut live = CellSet::EMPTY;
    for placement in knowledge.candidates_afloat() {
        let own = placement.cells() & hits;
        if !own.is_subset(live) && knowledge.allows(placement) {
            live |= own;
        }
    }
    (!live.is_empty()).then(|| live.neighbours())
}

pub fn play_out(mut target: Target, level: Level, salvo: usize, habits: &Habits, seed: u64) {
    while !target.announced().all_sunk() {
        let known = target.announced();
        let shots = Shooter::Level(level).volley(known, salvo, habits, seed);
        assert_eq!(
            shots.len(),
            salvo.min(known.open_cells().len()),
            "it gave up"
        );
        assert!(
            required_cells(known).is_none_or(|cells| cells.contains(shots[0])),
            "{shots:?} leaves a wounded ship"
        );
        target
            .fire_volley(&shots)
            .expect("cells neither tried nor clear");
    }
    let known = target.announced();
    assert_eq!(
        choose_shot(level, known, &Volley::SINGLE, habits, seed),
        None
    );
}

/// Every cell that a level may choose in a position.
fn choices(level: Level, target: &Target) -> CellSet {
    let shot = |seed| {
        choose_shot(
            level,
            target.announced(),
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
        rules in select(&EVERY_OPTION[..]),
        (style, earlier_style) in (select(&STYLES[..]), select(&STYLES[..])),
        lessons in select(&[0, 1, 20][..]),
        (careless_shots, head_start) in (prop_oneof![Just(0), 1..60_usize], 0..10_usize),
        salvo in prop_oneof![Just(1), 2..=5_usize],
        seed: u64,
    ) {
        let rng = &mut rng(seed);
        let fleet = legal_fleet(style, rules, rng);
        let habits = taught(Touching::Allowed, (0..lessons).map(|_| earlier_style.fleet(CLASSIC, rng)));
        let mut target = Target::under(fleet, rules);
        let opening = careless_game(fleet, rules, head_start, seed).after(careless_shots);
        for &(cell, _) in opening.shots() {
            target.fire(cell).unwrap();
        }
        play_out(target, level, salvo, &habits, seed);
    }
}

#[test]
fn every_level_hides_legally() {
    for level in Level::ALL {
        for (rules, seed) in EVERY_OPTION.repeat(20).into_iter().zip(0..) {
            let fleet = hide_fleet(level, rules, &Habits::default(), seed);
            assert!(fleet.obeys(rules), "{level:?} hid {fleet}");
        }
    }
}

#[test]
fn the_admiral_finishes_a_line_that_is_nearly_sure() {
    let unnamed = rules(Shape::FIVE, Hits::Unnamed);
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
    for (rules, seed) in EVERY_OPTION[..2].repeat(15).into_iter().zip(0..) {
        let fleet = Style::People.fleet(rules, &mut rng(seed));
        let game = Shooter::ADMIRAL.sink(fleet, rules, 1, &Habits::default(), seed);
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
    let target = after_shots(fleet, Hits::Named, "A1 A2 E5 H8");
    for seed in 0..10 {
        let salvo = Shooter::ADMIRAL.volley(target.announced(), 5, &Habits::default(), seed);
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
    let target = after_shots(fleet, Hits::Unnamed, "D5 E5");
    for level in [Level::Captain, Level::Admiral] {
        assert!(
            choices(level, &target).is_subset(cells("C5 F5")),
            "{level:?}"
        );
    }
}

#[test]
fn it_turns_when_a_line_of_hits_proves_to_be_two_ships() {
    let fleet = "A:D3-D7; B:E4-E7; C:J1-J3; S:A10-C10; D:I9-J9";
    let target = after_shots(fleet, Hits::Unnamed, "D5 E5 C5 F5");
    for level in Level::ALL {
        let choices = choices(level, &target);
        assert!(choices.is_subset(cells("D4 D6 E4 E6")), "{level:?}");
    }
}

#[test]
fn it_goes_back_to_a_wounded_ship_that_touched_a_sunk_one() {
    // E5 looks like part of the line that sank the Destroyer, but is the Carrier.
    let fleet = "A:E3-E7; B:A1-A4; C:J1-J3; S:A10-C10; D:F5-G5";
    for hits in [Hits::Named, Hits::Unnamed] {
        let target = after_shots(fleet, hits, "E5 F5 G5");
        for level in Level::ALL {
            let choices = choices(level, &target);
            assert!(choices.is_subset(cells("D5 E4 E6")), "{level:?}");
        }
    }
}

#[test]
fn the_captain_searches_on_one_colour_all_game() {
    let colour = |cell: Cell| (cell.column() + cell.row()) % 2;
    let mut colours_used = HashSet::new();
    for seed in 0..20 {
        let mut target = Target::new(
            Fleet::random(Shape::FIVE, Touching::Allowed, &mut rng(seed)),
            Hits::Named,
        );
        let mut colours = HashSet::new();
        let habits = Habits::default();
        while let Some(shot) = choose_shot(
            Level::Captain,
            target.announced(),
            &Volley::SINGLE,
            &habits,
            seed,
        ) {
            if required_cells(target.announced()).is_none() {
                colours.insert(colour(shot));
            }
            target.fire(shot).unwrap();
        }
        assert_eq!(colours.len(), 1);
        colours_used.extend(colours);
    }
    assert_eq!(colours_used.len(), 2);
}

#[test]
fn its_opening_varies_with_the_seed_and_only_with_the_seed() {
    for level in Level::ALL {
        for rules in EVERY_OPTION {
            let target = Target::under(Style::Uniform.fleet(rules, &mut rng(0)), rules);
            let openings = choices(level, &target);
            assert!(openings.len() >= 4, "{level:?} opens at {openings:?}");
            assert_eq!(openings, choices(level, &target));
        }
    }
}

#[test]
fn it_never_hides_the_same_way_twice() {
    // Even a player who always searches alike must not pin the fleet down.
    let lesson = ObservedGame {
        touching: Touching::Allowed,
        fleet: Fleet::random(Shape::FIVE, Touching::Allowed, &mut rng(0)),
        shots: Cell::all().collect(),
    };
    for habits in [Habits::default(), vec![lesson; 30].into_iter().collect()] {
        for level in Level::ALL {
            let hide =
                |kind, seed| hide_fleet(level, Rules::standard(kind, Hits::Named), &habits, seed);
            let fleets: HashSet<Fleet> = (0..100).map(|seed| hide(Shape::FIVE, seed)).collect();
            assert_eq!(fleets.len(), 100);
            assert!(fleets.contains(&hide(Shape::FIVE, 7)));
            assert_eq!(hide(Shape::THREE, 7).shape(), Shape::THREE);
        }
    }
}
