//! The pages of a review: its summary, each shot or salvo, and the final board.

use std::ops::Range;

use super::{Commentary, Compare, commentary};
use crate::{
    engines::coach::{Account, Comparison, PricedVolley, Review},
    rules::{Announcement, Fleet, Knowledge, Shot, Side},
    shared::{
        game::Game,
        grid::{GridView, HullLook},
        labels,
        language::{ShipNames, say},
        play::{Narrator, ending},
    },
};

/// A smaller cost is within the error of the prices, so no better cell is named for it.
const WORTH_NAMING: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Summary,
    /// The side's shot, or salvo, at this index.
    Volley(usize),
    FinalBoard,
}

/// One side's shots in a finished game, and their prices once those are known.
#[derive(Clone, Copy)]
pub struct Pages<'a> {
    pub game: &'a Game,
    pub narrator: Narrator<'a>,
    pub side: Side,
    pub review: Option<&'a Review>,
}

impl<'a> Pages<'a> {
    pub(super) fn known(&self) -> &'a Knowledge {
        self.game.log().known_to(self.side)
    }

    pub(super) fn account(&self) -> Option<&'a Account> {
        Some(&self.review?.accounts[self.side])
    }

    fn volleys(&self) -> Vec<Range<usize>> {
        self.game.log().volleys_by(self.side)
    }

    /// The number of the final board.
    pub fn last(&self) -> usize {
        self.volleys().len() + 1
    }

    /// The page with a number of [`Reviewing`](super::Reviewing).
    pub fn page(&self, number: usize) -> Page {
        match number {
            0 => Page::Summary,
            _ if number < self.last() => Page::Volley(number - 1),
            _ => Page::FinalBoard,
        }
    }

    pub fn heading(&self, page: Page) -> String {
        let total = self.last() - 1;
        match page {
            Page::Summary => say!("Review", context = "heading").to_owned(),
            Page::Volley(index) => {
                let number = index + 1;
                match self.game.marks_cells() {
                    true => say!("Review: salvo {number} of {total}", number, total),
                    false => say!("Review: shot {number} of {total}", number, total),
                }
            }
            Page::FinalBoard => say!("Review: the final board").to_owned(),
        }
    }

    /// Prices assume a stranger, so they do not apply to shots that were fired from memory.
    pub(super) fn is_from_memory(&self) -> bool {
        ending::fired_from_memory(self.game, self.side)
    }

    pub(super) fn is_mistake(&self, volley: &PricedVolley) -> bool {
        !self.is_from_memory() && volley.shots.iter().any(|shot| shot.is_mistake())
    }

    /// The number of the first later page with a mistake on it.
    pub fn next_mistake(&self, number: usize) -> Option<usize> {
        let mut later = self.account()?.volleys.iter().zip(1..).skip(number);
        Some(later.find(|(volley, _)| self.is_mistake(volley))?.1)
    }

    /// A page's dearest shot beside the better cell. `None` until the prices are known.
    pub fn question(&self, page: Page) -> Option<Compare> {
        let Page::Volley(index) = page else {
            return None;
        };
        let volley = self.account()?.volleys.get(index)?;
        let (shot, marked) = volley.dearest()?;
        let is_named = volley.cost() >= WORTH_NAMING && !self.is_from_memory();
        Some(Compare {
            known: self.known().after(volley.start),
            marked,
            shot: shot.cell,
            better: if is_named { shot.better } else { shot.cell },
        })
    }

    /// The grid as it stood before a shot or a whole salvo, or at the end.
    pub fn grid(&self, page: Page, comparison: Option<&Comparison>, show_ships: bool) -> GridView {
        let (known, fleet) = (self.known(), self.game.fleet(self.side.other()));
        let volley = match page {
            Page::Volley(index) => self.volleys().get(index).cloned(),
            Page::Summary | Page::FinalBoard => None,
        };
        let Some(volley) = volley else {
            return match fleet {
                Some(fleet) => GridView::revealed(fleet, known),
                None => GridView::enemy(known),
            };
        };
        let mut view = GridView::enemy(&known.after(volley.start));
        match &known.cells()[volley] {
            &[cell] => view.mark_latest(cell.into()),
            salvo => view.add_marks(salvo),
        }
        if let Some(comparison @ &Comparison { shot, better, .. }) = comparison {
            view.add_odds(&comparison.odds, (better != shot).then_some(better));
            if better != shot {
                view.mark_latest(shot.into());
            }
            // Possible ships and real ones would be hard to tell apart.
            if !show_ships {
                commentary::illustrate(&mut view, comparison);
            }
        }
        let shown = fleet.filter(|_| show_ships);
        for placement in shown.into_iter().flat_map(Fleet::placements) {
            view.add_ship(placement, HullLook::Outline);
        }
        view
    }

    pub fn commentary(&self, page: Page, comparison: Option<&Comparison>) -> Commentary {
        match page {
            Page::Summary => self.opening(),
            Page::Volley(index) => self.on_volley(index, comparison).unwrap_or_else(|| {
                let waiting = say!("Working out the chances.").to_owned();
                Commentary::plain(labels::PENDING.to_owned(), waiting)
            }),
            Page::FinalBoard => Commentary::plain(
                self.outcome(),
                ending::shooting(self.game, self.narrator, self.side),
            ),
        }
    }

    fn on_volley(&self, index: usize, comparison: Option<&Comparison>) -> Option<Commentary> {
        let volley = self.account()?.volleys.get(index)?;
        let mut own = self.game.log().volleys().filter(|it| it[0].by == self.side);
        let (event, is_mistake) = (self.event(own.nth(index)?)?, self.is_mistake(volley));
        let title = if is_mistake {
            say!("Mistake: {event}", event)
        } else {
            event
        };
        if self.is_from_memory() {
            let why = say!(
                "The Admiral went by the hiding places of earlier games, not by these chances."
            );
            return Some(Commentary::plain(title, why.to_owned()));
        }
        let mut commentary = match comparison {
            Some(comparison) => Commentary::comparing(title, comparison, true),
            None => Commentary::plain(title, String::new()),
        };
        if comparison.is_some_and(|it| it.shot == it.better) {
            commentary
                .sentences
                .push(say!("No cell was clearly better.").to_owned());
        }
        commentary.footnote = Some(say!(
            "In shots: {cost} given away, luck {luck}.",
            cost = commentary::tenths(volley.cost()),
            luck = labels::signed_tenths(-volley.bad_luck)
        ));
        commentary.is_mistake = is_mistake;
        Some(commentary)
    }

    fn event(&self, shots: &[Shot]) -> Option<String> {
        let &[shot] = shots else {
            return self.narrator.event(shots);
        };
        let cell = shot.cell;
        Some(match shot.announcement {
            Announcement::Miss => say!("{cell} was a miss", cell),
            Announcement::Hit(_) => say!("{cell} was a hit", cell),
            Announcement::Sunk(ship) => {
                let ship = ShipNames::of(self.game.log().rules().shape).one(ship);
                say!("{cell} sunk the {ship}", cell, ship)
            }
        })
    }
}
