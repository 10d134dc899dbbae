//! The parts of every end screen: the winner, the fleets and the ways on.

use yew::prelude::*;

use super::effects::WinningShot;
use crate::{
    rules::Side,
    shared::{
        game::{Game, Viewer},
        grid::{Board, GridView, silhouette},
        language::say,
        navigation::{Destination, Panel},
        play::{Narrator, Sinking, ending, opponent::Occasion, opponent_panel},
        questions::Ratings,
        widgets::{Dispatch, Shell, button},
    },
};

/// `bests` are the personal bests that the game has set.
pub fn banner(
    game: &Game,
    narrator: Narrator<'_>,
    bests: Html,
    ratings: Option<Ratings>,
    shell: &Shell,
) -> Option<Html> {
    let winner = game.log().winner()?;
    let mood = if ending::is_triumph(game, narrator.viewer) {
        "won"
    } else {
        "lost"
    };
    Some(html! {
        <div class={classes!("banner", mood)}>
            if let Some(level) = game.players().level() {
                { opponent_panel(level, Some(if winner == Side::First { Occasion::Lost } else { Occasion::Won })) }
            } else {
                { silhouette::warship() }
            }
            <h1 ref={&shell.heading} tabindex="-1">{ ending::headline(game, narrator, winner) }</h1>
            <p>{ ending::story(game, narrator, winner) }</p>
            if let Some(why) = ending::why_the_guest_lost(game, narrator.viewer) {
                <p class="small">{ why }</p>
            }
            if ending::fired_from_memory(game, winner) {
                <p>{ ending::memory(narrator) }</p>
            }
            { bests }
            if let Some(score) = game.log().score() {
                <p><b>{ ending::score(score) }</b>{ " " }{ ending::scale(narrator, winner, score) }</p>
            }
            if let Some(note) = ending::hinted(game, winner) {
                <p class="aside small">{ note }</p>
            }
            if let Some(given_away) = ending::given_away(game, narrator, ratings) {
                <p class="aside small">{ given_away }</p>
            }
        </div>
    })
}

/// The enemy's or the loser's comes first.
pub fn fleets(game: &Game, narrator: Narrator<'_>) -> Html {
    let first = match narrator.viewer {
        Viewer::Player(side) => side.other(),
        Viewer::Anyone => game.log().winner().unwrap_or(Side::First).other(),
    };
    html! {
        <div class="fleets">
            { for [first, first.other()].map(|owner| fleet(game, narrator, owner)) }
            if let Some(sinking) = Sinking::winning(game.log()) {
                <WinningShot {sinking} />
            }
        </div>
    }
}

fn fleet(game: &Game, narrator: Narrator<'_>, owner: Side) -> Html {
    let fired = game.log().known_to(owner.other());
    html! {
        if let Some(fleet) = game.fleet(owner) {
            <div>
                <h2 class="eyebrow">{ narrator.waters(owner) }</h2>
                <Board label={narrator.waters(owner)} view={GridView::revealed(fleet, fired)} />
                <p class="shooting">{ ending::shooting(game, narrator, owner.other()) }</p>
            </div>
        }
    }
}

pub fn review_button(game: &Game, shell: &Shell) -> Html {
    let onclick = shell.show.on_click(Destination::review_of(game));
    button("button", say!("Review"), onclick)
}

pub fn share_button(shell: &Shell) -> Html {
    let onclick = shell.show.on_click(Destination::Panel(Panel::Share));
    button("button", say!("Share"), onclick)
}
