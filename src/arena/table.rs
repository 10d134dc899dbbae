//! Results as a Markdown table, aligned so that it reads in a terminal too.

use std::fmt;

pub struct Table {
    title: String,
    /// Each has its heading, then its results.
    columns: Vec<Vec<String>>,
}

impl Table {
    pub fn new(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            columns: Vec::new(),
        }
    }

    /// Adds a result to the foot of a column. A new heading starts a column on the right.
    pub fn add(&mut self, heading: impl fmt::Display, result: impl fmt::Display) {
        let (heading, result) = (heading.to_string(), result.to_string());
        match self.columns.iter_mut().find(|column| column[0] == heading) {
            Some(column) => column.push(result),
            None => self.columns.push(vec![heading, result]),
        }
    }
}

fn width(column: &[String]) -> usize {
    let widths = column.iter().map(|text| text.chars().count());
    widths.max().unwrap_or(0)
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.title)?;
        for line in 0..self.columns.first().map_or(0, Vec::len) {
            for column in &self.columns {
                let text = column.get(line).map_or("", String::as_str);
                write!(f, "| {text:width$} ", width = width(column))?;
            }
            writeln!(f, "|")?;
            if line == 0 {
                for column in &self.columns {
                    write!(f, "|{}", "-".repeat(width(column) + 2))?;
                }
                writeln!(f, "|")?;
            }
        }
        Ok(())
    }
}
