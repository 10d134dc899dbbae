//! What a side's shots add up to: the outcome, one piece of advice, and the figures.

use super::Review;
use crate::{
    engines::coach::{self, Grade},
    rules::Side,
    shared::{
        labels::{self, Measure},
        language::say,
        play::ending,
    },
};

/// Luck within so many hits of zero is not worth remarking on.
const ORDINARY_LUCK: f64 = 1.0;

impl Review<'_> {
    pub(super) fn outcome(&self) -> String {
        let log = self.game.log();
        let winner = log.winner().unwrap_or(self.side);
        if log.resigned().is_some() {
            return ending::story(self.game, self.narrator, winner);
        }
        let count = log.known_to(winner).shots().len();
        let name = self.narrator.who(winner);
        match (log.is_solo(), self.narrator.is_you(winner)) {
            (true, _) => ending::sunk_in(count),
            (false, true) => say!(
                "You won in {count} shot" | "You won in {count} shots",
                count
            ),
            (false, false) => say!(
                "{name} won in {count} shot" | "{name} won in {count} shots",
                name,
                count
            ),
        }
    }

    /// Advice on the kind of mistake that lost the most worth.
    pub fn main_advice(&self) -> String {
        let Some(grades) = self.grades else {
            return say!("Looking at every shot…").to_owned();
        };
        if ending::fired_from_memory(self.game, self.side) {
            return ending::memory(self.narrator);
        }
        if grades.is_empty() && self.narrator.is_you(self.side) {
            return say!("You never got a shot.").to_owned();
        } else if grades.is_empty() {
            return say!(
                "{name} never got a shot.",
                name = self.narrator.who(self.side)
            );
        }
        let of_kind = |kind: Grade| grades.iter().filter(move |shot| shot.grade == kind);
        let cost = |kind| of_kind(kind).map(|shot| shot.loss).sum::<f64>();
        let kinds = grades.iter().map(|shot| shot.grade);
        let mistakes = kinds.filter(|grade| grade.is_mistake());
        let Some(worst) = mistakes.max_by(|&one, &other| cost(one).total_cmp(&cost(other))) else {
            return say!("No mistakes to learn from: every shot was a good one.").to_owned();
        };
        let count = of_kind(worst).count();
        match worst {
            Grade::Impossible => say!(
                "Check that a ship has room before firing: {count} shot went where none could fit."
                    | "Check that a ship has room before firing: {count} shots went where none could fit.",
                count
            ),
            Grade::WalkedAway => say!(
                "After a hit, fire next to it until the ship sinks: {count} shot wandered off instead."
                    | "After a hit, fire next to it until the ship sinks: {count} shots wandered off instead.",
                count
            ),
            Grade::Crowded => say!(
                "Spread a salvo out: {count} shot landed too close to the others."
                    | "Spread a salvo out: {count} shots landed too close to the others.",
                count
            ),
            _ => say!(
                "Fire where a ship has the most room, or in line with a hit: {count} shot could have gone somewhere much better."
                    | "Fire where a ship has the most room, or in line with a hit: {count} shots could have gone somewhere much better.",
                count
            ),
        }
    }

    pub fn measures(&self) -> Vec<Measure> {
        let mut measures = Vec::new();
        if self.shots() > 0 {
            measures.extend([self.skill(), self.luck()]);
        }
        measures.push(self.progress());
        if self.game.fleet(self.side).is_some() {
            measures.push(self.hiding());
        }
        measures
    }

    fn skill(&self) -> Measure {
        let skill = self.grades.and_then(coach::skill).map(coach::percent);
        let meaning = say!("100% means always picking the cell most likely to hit.");
        Measure::new(say!("Skill"), labels::percent_or_pending(skill), meaning)
    }

    fn luck(&self) -> Measure {
        let hits = self.known().hits();
        let luck = self.grades.map(|grades| coach::luck(grades, hits));
        if ending::fired_from_memory(self.game, self.side) {
            let none = say!("None", context = "luck").to_owned();
            return Measure::new(say!("Luck"), none, say!("It was memory, not luck."));
        }
        let meaning = match luck {
            None => say!("Counting the hits."),
            Some(luck) if luck >= ORDINARY_LUCK => say!("Lucky: that many more hits than usual."),
            Some(luck) if luck <= -ORDINARY_LUCK => {
                say!("Unlucky: that many fewer hits than usual.")
            }
            Some(_) => say!("Neither lucky nor unlucky: about as many hits as usual."),
        };
        let figure = luck.map_or(labels::PENDING.to_owned(), labels::signed_tenths);
        Measure::new(say!("Luck"), figure, meaning)
    }

    /// The shots that sunk the fleet or, if it was not sunk, the hits on it.
    fn progress(&self) -> Measure {
        let par = labels::or_pending(self.pars[self.side.other()]);
        if self.known().all_sunk() {
            let meaning = say!(
                "Par is {par}: the shots that the Admiral usually needs for that fleet.",
                par
            );
            return Measure::new(say!("Shots"), self.shots().to_string(), &meaning);
        }
        let hits = self.known().hits().len();
        let total = self.game.log().rules().shape.cell_count();
        let meaning = say!(
            "The game ended before the fleet was sunk. Par is {par}: the shots that the Admiral usually needs for it.",
            par
        );
        let figure = say!("{hits} of {total}", hits, total);
        Measure::new(say!("Hits"), figure, &meaning)
    }

    fn hiding(&self) -> Measure {
        let better = match (self.pars[Side::First], self.pars[Side::Second]) {
            (Some(first), Some(second)) if first > second => Some(Side::First),
            (Some(first), Some(second)) if first < second => Some(Side::Second),
            _ => None,
        };
        let comparison = match better {
            Some(side) if self.narrator.is_you(side) => say!("You hid better.").to_owned(),
            Some(side) => say!("{name} hid better.", name = self.narrator.who(side)),
            None => say!("More is better.").to_owned(),
        };
        let definition = if self.narrator.is_you(self.side) {
            say!("The shots that your fleet usually takes to sink.").to_owned()
        } else {
            let name = self.narrator.who(self.side);
            say!("The shots that {name}'s fleet usually takes to sink.", name)
        };
        let figure = say!("Par {par}", par = labels::or_pending(self.pars[self.side]));
        Measure::new(say!("Hiding"), figure, &[definition, comparison].join(" "))
    }
}
