//! Placement strings: a regular expression checks the syntax, then geometry is checked.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::{
    Cell, Direction, Draft, Fleet, FleetError, FleetKind, ParseCellError, Placement, Ship,
    Touching,
    typed_text::{excerpt, is_decoration, to_plain},
};

const MAX_CHARACTERS: usize = 1000;

/// One ship, as `A:A1-A5` or `A(A1-A5)`, perhaps numbered as in a list.
///
/// The page's `regex` has no Unicode tables, so `(?i)` works only with `-u`. Other crates can
/// turn them on in native builds, which is why a browser test reads every case too.
#[expect(clippy::expect_used, reason = "the pattern is a constant")]
static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
    let ends = "([a-z]+ *[0-9]+) *-+ *([a-z]+ *[0-9]+)";
    let pattern =
        format!(r"(?i-u)(?:[0-9][.)] *)?((?:aircraft[ -]*)?[a-z]+) *(?:: *{ends}|\( *{ends} *\))");
    Regex::new(&pattern).expect("a valid pattern")
});

/// Why a placement string was refused. It displays as advice for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// More than 1,000 characters.
    #[error("That is too long: a placement has at most 1,000 characters.")]
    TooLong,
    /// Nothing was typed.
    #[error("No ships given. Press Shuffle, drag them onto the grid, or type, for example, {}", .0.example())]
    Empty(FleetKind),
    /// This piece is in neither form.
    #[error("Cannot read \"{0}\". Write each ship as A:A1-A5 or A(A1-A5).")]
    Unreadable(String),
    /// This word is no ship's letter or name.
    #[error("{} is not a ship. Use {}.", .0, legend(*.1))]
    UnknownShip(String, FleetKind),
    /// An end of the ship is off the grid.
    #[error("{1} Move the {0} inside it.")]
    OffGrid(Ship, ParseCellError),
    /// The ship's ends share neither a row nor a column.
    #[error("The {0} is diagonal: {1} and {2} must share a row or a column.")]
    Diagonal(Ship, Cell, Cell),
    /// The ship's ends are too near or too far apart.
    #[error("The {} needs {} cells, but {}-{} is {}.", .0, .0.length(), .1, .2, span(*.1, *.2))]
    WrongLength(Ship, Cell, Cell),
    /// The ship is given twice.
    #[error("The {0} is placed twice. Give each ship once.")]
    Repeated(Ship),
    /// Each ship is well formed, but together they are no fleet.
    #[error(transparent)]
    Fleet(#[from] FleetError),
}

fn legend(kind: FleetKind) -> String {
    let entry = |ship: &Ship| format!("{} ({ship})", ship.letter());
    let entries: Vec<String> = kind.ships().iter().map(entry).collect();
    entries.join(", ")
}

/// Cells from one end of a straight line to the other.
fn span(from: Cell, to: Cell) -> u8 {
    from.column().abs_diff(to.column()) + from.row().abs_diff(to.row()) + 1
}

impl FleetKind {
    /// A legal placement string.
    #[doc(hidden)]
    pub fn example(self) -> &'static str {
        match self {
            Self::Three => "A:A1-A5; B:B6-E6; S:H3-J3",
            Self::Five => "A:A1-A5; B:B6-E6; C:C8-E8; S:H3-J3; D:I10-J10",
        }
    }
}

impl Fleet {
    /// Reads a placement string, as people type and paste them.
    ///
    /// # Errors
    /// The first thing that is wrong with it, from the left.
    ///
    /// ```
    /// use battleship::rules::{Fleet, FleetKind};
    ///
    /// let fleet = Fleet::parse("b(e6 – b6), Submarine: H3-J3, A:A1-A5.", FleetKind::Three)?;
    /// assert_eq!(fleet.to_string(), "A:A1-A5;B:B6-E6;S:H3-J3");
    /// # Ok::<(), battleship::rules::NotationError>(())
    /// ```
    pub fn parse(text: &str, kind: FleetKind) -> Result<Self, NotationError> {
        Self::parse_under(text, kind, Touching::Allowed)
    }

    /// [`Fleet::parse`], under a rule on touching.
    ///
    /// # Errors
    /// The first thing that is wrong with it, from the left.
    #[doc(hidden)]
    pub fn parse_under(
        text: &str,
        kind: FleetKind,
        touching: Touching,
    ) -> Result<Self, NotationError> {
        let Reading { draft, rejects } = Reading::of(text, kind, touching);
        match rejects.into_iter().next() {
            Some(reject) => Err(reject.fault),
            None if draft.placements().next().is_none() => Err(NotationError::Empty(kind)),
            None => Ok(draft.finish()?),
        }
    }
}

/// As much as can be made of a placement string, which may be half typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Every ship that is well formed and has room.
    pub draft: Draft,
    /// Every other piece, from the left.
    pub rejects: Vec<Reject>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reject {
    pub text: String,
    pub fault: NotationError,
}

impl Reject {
    /// The ship that it seems to be about.
    pub fn ship(&self) -> Option<Ship> {
        ship_called(self.text.split([':', '(']).next()?)
    }
}

impl Reading {
    pub fn of(text: &str, kind: FleetKind, touching: Touching) -> Self {
        let mut reading = Self {
            draft: Draft::new(kind, touching),
            rejects: Vec::new(),
        };
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            reading.reject(text, NotationError::TooLong);
            return reading;
        }
        for piece in to_plain(text).split([';', ',', '\n']) {
            let mut read_to = 0;
            for entry in ENTRY.captures_iter(piece) {
                let whole = entry.get_match();
                reading.skip(&piece[read_to..whole.start()]);
                if let Err(fault) = reading.place(&entry, kind) {
                    reading.reject(whole.as_str(), fault);
                }
                read_to = whole.end();
            }
            reading.skip(&piece[read_to..]);
        }
        reading
    }

    fn reject(&mut self, text: &str, fault: NotationError) {
        let text = text.to_owned();
        self.rejects.push(Reject { text, fault });
    }

    /// Passes over the text between ships, which may only be decoration.
    fn skip(&mut self, between: &str) {
        let stray = between.trim_matches(is_decoration);
        if !stray.chars().all(|c| is_decoration(c) || "()".contains(c)) {
            self.reject(stray, NotationError::Unreadable(excerpt(stray)));
        }
    }

    fn place(&mut self, entry: &Captures<'_>, kind: FleetKind) -> Result<(), NotationError> {
        let (_, [word, from, to]) = entry.extract();
        let ship =
            ship_called(word).ok_or_else(|| NotationError::UnknownShip(excerpt(word), kind))?;
        if self.draft.get(ship).is_some() {
            return Err(NotationError::Repeated(ship));
        }
        let end = |text: &str| {
            let cell = excerpt(&text.replace(' ', "")).parse();
            cell.map_err(|fault| NotationError::OffGrid(ship, fault))
        };
        Ok(self.draft.place(between(ship, end(from)?, end(to)?)?)?)
    }
}

fn ship_called(word: &str) -> Option<Ship> {
    match word.to_ascii_lowercase().replace([' ', '-'], "").as_str() {
        "carrier" | "aircraftcarrier" => Some(Ship::Carrier),
        "sub" => Some(Ship::Submarine),
        other => Ship::from_word(other),
    }
}

fn between(ship: Ship, from: Cell, to: Cell) -> Result<Placement, NotationError> {
    let direction = if from.row() == to.row() {
        Direction::Horizontal
    } else if from.column() == to.column() {
        Direction::Vertical
    } else {
        return Err(NotationError::Diagonal(ship, from, to));
    };
    Placement::new(ship, from.min(to), direction)
        .filter(|placement| placement.end() == from.max(to))
        .ok_or(NotationError::WrongLength(ship, from, to))
}
