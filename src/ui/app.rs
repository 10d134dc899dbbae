//! The root: it owns the state, and shows the screen for its phase.

use yew::prelude::*;

use super::{
    browser::{double_input, page},
    components::{Notices, header},
    hooks::{
        Shared, use_computer, use_history, use_saved_state, use_screen_focus, use_sounds,
        use_surroundings,
    },
    panels::open_panel,
    screens::{
        PlacementForm, ReviewScreen, TurnCurtain, daily_lobby, final_count, game_screen, sending,
    },
};
use crate::{
    rules::Side,
    state::{Phase, Purpose, State},
    view::{TurnView, Voice},
};

#[component]
pub fn App() -> Html {
    let shared = use_saved_state();
    let state = &shared.state;
    let phase = state.phase();
    use_history(&shared, &phase);
    use_surroundings(&shared);
    use_computer(&shared, &phase);
    use_screen_focus(&shared, &phase);
    use_sounds(state, &phase);
    use_effect_with(state.settings().theme, |&theme| page::set_theme(theme));
    // Not an effect: on a slow device a key can arrive between the new screen and this one's effects.
    use_memo(step(state, &phase), |_| double_input::begin_step());

    html! {
        <ContextProvider<Shared> context={shared.clone()}>
            { header(&shared) }
            <Notices />
            <>{ screen(&shared, phase) }</>
            if let Some(panel) = state.place().panel {
                { open_panel(panel, &shared) }
            }
        </ContextProvider<Shared>>
    }
}

/// What has to change for a second press of a key to land on another step than the first.
fn step(state: &State, phase: &Phase) -> impl PartialEq + use<> {
    let (kind, side): (_, Option<Side>) = match (phase, TurnView::of(state)) {
        (Phase::Placing(form), _) => (None, Some(form.side())),
        (Phase::Aiming(_) | Phase::Waiting(_), turn) => (None, turn.map(|turn| turn.shooter())),
        (other, _) => (Some(std::mem::discriminant(other)), None),
    };
    (kind, side, phase.game().map(|game| game.id()))
}

fn screen(shared: &Shared, phase: Phase) -> Html {
    let state = &shared.state;
    if let Some(reviewing) = state.place().review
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
                _ => form.side().index() as u64,
            };
            html! { <PlacementForm {key} {form} /> }
        }
        Phase::Covered(form) => curtain(format!(
            "Click OK to continue placing {}'s fleet",
            form.addressee()
        )),
        Phase::Curtain(game) => {
            let (players, eyes) = (game.players(), state.eyes(&game));
            let player = Voice { players, eyes }.name(game.battle().turn());
            curtain(format!("Click OK to begin {player}'s turn"))
        }
        Phase::Aiming(game) | Phase::Reporting(game) | Phase::Waiting(game) | Phase::Over(game) => {
            game_screen(&game, state)
        }
        Phase::Stopped(standings) => final_count(standings, shared),
        Phase::Lobby(day) => daily_lobby(day, shared),
        Phase::Sending(entry) => sending(&entry, shared),
    }
}
