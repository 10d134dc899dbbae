//! A fleet's state, ship by ship.

use yew::prelude::*;

use crate::view::ShipStatus;

pub fn ship_list(label: &str, ships: &[ShipStatus]) -> Html {
    html! { <ul class="ships" aria-label={label.to_owned()}>{ for ships.iter().copied().map(item) }</ul> }
}

fn item(status: ShipStatus) -> Html {
    let length = status.ship.length();
    let state = match status.damage {
        0 => ", afloat".to_owned(),
        _ if status.is_sunk() => ", sunk".to_owned(),
        damage => format!(", {damage} of {length} cells hit"),
    };
    html! {
        <li class={status.is_sunk().then_some("sunk")} data-letter={status.ship.letter().to_string()}>
            <span class="name">{ status.ship.name() }</span>
            <span class="unseen">{ state }</span>
            <span class="pips">
                for pip in 0..length {
                    <i class={(pip < status.damage).then_some("struck")} />
                }
            </span>
        </li>
    }
}
