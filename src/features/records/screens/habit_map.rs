//! Where the Admiral expects this device's players to hide.

use yew::prelude::*;

use super::RecordsHandle;
use crate::{
    features::records::RecordsAction,
    rules::Grid,
    shared::{
        grid::{Board, GridView},
        language::say,
        questions::HidingOdds,
        widgets::{ConfirmButton, Dispatch, use_answer, use_language},
    },
};

#[component]
pub fn HabitMap(records: &RecordsHandle) -> Html {
    use_language();
    let habits = &records.state.habits;
    let (count, note) = (habits.games().len(), use_node_ref());
    let odds = use_answer((count > 0).then(|| HidingOdds(habits.clone())));
    let mut view = GridView::empty(habits.latest_grid().unwrap_or(Grid::FULL));
    if let Some(Some(odds)) = odds.current() {
        view.add_odds(odds, None);
    }
    let title = say!("Where the Admiral thinks you hide");
    let explanation = if count == 0 {
        say!("It knows nothing about you yet.").to_owned()
    } else {
        say!(
            "The % chance of a ship on each cell, from {count} game against the computer on this device."
                | "The % chance of a ship on each cell, from {count} games against the computer on this device.",
            count
        )
    };
    html! {
        <div class="habit-map">
            <h3 class="eyebrow">{ title }</h3>
            <p ref={&note} class="quiet small" tabindex="-1">{ explanation }</p>
            if count > 0 {
                <Board label={title} {view} busy={odds.current().is_none()} />
                <ConfirmButton label={say!("Forget my habits")} consent={say!("Yes, forget them")}
                    onconfirm={records.dispatch.on_confirm(RecordsAction::ForgetHabits)} then_focus={note} />
            }
        </div>
    }
}
