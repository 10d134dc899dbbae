//! The screen between two players' turns. No grid is in the DOM while it is up.

use yew::prelude::*;

use crate::{
    rules::{Direction, Ship},
    state::Action,
    ui::{
        browser::page,
        components::{
            controls::{button, text},
            silhouette,
        },
        hooks::use_shared,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub message: AttrValue,
}

/// Not modal, so that the header stays in use.
#[component]
pub fn TurnCurtain(Props { message }: &Props) -> Html {
    let shared = use_shared();
    use_effect_with(message.clone(), |_| {
        page::focus(page::find(".curtain button"))
    });
    html! {
        <main class="curtain">
            <div role="alertdialog" aria-labelledby="curtain-message">
                { silhouette::portrait(Ship::Carrier, Direction::Horizontal) }
                <h1 id="curtain-message" tabindex="-1">{ message }</h1>
                { text("p", "quiet", "Pass the device first, and no peeking.") }
                { button("button primary", "OK", shared.on_click(Action::Uncover)) }
            </div>
        </main>
    }
}
