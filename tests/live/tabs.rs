//! Whole pages on a [`Broker`]: the state, its storage and its sessions, wired as the browser's are.

use std::{cell::RefCell, collections::BTreeMap};

use battleship::{
    calendar::Day,
    engines::live::{Code, Key, TICK_MS},
    features::online::{
        OnlineAction, OnlineScreen,
        live::{Live, LiveAction, LiveGame, LiveScreen, SessionId, Sessions, TabId, words},
    },
    rules::Shape,
    shared::{
        game::{Mode, Timestamp},
        link::Address,
        placement::Choice,
        play::{Phase, PlayAction},
    },
    shell::{Action, Autosave, Screen, State},
};
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Rng};

use crate::{
    broker::{Broker, Socket},
    common::{MemoryStorage, cell, rng, type_name, type_placement},
    network::relay,
};

pub const ALICE: &str = "A:A1-A5;B:B6-E6;S:H3-J3";
pub const BOB: &str = "A:F1-J1;B:A2-D2;S:H10-J10";

thread_local!(static RNG: RefCell<Rng> = RefCell::new(rng(1)));

fn random() -> Key {
    RNG.with_borrow_mut(|rng| rng.random())
}

pub struct Tab {
    pub state: State,
    pub storage: MemoryStorage,
    autosave: Autosave<MemoryStorage>,
    /// `None` once the tab is closed.
    sessions: Option<Sessions>,
}

pub struct World {
    pub tabs: Vec<Tab>,
    pub broker: Broker,
    pub now: u64,
    /// The broker's number for each tab's session.
    sockets: BTreeMap<(usize, SessionId), usize>,
}

impl World {
    pub fn new() -> Self {
        Self {
            tabs: Vec::new(),
            broker: Broker::new(1),
            now: 1_000_000,
            sockets: BTreeMap::new(),
        }
    }

    /// A first visit.
    pub fn visit(&mut self, address: Address) -> usize {
        self.open(MemoryStorage::default(), address)
    }

    /// Another tab of the same browser.
    pub fn open_beside(&mut self, tab: usize, address: Address) -> usize {
        self.open(self.tabs[tab].storage.clone(), address)
    }

    pub fn open(&mut self, storage: MemoryStorage, address: Address) -> usize {
        let (mut autosave, tab) = (Autosave::new(storage.clone()), self.tabs.len());
        let (state, sessions) = (
            autosave.load(Day::default()),
            Some(Sessions::new(relay().into(), random)),
        );
        self.tabs.push(Tab {
            state,
            storage,
            autosave,
            sessions,
        });
        self.send(tab, Action::Open(Ok(address)));
        self.order(tab, LiveAction::Start(TabId(tab as u64 + 100), None));
        self.order(tab, LiveAction::RelaysListed(true));
        tab
    }

    pub fn close(&mut self, tab: usize) {
        self.tabs[tab].state = self.tabs[tab]
            .state
            .reduce(self.timed(LiveAction::Close))
            .unwrap();
        self.save(tab);
        self.crash(tab);
    }

    /// It goes with no warning.
    pub fn crash(&mut self, tab: usize) {
        self.tabs[tab].sessions = None;
        self.run();
    }

    /// Dead sockets look open and carry nothing, as after a sleep.
    pub fn set_dead(&mut self, tab: usize, is_dead: bool) {
        for (_, &socket) in self.sockets.iter().filter(|((owner, _), _)| *owner == tab) {
            self.broker.sockets[socket].is_dead = is_dead;
        }
    }

    #[track_caller]
    pub fn send(&mut self, tab: usize, action: Action) {
        self.tabs[tab].state = self.tabs[tab].state.reduce(action).unwrap();
        self.save(tab);
        self.run();
    }

    #[track_caller]
    pub fn order(&mut self, tab: usize, action: LiveAction) {
        self.send(tab, self.timed(action));
    }

    pub fn timed(&self, action: LiveAction) -> Action {
        Action::Online(OnlineAction::Live(
            action,
            Timestamp::from_millis(self.now).unwrap(),
        ))
    }

    pub fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds * 1000 / TICK_MS {
            self.now += u64::from(TICK_MS);
            let open = self.tabs.iter_mut().filter_map(|tab| tab.sessions.as_mut());
            open.for_each(|sessions| sessions.tick(self.now));
            self.run();
        }
    }

    pub fn ready(&mut self, tab: usize, name: &str, fleet: &str) {
        self.send(tab, type_name(name));
        self.send(tab, type_placement(fleet));
        self.order(tab, LiveAction::Ready([random(), random()]));
    }

    pub fn invite(&mut self, choices: &[Choice]) -> usize {
        let alice = self.visit(Address::Home);
        for &choice in [Choice::Mode(Mode::Friend), Choice::Fleet(Shape::THREE)]
            .iter()
            .chain(choices)
        {
            self.send(alice, Action::Choose(choice));
        }
        self.ready(alice, "Alice", ALICE);
        alice
    }

    /// Alice, and Bob whose shot it is.
    pub fn pair(&mut self, choices: &[Choice]) -> [usize; 2] {
        let alice = self.invite(choices);
        let bob = self.visit(self.link(alice));
        self.ready(bob, "Bob", BOB);
        [alice, bob]
    }

    pub fn seek(&mut self) -> usize {
        let tab = self.visit(Address::Home);
        self.order(tab, LiveAction::Seek(Shape::QUICK));
        tab
    }

    #[track_caller]
    pub fn aim(&mut self, tab: usize, at: &str) {
        self.send(tab, Action::Play(PlayAction::Target(cell(at))));
    }

    pub fn refuses(&self, tab: usize, action: LiveAction) -> bool {
        self.tabs[tab].state.reduce(self.timed(action)).is_err()
    }

    pub fn live(&self, tab: usize) -> &Live {
        &self.tabs[tab].state.online.live
    }

    /// The one played last.
    pub fn game(&self, tab: usize) -> &LiveGame {
        self.live(tab).games.current().next_back().unwrap()
    }

    pub fn code(&self, tab: usize) -> Code {
        self.game(tab).code()
    }

    pub fn link(&self, tab: usize) -> Address {
        Address::Live(self.code(tab))
    }

    pub fn screen(&self, tab: usize) -> Option<LiveScreen> {
        match self.tabs[tab].state.phase() {
            Phase::Own(Screen::Online(OnlineScreen::Live(screen, _))) => Some(screen),
            _ => None,
        }
    }

    pub fn line(&self, tab: usize) -> String {
        words::waiting_for(self.game(tab), self.live(tab)).unwrap_or_default()
    }

    pub fn calls(&self, tab: usize) -> Vec<String> {
        self.tabs[tab]
            .state
            .online
            .waiting()
            .iter()
            .map(|row| row.call())
            .collect()
    }

    pub fn is_connected(&self, tab: usize) -> bool {
        self.sockets.keys().any(|&(owner, _)| owner == tab)
    }

    fn save(&mut self, tab: usize) {
        let Tab {
            state,
            autosave,
            sessions: Some(sessions),
            ..
        } = &mut self.tabs[tab]
        else {
            return;
        };
        while let Some(news) = autosave.sync(state) {
            *state = state.reduce(news).unwrap();
        }
        sessions.follow(
            &state.online.live,
            state.section().online(),
            autosave.stored_live(),
            self.now,
        );
    }

    fn run(&mut self) {
        loop {
            while (0..self.tabs.len()).filter(|&tab| self.serve(tab)).count() > 0 {}
            let Some((socket, event)) = self.broker.next_event() else {
                return;
            };
            if let Some((&(tab, id), _)) = self.sockets.iter().find(|it| *it.1 == socket) {
                self.tabs[tab]
                    .sessions
                    .iter_mut()
                    .for_each(|it| it.handle(id, 0, &event, self.now));
            }
        }
    }

    /// Takes up what other tabs have saved, and does what the sessions want. Returns whether that
    /// was an action.
    fn serve(&mut self, tab: usize) -> bool {
        self.save(tab);
        let sessions = &mut self.tabs[tab].sessions;
        self.sockets.retain(|&(owner, id), &mut socket| {
            let is_wanted = owner != tab || sessions.as_ref().is_some_and(|it| it.has(id));
            (!is_wanted)
                .then(|| self.broker.disconnect(socket))
                .is_none()
        });
        let Some(sessions) = sessions else {
            return false;
        };
        for (id, _, command) in sessions.commands() {
            let socket = *self.sockets.entry((tab, id)).or_insert_with(|| {
                self.broker.sockets.push(Socket::default());
                self.broker.sockets.len() - 1
            });
            self.broker.obey(socket, command);
        }
        let actions = sessions.actions();
        for action in &actions {
            if let Ok(next) = self.tabs[tab].state.reduce(self.timed(action.clone())) {
                self.tabs[tab].state = next;
                self.save(tab);
            }
        }
        !actions.is_empty()
    }
}
