//! What happened in a battle: its rules and the log of announced shots.

use std::ops::Range;

use super::{
    Announcement, BySide, Cell, Fleet, Knowledge, RecordError, Rules, Score, ShotError, Side, Turn,
};

/// One entry of a [`Log`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// Who fired.
    pub by: Side,
    /// Where it was aimed.
    pub cell: Cell,
    /// What it was answered with.
    pub announcement: Announcement,
    /// Shots that were fired together share this number.
    pub volley: usize,
}

/// Why a volley that was answered elsewhere cannot go in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VolleyError {
    /// The shooter broke the rules.
    #[error(transparent)]
    Shot(ShotError),
    /// No legal fleet could have answered so.
    #[error(transparent)]
    Answer(RecordError),
    /// There is not one answer for each shot, up to any winning one.
    #[error("there is not one answer for each shot")]
    AnswerCount,
}

/// What both sides know of a battle. It holds no fleet: see [`Battle`](super::Battle).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    rules: Rules,
    is_solo: bool,
    shots: Vec<Shot>,
    /// The side whose resignation ends the log.
    resigned: Option<Side>,
    /// The log, as each side has heard it.
    known: BySide<Knowledge>,
}

impl Log {
    /// A battle with no shot fired.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            is_solo: false,
            shots: Vec::new(),
            resigned: None,
            known: BySide::from_fn(|_| Knowledge::new(rules)),
        }
    }

    /// A battle in which only the first side fires.
    pub fn solo(rules: Rules) -> Self {
        Self {
            is_solo: true,
            ..Self::new(rules)
        }
    }

    /// Whether the side to fire may fire this volley.
    ///
    /// # Errors
    /// If the shots are too many or too few, or one may not be fired.
    pub fn check(&self, cells: &[Cell]) -> Result<(), ShotError> {
        let Turn { side, shots } = self.next_turn();
        if self.is_over() {
            Err(ShotError::GameOver)
        } else if cells.len() == shots {
            self.known[side].check_volley(cells)
        } else {
            Err(ShotError::VolleySize(shots))
        }
    }

    /// Logs a volley that was answered on another device.
    ///
    /// # Errors
    /// If the volley is illegal or its answers are impossible. Nothing changes then.
    pub fn record(&mut self, cells: &[Cell], answers: &[Announcement]) -> Result<(), VolleyError> {
        self.check(cells).map_err(VolleyError::Shot)?;
        let by = self.turn();
        let mut known = self.known[by].clone();
        for (&cell, &answer) in cells.iter().zip(answers) {
            known.record(cell, answer).map_err(VolleyError::Answer)?;
        }
        if answers.len() > cells.len() || (answers.len() < cells.len() && !known.all_sunk()) {
            return Err(VolleyError::AnswerCount);
        }
        let earlier = std::mem::replace(&mut self.known[by], known);
        self.log_volley(by, earlier.shots().len());
        Ok(())
    }

    /// Fires a volley that `target` answers.
    ///
    /// # Errors
    /// If the volley is illegal. Nothing changes then.
    pub fn answer(&mut self, target: &Fleet, cells: &[Cell]) -> Result<(), ShotError> {
        self.check(cells)?;
        self.fire_at(target, cells)
    }

    /// Either side may, whoever's turn it is.
    ///
    /// # Errors
    /// If the battle is over.
    pub fn resign(&mut self, side: Side) -> Result<(), ShotError> {
        if self.is_over() {
            return Err(ShotError::GameOver);
        }
        self.resigned = Some(side);
        Ok(())
    }

    /// The side that has resigned, if one has.
    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    /// Logs the shots that `target` answers. The caller has checked how many they are.
    pub(super) fn fire_at(&mut self, target: &Fleet, cells: &[Cell]) -> Result<(), ShotError> {
        let by = self.turn();
        let earlier = self.known[by].shots().len();
        self.known[by].fire_at(target, cells)?;
        self.log_volley(by, earlier);
        Ok(())
    }

    /// Logs as one volley the shots that a side has been told of, after so many earlier ones.
    fn log_volley(&mut self, by: Side, earlier: usize) {
        let volley = self.last_shot().map_or(0, |last| last.volley + 1);
        let fired = self.known[by].shots().iter().skip(earlier);
        self.shots.extend(fired.map(|&(cell, announcement)| Shot {
            by,
            cell,
            announcement,
            volley,
        }));
    }

    /// Who fires next.
    pub fn turn(&self) -> Side {
        self.next_turn().side
    }

    /// The side that has sunk the whole enemy fleet, or whose opponent has resigned.
    pub fn winner(&self) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.known[side].all_sunk() || self.resigned == Some(side.other()))
    }

    /// The rules that both sides play by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who fires next, and how many shots.
    pub fn next_turn(&self) -> Turn {
        self.rules.turns.next(self)
    }

    /// Whether there is a winner.
    pub fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    /// Whether only the first side fires.
    pub fn is_solo(&self) -> bool {
        self.is_solo
    }

    /// What a side has been told about the other's fleet.
    pub fn known_to(&self, side: Side) -> &Knowledge {
        &self.known[side]
    }

    /// Both sides' shots, in the order fired.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The cell of each shot in the log.
    pub fn cells(&self) -> Vec<Cell> {
        self.shots.iter().map(|shot| shot.cell).collect()
    }

    /// How many shots both sides have fired.
    pub fn shot_count(&self) -> usize {
        self.shots.len()
    }

    /// The latest shot of either side.
    pub fn last_shot(&self) -> Option<Shot> {
        self.shots.last().copied()
    }

    /// The log, in groups of shots that were fired together.
    pub fn volleys(&self) -> impl DoubleEndedIterator<Item = &[Shot]> {
        self.shots.chunk_by(|one, next| one.volley == next.volley)
    }

    /// The log, in groups of shots that one side fired before the other's turn.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &[Shot]> {
        self.shots.chunk_by(|one, next| one.by == next.by)
    }

    /// Where each of a side's volleys lies among [`Knowledge::shots`].
    pub fn volleys_by(&self, side: Side) -> Vec<Range<usize>> {
        let own = self.volleys().filter(|volley| volley[0].by == side);
        let mut fired = 0;
        own.map(|volley| {
            fired += volley.len();
            fired - volley.len()..fired
        })
        .collect()
    }

    /// The winner's score. A solo battle has none, and nor has one that was resigned.
    pub fn score(&self) -> Option<Score> {
        let winner = self
            .winner()
            .filter(|_| !self.is_solo() && self.resigned.is_none())?;
        let hits_taken = self.known_to(winner.other()).hits().len();
        Score::new(self.rules().shape, u8::try_from(hits_taken).ok()?)
    }
}
