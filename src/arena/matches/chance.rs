//! What a count of wins says about two players, by the exact binomial distribution.

/// A result that equal players reach less often than this is beyond chance.
const SIGNIFICANCE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinRate {
    pub share: f64,
    /// Clopper and Pearson's, at 95%. It leaves out ½ exactly when the result is beyond chance.
    pub interval: [f64; 2],
    /// How often equal players would end at least so far apart.
    pub p_value: f64,
}

impl WinRate {
    /// Of at least one game.
    pub fn new(wins: usize, losses: usize) -> Self {
        let games = wins + losses;
        let p_value = (2.0 * chance_of_at_least(wins.max(losses), games, 0.5)).min(1.0);
        Self {
            share: wins as f64 / games as f64,
            interval: [lowest_rate(wins, games), 1.0 - lowest_rate(losses, games)],
            p_value,
        }
    }

    pub fn is_beyond_chance(&self) -> bool {
        self.p_value < SIGNIFICANCE
    }
}

/// The lowest true rate at which so many wins would not be beyond chance.
fn lowest_rate(wins: usize, games: usize) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..30 {
        let middle = f64::midpoint(low, high);
        if chance_of_at_least(wins, games, middle) < SIGNIFICANCE / 2.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

/// Term by term: the beta function of statrs is out by 0.002 in a million games.
fn chance_of_at_least(wins: usize, games: usize, rate: f64) -> f64 {
    // In logarithms, because the chance of winning every game is too small for an `f64`.
    let mut log_chance = games as f64 * rate.ln();
    let mut total = 0.0;
    for won in (wins..=games).rev() {
        total += log_chance.exp();
        log_chance += (won as f64 / (games - won + 1) as f64 * (1.0 - rate) / rate).ln();
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_statistics_match_the_exact_binomial() {
        // Wins, losses, the interval and the p-value, from SciPy's `binomtest`.
        for (wins, losses, expected) in [
            (0, 5, [0.000000, 0.521824, 0.062500]),
            (5, 5, [0.187086, 0.812914, 1.000000]),
            (60, 40, [0.497209, 0.696705, 0.056888]),
            (61, 39, [0.507314, 0.705990, 0.035200]),
            (4900, 5100, [0.480156, 0.499850, 0.046586]),
            // The longest match, by summing the terms.
            (499_990, 500_010, [0.499010, 0.500970, 0.984841]),
        ] {
            let WinRate {
                interval: [low, high],
                p_value,
                ..
            } = WinRate::new(wins, losses);
            for (found, expected) in [low, high, p_value].into_iter().zip(expected) {
                assert!(
                    (found - expected).abs() < 1e-5,
                    "{wins} to {losses}: {found}, not {expected}"
                );
            }
        }
    }
}
