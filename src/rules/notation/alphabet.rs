//! The letters of the columns, which differ on Russian paper.

use serde::{Deserialize, Serialize};

use super::{NotationError, vocabulary::folded};
use crate::{
    rules::{Cell, Grid, ParseCellError, Placement, Ship},
    text::typed::excerpt,
};

/// The letters that label the columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Alphabet {
    /// A to J, as in every link and saved game.
    #[default]
    Latin,
    /// А to К, without Ё and Й.
    Cyrillic,
}

impl Alphabet {
    /// The ten capitals, from the left.
    pub fn letters(self) -> &'static str {
        match self {
            Self::Latin => "ABCDEFGHIJ",
            Self::Cyrillic => "АБВГДЕЖЗИК",
        }
    }

    /// The letter of a cell's column.
    pub fn letter(self, cell: Cell) -> char {
        let letter = self.letters().chars().nth(cell.column().into());
        letter.unwrap_or(cell.column_letter())
    }

    /// A cell's name, such as `B7`.
    pub fn cell(self, cell: Cell) -> String {
        format!("{}{}", self.letter(cell), cell.row() + 1)
    }

    /// A placement string. The ships keep their Latin letters.
    pub fn write(self, ships: impl IntoIterator<Item = Placement>) -> String {
        let entry = |it: Placement| {
            let start = format!("{}:{}", it.ship().letter(), self.cell(it.start()));
            match it.start() == it.end() {
                true => start,
                false => format!("{start}-{}", self.cell(it.end())),
            }
        };
        ships.into_iter().map(entry).collect::<Vec<_>>().join("; ")
    }

    fn column(self, letter: char) -> Option<u8> {
        let is_it = |it: char| it.to_lowercase().eq(letter.to_lowercase());
        Some(self.letters().chars().position(is_it)? as u8)
    }
}

pub(super) fn is_cyrillic(character: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&character)
}

/// How the letters in one string's cells are to be read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Columns {
    /// Only A to J are columns.
    Latin,
    /// Cyrillic letters are too, and the string's other letters have shown which alphabet its
    /// writer was counting in, or not.
    Either(Option<Alphabet>),
}

impl Columns {
    /// `letters` are those of the string's cells.
    pub fn of(alphabet: Alphabet, letters: &[char]) -> Self {
        let has = |telling: &str| letters.iter().any(|&it| telling.contains(folded(it)));
        match (alphabet, has("cdfghij"), has("бвгдежзик")) {
            (Alphabet::Latin, ..) => Self::Latin,
            (_, true, false) => Self::Either(Some(Alphabet::Latin)),
            (_, false, true) => Self::Either(Some(Alphabet::Cyrillic)),
            _ => Self::Either(None),
        }
    }

    /// Reads an end of a ship, such as `b7`.
    pub fn cell(self, typed: &str, ship: Ship, grid: Grid) -> Result<Cell, NotationError> {
        let mut characters = typed.chars();
        let (letter, number) = (characters.next().unwrap_or(' '), characters.as_str());
        let at = |column: u8| {
            let row = format!("A{number}").parse::<Cell>().ok()?.row();
            Cell::new(column, row).filter(|&it| grid.contains(it))
        };
        match self.meanings(letter).map(|column| column.and_then(at)) {
            [Some(latin), Some(cyrillic)] if latin != cyrillic => {
                Err(NotationError::EitherColumn(ship, latin, cyrillic))
            }
            [Some(cell), _] | [_, Some(cell)] => Ok(cell),
            [None, None] => {
                let typed = excerpt(typed).to_ascii_uppercase();
                Err(NotationError::OffGrid(ship, ParseCellError(typed, grid)))
            }
        }
    }

    /// The column that a letter may be among the Latin ones, and among the Cyrillic.
    fn meanings(self, letter: char) -> [Option<u8>; 2] {
        let Self::Either(counted_in) = self else {
            return [Alphabet::Latin.column(letter), None];
        };
        // A letter also stands for the one that it looks like, unless the string rules that out.
        let (latin, cyrillic) = match (folded(letter), counted_in) {
            ('с', Some(Alphabet::Latin)) => ('c', ' '),
            ('н', Some(Alphabet::Latin)) => ('h', ' '),
            ('b', Some(Alphabet::Cyrillic)) => (' ', 'в'),
            ('e', Some(Alphabet::Cyrillic)) => (' ', 'е'),
            ('b', None) => ('b', 'в'),
            ('e', None) => ('e', 'е'),
            ('k', None | Some(Alphabet::Cyrillic)) => (' ', 'к'),
            _ => (letter, letter),
        };
        [
            Alphabet::Latin.column(latin),
            Alphabet::Cyrillic.column(cyrillic),
        ]
    }
}
