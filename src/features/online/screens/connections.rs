//! Runs the sockets and the timer of the live [`Sessions`]. It follows the saved state and not the
//! renders, so a shot is answered before anything is drawn, and in a hidden tab too.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::EventListener,
    timers::{callback::Interval, future::TimeoutFuture},
    utils::{document, window},
};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, EventTarget};
use yew::Callback;

use super::{
    alerts::Alerts,
    socket::{self, Socket},
};
use crate::{
    engines::live::{SocketCommand, SocketEvent, TICK_MS},
    features::online::{
        Online, OnlineAction, OnlinePlace,
        live::{LiveAction, LiveGames, SessionId, Sessions, TabId},
    },
    shared::{
        browser::{chance, clock, local_storage::LocalStorage, optional::property},
        storage::is_stored,
    },
};

/// A page that could not read the list of relays asks again this often, while it wants one.
const LIST_RETRY_MS: u32 = 2000;
/// In the tab's own storage, which lasts through a reload and no longer.
const SEARCH_KEY: &str = "battleship.search";

/// The page as of a save.
#[derive(Clone, Default)]
pub struct AfterSave {
    pub online: Online,
    pub place: Option<OnlinePlace>,
    /// The live games as storage has them.
    pub stored: Rc<LiveGames>,
    /// Whether the front page is offering online play.
    pub is_offered: bool,
    pub has_sound: bool,
}

/// Once started, it lasts as long as the page.
#[derive(Clone, Default)]
pub struct Connections(Rc<RefCell<Runner>>);

#[derive(Default)]
struct Runner {
    dispatch: Callback<OnlineAction>,
    page: AfterSave,
    /// `None` until the site is known to have a relay.
    sessions: Option<Sessions>,
    sockets: Vec<(SessionId, usize, Socket)>,
    ticker: Option<Interval>,
    alerts: Alerts,
}

impl Connections {
    pub fn start(&self, dispatch: Callback<OnlineAction>) {
        self.0.borrow_mut().dispatch = dispatch;
        let on = |target: &EventTarget, kind, act: fn(&Self, &Event)| {
            let connections = self.clone();
            EventListener::new(target, kind, move |event| act(&connections, event)).forget();
        };
        on(&document(), "visibilitychange", Self::wake);
        on(&window(), "online", Self::wake);
        on(&window(), "focus", Self::wake);
        on(&window(), "pagehide", Self::close);
        // Back or Forward may thaw a page that has closed.
        on(&window(), "pageshow", |connections, event| {
            if property(event, "persisted").is_some() {
                connections.begin();
            }
        });
        self.begin();
        spawn_local(self.clone().read_relays());
    }

    /// Call it after each save, whether or not that worked.
    pub fn follow(&self, page: AfterSave) {
        self.run(|runner, now| {
            let [before, sought] =
                [&runner.page, &page].map(|it| it.online.live.search().map(|it| it.shape));
            if let Some(storage) = (before != sought).then(tab_storage).flatten() {
                _ = sought.map_or_else(
                    || storage.remove_item(SEARCH_KEY),
                    |it| storage.set_item(SEARCH_KEY, &it.to_string()),
                );
            }
            if let Some(sessions) = &mut runner.sessions {
                sessions.follow(&page.online.live, page.place, &page.stored, now);
            }
            runner.alerts.follow(&page);
            runner.page = page;
        });
    }

    fn begin(&self) {
        let sought = tab_storage().and_then(|it| it.get_item(SEARCH_KEY).ok()??.parse().ok());
        self.tell(LiveAction::Start(TabId(chance::fresh_seed()), sought));
    }

    /// Handing the games on saves them, which must not bring back what the player has just cleared.
    fn close(&self, _: &Event) {
        if is_stored::<LiveGames>(&LocalStorage::open()) {
            self.tell(LiveAction::Close);
        }
    }

    async fn read_relays(self) {
        let is_wanted = |page: &AfterSave| {
            let live = &page.online.live;
            page.is_offered
                || page.place.is_some()
                || live.search().is_some()
                || !live.games.all().is_empty()
        };
        let mut listed = socket::relays().await;
        while listed.is_none() {
            TimeoutFuture::new(LIST_RETRY_MS).await;
            if is_wanted(&self.0.borrow().page) {
                listed = socket::relays().await;
            }
        }
        let relays = listed.filter(|relays| !relays.is_empty());
        let has_relay = relays.is_some();
        self.run(|runner, _| runner.sessions = relays.map(|it| Sessions::new(it, chance::secret)));
        self.tell(LiveAction::RelaysListed(has_relay));
    }

    fn wake(&self, _: &Event) {
        if !document().hidden() {
            self.with_sessions(&Sessions::wake);
            self.run(|runner, _| runner.alerts.wake());
            self.tell(LiveAction::Wake);
        }
    }

    fn tell(&self, action: LiveAction) {
        let dispatch = self.0.borrow().dispatch.clone();
        dispatch.emit(OnlineAction::Live(action, clock::now()));
    }

    /// Makes a change, and does what the sessions then want. Each action leads back here, through a
    /// save, so the runner is let go first.
    fn run(&self, change: impl FnOnce(&mut Runner, u64)) {
        let (mut runner, now) = (self.0.borrow_mut(), clock::now().millis());
        change(&mut runner, now);
        let actions = runner.obey(self, now);
        drop(runner);
        for action in actions.unwrap_or_default() {
            self.tell(action);
        }
    }

    fn with_sessions(&self, change: &dyn Fn(&mut Sessions, u64)) {
        self.run(|runner, now| {
            if let Some(sessions) = &mut runner.sessions {
                change(sessions, now);
            }
        });
    }
}

fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

impl Runner {
    fn obey(&mut self, connections: &Connections, now: u64) -> Option<Vec<LiveAction>> {
        let sessions = self.sessions.as_mut()?;
        self.sockets.retain(|&(id, ..)| sessions.has(id));
        for (id, relay, command) in sessions.commands() {
            let is_its = |it: &(_, _, Socket)| (it.0, it.1) == (id, relay);
            if let SocketCommand::Send(bytes) = &command {
                let socket = self.sockets.iter().find(|it| is_its(it));
                socket.inspect(|(.., socket)| socket.send(bytes));
                continue;
            }
            // Closing a socket makes the relay announce that this page is away. So the old one
            // closes before the new one announces that it is here.
            self.sockets.retain(|it| !is_its(it));
            if command == SocketCommand::Open {
                let connections = connections.clone();
                let onevent = Callback::from(move |event| {
                    connections.with_sessions(&|it, now| it.handle(id, relay, &event, now));
                });
                match sessions
                    .relay(relay)
                    .and_then(|address| Socket::open(address.url(), &onevent))
                {
                    Some(socket) => self.sockets.push((id, relay, socket)),
                    None => sessions.handle(id, relay, &SocketEvent::Closed, now),
                }
            }
        }
        if sessions.is_idle() != self.ticker.is_none() {
            let connections = connections.clone();
            let tick = move || connections.with_sessions(&Sessions::tick);
            self.ticker = (!sessions.is_idle()).then(|| Interval::new(TICK_MS, tick));
        }
        Some(sessions.actions())
    }
}
