//! What a newcomer meets: the first press of Ready, another keyboard, and the offer of sound.

use battleship::{
    features::{local::LocalAction, settings::SettingsAction},
    rules::Side,
    shared::{
        game::{Mode, Sharing},
        placement::{Choice, words},
        play::ending,
    },
    shell::Action,
};

use crate::{
    common::stamp,
    support::{ALICE, BOB, FIVE, Tab, fleet, type_name, type_placement},
};

fn ready(tab: &mut Tab, spare: &str) {
    tab.act(Action::Local(LocalAction::Ready(
        stamp(1),
        Some(fleet(spare)),
    )));
}

fn refusal(tab: &Tab) -> Option<String> {
    tab.state
        .interaction
        .editing
        .refusal
        .as_ref()
        .map(|it| words::refusal(it, tab.form().rules.shape))
}

#[test]
fn ready_on_an_untouched_form_deals_a_fleet_and_asks_again() {
    let mut tab = Tab::new();
    for (side, dealt) in [(Side::First, ALICE), (Side::Second, BOB)] {
        assert_eq!(words::dealt(&tab.form()), None);
        ready(&mut tab, dealt);
        assert_eq!((tab.form().side(), refusal(&tab)), (side, None));
        assert!(words::dealt(&tab.form()).unwrap().contains("Ready again"));
        ready(&mut tab, "A:A1-E1;B:A2-D2;S:A3-C3");
    }
    assert_eq!(tab.game().fleet(Side::First), Some(&fleet(ALICE)));
    assert_eq!(tab.game().fleet(Side::Second), Some(&fleet(BOB)));
}

#[test]
fn a_dealt_fleet_outlasts_a_choice_and_an_emptied_form_is_refused() {
    let mut tab = Tab::new();
    ready(&mut tab, ALICE);
    tab.choose(Choice::Sharing(Sharing::Shared));
    assert_eq!(tab.form().reading().draft, *fleet(ALICE).as_draft());
    tab.act(type_placement(""));
    ready(&mut tab, ALICE);
    assert!(refusal(&tab).unwrap().starts_with("No ships given"));
}

#[test]
fn a_letter_that_only_looks_latin_is_named_as_the_cause() {
    for (typed, cause, latin) in [
        ("S:\u{421}8-E8", "Cyrillic", "Latin C"),
        ("S:C8-\u{435}8", "Cyrillic", "Latin E"),
        ("\u{412}:B6-E6", "Cyrillic", "Latin B"),
        ("\u{410}:\u{410}1-\u{410}5", "Cyrillic", "Latin A"),
        ("S:\u{397}3-J3", "Greek", "Latin H"),
        ("S:\u{416}8-E8", "not a cell", "A to J"),
    ] {
        let mut tab = Tab::new();
        tab.fill("Alice", typed);
        ready(&mut tab, ALICE);
        let said = refusal(&tab).unwrap();
        assert!(said.contains(cause) && said.contains(latin), "{said}");
    }
}

#[test]
fn a_player_who_gave_no_name_is_told_you_win() {
    for (name, headline) in [("", "You win"), ("Alice", "Alice wins")] {
        let mut tab = Tab::new();
        tab.choose(Choice::Mode(Mode::Computer));
        tab.act(type_name(&format!("{name} ")));
        tab.act(type_placement(FIVE));
        ready(&mut tab, FIVE);
        tab.finish(Side::First, 0);
        let game = tab.game();
        let narrator = tab.state.narrator(&game);
        assert_eq!(ending::headline(&game, narrator, Side::First), headline);
    }
}

#[test]
fn the_offer_of_sound_is_remembered() {
    let mut tab = Tab::new();
    assert!(!tab.reloaded().state.settings.was_sound_offered);
    tab.act(Action::Settings(SettingsAction::OfferSound));
    let settings = tab.reloaded().state.settings;
    assert!(settings.was_sound_offered && !settings.sound);
}
