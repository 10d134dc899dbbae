//! The way in to the daily fleet, or its result once it is done.

use yew::prelude::*;

use super::{DailyHandle, daily_result, result::past_days};
use crate::{
    calendar::Day,
    features::daily::{DailyAction, words},
    shared::{
        browser::{chance, clock},
        grid::silhouette,
        language::say,
        navigation::Destination,
        widgets::{Dispatch, button},
    },
};

/// `above` is the top of the front page, and `bests` are any that the day has set.
pub fn lobby(day: Day, above: Html, bests: Html, daily: &DailyHandle) -> Html {
    let (stored, shell) = (&daily.state, &daily.shell);
    let onready = daily
        .dispatch
        .reform(|_| DailyAction::Begin(chance::fresh_stamp()));
    let encouragement = words::encouragement(stored, day);
    let finish = |day| {
        let label = say!("Finish the fleet of {date}", date = clock::day(day));
        let onclick = shell.show.on_click(Destination::Daily(day));
        button("button", &label, onclick)
    };
    html! {
        <main class="lobby">
            { above }
            <div class="daily">
                if let Some(result) = stored.result(day) {
                    { daily_result(result, bests, daily) }
                } else {
                    <div class="invite">
                        { silhouette::warship() }
                        <p class="eyebrow">{ clock::day(day) }</p>
                        <h1 ref={&shell.heading} tabindex="-1">{ say!("Today's fleet") }</h1>
                        <p>{ words::rules() }</p>
                        if let Some(encouragement) = encouragement {
                            <p><b>{ encouragement }</b></p>
                        }
                        { button("button primary", say!("Ready", context = "daily"), onready) }
                    </div>
                    { past_days(daily) }
                }
                { for stored.unfinished_besides(day).map(finish) }
            </div>
        </main>
    }
}
