//! Getting about: panels, the review and the daily.

use crate::state::{
    Address, Cover, Ignored, Interaction, Link, LinkFault, Panel, Phase, Practice, Reviewing,
    Route, Section, State, Unstored,
};

impl State {
    pub(super) fn go(&mut self, route: Route) -> Result<(), Ignored> {
        let leaves_the_screen = route.section != self.route.section
            || route.hides_the_game() != self.route.hides_the_game();
        if leaves_the_screen {
            self.cover_up();
            self.link_fault = None;
        } else if route.panel.is_some() && self.interaction.cover == Cover::PopUp {
            // The pop-up is a dialog already.
            return Err(Ignored::WrongPhase);
        }
        self.route = route;
        Ok(())
    }

    /// Anyone may be looking next, so a secret goes behind the curtain.
    pub(super) fn cover_up(&mut self) {
        self.interaction = Interaction::default();
    }

    pub(super) fn open(&mut self, address: Result<Address, LinkFault>) {
        self.link_fault = None;
        match address {
            Ok(Address::Home) => self.visit(Section::Home),
            Ok(Address::Daily) => self.visit(Section::Daily(self.today)),
            Ok(Address::Live(code)) => self.visit(Section::Live(code)),
            Ok(Address::Link(link)) => self.link_fault = self.follow(link).err(),
            Ok(Address::Review(game)) => {
                let review = (game.log().winner()).map(|side| Reviewing::start(&game, side));
                self.link_fault = self.follow(Link::Result(game)).err();
                if matches!(self.phase(), Phase::Over(_)) && self.link_fault.is_none() {
                    self.route.review = review;
                }
            }
            Err(fault) => self.link_fault = Some(fault),
        }
    }

    pub(super) fn visit(&mut self, section: Section) {
        self.cover_up();
        self.route = Route::at(section);
    }

    /// Leaves a game, a review or a question that is no longer there.
    pub(super) fn close_what_has_lapsed(&mut self) {
        let is_gone = match self.route.section {
            // A day that was never begun gives way to the new one.
            Section::Daily(day) if self.saved.daily.game(day).is_none() => {
                self.route.section = Section::Daily(self.today);
                false
            }
            Section::Home | Section::Inviting | Section::Daily(_) => false,
            Section::LinkGame(key) => self.link_game(key).is_none(),
            Section::Live(code) => {
                self.saved.live.get(code).is_some() && self.live_game().is_none()
            }
            Section::Spectating => matches!(self.unstored, None | Some(Unstored::Invitation(_))),
        };
        if is_gone {
            self.visit(Section::Home);
        }
        let review = self.route.review;
        self.route.review = review.filter(|review| self.finished_game(review.game).is_some());
        if self.route.review.is_none() && matches!(self.route.practice, Some(Practice::Mistake(_)))
        {
            self.route.practice = None;
        }
        self.route.panel = self.route.panel.filter(|panel| match panel {
            Panel::NewGame => self.saved.home.is_under_way(),
            Panel::Share => review.is_some() || matches!(self.phase(), Phase::Over(_)),
            _ => true,
        });
    }
}
