//! Results as a Markdown table, aligned so that it reads in a terminal too.

use std::fmt;

pub struct Table {
    title: String,
    /// The headings, then the results.
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(title: &str, headings: &[&str]) -> Self {
        let headings = headings.iter().map(|&text| text.to_owned()).collect();
        Self {
            title: title.to_owned(),
            rows: vec![headings],
        }
    }

    pub fn push(&mut self, row: &[&dyn fmt::Display]) {
        self.rows
            .push(row.iter().map(ToString::to_string).collect());
    }

    /// A row that has one of the `figures` in each column after its `labels`.
    pub fn push_figures(
        &mut self,
        labels: &[&dyn fmt::Display],
        figures: impl IntoIterator<Item: fmt::Display>,
    ) {
        let labels = labels.iter().map(ToString::to_string);
        let figures = figures.into_iter().map(|figure| figure.to_string());
        self.rows.push(labels.chain(figures).collect());
    }

    fn width(&self, column: usize) -> usize {
        let texts = self.rows.iter().filter_map(|row| row.get(column));
        texts.map(|text| text.chars().count()).max().unwrap_or(0)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.title)?;
        for (line, row) in self.rows.iter().enumerate() {
            for (column, text) in row.iter().enumerate() {
                write!(f, "| {text:width$} ", width = self.width(column))?;
            }
            writeln!(f, "|")?;
            if line == 0 {
                for column in 0..row.len() {
                    write!(f, "|{}", "-".repeat(self.width(column) + 2))?;
                }
                writeln!(f, "|")?;
            }
        }
        Ok(())
    }
}
