//! Text to copy or send: a link, or the daily's result.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::controls::button;
use crate::{
    state::{Address, Link},
    ui::browser::{history, sharing},
    view::friend,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    pub text: String,
    /// The line that goes before a link in the share sheet.
    #[prop_or_default]
    pub message: Option<String>,
}

#[component]
pub fn SendBox(
    Props {
        label,
        text,
        message,
    }: &Props,
) -> Html {
    let (field, copied) = (use_node_ref(), use_state_eq(|| None));
    let oncopy = {
        let (field, copied) = (field.clone(), copied.setter());
        Callback::from(move |_| {
            let copied = copied.clone();
            if let Some(field) = field.cast() {
                spawn_local(async move { copied.set(Some(sharing::copy(field).await)) });
            }
        })
    };
    let (line, url) = match message {
        Some(message) => (message.clone(), Some(text.clone())),
        None => (text.clone(), None),
    };
    let onsend = Callback::from(move |_| spawn_local(sharing::share(line.clone(), url.clone())));
    let said = copied.map(|worked| match worked {
        true => "Copied. Paste it into a message.",
        false => "It is selected: copy it with your device's menu.",
    });
    let can_share = sharing::can_share();
    html! {
        <div class="send-box">
            <label class="field">
                <span>{ *label }</span>
                <textarea ref={field} readonly=true rows={if message.is_some() { "2" } else { "5" }}
                    aria-label={*label} value={text.clone()} />
            </label>
            <div class="buttons">
                if can_share {
                    { button("button primary", "Send", onsend) }
                }
                { button(if can_share { "button" } else { "button primary" }, "Copy", oncopy) }
                <p class="small" role="status">{ said }</p>
            </div>
        </div>
    }
}

pub fn link_box(link: Link) -> Html {
    let message = friend::message(&link);
    let text = history::url_of(&Address::Link(link));
    html! {
        <>
            <SendBox label="Link to send" {text} {message} />
            if history::is_local() {
                <p class="note small">{ friend::LOCAL_ONLY }</p>
            }
        </>
    }
}
