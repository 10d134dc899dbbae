//! The chance of each shot beside the best on the grid, as a chart and as a table.

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::{
    engines::coach::{ShotReview, percent},
    features::review::Review,
    shared::{
        language::say,
        widgets::tables::{Row, table},
    },
};

fn title() -> &'static str {
    say!("Each shot's chance of a hit")
}

/// A bar is a line one unit wide, at its page's number. A click on one goes to its page, as the
/// slider under them does.
pub fn chart(review: &Review<'_>, page: usize, go: &Callback<usize>) -> Html {
    let (shots, total) = (review.grades.unwrap_or_default(), review.shots());
    let bars = |class: &'static str, height: &dyn Fn(&ShotReview) -> Option<f64>| {
        let bar = |(shot, page)| Some(format!("M{page} 100v-{}", percent(height(shot)?).max(2)));
        let d: String = shots.iter().zip(1..).filter_map(bar).collect();
        html! { <path {class} {d} /> }
    };
    let taken = |shot: &ShotReview, mistake| {
        (review.is_mistake(shot) == mistake).then(|| shot.odds.at(shot.shot))
    };
    let oninput = go.reform(|event: InputEvent| {
        event
            .target_unchecked_into::<HtmlInputElement>()
            .value_as_number() as usize
    });
    let onclick = go.reform(move |event: MouseEvent| {
        let width = event
            .target_unchecked_into::<Element>()
            .client_width()
            .max(1);
        (1.5 + f64::from(event.offset_x()) / f64::from(width) * total as f64).max(1.0) as usize
    });
    html! {
        <div class="card">
            <h2 class="eyebrow">{ title() }</h2>
            <div class="chart" {onclick}>
                <svg viewBox={format!("1 0 {total} 100")} preserveAspectRatio="none" role="img" aria-label={title()}>
                    <path class="cursor" d={format!("M{page} -4V104")} />
                    { bars("offered", &|shot| Some(shot.odds.at(shot.best))) }
                    { bars("taken", &|shot| taken(shot, false)) }
                    { bars("wasted", &|shot| taken(shot, true)) }
                </svg>
            </div>
            <input type="range" aria-label={say!("Shot")} min="1" max={(total + 1).to_string()} value={page.to_string()} {oninput} />
            <p class="legend" aria-hidden="true">
                <span class="taken">{ say!("a good shot") }</span>
                <span class="wasted">{ say!("a mistake") }</span>
                <span class="offered">{ say!("the best cell") }</span>
            </p>
        </div>
    }
}

pub fn as_table(review: &Review<'_>) -> Html {
    let row = |(shot, number): (&ShotReview, usize)| {
        let chance = |cell| {
            say!(
                "{cell}, {percent}%",
                cell,
                percent = percent(shot.odds.at(cell))
            )
        };
        Row {
            cells: vec![
                number.to_string(),
                chance(shot.shot),
                chance(shot.best),
                review.grade(shot).to_owned(),
            ],
            current: false,
        }
    };
    let rows = review
        .grades
        .unwrap_or_default()
        .iter()
        .zip(1..)
        .map(row)
        .collect();
    html! {
        <details>
            <summary>{ say!("The chart as a table") }</summary>
            { table(title(), &[say!("Shot"), say!("Fired at"), say!("Best cell"), say!("Grade")], rows) }
        </details>
    }
}
