//! What a review opens on: why the game ended as it did, the sum of the shots, advice and hiding.

use super::{Commentary, Pages};
use crate::{
    engines::coach::{self, Decider, Hiding, Lesson, Review, Totals},
    rules::Side,
    shared::{
        coaching,
        game::Seat,
        labels::{self, Measure},
        language::say,
        play::ending,
    },
};

/// The habit that cost most, with its price.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub text: String,
    pub lesson: Option<Lesson>,
}

impl Pages<'_> {
    pub(super) fn outcome(&self) -> String {
        let log = self.game.log();
        let winner = log.winner().unwrap_or(self.side);
        if log.resigned().is_some() {
            return ending::story(self.game, self.narrator, winner);
        }
        let count = log.known_to(winner).shots().len();
        let name = self.narrator.who(winner);
        match (log.is_solo(), self.narrator.is_you(winner)) {
            (true, _) => ending::sunk_in(count),
            (false, true) => say!(
                "You won in {count} shot" | "You won in {count} shots",
                count
            ),
            (false, false) => say!(
                "{name} won in {count} shot" | "{name} won in {count} shots",
                name,
                count
            ),
        }
    }

    pub(super) fn opening(&self) -> Commentary {
        let Some(review) = self.review else {
            return Commentary::plain(self.outcome(), say!("Looking at every shot…").to_owned());
        };
        let (log, totals) = (self.game.log(), review.accounts[self.side].totals());
        let sum = (totals.fired > 0 && !self.is_from_memory()).then(|| sum(totals));
        let (sentences, footnote) = match log.winner() {
            _ if totals.fired == 0 => (vec![self.no_shot()], None),
            Some(winner) if !log.is_solo() && log.resigned().is_none() => {
                (self.why(review, winner), sum)
            }
            _ => (Vec::from_iter(sum), None),
        };
        Commentary {
            title: self.outcome(),
            sentences,
            footnote,
            ..Commentary::default()
        }
    }

    fn no_shot(&self) -> String {
        let name = self.narrator.who(self.side);
        match self.narrator.is_you(self.side) {
            true => say!("You never got a shot.").to_owned(),
            false => say!("{name} never got a shot.", name),
        }
    }

    /// It is the same for either side's review.
    fn why(&self, review: &Review, winner: Side) -> Vec<String> {
        if ending::fired_from_memory(self.game, winner) {
            return vec![ending::memory(self.narrator)];
        }
        // Shots from memory have no fair price to set beside the winner's.
        if ending::fired_from_memory(self.game, winner.other()) {
            return vec![
                say!("The computer remembered earlier hiding places, and still lost.").to_owned(),
            ];
        }
        let you = Side::BOTH
            .into_iter()
            .find(|&side| self.narrator.is_you(side));
        let (side, name) = (you.unwrap_or(winner), self.narrator.who(winner));
        let [count, other] =
            [side, side.other()].map(|it| review.accounts[it].totals().cost as u32);
        let decider = review.decider(winner, self.game.log().rules().turns);
        let cause = match (decider, you.map(|you| you == winner)) {
            (Decider::Aim | Decider::AimAndLuck, Some(true)) => {
                say!("You won by aiming better").to_owned()
            }
            (Decider::Aim, Some(false)) => say!("You lost on aim").to_owned(),
            (Decider::Aim | Decider::AimAndLuck, None) => say!("{name} won by aiming better", name),
            (Decider::Sinkings, _) => say!("Early sinkings made the difference").to_owned(),
            (Decider::Luck | Decider::AimAndLuck, Some(false)) => {
                say!("You would probably have lost however well you aimed").to_owned()
            }
            (Decider::LuckAndWaste, Some(false)) => {
                say!("Luck was against you, but better aim could have won").to_owned()
            }
            (Decider::Luck | Decider::LuckAndWaste, _) => {
                say!("Luck counted for more than aim").to_owned()
            }
            (Decider::Close, _) => say!("It could have gone either way").to_owned(),
        };
        let aim = match you {
            Some(_) => say!(
                "{cause}: you gave away {count} shot, and {rival} {other}."
                    | "{cause}: you gave away {count} shots, and {rival} {other}.",
                cause,
                count,
                other,
                rival = self.narrator.who(side.other())
            ),
            None => say!(
                "{cause}: {name} gave away {count} shot, and {rival} {other}."
                    | "{cause}: {name} gave away {count} shots, and {rival} {other}.",
                cause,
                name,
                count,
                other,
                rival = self.narrator.who(side.other())
            ),
        };
        vec![aim, self.luck(review)]
    }

    fn luck(&self, review: &Review) -> String {
        let Some(side) = review.luckier() else {
            return say!("Luck was about even.").to_owned();
        };
        let (count, name) = (review.luck_edge(side) as u32, self.narrator.who(side));
        match self.narrator.is_you(side) {
            true => say!("You were luckier, by {count} shots.", count),
            false => say!("{name} was luckier, by {count} shots.", name, count),
        }
    }

    /// Only for a side that was played on this device.
    pub fn advice(&self) -> Option<Advice> {
        let account = self
            .account()
            .filter(|it| self.is_own() && !it.volleys.is_empty())?;
        let Some((habit, cost)) = coach::advice(account.cost_by_habit()) else {
            let text = say!("No habit cost you as much as a shot. Keep it up!").to_owned();
            return Some(Advice { text, lesson: None });
        };
        let price = say!(
            "That would have saved about {count} shot in this game."
                | "That would have saved about {count} shots in this game.",
            count = coaching::whole(cost)
        );
        Some(Advice {
            text: [coaching::habit(habit), &price].join(" "),
            lesson: Lesson::teaching(habit),
        })
    }

    pub fn is_own(&self) -> bool {
        self.game.players().seat(self.side) == Seat::Person
    }

    /// How well this side hid, from the `par` of its fleet. `None` if this device does not hold it.
    pub fn hiding(&self, par: Option<u8>) -> Option<Measure> {
        self.game.fleet(self.side)?;
        let figure = say!("Par {par}", par = labels::or_pending(par));
        let judged = par.zip(self.review).map(|(par, review)| {
            let expected = review.accounts[self.side.other()].expected();
            let verdict = match Hiding::of(par, expected) {
                _ if ending::fired_from_memory(self.game, self.side.other()) => {
                    say!("Par is for a stranger, but the Admiral remembered this way of hiding.")
                }
                Hiding::Hard => say!("This fleet is hard to find."),
                Hiding::Ordinary => say!("This fleet is about as hard to find as most."),
                Hiding::Easy => say!("This fleet is easy to find."),
            };
            let usual = say!(
                "Shots that the Admiral usually needs: {par} for it, and {expected} for any fleet.",
                par,
                expected = coaching::whole(expected)
            );
            [verdict, &usual].join(" ")
        });
        let meaning = judged.unwrap_or_default();
        Some(Measure::new(say!("Hiding"), figure, &meaning))
    }
}

/// "52 shots: 44 expected, 5 given away, 3 lost to bad luck."
fn sum(totals: Totals) -> String {
    let [count, left, expected, cost, luck] = [
        totals.fired,
        totals.still_needed,
        totals.expected,
        totals.cost,
        totals.bad_luck,
    ]
    .map(i32::unsigned_abs);
    let shots = match left {
        0 => say!("{count} shot" | "{count} shots", count),
        _ => say!(
            "{count} shot, and about {left} to go" | "{count} shots, and about {left} to go",
            count,
            left
        ),
    };
    match totals.bad_luck {
        0.. => say!(
            "{shots}: {expected} expected, {cost} given away, {luck} lost to bad luck.",
            shots,
            expected,
            cost,
            luck
        ),
        _ => say!(
            "{shots}: {expected} expected, {cost} given away, {luck} saved by good luck.",
            shots,
            expected,
            cost,
            luck
        ),
    }
}
