//! A line chart of figures from 0 to 100, oldest on the left.

use yew::prelude::*;

use crate::shared::language::say;

/// The plot's edges, in a drawing 400 by 180. The scale is on its left and the dates are below.
const LEFT: usize = 50;
const WIDTH: usize = 276;
const BOTTOM: usize = 160;

pub struct Trend<'a> {
    pub title: &'a str,
    /// Writes a figure with its unit.
    pub label: fn(u8) -> String,
    pub figures: &'a [u8],
    /// The date of the figure at an index.
    pub date: &'a dyn Fn(usize) -> String,
    /// Whether the figures mean enough by themselves to be written up the side.
    pub has_scale: bool,
    /// Named figures to compare with, each drawn as a level line.
    pub guides: &'a [(&'a str, u8)],
}

/// The chart's name holds every figure, for those who cannot see it.
pub fn trend(chart: &Trend<'_>) -> Html {
    let count = chart.figures.len();
    let x = |index: usize| LEFT + WIDTH * (2 * index + 1) / (2 * count);
    let y = |figure: u8| BOTTOM - usize::from(figure.min(100)) * 3 / 2;
    let place = |(index, &figure)| format!("{} {}", x(index), y(figure));
    let points: Vec<String> = chart.figures.iter().enumerate().map(place).collect();
    let dots: String = points.iter().flat_map(|point| ["M", point, "h0"]).collect();
    let spoken: Vec<String> = chart.figures.iter().map(|&it| (chart.label)(it)).collect();
    let name = say!(
        "{title}, oldest first: {figures}",
        title = chart.title,
        figures = spoken.join(", ")
    );

    let mut marks = Vec::new();
    let mut write = |class: &'static str, x: usize, y: usize, text: String| {
        marks.push(html! { <text {class} x={x.to_string()} y={y.to_string()}>{ text }</text> });
    };
    let (mut rules, mut guides) = (String::new(), String::new());
    for figure in [0, 50, 100].into_iter().filter(|_| chart.has_scale) {
        rules += &format!("M{LEFT} {}h{WIDTH}", y(figure));
        write("scale", LEFT - 4, y(figure) + 4, (chart.label)(figure));
    }
    for &(name, figure) in chart.guides {
        guides += &format!("M{LEFT} {}h{WIDTH}", y(figure));
        write("", LEFT + WIDTH + 4, y(figure) + 4, name.to_owned());
    }
    let ends = [0, count.saturating_sub(1)];
    for index in ends.into_iter().take(count) {
        write("date", x(index), BOTTOM + 16, (chart.date)(index));
    }
    html! {
        <svg class="trend" viewBox="0 0 400 180" role="img" aria-label={name}>
            <path class="rule" d={rules} />
            <path class="guide" d={guides} />
            { for marks }
            <polyline points={points.join(" ")} />
            <path class="dots" d={dots} />
        </svg>
    }
}
