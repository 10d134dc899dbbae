//! The screen for each phase, put together from the features' own.

use yew::prelude::*;

use super::{
    ending::{Ending, bests},
    front_page,
    store::AppHandle,
};
use crate::{
    features::{
        daily,
        local::{self, LocalScreen},
        online::{self, screens::friend_games},
        puzzles::screens::PuzzlesPage,
        records::{past_games, screens::rank_card},
        review::{
            Course, lesson_tasks,
            screens::{CourseScreen, ReviewScreen},
        },
        settings::screens::SoundOffer,
    },
    shared::{
        game::Mode,
        language::say,
        navigation::Panel,
        placement::Form,
        play::{BattleView, Phase, TurnCurtain, TurnView, game_screen},
    },
    shell::{Action, Screen, Section},
};

pub fn screen(app: &AppHandle, phase: Phase<Screen>, turn: Option<TurnView>) -> Html {
    if let Some(review) = review_or_lesson(app) {
        return review;
    }
    let (state, shell) = (&app.state, &app.shell);
    let curtain = |message: String| html! { <TurnCurtain {message} /> };
    match phase {
        Phase::Placing(form) => placement(form, app),
        Phase::Covered(form) => curtain(say!(
            "Click OK to continue placing {name}'s fleet",
            name = form.addressee()
        )),
        Phase::Curtain(game) => {
            let name = state.narrator(&game).who(game.log().turn());
            curtain(say!("Click OK to begin {name}'s turn", name))
        }
        Phase::Aiming(game) | Phase::Reporting(game) | Phase::Waiting(game) | Phase::Over(game) => {
            let (viewer, is_over) = (state.narrator(&game).viewer, turn.is_none());
            let content = match turn {
                Some(turn) => battle(turn, app),
                None => html! { <Ending game={&game} app={app.clone()} /> },
            };
            game_screen(&game, viewer, is_over, content)
        }
        Phase::Own(Screen::Local(LocalScreen::UnderWay)) => {
            local::screens::under_way(&state.local, front_page::top(app), shell)
        }
        Phase::Own(Screen::Local(LocalScreen::FinalCount(standings))) => {
            local::screens::final_count(standings, &app.dispatch.reform(Action::Local), shell)
        }
        Phase::Own(Screen::Lobby(day)) => {
            let bests = state.daily.game(day).map(|game| bests(game, state));
            let above = front_page::top(app);
            daily::screens::lobby(day, above, bests.unwrap_or_default(), &app.daily())
        }
        Phase::Own(Screen::Puzzles) => {
            html! { <PuzzlesPage puzzles={app.puzzles()} above={front_page::top(app)} /> }
        }
        Phase::Own(Screen::Online(screen)) => {
            let above = front_page::top(app);
            online::screens::screen(screen, above, online_games(app), &app.online())
        }
    }
}

fn review_or_lesson(app: &AppHandle) -> Option<Html> {
    let (state, dispatch) = (&app.state, app.dispatch.reform(Action::Review));
    let (route, progress) = (state.route(), &state.progress);
    let practice = route.practice;
    if let Some(practice) = practice
        && let Course::Lesson(lesson) = practice.course
    {
        let tasks = lesson_tasks(lesson);
        return Some(html! { <CourseScreen {tasks} {practice} {progress} {dispatch} /> });
    }
    let reviewing = route.review?;
    let game = state.finished_game(reviewing.game)?;
    let (key, viewer) = (reviewing.game.0, state.narrator(&game).viewer);
    let days = state.daily.past_days();
    let player = game.players().name(reviewing.side);
    let entries = past_games::entries(state.records.history(), &days, player.as_ref());
    let rank = rank_card(&entries, &app.shell);
    Some(
        html! { <ReviewScreen {key} {game} {viewer} {reviewing} {practice} {progress} {rank} {dispatch} /> },
    )
}

fn placement(form: Form, app: &AppHandle) -> Html {
    let (state, above) = (&app.state, front_page::top(app));
    let editing = state.interaction.editing.clone();
    if form.mode() == Mode::Friend {
        return online::screens::form(form, editing, above, online_games(app), &app.online());
    }
    let habits = state.records.habits.clone();
    let dispatch = app.dispatch.reform(Action::Local);
    local::screens::form(
        form,
        editing,
        above,
        state.is_new_to_the_computer(),
        habits,
        &dispatch,
        &app.shell,
    )
}

/// The front page's list, unless a panel has it.
fn online_games(app: &AppHandle) -> Html {
    let is_due =
        app.state.section() == Section::Home && app.state.route().panel != Some(Panel::Friends);
    html! { if is_due { { friend_games(&app.online()) } } }
}

fn battle(turn: TurnView, app: &AppHandle) -> Html {
    let (settings, shots_fired) = (app.state.settings, turn.game().log().shot_count());
    let dispatch = app.dispatch.reform(Action::Settings);
    let offer = Callback::from(move |onaccept: Callback<()>| {
        html! { <SoundOffer {settings} {shots_fired} {onaccept} dispatch={dispatch.clone()} /> }
    });
    let note = daily::screens::note(turn.game(), app.state.today);
    html! { <BattleView {turn} {offer} {note} orders={online::screens::orders(&app.online())} /> }
}
