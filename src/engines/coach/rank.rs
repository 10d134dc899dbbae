//! A player's rank, from what they gave away in recent games.

use strum::VariantArray;

use super::{Habit, Rating, reason::ByHabit};

/// A habit that cost less than this in a game is not worth a word.
const WORTH_ADVICE: f64 = 1.0;
/// For each shot, the least by which one level is taken to beat the next. Some tiny fleets leave
/// them nothing to differ on.
const LEAST_GAP: f64 = 0.01;

/// Lowest first. Three share their names with the levels that play like them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Cadet,
    Lieutenant,
    Captain,
    FleetCaptain,
    Commodore,
    RearAdmiral,
    ViceAdmiral,
    Admiral,
}

impl Rank {
    /// A rank shows after so many games.
    pub const FEWEST_GAMES: usize = 3;
    /// It follows from so many of the latest.
    pub const GAMES: usize = 10;

    /// Each rank above the lowest, with the [`RecentPlay::standing`] that earns it.
    const LADDER: [(Self, f64); 7] = [
        (Self::Lieutenant, 0.35),
        (Self::Captain, 0.8),
        (Self::FleetCaptain, 1.15),
        (Self::Commodore, 1.35),
        (Self::RearAdmiral, 1.55),
        (Self::ViceAdmiral, 1.72),
        (Self::Admiral, 1.88),
    ];

    pub fn at(standing: f64) -> Self {
        let mut ladder = Self::LADDER.into_iter();
        let earned = ladder.rfind(|&(_, needed)| standing >= needed);
        earned.map_or(Self::Cadet, |(rank, _)| rank)
    }
}

/// The mean of some games' ratings, in shots a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecentPlay {
    habits: ByHabit<f64>,
    /// What the Captain would have given away.
    captain: f64,
    /// How much more the Cadet would have, and how much less the Admiral.
    gaps: (f64, f64),
}

impl RecentPlay {
    /// Over the last [`Rank::GAMES`] of these. `None` for none.
    pub fn of(ratings: &[Rating]) -> Option<Self> {
        let recent = ratings.rchunks(Rank::GAMES).next()?;
        let mean = |of: &dyn Fn(&Rating) -> u16| {
            recent.iter().map(|it| f64::from(of(it))).sum::<f64>() / recent.len() as f64
        };
        let [cadet, captain, admiral] = std::array::from_fn(|at| mean(&|it| it.levels[at]) / 100.0);
        let least = LEAST_GAP * mean(&|it| it.shots.max(1).into());
        Some(Self {
            habits: std::array::from_fn(|at| mean(&|it| it.habits[at]) / 100.0),
            captain,
            gaps: ((cadet - captain).max(least), (captain - admiral).max(least)),
        })
    }

    pub fn cost(&self) -> f64 {
        self.habits.iter().sum()
    }

    /// 0 for play like the Cadet's, 1 like the Captain's and 2 like the Admiral's.
    pub fn standing(&self) -> f64 {
        let saved = self.captain - self.cost();
        1.0 + saved / self.gap(saved)
    }

    /// The shots between two levels, on the side of the Captain where a `lead` over it lies.
    fn gap(&self, lead: f64) -> f64 {
        if lead < 0.0 { self.gaps.0 } else { self.gaps.1 }
    }

    pub fn rank(&self) -> Rank {
        Rank::at(self.standing())
    }

    /// The next rank, and how many fewer shots a game it takes. `None` at the top.
    pub fn next_step(&self) -> Option<(Rank, f64)> {
        let (rank, needed) = Rank::LADDER.into_iter().find(|it| it.0 > self.rank())?;
        let lead = needed - 1.0;
        Some((rank, self.cost() - (self.captain - lead * self.gap(lead))))
    }

    pub fn advice(&self) -> Option<(Habit, f64)> {
        advice(self.habits)
    }
}

/// The habit that cost most, with its price.
pub fn advice(costs: ByHabit<f64>) -> Option<(Habit, f64)> {
    let habits = Habit::VARIANTS.iter().copied().zip(costs);
    let dearest = habits.max_by(|one, other| one.1.total_cmp(&other.1));
    dearest.filter(|&(_, cost)| cost >= WORTH_ADVICE)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(cost: u16) -> Rating {
        Rating {
            shots: 50,
            habits: [0, 0, cost / 4, cost - cost / 4, 0, 0],
            levels: [1_800, 800, 100],
        }
    }

    fn form(costs: &[u16]) -> RecentPlay {
        RecentPlay::of(&Vec::from_iter(costs.iter().copied().map(game))).unwrap()
    }

    #[test]
    fn play_like_a_level_earns_its_name() {
        let ranks = [1_800, 800, 100].map(|cost| form(&[cost]).rank());
        assert_eq!(ranks, [Rank::Cadet, Rank::Captain, Rank::Admiral]);
        assert_eq!(form(&[0]).next_step(), None);
        assert_eq!(RecentPlay::of(&[]), None);
    }

    #[test]
    fn the_next_step_is_just_enough_for_the_next_rank() {
        for cost in (200..2_500).step_by(37) {
            let (next, fewer) = form(&[cost]).next_step().unwrap();
            let target = f64::from(cost) - 100.0 * fewer;
            assert_eq!(form(&[target as u16 - 1]).rank(), next);
            assert!(form(&[target as u16 + 2]).rank() < next);
        }
    }

    #[test]
    fn only_the_last_ten_games_count() {
        let costs = [[3_000; 10], [400; 10]].concat();
        assert_eq!(form(&costs), form(&[400]));
        assert_eq!(form(&costs).advice(), Some((Habit::SearchWide, 3.0)));
        assert_eq!(form(&[100]).advice(), None);
    }
}
