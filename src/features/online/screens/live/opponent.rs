//! The person across the table: their name, whether they are there, and what can be said to them.

use strum::VariantArray;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{super::alerts, OnlineHandle};
use crate::{
    engines::live::{Presence, Reaction},
    features::online::live::{LiveAction, LiveGame, LivePreferences, words},
    shared::{
        language::{Argument, Slot, say},
        widgets::{Pick, check_box, icon},
    },
};

const SPEECH: &str = "M4 5h16v11H11l-4 4v-4H4z";
const MENU: &str = "reactions";

pub fn panel(game: &LiveGame, online: &OnlineHandle) -> Html {
    let live = &online.state.live;
    let presence = live.connectivity(game.code()).presence;
    let said = live.reaction(game.code()).map(words::reaction);
    html! {
        <div class="rival">
            <p class={classes!("who", (presence == Presence::Here).then_some("here"))}>
                <b>{ game.opponent().words(Slot::ALONE) }</b>
                <span class="quiet">{ words::presence(presence) }</span>
            </p>
            <p class="bubble" role="status">{ said }</p>
            <button type="button" class={classes!("button", "minor", live.own_reaction().map(|_| "sent"))}
                popovertarget={MENU} aria-label={say!("Reactions")}>{ icon(SPEECH) }</button>
            { menu(online) }
        </div>
    }
}

fn menu(online: &OnlineHandle) -> Html {
    let (live, preferences) = (&online.state.live, online.state.live.games.preferences);
    let muted = LivePreferences {
        mutes_reactions: !preferences.mutes_reactions,
        ..preferences
    };
    html! {
        <div id={MENU} class="reactions" popover="auto">
            for &reaction in Reaction::VARIANTS {
                <button type="button" class="button" disabled={live.own_reaction().is_some()}
                    popovertarget={MENU} popovertargetaction="hide" onclick={online.order(LiveAction::React(reaction))}
                >{ words::reaction(reaction) }</button>
            }
            { check_box(Pick::new(say!("Mute reactions"), preferences.mutes_reactions, online.order(LiveAction::Prefer(muted)))) }
            { notify_box(online) }
        </div>
    }
}

/// Nothing, where the browser cannot notify.
pub fn notify_box(online: &OnlineHandle) -> Option<Html> {
    let (preferences, dispatch) = (online.state.live.games.preferences, online.live_dispatch());
    let toggle = Callback::from(move |_| {
        let dispatch = dispatch.clone();
        spawn_local(async move {
            let wants_notifications =
                !preferences.wants_notifications && alerts::ask_permission().await;
            dispatch.emit(LiveAction::Prefer(LivePreferences {
                wants_notifications,
                ..preferences
            }));
        });
    });
    let pick = Pick::new(
        say!("Notify me of my move"),
        preferences.wants_notifications,
        toggle,
    );
    alerts::can_notify().then(|| check_box(pick))
}
