//! An invitation or a reply, ready to send. No grid is on it, so it is safe to show the friend.

use yew::prelude::*;

use crate::{
    state::{LinkGame, Panel},
    ui::{
        components::{controls::button, link_box, silhouette},
        hooks::Shared,
    },
    view::{friend, rulebook},
};

pub fn sending(entry: &LinkGame, shared: &Shared) -> Html {
    let (title, next_step) = friend::waiting(entry);
    let rules = rulebook::summary(entry.invitation().rules(), None);
    html! {
        <main key={entry.key().0} class="message sending">
            { silhouette::warship() }
            <h1 ref={&shared.heading} tabindex="-1">{ title }</h1>
            <p>{ next_step }</p>
            { link_box(entry.link()) }
            <p class="quiet small">{ format!("{rules}. {}", friend::HONOUR) }</p>
            { button("button", "Got a link back?", shared.on_click(shared.with_panel(Some(Panel::Friends)))) }
        </main>
    }
}
