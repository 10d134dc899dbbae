//! The way in to the daily fleet, or its result once it is done.

use yew::prelude::*;

use crate::{
    calendar::Day,
    shared::language::say,
    state::{Action, Mode, Route, Section},
    ui::{
        browser::{chance, clock},
        components::{DailyResult, controls::button, mode_switch, past_days, silhouette},
        hooks::AppHandle,
    },
    view::daily,
};

pub fn daily_lobby(day: Day, app: &AppHandle) -> Html {
    let stored = &app.state.saved().daily;
    let dispatch = app.dispatch.clone();
    let onready = Callback::from(move |_| {
        dispatch.emit(Action::Today(clock::today()));
        dispatch.emit(Action::Ready(chance::fresh_stamp(), None));
    });
    let encouragement = daily::encouragement(stored, day);
    let finish = |day| {
        let label = say!("Finish the fleet of {date}", date = clock::day(day));
        button(
            "button",
            &label,
            app.on_click(Action::Go(Route::at(Section::Daily(day)))),
        )
    };
    html! {
        <main class="lobby">
            if app.state.route().section == Section::Home {
                { mode_switch(Mode::Daily, app) }
            }
            <div class="daily">
                if let Some(result) = stored.result(day) {
                    <DailyResult {result} />
                } else {
                    <div class="invite">
                        { silhouette::warship() }
                        <p class="eyebrow">{ clock::day(day) }</p>
                        <h1 ref={&app.heading} tabindex="-1">{ say!("Today's fleet") }</h1>
                        <p>{ daily::rules() }</p>
                        if let Some(encouragement) = encouragement {
                            <p><b>{ encouragement }</b></p>
                        }
                        { button("button primary", say!("Ready", context = "daily"), onready) }
                    </div>
                    { past_days(app) }
                }
                { for stored.unfinished_besides(day).map(finish) }
            </div>
        </main>
    }
}
