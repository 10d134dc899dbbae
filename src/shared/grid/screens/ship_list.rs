//! A fleet's state, ship by ship.

use yew::prelude::*;

use crate::shared::{grid::ShipStatus, language::say, widgets::use_language};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub ships: Vec<ShipStatus>,
}

/// Each class has one line, with a count if the fleet has several of it.
#[component]
pub fn ShipList(Props { label, ships }: &Props) -> Html {
    use_language();
    let classes = ships.chunk_by(|a, b| a.ship == b.ship);
    html! { <ul class="ships" aria-label={label}>{ for classes.filter_map(item) }</ul> }
}

/// The line shows the damage to the class's worst hit ship afloat.
fn item(class: &[ShipStatus]) -> Option<Html> {
    let afloat = class.iter().filter(|it| !it.is_sunk());
    let (count, all) = (afloat.clone().count(), class.len());
    let status = *afloat.max_by_key(|it| it.damage).or(class.first())?;
    let length = status.ship.length();
    let mut state = Vec::from([String::new()]);
    let is_counted = all > 1 && count > 0;
    if is_counted {
        state.push(say!("{count} of {all} afloat", count, all));
    }
    match status.damage {
        0 if is_counted => {}
        0 => state.push(say!("afloat").to_owned()),
        _ if status.is_sunk() => state.push(say!("sunk").to_owned()),
        damage => state.push(say!(
            "{damage} of {count} cells hit",
            damage,
            count = length
        )),
    }
    Some(html! {
        <li class={status.is_sunk().then_some("sunk")} data-letter={status.ship.letter().to_string()}>
            <span class="name">{ status.name.label() }</span>
            <span class="unseen">{ state.join(", ") }</span>
            <span class="pips" aria-hidden="true" data-afloat={is_counted.then(|| count.to_string())}>
                for pip in 0..length {
                    <i class={(pip < status.damage).then_some("struck")} />
                }
            </span>
        </li>
    })
}
