//! What the computer says, and how it looks. Both follow from the announcements alone, so neither
//! can give away what it does not know.

use std::rc::Rc;

use crate::{
    engines::computer::Level,
    rules::{Announcement, Log, Shot, Side},
    shared::{game::Game, language::say},
};

/// So many wins or losses running suggest another level, as does any defeat before a first win.
const STREAK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Pleased,
    Dismayed,
}

/// Something that the computer remarks on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Opening,
    FirstHit,
    /// It has sunk a ship, which makes so many.
    Sank(usize),
    LostShip(usize),
    Won,
    Lost,
}

impl Occasion {
    /// The latest event worth a remark in each side's last turn. `side` is the computer's.
    pub fn of(log: &Log, side: Side) -> Option<Self> {
        let shots = log.shots();
        if shots.is_empty() {
            return Some(Self::Opening);
        }
        let recent: usize = log.runs().rev().take(2).map(<[Shot]>::len).sum();
        let mut latest_first = (shots.len() - recent..shots.len()).rev();
        latest_first.find_map(|last| Self::of_last_shot(&shots[..=last], side))
    }

    fn of_last_shot(shots: &[Shot], side: Side) -> Option<Self> {
        let shot = shots.last()?;
        let same_side = shots.iter().filter(|it| it.by == shot.by);
        let so_far = same_side.map(|it| it.announcement);
        let sinkings = so_far.clone().filter_map(|it| it.sunk_ship()).count();
        let hits = so_far.filter(|it| it.is_hit()).count();
        match shot.announcement {
            Announcement::Sunk(_) if shot.by == side => Some(Self::Sank(sinkings)),
            Announcement::Sunk(_) => Some(Self::LostShip(sinkings)),
            Announcement::Hit(_) if shot.by == side && hits == 1 => Some(Self::FirstHit),
            _ => None,
        }
    }

    pub fn mood(self) -> Mood {
        match self {
            Self::Opening => Mood::Calm,
            Self::FirstHit | Self::Sank(_) | Self::Won => Mood::Pleased,
            Self::LostShip(_) | Self::Lost => Mood::Dismayed,
        }
    }

    pub fn remark(self, level: Level) -> &'static str {
        match (level, self) {
            (Level::Cadet, Self::Opening) => say!("It's my first day at sea!"),
            (Level::Cadet, Self::FirstHit) => say!("I hit something!"),
            (Level::Cadet, Self::Sank(1)) => say!("Did I do that?"),
            (Level::Cadet, Self::Sank(_)) => say!("Another one!"),
            (Level::Cadet, Self::LostShip(1)) => say!("Oh no, that was on loan."),
            (Level::Cadet, Self::LostShip(_)) => say!("Where are the lifeboats?"),
            (Level::Cadet, Self::Won) => say!("I won? I won!"),
            (Level::Cadet, Self::Lost) => say!("Back to scrubbing decks."),
            (Level::Captain, Self::Opening) => say!("Battle stations!"),
            (Level::Captain, Self::FirstHit) => say!("There you are."),
            (Level::Captain, Self::Sank(1)) => say!("Down it goes!"),
            (Level::Captain, Self::Sank(_)) => say!("One more for the fish."),
            (Level::Captain, Self::LostShip(1)) => say!("Blast! Good shot."),
            (Level::Captain, Self::LostShip(_)) => say!("All hands, hold fast!"),
            (Level::Captain, Self::Won) => say!("A fine fight. Again?"),
            (Level::Captain, Self::Lost) => say!("I strike my flag."),
            (Level::Admiral, Self::Opening) => say!("After you."),
            (Level::Admiral, Self::FirstHit) => say!("Ah. Contact."),
            (Level::Admiral, Self::Sank(1)) => say!("Nothing personal."),
            (Level::Admiral, Self::Sank(_)) => say!("Patience pays."),
            (Level::Admiral, Self::LostShip(1)) => say!("Hm. Noted."),
            (Level::Admiral, Self::LostShip(_)) => say!("You have my attention."),
            (Level::Admiral, Self::Won) => say!("The sea favours the patient."),
            (Level::Admiral, Self::Lost) => say!("I salute you."),
        }
    }
}

/// The level to offer after the latest games against the computer, and the words of the offer.
pub fn another_level(earlier: &[Rc<Game>], level: Level) -> Option<(Level, String)> {
    let result = |game: &Rc<Game>| Some((game.players().level()?, game.log().winner()?));
    let results: Vec<(Level, Side)> = earlier.iter().filter_map(result).collect();
    let is_streak = |winner| results.ends_with(&[(level, winner); STREAK]);
    let has_never_won = !results.is_empty() && results.iter().all(|&(_, it)| it == Side::Second);
    let rank = level as usize;
    if is_streak(Side::First) {
        let level = *Level::ALL.get(rank + 1)?;
        Some((level, say!("Too easy? Take on {level}", level)))
    } else if is_streak(Side::Second) || has_never_won {
        let level = *Level::ALL.get(rank.checked_sub(1)?)?;
        Some((level, say!("Too hard? Try {level}", level)))
    } else {
        None
    }
}
