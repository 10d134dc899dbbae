//! Where the player is. Each tab has its own route, which the browser's history keeps.

use serde::{Deserialize, Serialize};

use crate::{
    calendar::Day,
    features::{
        online::OnlinePlace,
        review::{Course, Practice, ReviewAction, Reviewing},
    },
    shared::navigation::{Destination, Panel},
};

/// Which game, form or link is on show. Visiting one leaves the others as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Section {
    /// The front page.
    #[default]
    Home,
    /// The game on one device or against the computer.
    Local,
    Daily(Day),
    Online(OnlinePlace),
    Puzzles,
}

impl Section {
    pub fn online(self) -> Option<OnlinePlace> {
        match self {
            Self::Online(place) => Some(place),
            _ => None,
        }
    }
}

/// Up to four layers over the front page, which Back takes off one at a time.
///
/// Its saved form has no version: one that cannot be read leaves the page to go by its address.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub section: Section,
    pub review: Option<Reviewing>,
    pub practice: Option<Practice>,
    pub panel: Option<Panel>,
}

impl Route {
    pub fn at(section: Section) -> Self {
        Self {
            section,
            ..Self::default()
        }
    }

    /// Whether a review or a position to try is on the screen, in place of the section's game.
    pub fn hides_the_game(self) -> bool {
        self.review.is_some() || self.practice.is_some()
    }

    pub fn is_front_page(self) -> bool {
        self.section == Section::Home && !self.hides_the_game()
    }

    pub fn to(self, destination: Destination) -> Self {
        let with_panel = |panel| Self { panel, ..self };
        match destination {
            Destination::Home => Self::default(),
            Destination::LocalGame => Self::at(Section::Local),
            Destination::Daily(day) => Self::at(Section::Daily(day)),
            Destination::Review(game, side) => self.reviewing(Reviewing::start(game, side)),
            Destination::Lesson(lesson) => {
                self.practising(Some(Practice::start(Course::Lesson(lesson))))
            }
            Destination::Panel(panel) => with_panel(Some(panel)),
            Destination::UnderPanel => with_panel(None),
        }
    }

    pub fn after(self, action: ReviewAction) -> Self {
        match action {
            ReviewAction::Review(Some(review)) => self.reviewing(review),
            ReviewAction::Review(None) => self.without_review(),
            ReviewAction::Practise(practice) => self.practising(practice),
            ReviewAction::Finish(practice) => self.practising(Some(practice)),
        }
    }

    fn practising(self, practice: Option<Practice>) -> Self {
        Self {
            practice,
            panel: None,
            ..self
        }
    }

    /// Where Back leads. `None` from the front page.
    pub fn back(self) -> Option<Self> {
        if self.panel.is_some() {
            Some(self.to(Destination::UnderPanel))
        } else if self.practice.is_some() {
            Some(self.practising(None))
        } else if self.review.is_some() {
            Some(self.without_review())
        } else {
            (self.section != Section::Home).then(Self::default)
        }
    }

    /// Every route from the front page up to this one.
    pub fn trail(self) -> Vec<Self> {
        let mut trail: Vec<Self> = std::iter::successors(Some(self), |it| it.back()).collect();
        trail.reverse();
        trail
    }

    fn reviewing(self, mut review: Reviewing) -> Self {
        review.from_list |= self.panel == Some(Panel::PastGames);
        Self {
            review: Some(review),
            ..Self::at(self.section)
        }
    }

    fn without_review(self) -> Self {
        let from_list = self.review.is_some_and(|review| review.from_list);
        Self {
            panel: from_list.then_some(Panel::PastGames),
            ..Self::at(self.section)
        }
    }
}
