//! How a game swung: the chance to win or, with no opponent, the shots that it was heading for.

use super::{Pages, commentary};
use crate::{
    engines::coach::{Cause, Move, PricedVolley, Review, percent},
    rules::Side,
    shared::{
        coaching, labels,
        language::{Argument, Slot, say},
        play::ending,
    },
};

/// The room that is left above and below a line of shots.
const MARGIN: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub title: String,
    /// From 0 to 1: at the start, and after each side's every shot or salvo.
    pub heights: Vec<f64>,
    /// The height of an even game, or of the shots that were expected.
    pub level: f64,
    /// For each of the side's own pages: its place among `heights`, and whether it is a mistake.
    pub pages: Vec<(usize, bool)>,
    pub turning_points: Vec<TurningPoint>,
    /// For each page: its cells, cost and luck, and the graph's figure after it.
    pub rows: Vec<[String; 4]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// Its place among [`Graph::heights`].
    pub at: usize,
    pub side: Side,
    pub page: usize,
    pub event: String,
    /// Whether it was luck or aim, and the figures before and after.
    pub change: String,
}

impl Pages<'_> {
    /// `None` until the prices are known, and for a game with no shot.
    pub fn graph(&self) -> Option<Graph> {
        let review = self.review.filter(|review| !review.moves.is_empty())?;
        let (is_solo, values) = (review.chances.is_empty(), self.values(review));
        let figure = |at: usize| match is_solo {
            true => coaching::whole(values[at]).to_string(),
            false => say!("{percent}%", percent = percent(values[at])),
        };
        let (low, high) = match is_solo {
            true => (
                values.iter().copied().fold(f64::MAX, f64::min) - MARGIN,
                values.iter().copied().fold(0.0, f64::max) + MARGIN,
            ),
            false => (0.0, 1.0),
        };
        let heights = Vec::from_iter(values.iter().map(|value| (value - low) / (high - low)));
        let moves = review.moves.iter().zip(1..);
        let own = moves.filter(|(it, _)| it.by == self.side);
        let own = own.filter_map(|(&moved, at)| Some((review.volley(moved)?, at)));
        let page = |(volley, at)| (at, self.is_mistake(volley));
        let row = |(volley, at): (&PricedVolley, usize)| {
            let cells = Vec::from_iter(volley.shots.iter().map(|shot| shot.cell));
            let cost = commentary::tenths(volley.cost());
            let luck = labels::signed_tenths(-volley.bad_luck);
            [cells.words(Slot::ALONE), cost, luck, figure(at)]
        };
        let turning_point = |index: usize| {
            let (moved, shots) = (review.moves[index], self.game.log().volleys().nth(index)?);
            let (cause, before, after) = (self.cause(moved), figure(index), figure(index + 1));
            Some(TurningPoint {
                at: index + 1,
                side: moved.by,
                page: moved.volley + 1,
                event: self.narrator.event(shots)?,
                change: say!("{cause}: from {before} to {after}", cause, before, after),
            })
        };
        let turning_points = review.turning_points().into_iter();
        Some(Graph {
            title: self.graph_title(is_solo),
            level: if is_solo { heights[0] } else { 0.5 },
            pages: own.clone().map(page).collect(),
            turning_points: turning_points.filter_map(turning_point).collect(),
            rows: own.map(row).collect(),
            heights,
        })
    }

    fn values(&self, review: &Review) -> Vec<f64> {
        if review.chances.is_empty() {
            let account = &review.accounts[Side::First];
            let total = |it: &PricedVolley| (it.start + it.shots.len()) as f64 + it.need.shots();
            return [account.start.shots()]
                .into_iter()
                .chain(account.volleys.iter().map(total))
                .collect();
        }
        let own = |&first: &f64| match self.side {
            Side::First => first,
            Side::Second => 1.0 - first,
        };
        review.chances.iter().map(own).collect()
    }

    fn graph_title(&self, is_solo: bool) -> String {
        match (is_solo, self.narrator.is_you(self.side)) {
            (true, _) => say!("Expected total of shots").to_owned(),
            (false, true) => say!("Your chance to win").to_owned(),
            (false, false) => say!(
                "{name}'s chance to win",
                name = self.narrator.who(self.side)
            ),
        }
    }

    fn cause(&self, moved: Move) -> &'static str {
        match moved.cause() {
            _ if ending::fired_from_memory(self.game, moved.by) => say!("From memory"),
            Cause::Luck => say!("Luck"),
            Cause::Cost => say!("Poor aim"),
            Cause::Sinking => say!("Fewer shots come back"),
        }
    }
}
