//! The dialogs that open over any screen.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    backup_panel::Backup, how_to_play::how_to_play, notices::link_alert, store::AppHandle,
};
use crate::{
    features::{
        local,
        online::screens::friend_games,
        records::{
            self,
            screens::{PastGames, ScorePanel},
        },
        settings,
    },
    rules::{Rules, Shape},
    shared::{
        game::{Game, Mode},
        language::say,
        link::Link,
        navigation::{Destination, Panel},
        scores::ScoreTable,
        widgets::{Dialog, DialogKind, Dispatch, link_box},
    },
    shell::{Action, State},
};

pub fn title(panel: Panel) -> &'static str {
    match panel {
        Panel::HowToPlay => say!("How to play"),
        Panel::HighScores => say!("High scores"),
        Panel::PastGames => say!("Past games"),
        Panel::Settings => say!("Settings"),
        Panel::NewGame => say!("Abandon this game?"),
        Panel::Friends => say!("Games by link"),
        Panel::Share => say!("Share this game"),
    }
}

pub fn open_panel(panel: Panel, app: &AppHandle) -> Html {
    let kind = match panel {
        Panel::NewGame => DialogKind::Question,
        _ => DialogKind::Panel,
    };
    html! {
        <Dialog key={panel as u8} class="panel" {kind} title={title(panel)}
            onclose={app.shell.show.on_confirm(Destination::UnderPanel)}
        >
            { content(panel, app) }
        </Dialog>
    }
}

fn content(panel: Panel, app: &AppHandle) -> Html {
    let (state, dispatch) = (&app.state, &app.dispatch);
    match panel {
        Panel::HowToPlay => how_to_play(app),
        Panel::HighScores => {
            html! { <ScorePanel first={table_in_play(state)} records={app.records()} /> }
        }
        Panel::PastGames => {
            html! { <PastGames records={app.records()} days={state.daily.past_days()} /> }
        }
        Panel::Settings => html! {
            <>
                { settings::screens::settings(state.settings, &dispatch.reform(Action::Settings)) }
                { records::screens::habits(&app.records()) }
                <h3 class="eyebrow">{ say!("Backup") }</h3>
                <Backup ..app.clone() />
            </>
        },
        Panel::NewGame => {
            local::screens::new_game(&state.local, &dispatch.reform(Action::Local), &app.shell)
        }
        Panel::Friends => html! { <>{ link_alert(app) }{ friend_games(&app.online()) }</> },
        Panel::Share => state.game_on_show().map(share).unwrap_or_default(),
    }
}

/// The high scores that the game or the form on show is for.
fn table_in_play(state: &State) -> ScoreTable {
    let (phase, choices) = (state.phase(), state.settings.choices);
    let on_show = phase
        .game()
        .map(|it| (it.players().mode(), it.log().rules()));
    let (mode, rules) = match on_show.unwrap_or((choices.mode, choices.rules())) {
        (mode, rules) if Mode::SCORED.contains(&mode) => (mode, rules),
        _ => (Mode::Computer, choices.computer_rules.in_force()),
    };
    match rules.shape.kind() {
        Some(_) => ScoreTable::of(mode, rules),
        // A custom shape has none.
        None => ScoreTable::of(mode, Rules::usual(Shape::FIVE)),
    }
}

fn share(game: Rc<Game>) -> Html {
    html! {
        <>
            <p>{ say!("Anyone who opens this link sees how the game ended, and can step through every shot.") }</p>
            if game.players().day().is_some() {
                <p class="note small">
                    { say!("This link shows where that day's ships are, so send it only to someone who has played.") }
                </p>
            }
            { link_box(Link::Result(game)) }
        </>
    }
}
