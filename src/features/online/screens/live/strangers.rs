//! "Play anyone": choosing the game, and waiting for someone.

use yew::prelude::*;

use super::{super::form, OnlineHandle, headline, opponent};
use crate::{
    features::online::live::{LiveAction, STRANGERS_SHAPES, words},
    rules::{Rules, Shape},
    shared::{
        game::{Mode, Name},
        grid::silhouette,
        language::say,
        navigation::Destination,
        placement::{Choice, Pace},
        rulebook,
        widgets::{Dispatch, Pick, button, radio_group},
    },
};

/// It takes the place of the front page's form, since the fleet is dealt once there is a match.
pub fn choose_game(chosen: Shape, above: Html, list: Html, online: &OnlineHandle) -> Html {
    let picks = STRANGERS_SHAPES.map(|shape| {
        let onchange = online.shell.choose.on_change(Choice::StrangersShape(shape));
        Pick::explained(rulebook::fleet(shape), shape == chosen, onchange)
    });
    html! {
        <main class="placement inviting">
            <>{ above }</>
            <div class="anyone">
                { form::pace(Pace::Anyone, online) }
                <h1 ref={&online.shell.heading} tabindex="-1">{ say!("Play anyone") }</h1>
                <p class="quiet">{ say!("You meet a stranger. Each of you gets a made-up name, and nobody can type to you.") }</p>
                { radio_group("list", say!("Fleet"), picks.into()) }
                <p class="small">{ words::clock_warning() }</p>
                { form::refusal(online) }
                { button("button primary", say!("Ready"), online.order(LiveAction::Seek(chosen))) }
            </div>
            { list }
            { silhouette::warship() }
        </main>
    }
}

pub fn searching(shape: Shape, online: &OnlineHandle) -> Html {
    let (live, shell) = (&online.state.live, online.shell.clone());
    let play_computer = Callback::from(move |_| {
        shell.show.emit(Destination::Home);
        shell.choose.emit(Choice::Mode(Mode::Computer));
    });
    html! {
        <main class="message sending live searching">
            { headline(say!("Looking for an opponent…"), &online.shell) }
            if let Some(name) = live.search().and_then(|search| search.no_show.as_ref()) {
                <p>{ say!("{name} has left.", name) }</p>
            }
            <p role="status">{ if live.lacks_relay() { words::no_relay().to_owned() } else { words::lobby(live.lobby()) } }</p>
            if let Some(lobby) = live.lobby() {
                <p><b>{ say!("Your name: {name}", name = Name::Dealt(lobby.name)) }</b></p>
            }
            <p class="quiet small">{ rulebook::summary(Rules::usual(shape), None) }</p>
            <div class="buttons">
                { opponent::notify_box(online) }
                { button("button", say!("Stop looking"), online.order(LiveAction::StopSeeking)) }
            </div>
            if live.offers_the_computer() {
                { button("button primary", say!("Play the computer while you wait"), play_computer) }
                <p class="quiet small">{ say!("You will be called when someone comes, and that game will be kept.") }</p>
            }
        </main>
    }
}
