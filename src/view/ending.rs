//! The words of the end screen.

use super::{Voice, words};
use crate::{
    rules::{Score, Side},
    state::{Eyes, Game, Players},
};

/// A loser who needed no more hits than this came close.
const CLOSE_HITS: usize = 3;

/// Whether whoever is looking has a win to celebrate.
pub fn is_triumph(game: &Game, eyes: Eyes) -> bool {
    !matches!(eyes, Eyes::Of(side) if game.battle().winner() != Some(side))
}

pub fn headline(game: &Game, voice: Voice<'_>, winner: Side) -> String {
    match game.battle() {
        battle if battle.is_solo() => sunk_in(battle.shot_count()),
        _ => format!("{} wins", voice.name(winner)),
    }
}

pub fn sunk_in(shots: usize) -> String {
    format!("Sunk in {shots} shots")
}

/// What the winner did or, to the loser, how close it was. `accuracy` is the winner's.
pub fn story(game: &Game, voice: Voice<'_>, winner: Side, accuracy: Option<u8>) -> String {
    let (battle, loser) = (game.battle(), winner.other());
    let shots = battle.known_to(winner).shots().len();
    if battle.is_solo() {
        let day = game.players().day().map(|day| format!(" for {day}"));
        return format!(
            "{}{}, with nobody firing back.",
            voice.waters(loser),
            day.unwrap_or_default()
        );
    }
    let to_find = usize::from(battle.options().fleet.cell_count());
    let short = to_find - battle.known_to(loser).hits().len();
    let needed = format!(
        "{} needed {}",
        voice.subject(loser),
        words::count(short, "more hit")
    );
    if voice.is_you(loser) {
        let lead = if short <= CLOSE_HITS {
            "So close! "
        } else {
            ""
        };
        return format!(
            "{lead}{needed}. Your fleet was sunk by {} in {shots} shots.",
            voice.object(winner)
        );
    }
    let accuracy = accuracy
        .map(|it| format!(", with {it}% accuracy"))
        .unwrap_or_default();
    let (subject, rival) = (voice.subject(winner), voice.object(loser));
    format!("{subject} beat {rival} in {shots} shots{accuracy}. {needed}.")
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

/// Why the Admiral did so well.
pub fn memory(voice: Voice<'_>) -> String {
    let advice = voice
        .is_you(Side::First)
        .then_some(" Try a new hiding place.");
    let hider = voice.object(Side::First);
    format!(
        "The Admiral did not peek: it remembered how {hider} hid in earlier games.{}",
        advice.unwrap_or_default()
    )
}

/// Whose score it is, and how it was reached.
pub fn working(game: &Game, voice: Voice<'_>, winner: Side, score: Score) -> String {
    let (top, each) = (score.top(), Score::POINTS_PER_CELL);
    let sum = match score.hits_taken() {
        0 => "a perfect score".to_owned(),
        hits => format!(
            "{top} − {each} × {} taken",
            words::count(hits.into(), "hit")
        ),
    };
    let hinted = game.is_hinted() && game.players().name(winner).is_some();
    let footnote = if hinted {
        ". Hints were used, so it is not a high score"
    } else {
        ""
    };
    let whose = (!voice.is_you(winner)).then(|| format!("for {} ", voice.object(winner)));
    format!("{}({sum}){footnote}", whose.unwrap_or_default())
}

/// "Alice fired 30 shots: 12 hits."
pub fn shooting(game: &Game, voice: Voice<'_>, side: Side) -> String {
    let known = game.battle().known_to(side);
    let (shots, hits) = (known.shots().len(), known.hits().len());
    format!(
        "{} fired {}: {}",
        voice.subject(side),
        words::count(shots, "shot"),
        words::count(hits, "hit")
    )
}
