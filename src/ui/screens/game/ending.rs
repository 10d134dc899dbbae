//! The end screen: the winner, both fleets, the score and the records.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    analysis::percent,
    rules::Side,
    state::{Action, Game, Mode, Player},
    ui::{
        components::{
            Board, HighScores, Scoreboard,
            controls::{button, text},
        },
        hooks::{use_heading_focus, use_ratings, use_shared},
    },
    view::{GridView, words},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub winner: Side,
    pub onreview: Callback<Rc<Game>>,
}

#[component]
pub fn Ending(
    Props {
        game,
        winner,
        onreview,
    }: &Props,
) -> Html {
    let shared = use_shared();
    use_ratings(&shared);
    let heading = use_heading_focus();
    let (players, battle) = (&game.players, &game.battle);
    // Between two players, the winner is the one holding the device.
    let viewer = if game.mode() == Mode::Computer {
        Side::First
    } else {
        *winner
    };
    let last_shot = battle
        .last_shot()
        .map(|shot| words::report_with_cell(players, shot) + ".");
    let standings = shared.state.records().scoreboard.standings_of(players);
    let reviewed = game.clone();
    html! {
        <>
            <div class="status">
                <h1 ref={heading} tabindex="-1">{ words::subject(players, *winner) + " wins" }</h1>
                { text("p", "quiet", &last_shot.unwrap_or_default()) }
            </div>
            <div class="buttons">
                { button("button primary", "Play again", shared.on_click(Action::PlayAgain)) }
                { button("button", "Review", onreview.reform(move |_| reviewed.clone())) }
                { button("button", "Stop playing", shared.on_click(Action::StopPlaying)) }
            </div>
            <div class="results card">
                { score(game) }
                <Scoreboard {standings} />
                <HighScores mode={game.mode()} fleet={battle.options().fleet} latest={game.id()} />
            </div>
            <div class="fleets">
                { fleet("Enemy waters", game, viewer.other()) }
                { fleet("Your fleet", game, viewer) }
            </div>
        </>
    }
}

fn score(game: &Game) -> Html {
    let Some(score) = game.battle.score() else {
        return Html::default();
    };
    let winner = game.battle.winner().map(|side| game.players.get(side));
    let footnote = match (winner, game.hinted) {
        (Some(Player::Computer(_)), _) => " The computer stays out of the high scores.",
        (_, true) => " A hinted game stays out of the high scores.",
        (_, false) => "",
    };
    html! {
        <div>
            { text("p", "figure", &format!("Score: {}", score.points())) }
            { text("p", "quiet small", &format!("{}.{footnote}", words::working(score))) }
        </div>
    }
}

fn fleet(label: &'static str, game: &Game, owner: Side) -> Html {
    let fired = game.battle.known_to(owner.other());
    let (shots, hits) = (fired.shots().len(), fired.hits().len());
    let shooting = format!(
        "{} fired {}: {}, {}% hit rate",
        words::subject(&game.players, owner.other()),
        words::count(shots, "shot"),
        words::count(hits, "hit"),
        percent(hits as f64 / shots.max(1) as f64),
    );
    let title = match game.mode() {
        Mode::Computer => label.to_owned(),
        Mode::TwoPlayers => format!("{label} · {}", words::subject(&game.players, owner)),
    };
    html! {
        <div>
            { text("h2", "eyebrow", &title) }
            <Board {label} class="" view={GridView::revealed(game.battle.fleet(owner), fired)} />
            { text("p", "shooting", &shooting) }
        </div>
    }
}
