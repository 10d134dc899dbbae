//! The ships to find, drawn as a newspaper does, so that their cells can be counted.

use yew::prelude::*;

use crate::{
    rules::{Placement, Ship},
    shared::language::say,
};

/// Those in `found` are ticked off.
pub fn sought(ships: &[Ship], found: &[Placement]) -> Html {
    let class = |alike: &[Ship]| {
        let (length, all) = (alike[0].length(), alike.len());
        let found = found.iter().filter(|it| it.ship() == alike[0]).count();
        html! {
            <li>
                <span class="unseen">{ say!("Length {length}: {found} of {all} found", length, found, all) }</span>
                for number in 0..all {
                    <span class={classes!("outline", (number < found).then_some("found"))} aria-hidden="true">
                        for _ in 0..length { <i /> }
                    </span>
                }
            </li>
        }
    };
    html! {
        <ul class="sought" aria-label={say!("Ships to find")}>{ for ships.chunk_by(Ship::eq).map(class) }</ul>
    }
}
