//! The words of games by link.

use crate::{
    rules::Side,
    state::{Game, Link, LinkFault, LinkGame, LinkGames, Move, Players, Stage},
};

use super::past_games;

pub const HONOUR: &str = "Links are for friends: your ships are scrambled in them, but a cheat could \
    work them out.";
pub const LOCAL_ONLY: &str = "This address works only on your own computer. Your friend needs their \
    own copy of the game, and its “Paste a link” box.";
pub const SPOILER: &str = "This link shows where that day's ships are, so send it only to someone \
    who has played.";

/// The heading and the sentence for a link that is ready to send.
pub fn waiting(entry: &LinkGame) -> (String, String) {
    match (entry.friend(), entry.game()) {
        (Some(host), Some(_)) => (
            format!("You sunk {host}'s fleet"),
            format!(
                "Send this reply to {host}, who will fire at your ships and send back the result. \
                 Now it is waiting for your friend."
            ),
        ),
        _ => (
            "Your invitation is ready".to_owned(),
            "Send this link to a friend, or to several, then open the link that they send back. \
             Now it is waiting for your friend."
                .to_owned(),
        ),
    }
}

/// What the host is asked to do on the end screen. `None` for anyone else.
pub fn result_request(game: &Game) -> Option<String> {
    let Players::Host { names, .. } = game.players() else {
        return None;
    };
    Some(format!(
        "{} does not know who won yet, so send them this result.",
        names[Side::First.index()]
    ))
}

/// The line that goes with a link in the device's share sheet.
pub fn message(link: &Link) -> String {
    match link {
        Link::Invitation(it) => format!(
            "{} invites you to Battleship. Can you sink my fleet?",
            it.name()
        ),
        Link::Reply(it) => format!("{} has played. Open this to take your shots!", it.name()),
        Link::Result(_) => "See how this game of Battleship ended.".to_owned(),
    }
}

/// A line of the list: what it is, and whose move.
pub fn listing(entry: &LinkGame) -> (String, String) {
    let friend = entry.friend().map(|name| name.to_string());
    let title = friend
        .as_ref()
        .map_or("Your invitation".to_owned(), |name| {
            format!("Against {name}")
        });
    let status = match (entry.next_move(), entry.stage()) {
        (Move::Yours, _) => "Your move".to_owned(),
        (Move::Finished, Stage::Battle(game)) => {
            let own = game.players().alone().unwrap_or(Side::First);
            format!("Finished: {}", past_games::result(game, own))
        }
        _ => format!("Waiting for {}", friend.as_deref().unwrap_or("a friend")),
    };
    (title, status)
}

pub fn limit() -> String {
    format!(
        "This browser keeps {} games by link. After that the oldest is removed, finished games first.",
        LinkGames::LIMIT
    )
}

pub fn fault(fault: LinkFault) -> &'static str {
    match fault {
        LinkFault::NotALink => {
            "There is no Battleship link in that. Paste the whole link that your friend sent."
        }
        LinkFault::TooLong => {
            "That is too long: a link has at most 4,000 characters. Paste just the link."
        }
        LinkFault::Damaged => {
            "This link is cut short or has been changed. Ask your friend to send it again."
        }
        LinkFault::Impossible => {
            "The game in this link breaks the rules, so it can't be opened. Ask your friend for a new one."
        }
        LinkFault::Newer => {
            "This link is from a newer version of the game. Reload the page to update, then open it again."
        }
        LinkFault::Spoiler => {
            "This link is from someone else's game against the same fleet, so it would give the ships away. Carry on with your own game."
        }
        LinkFault::NotAsSent => {
            "This link does not match the ships, rules or shots that you sent. Ask your friend to start from your link again."
        }
    }
}
