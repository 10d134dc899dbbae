//! Which puzzle is on show, and all that can happen to it.

use std::rc::Rc;

use super::{
    Act, Collection, EntryEdit, EntryField, Graded, Help, MakePuzzle, PuzzleAttempt, lesson,
};
use crate::{
    calendar::Day,
    engines::puzzle::{Clues, CluesError, Difficulty, Marks, Size},
    shared::{game::Timestamp, link::PuzzleAddress},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzles {
    pub saved: Rc<Collection>,
    /// What the player asked for last, in this tab.
    wanted: Option<PuzzleScreen>,
    /// With the puzzle and the marks that it is about, since another tab may change either.
    help: Option<Rc<(Clues, Marks, Help)>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleScreen {
    Playing(Rc<PuzzleAttempt>),
    /// With the day, if it is to be a day's puzzle.
    Making(MakePuzzle, Option<Day>),
    /// It is new to this browser, and may not have exactly one solution.
    Checking(Rc<Clues>),
    Malformed(Rc<str>, CluesError),
    Entry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleAction {
    Open(PuzzleAddress),
    /// With a seed.
    New(Size, Difficulty, u64),
    /// Starts the first puzzle afresh.
    Learn,
    /// Shows the form, with this text in it if there is one.
    ShowEntry(Option<String>),
    Enter(EntryEdit),
    /// Keeps and shows a puzzle, as a day's if one is named. Any work already done on it stays.
    Begin(Graded, Option<Day>),
    /// With how long the puzzle has been in sight since that was last told, in milliseconds.
    Play(Clues, u32, Act),
    /// It has gone out of sight, after so many milliseconds.
    Leave(Clues, u32),
}

impl PuzzleAction {
    /// The puzzle that it leads to gets the whole screen, and not what the front page leaves.
    pub fn asks_for_another(&self) -> bool {
        matches!(
            self,
            Self::Open(_) | Self::New(..) | Self::Learn | Self::ShowEntry(_)
        )
    }
}

impl Puzzles {
    /// A puzzle that is kept already need not be made or checked.
    pub fn screen(&self, today: Day) -> PuzzleScreen {
        let wanted = self.wanted.clone().unwrap_or_else(|| self.unasked(today));
        let kept = match &wanted {
            PuzzleScreen::Making(_, Some(day)) => self.saved.of_day(*day).cloned(),
            PuzzleScreen::Checking(clues) => self.attempt(clues),
            _ => None,
        };
        kept.map_or(wanted, PuzzleScreen::Playing)
    }

    /// Until something is asked for: the puzzle that was left unfinished, or else today's.
    fn unasked(&self, today: Day) -> PuzzleScreen {
        let latest = self.saved.latest().cloned();
        let latest = latest.or_else(|| lesson::attempt().map(Rc::new));
        let is_stale = |it: &PuzzleAttempt| it.day.is_some() && !it.is_under_way();
        let left = latest.filter(|it| !it.is_solved() && !is_stale(it));
        left.map_or_else(|| of_day(today), PuzzleScreen::Playing)
    }

    /// The address that leads back to what is on show.
    pub fn address(&self, today: Day) -> PuzzleAddress {
        match self.screen(today) {
            PuzzleScreen::Playing(attempt) => PuzzleAddress::of(attempt.clues()),
            PuzzleScreen::Checking(clues) => PuzzleAddress::of(&clues),
            PuzzleScreen::Making(_, Some(_)) => PuzzleAddress::Today,
            _ => PuzzleAddress::Any,
        }
    }

    pub fn help(&self, attempt: &PuzzleAttempt) -> Option<&Help> {
        let (clues, marks, help) = self.help.as_deref()?;
        (clues == attempt.clues() && *marks == attempt.marks()).then_some(help)
    }

    pub fn reduce(&mut self, action: PuzzleAction, now: Timestamp, today: Day) {
        match action {
            PuzzleAction::Open(address) => self.open(address, today),
            PuzzleAction::New(size, level, seed) => {
                self.wanted = Some(PuzzleScreen::Making(MakePuzzle { size, level, seed }, None));
            }
            PuzzleAction::Learn => {
                if let Some(attempt) = lesson::attempt() {
                    self.show(attempt, now);
                }
            }
            PuzzleAction::ShowEntry(text) => {
                if let Some(text) = text {
                    self.enter(EntryEdit::Type(EntryField::Text, text));
                }
                self.wanted = Some(PuzzleScreen::Entry);
            }
            PuzzleAction::Enter(edit) => self.enter(edit),
            PuzzleAction::Begin(Graded { puzzle, level }, day) => {
                let kept = self.attempt(puzzle.clues()).map(Rc::unwrap_or_clone);
                let mut attempt = kept.unwrap_or_else(|| PuzzleAttempt::new(puzzle, level, now));
                attempt.day = day.or(attempt.day);
                self.show(attempt, now);
            }
            PuzzleAction::Play(clues, millis, act) => {
                if let Some(mut attempt) = self.timed(&clues, millis) {
                    let help = self.help(&attempt).cloned();
                    let help = attempt.act(act, help);
                    self.help = help.map(|help| Rc::new((clues, attempt.marks(), help)));
                    self.show(attempt, now);
                }
            }
            PuzzleAction::Leave(clues, millis) => {
                if let Some(attempt) = self.timed(&clues, millis) {
                    Rc::make_mut(&mut self.saved).put(attempt);
                }
            }
        }
    }

    pub fn open(&mut self, address: PuzzleAddress, today: Day) {
        self.wanted = match address {
            PuzzleAddress::Any => None,
            PuzzleAddress::Today => Some(of_day(today)),
            PuzzleAddress::Text(text) => match text.parse() {
                Ok(clues) => Some(PuzzleScreen::Checking(Rc::new(clues))),
                Err(error) => Some(PuzzleScreen::Malformed(text.into(), error)),
            },
        };
    }

    /// The first puzzle is on show before anything is saved.
    fn attempt(&self, clues: &Clues) -> Option<Rc<PuzzleAttempt>> {
        let lesson = || lesson::attempt().filter(|it| it.clues() == clues);
        let saved = self.saved.attempt(clues).cloned();
        saved.or_else(|| lesson().map(Rc::new))
    }

    /// An unsolved attempt, with more time spent on it.
    fn timed(&self, clues: &Clues, millis: u32) -> Option<PuzzleAttempt> {
        let mut attempt = Rc::unwrap_or_clone(self.attempt(clues).filter(|it| !it.is_solved())?);
        attempt.spent.millis = attempt.spent.millis.saturating_add(millis);
        Some(attempt)
    }

    fn show(&mut self, attempt: PuzzleAttempt, now: Timestamp) {
        self.wanted = Some(PuzzleScreen::Checking(attempt.clues().clone().into()));
        Rc::make_mut(&mut self.saved).touch(attempt, now);
    }

    fn enter(&mut self, edit: EntryEdit) {
        Rc::make_mut(&mut self.saved).entry.apply(edit);
    }
}

fn of_day(day: Day) -> PuzzleScreen {
    PuzzleScreen::Making(MakePuzzle::of_day(day), Some(day))
}
