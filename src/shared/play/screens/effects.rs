//! What is drawn over a grid as shots land. Clicks pass through it, and the log says it all aloud.

use yew::prelude::*;

use crate::{
    rules::Cell,
    shared::{
        grid::GridView,
        language::{Ships, say},
        play::Sinking,
        widgets::{use_language, use_painted},
    },
};

/// `styles/effects.css` fades the banner out just before this.
const BANNER_MS: u32 = 2400;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sinking: Sinking,
}

/// It keeps to the half of the grid that the shot is not in.
#[component]
pub fn SinkingBanner(Props { sinking }: &Props) -> Html {
    use_language();
    let is_over = use_painted(BANNER_MS);
    let is_low = sinking.cell.row() < Cell::SIDE / 2;
    html! {
        if !is_over {
            <div class={classes!("sinking-banner", is_low.then_some("low"))} aria-hidden="true">
                <p>
                    <b>{ say!("Sunk!") }</b>
                    <span>{ say!("{ships}", ships = Ships(sinking.ships.clone())) }</span>
                </p>
            </div>
        }
    }
}

/// A trail and a gunsight for each shot of the enemy's last volley. A cell is 10 units.
pub fn incoming_fire(grid: &GridView) -> Html {
    let shot = |cell: Cell| {
        let (x, y) = (cell.column() * 10 + 5, cell.row() * 10 + 5);
        html! {
            <g key={cell.index()} transform={format!("translate({x} {y})")}>
                <path class="trail" d="M0-70V0" />
                <path class="sight" d="M0-7.3a7.3 7.3 0 1 0 .1 0M0-8.8V-5M0 8.8V5M-8.8 0H-5M8.8 0H5" />
            </g>
        }
    };
    let latest = Cell::all().filter(|&cell| grid.cell(cell).latest);
    html! { <svg class="incoming" viewBox="0 0 100 100" aria-hidden="true">{ for latest.map(shot) }</svg> }
}
