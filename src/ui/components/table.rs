//! Tables of plain text.

use yew::prelude::*;

use super::controls::text;

pub struct Row {
    pub cells: Vec<String>,
    /// Whether it is the row to look at.
    pub current: bool,
}

impl From<Vec<String>> for Row {
    fn from(cells: Vec<String>) -> Self {
        let current = false;
        Self { cells, current }
    }
}

pub fn table(caption: &str, headings: &[&'static str], rows: Vec<Row>) -> Html {
    html! {
        <table>
            { text("caption", "eyebrow", caption) }
            <thead><tr>
                for heading in headings {
                    <th scope="col">{ *heading }</th>
                }
            </tr></thead>
            <tbody>
                for row in rows {
                    <tr aria-current={row.current.then_some("true")}>
                        { for row.cells.iter().map(|cell| text("td", "", cell)) }
                    </tr>
                }
            </tbody>
        </table>
    }
}
