//! How each action changes the state.

mod battle;
mod between_games;
mod form;
mod places;
mod storing;

use std::rc::Rc;

use super::{Action, Change, Game, Phase, Progress, Sight, State, Venue};

impl State {
    /// The state after an action, or `None` if the action does not fit the phase.
    pub fn reduce(&self, action: Action) -> Option<Self> {
        let mut next = self.clone();
        next.apply(action)?;
        next.count_finished_games(self);
        next.close_what_has_lapsed();
        Some(next)
    }

    fn apply(&mut self, action: Action) -> Option<()> {
        match action {
            Action::Go(place) => self.go(place)?,
            Action::Open(address) => self.open(address),
            Action::Hidden => self.moment.sight = Sight::Covered,
            Action::Today(day) => self.today = Some(day).filter(|&day| day != self.today)?,
            Action::Abandon => self.abandon()?,
            Action::SetTheme(theme) => self.saved.settings.theme = theme,
            Action::SetSound(sound) => self.saved.settings.sound = sound,
            Action::EndCount(mode) => self.record(Change::EndCount(mode)),
            Action::ForgetHabits => self.record(Change::ForgetHabits),
            Action::Rate(game, accuracy) => self.record(Change::Rate(game, accuracy)),
            Action::RateDay(result) => {
                self.saved.daily.result(result.day)?;
                Rc::make_mut(&mut self.saved.daily).count(result);
            }
            Action::DeletePastGames => self.record(Change::DeletePastGames),
            Action::DropLinkGame(key) => Rc::make_mut(&mut self.saved.links).remove(key),
            Action::Restore(backup) => self.restore(*backup),
            Action::SetAside(part) => self.given_up.push(part),
            Action::DismissNotices => self.notices.clear(),
            Action::DismissLinkFault => self.link_fault = None,
            Action::StorageChanged => self.outside_writes = self.outside_writes.wrapping_add(1),
            Action::Stored(stored) => self.adopt(*stored),
            // A game under a review cannot be seen, so it cannot be played.
            _ if self.place.review.is_some() => return None,
            action => self.play(action)?,
        }
        Some(())
    }

    fn play(&mut self, action: Action) -> Option<()> {
        match (self.phase(), action) {
            (Phase::Lobby(_) | Phase::Placing(_), Action::Choose(choice)) => self.choose(choice),
            (Phase::Placing(form), action) => self.fill_in(form, action),
            (Phase::Lobby(day), Action::Ready(stamp, _)) => self.begin_daily(day, stamp),
            (Phase::Over(game), Action::StopPlaying) => self.stop_playing(game),
            (Phase::Over(_) | Phase::Stopped(_), Action::PlayAgain) => self.play_again(),
            (Phase::Stopped(_), Action::KeepCounting) => self.keep_counting(),
            (phase, action) => self.fight(phase, action),
        }
    }

    /// Puts the game on show back where it is kept.
    fn store_game(&mut self, game: Game) -> Option<()> {
        let game = Rc::new(game);
        match self.place.venue {
            Venue::Home => self.saved.home = Progress::Game(game),
            Venue::Daily(_) => Rc::make_mut(&mut self.saved.daily).put(game),
            Venue::Friend(key) => {
                let entry = self.saved.links.get(key)?.with_game(game)?;
                Rc::make_mut(&mut self.saved.links).put(entry);
            }
            Venue::Spectating => return None,
        }
        Some(())
    }

    fn record(&mut self, change: Change) {
        Rc::make_mut(&mut self.saved.records).apply(&change);
        self.unsaved.push(change);
    }
}
