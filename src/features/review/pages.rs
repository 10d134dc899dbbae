//! The pages of a review: its summary, each shot, and the final board.

use super::{Practice, practice::Task};
use crate::{
    engines::coach::{self, Exercise, Goal, ShotReview},
    rules::{Announcement, BySide, Fleet, Knowledge, Side},
    shared::{
        game::{Game, Seat},
        grid::{GridView, HullLook},
        labels,
        language::say,
        play::{
            Narrator,
            advice::{self, Commentary},
            ending,
        },
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Summary,
    /// The shot at this index.
    Shot(usize),
    FinalBoard,
}

/// One side's shots in a finished game, and as much as has been worked out about them.
#[derive(Clone, Copy)]
pub struct Review<'a> {
    pub game: &'a Game,
    pub narrator: Narrator<'a>,
    pub side: Side,
    pub grades: Option<&'a [ShotReview]>,
    /// The par of each side's fleet.
    pub pars: BySide<Option<u8>>,
}

impl Review<'_> {
    pub(super) fn known(&self) -> &Knowledge {
        self.game.log().known_to(self.side)
    }

    /// How many shots had been fired before the volley of the one at `index`.
    pub(super) fn volley_start(&self, index: usize) -> usize {
        coach::volley_of(self.game.log(), self.side, index).start
    }

    pub fn shots(&self) -> usize {
        self.known().shots().len()
    }

    /// The page with a number of [`Reviewing`].
    pub fn page(&self, number: usize) -> Page {
        match number {
            0 => Page::Summary,
            _ if number <= self.shots() => Page::Shot(number - 1),
            _ => Page::FinalBoard,
        }
    }

    pub fn heading(&self, page: Page) -> String {
        match page {
            Page::Summary => say!("Review", context = "heading").to_owned(),
            Page::Shot(index) => say!(
                "Review: shot {number} of {total}",
                number = index + 1,
                total = self.shots()
            ),
            Page::FinalBoard => say!("Review: the final board").to_owned(),
        }
    }

    /// Grades assume a stranger, so they do not apply to a shot that was fired from memory.
    fn is_from_memory(&self, shot: &ShotReview) -> bool {
        shot.grade.is_mistake() && ending::fired_from_memory(self.game, self.side)
    }

    pub fn is_mistake(&self, shot: &ShotReview) -> bool {
        shot.grade.is_mistake() && !self.is_from_memory(shot)
    }

    pub fn grade(&self, shot: &ShotReview) -> &'static str {
        if self.is_from_memory(shot) {
            say!("From memory")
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

    /// The indices of the shots to try again. The side of the computer or a friend has none.
    pub fn mistakes_to_retry(&self) -> Vec<usize> {
        let is_own = self.game.players().seat(self.side) == Seat::Person;
        let grades = self.grades.filter(|_| is_own).unwrap_or_default();
        coach::mistakes_to_retry(grades)
    }

    /// The task of a [`Practice::Mistake`]. `None` past the last, and until the grades are known.
    pub fn retry(&self, step: usize) -> Option<Task> {
        let mistakes = self.mistakes_to_retry();
        let index = *mistakes.get(step)?;
        let ShotReview { shot, marked, .. } = *self.grades?.get(index)?;
        let instruction = if marked.is_empty() {
            say!("In the game you fired at {shot}. Find a better cell.", shot)
        } else {
            say!(
                "In the game you added {shot} to the marked cells. Find a better cell to add.",
                shot
            )
        };
        let (number, total) = (step + 1, mistakes.len());
        Some(Task {
            heading: say!("Retry: mistake {number} of {total}", number, total),
            instruction,
            exercise: Exercise {
                known: self.known().after(self.volley_start(index)),
                marked,
                goal: Goal::Find,
            },
            next: (number < total).then_some(Practice::Mistake(number)),
        })
    }

    /// The grid as it stood before a shot, or at the end.
    pub fn grid(&self, page: Page, show_ships: bool) -> GridView {
        let (known, fleet) = (self.known(), self.game.fleet(self.side.other()));
        let Page::Shot(index) = page else {
            return fleet.map_or_else(
                || GridView::enemy(known),
                |it| GridView::revealed(it, known),
            );
        };
        let start = self.volley_start(index);
        let cells = known.cells();
        let mut view = GridView::enemy(&known.after(start));
        view.add_marks(&cells[start..index]);
        view.mark_latest(cells[index].into());
        if let Some(shot) = self.grades.and_then(|grades| grades.get(index)) {
            view.add_odds(&shot.odds, Some(shot.best));
            // Possible ships and real ones would be hard to tell apart.
            if !show_ships {
                advice::illustrate(&mut view, shot, true);
            }
        }
        let shown = fleet.filter(|_| show_ships);
        for placement in shown.into_iter().flat_map(Fleet::placements) {
            view.add_ship(placement, HullLook::Outline);
        }
        view
    }

    pub fn commentary(&self, page: Page) -> Commentary {
        match page {
            Page::Summary => Commentary::plain(self.outcome(), self.main_advice()),
            Page::Shot(index) => self.commentary_on_shot(index).unwrap_or_else(|| {
                let waiting = say!("Working out the chances.").to_owned();
                Commentary::plain(labels::PENDING.to_owned(), waiting)
            }),
            Page::FinalBoard => Commentary::plain(
                self.outcome(),
                ending::shooting(self.game, self.narrator, self.side),
            ),
        }
    }

    /// `None` until the grades are known.
    fn commentary_on_shot(&self, index: usize) -> Option<Commentary> {
        let shot = self.grades?.get(index)?;
        let (grade, &(cell, announcement)) = (self.grade(shot), self.known().shots().get(index)?);
        let title = match announcement {
            Announcement::Miss => say!("{grade}: {cell} was a miss", grade, cell),
            Announcement::Hit(_) => say!("{grade}: {cell} was a hit", grade, cell),
            Announcement::Sunk(ship) => say!("{grade}: {cell} sunk the {ship}", grade, cell, ship),
        };
        if self.is_from_memory(shot) {
            let why = say!(
                "The Admiral went by the hiding places of earlier games, not by these chances."
            );
            return Some(Commentary::plain(title, why.to_owned()));
        }
        let is_mistake = self.is_mistake(shot);
        let is_last = is_mistake && self.next_mistake(index + 1).is_none();
        let last = is_last.then(|| say!("This is the last mistake.").to_owned());
        Some(Commentary {
            title,
            notes: advice::notes(shot, true),
            remarks: advice::remark(shot).into_iter().chain(last).collect(),
            is_mistake,
        })
    }
}
