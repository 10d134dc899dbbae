//! Short seeded runs of the arena. The full ones are in `docs/computer.md`.

use battleship::{
    ai::Level,
    arena::{Acquaintance, Arena, Hider, Sample, Series, Shooter, Style},
    rules::{FleetKind, Hits},
};

use crate::positions::options;

const ARENA: Arena = Arena {
    seed: 7,
    percent: 100,
};

fn shots(shooter: Shooter, style: Style, known: Acquaintance, hits: Hits, games: usize) -> Sample {
    let series = Series {
        style,
        acquaintance: known,
        options: options(FleetKind::Five, hits),
        games,
    };
    ARENA.play(shooter, series).shots()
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
        (Style::Centre, Acquaintance::Stranger, 39.8),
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

#[test]
fn the_admirals_fleet_is_hard_to_find() {
    for (hider, games, least) in [
        (Hider::Admiral, 6_000, 45.3),
        (Hider::AdmiralFoundOut, 6_000, 44.7),
        (Hider::AdmiralAfterTenGames, 200, 48.0),
    ] {
        let shots = ARENA.seek(hider, games);
        assert!(shots.mean() >= least, "{hider:?}: {shots}");
    }
}

#[test]
fn a_sample_gives_its_mean_and_standard_error() {
    let sample: Sample = [1.0, 3.0, 5.0, 7.0].into_iter().collect();
    assert_eq!(format!("{sample:.3}"), "4.000 ± 1.291");
}
