//! The pages of a review: its summary, each shot, and the final board.

use super::{GridView, HullLook, Voice, advice, ending, words};
use crate::{
    analysis::{self, Grade, ShotReview},
    rules::{Announcement, Side},
    state::Game,
};

/// Luck within so many hits of zero is not worth remarking on.
const ORDINARY_LUCK: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Summary,
    /// The shot at this index.
    Shot(usize),
    FinalBoard,
}

/// A figure of the summary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measure {
    pub name: &'static str,
    pub figure: String,
    pub meaning: String,
}

/// One side's shots in a finished game, and as much as has been worked out about them.
#[derive(Clone, Copy)]
pub struct Review<'a> {
    pub game: &'a Game,
    pub voice: Voice<'a>,
    pub side: Side,
    pub grades: Option<&'a [ShotReview]>,
    /// The par of each side's fleet.
    pub pars: [Option<u8>; 2],
}

impl Review<'_> {
    pub fn shots(&self) -> usize {
        self.game.battle().known_to(self.side).shots().len()
    }

    /// The page with a number of [`crate::state::Reviewing`].
    pub fn page(&self, number: usize) -> Page {
        match number {
            0 => Page::Summary,
            _ if number <= self.shots() => Page::Shot(number - 1),
            _ => Page::FinalBoard,
        }
    }

    pub fn heading(&self, page: Page) -> String {
        match page {
            Page::Summary => "Review".to_owned(),
            Page::Shot(index) => format!("Review: shot {} of {}", index + 1, self.shots()),
            Page::FinalBoard => "Review: the final board".to_owned(),
        }
    }

    /// Grades assume a stranger, so they cannot fault a shot that was fired from memory.
    fn is_from_memory(&self, shot: &ShotReview) -> bool {
        shot.grade.is_mistake() && ending::fired_from_memory(self.game, self.side)
    }

    pub fn is_mistake(&self, shot: &ShotReview) -> bool {
        shot.grade.is_mistake() && !self.is_from_memory(shot)
    }

    pub fn shows_mistake(&self, page: Page) -> bool {
        let shot = |index| self.grades?.get(index);
        matches!(page, Page::Shot(index) if shot(index).is_some_and(|shot| self.is_mistake(shot)))
    }

    pub fn grade(&self, shot: &ShotReview) -> &'static str {
        if self.is_from_memory(shot) {
            "From memory"
        } else {
            advice::grade(shot.grade)
        }
    }

    /// The number of the first later page with a mistake on it.
    pub fn next_mistake(&self, number: usize) -> Option<usize> {
        let mut later = self.grades?.iter().enumerate().skip(number);
        later
            .find(|(_, shot)| self.is_mistake(shot))
            .map(|(index, _)| index + 1)
    }

    /// The grid as it stood before a shot, or at the end.
    pub fn grid(&self, page: Page, show_ships: bool) -> GridView {
        let battle = self.game.battle();
        let (known, fleet) = (battle.known_to(self.side), battle.fleet(self.side.other()));
        let Page::Shot(index) = page else {
            return GridView::revealed(fleet, known);
        };
        let volley = battle
            .volleys_by(self.side)
            .into_iter()
            .find(|it| it.contains(&index));
        let start = volley.map_or(index, |volley| volley.start);
        let cells: Vec<_> = known.shots().iter().map(|&(cell, _)| cell).collect();
        let mut view = GridView::enemy(&known.after(start));
        view.add_marks(&cells[start..index]);
        view.mark_latest(cells[index].into());
        if let Some(shot) = self.grades.and_then(|grades| grades.get(index)) {
            view.add_odds(&shot.odds, Some(shot.best));
        }
        for placement in fleet.placements().filter(|_| show_ships) {
            view.add_ship(placement, HullLook::Outline);
        }
        view
    }

    /// The title and the text of a page.
    pub fn verdict(&self, page: Page) -> (String, String) {
        let Page::Shot(index) = page else {
            let text = match page {
                Page::Summary => self.lesson(),
                _ => ending::shooting(self.game, self.voice, self.side) + ".",
            };
            return (self.outcome(), text);
        };
        let Some(shot) = self.grades.and_then(|grades| grades.get(index)) else {
            return (
                words::PENDING.to_owned(),
                "Working out the chances.".to_owned(),
            );
        };
        let result = match shot.announcement {
            Announcement::Miss => "was a miss".to_owned(),
            Announcement::Hit(_) => "was a hit".to_owned(),
            Announcement::Sunk(ship) => format!("sunk the {ship}"),
        };
        let mut text = if self.is_from_memory(shot) {
            let hider = self.voice.object(self.side.other());
            format!("The Admiral went by how {hider} hid in earlier games, not by these chances.")
        } else {
            advice::verdict(shot)
        };
        if self.is_mistake(shot) && self.next_mistake(index + 1).is_none() {
            text += " This is the last mistake.";
        }
        (
            format!("{}: {} {result}", self.grade(shot), shot.shot),
            text,
        )
    }

    fn outcome(&self) -> String {
        let battle = self.game.battle();
        let winner = battle.winner().unwrap_or(self.side);
        let (subject, shots) = (
            self.voice.subject(winner),
            battle.known_to(winner).shots().len(),
        );
        let verb = if battle.is_solo() {
            "sunk the fleet"
        } else {
            "won"
        };
        format!("{subject} {verb} in {shots} shots")
    }

    /// Advice on the kind of mistake that threw away the most chance of a hit.
    pub fn lesson(&self) -> String {
        let Some(grades) = self.grades else {
            return "Looking at every shot…".to_owned();
        };
        if ending::fired_from_memory(self.game, self.side) {
            return ending::memory(self.voice);
        }
        if grades.is_empty() {
            return format!("{} never got a shot.", self.voice.subject(self.side));
        }
        let of_kind = |kind: Grade| grades.iter().filter(move |shot| shot.grade == kind);
        let cost = |kind| {
            let lost = |shot: &ShotReview| shot.odds.at(shot.best) - shot.odds.at(shot.shot);
            of_kind(kind).map(lost).sum::<f64>()
        };
        let kinds = grades
            .iter()
            .map(|shot| shot.grade)
            .filter(|grade| grade.is_mistake());
        let Some(worst) = kinds.max_by(|&one, &other| cost(one).total_cmp(&cost(other))) else {
            return "No mistakes to learn from: every shot was a good one.".to_owned();
        };
        let shots = words::count(of_kind(worst).count(), "shot");
        match worst {
            Grade::Impossible => format!(
                "Check that a ship has room before firing: {shots} went where none could fit."
            ),
            Grade::WalkedAway => format!(
                "After a hit, fire next to it until the ship sinks: {shots} wandered off instead."
            ),
            Grade::Crowded => {
                format!("Spread a salvo out: {shots} landed too close to the others.")
            }
            _ => format!(
                "Fire where a ship has the most room, or in line with a hit: {shots} could have gone somewhere much better."
            ),
        }
    }

    pub fn measures(&self) -> Vec<Measure> {
        let (battle, voice, side) = (self.game.battle(), self.voice, self.side);
        let measure = |name, figure, meaning| Measure {
            name,
            figure,
            meaning,
        };
        let accuracy = self
            .grades
            .and_then(analysis::accuracy)
            .map(analysis::percent);
        let par = |hider: Side| words::or_pending(self.pars[hider.index()]);
        let (hits, to_find) = (
            battle.known_to(side).hits().len(),
            battle.options().fleet.cell_count(),
        );
        let par_note = format!(
            "Par is {}: the shots that the Admiral usually needs for that fleet.",
            par(side.other())
        );
        let mut measures = vec![
            measure(
                "Accuracy",
                words::percent_or_pending(accuracy),
                "100% means always picking the cell most likely to hit.".to_owned(),
            ),
            self.luck(),
            match battle.winner() == Some(side) {
                true => measure("Shots", self.shots().to_string(), par_note),
                false => measure(
                    "Hits",
                    format!("{hits} of {to_find}"),
                    format!(
                        "The game ended before the fleet was sunk. The Admiral usually needs {} shots for it (its par).",
                        par(side.other())
                    ),
                ),
            },
        ];
        if self.shots() == 0 {
            // Accuracy and luck need a shot to measure.
            measures.drain(..2);
        }
        if battle.hidden_by(side).is_some() {
            let owner = voice.owner(side);
            let meaning = match self.pars {
                [Some(first), Some(second)] if first != second => {
                    let better = if first > second {
                        Side::First
                    } else {
                        Side::Second
                    };
                    format!(
                        "The shots that {owner} fleet usually takes to sink. {} hid better.",
                        voice.subject(better)
                    )
                }
                _ => format!("The shots that {owner} fleet usually takes to sink. More is better."),
            };
            measures.push(measure("Hiding", format!("Par {}", par(side)), meaning));
        }
        measures
    }

    fn luck(&self) -> Measure {
        let (figure, meaning) = match self.grades.map(analysis::luck) {
            _ if ending::fired_from_memory(self.game, self.side) => {
                ("None".to_owned(), "It was memory, not luck.")
            }
            None => (words::PENDING.to_owned(), "Counting the hits."),
            Some(luck) if luck >= ORDINARY_LUCK => (
                words::signed_tenths(luck),
                "Lucky: that many more hits than usual.",
            ),
            Some(luck) if luck <= -ORDINARY_LUCK => (
                words::signed_tenths(luck),
                "Unlucky: that many fewer hits than usual.",
            ),
            Some(luck) => (
                words::signed_tenths(luck),
                "Neither lucky nor unlucky: about as many hits as usual.",
            ),
        };
        Measure {
            name: "Luck",
            figure,
            meaning: meaning.to_owned(),
        }
    }
}
