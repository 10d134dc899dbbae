//! Whole games by link, through the reducer.

use battleship::{
    features::{
        online::{LinkAnswer, LinkQuestion, NextMove, OnlineAction, OnlinePlace, OnlineScreen},
        records::Records,
    },
    rules::{Hits, Shape, Side, Touching, Turns},
    shared::{
        game::{Mode, Viewer},
        navigation::Destination,
        placement::Choice,
        play::Phase,
    },
    shell::{Action, Screen, Section},
};

use crate::{
    common::type_name,
    device::{Device, Exchange, exchange},
    games::{every_rule, text_of},
    samples,
};

#[test]
fn three_messages_give_both_the_same_battle_under_every_rule() {
    for rules in every_rule()
        .into_iter()
        .filter(|it| it.turns != Turns::Salvo)
    {
        let Exchange {
            alice,
            mut bob,
            result,
            ..
        } = exchange(&[
            Choice::Fleet(rules.shape),
            Choice::Hits(rules.hits),
            Choice::Touching(rules.touching),
            Choice::Turns(rules.turns),
        ]);
        let fired_alone = bob.game().log().cells();
        assert_eq!(bob.open(&result), None);
        assert!(matches!(bob.state.phase(), Phase::Over(_)));

        let game = bob.game();
        assert_eq!(game.log(), alice.game().log());
        assert_eq!(game.log().rules(), rules);
        let landed = game.log().known_to(Side::First).shots();
        assert!(
            landed
                .iter()
                .zip(&fired_alone)
                .all(|(shot, cell)| shot.0 == *cell)
        );
        assert_eq!(bob.address(), result);
        assert_eq!(
            bob.state.narrator(&game).viewer,
            Viewer::Player(Side::First)
        );
        assert_eq!(
            alice.state.narrator(&alice.game()).viewer,
            Viewer::Player(Side::Second)
        );
    }
}

#[test]
fn opening_a_link_never_touches_the_game_in_progress() {
    let Exchange {
        invitation,
        reply,
        result,
        ..
    } = exchange(&[]);
    let mut playing = Device::new();
    playing.start_against_the_computer(9);
    playing.shoot_times(6);
    for text in [&invitation, &reply, &result, "daily", &reply[..50]] {
        let mut carol = playing.clone();
        carol.open(text);
        if text == invitation {
            carol.place("Carol", 3);
        }
        if text == reply {
            carol.send(Action::Online(OnlineAction::Answer(LinkAnswer::IAmTheHost)));
        }
        if carol.state.route().section != Section::Local {
            carol.finish();
        }
        carol.send(Action::Show(Destination::LocalGame));
        assert_eq!(carol.state.phase(), playing.state.phase());
        assert_eq!(carol.state.settings, playing.state.settings);
    }
}

#[test]
fn opening_a_link_again_resumes() {
    let assert_resumes = |device: &Device, links: &[&String]| {
        for link in links {
            let mut again = device.clone();
            again.go_home();
            assert_eq!(again.open(link), None);
            assert_eq!(again.state.phase(), device.state.phase());
            assert_eq!(again.state.saved(), device.state.saved());
        }
    };
    let (mut alice, mut bob) = (Device::new(), Device::new());
    let invitation = alice.invite("Alice", 1, &[Choice::Turns(Turns::ShootAgain)]);
    bob.open(&invitation);
    bob.send(type_name("Bo"));
    assert_resumes(&bob, &[&invitation]);
    bob.place("Bob", 2);
    bob.shoot_times(5);
    assert_resumes(&bob, &[&invitation, &bob.address()]);
    bob.finish();
    let reply = bob.address();
    assert_resumes(&bob, &[&invitation, &reply]);

    alice.open(&reply);
    alice.shoot_times(9);
    assert_resumes(&alice, &[&reply, &alice.address()]);
    alice.finish();
    let result = alice.address();
    assert_resumes(&alice, &[&reply, &result]);
    bob.open(&result);
    assert_resumes(&bob, &[&invitation, &reply, &result]);
    assert_eq!([alice.past_games(), bob.past_games()], [1, 1]);
}

#[test]
fn ones_own_invitation_or_reply_waits_for_the_friend() {
    let Exchange {
        mut alice,
        mut bob,
        invitation,
        reply,
        ..
    } = exchange(&[]);
    for (device, own) in [(&mut alice, invitation), (&mut bob, reply)] {
        device.go_home();
        assert_eq!(device.open(&own), None);
        let Phase::Own(Screen::Online(OnlineScreen::Sending(entry))) = device.state.phase() else {
            panic!("not waiting: {:?}", device.state.phase());
        };
        assert_eq!(entry.next_move(), NextMove::Theirs);
        assert_eq!(device.address(), own);
    }
}

#[test]
fn one_invitation_may_go_to_several_friends() {
    let mut alice = Device::new();
    let choices = [Choice::Fleet(Shape::THREE), Choice::Hits(Hits::Unnamed)];
    let invitation = alice.invite("Alice", 1, &choices);
    let mut friends = [("Bob", 2), ("Carol", 3), ("Bob", 4)].map(|(name, id)| {
        let mut friend = Device::new();
        let reply = friend.answer(&invitation, name, id);
        alice.open(&reply);
        alice.shoot_times(7);
        (friend, reply)
    });
    for (friend, reply) in &mut friends {
        let result = alice.play_reply(reply);
        assert_eq!(friend.open(&result), None);
        assert_eq!(friend.game().log(), alice.game().log());
    }
    assert_eq!((alice.past_games(), alice.listed().len()), (3, 4));

    let (bob, _) = &mut friends[0];
    let before = bob.state.saved();
    assert_eq!(bob.open(&alice.address()), None);
    assert_eq!(
        bob.state.route().section,
        Section::Online(OnlinePlace::Spectating)
    );
    assert_eq!(bob.state.saved(), before);
}

#[test]
fn a_reply_is_played_with_nothing_stored() {
    let game = exchange(&[Choice::Touching(Touching::Forbidden)]);
    let mut elsewhere = Device::new();
    elsewhere.open(&game.reply);
    elsewhere.send(Action::Online(OnlineAction::Answer(LinkAnswer::IAmTheHost)));
    assert_eq!(elsewhere.play_reply(&game.reply), game.result);
    assert_eq!(elsewhere.past_games(), 1);
    // She is the host now, and must not be asked to fire at her own fleet.
    elsewhere.open(&game.invitation);
    assert!(elsewhere.is_sending());
}

#[test]
fn ones_own_game_joins_the_history_and_nothing_else() {
    let Exchange {
        alice,
        mut bob,
        result,
        ..
    } = exchange(&[]);
    assert_eq!(bob.past_games(), 0);
    bob.open(&result);
    for device in [alice, bob] {
        let (records, empty) = (&device.state.records, Records::default());
        assert_eq!(device.past_games(), 1);
        assert_eq!(records.history()[0].game.players().mode(), Mode::Friend);
        assert_eq!(records.high_scores, empty.high_scores);
        assert_eq!(records.tallies, empty.tallies);
        assert_eq!(records.habits, empty.habits);
    }
}

#[test]
fn someone_elses_game_is_shown_and_leaves_no_trace() {
    let results = samples::all()
        .into_iter()
        .filter(|(kind, _)| kind.starts_with("result"));
    let texts = Vec::from_iter(results.map(|(_, link)| text_of(&link)));
    for text in texts.into_iter().chain([exchange(&[]).result]) {
        let mut stranger = Device::new();
        assert_eq!(stranger.open(&text), None);
        if matches!(stranger.state.phase(), Phase::Own(Screen::Online(OnlineScreen::Asking(LinkQuestion::Spoiler(game)))) if game.players().day().is_some())
        {
            stranger.send(Action::Online(OnlineAction::Answer(LinkAnswer::ShowAnyway)));
        }
        assert!(matches!(stranger.state.phase(), Phase::Over(_)));
        assert_eq!(
            stranger.state.narrator(&stranger.game()).viewer,
            Viewer::Anyone
        );
        assert_eq!(stranger.address(), text);
        assert_eq!(stranger.state.saved(), Device::new().state.saved());
    }
}

#[test]
fn another_friends_links_do_not_show_a_guest_the_fleet_that_they_are_hunting() {
    let mut alice = Device::new();
    let invitation = alice.invite("Alice", 1, &[]);
    let reply = Device::new().answer(&invitation, "Bob", 2);
    let result = alice.play_reply(&reply);

    let mut carol = Device::new();
    carol.open(&invitation);
    carol.place("Carol", 3);
    let before = carol.state.saved();
    for link in [&reply, &result] {
        assert_eq!(carol.open(link), None);
        assert!(matches!(
            carol.state.phase(),
            Phase::Own(Screen::Online(OnlineScreen::Asking(_)))
        ));
        assert_eq!(carol.state.saved(), before);
    }
    carol.open(&invitation);
    carol.finish();
    assert_eq!(carol.open(&result), None);
    assert!(matches!(carol.state.phase(), Phase::Over(_)));
}

#[test]
fn a_guest_who_gave_no_name_has_none_in_the_rematch() {
    let mut alice = Device::new();
    let mut guest = Device::new();
    let reply = guest.answer(&alice.invite("", 1, &[]), "", 2);
    guest.open(&alice.play_reply(&reply));
    guest.send(Action::Online(OnlineAction::Rematch));
    assert!(matches!(guest.state.phase(), Phase::Placing(form) if form.typed_name().is_empty()));
}
