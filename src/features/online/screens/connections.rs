//! Runs the sockets and the timer of the live [`Sessions`]. It follows the saved state and not the
//! renders, so a shot is answered before anything is drawn, and in a hidden tab too.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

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
    listeners: Vec<EventListener>,
    alerts: Alerts,
}

type Handle = Weak<RefCell<Runner>>;

impl Connections {
    pub fn start(&self, dispatch: Callback<OnlineAction>) {
        let handle = Rc::downgrade(&self.0);
        let on = |target: &EventTarget, kind, act: fn(&Handle, &Event)| {
            let handle = handle.clone();
            EventListener::new(target, kind, move |event| act(&handle, event))
        };
        let listeners = vec![
            on(&document(), "visibilitychange", wake),
            on(&window(), "online", wake),
            on(&window(), "focus", wake),
            on(&window(), "pagehide", close),
            // Back or Forward may thaw a page that has closed.
            on(&window(), "pageshow", |handle, event| {
                if property(event, "persisted").is_some() {
                    begin(handle);
                }
            }),
        ];
        run(&handle, |runner, _| {
            (runner.dispatch, runner.listeners) = (dispatch.clone(), listeners)
        });
        begin(&handle);
        spawn_local(read_relays(handle));
    }

    /// Call it after each save, whether or not that worked.
    pub fn follow(&self, page: AfterSave) {
        run(&Rc::downgrade(&self.0), |runner, now| {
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
}

fn begin(handle: &Handle) {
    let sought = tab_storage().and_then(|it| it.get_item(SEARCH_KEY).ok()??.parse().ok());
    tell(
        handle,
        LiveAction::Start(TabId(chance::fresh_seed()), sought),
    );
}

/// Handing the games on saves them, which must not bring back what the player has just cleared.
fn close(handle: &Handle, _: &Event) {
    if is_stored::<LiveGames>(&LocalStorage::open()) {
        tell(handle, LiveAction::Close);
    }
}

fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

async fn read_relays(handle: Handle) {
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
        if handle
            .upgrade()
            .is_some_and(|runner| is_wanted(&runner.borrow().page))
        {
            listed = socket::relays().await;
        }
    }
    let relays = listed.filter(|relays| !relays.is_empty());
    let has_relay = relays.is_some();
    run(&handle, |runner, _| {
        runner.sessions = relays.map(|it| Sessions::new(it, chance::secret))
    });
    tell(&handle, LiveAction::RelaysListed(has_relay));
}

fn wake(handle: &Handle, _: &Event) {
    if !document().hidden() {
        with_sessions(handle, &Sessions::wake);
        run(handle, |runner, _| runner.alerts.wake());
        tell(handle, LiveAction::Wake);
    }
}

fn tell(handle: &Handle, action: LiveAction) {
    let dispatch = handle
        .upgrade()
        .map(|runner| runner.borrow().dispatch.clone());
    dispatch
        .unwrap_or_default()
        .emit(OnlineAction::Live(action, clock::now()));
}

/// Makes a change, and does what the sessions then want. Each action leads back here, through a
/// save, so the runner is let go first.
fn run(handle: &Handle, change: impl FnOnce(&mut Runner, u64)) {
    let actions = handle.upgrade().and_then(|runner| {
        let (mut runner, now) = (runner.borrow_mut(), clock::now().millis());
        change(&mut runner, now);
        runner.obey(handle, now)
    });
    for action in actions.unwrap_or_default() {
        tell(handle, action);
    }
}

fn with_sessions(handle: &Handle, change: &dyn Fn(&mut Sessions, u64)) {
    run(handle, |runner, now| {
        if let Some(sessions) = &mut runner.sessions {
            change(sessions, now);
        }
    });
}

impl Runner {
    fn obey(&mut self, handle: &Handle, now: u64) -> Option<Vec<LiveAction>> {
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
                let handle = handle.clone();
                let onevent = Callback::from(move |event| {
                    with_sessions(&handle, &|it, now| it.handle(id, relay, &event, now));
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
            let handle = handle.clone();
            let tick = move || with_sessions(&handle, &Sessions::tick);
            self.ticker = (!sessions.is_idle()).then(|| Interval::new(TICK_MS, tick));
        }
        Some(sessions.actions())
    }
}
