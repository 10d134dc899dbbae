//! Buttons, icons and radio groups.

use yew::prelude::*;

pub fn button(
    class: &'static str,
    label: impl Into<AttrValue>,
    onclick: Callback<MouseEvent>,
) -> Html {
    labelled_button(class, label.into(), onclick)
}

/// Apart from [`button`], so that the wasm has its markup only once.
#[inline(never)]
fn labelled_button(class: &'static str, label: AttrValue, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

/// An element with nothing but text in it.
#[inline(never)]
pub fn text(tag: &'static str, class: &'static str, content: &str) -> Html {
    html! { <@{tag} class={classes!(class)}>{ content }</@> }
}

/// A line drawing on a grid of 24.
pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

/// One value of a [`radio_group`].
pub struct Radio {
    label: AttrValue,
    detail: Option<String>,
    checked: bool,
    onchange: Callback<Event>,
}

impl Radio {
    pub fn new<T: Copy + PartialEq + 'static>(
        label: impl Into<AttrValue>,
        value: T,
        current: T,
        choose: &Callback<T>,
    ) -> Self {
        Self {
            label: label.into(),
            detail: None,
            checked: value == current,
            onchange: choose.reform(move |_| value),
        }
    }

    pub fn with_detail(self, detail: String) -> Self {
        let detail = Some(detail);
        Self { detail, ..self }
    }
}

/// Radio buttons drawn as one segmented switch. No two groups on show may share a label.
pub fn radio_group(label: &'static str, radios: Vec<Radio>) -> Html {
    html! {
        <div class="switch" role="radiogroup" aria-label={label}>
            for Radio { label: name, detail, checked, onchange } in radios {
                <label>
                    <input type="radio" name={label} {checked} {onchange} />
                    { text("span", "", &name) }
                    if let Some(detail) = detail {
                        { text("small", "", &detail) }
                    }
                </label>
            }
        </div>
    }
}
