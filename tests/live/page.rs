//! Live games on the page: what is stored, sent, shown and said.

use battleship::{
    engines::live::{Code, DAY_MS, Decision, Ending, Reaction, RoundEnd, RoundStage, TimeControl},
    features::online::{
        OnlinePlace,
        live::{LiveAction, LiveGames, LivePreferences, LiveScreen, read_relays, words},
    },
    rules::{Shape, Side, Turns},
    shared::{
        game::{Mode, Name},
        link::{Address, Link, fragment, read_fragment},
        placement::{Choice, Purpose},
        play::{Phase, PlayAction},
        storage::Storage,
    },
    shell::{Action, Section, backup},
};

use crate::{
    broker::Manner,
    common::{MemoryStorage, cell},
    tabs::{ALICE, BOB, World},
};

const HOME: Action = Action::Open(Ok(Address::Home));

#[test]
fn a_page_with_no_game_connects_to_nothing() {
    let mut world = World::new();
    let tab = world.visit(Address::Home);
    world.send(tab, Action::Choose(Choice::Mode(Mode::Friend)));
    assert!(world.broker.sockets.is_empty());
}

#[test]
fn nothing_is_sent_that_was_not_saved() {
    let mut world = World::new();
    let [alice, bob] = world.pair(&[]);
    world.order(bob, LiveAction::Resign);
    [alice, bob]
        .into_iter()
        .for_each(|tab| world.order(tab, LiveAction::Rematch(true)));
    world.tabs[bob].storage.set_full(true);
    world.ready(bob, "", ALICE);
    world.wait(5);
    assert!(
        world
            .game(alice)
            .series()
            .round()
            .theirs()
            .commitment
            .is_empty()
    );
    assert!(world.line(bob).contains("cannot save"));

    world.close(bob);
    world.tabs[bob].storage.set_full(false);
    let bob = world.open_beside(bob, world.link(bob));
    world.ready(bob, "", BOB);
    world.ready(alice, "", ALICE);
    assert_eq!(world.game(alice).stage(), RoundStage::OwnShot);
}

#[test]
fn a_game_too_many_is_refused_and_only_a_finished_one_makes_room() {
    let mut world = World::new();
    let [alice, bob] = world.pair(&[]);
    let codes = |world: &World| -> Vec<Code> {
        world
            .live(alice)
            .games
            .all()
            .iter()
            .map(|it| it.code())
            .collect()
    };
    let first = world.code(alice);
    for _ in 0..LiveGames::LIMIT {
        world.send(alice, HOME);
        world.ready(alice, "Alice", ALICE);
    }
    assert!(world.live(alice).is_full());
    assert!(codes(&world).len() == LiveGames::LIMIT && codes(&world).contains(&first));
    world.order(bob, LiveAction::Resign);
    world.ready(alice, "Alice", ALICE);
    assert!(codes(&world).len() == LiveGames::LIMIT && !codes(&world).contains(&first));
}

#[test]
fn any_page_answers_and_says_whose_move_it_is() {
    let mut world = World::new();
    let [alice, bob] = world.pair(&[]);
    world.close(alice);
    world.aim(bob, "A1");
    assert_eq!(world.line(bob), "Alice's page is asleep.");
    assert!(
        world.tabs[bob]
            .state
            .reduce(Action::Play(PlayAction::Target(cell("A2"))))
            .is_err()
    );
    let live = |world: &World| world.live(bob).clone();
    assert!(!live(&world).is_stalled(world.game(bob)));
    world.wait(61);
    assert!(live(&world).is_stalled(world.game(bob)) && !live(&world).may_claim(world.game(bob)));

    let alice = world.open_beside(alice, Address::Daily);
    assert_eq!(world.calls(alice), ["Your move against Bob"]);
    let (headline, detail) = world.tabs[bob].state.turn().unwrap().status();
    assert_eq!(headline, "Alice's turn");
    assert!(
        detail.contains("A1") && detail.ends_with("Alice is taking aim…"),
        "{detail}"
    );
}

#[test]
fn a_friend_who_is_there_and_never_begins_can_be_left_at_no_cost() {
    let mut world = World::new();
    let [alice, _] = world.pair(&[]);
    world.wait(61);
    let (live, game) = (world.live(alice), world.game(alice));
    assert!(live.is_stalled(game) && !game.series().leaving_resigns());
}

#[test]
fn leaving_while_cut_off_resigns_and_claims_nothing() {
    let mut world = World::new();
    let [alice, bob] = world.pair(&[Choice::TimeControl(TimeControl::Timed)]);
    world.aim(bob, "A1");
    world.aim(alice, "A1");
    world.broker.manner = Manner::Down;
    world.now += 60_000;
    world.order(alice, LiveAction::Leave(world.code(alice)));
    let left = &world.live(alice).games.all()[0];
    assert_eq!(left.series().round().mine().ending, Some(Ending::Resigns));
}

#[test]
fn a_rematch_that_is_accepted_hours_later_calls_its_sender() {
    let mut world = World::new();
    let [alice, bob] = world.pair(&[]);
    world.order(bob, LiveAction::Resign);
    world.order(alice, LiveAction::Rematch(true));
    world.close(alice);
    world.now += DAY_MS / 2;
    let alice = world.open_beside(alice, Address::Home);
    world.wait(20);
    world.order(bob, LiveAction::Rematch(true));
    assert_eq!(world.calls(alice), ["Your move against Bob"]);
}

#[test]
fn only_a_tab_that_opens_the_game_takes_it_from_one_that_shows_it() {
    let mut world = World::new();
    let [_, bob] = world.pair(&[Choice::LiveTurns(Turns::Salvo)]);
    world.aim(bob, "A1");
    let beside = world.open_beside(bob, Address::Home);
    assert_eq!(
        [bob, beside].map(|tab| world.is_connected(tab)),
        [true, false]
    );
    world.send(beside, Action::Open(Ok(world.link(bob))));
    assert_eq!(world.game(beside).marks(), [cell("A1")]);
    assert_eq!(
        [bob, beside].map(|tab| world.is_connected(tab)),
        [false, true]
    );
    assert_eq!(world.screen(bob), Some(LiveScreen::InAnotherTab));
    assert!(world.refuses(bob, LiveAction::Resign));
}

#[test]
fn the_games_of_a_tab_that_closes_go_to_one_of_the_others() {
    for is_on_show in [true, false] {
        let mut world = World::new();
        let [alice, bob] = world.pair(&[]);
        let address = if is_on_show {
            world.link(alice)
        } else {
            Address::Home
        };
        world.send(alice, Action::Open(Ok(address.clone())));
        let second = world.open_beside(alice, Address::Home);
        let third = world.open_beside(alice, address);
        let connected = |world: &World| {
            [alice, second]
                .into_iter()
                .filter(|&tab| world.is_connected(tab))
                .count()
        };
        assert_eq!(connected(&world), 0);
        world.close(third);
        assert_eq!(connected(&world), 1);
        assert_ne!(world.screen(alice), Some(LiveScreen::InAnotherTab));
        world.aim(bob, "A1");
        assert_eq!(world.game(bob).stage(), RoundStage::OpponentsShot);
    }
}

#[test]
fn the_games_of_a_tab_that_crashes_go_to_the_next_to_wake() {
    let mut world = World::new();
    let [alice, bob] = world.pair(&[]);
    world.send(alice, HOME);
    let second = world.open_beside(alice, Address::Home);
    world.crash(second);
    world.aim(bob, "A1");
    world.order(alice, LiveAction::Wake);
    assert_eq!(world.game(bob).stage(), RoundStage::OpponentsShot);
}

#[test]
fn resigning_and_leaving_while_the_friend_is_away_gives_both_the_same_record() {
    let mut world = World::new();
    let [alice, bob] = world.pair(&[]);
    world.aim(bob, "A1");
    world.close(alice);
    world.order(bob, LiveAction::Resign);
    let unproven = RoundEnd::Unproven(Decision::Resignation);
    assert_eq!(world.screen(bob), Some(LiveScreen::Ended(unproven)));
    assert_eq!(
        words::end_heading(unproven, world.game(bob).opponent()),
        "You resigned"
    );
    world.order(bob, LiveAction::Leave(world.code(bob)));
    assert_eq!(world.tabs[bob].state.records.games().count(), 0);

    let alice = world.open_beside(alice, Address::Home);
    world.wait(2);
    let [hers, his] = [alice, bob].map(|tab| {
        world.tabs[tab]
            .state
            .records
            .games()
            .next()
            .unwrap()
            .clone()
    });
    assert_eq!(
        (hers.log(), hers.log().resigned()),
        (his.log(), Some(Side::First))
    );
    assert!(!world.is_connected(bob));

    let link = fragment(&Address::Link(Link::Result(his.clone())));
    assert!(
        matches!(read_fragment(&link), Ok(Address::Link(Link::Result(it))) if it.log() == his.log())
    );
    let restored = backup::read(&backup::write(&world.tabs[alice].state.saved()).unwrap()).unwrap();
    assert_eq!(
        (restored.live.all().len(), restored.records.games().count()),
        (0, 1)
    );
}

#[test]
fn the_sample_of_saved_format_1_opens_at_its_battle() {
    let (mut world, storage) = (World::new(), MemoryStorage::default());
    storage
        .set("battleship.live", include_str!("../cases/live-v1.json"))
        .unwrap();
    let alice = world.open(storage, Address::Home);
    world.send(alice, Action::Open(Ok(world.link(alice))));
    let state = &world.tabs[alice].state;
    assert!(
        matches!(state.phase(), Phase::Waiting(game) if game.volley().marked() == [cell("J5")])
    );
    assert!(state.notices.is_empty() && world.is_connected(alice));
}

#[test]
fn the_clock_fires_for_a_player_who_is_there_and_allows_a_claim_against_one_who_is_not() {
    let mut world = World::new();
    let [alice, bob] = world.pair(&[Choice::TimeControl(TimeControl::Timed)]);
    world.wait(29);
    assert_eq!(world.game(bob).stage(), RoundStage::OwnShot);
    world.wait(2);
    assert_eq!(world.game(alice).stage(), RoundStage::OwnShot);
    world.close(alice);
    world.wait(42);
    assert!(world.refuses(bob, LiveAction::Claim));
    world.wait(3);
    assert_eq!(world.line(bob), "Alice has run out of time.");
    world.order(bob, LiveAction::Claim);
    let alice = world.open_beside(alice, world.link(alice));
    assert_eq!(
        world.screen(alice),
        Some(LiveScreen::Ended(RoundEnd::Lost(Decision::Time)))
    );
    assert_eq!(
        words::series_of(world.game(alice)).unwrap(),
        "Bob leads 1–0"
    );
}

#[test]
fn strangers_get_dealt_names_and_their_fleets_are_hidden_for_them_in_time() {
    let mut world = World::new();
    let tabs = [world.seek(), world.seek()];
    let form = world.tabs[tabs[0]].state.phase().into_form().unwrap();
    assert_eq!(
        form.purpose,
        Purpose::Stranger(world.game(tabs[1]).own_name())
    );
    let name = world.game(tabs[0]).opponent();
    assert!(matches!(name, Name::Dealt(_)));
    let saved = serde_json::to_string(&name).unwrap();
    assert_eq!(serde_json::from_str::<Name>(&saved).unwrap(), name);
    world.wait(46);
    assert!(tabs.iter().all(|&tab| world.game(tab).stage().is_battle()));
}

#[test]
fn a_seeker_who_is_elsewhere_is_called_and_a_no_show_costs_the_other_nothing() {
    let mut world = World::new();
    let busy = world.seek();
    world.wait(4);
    assert!(world.live(busy).offers_the_computer());
    world.send(busy, HOME);
    let other = world.seek();
    assert_eq!(
        (world.tabs[busy].state.section(), world.calls(busy).len()),
        (Section::Home, 1)
    );

    world.close(busy);
    world.wait(6);
    let state = &world.tabs[other].state;
    assert_eq!(
        state.section().online(),
        Some(OnlinePlace::Search(Shape::QUICK))
    );
    assert!(state.online.rows().is_empty() && state.records.games().count() == 0);
    let third = world.seek();
    assert_eq!(world.code(third), world.code(other));
}

#[test]
fn a_reaction_is_shown_for_a_moment_unless_muted() {
    let mut world = World::new();
    let [alice, bob] = world.pair(&[]);
    let shown = |world: &World| world.live(alice).reaction(world.code(alice));
    world.order(bob, LiveAction::React(Reaction::GoodShot));
    assert_eq!(shown(&world), Some(Reaction::GoodShot));
    assert!(world.refuses(bob, LiveAction::React(Reaction::Ouch)));
    world.wait(5);
    assert_eq!(shown(&world), None);
    world.order(
        alice,
        LiveAction::Prefer(LivePreferences {
            mutes_reactions: true,
            wants_notifications: false,
        }),
    );
    world.order(bob, LiveAction::React(Reaction::Ouch));
    assert_eq!(shown(&world), None);
}

#[test]
fn an_offer_of_a_rematch_says_when_it_is_withdrawn_or_its_sender_has_gone() {
    let mut world = World::new();
    let [alice, bob] = world.pair(&[]);
    world.order(bob, LiveAction::Resign);
    for (is_wanted, line) in [
        (true, "Bob wants a rematch."),
        (false, ""),
        (true, "Bob wants a rematch."),
    ] {
        world.order(bob, LiveAction::Rematch(is_wanted));
        assert_eq!(world.line(alice), line);
    }
    world.close(bob);
    assert_eq!(world.line(alice), "Bob wanted a rematch, but has gone.");
}

#[test]
fn the_list_of_relays_keeps_what_is_an_address() {
    let listed = read_relays(
        r#"["ws://{host}:8083", 7, "http://a", "wss://me:pw@b/mqtt"]"#,
        "home",
    );
    assert_eq!(
        Vec::from_iter(listed.iter().map(|it| it.url())),
        ["ws://home:8083", "wss://b/mqtt"]
    );
    for text in ["", "<!doctype html>", "{}", "\"ws://a\"", "[]"] {
        assert!(read_relays(text, "home").is_empty());
    }
}
