//! An invitation or a reply, ready to send. No grid is on it, so it is safe to show the friend.

use yew::prelude::*;

use crate::{
    state::{LinkGame, Panel},
    ui::{
        components::{controls::button, link_box, silhouette},
        hooks::{use_heading_focus, use_shared},
    },
    view::{friend, rulebook},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub entry: LinkGame,
}

#[component]
pub fn Sending(Props { entry }: &Props) -> Html {
    let shared = use_shared();
    let heading = use_heading_focus(&shared);
    let (title, next_step) = friend::waiting(entry);
    let rules = rulebook::summary(entry.invitation().rules(), None);
    html! {
        <main class="message sending">
            { silhouette::warship() }
            <h1 ref={heading} tabindex="-1">{ title }</h1>
            <p>{ next_step }</p>
            { link_box(entry.link()) }
            <p class="quiet small">{ format!("{rules}. {}", friend::HONOUR) }</p>
            { button("button", "Got a link back?", shared.on_click(shared.with_panel(Some(Panel::Friends)))) }
        </main>
    }
}
