//! Gets the player's attention when a live game comes to their move: the tab's title, a sound and
//! a notification. It also keeps the screen on while a game is on show.

use gloo::utils::{document, window};
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::{connections::AfterSave, wake_lock::WakeLock};
use crate::{
    features::online::{
        NextMove, OnlinePlace,
        live::{LiveGame, words},
    },
    rules::Announcement,
    shared::{
        browser::optional::{call, navigator, options, property, resolved},
        play::sound,
    },
};

#[derive(Default)]
pub struct Alerts {
    /// The games that were waiting for the player. `None` before the page has looked.
    waiting: Option<Vec<OnlinePlace>>,
    /// The page's own title, while it is saying whose turn it is.
    title: Option<String>,
    is_playing: bool,
    wake_lock: Option<WakeLock>,
}

impl Alerts {
    pub fn follow(&mut self, page: &AfterSave) {
        let (live, calls): (_, Vec<_>) = (&page.online.live, page.online.calls(None).collect());
        let before = self
            .waiting
            .replace(calls.iter().map(|(row, _)| row.place).collect());
        let is_new = |place| {
            before
                .as_ref()
                .is_some_and(|before| !before.contains(&place))
        };
        let is_hidden = document().hidden();
        for (row, game) in calls
            .iter()
            .filter(|(row, game)| is_new(row.place) && live.keeps(game))
        {
            // The game on show makes its own sounds, unless the tab is hidden.
            if page.has_sound && (is_hidden || page.place != Some(row.place)) {
                sound(last_heard(game).into());
            }
            if is_hidden && live.games.preferences.wants_notifications {
                spawn_local(notify(row.call()));
            }
        }
        self.show_in_title(!calls.is_empty());
        let is_unfinished = live
            .game_at(page.place)
            .is_some_and(|it| it.next_move() != NextMove::Finished);
        let is_playing = is_unfinished || live.search().is_some();
        if std::mem::replace(&mut self.is_playing, is_playing) != is_playing {
            self.wake();
        }
    }

    /// The browser lets go of the screen whenever the tab is hidden.
    pub fn wake(&mut self) {
        self.wake_lock = self.is_playing.then(WakeLock::request).flatten();
    }

    fn show_in_title(&mut self, is_due: bool) {
        if is_due {
            self.title.get_or_insert_with(|| document().title());
            document().set_title(words::title());
        } else if let Some(title) = self.title.take() {
            document().set_title(&title);
        }
    }
}

/// A game that has no shot yet calls with a splash.
fn last_heard(game: &LiveGame) -> Announcement {
    let shot = game.series().round().log().last_shot();
    shot.map_or(Announcement::Miss, |shot| shot.announcement)
}

/// `None` where there is none, as in Safari on an iPhone outside the Home Screen.
fn notification_class() -> Option<Function> {
    property(&window(), "Notification")?.dyn_into().ok()
}

pub fn can_notify() -> bool {
    let permission = notification_class().and_then(|class| property(&class, "permission"));
    permission.is_some_and(|permission| permission != "denied")
}

/// Returns whether the player has allowed notifications.
pub async fn ask_permission() -> bool {
    let asked = notification_class().and_then(|class| call(&class, "requestPermission", &[]));
    resolved(asked)
        .await
        .is_some_and(|permission| permission == "granted")
}

async fn notify(text: String) {
    let arguments = [text.as_str().into(), options(&[("tag", &text)])];
    let shown =
        notification_class().map(|class| Reflect::construct(&class, &Array::from_iter(&arguments)));
    // Android allows them only through the service worker.
    if let Some(Err(_)) = shown {
        let worker = property(&navigator(), "serviceWorker").and_then(|it| property(&it, "ready"));
        let registration = resolved(worker).await;
        resolved(registration.and_then(|it| call(&it, "showNotification", &arguments))).await;
    }
}
