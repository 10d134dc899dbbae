//! The screen between two players' turns. No grid is in the DOM while it is up.

use yew::prelude::*;

use crate::{
    state::Action,
    ui::{
        browser::page,
        components::controls::{button, text},
        hooks::use_shared,
    },
};

const WARSHIP: &str = "M10 28h12v-2l-9-2v-1l10 1h7l2 4h3v-5h7l1-9h6l1 9h3V13h3V2h1v3h4v1h-4v7h6l1 4h3v6h4v-2h7l10-2v1\
    l-9 3v5h2v-3h7l10-2v1l-9 3h17l-9 9H15z";
const WAVES: &str = "M2 37q3.6 3 7.2 0t7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 \
    7.2 0 7.2 0 7.2 0";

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
                <svg viewBox="0 0 120 44" aria-hidden="true">
                    <path d={WARSHIP} /><path class="waves" d={WAVES} />
                </svg>
                <h1 id="curtain-message" tabindex="-1">{ message }</h1>
                { text("p", "quiet", "Pass the device first, and no peeking.") }
                { button("button primary", "OK", shared.on_click(Action::Uncover)) }
            </div>
        </main>
    }
}
