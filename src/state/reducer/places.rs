//! Getting about: panels, the review, the daily and links.

use std::rc::Rc;

use crate::state::{
    Address, Link, LinkFault, LinkGame, Moment, Panel, Phase, Place, Setup, Sight, State, Venue,
};

impl State {
    pub(super) fn go(&mut self, place: Place) -> Option<()> {
        let leaves_the_screen = place.venue != self.place.venue
            || place.review.is_some() != self.place.review.is_some();
        if leaves_the_screen {
            self.look_away();
            self.link_fault = None;
        } else if place.panel.is_some() && self.moment.sight == Sight::Reporting {
            // The pop-up is a dialog already.
            return None;
        }
        self.place = place;
        Some(())
    }

    /// Anyone may be looking next, so a secret goes behind the curtain.
    pub(super) fn look_away(&mut self) {
        self.moment = Moment::default();
    }

    pub(super) fn open(&mut self, address: Result<Address, LinkFault>) {
        self.link_fault = None;
        match address {
            Ok(Address::Home) => self.visit(Venue::Home),
            Ok(Address::Daily) => self.visit(Venue::Daily(self.today)),
            Ok(Address::Link(link)) => self.link_fault = self.follow(link).err(),
            Err(fault) => self.link_fault = Some(fault),
        }
    }

    fn follow(&mut self, link: Link) -> Result<(), LinkFault> {
        let [own_name, _] = self.saved.home.names();
        let form = Setup::named([String::new(), own_name]);
        match (self.saved.links.receive(&link, form)?, link) {
            (Some(entry), _) => self.visit_friend(self.already_played(&entry).unwrap_or(entry)),
            (None, Link::Result(game)) => {
                self.spectated = Some(game);
                self.visit(Venue::Spectating);
            }
            (None, _) => return Err(LinkFault::Impossible),
        }
        Ok(())
    }

    /// A game that was dropped from the list does not start again while Past games has it.
    fn already_played(&self, entry: &LinkGame) -> Option<LinkGame> {
        let id = entry.game()?.id();
        let mut history = self.saved.records.history().iter();
        entry.with_game(history.find(|past| past.game.id() == id)?.game.clone())
    }

    pub(super) fn visit_friend(&mut self, entry: LinkGame) {
        self.visit(Venue::Friend(entry.key()));
        if self.saved.links.get(entry.key()) != Some(&entry) {
            Rc::make_mut(&mut self.saved.links).put(entry);
        }
    }

    fn visit(&mut self, venue: Venue) {
        self.look_away();
        self.place = Place::at(venue);
    }

    /// Leaves a game, a review or a question that is no longer there.
    pub(super) fn close_what_has_lapsed(&mut self) {
        let is_gone = match self.place.venue {
            // A day that was never begun gives way to the new one.
            Venue::Daily(day) if self.saved.daily.game(day).is_none() => {
                self.place.venue = Venue::Daily(self.today);
                false
            }
            Venue::Home | Venue::Daily(_) => false,
            Venue::Friend(key) => self.saved.links.get(key).is_none(),
            Venue::Spectating => self.spectated.is_none(),
        };
        if is_gone {
            self.visit(Venue::Home);
        }
        let review = self.place.review;
        self.place.review = review.filter(|review| self.finished_game(review.game).is_some());
        self.place.panel = self.place.panel.filter(|panel| match panel {
            Panel::NewGame => self.saved.home.is_under_way(),
            Panel::Share => review.is_some() || matches!(self.phase(), Phase::Over(_)),
            _ => true,
        });
    }
}
