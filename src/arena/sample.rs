//! Means and their standard errors.

use std::fmt;

/// Some measurements. It displays as `43.70 ± 0.06`, to the precision asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample(Vec<f64>);

impl Sample {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.count() as f64
    }

    /// 0 for a single measurement.
    pub fn standard_error(&self) -> f64 {
        let (mean, count) = (self.mean(), self.count() as f64);
        let squares: f64 = self.0.iter().map(|value| (value - mean).powi(2)).sum();
        (squares / (count - 1.0).max(1.0) / count).sqrt()
    }
}

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = f.precision().unwrap_or(2);
        let (mean, error) = (self.mean(), self.standard_error());
        write!(f, "{mean:.digits$} ± {error:.digits$}")
    }
}
