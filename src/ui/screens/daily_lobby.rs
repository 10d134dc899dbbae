//! The way in to the daily fleet, or its result once it is done.

use yew::prelude::*;

use crate::{
    rules::Day,
    state::{Action, Place, Venue},
    ui::{
        browser::clock,
        components::{DailyResult, ModeSwitch, controls::button, past_days, silhouette},
        hooks::{use_heading_focus, use_shared},
    },
    view::daily,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub day: Day,
}

#[component]
pub fn DailyLobby(&Props { day }: &Props) -> Html {
    let shared = use_shared();
    let heading = use_heading_focus(&shared);
    let stored = &shared.state.saved().daily;
    let dispatch = shared.dispatch.clone();
    let onready = Callback::from(move |_| {
        dispatch.emit(Action::Today(clock::today()));
        dispatch.emit(Action::Ready(clock::fresh_stamp(), None));
    });
    let encouragement = daily::encouragement(stored, day);
    let finish = |day| {
        let label = format!("Finish the fleet of {}", clock::day(day));
        button(
            "button",
            &label,
            shared.on_click(Action::Go(Place::at(Venue::Daily(day)))),
        )
    };
    html! {
        <main class="lobby">
            if shared.state.place().venue == Venue::Home {
                <ModeSwitch />
            }
            <div class="daily">
                if let Some(result) = stored.result(day) {
                    <DailyResult {result} />
                } else {
                    <div class="invite">
                        { silhouette::warship() }
                        <p class="eyebrow">{ clock::day(day) }</p>
                        <h1 ref={heading} tabindex="-1">{ "Today's fleet" }</h1>
                        <p>{ daily::RULES }</p>
                        if let Some(encouragement) = encouragement {
                            <p><b>{ encouragement }</b></p>
                        }
                        { button("button primary", "Ready", onready) }
                    </div>
                    { past_days(stored) }
                }
                { for stored.unfinished_besides(day).map(finish) }
            </div>
        </main>
    }
}
