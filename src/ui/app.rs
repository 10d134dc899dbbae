//! The root: it owns the state, and shows the screen for its phase.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    browser::page,
    components::{Header, Notices},
    hooks::{Shared, use_computer, use_saved_state, use_sounds},
    panels::{OpenPanel, Panel},
    screens::{FinalCount, GameScreen, PlacementForm, Review, TurnCurtain},
};
use crate::{
    state::{Action, Game, Phase},
    view::{Turn, words},
};

#[component]
pub fn App() -> Html {
    let shared = use_saved_state();
    let state = &shared.state;
    use_computer(&shared);
    use_sounds(state);
    use_effect_with(state.settings().theme, |&theme| page::set_theme(theme));
    use_effect_with((), |()| page::finish_loading());

    let panel = use_state_eq(|| None::<Panel>);
    let reviewed = use_state(|| None::<Rc<Game>>);
    let show_panel = use_callback(panel.setter(), |shown, panel| panel.set(shown));
    let review = use_callback(
        (panel.setter(), reviewed.setter()),
        |game, (panel, reviewed)| {
            panel.set(None);
            reviewed.set(game);
        },
    );
    let dispatch = shared.dispatch.clone();
    let onreview = review.reform(move |game| {
        // Both players may be looking by the time that the review closes.
        dispatch.emit(Action::Cover);
        Some(game)
    });

    let screen = match (*reviewed).clone() {
        Some(game) => {
            let key = game.id().0;
            html! { <Review {key} {game} onclose={review.reform(|()| None)} /> }
        }
        None => screen(state.phase(), onreview.clone()),
    };
    let can_abandon = state.phase().is_under_way() && reviewed.is_none();
    html! {
        <ContextProvider<Shared> context={shared.clone()}>
            <Header {can_abandon} onopen={show_panel.clone()} />
            <Notices />
            <>{ screen }</>
            if let Some(panel) = *panel {
                <OpenPanel {panel} onclose={show_panel.reform(|()| None)} {onreview} />
            }
        </ContextProvider<Shared>>
    }
}

fn screen(phase: &Phase, onreview: Callback<Rc<Game>>) -> Html {
    let curtain = |message: String| html! { <TurnCurtain {message} /> };
    match phase {
        // A form of its own for each player leaves nothing behind, even in an undo history.
        Phase::Placing(setup) => {
            html! { <PlacementForm key={setup.side().index()} setup={setup.clone()} /> }
        }
        Phase::Covered(setup) => curtain(format!(
            "Click OK to continue placing {}'s fleet",
            setup.addressee()
        )),
        Phase::Curtain(game) => {
            let player = words::subject(&game.players, game.battle.turn());
            curtain(format!("Click OK to begin {player}'s turn"))
        }
        Phase::Aiming { game, .. }
        | Phase::Reporting(game)
        | Phase::Replying(game)
        | Phase::Over(game) => {
            html! { <GameScreen key={game.id().0} game={game.clone()} turn={Turn::of(phase)} {onreview} /> }
        }
        Phase::Stopped { standings, .. } => html! { <FinalCount standings={standings.clone()} /> },
    }
}
