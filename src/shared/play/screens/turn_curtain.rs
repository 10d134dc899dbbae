//! The screen between two players' turns. No grid is in the DOM while it is up.

use yew::prelude::*;

use crate::shared::{
    browser::page,
    grid::silhouette,
    language::say,
    play::PlayAction,
    widgets::{Dispatch, use_shell},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub message: AttrValue,
}

/// Not modal, so that the header stays in use.
#[component]
pub fn TurnCurtain(Props { message }: &Props) -> Html {
    let (shell, ok) = (use_shell(), use_node_ref());
    use_effect_with((message.clone(), ok.clone()), |(_, ok)| page::focus(ok));
    html! {
        <main class="curtain">
            <div role="alertdialog" aria-labelledby="curtain-message">
                { silhouette::warship() }
                <h1 ref={shell.heading.clone()} id="curtain-message" tabindex="-1">{ message }</h1>
                <p class="quiet">{ say!("Pass the device first, and no peeking.") }</p>
                <button ref={ok} type="button" class="button primary" onclick={shell.play.on_click(PlayAction::Uncover)}>
                    { say!("OK") }
                </button>
            </div>
        </main>
    }
}
