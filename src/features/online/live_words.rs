//! The words of live play.

use super::{LiveGame, LivePause, Move};
use crate::{
    engines::live::{Cheat, Presence, RoundStage, Seating, Verdict, Wins},
    shared::{game::Name, language::say},
};

/// The tab's title, while the game is waiting for its player.
pub fn title(entry: &LiveGame) -> Option<&'static str> {
    let is_due = entry.next_move() == Move::Yours;
    is_due.then(|| say!("Your turn! – Battleship"))
}

/// What the game is waiting for, unless that is plainly this player or nobody.
pub fn waiting_for(entry: &LiveGame, presence: Presence) -> Option<String> {
    let (name, series) = (entry.friend(), entry.series());
    let wants_rematch = series.round().mine().wants_rematch;
    Some(match (entry.stage(), presence) {
        _ if series.friend_has_left() => say!("{name} has left.", name),
        (RoundStage::OwnShot, Presence::Connecting) => {
            say!("Your turn. Your shot is sent once you are connected.").to_owned()
        }
        (RoundStage::OwnFleet | RoundStage::OwnShot, _) => return None,
        (RoundStage::Over(_), _) if series.round().theirs().wants_rematch && !wants_rematch => {
            say!("{name} wants a rematch.", name)
        }
        (RoundStage::Over(_), _) if !wants_rematch => return None,
        (_, Presence::Connecting) => say!("Waiting for your connection…").to_owned(),
        _ if series.seating() == Seating::Open => say!("Waiting for a friend to join…").to_owned(),
        (RoundStage::LostMoves, _) => {
            say!("This browser has lost some of your moves. If they do not come back, resign.")
                .to_owned()
        }
        (_, Presence::FriendAway) => say!("{name}'s page is asleep.", name),
        (RoundStage::FriendsFleet, _) => say!("Waiting for {name}'s fleet…", name),
        (RoundStage::FriendsAnswer, _) => say!("Waiting for {name}'s answer…", name),
        (RoundStage::FriendsShot, _) => say!("{name} is taking aim…", name),
        (RoundStage::Over(_), _) => say!("Waiting for {name} to press Rematch…", name),
    })
}

/// What the check of the friend's fleet found. `None` until the round is over.
pub fn check(entry: &LiveGame) -> Option<String> {
    let (RoundStage::Over(verdict), name) = (entry.stage(), entry.friend()) else {
        return None;
    };
    Some(match verdict {
        Verdict::Fair(_) => say!(
            "Fair play checked: every answer matches {name}'s fleet.",
            name
        ),
        Verdict::Unchecked(_) => say!(
            "{name}'s fleet has not arrived, so their answers are not checked yet.",
            name
        ),
        Verdict::BothResigned => say!("You both resigned at the same time.").to_owned(),
        Verdict::Accused => say!("{name}'s page says that your moves broke the rules.", name),
        Verdict::Caught(Cheat::FalseAnswer) => {
            say!("{name}'s answers do not match their fleet.", name)
        }
        Verdict::Caught(Cheat::ImpossibleAnswer) => {
            say!("{name} gave answers that no fleet could give.", name)
        }
        Verdict::Caught(Cheat::MovedShip) => {
            say!("{name} moved a ship after the game began.", name)
        }
        Verdict::Caught(Cheat::IllegalFleet) => say!("{name}'s fleet breaks the rules.", name),
        Verdict::Caught(Cheat::IllegalShot) => {
            say!("{name} fired a shot that breaks the rules.", name)
        }
        Verdict::Caught(Cheat::RewroteLog) => say!("{name} changed an earlier move.", name),
    })
}

/// "Alice leads 2–1". `None` before the first win.
pub fn series(own: Name, friend: Name, wins: Wins) -> Option<String> {
    let (won, lost) = (wins.own, wins.friend);
    let (more, fewer) = (usize::from(won.max(lost)), usize::from(won.min(lost)));
    let name = if won > lost { own } else { friend };
    match (more, won == lost) {
        (0, _) => None,
        (_, true) => Some(say!("The series is level at {more}–{fewer}", more, fewer)),
        (_, false) => Some(say!("{name} leads {more}–{fewer}", name, more, fewer)),
    }
}

pub fn series_of(entry: &LiveGame) -> Option<String> {
    series(entry.own_name(), entry.friend(), entry.series().wins())
}

pub fn no_relay() -> &'static str {
    say!("Live play needs a relay, and this site's owner has not set one up.")
}

/// The heading, and the sentence under it.
pub fn pause(
    pause: LivePause,
    entry: Option<&LiveGame>,
    presence: Presence,
) -> (&'static str, String) {
    let (heading, text) = match pause {
        LivePause::NoRelay => (say!("No live play here"), no_relay()),
        LivePause::Searching => (
            say!("Looking for the invitation"),
            match presence {
                Presence::Connecting => say!("Waiting for your connection…"),
                Presence::FriendHere => "",
                Presence::FriendAway => say!(
                    "Nothing yet. Check the code, or ask your friend to open their page or invite you again."
                ),
            },
        ),
        LivePause::Expired => (
            say!("This invitation has expired"),
            say!("Ask your friend for a new one."),
        ),
        LivePause::SeatTaken => (
            say!("The seat is taken"),
            say!(
                "This game is being played elsewhere. If it is yours, open it in the browser where you began it."
            ),
        ),
        LivePause::Outdated => (
            say!("Reload to update"),
            say!("Your friend has a newer version of the game. Nothing is lost."),
        ),
        LivePause::InAnotherTab => (say!("This game is open in another tab"), ""),
        LivePause::Inviting => (
            say!("Your invitation is ready"),
            say!(
                "Send the link to one friend, or let them scan it. It lasts a day, and you may leave this page."
            ),
        ),
        LivePause::AwaitingFleet => (say!("Your fleet is hidden"), ""),
        LivePause::FriendLeft => (say!("The game is over"), ""),
        LivePause::Disputed => {
            let is_won = entry.and_then(|it| it.series().round().credited());
            let heading = match is_won {
                Some(_) => say!("You win: cheating was caught"),
                None => say!("Nobody wins this round"),
            };
            return (heading, entry.and_then(check).unwrap_or_default());
        }
    };
    (heading, text.to_owned())
}

/// A line of the list: what it is, and how it stands.
pub fn listing(entry: &LiveGame) -> (String, String) {
    let title = match entry.series().friend() {
        Some(_) => say!("Live against {name}", name = entry.friend()),
        None => say!("Your live invitation").to_owned(),
    };
    (title, series_of(entry).unwrap_or(entry.code().to_string()))
}
