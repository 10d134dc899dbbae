//! Short seeded runs of the arena. The full ones are in `docs/computer.md`.

use battleship::{
    arena::{Acquaintance, Arena, CLASSIC, HOUSE_RULES, Hider, Sample, Shooter, Style, Trial},
    engines::computer::Level,
    rules::{Cell, Hits, Shape},
};

use crate::positions::{NO_TOUCHING, rng, rules};

const ARENA: Arena = Arena {
    seed: 7,
    percent: 100,
};

fn shots(shooter: Shooter, style: Style, known: Acquaintance, hits: Hits, games: usize) -> Sample {
    let trial = Trial {
        acquaintance: known,
        ..Trial::new(style, rules(Shape::FIVE, hits), games)
    };
    ARENA.play(shooter, trial).turns()
}

#[test]
fn each_level_is_as_strong_as_the_form_says() {
    for (level, games) in [
        (Level::Cadet, 4_000),
        (Level::Captain, 4_000),
        (Level::Admiral, 500),
    ] {
        let shooter = Shooter::Level(level);
        let shots = shots(
            shooter,
            Style::Uniform,
            Acquaintance::Stranger,
            Hits::Named,
            games,
        );
        let gap = (shots.mean() - f64::from(level.typical_shots())).abs();
        assert!(
            gap < 0.5 + 2.0 * shots.standard_error(),
            "{level:?}: {shots}"
        );
    }
    assert!((58..=72).contains(&Level::Cadet.typical_shots()));
    assert!((48..=54).contains(&Level::Captain.typical_shots()));
}

/// Firing at the likeliest cell takes about 44.6 shots, so this fails if the look-ahead is lost.
#[test]
fn the_admiral_beats_firing_at_the_likeliest_cell() {
    let mean = |hits| {
        shots(
            Shooter::ADMIRAL,
            Style::Uniform,
            Acquaintance::Regular,
            hits,
            1_500,
        )
        .mean()
    };
    let mean = (mean(Hits::Named) + mean(Hits::Unnamed)) / 2.0;
    assert!(mean < 44.15, "{mean}");
}

#[test]
fn the_admiral_reads_strangers_and_learns_regulars() {
    for (style, acquaintance, most) in [
        (Style::Rim, Acquaintance::Stranger, 39.8),
        (Style::Rim, Acquaintance::Regular, 37.0),
        (Style::Apart, Acquaintance::Regular, 41.8),
        (Style::Huddled, Acquaintance::Regular, 38.5),
        (Style::Left, Acquaintance::Regular, 35.0),
        (Style::Uniform, Acquaintance::Repeater, 20.0),
    ] {
        let shots = shots(Shooter::ADMIRAL, style, acquaintance, Hits::Named, 400);
        assert!(shots.mean() < most, "{style:?} {acquaintance:?}: {shots}");
    }
}

/// These pull against each other: trusting a fleet to stay inland is what a decoy exploits.
#[test]
fn the_admiral_meets_its_targets_against_people_decoys_and_inland_fleets() {
    for (style, games, target) in [
        (Style::People, 1_500, 44.6),
        (Style::Decoy, 400, 47.5),
        (Style::Centre, 400, 40.7),
    ] {
        let shots = ARENA
            .play(Shooter::ADMIRAL, Trial::new(style, CLASSIC, games))
            .turns();
        assert!(
            shots.mean() < target + shots.standard_error(),
            "{style}: {shots}"
        );
    }
}

#[test]
fn the_people_style_uses_each_cell_as_often_as_real_players_did() {
    let data: serde_json::Value =
        serde_json::from_str(include_str!("../cases/people.json")).unwrap();
    let rng = &mut rng(1);
    let fleets: Vec<_> = (0..20_000)
        .map(|_| Style::People.fleet(CLASSIC, rng).cells())
        .collect();
    for cell in Cell::all() {
        let used = fleets.iter().filter(|fleet| fleet.contains(cell)).count();
        let gap =
            used as f64 / fleets.len() as f64 - data["occupied"][cell.index()].as_f64().unwrap();
        assert!(gap.abs() < 0.015, "{cell}: {gap}");
    }
}

#[test]
fn the_admiral_beats_plain_density_with_no_touching_and_in_salvos() {
    let salvos = Trial {
        salvo: 5,
        ..Trial::new(Style::Uniform, CLASSIC, 400)
    };
    // Plain density needs 39.2 shots, and 10.3 salvos if it spreads them.
    for (trial, most) in [
        (Trial::new(Style::Uniform, NO_TOUCHING, 800), 38.9),
        (salvos, 10.25),
    ] {
        let turns = ARENA.play(Shooter::ADMIRAL, trial).turns();
        assert!(turns.mean() < most, "{trial:?}: {turns}");
    }
}

#[test]
fn the_levels_keep_their_order_under_each_house_rule() {
    let [cadet, captain, admiral] = Level::ALL.map(Shooter::Level);
    for (name, rules) in HOUSE_RULES {
        for (senior, junior, games) in [(admiral, captain, 100), (captain, cadet, 600)] {
            let won = ARENA.duel(senior, junior, rules, games);
            assert!(
                won.mean() > 50.0 + 2.0 * won.standard_error(),
                "{senior}, {name}: {won}"
            );
        }
    }
}

#[test]
fn the_admirals_fleet_is_hard_to_find() {
    for (hider, games, least) in [
        (Hider::Admiral, 6_000, 45.3),
        (Hider::AdmiralFoundOut, 6_000, 44.7),
        (Hider::AdmiralAfterTenGames, 200, 48.0),
    ] {
        let shots = ARENA.seek(hider, CLASSIC, games);
        assert!(shots.mean() >= least, "{hider:?}: {shots}");
    }
}

#[test]
fn a_sample_gives_its_mean_and_standard_error() {
    let sample: Sample = [1.0, 3.0, 5.0, 7.0].into_iter().collect();
    assert_eq!(format!("{sample:.3}"), "4.000 ± 1.291");
}
