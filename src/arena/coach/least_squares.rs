//! A weighted linear fit, by its normal equations.

use crate::engines::coach::gauges::{COUNT, Gauges};

/// Keeps the weights small where gauges say the same, and at 0 for one that is never used.
const RIDGE: f64 = 0.05;

/// An equation for each weight: its factors, then its right side.
pub struct Equations(Vec<[f64; COUNT + 1]>);

impl Equations {
    pub fn new() -> Self {
        let row = |at| std::array::from_fn(|column| RIDGE * f64::from(column == at));
        Self((0..COUNT).map(row).collect())
    }

    /// Asks that `gauges` add up to `target`, with errors that do not go with `judge`. For plain
    /// least squares the two are the same.
    pub fn add(&mut self, weight: f64, judge: &Gauges, gauges: &Gauges, target: f64) {
        for (row, factor) in self.0.iter_mut().zip(judge) {
            for (sum, value) in row.iter_mut().zip(gauges.iter().chain([&target])) {
                *sum += weight * factor * value;
            }
        }
    }

    /// By Gauss-Jordan elimination.
    pub fn solve(self) -> Gauges {
        let mut rows = self.0;
        for at in 0..COUNT {
            rows[at..].sort_by(|one, other| other[at].abs().total_cmp(&one[at].abs()));
            let pivot = rows[at].map(|value| value / rows[at][at]);
            for row in &mut rows {
                *row = std::array::from_fn(|column| row[column] - row[at] * pivot[column]);
            }
            rows[at] = pivot;
        }
        std::array::from_fn(|at| rows[at][COUNT])
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::engines::{coach::gauges::weighed, computer::random};

    #[test]
    fn it_finds_the_weights_that_made_the_data() {
        let (rng, mut equations) = (&mut random::for_game(1), Equations::new());
        let truth: Gauges = std::array::from_fn(|at| at as f64 - 7.0);
        for _ in 0..500 {
            let gauges: Gauges = std::array::from_fn(|_| rng.random_range(-10.0..10.0));
            equations.add(1.0, &gauges, &gauges, weighed(&gauges, &truth));
        }
        for (found, wanted) in equations.solve().into_iter().zip(truth) {
            assert!((found - wanted).abs() < 0.001, "{found} for {wanted}");
        }
    }
}
