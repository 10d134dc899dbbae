//! The end of a game in three messages: watching it, the series and the rematch.

use battleship::{
    features::online::{OnlineAction, words},
    rules::Cell,
    shared::{
        game::Viewer,
        link::read_fragment,
        placement::Pace,
        play::{Phase, PlayAction},
    },
    shell::Action,
};

use crate::device::{Device, Exchange, exchange};

#[test]
fn the_guest_watches_every_shot_before_the_verdict() {
    let Exchange {
        alice,
        mut bob,
        result,
        ..
    } = exchange(&[]);
    let whole = alice.game();
    bob.send(Action::Open(read_fragment(&result)));
    for shots in 0..whole.log().shot_count() {
        let Phase::Waiting(shown) = bob.state.phase() else {
            panic!("the verdict came after {shots} shots");
        };
        assert_eq!(shown.log().shots(), &whole.log().shots()[..shots]);
        assert_ne!(bob.state.narrator(&shown).viewer, Viewer::Anyone);
        assert!(
            bob.state
                .reduce(Action::Play(PlayAction::Target(Cell::A1)))
                .is_err()
        );
        bob.send(Action::Online(OnlineAction::ReplayShot));
    }
    assert!(matches!(bob.state.phase(), Phase::Over(_)));

    bob.send(Action::Open(read_fragment(&result)));
    assert!(matches!(bob.state.phase(), Phase::Over(_)), "only once");
}

fn series(device: &Device) -> Option<String> {
    words::series(
        &device.game(),
        &Vec::from_iter(device.state.records.games().cloned()),
    )
}

#[test]
fn the_series_counts_the_games_of_one_pair_whoever_invites() {
    let Exchange {
        mut alice,
        mut bob,
        result,
        ..
    } = exchange(&[]);
    bob.open(&result);
    let mut winners = Vec::new();
    let mut note_winner = |device: &Device| {
        let game = device.game();
        winners.extend(game.players().name(game.log().winner().unwrap()));
    };
    note_winner(&alice);
    assert_eq!(words::rematch(&bob.game()).unwrap(), "Rematch with Alice");
    bob.send(Action::Online(OnlineAction::Rematch));
    assert_eq!(bob.state.settings.choices.pace, Pace::OwnTime);

    let invitation = bob.invite("Bob", 3, &[]);
    let reply = Device::new().answer(&invitation, "Carol", 4);
    bob.play_reply(&reply);
    let reply = alice.answer(&invitation, "Alice", 5);
    alice.open(&bob.play_reply(&reply));
    note_winner(&alice);
    let expected = match winners[0] == winners[1] {
        true => format!("{} leads 2–0", winners[0]),
        false => "The series is level at 1–1".to_owned(),
    };
    assert_eq!(series(&alice), Some(expected));
    assert_eq!(series(&bob), series(&alice));

    let reply = Device::new().answer(&invitation, "", 6);
    bob.play_reply(&reply);
    assert_eq!(series(&bob), None, "an unnamed friend could be anyone");
}
