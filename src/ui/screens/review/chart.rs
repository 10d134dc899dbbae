//! The odds fired at against the best on offer, as a chart and as a table.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    analysis::{ShotReview, percent},
    ui::components::{
        controls::text,
        table::{Row, table},
    },
};

const TITLE: &str = "Odds fired at against the best, shot by shot";

/// An unseen slider lies over the bars, which gives pointer, keyboard and screen reader the same
/// way to pick a shot.
pub fn chart(shots: &[ShotReview], total: usize, step: usize, go: &Callback<usize>) -> Html {
    let bars = |class: &'static str, height: fn(&ShotReview) -> Option<f64>| {
        let bar = |(index, shot)| Some(format!("M{index} 100v-{}", percent(height(shot)?).max(2)));
        let d: String = shots.iter().enumerate().filter_map(bar).collect();
        html! { <path {class} {d} /> }
    };
    let oninput = go.reform(|event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        (slider.value_as_number() as usize).saturating_sub(1)
    });
    let view_box = format!("0 0 {} 100", total.saturating_sub(1).max(1));
    html! {
        <div class="card">
            { text("h2", "eyebrow", TITLE) }
            <div class="chart">
                <svg viewBox={view_box} preserveAspectRatio="none" role="img" aria-label={TITLE}>
                    for class in ["cursor", "current"] {
                        <path {class} d={format!("M{step} -4V104")} />
                    }
                    { bars("offered", |shot| Some(shot.odds.at(shot.best))) }
                    { bars("taken", |shot| (!shot.grade.is_mistake()).then(|| shot.odds.at(shot.shot))) }
                    { bars("wasted", |shot| shot.grade.is_mistake().then(|| shot.odds.at(shot.shot))) }
                </svg>
                <input type="range" aria-label="Shot" min="1" max={total.to_string()}
                    value={(step + 1).to_string()} {oninput} />
            </div>
            <p class="legend" aria-hidden="true">
                { text("span", "taken", "fired at") }
                { text("span", "wasted", "a mistake") }
                { text("span", "offered", "the best on offer") }
            </p>
        </div>
    }
}

/// Filled only at the end, so that it is not drawn again for each shot that comes in.
pub fn as_table(shots: &[ShotReview], total: usize) -> Html {
    let row = |(index, shot): (usize, &ShotReview)| {
        let chance = |cell| format!("{cell}, {}%", percent(shot.odds.at(cell)));
        let grade = crate::view::advice::grade(shot.grade).to_owned();
        Row::from(vec![
            (index + 1).to_string(),
            chance(shot.shot),
            chance(shot.best),
            grade,
        ])
    };
    let finished = shots.iter().enumerate().filter(|_| shots.len() == total);
    html! {
        <details>
            { text("summary", "", "The chart as a table") }
            { table(TITLE, &["Shot", "Fired at", "Best", "Grade"], finished.map(row).collect()) }
        </details>
    }
}
