//! The coach's words that more than one feature says: costs, habits, lessons and ranks.

use crate::{
    engines::coach::{Habit, Lesson, Rank, Rating},
    shared::{labels, language::say},
};

/// A cost as a player counts it.
pub fn whole(shots: f64) -> u32 {
    shots.round() as u32
}

pub fn cost_or_pending(rating: Option<Rating>) -> String {
    rating.map_or(labels::PENDING.to_owned(), |it| {
        whole(it.cost()).to_string()
    })
}

/// "5 shots given away".
pub fn given_away(cost: f64) -> String {
    say!(
        "{count} shot given away" | "{count} shots given away",
        count = whole(cost)
    )
}

/// What to do.
pub fn habit(habit: Habit) -> &'static str {
    match habit {
        Habit::FinishShip => say!("After a hit, fire next to it until the ship sinks."),
        Habit::FollowLine => say!("After two hits, keep firing along their line."),
        Habit::CheckForRoom => say!("Before you fire, check that a ship has room to lie there."),
        Habit::SearchWide => say!("Search the widest water, and leave gaps between your shots."),
        Habit::SpreadSalvo => {
            say!("Spread a salvo out, so that its shots go after different ships.")
        }
        Habit::ClearWater => say!("Search where sinking a ship would clear the most water."),
    }
}

pub fn lesson(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::FinishShip => say!("Finish a ship"),
        Lesson::FollowLine => say!("Follow the line"),
        Lesson::LeaveGaps => say!("Leave gaps"),
        Lesson::CheckForRoom => say!("Skip where nothing fits"),
        Lesson::Hide => say!("Hide the small ship apart"),
    }
}

/// The label of a button that leads to a lesson.
pub fn to_lesson(to: Lesson) -> String {
    say!("Lesson: {lesson}", lesson = lesson(to))
}

pub fn rank(rank: Rank) -> &'static str {
    match rank {
        Rank::Cadet => say!("Cadet"),
        Rank::Lieutenant => say!("Lieutenant"),
        Rank::Captain => say!("Captain"),
        Rank::FleetCaptain => say!("Fleet Captain"),
        Rank::Commodore => say!("Commodore"),
        Rank::RearAdmiral => say!("Rear Admiral"),
        Rank::ViceAdmiral => say!("Vice Admiral"),
        Rank::Admiral => say!("Admiral"),
    }
}
