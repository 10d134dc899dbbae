//! A browser with storage of its own, which gets links only as text.

use std::rc::Rc;

use battleship::{
    calendar::Day,
    features::online::{LinkGame, OnlineAction, OnlineScreen},
    rules::Cell,
    shared::{
        game::{Game, Mode, Seat},
        link::{LinkFault, fragment, read_fragment},
        placement::Choice,
        play::{Phase, PlayAction},
    },
    shell::{Action, Route, Screen, State},
};
use rand::seq::IteratorRandom;

use crate::{
    common::{game_on_show, ready, type_name, type_placement},
    games::{fleet, rng, stamp},
};

#[derive(Clone)]
pub struct Device {
    pub state: State,
}

/// Both devices after the three messages, and those messages.
pub struct Exchange {
    pub alice: Device,
    pub bob: Device,
    pub invitation: String,
    pub reply: String,
    pub result: String,
}

/// A game that Bob has not seen the result of.
pub fn exchange(choices: &[Choice]) -> Exchange {
    let (mut alice, mut bob) = (Device::new(), Device::new());
    let invitation = alice.invite("Alice", 1, choices);
    let reply = bob.answer(&invitation, "Bob", 2);
    let result = alice.play_reply(&reply);
    Exchange {
        alice,
        bob,
        invitation,
        reply,
        result,
    }
}

impl Device {
    pub fn new() -> Self {
        let state = State::new(Day::new(2026, 12, 25).unwrap());
        Self { state }
    }

    #[track_caller]
    pub fn send(&mut self, action: Action) {
        self.state = self.state.reduce(action).unwrap();
    }

    /// A result is not watched.
    pub fn open(&mut self, text: &str) -> Option<LinkFault> {
        self.send(Action::Open(read_fragment(text)));
        if self.state.online.replay().is_some() {
            self.send(Action::Online(OnlineAction::SkipReplay));
        }
        self.state.link_fault
    }

    pub fn go_home(&mut self) {
        self.send(Action::Go(Route::default()));
    }

    /// The fragment in the address bar, which is also the link to send.
    pub fn address(&self) -> String {
        fragment(&self.state.address_of(self.state.route().section))
    }

    pub fn game(&self) -> Rc<Game> {
        game_on_show(&self.state)
    }

    pub fn listed(&self) -> &[LinkGame] {
        self.state.online.links.all()
    }

    pub fn past_games(&self) -> usize {
        self.state.records.history().len()
    }

    pub fn is_sending(&self) -> bool {
        matches!(
            self.state.phase(),
            Phase::Own(Screen::Online(OnlineScreen::Sending(_)))
        )
    }

    /// Fills in the form and presses Ready. The id also seeds the fleets.
    pub fn place(&mut self, name: &str, id: u64) {
        let Phase::Placing(form) = self.state.phase() else {
            panic!("not on the form: {:?}", self.state.phase());
        };
        let dice = &mut rng(id);
        self.send(type_name(name));
        self.send(type_placement(&fleet(form.rules, dice).to_string()));
        self.send(ready(&self.state, stamp(id), Some(fleet(form.rules, dice))));
    }

    /// One shot by whoever is to fire, or `false` if nobody is.
    pub fn shoot(&mut self) -> bool {
        let (Phase::Aiming(game) | Phase::Waiting(game)) = self.state.phase() else {
            return false;
        };
        let after = game.log().shot_count();
        let open = Cell::all().filter(|&cell| game.known().check(cell).is_ok());
        let cell = match game.seat() {
            Seat::Recording(shots) => shots[game.known().shots().len()],
            _ => open
                .choose(&mut rng(game.id().0 * 1000 + after as u64))
                .unwrap(),
        };
        self.send(match game.seat() {
            Seat::Person => Action::Play(PlayAction::Target(cell)),
            _ => Action::Play(PlayAction::OpponentFires {
                game: game.id(),
                after,
                cells: vec![cell],
            }),
        });
        true
    }

    pub fn shoot_times(&mut self, count: usize) {
        (0..count).for_each(|_| assert!(self.shoot()));
    }

    pub fn finish(&mut self) {
        while self.shoot() {}
    }

    pub fn start_against_the_computer(&mut self, id: u64) {
        self.go_home();
        self.send(Action::Choose(Choice::Mode(Mode::Computer)));
        self.place("Carol", id);
    }

    pub fn invite(&mut self, name: &str, id: u64, choices: &[Choice]) -> String {
        self.go_home();
        for &choice in [Choice::Mode(Mode::Friend)].iter().chain(choices) {
            self.send(Action::Choose(choice));
        }
        self.place(name, id);
        assert!(self.is_sending());
        self.address()
    }

    pub fn answer(&mut self, invitation: &str, name: &str, id: u64) -> String {
        assert_eq!(self.open(invitation), None);
        self.place(name, id);
        self.finish();
        assert!(self.is_sending());
        self.address()
    }

    pub fn play_reply(&mut self, reply: &str) -> String {
        assert_eq!(self.open(reply), None);
        self.finish();
        assert!(matches!(self.state.phase(), Phase::Over(_)));
        self.address()
    }
}
