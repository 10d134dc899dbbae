//! The root: it owns the state, and shows the screen for its phase.

use yew::prelude::*;

use super::{
    browser::{input_guard, page},
    components::{Notices, header},
    hooks::{
        AppHandle, use_computer, use_history, use_language, use_live, use_replay, use_saved_state,
        use_screen_focus, use_sounds, use_surroundings,
    },
    panels::open_panel,
    screens::{
        PlacementForm, PracticeScreen, ReviewScreen, TurnCurtain, daily_lobby, final_count,
        game_screen, link_question, live_pause, sending,
    },
};
use crate::{
    rules::Side,
    shared::language::say,
    state::{Phase, Practice, Purpose, State},
    view::{TurnView, review::practice::Task},
};

#[component]
pub fn App() -> Html {
    use_language();
    let app = use_saved_state();
    let state = &app.state;
    let phase = state.phase();
    use_live(&app);
    use_replay(&app);
    use_history(&app, &phase);
    use_surroundings(&app);
    use_computer(&app, &phase);
    use_screen_focus(&app, &phase);
    use_sounds(state, &phase);
    use_effect_with(state.settings().theme, |&theme| page::set_theme(theme));
    // Not an effect: on a slow device a key can arrive between the new screen and this one's effects.
    use_memo(step(state, &phase), |_| input_guard::begin_step());

    html! {
        <ContextProvider<AppHandle> context={app.clone()}>
            { header(&app) }
            <Notices />
            <>{ screen(&app, phase) }</>
            if let Some(panel) = state.route().panel {
                { open_panel(panel, &app) }
            }
        </ContextProvider<AppHandle>>
    }
}

/// What has to change for a second press to land on another step than the first.
fn step(state: &State, phase: &Phase) -> impl PartialEq + use<> {
    let (kind, side): (_, Option<Side>) = match (phase, TurnView::of(state)) {
        (Phase::Placing(form), _) => (None, Some(form.side())),
        (Phase::Aiming(_) | Phase::Waiting(_), turn) => (None, turn.map(|turn| turn.shooter())),
        (other, _) => (Some(std::mem::discriminant(other)), None),
    };
    let reviewed = (
        state.route().review.map(|review| review.game),
        state.route().practice,
    );
    (kind, side, phase.game().map(|game| game.id()), reviewed)
}

fn screen(app: &AppHandle, phase: Phase) -> Html {
    let state = &app.state;
    if let Some(Practice::Lesson(step)) = state.route().practice
        && let Some(task) = Task::of_lesson(step).or_else(|| Task::of_lesson(0))
    {
        return html! { <PracticeScreen {task} /> };
    }
    if let Some(reviewing) = state.route().review
        && let Some(game) = state.finished_game(reviewing.game)
    {
        return html! { <ReviewScreen key={reviewing.game.0} {game} {reviewing} /> };
    }
    let curtain = |message: String| html! { <TurnCurtain {message} /> };
    match phase {
        // A form of its own for each player leaves nothing behind, even in an undo history.
        Phase::Placing(form) => {
            let key = match &form.purpose {
                Purpose::Accept(invitation) => invitation.id().0,
                _ => form.side() as u64,
            };
            html! { <PlacementForm {key} {form} /> }
        }
        Phase::Covered(form) => curtain(say!(
            "Click OK to continue placing {name}'s fleet",
            name = form.addressee()
        )),
        Phase::Curtain(game) => {
            let name = app.narrator(&game).who(game.log().turn());
            curtain(say!("Click OK to begin {name}'s turn", name))
        }
        Phase::Aiming(game) | Phase::Reporting(game) | Phase::Waiting(game) | Phase::Over(game) => {
            game_screen(&game, state)
        }
        Phase::FinalCount(standings) => final_count(standings, app),
        Phase::Lobby(day) => daily_lobby(day, app),
        Phase::Sending(entry) => sending(&entry, app),
        Phase::Asking(question) => link_question(&question, app),
        Phase::Live(pause) => live_pause(pause, app),
    }
}
