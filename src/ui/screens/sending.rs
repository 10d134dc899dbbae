//! An invitation or a reply, ready to send. No grid is on it, so it is safe to show the friend.

use yew::prelude::*;

use crate::{
    shared::language::say,
    state::{LinkGame, Panel},
    ui::{
        components::{controls::button, link_box, silhouette},
        hooks::AppHandle,
    },
    view::{friend, rulebook},
};

pub fn sending(entry: &LinkGame, app: &AppHandle) -> Html {
    let (title, next_step) = friend::waiting(entry);
    let rules = rulebook::summary(entry.invitation().rules(), None);
    html! {
        <main key={entry.key().0} class="message sending">
            { silhouette::warship() }
            <h1 ref={&app.heading} tabindex="-1">{ title }</h1>
            <p>{ next_step }</p>
            { link_box(entry.link()) }
            <p class="quiet small">{ say!("{sentence}.", sentence = rules) + " " + friend::honour() }</p>
            { button("button", say!("Got a link back?"), app.on_click(app.with_panel(Some(Panel::Friends)))) }
        </main>
    }
}
