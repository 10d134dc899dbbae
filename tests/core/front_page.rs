//! What a first visit and a later one open on.

use battleship::{
    engines::computer::Level,
    features::{
        daily::DailyAction,
        local::{LocalAction, LocalScreen},
    },
    rules::Side,
    shared::{
        game::Mode,
        placement::{Choice, Purpose},
        play::Phase,
    },
    shell::{Action, FrontButton, Screen},
};

use crate::{
    common::MemoryStorage,
    support::{Tab, cell, day, stamp, today},
};

fn texts(buttons: Vec<FrontButton>) -> Vec<String> {
    let text = |it: FrontButton| format!("{}: {}", it.card.title, it.card.detail);
    buttons.into_iter().map(text).collect()
}

fn play_daily(tab: &mut Tab, date: &str) {
    tab.send(Action::Today(day(date)));
    tab.start_daily(day(date).number().into());
    tab.finish(Side::First, 0);
}

#[test]
fn a_first_visit_has_only_the_form() {
    let tab = Tab::visit(&MemoryStorage::default());
    assert_eq!(tab.form().mode(), Mode::TwoPlayers);
    assert_eq!(tab.state.waiting_games(), []);
    assert_eq!(tab.state.todays_offers(), []);
}

#[test]
fn a_later_visit_resumes_a_game_but_leaves_a_finished_one_in_past_games() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::visit(&storage);
    tab.start_solo(1);
    assert_eq!(Tab::visit(&storage).game(), tab.game());

    tab.finish(Side::Second, 0);
    assert_eq!(tab.reloaded().state.phase(), Phase::Over(tab.game()));
    let later = Tab::visit(&storage);
    assert_eq!(later.form().typed_name(), "Alice");
    assert_eq!(Vec::from_iter(later.state.records.games()), [&tab.game()]);
}

#[test]
fn home_loses_nothing_and_offers_the_game_in_every_mode() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.shoot_each("A1 J1");
    let game = tab.game();
    tab.go_home();
    assert_eq!(
        tab.state.phase(),
        Phase::Own(Screen::Local(LocalScreen::UnderWay))
    );
    assert_eq!(tab.state.waiting_games(), []);
    for mode in [Mode::Daily, Mode::Friend] {
        tab.choose(Choice::Mode(mode));
        assert_eq!(
            texts(tab.state.waiting_games()),
            ["Carry on with my game: Alice against the Admiral"]
        );
    }
    tab.act(tab.state.waiting_games().remove(0).action);
    assert_eq!(tab.state.phase(), Phase::Aiming(game));
}

#[test]
fn the_seventh_day_opens_on_the_streak() {
    let mut tab = Tab::new();
    (19..25).for_each(|date| play_daily(&mut tab, &format!("2026-12-{date}")));
    tab.act(Action::Today(today()));
    tab.go_home();
    assert_eq!(
        texts(tab.state.todays_offers())[0],
        "Today's fleet: Streak: 6 days"
    );
    assert!(tab.state.todays_offers()[0].card.is_due);

    play_daily(&mut tab, "2026-12-25");
    tab.go_home();
    assert_eq!(
        texts(tab.state.todays_offers())[0],
        "Today's fleet\u{a0}✓: Streak: 7 days"
    );
    assert!(!tab.state.todays_offers()[0].card.is_due);
}

#[test]
fn play_again_leads_to_the_form_alone() {
    let mut tab = Tab::new();
    tab.start_solo(1);
    tab.finish(Side::First, 0);
    tab.act(Action::Local(LocalAction::PlayAgain));
    assert_eq!(tab.state.todays_offers(), []);
    assert_ne!(tab.reloaded().state.todays_offers(), []);
}

#[test]
fn a_daily_left_overnight_is_offered_while_it_can_keep_the_streak() {
    let mut tab = Tab::new();
    play_daily(&mut tab, "2026-12-24");
    tab.act(Action::Today(today()));
    tab.start_daily(1);
    tab.shoot(cell("A1"));
    // A fleet that is played late keeps no streak, and must not hide the one that does.
    tab.act(Action::Daily(DailyAction::BeginLate(
        day("2026-12-20"),
        stamp(2),
    )));
    tab.go_home();
    assert_eq!(tab.state.waiting_games(), []);

    tab.act(Action::Today(day("2026-12-27")));
    assert_eq!(tab.state.waiting_games(), [], "a whole day was missed");
    tab.act(Action::Today(day("2026-12-26")));
    assert_eq!(
        texts(tab.state.waiting_games()),
        ["Finish the fleet of 2026-12-25: Finishing it keeps your streak."]
    );
    tab.act(tab.state.waiting_games().remove(0).action);
    tab.finish(Side::First, 0);
    assert_eq!(tab.state.daily.streak(day("2026-12-26")), 2);
}

#[test]
fn an_easier_start_is_offered_until_the_first_game_against_the_computer() {
    let mut tab = Tab::new();
    assert!(!tab.state.is_new_to_the_computer());
    tab.choose(Choice::Mode(Mode::Computer));
    assert_eq!(tab.form().purpose, Purpose::Computer(Level::Admiral));
    assert!(tab.state.is_new_to_the_computer());
    tab.start_solo(1);
    tab.finish(Side::Second, 0);
    assert!(!tab.state.is_new_to_the_computer());
}
