//! How a day's attempt went, and the days before it.

use yew::prelude::*;

use super::{SendBox, controls::button, tables::figure, trend};
use crate::{
    rules::Side,
    state::{Action, Address, Daily, DayRating, DayResult, Panel, Place, Venue},
    thinking::{Accuracy, Par},
    ui::{
        browser::{clock, history},
        hooks::{use_answer, use_shared},
    },
    view::{daily, ending, words},
};

/// As many days as the chart has room for.
const CHARTED_DAYS: usize = 30;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub result: DayResult,
}

#[component]
pub fn DailyResult(&Props { result }: &Props) -> Html {
    let shared = use_shared();
    let (stored, today) = (&shared.state.saved().daily, shared.state.today());
    let game = stored
        .game(result.day)
        .filter(|game| game.battle().is_over());
    let unrated = game.filter(|_| result.rating.is_none()).cloned();
    let accuracy = use_answer(unrated.clone().map(Accuracy));
    let par = use_answer(unrated.map(|game| Par {
        game,
        hider: Side::Second,
    }));
    let rating = accuracy.current().zip(par.current().copied().flatten());
    let rating = rating.map(|(&[accuracy, _], par)| DayRating { par, accuracy });
    let dispatch = shared.dispatch.clone();
    use_effect_with(rating, move |&rating| {
        if rating.is_some() {
            dispatch.emit(Action::RateDay(DayResult { rating, ..result }));
        }
    });

    let visit = |day, panel| {
        shared.on_click(Action::Go(Place {
            panel,
            ..Place::at(Venue::Daily(day))
        }))
    };
    let text = |game| daily::text_to_share(result, game, &history::url_of(&Address::Daily));
    html! {
        <>
            <div class="banner won">
                <p class="eyebrow">{ format!("Daily fleet, {}", clock::day(result.day)) }</p>
                <h1 ref={shared.heading.clone()} tabindex="-1">{ ending::sunk_in(result.shots.into()) }</h1>
                <p>{ daily::against_par(result) }</p>
            </div>
            <div class="figures" aria-busy={(game.is_some() && result.rating.is_none()).then_some("true")}>
                { figure("Par", &words::or_pending(result.rating.map(|it| it.par)), None) }
                { figure("Accuracy", &words::percent_or_pending(result.rating.map(|it| it.accuracy)), None) }
                { figure("Streak", &words::count(stored.streak(today), "day"), None) }
            </div>
            <div class="buttons next">
                if stored.result(today).is_none() {
                    { button("button primary", "Play today's fleet", visit(today, None)) }
                }
                if let Some(game) = game {
                    { button("button", "Review", shared.on_click(shared.review_of(game))) }
                    { button("button", "Share", visit(result.day, Some(Panel::Share))) }
                }
            </div>
            if let Some(game) = game.filter(|_| result.rating.is_some()) {
                <SendBox label="Text to share" text={text(game)} />
            }
            { past_days(stored) }
        </>
    }
}

pub fn past_days(daily: &Daily) -> Html {
    let results = daily.results();
    let charted = &results[results.len().saturating_sub(CHARTED_DAYS)..];
    let shots: Vec<u8> = charted.iter().map(|result| result.shots).collect();
    html! {
        if !shots.is_empty() {
            <div class="card past-days">
                <h2 class="eyebrow">{ "Your shots, day by day" }</h2>
                { trend("Shots on past days", "", &shots) }
                <p class="quiet small">{ "Lower is better. A new fleet comes at midnight." }</p>
            </div>
        }
    }
}
