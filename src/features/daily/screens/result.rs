//! How a day's attempt went, and the days before it.

use yew::prelude::*;

use super::{DailyHandle, earlier_days::earlier_days};
use crate::{
    features::daily::{DailyAction, words},
    shared::{
        browser::{clock, history},
        game::{DayAim, DayRating, DayResult, Timestamp},
        labels,
        language::say,
        link::Address,
        navigation::Destination,
        play::{ending, review_button},
        widgets::{Dispatch, SendBox, Trend, button, tables::figure, trend},
        worker::Job,
    },
};

/// As many days as the chart has room for.
const CHARTED_DAYS: usize = 30;

/// `bests` are the personal bests that it has set.
pub fn daily_result(result: DayResult, bests: Html, daily: &DailyHandle) -> Html {
    let (stored, today, shell) = (&daily.state, daily.today, &daily.shell);
    let game = stored.finished_game(result.day);

    let address = history::url_of(&Address::Daily);
    let text = game.and_then(|game| words::text_to_share(result, game, &address));
    let aim = words::aim(result);
    let streak = say!("{count} day" | "{count} days", count = stored.streak(today));
    html! {
        <>
            <div class="banner won">
                <p class="eyebrow">{ say!("Daily fleet, {day}", day = clock::day(result.day)) }</p>
                <h1 ref={shell.heading.clone()} tabindex="-1">{ ending::sunk_in(result.shots.into()) }</h1>
                <p>{ words::against_par(result) }</p>
                if result.late {
                    <p>{ say!("It was played late, so it is outside your streak.") }</p>
                }
                { bests }
            </div>
            <div class="figures" aria-busy={(game.is_some() && result.rating.is_none()).then_some("true")}>
                { figure(say!("Par"), &labels::or_pending(result.rating.map(|it| it.par)), None) }
                { figure(aim.name, &aim.figure, None) }
                { figure(say!("Streak"), &streak, None) }
            </div>
            <p class="quiet small">{ aim.meaning }</p>
            <div class="buttons next">
                if stored.result(today).is_none() {
                    { button("button primary", say!("Play today's fleet"), shell.show.on_click(Destination::Daily(today))) }
                }
                if let Some(game) = game {
                    { review_button(game, shell) }
                }
            </div>
            if let Some(text) = text {
                <SendBox label={say!("Text to share")} {text} />
            }
            { past_days(daily) }
        </>
    }
}

/// Rates the finished days that lack it, newest first.
#[hook]
pub fn use_day_ratings(daily: &DailyHandle) {
    let dispatch = daily.dispatch.clone();
    use_effect_with(daily.state.unrated(), move |unrated| {
        let job = unrated.clone().map(|(result, question)| {
            Job::ask(question, 0, move |_: &_, answer: Option<_>| {
                let rating = answer.map(|(par, rating)| DayRating {
                    par,
                    aim: DayAim::Priced(rating),
                });
                dispatch.emit(DailyAction::Rate(DayResult { rating, ..result }));
            })
        });
        move || drop(job)
    });
}

pub fn past_days(daily: &DailyHandle) -> Html {
    let results = daily.state.results();
    let charted = &results[results.len().saturating_sub(CHARTED_DAYS)..];
    let shots: Vec<u8> = charted.iter().map(|result| result.shots).collect();
    let chart = Trend {
        title: say!("Shots on past days"),
        label: |shots| shots.to_string(),
        figures: &shots,
        date: &|index| clock::date(Timestamp::noon_of(charted[index].day)),
        has_scale: true,
        guides: &[],
    };
    html! {
        <>
            { earlier_days(daily) }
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
