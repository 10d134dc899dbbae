//! Tables and figures of plain text.

use yew::prelude::*;

pub struct Row {
    pub cells: Vec<String>,
    /// Whether it is the row to look at.
    pub current: bool,
}

pub fn table(caption: &str, headings: &[&'static str], rows: Vec<Row>) -> Html {
    html! {
        <table>
            <caption class="eyebrow">{ caption }</caption>
            <thead><tr>
                for heading in headings {
                    <th scope="col">{ *heading }</th>
                }
            </tr></thead>
            <tbody>
                for row in rows {
                    <tr aria-current={row.current.then_some("true")}>
                        for cell in row.cells {
                            <td>{ cell }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// A number to be read at a glance, with what it means.
pub fn figure(name: &str, figure: &str, meaning: Option<&str>) -> Html {
    html! {
        <div class="card">
            <h2 class="eyebrow">{ name }</h2>
            <p class="figure">{ figure }</p>
            if let Some(meaning) = meaning {
                <p class="quiet small">{ meaning }</p>
            }
        </div>
    }
}
