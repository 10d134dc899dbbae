//! The words of the end screen.

use super::Narrator;
use crate::{
    rules::{Score, Side},
    shared::{
        coaching,
        game::{Game, Players, Seat, Viewer},
        language::say,
        questions::Ratings,
    },
};

/// A loser who needed no more hits than this came close.
const CLOSE_HITS: usize = 3;

/// Whether whoever is looking has a win to celebrate.
pub fn is_triumph(game: &Game, viewer: Viewer) -> bool {
    !matches!(viewer, Viewer::Player(side) if game.log().winner() != Some(side))
}

pub fn headline(game: &Game, narrator: Narrator<'_>, winner: Side) -> String {
    let gave_no_name = game.players().name(winner).is_some_and(|it| !it.is_given());
    match game.log() {
        log if log.is_solo() => sunk_in(log.shot_count()),
        _ if gave_no_name && narrator.is_you(winner) => say!("You win").to_owned(),
        _ => say!("{name} wins", name = narrator.who(winner)),
    }
}

pub fn sunk_in(count: usize) -> String {
    say!("Sunk in {count} shots", count)
}

/// What the winner did or, to the loser, how close it was.
pub fn story(game: &Game, narrator: Narrator<'_>, winner: Side) -> String {
    let (log, loser) = (game.log(), winner.other());
    match log.resigned() {
        Some(side) if narrator.is_you(side) => return say!("You resigned.").to_owned(),
        Some(side) => return say!("{name} resigned.", name = narrator.who(side)),
        None => {}
    }
    if log.is_solo() {
        return match game.players().day() {
            Some(day) => say!("The daily fleet for {day}, with nobody firing back.", day),
            None => say!("Nobody fired back.").to_owned(),
        };
    }
    let (name, rival) = (narrator.who(winner), narrator.who(loser));
    if !narrator.is_you(loser) {
        let count = log.known_to(winner).shots().len();
        return match narrator.is_you(winner) {
            true => say!("You beat {rival} in {count} shots.", rival, count),
            false => say!("{name} beat {rival} in {count} shots.", name, rival, count),
        };
    }
    match usize::from(log.rules().shape.cell_count()) - log.known_to(loser).hits().len() {
        count @ ..=CLOSE_HITS => say!(
            "So close! You needed {count} more hit to beat {name}."
                | "So close! You needed {count} more hits to beat {name}.",
            count,
            name
        ),
        count => say!("You needed {count} more hits to beat {name}.", count, name),
    }
}

/// What the winner gave away, once that is worked out. `None` for the computer, for a resigned
/// game, and for the loser's eyes.
pub fn given_away(game: &Game, narrator: Narrator<'_>, ratings: Option<Ratings>) -> Option<String> {
    let winner = game
        .log()
        .winner()
        .filter(|_| game.log().resigned().is_none())?;
    let is_computer = matches!(game.players().seat(winner), Seat::Computer(_));
    let cost = coaching::cost_or_pending(ratings.and_then(|ratings| ratings[winner]));
    (!is_computer && !narrator.is_you(winner.other()))
        .then(|| say!("Shots given away by aim, luck aside: {cost}.", cost))
}

/// Whether a side is the computer, firing with the help of what it had learned.
pub fn fired_from_memory(game: &Game, side: Side) -> bool {
    side == Side::Second
        && matches!(
            game.players(),
            Players::Computer {
                remembered: true,
                ..
            }
        )
}

/// Why the computer did so well.
pub fn memory(narrator: Narrator<'_>) -> String {
    match narrator.is_you(Side::First) {
        true => say!("The computer did not peek: it remembered how you hid in earlier games. Try a new hiding place.").to_owned(),
        false => say!("The computer did not peek: it remembered how {name} hid in earlier games.", name = narrator.who(Side::First)),
    }
}

pub fn score(score: Score) -> String {
    say!("Score: {points}", points = score.points())
}

/// What follows the winner's score. The loser is told whose it is.
pub fn scale(narrator: Narrator<'_>, winner: Side, score: Score) -> String {
    let (top, name) = (score.top(), narrator.who(winner));
    match narrator.is_you(winner.other()) {
        true => say!("of {top}, for {name}", top, name),
        false => say!("of {top}", top),
    }
}

/// Why a person's score is in no table.
pub fn hinted(game: &Game, winner: Side) -> Option<&'static str> {
    let is_left_out = game.is_hinted() && game.players().name(winner).is_some();
    is_left_out.then(|| say!("Hints were used, so it is not a high score."))
}

/// "Alice fired 30 shots". The grid above it shows the hits.
pub fn shooting(game: &Game, narrator: Narrator<'_>, side: Side) -> String {
    let count = game.log().known_to(side).shots().len();
    match narrator.is_you(side) {
        true => say!("You fired {count} shot" | "You fired {count} shots", count),
        false => say!(
            "{name} fired {count} shot" | "{name} fired {count} shots",
            name = narrator.who(side),
            count
        ),
    }
}

/// Why a guest who sank the whole fleet has lost. `None` for anyone else.
pub fn why_the_guest_lost(game: &Game, viewer: Viewer) -> Option<String> {
    let Players::Guest { names } = game.players() else {
        return None;
    };
    let has_lost =
        viewer == Viewer::Player(Side::First) && game.log().winner() == Some(Side::Second);
    has_lost.then(|| say!("You did sink every ship, but turn by turn {name} finished first, so your last shots never landed.", name = names.second))
}

/// "Alice beat Bob", "Alice lost to the Admiral".
pub fn who_beat_whom(game: &Game, own: Side) -> String {
    let narrator = Narrator::of(game, Viewer::Anyone);
    let (name, rival) = (narrator.who(own), narrator.titled(own.other()));
    if game.log().winner() == Some(own) {
        say!("{name} beat {rival}", name, rival)
    } else {
        say!("{name} lost to {rival}", name, rival)
    }
}
