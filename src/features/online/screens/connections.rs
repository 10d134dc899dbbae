//! Connects the live game on show, and any that is being left, to the site's relays.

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
use yew::prelude::*;

use super::{
    OnlineHandle,
    socket::{self, Socket, SocketEvent},
    wake_lock::WakeLock,
};
use crate::{
    engines::live::{Client, Code, Command, Presence},
    features::online::{LiveAction, LiveGame, Move, OnlineAction, OnlinePlace, TabId, live_words},
    shared::browser::{chance, clock},
};

/// A page that was opened offline asks for the list of relays this often, while it wants one.
const LIST_RETRY_MS: u32 = 2000;

/// One game's client, with a socket for each relay.
struct GameConnection {
    client: Client,
    sockets: Vec<Option<Socket>>,
}

struct Connections {
    /// For the sockets' and the timer's callbacks.
    handle: Weak<RefCell<Self>>,
    online: OnlineHandle,
    /// Whether the front page offers online play.
    is_offered: bool,
    relays: Vec<String>,
    games: Vec<GameConnection>,
    /// What the state was last told.
    presence: Presence,
    /// It runs while any game is connected.
    ticker: Option<Interval>,
    /// Whether the friend's shots need this page awake.
    is_playing: bool,
    wake_lock: Option<WakeLock>,
    /// The page's own title, while it is saying whose turn it is.
    title: Option<String>,
}

/// `is_offered` is whether the front page offers online play.
#[hook]
pub fn use_live(online: &OnlineHandle, is_offered: bool) {
    let kept = use_memo((), |()| Connections::start(online.clone()));
    let online = online.clone();
    use_effect_with(
        (online.state.clone(), online.place, is_offered),
        move |_| {
            let (connections, _listeners) = &*kept;
            Connections::update(&Rc::downgrade(connections), &mut |connections| {
                connections.is_offered = is_offered;
                connections.follow(online.clone())
            });
        },
    );
}

impl Connections {
    fn start(online: OnlineHandle) -> (Rc<RefCell<Self>>, [EventListener; 2]) {
        let connections = Rc::new_cyclic(|handle| {
            RefCell::new(Self {
                handle: handle.clone(),
                online,
                is_offered: false,
                relays: Vec::new(),
                games: Vec::new(),
                presence: Presence::default(),
                ticker: None,
                is_playing: false,
                wake_lock: None,
                title: None,
            })
        });
        let handle = Rc::downgrade(&connections);
        let wake_on = |target: &web_sys::EventTarget, kind| {
            let handle = handle.clone();
            EventListener::new(target, kind, move |_| {
                Self::update(&handle, &mut Self::wake)
            })
        };
        let listeners = [
            wake_on(&document(), "visibilitychange"),
            wake_on(&window(), "online"),
        ];
        spawn_local(async move {
            let mut is_wanted = true;
            let relays = loop {
                if is_wanted && let Some(relays) = socket::relays().await {
                    break relays;
                }
                TimeoutFuture::new(LIST_RETRY_MS).await;
                Self::update(&handle, &mut |it| {
                    is_wanted = it.is_offered || it.online.place.is_some()
                });
            };
            Self::update(&handle, &mut |connections| {
                connections.relays.clone_from(&relays);
                connections.tell(LiveAction::Start {
                    tab: TabId(chance::fresh_seed()),
                    has_relay: !relays.is_empty(),
                    now: clock::now(),
                });
            });
        });
        (connections, listeners)
    }

    /// Makes a change, and then does whatever the clients want done.
    fn update(handle: &Weak<RefCell<Self>>, change: &mut dyn FnMut(&mut Self)) {
        if let Some(connections) = handle.upgrade()
            && let Ok(mut connections) = connections.try_borrow_mut()
        {
            change(&mut connections);
            connections.run_commands();
            connections.report();
        }
    }

    fn tell(&self, action: LiveAction) {
        self.online.dispatch.emit(OnlineAction::Live(action));
    }

    fn follow(&mut self, online: OnlineHandle) {
        let (state, place) = (online.state.clone(), online.place);
        self.online = online;
        let wanted = state.codes_to_connect(place);
        self.games.retain(|it| wanted.contains(&it.client.code()));
        for code in wanted {
            let series = state.live.get(code).map(LiveGame::series);
            match self.games.iter_mut().find(|it| it.client.code() == code) {
                Some(game) => game.client.follow(series),
                None => self.games.push(GameConnection {
                    client: Client::new(code, series, self.relays.len(), Box::new(chance::secret)),
                    sockets: self.relays.iter().map(|_| None).collect(),
                }),
            }
        }
        if self.games.is_empty() != self.ticker.is_none() {
            self.keep_time();
        }
        let is_playing = state
            .live_game_at(place)
            .is_some_and(|it| it.next_move() != Move::Finished);
        if std::mem::replace(&mut self.is_playing, is_playing) != is_playing {
            self.stay_awake();
        }
        self.update_title();
    }

    fn wake(&mut self) {
        if !document().hidden() && !self.games.is_empty() {
            self.games.iter_mut().for_each(|it| it.client.reconnect());
            self.stay_awake();
            self.tell(LiveAction::Time(clock::now()));
        }
    }

    fn stay_awake(&mut self) {
        self.wake_lock = self.is_playing.then(WakeLock::request).flatten();
    }

    fn keep_time(&mut self) {
        let handle = self.handle.clone();
        let tick = move || {
            Self::update(&handle, &mut |it| {
                it.games.iter_mut().for_each(|game| game.client.tick());
            });
        };
        let is_needed = !self.games.is_empty();
        self.ticker = is_needed.then(|| Interval::new(Client::TICK_MS, tick));
    }

    fn update_title(&mut self) {
        if let Some(title) = self.online.live_game().and_then(live_words::title) {
            self.title.get_or_insert_with(|| document().title());
            document().set_title(title);
        } else if let Some(title) = self.title.take() {
            document().set_title(&title);
        }
    }

    fn run_commands(&mut self) {
        for GameConnection { client, sockets } in &mut self.games {
            for (relay, command) in client.commands() {
                let Command::Send(bytes) = command else {
                    let (handle, code) = (self.handle.clone(), client.code());
                    let onevent = Callback::from(move |event| {
                        Self::update(&handle, &mut |it| it.hear(code, relay, &event));
                    });
                    // Closing a socket makes the relay announce that this page is away. So the
                    // old one closes before the new one announces that it is here.
                    sockets[relay] = None;
                    sockets[relay] = Socket::open(&self.relays[relay], &onevent);
                    if sockets[relay].is_none() {
                        client.closed(relay);
                    }
                    continue;
                };
                sockets[relay].iter().for_each(|it| it.send(&bytes));
            }
        }
    }

    fn hear(&mut self, code: Code, relay: usize, event: &SocketEvent) {
        let Some(GameConnection { client, .. }) =
            self.games.iter_mut().find(|it| it.client.code() == code)
        else {
            return;
        };
        match event {
            SocketEvent::Opened => client.opened(relay),
            SocketEvent::Closed => client.closed(relay),
            SocketEvent::Received(bytes) => {
                let messages = client.received(relay, bytes);
                if !messages.is_empty() {
                    self.tell(LiveAction::Hear(code, messages));
                }
            }
        }
    }

    fn report(&mut self) {
        let mut presence = Presence::default();
        for GameConnection { client, .. } in &self.games {
            if client.is_done() {
                self.tell(LiveAction::Forget(client.code()));
            } else if self.online.place == Some(OnlinePlace::Live(client.code())) {
                presence = client.presence();
            }
        }
        if std::mem::replace(&mut self.presence, presence) != presence {
            self.tell(LiveAction::Presence(presence));
        }
    }
}
