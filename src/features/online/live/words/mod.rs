//! The words of live play.

mod ending;
mod screens;

pub use self::{ending::*, screens::*};
use super::{Live, LiveGame, LiveGames};
use crate::{
    engines::live::{
        LobbyReport, Presence, Reaction, RelayState, RoundEnd, RoundStage, Seating, TURN_MS,
    },
    features::online::NextMove,
    shared::language::say,
};

pub fn title() -> &'static str {
    say!("Your turn! – Battleship")
}

/// The headline of a battle.
pub fn whose_turn(game: &LiveGame) -> String {
    match game.stage() {
        RoundStage::OwnShot => say!("Your turn").to_owned(),
        RoundStage::OpponentsAnswer => say!("Firing…").to_owned(),
        RoundStage::Over(_) => say!("Your fleet is sunk").to_owned(),
        _ => say!("{name}'s turn", name = game.opponent()),
    }
}

/// Why nothing gets through, if that is so.
pub fn trouble(relay: RelayState) -> Option<&'static str> {
    match relay {
        RelayState::Connecting => Some(say!("Waiting for your connection…")),
        RelayState::Refused => Some(say!(
            "The relay refused this page. If that lasts, tell the site's owner."
        )),
        RelayState::Connected { .. } => None,
    }
}

/// What the game is waiting for, unless that is plainly this player or nobody.
pub fn waiting_for(game: &LiveGame, live: &Live) -> Option<String> {
    let (name, series, round) = (game.opponent(), game.series(), game.series().round());
    let connectivity = live.connectivity(game.code());
    let is_away = connectivity.presence.is_away();
    let (offers, is_offered) = (round.mine().wants_rematch(), round.theirs().wants_rematch());
    Some(match (game.stage(), trouble(connectivity.relay)) {
        _ if live.is_unsaved(game.code()) => {
            say!("This browser cannot save, so nothing is sent. Free some storage to go on.")
                .to_owned()
        }
        _ if series.opponent_has_left() => say!("{name} has left.", name),
        (RoundStage::OwnShot, Some(_)) if connectivity.relay == RelayState::Connecting => {
            say!("Your shot is sent once you are connected.").to_owned()
        }
        (RoundStage::Over(_), _) if is_offered && is_away => {
            say!("{name} wanted a rematch, but has gone.", name)
        }
        (RoundStage::Over(_), _) if is_offered => say!("{name} wants a rematch.", name),
        (RoundStage::Over(end), _) if !offers && !matches!(end, RoundEnd::Unproven(_)) => {
            return None;
        }
        (_, Some(trouble)) => trouble.to_owned(),
        (RoundStage::OwnShot, _) => return missed_turns(game),
        (RoundStage::OwnFleet, _) => return None,
        _ if series.seating() == Seating::Open => say!("Waiting for a friend to join…").to_owned(),
        _ if live.may_claim(game) => say!("{name} has run out of time.", name),
        _ if is_away => say!("{name}'s page is asleep.", name),
        (RoundStage::OpponentsFleet | RoundStage::Over(RoundEnd::Unproven(_)), _) => {
            say!("Waiting for {name}'s fleet…", name)
        }
        (RoundStage::OpponentsAnswer, _) => say!("Waiting for {name}'s answer…", name),
        (RoundStage::OpponentsShot, _) => say!("{name} is taking aim…", name),
        (RoundStage::Over(_), _) => say!("Waiting for {name} to press Rematch…", name),
    })
}

fn missed_turns(game: &LiveGame) -> Option<String> {
    Some(match game.series().missed_turns() {
        0 => return None,
        1 => say!("Your time ran out, so that shot was random.").to_owned(),
        _ => say!("If your time runs out again, you lose the round.").to_owned(),
    })
}

/// What to do about an opponent who has gone quiet.
pub fn advice(game: &LiveGame) -> String {
    let (name, series) = (game.opponent(), game.series());
    let advice = say!(
        "Send {name} the link again, or go home: you will be called when it is your move.",
        name
    );
    match series.round().has_begun() && !series.is_timed() {
        true => advice + " " + say!("After a day you can claim the win."),
        false => advice,
    }
}

/// How a game stands, for its row in the list.
pub fn standing(game: &LiveGame, now: u64) -> String {
    let (name, series) = (game.opponent(), game.series());
    match (series.seating(), game.next_move(), game.stage().end()) {
        (Seating::Open, ..) if series.offer().has_expired(now) => {
            say!("This invitation has expired").to_owned()
        }
        (Seating::Open, ..) => say!("Waiting for a friend").to_owned(),
        (Seating::Taken, ..) => say!("The seat is taken").to_owned(),
        (Seating::Withdrawn, ..) => say!("This invitation was withdrawn").to_owned(),
        (_, NextMove::Yours, _) => say!("Your move").to_owned(),
        (_, NextMove::Theirs, _) => say!("Waiting for {name}", name),
        (.., Some(_)) if series.round().theirs().wants_rematch() && !series.opponent_has_left() => {
            say!("{name} wants a rematch.", name)
        }
        (.., Some(end)) => series_of(game).unwrap_or_else(|| end_heading(end, name)),
        (.., None) => say!("{name} has left.", name),
    }
}

pub fn presence(presence: Presence) -> Option<&'static str> {
    match presence {
        Presence::Unknown => None,
        Presence::Here => Some(say!("here")),
        Presence::Away { .. } => Some(say!("away")),
    }
}

pub fn reaction(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Hello => say!("Hello!"),
        Reaction::GoodShot => say!("Good shot"),
        Reaction::Ouch => say!("Ouch!"),
        Reaction::SoClose => say!("So close!"),
        Reaction::Thinking => say!("Let me think…"),
        Reaction::GoodGame => say!("Good game"),
    }
}

pub fn clock() -> String {
    say!(
        "{seconds} seconds a turn",
        seconds = (TURN_MS / 1000) as usize
    )
}

pub fn clock_warning() -> String {
    say!("{clock}: stay on this page until the end.", clock = clock())
}

pub fn no_relay() -> &'static str {
    say!("Live play needs a relay, and this site's owner has not set one up.")
}

pub fn too_many() -> String {
    say!(
        "This browser has as many live games under way as it can keep: {limit}. Finish or remove one first.",
        limit = LiveGames::LIMIT
    )
}

/// How a search is going.
pub fn lobby(report: Option<LobbyReport>) -> String {
    let (relay, count) = report.map_or((RelayState::Connecting, 0), |it| (it.relay, it.others));
    match (trouble(relay), count) {
        (Some(trouble), _) => trouble.to_owned(),
        (None, 0) => say!("Nobody else is looking right now.").to_owned(),
        (None, others) => say!("Others looking: about {others}", others),
    }
}
