//! One player's progress: their bests, a chart of their skill, and their last games.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::habit_map::HabitMap;
use crate::{
    engines::coach::typical_skill,
    engines::computer::Level,
    shared::language::{Argument, Slot, say},
    state::{Action, Daily, Records, Reviewing},
    ui::{
        browser::clock,
        components::{ConfirmButton, Trend, tables::figure, trend},
        hooks::{AppHandle, use_app, use_past_ratings},
    },
    view::{
        past_games::{self, Entry, personal_bests},
        words,
    },
};

#[component]
pub fn PastGames() -> Html {
    let app = use_app();
    use_past_ratings(&app);
    let (chosen, note) = (use_state_eq(|| 0), use_node_ref());
    let saved = app.state.saved();
    let names = past_games::names(saved.records.history());
    let name = names.get(*chosen).or(names.first());
    let entries = past_games::entries(saved, name, Records::PAST_GAMES);
    let bests = personal_bests::list(&past_games::entries(saved, name, Daily::RESULTS));
    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        chosen.set(select.selected_index().max(0) as usize);
    };
    let kept = if entries.is_empty() {
        say!("No finished games yet.").to_owned()
    } else {
        say!(
            "The last {count} game is kept here, with the dailies."
                | "The last {count} games are kept here, with the dailies.",
            count = Records::PAST_GAMES
        )
    };
    html! {
        <>
            <p ref={note.clone()} class="quiet small" tabindex="-1">{ kept }</p>
            if names.len() > 1 {
                <label class="picker">
                    { say!("Player") }
                    <select {onchange}>
                        for other in &names {
                            <option selected={Some(other) == name}>{ other.words(Slot::ALONE) }</option>
                        }
                    </select>
                </label>
            }
            if !entries.is_empty() {
                <div class="figures bests">
                    { for bests.iter().map(|best| figure(best.name, &best.figure, Some(&best.meaning))) }
                </div>
                { chart(&entries) }
                <h3 class="eyebrow">{ say!("Games") }</h3>
                <ul class="listing past">{ for entries.iter().rev().map(|&entry| row(entry, &app)) }</ul>
            }
            if name.is_some() {
                <ConfirmButton label={say!("Delete past games")} consent={say!("Yes, delete them all")}
                    action={Action::DeletePastGames} then_focus={note} />
            }
            <HabitMap habits={saved.records.habits.clone()} />
        </>
    }
}

fn chart(entries: &[Entry<'_>]) -> Html {
    let (times, figures): (Vec<_>, Vec<_>) = past_games::trend(entries).into_iter().unzip();
    let [cadet, captain, admiral] = Level::ALL.map(typical_skill);
    let chart = trend(&Trend {
        title: say!("Skill over time"),
        label: |percent| say!("{percent}%", percent),
        figures: &figures,
        date: &|index| clock::date(times[index]),
        guides: &Level::ALL.map(|level| (words::level(level), typical_skill(level))),
    });
    let levels = say!(
        "With five ships, the Cadet's skill is {cadet}%, the Captain's {captain}% and the Admiral's {admiral}%.",
        cadet,
        captain,
        admiral
    );
    html! {
        if !figures.is_empty() {
            <h3 class="eyebrow">{ say!("Skill in games without hints") }</h3>
            { chart }
            <p class="quiet small">{ levels }</p>
        }
    }
}

fn row(entry: Entry<'_>, app: &AppHandle) -> Html {
    let (result, mut details) = (entry.result(), entry.details());
    let when = match entry {
        Entry::Battle(..) => clock::date_and_time(entry.time()),
        Entry::Daily(result, _) => clock::day(result.day),
    };
    details.insert(0, when);
    let details = details.join(" · ");
    let label = say!("Review: {result}, {details}", result, details);
    html! {
        <li>
            <div><b>{ result }</b><p class="quiet small">{ details }</p></div>
            if let Some((game, side)) = entry.game() {
                <button type="button" class="button minor" aria-label={label}
                    onclick={app.on_click(app.with_review(Some(Reviewing::start(game, side))))}
                >{ say!("Review") }</button>
            }
        </li>
    }
}
