//! The heading of each of live play's own screens, and the sentence under it.

use super::{
    super::{Live, LiveScreen},
    end_heading, end_reason, no_relay, trouble,
};
use crate::{
    engines::live::{Code, Role},
    shared::language::say,
};

pub fn screen(screen: LiveScreen, code: Code, live: &Live) -> (String, String) {
    let game = live.games.get(code);
    let is_host = game.is_some_and(|game| game.series().role() == Role::Host);
    let (heading, text) = match screen {
        LiveScreen::NoRelay => (say!("No live play here"), no_relay()),
        LiveScreen::InAnotherTab => (say!("This game is open in another tab"), ""),
        LiveScreen::Looking => (
            say!("Looking for the invitation"),
            trouble(live.connectivity(code).relay).unwrap_or_default(),
        ),
        LiveScreen::NotFound => (
            say!("No invitation has this code"),
            say!(
                "Check the code. If it is right, that game has ended, or your friend needs to open their page."
            ),
        ),
        LiveScreen::Outdated => (say!("Reload to update"), newer()),
        LiveScreen::Expired if is_host => (
            say!("This invitation has expired"),
            say!("Nobody accepted it within a day."),
        ),
        LiveScreen::Expired => (
            say!("This invitation has expired"),
            say!("Ask your friend for a new one."),
        ),
        LiveScreen::Withdrawn => (
            say!("This invitation was withdrawn"),
            say!("Ask your friend for a new one."),
        ),
        LiveScreen::SeatTaken => (
            say!("The seat is taken"),
            say!(
                "This game is being played elsewhere. If it is yours, open it in the browser where you began it."
            ),
        ),
        LiveScreen::Publishing => (
            say!("Preparing your invitation"),
            say!("You get its link as soon as the relay has it."),
        ),
        LiveScreen::Inviting if game.is_some_and(|game| game.series().is_timed()) => (
            say!("Your invitation is ready"),
            say!(
                "Send the link to one friend, or let them scan it. The game has a clock, so stay on this page."
            ),
        ),
        LiveScreen::Inviting => (
            say!("Your invitation is ready"),
            say!(
                "Send the link to one friend, or let them scan it. It lasts a day, and you may leave this page."
            ),
        ),
        LiveScreen::AwaitingFleet => (say!("Your fleet is hidden"), ""),
        LiveScreen::OpponentLeft => (say!("The game is over"), ""),
        LiveScreen::Left => (say!("The game is over"), say!("You have left it.")),
        LiveScreen::Ended(end) => {
            let heading = game.map(|game| end_heading(end, game.opponent()));
            let reason = game.and_then(|game| end_reason(end, game.opponent()));
            return (heading.unwrap_or_default(), reason.unwrap_or_default());
        }
    };
    (heading.to_owned(), text.to_owned())
}

pub fn newer() -> &'static str {
    say!("The other player has a newer version of the game. Nothing is lost.")
}
