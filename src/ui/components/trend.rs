//! A line chart of figures from 0 to 100, oldest on the left.

use yew::prelude::*;

/// `unit` follows each figure. The chart's name holds them all, for those who cannot see it.
pub fn trend(title: &str, unit: &str, figures: &[u8]) -> Html {
    // The plot is 360 wide and 100 high, with room for the scale on its left.
    let place = |(index, &figure): (usize, &u8)| {
        let x = 34 + 360 * (2 * index + 1) / (2 * figures.len());
        format!("{x} {}", 108 - usize::from(figure.min(100)))
    };
    let points: Vec<String> = figures.iter().enumerate().map(place).collect();
    let dots: String = points.iter().flat_map(|point| ["M", point, "h0"]).collect();
    let spoken: Vec<String> = figures.iter().map(|figure| format!("{figure}{unit}")).collect();
    html! {
        <svg class="trend" viewBox="0 0 400 116" role="img"
            aria-label={format!("{title}, oldest first: {}", spoken.join(", "))}
        >
            <path class="rule" d="M34 8H400M34 58H400M34 108H400" />
            for (y, scale) in [("12", "100"), ("62", "50"), ("112", "0")] {
                <text x="30" {y}>{ [scale, unit].concat() }</text>
            }
            <polyline points={points.join(" ")} />
            <path class="dots" d={dots} />
        </svg>
    }
}
