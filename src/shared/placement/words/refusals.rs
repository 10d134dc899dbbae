//! Why a name, a fleet or a placement string was refused, and what would be right.

use super::counted;
use crate::{
    rules::{
        Alphabet, Cell, Draft, FleetError, NotationError, Placement, Shape, Ship, mended, span,
    },
    shared::{
        game::NameError,
        language::{Argument, ShipNames, Slot, Term, alphabet, say, term},
    },
    text::typed::LookAlike,
};

pub fn name(error: &NameError) -> String {
    match error {
        NameError::TooLong => say!("That name is too long: use 40 characters or fewer.").to_owned(),
        NameError::PiledUp => {
            say!("That name has too many marks piled on one letter. Take some off.").to_owned()
        }
        NameError::Taken(name) => say!(
            "The first player is already called {name}. Choose a different name.",
            name
        ),
    }
}

pub fn fleet(error: &FleetError, shape: Shape) -> String {
    let names = ShipNames::of(shape);
    match *error {
        FleetError::NotInFleet(ship) if shape != Shape::THREE => say!(
            "This fleet has no {ship}. Use {letters}.",
            ship = names.one(ship),
            letters = legend(shape)
        ),
        FleetError::NotInFleet(ship) => say!(
            "This fleet has no {ship}. Leave it out: this game has three ships.",
            ship = names.one(ship)
        ),
        FleetError::OneTooMany(ship) => say!(
            "The {ship} is placed twice. Give each ship once.",
            ship = names.one(ship)
        ),
        FleetError::OffGrid(ship, ..) => {
            say!("The {ship} must go on the grid.", ship = names.one(ship))
        }
        FleetError::Overlap { ship, other, at } => say!(
            "The {ship} overlaps the {other} at {at}. Move one of them.",
            ship = names.one(ship),
            other = names.one(other),
            at
        ),
        FleetError::Touch(ship, other, at) if ship == other => say!(
            "The {ship} touches another {ship} at {at}. Leave water between them, even at the corners.",
            ship = names.one(ship),
            at
        ),
        FleetError::Touch(ship, other, _) => say!(
            "The {ship} touches the {other}. Leave water between them, even at the corners.",
            ship = names.one(ship),
            other = names.one(other)
        ),
        FleetError::Missing(ref ships) => match ships[..] {
            [ship] => say!(
                "The {ship} is missing. Place it, or press Shuffle.",
                ship = names.one(ship)
            ),
            _ => {
                let ships: Vec<WithArticle> =
                    ships.iter().map(|&it| WithArticle(names.one(it))).collect();
                say!("{ships} are missing. Place them, or press Shuffle.", ships)
            }
        },
    }
}

struct WithArticle(Term);

impl Argument for WithArticle {
    fn words(&self, slot: Slot<'_>) -> String {
        term!("the {ship}").with(&[("ship", &self.0)], slot)
    }
}

/// `placed` has the ships that were typed correctly, which a suggestion must leave room for.
pub fn notation(error: &NotationError, placed: &Draft) -> String {
    let (shape, names) = (placed.shape(), ShipNames::of(placed.shape()));
    if let Some(cause) = look_alike(error, names) {
        return cause;
    }
    let (grid, last) = (shape.grid(), shape.grid().last_cell());
    let example = |ship: Ship, end: Cell, aim: Cell| {
        let is_inside = |it: Placement| grid.contains(it.end());
        let mend = mended(ship, end, aim, &|it| {
            is_inside(it) && placed.check_room(it).is_ok()
        });
        let mend = mend.or_else(|| mended(ship, end, aim, &is_inside));
        alphabet().write(mend)
    };
    match *error {
        NotationError::TooLong => {
            say!("That is too long: a placement has at most 1,000 characters.").to_owned()
        }
        NotationError::Empty(_) => say!(
            "No ships given. Press Shuffle, drag them onto the grid, or type, for example, {example}",
            example = super::example(shape)
        ),
        NotationError::Unreadable(ref text) => say!(
            "Cannot read \"{text}\". Write each ship as A:A1-A5 or A(A1-A5).",
            text
        ),
        NotationError::UnknownShip(ref word, _) if word.contains(' ') => say!(
            "\"{word}\" is not a ship. Use {letters}.",
            word,
            letters = legend(shape)
        ),
        NotationError::UnknownShip(ref word, _) => say!(
            "{word} is not a ship. Use {letters}.",
            word,
            letters = legend(shape)
        ),
        NotationError::OffGrid(ship, ref text) => say!(
            "{cell} is off the grid, which runs from A1 to {last}. Move the {ship} inside it.",
            last,
            cell = text.0,
            ship = names.one(ship)
        ),
        NotationError::Diagonal(ship, end, _)
        | NotationError::WrongLength(ship, end, _)
        | NotationError::MissingEnd(ship, end)
            if ship.length() == 1 =>
        {
            say!(
                "A {ship} takes one cell. Write it like {example}.",
                ship = names.one(ship),
                example = example(ship, end, end)
            )
        }
        NotationError::Diagonal(ship, from, to) => say!(
            "The {ship} is diagonal: {from} and {to} must share a row or a column.",
            ship = names.one(ship),
            from,
            to
        ),
        NotationError::WrongLength(ship, from, to) => say!(
            "The {ship} needs {count} cells, but {from}-{to} is {span}. Give its first and last cell, like {example}.",
            ship = names.one(ship),
            count = ship.length(),
            from,
            to,
            span = span(from, to),
            example = example(ship, from, to)
        ),
        NotationError::MissingEnd(ship, end) => say!(
            "The {ship} needs both ends, as {example}.",
            ship = names.one(ship),
            example = example(ship, end, end)
        ),
        NotationError::RowFirst(ship, cell, ref typed) => say!(
            "Check the {ship}: the column letter comes first, so write {cell}, not {typed}.",
            ship = names.one(ship),
            cell,
            typed
        ),
        NotationError::NotACell(ship, ref text) => say!(
            "Check the {ship}: \"{text}\" is not a cell. Write a letter from A to {letter}, then a number from 1 to {side}.",
            letter = alphabet().letter(last),
            side = grid.side(),
            ship = names.one(ship),
            text
        ),
        NotationError::EitherColumn(ship, latin, cyrillic) => say!(
            "Check the {ship}: is {typed} in the Latin alphabet or the Cyrillic? Write {latin} or {cyrillic}.",
            ship = names.one(ship),
            typed = latin.to_string(),
            latin,
            cyrillic
        ),
        NotationError::Fleet(ref error) => {
            counted::refusal(error, placed).unwrap_or_else(|| fleet(error, shape))
        }
    }
}

/// Advice to write a letter from A to J is no help to someone who seems to have.
fn look_alike(error: &NotationError, names: ShipNames) -> Option<String> {
    let (NotationError::Unreadable(text)
    | NotationError::UnknownShip(text, _)
    | NotationError::NotACell(_, text)) = error
    else {
        return None;
    };
    let letter = LookAlike::first_in(text)?;
    if alphabet() == Alphabet::Cyrillic && !letter.is_greek() {
        return None;
    }
    let LookAlike { typed, latin } = letter;
    let cause = match letter.is_greek() {
        true => say!(
            "The {typed} in \"{text}\" is a Greek letter. Switch your keyboard, and type the Latin {latin}.",
            typed,
            text,
            latin
        ),
        false => say!(
            "The {typed} in \"{text}\" is a Cyrillic letter. Switch your keyboard, and type the Latin {latin}.",
            typed,
            text,
            latin
        ),
    };
    Some(match *error {
        NotationError::NotACell(ship, _) => {
            say!("Check the {ship}. {cause}", ship = names.one(ship), cause)
        }
        _ => cause,
    })
}

fn legend(shape: Shape) -> String {
    let names = ShipNames::of(shape);
    let entry = |ship: Ship| format!("{} ({})", ship.letter(), names.one(ship).label());
    shape.classes().map(entry).collect::<Vec<_>>().join(", ")
}
