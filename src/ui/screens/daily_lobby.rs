//! The way in to the daily fleet, or its result once it is done.

use yew::prelude::*;

use crate::{
    rules::Day,
    state::{Action, Place, Venue},
    ui::{
        browser::clock,
        components::{DailyResult, controls::button, mode_switch, past_days, silhouette},
        hooks::Shared,
    },
    view::daily,
};

pub fn daily_lobby(day: Day, shared: &Shared) -> Html {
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
                { mode_switch(shared) }
            }
            <div class="daily">
                if let Some(result) = stored.result(day) {
                    <DailyResult {result} />
                } else {
                    <div class="invite">
                        { silhouette::warship() }
                        <p class="eyebrow">{ clock::day(day) }</p>
                        <h1 ref={&shared.heading} tabindex="-1">{ "Today's fleet" }</h1>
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
