//! One person with several browsers, and the ways on from a game by link.

use battleship::{
    features::{
        daily::DailyAction,
        local::LocalScreen,
        online::{LinkAnswer, LinkQuestion, OnlineAction, OnlineScreen, words},
    },
    rules::Side,
    shared::{
        game::Mode,
        placement::{Choice, FormAction},
        play::{Phase, ending},
    },
    shell::{Action, Route, Screen},
};

use crate::{
    common::{type_name, type_placement},
    device::{Device, Exchange, exchange},
    games::{fleet, rng, stamp, text_of},
    samples,
};

fn is_asking_who(device: &Device) -> bool {
    matches!(
        device.state.phase(),
        Phase::Own(Screen::Online(OnlineScreen::Asking(
            LinkQuestion::WhoIsThere(_)
        )))
    )
}

#[test]
fn looking_stores_nothing_and_the_host_can_then_play_the_reply() {
    let (game, mut other) = (exchange(&[]), Device::new());
    other.open(&game.invitation);
    let Phase::Placing(form) = other.state.phase() else {
        panic!("not on the form");
    };
    other.send(Action::Form(FormAction::Deal(fleet(
        form.rules,
        &mut rng(1),
    ))));
    assert_eq!(other.open(&game.reply), None);
    assert!(is_asking_who(&other));
    assert_eq!(
        (other.state.saved(), other.address()),
        (Device::new().state.saved(), game.reply.clone())
    );
    other.send(Action::Online(OnlineAction::Answer(LinkAnswer::IAmTheHost)));
    assert_eq!(other.play_reply(&game.reply), game.result);
}

#[test]
fn a_host_who_began_to_answer_their_own_invitation_is_asked_and_not_refused() {
    let (game, mut other) = (exchange(&[]), Device::new());
    other.open(&game.invitation);
    other.send(type_name("Al"));
    assert_eq!(other.open(&game.reply), None);
    other.send(Action::Online(OnlineAction::Answer(LinkAnswer::IAmTheHost)));
    assert_eq!(other.play_reply(&game.reply), game.result);
    other.open(&game.invitation);
    assert!(other.is_sending());
}

#[test]
fn a_guest_with_their_own_reply_sees_no_ships_and_gets_the_result() {
    let (game, mut other) = (exchange(&[]), Device::new());
    other.open(&game.reply);
    assert!(is_asking_who(&other) && other.state.phase().game().is_none());
    other.send(Action::Online(OnlineAction::Answer(
        LinkAnswer::IAmTheGuest,
    )));
    assert_eq!(other.state.phase(), game.bob.state.phase());
    other.open(&game.result);
    assert_eq!(other.game().players().lone_side(), Some(Side::First));
}

#[test]
fn another_guests_reply_cannot_replace_this_ones_game() {
    let (game, mut carol) = (exchange(&[]), Device::new());
    carol.answer(&game.invitation, "Carol", 3);
    carol.open(&game.reply);
    assert!(is_asking_who(&carol));
    assert!(
        carol
            .state
            .reduce(Action::Online(OnlineAction::Answer(
                LinkAnswer::IAmTheGuest
            )))
            .is_err()
    );
}

#[test]
fn a_shared_daily_asks_until_that_day_has_been_played_here() {
    let (_, link) = samples::all().pop().unwrap();
    let mut device = Device::new();
    let asks = |device: &Device| {
        let mut device = device.clone();
        device.open(&text_of(&link));
        matches!(
            device.state.phase(),
            Phase::Own(Screen::Online(OnlineScreen::Asking(LinkQuestion::Spoiler(
                _
            ))))
        )
    };
    assert!(asks(&device));
    device.open("daily");
    device.send(Action::Daily(DailyAction::Begin(stamp(1))));
    device.shoot_times(3);
    assert!(asks(&device));
    device.finish();
    assert!(!asks(&device));
}

#[test]
fn a_guest_does_not_type_their_name_again() {
    let Exchange {
        mut alice, mut bob, ..
    } = exchange(&[]);
    bob.open(&alice.invite("Alice", 7, &[]));
    assert!(matches!(bob.state.phase(), Phase::Placing(form) if form.typed_name() == "Bob"));
}

#[test]
fn rows_have_a_date_and_an_answered_invitation_says_so() {
    let alice = exchange(&[]).alice;
    let dates = Vec::from_iter(alice.listed().iter().map(|entry| entry.date()));
    assert_eq!(dates, [Some(stamp(1).date), Some(stamp(2).date)]);
    let (_, status) = words::listing(&alice.listed()[0], &alice.state.online.links);
    assert_eq!(status, "Answered by Bob");
}

#[test]
fn a_friend_can_be_invited_while_a_game_is_under_way() {
    let Exchange {
        mut alice, result, ..
    } = exchange(&[]);
    alice.start_against_the_computer(9);
    alice.shoot_times(2);
    let under_way = alice.state.local.stage.clone();
    for again in [true, false] {
        let mut alice = alice.clone();
        alice.open(&result);
        alice.send(if again {
            Action::Online(OnlineAction::Rematch)
        } else {
            Action::Go(Route::default())
        });
        alice.send(Action::Choose(Choice::Mode(Mode::Friend)));
        let mut unsure = alice.clone();
        unsure.send(Action::Choose(Choice::Mode(Mode::TwoPlayers)));
        assert_eq!(
            unsure.state.phase(),
            Phase::Own(Screen::Local(LocalScreen::UnderWay))
        );

        alice.place("Alice", 10);
        assert!(alice.is_sending());
        assert_eq!(alice.state.local.stage, under_way);
    }
}

#[test]
fn a_guest_who_sank_the_fleet_and_lost_is_told_why() {
    let mut alice = Device::new();
    let invitation = alice.invite("Alice", 1, &[]);
    let told = (2..8).map(|id| {
        let mut bob = Device::new();
        let reply = bob.answer(&invitation, "Bob", id);
        bob.open(&alice.play_reply(&reply));
        let game = bob.game();
        let why = ending::why_the_guest_lost(&game, bob.state.narrator(&game).viewer);
        assert_eq!(why.is_some(), game.log().winner() == Some(Side::Second));
        why
    });
    assert!(
        told.flatten()
            .last()
            .unwrap()
            .contains("Alice finished first")
    );
}

#[test]
fn a_rematch_leaves_a_fleet_that_was_typed_at_home() {
    let Exchange {
        mut alice, result, ..
    } = exchange(&[]);
    alice.go_home();
    alice.send(Action::Choose(Choice::Mode(Mode::TwoPlayers)));
    alice.send(type_placement("A:A1-A5"));
    alice.open(&result);
    alice.send(Action::Online(OnlineAction::Rematch));
    assert!(
        matches!(alice.state.phase(), Phase::Covered(form) if form.setup.placement.text == "A:A1-A5")
    );
}
