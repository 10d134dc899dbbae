//! Whole games: the chance to win, why a game was won, and ranks.

use battleship::{
    arena::{CLASSIC, Shooter, Style, TEN_SHIPS},
    engines::{
        coach::{Cause, Decider, Hiding, Rank, Rating, RecentPlay, Review, par},
        computer::{Habits, Level},
    },
    rules::{BySide, Fleet, Log, Rules, Shape, Side, Turn, Turns},
};

use crate::positions::rng;

fn duel(rules: Rules, levels: [Level; 2], seed: u64) -> Log {
    let rng = &mut rng(seed);
    let (fleets, levels) = (
        BySide::from_fn(|_| Style::Uniform.fleet(rules, rng)),
        BySide::from(levels),
    );
    let (mut log, stranger) = (Log::new(rules), Habits::default());
    while !log.is_over() {
        let Turn { side, shots } = log.next_turn();
        let cells = Shooter::Level(levels[side]).volley(log.known_to(side), shots, &stranger, seed);
        log.answer(&fleets[side.other()], &cells).unwrap();
    }
    log
}

#[test]
fn the_chance_starts_about_even_and_ends_with_the_winner() {
    for (turns, seed) in Turns::ALL.into_iter().zip(0..) {
        let log = duel(Rules { turns, ..CLASSIC }, [Level::Captain; 2], seed);
        let review = Review::of(&log);
        assert!((0.5..0.62).contains(&review.chances[0]), "{turns:?}");
        let first_won = f64::from(log.winner() == Some(Side::First));
        assert_eq!(review.chances.last(), Some(&first_won));
        assert_eq!(review.chances.len(), log.volleys().count() + 1);

        let swing = |at: usize| (review.chances[at + 1] - review.chances[at]).abs();
        let points = review.turning_points();
        assert!((1..=3).contains(&points.len()) && points.is_sorted());
        let least = points.iter().map(|&at| swing(at)).fold(1.0, f64::min);
        for (at, moved) in review.moves.iter().enumerate() {
            assert!((moved.swing().abs() - swing(at)).abs() < 1e-9);
            assert!(moved.by_cost <= 0.0 && (points.contains(&at) || swing(at) <= least + 1e-9));
        }
    }
}

#[test]
fn the_admiral_beats_the_cadet_by_aim_and_loses_to_it_only_by_luck() {
    let mut seen = Vec::new();
    for seed in 0..16 {
        let log = duel(CLASSIC, [Level::Admiral, Level::Cadet], seed);
        let winner = log.winner().unwrap();
        seen.push((winner, Review::of(&log).decider(winner, CLASSIC.turns)));
    }
    let count = |pair| seen.iter().filter(|&&it| it == pair).count();
    let by_aim = |side| count((side, Decider::Aim)) + count((side, Decider::AimAndLuck));
    assert!(by_aim(Side::First) >= 6, "{seen:?}");
    assert!(count((Side::Second, Decider::Luck)) >= 1, "{seen:?}");
    assert_eq!(by_aim(Side::Second), 0, "{seen:?}");
}

#[test]
fn no_loss_is_put_down_to_aim_alone_that_perfect_aim_would_not_have_saved() {
    let mut spared = 0;
    for seed in 0..16 {
        let log = duel(CLASSIC, [Level::Admiral, Level::Cadet], seed);
        let (review, winner) = (Review::of(&log), log.winner().unwrap());
        let [own, theirs] = [winner, winner.other()].map(|it| review.accounts[it].totals());
        let lead_over_perfect_aim = theirs.fired + theirs.still_needed - theirs.cost - own.fired;
        let decider = review.decider(winner, CLASSIC.turns);
        assert!(
            decider != Decider::Aim || lead_over_perfect_aim < 2,
            "{seed}"
        );
        spared += usize::from(decider == Decider::AimAndLuck);
    }
    assert!(spared > 0);
}

#[test]
fn in_salvo_a_sinking_counts_for_itself_and_not_as_luck() {
    let turns = Turns::Salvo;
    let logs = Vec::from_iter(
        (0..6).map(|seed| duel(Rules { turns, ..CLASSIC }, [Level::Captain; 2], seed)),
    );
    let (mut causes, mut deciders) = (Vec::new(), Vec::new());
    for log in &logs {
        let review = Review::of(log);
        for (moved, shots) in review.moves.iter().zip(log.volleys()) {
            let sinks = shots.iter().any(|it| it.announcement.sunk_ship().is_some());
            assert!(sinks || moved.by_sinking == 0.0);
            causes.push(moved.cause());
        }
        deciders.push(review.decider(log.winner().unwrap(), turns));
    }
    assert!(causes.contains(&Cause::Sinking) && deciders.contains(&Decider::Sinkings));
}

#[test]
fn a_level_gets_about_its_own_rank_on_any_shape() {
    for rules in [CLASSIC, TEN_SHIPS, Rules::usual(Shape::QUICK)] {
        for (level, standing) in Level::ALL.into_iter().zip([0.0, 1.0, 2.0]) {
            let logs = (0..Rank::GAMES as u64 / 2).map(|seed| duel(rules, [level; 2], seed));
            let ratings =
                logs.flat_map(|log| Side::BOTH.map(|side| Rating::of(&log, side).unwrap()));
            let form = RecentPlay::of(&Vec::from_iter(ratings)).unwrap();
            assert!(
                (form.standing() - standing).abs() < 0.5,
                "{level:?} {rules:?} {form:?}"
            );
        }
    }
}

#[test]
fn a_resigned_game_has_no_rating() {
    let (mut log, fleet) = (
        Log::new(CLASSIC),
        Style::Uniform.fleet(CLASSIC, &mut rng(1)),
    );
    log.answer(&fleet, &["E5".parse().unwrap()]).unwrap();
    assert!(Rating::of(&log, Side::First).is_some());
    assert_eq!(Rating::of(&log, Side::Second), None);
    log.resign(Side::Second).unwrap();
    assert_eq!(Rating::of(&log, Side::First), None);
}

#[test]
fn a_fleet_in_the_corners_is_easy_to_find() {
    let fleet = Fleet::parse(
        "A:A1-E1; B:J1-J4; C:H10-J10; S:A8-A10; D:A2-A3",
        Shape::FIVE,
    )
    .unwrap();
    let par = par(&fleet, &Log::new(CLASSIC), Side::First).unwrap();
    assert_eq!(Hiding::of(par, 44.3), Hiding::Easy, "{par}");
    assert_eq!(
        [45, 48].map(|par| Hiding::of(par, 44.3)),
        [Hiding::Ordinary, Hiding::Hard]
    );
}
