//! The root: it owns the state, runs the effects, and shows the screen for its phase.

use yew::prelude::*;

use super::{
    focus::use_screen_focus, header::header, notices::Notices, panels::open_panel, screen::screen,
    store::use_store, surroundings::use_surroundings,
};
use crate::{
    features::{
        daily::screens::use_day_ratings,
        online::{
            OnlineScreen,
            screens::{Calls, use_replay},
        },
        records::screens::use_past_ratings,
        settings::screens::apply_theme,
    },
    shared::{
        browser::input_guard,
        play::{Phase, TurnView, use_computer, use_sounds},
        widgets::{Shell, use_language},
    },
    shell::{Route, Screen},
};

#[component]
pub fn App() -> Html {
    use_language();
    let app = use_store();
    let (state, online) = (&app.state, app.online());
    let (route, phase, turn) = (state.route(), state.phase(), state.turn());
    let (settings, habits) = (state.settings, state.records.habits.clone());
    let waiting = match &phase {
        Phase::Waiting(game) if !route.hides_the_game() => Some(game.clone()),
        _ => None,
    };
    let heard = match &phase {
        Phase::Own(Screen::Online(OnlineScreen::Sending(entry))) => entry.game(),
        _ => phase.game(),
    };
    use_replay(&online);
    use_past_ratings(&app.records());
    use_day_ratings(&app.daily());
    use_surroundings(&app);
    let is_hurried = !state.interaction.queued.is_empty();
    use_computer(waiting, is_hurried, habits, app.shell.play.clone());
    use_screen_focus(&app, &phase);
    let heard = heard.map(|game| (game.clone(), state.narrator(game).viewer));
    use_sounds(heard, settings.sound);
    use_effect_with(settings.theme, |&theme| apply_theme(theme));
    // Not an effect: on a slow device a key can arrive between the new screen and this one's effects.
    use_memo(step(route, &phase, turn.as_ref()), |_| {
        input_guard::begin_step()
    });

    html! {
        <ContextProvider<Shell> context={app.shell.clone()}>
            { header(&app) }
            <Notices ..app.clone() />
            <Calls {online} is_front_page={route.is_front_page()} />
            <>{ screen(&app, phase, turn) }</>
            if let Some(panel) = route.panel {
                { open_panel(panel, &app) }
            }
        </ContextProvider<Shell>>
    }
}

/// What has to change for a second press to land on another step than the first.
fn step(route: Route, phase: &Phase<Screen>, turn: Option<&TurnView>) -> impl PartialEq + use<> {
    let (kind, side) = match phase {
        Phase::Placing(form) => (None, Some(form.side())),
        Phase::Aiming(_) | Phase::Waiting(_) => (None, turn.map(TurnView::shooter)),
        other => (Some(super::focus::kind_of(other)), None),
    };
    let reviewed = (route.review.map(|review| review.game), route.practice);
    (kind, side, phase.game().map(|game| game.id()), reviewed)
}
