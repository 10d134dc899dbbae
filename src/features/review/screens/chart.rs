//! The graph of a game, its turning points, and the same as a table.

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::{
    features::review::{Graph, TurningPoint},
    rules::Side,
    shared::{
        language::say,
        widgets::{
            Dispatch,
            tables::{Row, table},
        },
    },
};

/// The drawing is one unit wide for each move, and this high.
const HEIGHT: f64 = 100.0;

fn y(height: f64) -> u8 {
    (HEIGHT * (1.0 - height)).round() as u8
}

/// A click on it goes to the nearest page.
pub fn chart(graph: &Graph, page: usize, go: &Callback<usize>) -> Html {
    let (width, level) = (graph.heights.len() - 1, y(graph.level));
    let points = graph.heights.iter().enumerate();
    let line: String = points.map(|(x, &it)| format!(" {x} {}", y(it))).collect();
    let mistakes = graph.pages.iter().filter(|(_, is_mistake)| *is_mistake);
    let ticks: String = mistakes.map(|(x, _)| format!("M{x} 100v-12")).collect();
    let cursor = page.checked_sub(1).and_then(|index| graph.pages.get(index));
    let pages = graph.pages.clone();
    let onclick = go.reform(move |event: MouseEvent| {
        let chart: Element = event.target_unchecked_into();
        let pixels = chart.client_width().max(1);
        let at = (f64::from(event.offset_x()) / f64::from(pixels) * width as f64).round() as usize;
        let numbered = pages.iter().zip(1..);
        let nearest = numbered.min_by_key(|((x, _), _)| x.abs_diff(at));
        nearest.map_or(0, |(_, page)| page)
    });
    html! {
        <>
            <h2 class="eyebrow">{ &graph.title }</h2>
            <div class="chart" {onclick}>
                <svg role="img" aria-label={graph.title.clone()}>
                    <svg viewBox={format!("0 0 {width} 100")} preserveAspectRatio="none">
                        <path class="area" d={format!("M0 {level}L{line}V{level}Z")} />
                        <path class="level" d={format!("M0 {level}H{width}")} />
                        <path class="wasted" d={ticks} />
                        <path class="line" d={format!("M{line}")} />
                        <path class="cursor" d={cursor.map(|(x, _)| format!("M{x} 0V100"))} />
                    </svg>
                    { for graph.turning_points.iter().zip(1..).map(|(it, number)| badge(graph, it, number)) }
                </svg>
            </div>
        </>
    }
}

/// It is placed in percent, outside the drawing, so that it stays round.
fn badge(graph: &Graph, point: &TurningPoint, number: usize) -> Html {
    let x = format!("{}%", 100 * point.at / (graph.heights.len() - 1));
    let y = format!("{}%", y(graph.heights[point.at]));
    html! { <svg {x} {y}><circle r="8" /><text y="4">{ number }</text></svg> }
}

pub fn turning_points(graph: &Graph, visit: &Callback<(Side, usize)>) -> Html {
    html! {
        <ol class="turning-points" aria-label={say!("Turning points")}>
            for (point, number) in graph.turning_points.iter().zip(1..) {
                <li><button type="button" onclick={visit.on_click((point.side, point.page))}>
                    <span class="point" aria-hidden="true">{ number }</span>
                    <span><b>{ &point.event }</b>{ " " }<span class="quiet">{ &point.change }</span></span>
                </button></li>
            }
        </ol>
    }
}

pub fn slider(page: usize, last: usize, go: &Callback<usize>) -> Html {
    let oninput = go.reform(|event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        slider.value_as_number() as usize
    });
    html! {
        <input type="range" aria-label={say!("Shot")} min="1" max={last.to_string()} value={page.to_string()} {oninput} />
    }
}

pub fn as_table(graph: &Graph) -> Html {
    let row = |(cells, number): (&[String; 4], usize)| Row {
        cells: [number.to_string()]
            .into_iter()
            .chain(cells.clone())
            .collect(),
        current: false,
    };
    let headings = [
        say!("Shot"),
        say!("Fired at"),
        say!("Given away"),
        say!("Luck"),
        say!("Afterwards"),
    ];
    html! {
        <details>
            <summary>{ say!("The chart as a table") }</summary>
            { table(&graph.title, &headings, graph.rows.iter().zip(1..).map(row).collect()) }
        </details>
    }
}
