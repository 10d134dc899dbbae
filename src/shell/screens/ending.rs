//! The end screen: the winner, the feature's next steps, the fleets and the records.

use std::rc::Rc;

use yew::prelude::*;

use super::store::AppHandle;
use crate::{
    features::{
        daily::screens::daily_result,
        local, online,
        records::{self, screens::use_ratings},
    },
    shared::{
        game::Game,
        play::{banner, fleets},
        widgets::use_shell,
    },
    shell::{Action, Section, State},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub app: AppHandle,
}

#[component]
pub fn Ending(Props { game, app }: &Props) -> Html {
    let (state, shell) = (&app.state, use_shell());
    let (section, narrator) = (state.section(), state.narrator(game));
    let own_day = match section {
        Section::Daily(day) => state.daily.result(day),
        _ => None,
    };
    let ratings = use_ratings(&state.records, own_day.is_none().then_some(game));
    let earlier = Vec::from_iter(state.records.games().cloned());
    let next_steps = || match section {
        Section::Local => {
            local::screens::next_steps(game, &earlier, &app.dispatch.reform(Action::Local), &shell)
        }
        _ => online::screens::next_steps(game, &earlier, state.local.is_under_way(), &app.online()),
    };
    html! {
        <>
            if let Some(result) = own_day {
                <div class="daily">{ daily_result(result, bests(game, state), &app.daily()) }</div>
            } else {
                <div class="outcome">
                    { banner(game, narrator, bests(game, state), ratings, &shell) }
                    { next_steps() }
                </div>
            }
            { fleets(game, narrator) }
            if section == Section::Local {
                { records::screens::results(game, &state.records) }
            }
        </>
    }
}

pub fn bests(game: &Game, state: &State) -> Html {
    records::screens::new_bests(game, &state.records, &state.daily.past_days())
}
