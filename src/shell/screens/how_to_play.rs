//! The rules, for players.

use yew::prelude::*;

use super::store::AppHandle;
use crate::{
    features::review::screens::lessons,
    rules::{Direction, Ship},
    shared::{grid::silhouette, language::say, play::Phase, rulebook},
};

fn sections() -> [(&'static str, &'static str); 7] {
    [
        (
            say!("1. Hide your ships"),
            say!(
                "Drag them onto the grid, or press Shuffle. Tap a ship to pick it, then tap water to move \
         it or tap it again to turn it."
            ),
        ),
        (
            say!("2. Take turns to fire"),
            say!(
                "Pick a cell in Enemy waters. White is a miss and red is a hit. Hit every cell of a ship to \
         sink it. Sink them all first, and you win."
            ),
        ),
        (
            say!("Reading the grid"),
            say!(
                "Say the letter along the top, then the number down the side: A1 is top left and J10 is \
         bottom right. You can type a fleet that way, as in A:A1-A5; B:B6-E6; S:H3-J3."
            ),
        ),
        (
            say!("Points"),
            say!(
                "The winner scores 2 points for each cell of their fleet that was never hit: 24 − 2 × hits with \
         three ships, and 34 − 2 × hits with five. Custom games have no high scores."
            ),
        ),
        (
            say!("Other grids and fleets"),
            say!(
                "Open Rules before you hide your ships. Quick is a short game on a small grid. Ten ships and \
         the German fleet are the games on paper, where ships never touch. Custom lets you choose the \
         grid and the ships."
            ),
        ),
        (
            say!("Getting better"),
            say!(
                "Against the computer, Hint shows the best cell to fire at. After any game, Review \
         shows what was aim and what was luck."
            ),
        ),
        (
            say!("With a keyboard"),
            say!(
                "Tab reaches a grid. The arrow keys, Home and End move, and Enter or Space fires. While \
         hiding, Enter picks a ship up or puts it down, R turns it, Escape lets go and Delete takes \
         it off the grid."
            ),
        ),
    ]
}

pub fn how_to_play(app: &AppHandle) -> Html {
    let state = &app.state;
    let rules = match (state.game_on_show(), state.phase()) {
        (Some(game), _) => Some(game.log().rules()),
        (None, Phase::Placing(form) | Phase::Covered(form)) => Some(form.rules),
        (None, _) => None,
    };
    let mut in_force = Vec::new();
    if let Some(rules) = rules {
        let summary = say!("{sentence}.", sentence = rulebook::summary(rules, None));
        in_force.push(section((say!("This game"), &summary)));
        in_force.extend(rulebook::house_rules(rules).into_iter().map(section));
    }
    let [hide, fire, rest @ ..] = sections().map(section);
    html! {
        <div class="prose">
            { picture() }
            { lessons(&state.progress, &app.shell) }
            { hide }{ fire }
            <>{ for in_force }</>
            { for rest }
        </div>
    }
}

fn section((title, body): (&str, &str)) -> Html {
    html! { <><h3>{ title }</h3><p>{ body }</p></> }
}

/// A strip of sea, ten units to a cell.
fn picture() -> Html {
    html! {
        <svg class="lesson" viewBox="0 0 100 38" role="img"
            aria-label={say!("A white miss, a red hit on a ship, and a sunk ship")}
        >
            <path class="water" d="M0 0h100v30H0z" />
            <path class="missed" d="M10 10h10v10H10z" />
            <path class="struck" d="M40 10h10v10H40zM70 10h20v10H70z" />
            <path class="lines" d="M0 10h100M0 20h100M10 0v30M20 0v30M30 0v30M40 0v30M50 0v30M60 0v30M70 0v30M80 0v30M90 0v30" />
            { silhouette::hull(Ship::Cruiser, Direction::Horizontal, (3, 1), Classes::new()) }
            { silhouette::hull(Ship::Destroyer, Direction::Horizontal, (7, 1), "sunk".into()) }
            <path class="dot" d="M15 15h0" />
            <path class="blast" d="M45 15h0" />
            <path class="cross" d="M43.5 13.5l3 3m0-3l-3 3" />
            for (x, word) in [("15", say!("Miss")), ("45", say!("Hit")), ("80", say!("Sunk"))] {
                <text {x} y="36">{ word }</text>
            }
        </svg>
    }
}
