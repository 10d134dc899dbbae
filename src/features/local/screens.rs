//! The forms, the end screen's buttons and the final count of a game on this device.

use std::rc::Rc;

use yew::prelude::*;

use super::{Local, LocalAction, words};
use crate::{
    engines::computer::{self, Habits, Level},
    rules::Shape,
    shared::{
        browser::{chance, input_guard, page},
        game::{Game, Sharing},
        grid::silhouette,
        language::say,
        navigation::Destination,
        placement::{Choice, Editing, Form, PlacementForm, Purpose},
        play::{
            face, habits_note,
            opponent::{self, Mood},
            review_button, share_button,
        },
        rulebook,
        scores::{Scoreboard, Standings},
        widgets::{Dispatch, Pick, Shell, button, check_box, radio_group},
    },
};

/// `above` is the top of the front page. A newcomer is offered an easier start.
pub fn form(
    form: Form,
    editing: Editing,
    above: Html,
    is_newcomer: bool,
    habits: Rc<Habits>,
    dispatch: &Callback<LocalAction>,
    shell: &Shell,
) -> Html {
    let (choices, footnote) = match form.purpose {
        Purpose::FirstOfTwo(sharing) => (share_the_screen(sharing, shell), Html::default()),
        Purpose::Computer(level) => (
            levels(level, shell),
            about_level(level, form.rules.shape, &habits),
        ),
        _ => Default::default(),
    };
    let confirmed = form.clone();
    let onready = dispatch.reform(move |()| {
        // The fleet that this deals is there to be seen, which a double tap would prevent.
        if confirmed.is_untouched() {
            input_guard::begin_step();
        }
        let other = match confirmed.purpose {
            Purpose::Computer(level) => {
                computer::hide_fleet(level, confirmed.rules, &habits, chance::fresh_seed())
            }
            _ => chance::fresh_fleet(confirmed.rules),
        };
        LocalAction::Ready(chance::fresh_stamp(), Some(other))
    });
    // A form of its own for each player leaves nothing behind, even in an undo history.
    let key = form.side() as u64;
    let beside_ready = match is_newcomer {
        true => easy_start(shell),
        false => Html::default(),
    };
    html! { <PlacementForm {key} {form} {editing} {onready} {above} {choices} {beside_ready}>{ footnote }</PlacementForm> }
}

fn easy_start(shell: &Shell) -> Html {
    let (choose, heading) = (shell.choose.clone(), shell.heading.clone());
    let onclick = Callback::from(move |_| {
        choose.emit(Choice::Level(Level::Cadet));
        choose.emit(Choice::Fleet(Shape::QUICK));
        page::focus(&heading);
    });
    let label = say!("New here? Try a quick, easy game");
    button("button offer", label, onclick)
}

fn levels(current: Level, shell: &Shell) -> Html {
    let radio = |level| {
        let onchange = shell.choose.on_change(Choice::Level(level));
        Pick::explained(rulebook::level(level), level == current, onchange)
            .pictured(face(level, Mood::Calm))
    };
    let picks = Level::ALL.map(radio).into();
    radio_group("switch levels", say!("Opponent"), picks)
}

fn share_the_screen(current: Sharing, shell: &Shell) -> Html {
    let other = match current {
        Sharing::Shared => Sharing::Passed,
        Sharing::Passed => Sharing::Shared,
    };
    let onchange = shell.choose.on_change(Choice::Sharing(other));
    let is_on = current == Sharing::Shared;
    check_box(Pick::explained(rulebook::shared_screen(), is_on, onchange))
}

fn about_level(level: Level, shape: Shape, habits: &Habits) -> Html {
    html! {
        <div class="footnote">
            if shape == Shape::FIVE {
                <p class="quiet small">{ rulebook::strength(level) }</p>
            }
            if level == Level::Admiral && !habits.games().is_empty() {
                { habits_note(habits) }
            }
        </div>
    }
}

/// Stands on the front page in place of a form.
pub fn under_way(local: &Local, above: Html, shell: &Shell) -> Html {
    html! {
        <main class="lobby">
            { above }
            <div class="invite">
                { silhouette::warship() }
                <h1 ref={&shell.heading} tabindex="-1">{ say!("Your game is waiting") }</h1>
                <p>{ words::waiting(local).map(|card| card.detail) }</p>
                <div class="buttons next">
                    { button("button primary", say!("Carry on with my game"), shell.show.on_click(Destination::LocalGame)) }
                </div>
            </div>
        </main>
    }
}

/// Asks before the game is abandoned.
pub fn new_game(local: &Local, dispatch: &Callback<LocalAction>, shell: &Shell) -> Html {
    let cost = match local.game() {
        Some(game) if game.leaving_loses() => say!("It will count as a loss."),
        _ => say!("It will not count for either side."),
    };
    html! {
        <>
            <p>{ cost }</p>
            <div class="buttons next">
                { button("button primary", say!("Keep playing"), shell.show.on_click(Destination::UnderPanel)) }
                { button("button danger", say!("Abandon game"), dispatch.on_click(LocalAction::Abandon)) }
            </div>
        </>
    }
}

/// What follows the end screen's banner. `earlier` has the past games, oldest first.
pub fn next_steps(
    game: &Game,
    earlier: &[Rc<Game>],
    dispatch: &Callback<LocalAction>,
    shell: &Shell,
) -> Html {
    let level = game.players().level();
    let offer = level.and_then(|level| opponent::another_level(earlier, level));
    let offer = offer.map(|(level, words)| {
        let (dispatch, choose) = (dispatch.clone(), shell.choose.clone());
        let onclick = Callback::from(move |_| {
            dispatch.emit(LocalAction::PlayAgain);
            choose.emit(Choice::Level(level));
        });
        button("button offer", &words, onclick)
    });
    html! {
        <>
            <div class="buttons next">
                { button("button primary", say!("Play again"), dispatch.on_click(LocalAction::PlayAgain)) }
                { review_button(game, shell) }
                { share_button(shell) }
                { button("button", say!("Stop playing"), dispatch.on_click(LocalAction::StopPlaying)) }
            </div>
            { offer }
        </>
    }
}

pub fn final_count(standings: Standings, dispatch: &Callback<LocalAction>, shell: &Shell) -> Html {
    html! {
        <main class="message">
            { silhouette::warship() }
            <h1 ref={&shell.heading} tabindex="-1">{ say!("Final count") }</h1>
            <div class="card"><Scoreboard {standings} /></div>
            <p class="quiet">{ say!("Thanks for playing. The next count starts from zero, and high scores are kept.") }</p>
            { button("button primary", say!("Play again"), dispatch.on_click(LocalAction::PlayAgain)) }
            { button("button", say!("Undo: keep counting"), dispatch.on_click(LocalAction::KeepCounting)) }
        </main>
    }
}
