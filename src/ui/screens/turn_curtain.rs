//! The screen between two players' turns. No grid is in the DOM while it is up.

use yew::prelude::*;

use crate::{
    shared::language::say,
    state::Action,
    ui::{browser::page, components::silhouette, hooks::use_app},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub message: AttrValue,
}

/// Not modal, so that the header stays in use.
#[component]
pub fn TurnCurtain(Props { message }: &Props) -> Html {
    let (app, ok) = (use_app(), use_node_ref());
    use_effect_with((message.clone(), ok.clone()), |(_, ok)| page::focus(ok));
    html! {
        <main class="curtain">
            <div role="alertdialog" aria-labelledby="curtain-message">
                { silhouette::warship() }
                <h1 ref={app.heading.clone()} id="curtain-message" tabindex="-1">{ message }</h1>
                <p class="quiet">{ say!("Pass the device first, and no peeking.") }</p>
                <button ref={ok} type="button" class="button primary" onclick={app.on_click(Action::Uncover)}>
                    { say!("OK") }
                </button>
            </div>
        </main>
    }
}
