//! Buttons, icons, check boxes and radio groups.

use yew::prelude::*;

use crate::shared::rulebook::Definition;

pub const CROSS: &str = "M6 6l12 12M18 6L6 18";

pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

/// A line drawing on a grid of 24.
pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

/// A radio button or a check box.
pub struct Pick {
    name: String,
    /// It describes the control, and is no part of its name.
    detail: Option<&'static str>,
    picture: Option<Html>,
    checked: bool,
    /// `None` while it cannot be picked.
    onchange: Option<Callback<Event>>,
}

impl Pick {
    pub fn new(name: &str, checked: bool, onchange: Callback<Event>) -> Self {
        Self {
            name: name.to_owned(),
            detail: None,
            picture: None,
            checked,
            onchange: Some(onchange),
        }
    }

    pub fn explained((name, detail): Definition, checked: bool, onchange: Callback<Event>) -> Self {
        Self {
            detail: Some(detail),
            ..Self::new(name, checked, onchange)
        }
    }

    pub fn pictured(self, picture: Html) -> Self {
        let picture = Some(picture);
        Self { picture, ..self }
    }

    pub fn available(self, is_available: bool) -> Self {
        let onchange = self.onchange.filter(|_| is_available);
        Self { onchange, ..self }
    }

    fn draw(self, kind: &'static str, group: Option<&'static str>) -> Html {
        let id = [group.unwrap_or(kind), "-", &self.name]
            .concat()
            .replace(' ', "-");
        let described_by = self.detail.map(|_| id.clone());
        html! {
            <label class="pick">
                <input type={kind} name={group} checked={self.checked}
                    disabled={self.onchange.is_none()} onchange={self.onchange}
                    aria-label={self.name.clone()} aria-describedby={described_by} />
                { self.picture }
                <span>{ self.name }</span>
                if let Some(detail) = self.detail {
                    <small {id}>{ detail }</small>
                }
            </label>
        }
    }
}

pub fn check_box(pick: Pick) -> Html {
    pick.draw("checkbox", None)
}

/// `class` is `switch` for one segmented control, or `list`. No two groups on show may share a label.
pub fn radio_group(class: &'static str, label: &'static str, picks: Vec<Pick>) -> Html {
    let draw = |pick: Pick| pick.draw("radio", Some(label));
    html! { <div {class} role="radiogroup" aria-label={label}>{ for picks.into_iter().map(draw) }</div> }
}
