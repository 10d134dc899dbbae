//! The ships, seen from above. A cell is 10 units, and every bow points right.

use yew::prelude::*;

use crate::rules::{Direction, Ship};

/// The hull, then the deck fittings. Those lie between the cells' centres, where letters go.
fn outline(ship: Ship) -> (&'static str, &'static str) {
    match ship {
        Ship::Carrier => (
            "M.8 2.2H11L14 .7H33L36 2L45.5 2.4L49.2 3.6V6.4L45.5 7.6L39 8L37 9.3H10L8 7.8H.8Z",
            "M8.3 4.7h3.4v.6H8.3zM18.3 4.7h3.4v.6h-3.4zM28.3 4.7h3.4v.6h-3.4zM38.3 4.7h3.4v.6h-3.4z\
             M27 7.2h6v1.4h-6zM15 1.4h17v.4H15z",
        ),
        Ship::Battleship => (
            "M3.5 2.1Q12 .9 22 1Q33 1.2 39.5 5Q33 8.8 22 9Q12 9.1 3.5 7.9Q.6 7.2.6 5T3.5 2.1Z",
            "M10.8 3.4a1.6 1.6 0 1 1 0 3.2h-1V6H7.6v-.6h2.2v-.8H7.6V4h2.2v-.6z\
             M29.2 3.4a1.6 1.6 0 1 0 0 3.2h1V6h2.2v-.6h-2.2v-.8h2.2V4h-2.2v-.6z\
             M18.6 2.4h2l1.2 1.4v2.4l-1.2 1.4h-2z",
        ),
        Ship::Cruiser => (
            "M.8 2.6L2.4 1.7H19Q25.5 1.8 29.5 5Q25.5 8.2 19 8.3H2.4L.8 7.4Z",
            "M8.7 3h2.6v1.6H8.7zM8.7 5.4h2.6V7H8.7zM18.6 3.2h1.6l1.5 1.8-1.5 1.8h-1.6z",
        ),
        Ship::Submarine => (
            "M.6 1.6H1.8L3 3.2Q7 2.3 11 2.3H20L20.4 .8H22L22.6 2.3H25Q29.4 2.4 29.4 5T25 7.7H22.6\
             L22 9.2H20.4L20 7.7H11Q7 7.7 3 6.8L1.8 8.4H.6Z",
            "M17.8 5Q19 3.8 21 3.8a1.2 1.2 0 0 1 0 2.4Q19 6.2 17.8 5zM8.2 4.7h3.6v.6H8.2z",
        ),
        Ship::Destroyer => (
            "M.8 3L2 2.1H11L15.5 2.5L19.6 5L15.5 7.5L11 7.9H2L.8 7Z",
            "M8.5 3.4h1.4L11.8 5 9.9 6.6H8.5L9.6 5z",
        ),
        Ship::PatrolBoat => (
            "M.8 2.6L1.8 1.8H5.6Q8.2 2.4 9.5 5Q8.2 7.6 5.6 8.2H1.8L.8 7.4Z",
            "",
        ),
    }
}

/// A ship whose start is at the cell `(column, row)` of the surrounding SVG.
pub fn hull(ship: Ship, direction: Direction, (column, row): (u8, u8), class: Classes) -> Html {
    let (body, fittings) = outline(ship);
    // The matrix swaps the axes, which turns a ship about its first cell.
    let axes = match direction {
        Direction::Horizontal => "1 0 0 1",
        Direction::Vertical => "0 1 1 0",
    };
    let transform = format!("matrix({axes} {} {})", column * 10, row * 10);
    // A wreck is broken between each cell and the next.
    let is_wreck = class.contains("sunk");
    let cracks =
        (1..ship.length()).map(|cell| format!("M{} 1.6l1.4 2.2-2.6 2.2 1.4 2.4", cell * 10));
    html! {
        <g class={classes!("hull", class)} {transform}>
            <path d={body} />
            if is_wreck {
                <path class="cracks" d={cracks.collect::<String>()} />
            } else {
                <path class="fittings" d={fittings} />
            }
        </g>
    }
}

/// A ship alone, in a box of the Carrier's length, so that all are drawn to one scale.
pub fn portrait(ship: Ship, direction: Direction) -> Html {
    let view_box = match direction {
        Direction::Horizontal => "0 0 50 10",
        Direction::Vertical => "0 0 10 50",
    };
    html! {
        <svg class="portrait" viewBox={view_box} aria-hidden="true">
            { hull(ship, direction, (0, 0), Classes::new()) }
        </svg>
    }
}

/// The game's emblem: a warship from the side, on the waves.
pub fn warship() -> Html {
    const SHIP: &str = "M10 28h12v-2l-9-2v-1l10 1h7l2 4h3v-5h7l1-9h6l1 9h3V13h3V2h1v3h4v1h-4v7h6l1 4h3v6h4v-2h7\
        l10-2v1l-9 3v5h2v-3h7l10-2v1l-9 3h17l-9 9H15z";
    const WAVES: &str = "M2 37q3.6 3 7.2 0t7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 7.2 0 \
        7.2 0 7.2 0 7.2 0";
    html! {
        <svg class="warship" viewBox="0 0 120 44" aria-hidden="true">
            <path class="ship" d={SHIP} /><path class="waves" d={WAVES} />
        </svg>
    }
}
