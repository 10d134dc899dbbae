//! Expected shots, costs, luck and hints.

use battleship::{
    arena::{Barrage, CLASSIC, Sample, Shooter, Style, TEN_SHIPS},
    engines::{
        coach::{Account, MISTAKE, Merit, Prices, expected, hint},
        computer::{Habits, Level},
    },
    rules::{Knowledge, Volley},
};

use super::{every_option, known, sloppy_game};
use crate::positions::{cell, cells, rng};

fn cost(shots: &str, at: &str) -> f64 {
    Prices::of(&known(shots), &[]).cost(cell(at))
}

#[test]
fn the_first_expectation_is_what_the_admiral_needs() {
    for (rules, measured) in [(CLASSIC, 44.3), (TEN_SHIPS, 55.5)] {
        let expected = expected(&Knowledge::new(rules));
        assert!((expected - measured).abs() < 1.0, "{expected}");
    }
}

#[test]
fn with_only_sure_hits_left_the_expectation_is_exact() {
    let others = "A3 A4 A5 A6 J1 J2 J3 A10 B10 C10 I9 J9 H5";
    assert_eq!(expected(&known(&format!("{others} G5 F5"))), 3.0);
    assert_eq!(expected(&known(&format!("{others} G5 F5 E5 D5 C5"))), 0.0);
}

#[test]
fn a_shot_where_nothing_fits_costs_a_shot_and_a_sure_hit_nothing() {
    assert!((cost("B1 A2", "A1") - 1.0).abs() < 0.1);
    assert_eq!(cost("A3 A5", "A4"), 0.0);
    // Off the line, a shot still searches, so it wastes only a part of itself.
    assert_eq!(cost("E5 D5", "C5"), 0.0);
    assert!((0.1..MISTAKE).contains(&cost("E5 D5", "E6")));
    assert!(cost("", "D4") < MISTAKE / 2.0 && cost("", "A1") > cost("", "D4"));
}

#[test]
fn every_game_adds_up_under_every_rule() {
    for (rules, seed) in every_option().into_iter().zip(0..) {
        let game = sloppy_game(rules, [1, 3][seed as usize % 2], seed);
        let cut = &game.volleys[..game.volleys.len() * 2 / 3];
        let account = Account::of(&game.known, cut);
        let fired = account.shots().count();
        let left = expected(&game.known.after(fired));
        let bad_luck: f64 = account.volleys.iter().map(|it| it.bad_luck).sum();
        let parts = account.expected() + account.cost() + bad_luck;
        assert!((fired as f64 + left - parts).abs() < 1e-6, "{rules:?}");
        assert!(
            account.shots().all(|shot| (0.0..3.0).contains(&shot.cost)),
            "{rules:?}"
        );
    }
}

#[test]
fn a_cost_owes_nothing_to_the_answer_or_to_what_came_later() {
    let game = sloppy_game(CLASSIC, 1, 2);
    let account = game.account();
    for (fired, shot) in account.shots().enumerate() {
        assert_eq!(
            shot.cost,
            Prices::of(&game.known.after(fired), &[]).cost(shot.cell)
        );
    }
}

fn salvo(earlier: &str, salvo: &str) -> Account {
    let known = known(&format!("{earlier} {salvo}"));
    let volley = earlier.split_whitespace().count()..known.shots().len();
    Account::of(&known, &[0..volley.start, volley])
}

#[test]
fn a_salvo_is_priced_as_a_set() {
    let last = |account: Account| account.volleys[1].clone();
    let (forwards, backwards) = (salvo("D5", "E5 D4 H2 A1"), salvo("D5", "A1 H2 D4 E5"));
    assert_eq!(last(forwards).shots, last(backwards).shots);
    let (bunched, spread) = (salvo("", "E2 F2 E3 F3 D2"), salvo("", "E2 F3 D4 G7 C7"));
    assert!(last(bunched).cost() > last(spread).cost() + MISTAKE);
}

#[test]
fn following_the_hints_costs_nothing() {
    for (rules, seed) in every_option().into_iter().zip(0..).step_by(3) {
        let fleet = Style::Uniform.fleet(rules, &mut rng(seed));
        let hinted = |known: &Knowledge, volley: &Volley| Some(hint(known, volley)?.best);
        let game = Barrage::of(fleet, rules, [1, 4][seed as usize % 2], hinted);
        // The last salvo may have been cut short.
        let whole = &game.volleys[..game.volleys.len() - 1];
        assert_eq!(Account::of(&game.known, whole).cost(), 0.0, "{rules:?}");
        assert_eq!(hint(&game.known, &Volley::SINGLE), None);
        let midway = game.known.after(game.known.shots().len() / 2);
        let in_salvo = hint(&midway, &Volley::of(4)).unwrap();
        assert_eq!(Some(in_salvo.best), Prices::of(&midway, &[]).best());
    }
}

#[test]
fn of_the_cells_that_cost_nothing_a_hint_marks_the_likeliest() {
    let opening = hint(&known(""), &Volley::SINGLE).unwrap();
    assert!(
        cells("E5 F5 E6 F6").contains(opening.best),
        "{}",
        opening.best
    );
    for position in [known(""), known("E6 F4 H7"), Knowledge::new(TEN_SHIPS)] {
        let (hint, prices) = (
            hint(&position, &Volley::SINGLE).unwrap(),
            Prices::of(&position, &[]),
        );
        assert_eq!(prices.cost(hint.best), 0.0);
        for cell in position.open_cells().iter() {
            let is_likelier = hint.odds.at(cell) > hint.odds.at(hint.best) + 1e-6;
            assert!(!is_likelier || prices.cost(cell) > 0.0, "{cell}");
        }
    }
}

#[test]
fn a_hint_follows_a_hit_up_and_says_why() {
    for (shots, best, merit) in [
        ("F5 G5 H5", "E5", Merit::AlongLine),
        ("A3 A5", "A4", Merit::AlongLine),
        ("I9 I8 I10 H9", "J9", Merit::NextToHit),
    ] {
        let hint = hint(&known(shots), &Volley::SINGLE).unwrap();
        assert_eq!((hint.best, hint.merit), (cell(best), merit));
    }
}

#[test]
fn cost_ranks_the_levels_and_only_the_weak_make_many_mistakes() {
    let [cadet, captain, admiral] = Level::ALL.map(|level| {
        let account = |seed| {
            let fleet = Style::Uniform.fleet(CLASSIC, &mut rng(seed));
            let game = Shooter::Level(level).sink(fleet, CLASSIC, 1, &Habits::default(), seed);
            game.account()
        };
        let accounts: Vec<Account> = (0..20).map(account).collect();
        let mean = |of: fn(&Account) -> f64| accounts.iter().map(of).collect::<Sample>().mean();
        let mistakes = mean(|it| it.shots().filter(|shot| shot.is_mistake()).count() as f64);
        (mean(Account::cost), mistakes)
    });
    assert!(admiral.0 < 2.0 && admiral.1 < 0.5, "{admiral:?}");
    assert!(
        (5.0..10.0).contains(&captain.0) && captain.1 < 6.0,
        "{captain:?}"
    );
    assert!(cadet.0 > 11.0, "{cadet:?}");
}
