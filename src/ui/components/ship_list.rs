//! A fleet's state, ship by ship.

use yew::prelude::*;

use super::controls::text;
use crate::view::ShipStatus;

pub fn ship_list(label: &'static str, class: &'static str, ships: Vec<ShipStatus>) -> Html {
    html! {
        <ul class={classes!("ships", class)} aria-label={label}>{ for ships.into_iter().map(item) }</ul>
    }
}

fn item(status: ShipStatus) -> Html {
    let length = status.ship.length();
    let state = match status.damage {
        0 => ", afloat".to_owned(),
        _ if status.is_sunk() => ", sunk".to_owned(),
        damage => format!(", {damage} of {length} cells hit"),
    };
    let pip = |n| text("i", if n < status.damage { "struck" } else { "" }, "");
    html! {
        <li class={classes!(status.is_sunk().then_some("sunk"))}>
            { text("span", "name", status.ship.name()) }
            { text("span", "unseen", &state) }
            <span class="pips">{ for (0..length).map(pip) }</span>
        </li>
    }
}
