//! One player's progress: their rank and bests, a chart of their aim, and their last games.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{RecordsHandle, habit_map::HabitMap, ratings::rank_card};
use crate::{
    engines::computer::Level,
    features::records::{
        Records, RecordsAction,
        past_games::{self, Entry},
        personal_bests, rank,
    },
    shared::{
        browser::clock,
        coaching,
        game::PastDay,
        labels,
        language::{Argument, Slot, say},
        navigation::Destination,
        widgets::{ConfirmButton, Dispatch, Shell, Trend, tables::figure, trend, use_shell},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub records: RecordsHandle,
    pub days: Vec<PastDay>,
}

#[component]
pub fn PastGames(Props { records, days }: &Props) -> Html {
    let shell = use_shell();
    let (chosen, note) = (use_state_eq(|| 0), use_node_ref());
    let history = records.state.history();
    let names = past_games::names(history);
    let name = names.get(*chosen).or(names.first());
    let latest_days = &days[days.len().saturating_sub(Records::PAST_GAMES)..];
    let entries = past_games::entries(history, latest_days, name);
    let bests = personal_bests::list(&past_games::entries(history, days, name));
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
                { rank_card(&entries, &shell) }
                <div class="figures bests">
                    { for bests.iter().map(|best| figure(best.name, &best.figure, Some(&best.meaning))) }
                </div>
                { chart(&entries) }
                <h3 class="eyebrow">{ say!("Games") }</h3>
                <ul class="listing past">{ for entries.iter().rev().map(|&entry| row(entry, &shell)) }</ul>
            }
            if name.is_some() {
                <ConfirmButton label={say!("Delete past games")} consent={say!("Yes, delete them all")}
                    onconfirm={records.dispatch.on_confirm(RecordsAction::DeletePastGames)} then_focus={note} />
            }
            <HabitMap ..records.clone() />
        </>
    }
}

fn chart(entries: &[Entry<'_>]) -> Html {
    let (times, figures): (Vec<_>, Vec<_>) = rank::trend(entries).into_iter().unzip();
    let guide = |level| (labels::level(level), rank::height(f64::from(level as u8)));
    let chart = trend(&Trend {
        title: say!("Aim over time"),
        label: |height| coaching::rank(rank::rank_at(height)).to_owned(),
        figures: &figures,
        date: &|index| clock::date(times[index]),
        has_scale: false,
        guides: &Level::ALL.map(guide),
    });
    html! {
        if !figures.is_empty() {
            <h3 class="eyebrow">{ say!("Aim in games without hints") }</h3>
            { chart }
            <p class="quiet small">{ say!("Higher is better. The lines show how well each level aims.") }</p>
        }
    }
}

fn row(entry: Entry<'_>, shell: &Shell) -> Html {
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
                    onclick={shell.show.on_click(Destination::Review(game.id(), side))}
                >{ say!("Review") }</button>
            }
        </li>
    }
}
