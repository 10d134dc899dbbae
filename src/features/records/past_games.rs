//! Past games and dailies, from one player's point of view.

use std::rc::Rc;

use super::PastGame;
use crate::{
    engines::coach::Rating,
    rules::Side,
    shared::{
        coaching,
        game::{DayResult, Game, Mode, Name, PastDay, Players, Seat, Timestamp},
        language::say,
        play::ending,
        rulebook,
    },
};

/// One finished game of a player's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry<'a> {
    Battle(&'a PastGame, Side),
    /// With its shots, while those are kept.
    Daily(DayResult, Option<&'a Rc<Game>>),
}

/// The sides that were played on this device. A friend elsewhere may have the same name.
pub fn local_sides(game: &Game) -> impl Iterator<Item = Side> {
    let is_local = |&side: &Side| game.players().seat(side) == Seat::Person;
    Side::BOTH.into_iter().filter(is_local)
}

/// Everyone who played these games on this device. Whoever last played alone is taken for its
/// owner and comes first, and then the latest.
pub fn names(games: &[PastGame]) -> Vec<Name> {
    let mut names: Vec<Name> = Vec::new();
    let latest = games.iter().rev().map(|past| &past.game);
    let alone = latest
        .clone()
        .find(|game| game.players().lone_side().is_some());
    for game in alone.into_iter().chain(latest) {
        for name in local_sides(game).filter_map(|side| game.players().name(side)) {
            if !names.iter().any(|known| known.matches(&name)) {
                names.push(name);
            }
        }
    }
    names
}

/// A player's games and dailies, oldest first. `None` is the first of [`names`]. A daily has no
/// name, so it counts for that player and for any who has played alone.
pub fn entries<'a>(
    history: &'a [PastGame],
    days: &'a [PastDay],
    player: Option<&Name>,
) -> Vec<Entry<'a>> {
    let names = names(history);
    let player = player.or(names.first());
    let is_player = |name: Option<&Name>| name.zip(player).is_some_and(|(a, b)| a.matches(b));
    let mut plays_dailies = names.is_empty() || is_player(names.first());
    let mut entries = Vec::new();
    for past in history {
        let players = past.game.players();
        let is_theirs = |&side: &Side| is_player(players.name(side).as_ref());
        if let Some(side) = local_sides(&past.game).find(is_theirs) {
            plays_dailies |= players.lone_side().is_some();
            entries.push(Entry::Battle(past, side));
        }
    }
    for day in days.iter().filter(|_| plays_dailies) {
        let daily = Entry::Daily(day.result, day.game.as_ref());
        let is_earlier = |entry: &Entry<'_>| entry.time().millis() <= daily.time().millis();
        let place = entries.iter().rposition(is_earlier).map_or(0, |at| at + 1);
        entries.insert(place, daily);
    }
    entries
}

impl<'a> Entry<'a> {
    /// The game to review, and the player's side in it.
    pub fn game(self) -> Option<(&'a Rc<Game>, Side)> {
        match self {
            Self::Battle(past, side) => Some((&past.game, side)),
            Self::Daily(_, game) => Some((game?, Side::First)),
        }
    }

    /// When it began or, for a daily whose shots are gone, noon of its day.
    pub fn time(self) -> Timestamp {
        match self {
            Self::Battle(PastGame { game, .. }, _) | Self::Daily(_, Some(game)) => {
                game.stamp().date
            }
            Self::Daily(result, None) => Timestamp::noon_of(result.day),
        }
    }

    /// `None` until it is worked out, and for a game that has none.
    pub fn rating(self) -> Option<Rating> {
        match self {
            Self::Battle(past, side) => past.ratings?[side],
            Self::Daily(result, _) => result.priced(),
        }
    }

    pub fn unaided_rating(self) -> Option<Rating> {
        self.rating().filter(|_| !self.is_hinted())
    }

    pub fn is_hinted(self) -> bool {
        self.game().is_some_and(|(game, _)| game.is_hinted())
    }

    pub fn result(self) -> String {
        match self {
            Self::Battle(past, side) => ending::who_beat_whom(&past.game, side),
            Self::Daily(result, _) => say!(
                "Daily fleet, sunk in {count} shot" | "Daily fleet, sunk in {count} shots",
                count = result.shots
            ),
        }
    }

    /// What set a game apart: its rules, a link, hints, lateness, and what the player gave away.
    pub fn details(self) -> Vec<String> {
        let mut labels = Vec::new();
        match self {
            Self::Battle(PastGame { game, .. }, _) => {
                labels.extend(rulebook::names(game.log().rules()));
                labels.extend(match game.players() {
                    Players::Live { .. } => Some(say!("Live")),
                    players => (players.mode() == Mode::Friend).then(|| say!("By link")),
                });
                labels.extend(game.is_hinted().then(|| say!("With hints")));
            }
            Self::Daily(result, _) => labels.extend(result.late.then(|| say!("Played late"))),
        }
        let aim = match self {
            Self::Daily(result, _) if result.priced().is_none() => {
                result.percent().map(|skill| say!("Skill {skill}%", skill))
            }
            _ => self.rating().map(|it| coaching::given_away(it.cost())),
        };
        labels.into_iter().map(str::to_owned).chain(aim).collect()
    }
}
