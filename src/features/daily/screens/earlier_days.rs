//! The fleets of the days before today, which can be played late.

use yew::prelude::*;

use super::DailyHandle;
use crate::{
    calendar::Day,
    features::daily::{Daily, DailyAction},
    shared::{
        browser::{chance, clock},
        game::DayResult,
        language::say,
        navigation::Destination,
        play::ending,
        widgets::Dispatch,
    },
};

pub fn earlier_days(daily: &DailyHandle) -> Html {
    html! {
        <details class="earlier-days">
            <summary>{ say!("Earlier days") }</summary>
            <p class="quiet small">{ say!("A fleet that you start after its day is marked as late, and is outside your streak.") }</p>
            <ul class="listing">{ for Daily::days_before(daily.today).map(|day| row(day, daily)) }</ul>
        </details>
    }
}

fn row(day: Day, daily: &DailyHandle) -> Html {
    let (stored, date) = (&daily.state, clock::day(day));
    let visit = Destination::Daily(day);
    let begin = move |_| DailyAction::BeginLate(day, chance::fresh_stamp());
    let (standing, onward) = match (stored.result(day), stored.game(day)) {
        (Some(result), game) => {
            let name = say!("See the result of {date}", date);
            let result_button = (say!("See result"), name, daily.shell.show.on_click(visit));
            (finished(result), game.and(Some(result_button)))
        }
        (None, Some(_)) => {
            let name = say!("Carry on with {date}", date);
            let carry_on = (say!("Carry on"), name, daily.shell.show.on_click(visit));
            (say!("Unfinished").to_owned(), Some(carry_on))
        }
        (None, None) => {
            let name = say!("Play the fleet of {date}", date);
            let play = (say!("Play"), name, daily.dispatch.reform(begin));
            (say!("Not played").to_owned(), Some(play))
        }
    };
    html! {
        <li>
            <div><b>{ date }</b><p class="quiet small">{ standing }</p></div>
            if let Some((label, name, onclick)) = onward {
                <button type="button" class="button minor" aria-label={name} {onclick}>{ label }</button>
            }
        </li>
    }
}

fn finished(DayResult { shots, late, .. }: DayResult) -> String {
    if late {
        say!(
            "Sunk late, in {count} shot" | "Sunk late, in {count} shots",
            count = shots
        )
    } else {
        ending::sunk_in(shots.into())
    }
}
