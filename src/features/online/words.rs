//! The words of games by link.

use std::rc::Rc;

use super::{LinkGame, LinkGames, LinkQuestion, LinkStage, NextMove, live};
use crate::{
    engines::live::{CodeFault, Wins},
    rules::Side,
    shared::{
        game::{Game, Players},
        language::say,
        link::LinkFault,
        play::ending,
    },
};

pub fn honour() -> &'static str {
    say!(
        "Links are for friends: your ships are scrambled in them, but a cheat could \
    work them out."
    )
}

/// The heading and the sentence for a link that is ready to send.
pub fn waiting(entry: &LinkGame) -> (String, String) {
    match (entry.friend(), entry.game()) {
        (Some(host), Some(_)) => (
            say!("You sunk {name}'s fleet", name = host),
            say!("Send this reply to {name}, who will fire at your ships and send back the result: \
                 whoever needs fewer turns wins. \
                 Now it is waiting for your friend.", name = host
            ),
        ),
        _ => (
            say!("Your invitation is ready").to_owned(),
            say!("Send this link to a friend, or to several, then open the link that they send back. \
             Now it is waiting for your friend.")
                .to_owned(),
        ),
    }
}

/// The heading and the sentence of a question about a link.
pub fn question(question: &LinkQuestion) -> (&'static str, String) {
    match question {
        LinkQuestion::WhoIsThere(reply) => (
            say!("Who are you?"),
            say!(
                "This is {guest}'s reply to {host}, and it shows {host}'s ships. This browser did not send the invitation.",
                guest = reply.name(),
                host = reply.invitation().name()
            ),
        ),
        LinkQuestion::Spoiler(game) => (
            say!("This link shows the ships"),
            match game.players().day() {
                Some(day) => say!(
                    "It is a game of the daily fleet for {day}, which you have not finished here.",
                    day
                ),
                None => say!("It is a game against the same fleet that you are still firing at.")
                    .to_owned(),
            },
        ),
    }
}

/// What the host is asked to do on the end screen. `None` for anyone else.
pub fn result_request(game: &Game) -> Option<String> {
    let Players::Host { names, .. } = game.players() else {
        return None;
    };
    Some(say!(
        "{name} does not know who won yet, so send them this result.",
        name = names.first
    ))
}

/// "Rematch with Bob".
pub fn rematch(game: &Game) -> Option<String> {
    let name = game.players().name(game.players().lone_side()?.other())?;
    Some(say!("Rematch with {name}", name))
}

/// How these two stand, over this game and those by link that Past games has from before it.
/// `None` if the friend gave no name, since nothing else tells one friend from another.
pub fn series(game: &Game, earlier: &[Rc<Game>]) -> Option<String> {
    let pair = |game: &Game| {
        let (players, own) = (game.players(), game.players().lone_side()?);
        let is_by_link = matches!(players, Players::Guest { .. } | Players::Host { .. });
        let has_won = game.log().winner()? == own;
        is_by_link.then_some((players.name(own)?, players.name(own.other())?, has_won))
    };
    let (own, friend, _) = pair(game).filter(|(_, friend, _)| friend.is_given())?;
    let games = earlier.iter().map(Rc::as_ref);
    let mut wins = Wins::default();
    for game in games.take_while(|it| it.id() != game.id()).chain([game]) {
        if let Some((.., has_won)) = pair(game).filter(|(_, other, _)| other.matches(&friend)) {
            wins.add(has_won);
        }
    }
    live::words::series(own, friend, wins)
}

/// A line of the list: what it is, and whose move.
pub fn listing(entry: &LinkGame, all: &LinkGames) -> (String, String) {
    let friend = entry.friend();
    let title = friend
        .as_ref()
        .map_or(say!("Your invitation").to_owned(), |name| {
            say!("Against {name}", name)
        });
    let status = match (entry.next_move(), entry.stage()) {
        (NextMove::Yours, _) => say!("Your move").to_owned(),
        (NextMove::Finished, LinkStage::Battle(game)) => {
            let own = game.players().lone_side().unwrap_or(Side::First);
            say!(
                "Finished: {result}",
                result = ending::who_beat_whom(game, own)
            )
        }
        _ => match (friend, all.answers_to(entry.invitation())) {
            (Some(name), _) => say!("Waiting for {name}", name),
            (None, names) if names.is_empty() => say!("Waiting for a friend").to_owned(),
            (None, names) => say!("Answered by {names}", names),
        },
    };
    (title, status)
}

pub fn limit() -> String {
    say!(
        "This browser keeps {count} games by link. After that the oldest is removed, finished games first.",
        count = LinkGames::LIMIT
    )
}

pub fn fault(fault: LinkFault) -> String {
    let words = match fault {
        LinkFault::Code(CodeFault::Length(found)) => {
            return say!(
                "A code has 16 letters and digits, and this one has {found}. Check it, and try again.",
                found
            );
        }
        LinkFault::Code(CodeFault::Character(typed)) => {
            return say!(
                "No code has “{typed}” in it. Check it, and try again.",
                typed = typed.to_string()
            );
        }
        LinkFault::NotALink => {
            say!("There is no Battleship link in that. Paste the whole link that your friend sent.")
        }
        LinkFault::TooLong => {
            say!("That is too long: a link has at most 4,000 characters. Paste just the link.")
        }
        LinkFault::Damaged => {
            say!("This link is cut short or has been changed. Ask your friend to send it again.")
        }
        LinkFault::Impossible => {
            say!(
                "The game in this link breaks the rules, so it can't be opened. Ask your friend for a new one."
            )
        }
        LinkFault::Newer => {
            say!("This link is from a newer version of the game. Updating needs a connection.")
        }
        LinkFault::NotAsSent => {
            say!(
                "This link does not match the ships, rules or shots that you sent. Ask your friend to start from your link again."
            )
        }
    };
    words.to_owned()
}
