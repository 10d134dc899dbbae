//! The one list of this device's games, by link and live.

use std::cmp::Reverse;

use super::{
    LinkGame, Online, OnlinePlace,
    live::{self, LiveGame},
    words,
};
use crate::{
    engines::live::Seating,
    rules::Rules,
    shared::{
        game::{Name, Timestamp},
        labels::Card,
        language::say,
        rulebook,
    },
};

/// Who has to act next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextMove {
    Yours,
    Theirs,
    Finished,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameRow {
    pub place: OnlinePlace,
    pub title: String,
    pub status: String,
    pub next_move: NextMove,
    pub date: Option<Timestamp>,
    pub rules: Rules,
    /// `None` for an invitation, which is to nobody in particular.
    opponent: Option<Name>,
}

impl GameRow {
    /// For the front page.
    pub fn card(&self) -> Card {
        Card {
            title: self.call(),
            detail: rulebook::fleet(self.rules.shape).0.to_owned(),
            is_due: true,
        }
    }

    /// "Your move against Bob".
    pub fn call(&self) -> String {
        match &self.opponent {
            Some(name) => say!("Your move against {name}", name),
            None => say!("Your move").to_owned(),
        }
    }
}

impl Online {
    /// Those that wait for this player come first, and then the newest.
    pub fn rows(&self) -> Vec<GameRow> {
        let by_link = self.links.all().iter().map(|game| self.link_row(game));
        let live = self.live.games.current().map(|game| self.live_row(game));
        let mut rows = Vec::from_iter(by_link.chain(live).rev());
        rows.sort_by_key(|row| (row.next_move != NextMove::Yours, Reverse(row.date)));
        rows
    }

    /// The games in which it is this player's move.
    pub fn waiting(&self) -> Vec<GameRow> {
        let mut rows = self.rows();
        rows.retain(|row| row.next_move == NextMove::Yours);
        rows
    }

    /// The live games, other than the one on show, in which someone is waiting for this player.
    pub fn calls(&self, place: Option<OnlinePlace>) -> impl Iterator<Item = (GameRow, &LiveGame)> {
        let games = self.live.games.current().rev();
        let waiting = games.filter(|game| game.next_move() == NextMove::Yours);
        let calls = waiting.map(|game| (self.live_row(game), game));
        calls.filter(move |(row, _)| Some(row.place) != place)
    }

    fn link_row(&self, game: &LinkGame) -> GameRow {
        let (title, status) = words::listing(game, &self.links);
        GameRow {
            place: OnlinePlace::Link(game.key()),
            title,
            status,
            next_move: game.next_move(),
            date: game.date(),
            rules: game.invitation().rules(),
            opponent: game.friend(),
        }
    }

    fn live_row(&self, game: &LiveGame) -> GameRow {
        let series = game.series();
        let opponent = (series.seating() != Seating::Open).then(|| game.opponent());
        GameRow {
            place: OnlinePlace::Live(game.code()),
            title: match &opponent {
                Some(name) => say!("Live against {name}", name),
                None => say!("Your live invitation").to_owned(),
            },
            status: live::words::standing(game, self.live.now()),
            next_move: game.next_move(),
            date: Timestamp::from_millis(series.date()),
            rules: series.offer().rules,
            opponent,
        }
    }
}
