//! Live games in the page's state: what is stored, shown and said.

use battleship::{
    calendar::Day,
    engines::live::{Cheat, Code, Message, Offer, Presence, Series},
    link::{fragment, read_fragment, read_pasted},
    rules::{Shape, Side, Turns},
    state::{
        Action, Address, Choice, Link, LinkFault, LiveAction, LiveGame, LivePause, Mode, Pace,
        Phase, Purpose, Section, State, TabId, Timestamp,
    },
    storage::{Autosave, Storage, backup, read_relays},
    view::{
        Narrator, TurnView, ending, live,
        review::{Page, Review},
    },
};

use crate::{
    common::{MemoryStorage, cell},
    network::{Network, RULES},
};

const ALICE: &str = "A:A1-A5;B:B6-E6;S:H3-J3";
const BOB: &str = "A:F1-J1;B:A2-D2;S:H10-J10";

struct Tab {
    state: State,
    autosave: Autosave<MemoryStorage>,
    storage: MemoryStorage,
}

fn at(millis: u64) -> Timestamp {
    Timestamp::from_millis(millis).unwrap()
}

impl Tab {
    fn open(storage: &MemoryStorage, id: u64, address: Address, now: u64) -> Self {
        let mut autosave = Autosave::new(storage.clone());
        let mut tab = Self {
            state: autosave.load(Day::FIRST),
            storage: storage.clone(),
            autosave,
        };
        tab.send(Action::Open(Ok(address)));
        tab.live(LiveAction::Start {
            tab: TabId(id),
            has_relay: true,
            now: at(now),
        });
        tab
    }

    #[track_caller]
    fn send(&mut self, action: Action) {
        self.state = self.state.reduce(action).unwrap();
        while let Some(action) = self.autosave.sync(&self.state) {
            self.state = self.state.reduce(action).unwrap();
        }
    }

    #[track_caller]
    fn live(&mut self, action: LiveAction) {
        self.send(Action::Live(action));
    }

    fn ready(&mut self, name: &str, fleet: &str) {
        self.send(Action::TypeName(name.into()));
        self.send(Action::TypePlacement(fleet.into()));
        let (now, secret, salt) = (at(0), [name.as_bytes()[0]; 32], [1; 32]);
        self.live(LiveAction::Ready { now, secret, salt });
    }

    fn entry(&self) -> &LiveGame {
        self.state.live_game().unwrap()
    }

    fn code(&self) -> Code {
        self.entry().code()
    }

    /// Gets whatever a relay would bring from the other.
    fn hear(&mut self, other: &Self) {
        let (mut network, code) = (Network::new(RULES, 1), other.code());
        network.devices.clear();
        network.add(code, Some(other.entry().series().clone()));
        network.settle();
        network.set_online(0, false);
        let own = network.add(code, self.state.live_game().map(|it| it.series().clone()));
        network.settle();
        self.live(LiveAction::Hear(code, network.devices[own].heard.clone()));
    }

    fn prompt(&self) -> String {
        TurnView::of(&self.state).unwrap().status().1
    }
}

fn host(turns: Turns) -> Tab {
    let mut alice = Tab::open(&MemoryStorage::default(), 1, Address::Home, 0);
    let fleet = Choice::Fleet(Shape::THREE);
    for choice in [Choice::Mode(Mode::Friend), fleet, Choice::LiveTurns(turns)] {
        alice.send(Action::Choose(choice));
    }
    alice.ready("Alice", ALICE);
    alice
}

fn visitor(alice: &Tab, now: u64) -> Tab {
    let address = Address::Live(alice.code());
    let mut bob = Tab::open(&MemoryStorage::default(), 2, address, now);
    assert_eq!(bob.state.phase(), Phase::Live(LivePause::Searching));
    bob.hear(alice);
    bob
}

fn pair(turns: Turns) -> (Tab, Tab) {
    let mut alice = host(turns);
    let mut bob = visitor(&alice, 0);
    bob.ready("Bob", BOB);
    alice.hear(&bob);
    bob.hear(&alice);
    (alice, bob)
}

#[test]
fn live_is_offered_only_with_a_relay_and_only_it_has_salvo() {
    let friend = Action::Choose(Choice::Mode(Mode::Friend));
    let form = |state: &State| match state.phase() {
        Phase::Placing(form) => (form.purpose, form.rules.turns),
        other => panic!("{other:?}"),
    };
    let no_relay = State::new(Day::FIRST).reduce(friend).unwrap();
    assert_eq!(form(&no_relay), (Purpose::Invite, Turns::Alternate));

    let mut alice = host(Turns::Salvo);
    alice.send(Action::Open(Ok(Address::Home)));
    assert_eq!(form(&alice.state), (Purpose::InviteLive, Turns::Salvo));
    alice.send(Action::Choose(Choice::Pace(Pace::OwnTime)));
    let again = Tab::open(&alice.storage, 3, Address::Home, 0);
    assert_eq!(form(&again.state), (Purpose::Invite, Turns::Alternate));
    assert_eq!(again.state.codes_to_connect(), []);
}

#[test]
fn looking_at_an_invitation_stores_nothing() {
    let mut bob = visitor(&host(Turns::Alternate), 0);
    bob.send(Action::TypeName("Bob".into()));
    assert!(matches!(bob.state.phase(), Phase::Placing(form) if form.typed_name() == "Bob"));
    assert!(bob.storage.contents().is_empty());
}

#[test]
fn a_late_visitor_is_told_why_there_is_no_seat() {
    let late = visitor(&host(Turns::Alternate), Offer::LIFE_MS + 1);
    assert_eq!(late.state.phase(), Phase::Live(LivePause::Expired));
    let third = visitor(&pair(Turns::Alternate).0, 0);
    assert_eq!(third.state.phase(), Phase::Live(LivePause::SeatTaken));
}

#[test]
fn an_expired_invitation_is_kept_only_to_be_tidied_up() {
    let alice = host(Turns::Alternate);
    let mut later = Tab::open(&alice.storage, 3, Address::Home, Offer::LIFE_MS + 1);
    assert_eq!(later.state.saved().live.current().count(), 0);
    assert_eq!(later.state.codes_to_connect(), [alice.code()]);
    let forgotten = later
        .state
        .reduce(Action::Live(LiveAction::Forget(alice.code())));
    assert_eq!(forgotten.unwrap().codes_to_connect(), []);
    later.live(LiveAction::Time(at(2 * Offer::LIFE_MS)));
    assert_eq!(later.state.codes_to_connect(), []);
}

#[test]
fn the_sample_of_saved_format_1_goes_on() {
    let (_, mut bob) = pair(Turns::Alternate);
    bob.send(Action::Target(cell("A1")));
    // Alice has answered that shot, and fired at J5.
    let storage = MemoryStorage::default();
    let sample = include_str!("../cases/live-v1.json");
    storage.set("battleship.live", sample).unwrap();
    let mut alice = Tab::open(&storage, 3, Address::Live(bob.code()), 0);
    assert_eq!(alice.entry().series().round().in_flight(), [cell("J5")]);
    bob.hear(&alice);
    alice.hear(&bob);
    assert_eq!(alice.entry().game().unwrap().log().shot_count(), 2);
}

#[test]
fn one_line_says_what_the_game_waits_for() {
    let (mut alice, mut bob) = pair(Turns::Alternate);
    assert!(bob.prompt().ends_with("sent once you are connected."));
    bob.send(Action::Target(cell("A1")));
    assert!(bob.state.reduce(Action::Target(cell("A2"))).is_err());
    for (presence, line) in [
        (Presence::Connecting, "Waiting for your connection…"),
        (Presence::FriendAway, "Alice's page is asleep."),
        (Presence::FriendHere, "Waiting for Alice's answer…"),
    ] {
        bob.live(LiveAction::Presence(presence));
        assert_eq!(bob.prompt(), line);
    }
    assert_eq!(live::title(&alice.state), None);
    alice.hear(&bob);
    assert_eq!(live::title(&alice.state), Some("Your turn! – Battleship"));
    bob.hear(&alice);
    assert_eq!(bob.prompt(), "Alice is taking aim…");
}

#[test]
fn a_second_tab_takes_the_game_over_with_its_marks() {
    let (_, mut bob) = pair(Turns::Salvo);
    bob.send(Action::Target(cell("A1")));
    let second = Tab::open(&bob.storage, 3, Address::Live(bob.code()), 0);
    assert_eq!(second.entry().marks(), [cell("A1")]);
    assert_eq!(second.state.codes_to_connect(), [bob.code()]);

    bob.send(Action::StorageChanged);
    assert_eq!(bob.state.phase(), Phase::Live(LivePause::InAnotherTab));
    assert_eq!(bob.state.codes_to_connect(), []);
    assert!(bob.state.reduce(Action::Live(LiveAction::Resign)).is_err());
}

#[test]
fn a_checked_round_is_kept_and_shared_but_no_backup_has_the_series() {
    let (mut alice, mut bob) = pair(Turns::Salvo);
    bob.live(LiveAction::Resign);
    assert!(
        live::check(bob.entry())
            .unwrap()
            .contains("has not arrived")
    );
    assert!(bob.state.records().history().is_empty());
    alice.hear(&bob);
    bob.hear(&alice);
    assert_eq!(live::series_of(bob.entry()).unwrap(), "Alice leads 1–0");

    let file = backup::write(bob.state.saved()).unwrap();
    let restored = backup::read(&file).unwrap();
    assert!(restored.live.all().is_empty());
    let [past] = restored.records.history() else {
        panic!("one round was played");
    };
    assert_eq!(past.game.log().resigned(), Some(Side::First));
    assert_eq!(Some(&past.game), bob.entry().fair_game());
    let link = fragment(&Address::Link(Link::Result(past.game.clone())));
    let Ok(Address::Link(Link::Result(shared))) = read_fragment(&link) else {
        panic!("the result does not open");
    };
    assert_eq!(shared.log(), past.game.log());

    let series = bob.state.saved().live.clone();
    bob.send(Action::Restore(Box::new(restored)));
    assert_eq!(bob.state.saved().live, series);
}

#[test]
fn an_unnamed_guest_wins_as_you_and_the_review_says_who_resigned() {
    let mut alice = host(Turns::Alternate);
    let mut guest = visitor(&alice, 0);
    guest.ready(" ", BOB);
    alice.hear(&guest);
    alice.live(LiveAction::Resign);
    guest.hear(&alice);
    let game = guest.entry().fair_game().unwrap();
    let (players, viewer) = (game.players(), guest.state.viewer(game));
    let (narrator, side) = (Narrator { players, viewer }, Side::First);
    assert_eq!(ending::headline(game, narrator, side), "You win");
    let review = Review {
        game,
        narrator,
        side,
        grades: Some(&[]),
        pars: [None, None].into(),
    };
    assert_eq!(review.commentary(Page::Summary).title, "Alice resigned.");
}

#[test]
fn the_page_says_which_cheat_it_caught() {
    for (cheat, words) in [
        (
            Cheat::FalseAnswer,
            "Alice's answers do not match their fleet.",
        ),
        (Cheat::MovedShip, "Alice moved a ship after the game began."),
        (Cheat::IllegalFleet, "Alice's fleet breaks the rules."),
        (Cheat::RewroteLog, "Alice changed an earlier move."),
    ] {
        let guest: Series = crate::cheats::victim_of(cheat);
        let entry = LiveGame::new(guest, Default::default(), TabId(0), &[]);
        assert_eq!(live::check(&entry).unwrap(), words);
        assert_eq!(entry.fair_game(), None);
    }
}

#[test]
fn a_message_from_a_later_release_asks_for_a_reload() {
    let (mut alice, _) = pair(Turns::Alternate);
    alice.live(LiveAction::Hear(alice.code(), vec![Message::Newer]));
    assert_eq!(alice.state.phase(), Phase::Live(LivePause::Outdated));
}

#[test]
fn a_code_opens_from_a_link_a_message_or_by_itself() {
    let code = Code::read(b"7ZQ4M0KDX2HB9TRE").unwrap();
    assert_eq!(fragment(&Address::Live(code)), "live-7ZQ4-M0KD-X2HB-9TRE");
    for text in [
        "Play me! https://example.org/ships/#live-7ZQ4-M0KD-X2HB-9TRE.",
        "7ZQ4-M0KD-X2HB-9TRE",
        " 7zq4 mokd x2hb 9tre\n",
        "7zq4m0kdx2hb9tre",
        "live-7ZQ4-M0KD-X2HB-9TRE",
    ] {
        assert_eq!(read_pasted(text), Ok(Address::Live(code)), "{text}");
    }
    assert_eq!(read_fragment("#live-7ZQ4-M0KD"), Err(LinkFault::Damaged));
    assert_eq!(
        read_pasted("shall we play a game"),
        Err(LinkFault::NotALink)
    );

    let tab = Tab::open(&MemoryStorage::default(), 1, Address::Live(code), 0);
    assert_eq!(tab.state.route().section, Section::Live(code));
}

#[test]
fn anything_but_a_list_names_no_relay() {
    let listed = read_relays(r#"["ws://{host}:8083", 7, "wss://b/mqtt"]"#, "home");
    assert_eq!(listed, ["ws://home:8083", "wss://b/mqtt"]);
    for text in ["", "<!doctype html>", "{}", "\"ws://a\"", "[]"] {
        assert!(read_relays(text, "home").is_empty());
    }
}
