//! The rules, for players.

use yew::prelude::*;

use crate::ui::components::controls::text;

const SECTIONS: [(&str, &str); 6] = [
    (
        "The aim",
        "Hide your fleet, then take turns to fire one shot each. The first to sink every enemy \
         ship wins. A cell is its column letter, then its row number: A1 is top left and J10 is \
         bottom right, so A1-A5 runs down.",
    ),
    (
        "Hiding",
        "Drag each ship onto the grid, or tap it and then a cell. Tap a placed ship to rotate it. \
         Ships may touch but not overlap. You can also press Shuffle, or type each ship's letter \
         and ends, as in A:A1-A5; B:B6-E6; S:H3-J3.",
    ),
    (
        "Firing",
        "Pick a cell in Enemy waters. White with a dot is a miss, red is a hit, and an amber \
         frame marks the latest shot. With named hits you are told which ship you hit; with \
         unnamed hits, only which ship you sank.",
    ),
    (
        "Scoring",
        "The winner gets 2 points for each cell of their own fleet that was never hit: up to 24 \
         with three ships, and 34 with five.",
    ),
    (
        "Getting better",
        "Against the computer, Hint shows the chance of a ship on each cell. After any game, \
         Review grades each shot and tells skill from luck.",
    ),
    (
        "Keyboard",
        "Tab reaches a grid. The arrow keys, Home and End move within it, and Enter or Space \
         fires. While hiding, Enter picks a ship up or puts it down, R rotates it, Escape lets go \
         and Delete sends it back to the dock.",
    ),
];

pub fn how_to_play() -> Html {
    let section = |(title, body)| [text("h3", "eyebrow", title), text("p", "", body)];
    html! { <div class="prose">{ for SECTIONS.into_iter().flat_map(section) }</div> }
}
