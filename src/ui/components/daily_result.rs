//! How a day's attempt went, and the days before it.

use yew::prelude::*;

use super::{
    SendBox, Trend, controls::button, earlier_days::earlier_days, new_bests, tables::figure, trend,
};
use crate::{
    rules::Side,
    shared::language::say,
    state::{Action, Address, DayRating, DayResult, Route, Section, Timestamp},
    thinking::{Par, Skill},
    ui::{
        browser::{clock, history},
        hooks::{AppHandle, use_answer, use_app},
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
    let app = use_app();
    let (stored, today) = (&app.state.saved().daily, app.state.today());
    let game = stored.game(result.day).filter(|game| game.log().is_over());
    let unrated = game.filter(|_| result.rating.is_none()).cloned();
    let skill = use_answer(unrated.clone().map(Skill));
    let par = use_answer(unrated.map(|game| Par {
        game,
        hider: Side::Second,
    }));
    let rating = skill.current().zip(par.current().copied().flatten());
    let rating = rating.map(|(sides, par)| DayRating {
        par,
        skill: sides.first,
    });
    let dispatch = app.dispatch.clone();
    use_effect_with(rating, move |&rating| {
        if rating.is_some() {
            dispatch.emit(Action::RateDay(DayResult { rating, ..result }));
        }
    });

    let address = history::url_of(&Address::Daily);
    let text = game.and_then(|game| daily::text_to_share(result, game, &address));
    let streak = say!("{count} day" | "{count} days", count = stored.streak(today));
    html! {
        <>
            <div class="banner won">
                <p class="eyebrow">{ say!("Daily fleet, {day}", day = clock::day(result.day)) }</p>
                <h1 ref={app.heading.clone()} tabindex="-1">{ ending::sunk_in(result.shots.into()) }</h1>
                <p>{ daily::against_par(result) }</p>
                if result.late {
                    <p>{ say!("It was played late, so it is outside your streak.") }</p>
                }
                { for game.map(|game| new_bests(game, &app.state)) }
            </div>
            <div class="figures" aria-busy={(game.is_some() && result.rating.is_none()).then_some("true")}>
                { figure(say!("Par"), &words::or_pending(result.rating.map(|it| it.par)), None) }
                { figure(say!("Skill"), &words::percent_or_pending(result.rating.map(|it| it.skill)), None) }
                { figure(say!("Streak"), &streak, None) }
            </div>
            <p class="quiet small">{ say!("Skill is how well the shots were chosen, luck aside.") }</p>
            <div class="buttons next">
                if stored.result(today).is_none() {
                    { button("button primary", say!("Play today's fleet"), app.on_click(Action::Go(Route::at(Section::Daily(today))))) }
                }
                if let Some(game) = game {
                    { button("button", say!("Review"), app.on_click(app.review_of(game))) }
                }
            </div>
            if let Some(text) = text {
                <SendBox label={say!("Text to share")} {text} />
            }
            { past_days(&app) }
        </>
    }
}

pub fn past_days(app: &AppHandle) -> Html {
    let results = app.state.saved().daily.results();
    let charted = &results[results.len().saturating_sub(CHARTED_DAYS)..];
    let shots: Vec<u8> = charted.iter().map(|result| result.shots).collect();
    let chart = Trend {
        title: say!("Shots on past days"),
        label: |shots| shots.to_string(),
        figures: &shots,
        date: &|index| clock::date(Timestamp::noon_of(charted[index].day)),
        guides: &[],
    };
    html! {
        <>
            { earlier_days(app) }
            if !shots.is_empty() {
                <div class="card past-days">
                    <h2 class="eyebrow">{ say!("Your shots, day by day") }</h2>
                    { trend(&chart) }
                    <p class="quiet small">{ say!("Lower is better. A new fleet comes at midnight.") }</p>
                </div>
            }
        </>
    }
}
