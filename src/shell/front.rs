//! What the front page has waiting for a player who has been here before.

use super::{Action, Route, Screen, Section, State};
use crate::{
    engines::computer::Level,
    features::{
        daily,
        local::{self, LocalScreen},
        puzzles,
        records::{past_games, rank::RankReport},
    },
    rules::Shape,
    shared::{
        game::Mode,
        labels::Card,
        link::{Address, PuzzleAddress},
        navigation::{Destination, Panel},
        play::Phase,
        scores::Tally,
    },
};

/// Any more are in the list under "Online".
const MOST_ONLINE_GAMES: usize = 3;

/// A button on the front page.
#[derive(Clone, Debug, PartialEq)]
pub struct FrontButton {
    pub card: Card,
    pub action: Action,
}

fn show(card: Card, destination: Destination) -> FrontButton {
    let action = Action::Show(destination);
    FrontButton { card, action }
}

impl State {
    /// The games that wait for the player, the most pressing first.
    pub fn waiting_games(&self) -> Vec<FrontButton> {
        // In its own modes the game stands in place of the form.
        let has_the_screen = self.phase() == Phase::Own(Screen::Local(LocalScreen::UnderWay));
        let local = local::words::waiting(&self.local).filter(|_| !has_the_screen);
        let overnight = self.daily.unfinished_besides(self.today).filter(|&day| {
            // One that can no longer keep a streak is under Earlier days.
            self.daily.would_keep_the_streak(day, self.today)
        });
        let offers = [
            overnight.map(|day| show(daily::words::overnight(day), Destination::Daily(day))),
            local.map(|card| show(card, Destination::LocalGame)),
        ];
        let online = self.online.waiting().into_iter().take(MOST_ONLINE_GAMES);
        let online = online.map(|row| FrontButton {
            card: row.card(),
            action: Action::Go(Route::at(Section::Online(row.place))),
        });
        online.chain(offers.into_iter().flatten()).collect()
    }

    /// What is new each day, and how the player is doing. A first visit has none, and nor has a
    /// player who has just asked for another game.
    pub fn todays_offers(&self) -> Vec<FrontButton> {
        if self.wants_another_game || !self.has_played() {
            return Vec::new();
        }
        let daily = daily::words::today(&self.daily, self.today);
        let offers = [
            show(daily, Destination::Daily(self.today)),
            FrontButton {
                card: puzzles::words::today(&self.puzzles.saved, self.today),
                action: Action::Open(Ok(Address::Puzzles(PuzzleAddress::Today))),
            },
        ];
        offers.into_iter().chain(self.rank()).collect()
    }

    fn rank(&self) -> Option<FrontButton> {
        let days = self.daily.past_days();
        let entries = past_games::entries(self.records.history(), &days, None);
        let card = RankReport::of(&entries).card()?;
        Some(show(card, Destination::Panel(Panel::PastGames)))
    }

    fn has_played(&self) -> bool {
        !self.records.counted().all().is_empty()
            || !self.daily.games().is_empty()
            || !self.daily.results().is_empty()
            || self.puzzles.saved.has_solved_any()
    }

    /// Whether the form should offer an easier start than the Admiral's full game.
    pub fn is_new_to_the_computer(&self) -> bool {
        let (choices, tallies) = (self.settings.choices, &self.records.tallies);
        let has_met = |level| tallies.against(level) != Tally::default();
        choices.mode == Mode::Computer
            && choices.level == Level::Admiral
            && choices.rules().shape != Shape::QUICK
            && !Level::ALL.into_iter().any(has_met)
    }
}
