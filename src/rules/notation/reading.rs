//! Puts the ships of a placement string on a grid, and keeps what will not go there.

use super::{
    NotationError, Vocabulary,
    english::English,
    span, stray,
    syntax::{Piece, TypedShip, opening_ship, pieces},
};
use crate::{
    rules::{Cell, Draft, Fleet, FleetError, Grid, Placement, Shape, Ship, Touching},
    text::typed::{excerpt, to_plain},
};

const MAX_CHARACTERS: usize = 1000;

/// As much as can be made of a placement string, which may be half typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Every ship that is well formed and has room.
    pub draft: Draft,
    /// Every other piece, from the left.
    pub rejects: Vec<Reject>,
}

/// A piece of a placement string that put no ship on the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reject {
    /// As it was typed. One of a list is given its class's name, so that it can stand alone.
    pub text: String,
    /// What is wrong with it.
    pub fault: NotationError,
    ship: Option<Ship>,
}

impl Reject {
    /// The ship that it seems to be about.
    pub fn ship(&self) -> Option<Ship> {
        self.ship
    }
}

impl Reading {
    /// Reads a string in English.
    pub fn of(text: &str, shape: Shape, touching: Touching) -> Self {
        Self::with(text, shape, touching, &Vocabulary::default())
    }

    /// Reads a string that may also use another language's words and columns.
    pub fn with(text: &str, shape: Shape, touching: Touching, vocabulary: &Vocabulary) -> Self {
        let mut reading = Self {
            draft: Draft::new(shape, touching),
            rejects: Vec::new(),
        };
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            reading.reject(text, None, NotationError::TooLong);
            return reading;
        }
        let plain = to_plain(text);
        let english = English::of(&plain, shape, vocabulary);
        for piece in pieces(&english.text) {
            match piece {
                Piece::Stray(text) => {
                    let ship = opening_ship(text).map(|(ship, _)| ship);
                    let typed = english.typed(text);
                    let fault = stray::fault_of(text, &english, shape)
                        .unwrap_or_else(|| NotationError::Unreadable(excerpt(typed)));
                    reading.reject(typed, ship, fault);
                }
                Piece::Ship(entry) => reading.enter(&entry, &english),
            }
        }
        reading
    }

    /// The fleet that was typed.
    ///
    /// # Errors
    /// The first thing that is wrong with it, from the left.
    pub fn finish(self) -> Result<Fleet, NotationError> {
        match self.rejects.into_iter().next() {
            Some(reject) => Err(reject.fault),
            None if self.draft.is_empty() => Err(NotationError::Empty(self.draft.shape())),
            None => Ok(self.draft.finish()?),
        }
    }

    fn reject(&mut self, text: &str, ship: Option<Ship>, fault: NotationError) {
        let text = text.to_owned();
        self.rejects.push(Reject { text, fault, ship });
    }

    fn enter(&mut self, entry: &TypedShip<'_>, english: &English<'_>) {
        let (shape, classes) = (self.draft.shape(), english.classes(entry.name));
        let (cells, name) = (english.typed(entry.cells), english.typed(entry.name));
        let usual = classes.first().copied();
        if entry.is_further && classes.iter().all(|&it| shape.count(it) < 2) {
            return self.reject(cells, None, NotationError::Unreadable(excerpt(cells)));
        }
        let placed = match usual.filter(|&ship| shape.has_a_word_for(ship)) {
            Some(usual) => self.place(entry, english, usual, &classes),
            None => Err(NotationError::UnknownShip(excerpt(name), shape)),
        };
        if let Err(fault) = placed {
            let whole = entry.whole.map(|it| english.typed(it).to_owned());
            self.reject(&whole.unwrap_or(format!("{name}:{cells}")), usual, fault);
        }
    }

    fn place(
        &mut self,
        entry: &TypedShip<'_>,
        english: &English<'_>,
        usual: Ship,
        classes: &[Ship],
    ) -> Result<(), NotationError> {
        let ends = ends(entry, english, usual, self.draft.shape().grid());
        let length = ends.as_ref().ok().map(|&(from, to)| span(from, to));
        let is_wanted = |it: Ship| self.draft.check_wanted(it).is_ok();
        let is_meant = |it: &Ship| Some(it.length()) == length && is_wanted(*it);
        let ship = classes.iter().copied().find(is_meant).unwrap_or(usual);
        if let Err(fault @ FleetError::OneTooMany(_)) = self.draft.check_wanted(ship) {
            return Err(fault.into());
        }
        let (from, to) = ends?;
        Ok(self.draft.add(between(ship, from, to)?)?)
    }
}

fn ends(
    entry: &TypedShip<'_>,
    english: &English<'_>,
    ship: Ship,
    grid: Grid,
) -> Result<(Cell, Cell), NotationError> {
    let is_digit = |it: char| it.is_ascii_digit();
    let [from, mut to] = [entry.from, entry.to].map(|it| english.typed(it).replace(' ', ""));
    if to.starts_with(is_digit) {
        to.insert_str(0, from.trim_end_matches(is_digit));
    }
    let cell = |typed: &str| english.columns.cell(typed, ship, grid);
    Ok((cell(&from)?, cell(&to)?))
}

fn between(ship: Ship, from: Cell, to: Cell) -> Result<Placement, NotationError> {
    if from.row() != to.row() && from.column() != to.column() {
        return Err(NotationError::Diagonal(ship, from, to));
    }
    Placement::between(ship, from, to).ok_or(NotationError::WrongLength(ship, from, to))
}
