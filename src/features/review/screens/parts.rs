//! What the pages of a review and the positions to try have in common.

use yew::prelude::*;

use crate::{
    features::review::Commentary,
    shared::{
        grid::HullLook,
        widgets::{Shell, button},
    },
};

pub fn title_bar(
    heading: &str,
    close_label: &str,
    onclose: Callback<MouseEvent>,
    shell: &Shell,
) -> Html {
    html! {
        <div class="status">
            <h1 ref={&shell.heading} tabindex="-1">{ heading }</h1>
            { button("button minor", close_label, onclose) }
        </div>
    }
}

/// Without `onclick` it is disabled, but can keep the focus.
pub fn step_button(label: &str, is_primary: bool, onclick: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <button type="button" class={if is_primary { "button primary" } else { "button" }}
            aria-disabled={onclick.is_none().then_some("true")} {onclick}
        >{ label }</button>
    }
}

pub fn commentary(commentary: Commentary, is_busy: bool) -> Html {
    let mistake = commentary.is_mistake.then_some("mistake");
    html! {
        <div class={classes!("card", "commentary", mistake)} role="status" aria-busy={is_busy.then_some("true")}>
            <h2>{ commentary.title }</h2>
            <p>
                for (look, odds) in commentary.odds {
                    <b class={if look == HullLook::ThroughBest { "through-best" } else { "through-shot" }}>{ odds }</b>
                    { " " }
                }
                { commentary.sentences.join(" ") }
            </p>
            if let Some(footnote) = commentary.footnote {
                <p class="quiet">{ footnote }</p>
            }
        </div>
    }
}
