//! What is drawn over a grid as shots land. Clicks pass through it, and the log says it all aloud.

use yew::prelude::*;

use crate::{
    rules::Cell,
    shared::{
        grid::{GridView, view_box},
        language::{Argument, Slot, say},
        play::{Aftermath, Sinking},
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
    let is_over = use_painted((), BANNER_MS);
    let (ships, cell) = (&sinking.ships, sinking.cell);
    let (cry, what) = match sinking.aftermath {
        Aftermath::NoShips => (say!("Final shot!"), say!("{ships} at {cell}", ships, cell)),
        _ => (say!("Sunk!"), ships.words(Slot::ALONE)),
    };
    let class = classes!(
        "sinking-banner",
        sinking.is_in_top_half.then_some("low"),
        (sinking.aftermath == Aftermath::NoShips).then_some("final"),
    );
    html! {
        if !is_over {
            <aside {class} aria-hidden="true">
                <p>
                    <b>{ cry }</b>
                    <span>{ what }</span>
                    if sinking.aftermath == Aftermath::OneShip {
                        <small>{ say!("One ship left") }</small>
                    }
                </p>
            </aside>
        }
    }
}

/// Whether the game on show was still being played when it came into view.
#[derive(Clone, Copy, PartialEq)]
struct Watched(bool);

#[derive(Properties, PartialEq)]
pub struct WatchingProps {
    pub is_over: bool,
    pub children: Html,
}

#[component]
pub fn Watching(props: &WatchingProps) -> Html {
    let context = *use_memo((), |()| Watched(!props.is_over));
    html! { <ContextProvider<Watched> {context}>{ props.children.clone() }</ContextProvider<Watched>> }
}

/// The banner on an end screen, for whoever has just seen the game end.
#[component]
pub fn WinningShot(Props { sinking }: &Props) -> Html {
    let watched = use_context();
    html! {
        if watched == Some(Watched(true)) {
            <SinkingBanner sinking={sinking.clone()} />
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
    html! { <svg class="incoming" viewBox={view_box(grid.grid())} aria-hidden="true">{ for grid.latest().iter().map(shot) }</svg> }
}
