//! Something that a small window folds behind a button, and that then opens over the page.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::Node;
use yew::prelude::*;

use crate::shared::browser::{input_guard, page};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: &'static str,
    /// What is on the button.
    pub label: Html,
    pub children: Html,
}

/// It closes when anything else is pressed or takes the focus. Such a press does nothing more.
#[component]
pub fn Disclosure(props: &Props) -> Html {
    let (open, node, toggle) = (use_state_eq(|| false), use_node_ref(), use_node_ref());
    let (is_open, close, inside) = (*open, open.setter(), node.clone());
    use_effect_with(is_open, move |_| {
        let listen = |kind: &'static str| {
            let (close, inside) = (close.clone(), inside.clone());
            EventListener::new(&window(), kind, move |event| {
                let target = event.target().map(JsCast::unchecked_into::<Node>);
                if inside.get().is_some_and(|it| !it.contains(target.as_ref())) {
                    close.set(false);
                    if kind == "pointerdown" {
                        input_guard::begin_step();
                    }
                }
            })
        };
        let listeners = is_open.then(|| ["pointerdown", "focusin"].map(listen));
        move || drop(listeners)
    });
    let (close, button) = (open.setter(), toggle.clone());
    let onkeydown = move |event: KeyboardEvent| {
        if is_open && event.key() == "Escape" {
            event.stop_propagation();
            close.set(false);
            page::focus(&button);
        }
    };
    // A panel gives the focus back to whatever had it, which must still be on show by then.
    let button = toggle.clone();
    let onclick = move |event: MouseEvent| {
        if page::closest(&event, "button").is_some() {
            page::focus(&button);
        }
    };
    html! {
        <div ref={node} class={classes!(props.class, is_open.then_some("open"))} {onkeydown} {onclick}>
            <button ref={toggle} type="button" class="button" aria-expanded={is_open.to_string()}
                onclick={move |_| open.set(!is_open)}
            >{ props.label.clone() }</button>
            { props.children.clone() }
        </div>
    }
}
