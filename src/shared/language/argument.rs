//! What can be put into a message.

use super::translation::{alphabet, current};
use crate::{calendar::Day, rules::Cell};

/// Where an argument stands in a message.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    /// The form that a translation asks for, as in `{{ship, accusative}}`, or nothing.
    pub form: &'a str,
    pub opens_sentence: bool,
}

impl Slot<'_> {
    pub const ALONE: Self = Self {
        form: "",
        opens_sentence: true,
    };
}

pub trait Argument {
    fn words(&self, slot: Slot<'_>) -> String;

    /// Its value, if it can choose a plural form.
    fn count(&self) -> Option<u32> {
        None
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn words(&self, slot: Slot<'_>) -> String {
        T::words(self, slot)
    }

    fn count(&self) -> Option<u32> {
        T::count(self)
    }
}

/// Text that is written from right to left is fenced off, or it would turn the words and numbers
/// beside it. Other text needs no fence, since every language here runs from left to right.
fn isolated(text: &str) -> String {
    let runs_leftward = |character| {
        matches!(
            character,
            '\u{590}'..='\u{8ff}'
                | '\u{200f}'
                | '\u{fb1d}'..='\u{fdff}'
                | '\u{fe70}'..='\u{fefc}'
                | '\u{10800}'..='\u{10fff}'
                | '\u{1e800}'..='\u{1efff}'
        )
    };
    if text.contains(runs_leftward) && !text.contains('\u{2068}') {
        ["\u{2068}", text, "\u{2069}"].concat()
    } else {
        text.to_owned()
    }
}

impl Argument for str {
    fn words(&self, _: Slot<'_>) -> String {
        isolated(self)
    }
}

impl Argument for String {
    fn words(&self, _: Slot<'_>) -> String {
        isolated(self)
    }
}

impl Argument for char {
    fn words(&self, _: Slot<'_>) -> String {
        self.to_string()
    }
}

impl Argument for Cell {
    fn words(&self, _: Slot<'_>) -> String {
        alphabet().cell(*self)
    }
}

macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl Argument for $type {
            fn words(&self, _: Slot<'_>) -> String {
                whole_number(self.count().unwrap_or(u32::MAX))
            }

            fn count(&self) -> Option<u32> {
                u32::try_from(*self).ok()
            }
        }
    )+};
}

whole_numbers!(u8, u16, u32, u64, usize);

fn whole_number(number: u32) -> String {
    match current() {
        Some(language) => language.conventions.number(number.into(), 0),
        None => number.to_string(),
    }
}

/// A number to one decimal place.
pub struct Tenths(pub u32);

impl Argument for Tenths {
    fn words(&self, _: Slot<'_>) -> String {
        match current() {
            Some(language) => language.conventions.number(f64::from(self.0) / 10.0, 1),
            None => format!("{}.{}", self.0 / 10, self.0 % 10),
        }
    }
}

impl Argument for Day {
    fn words(&self, _: Slot<'_>) -> String {
        current().map_or_else(|| self.to_string(), |it| it.conventions.date(*self))
    }
}

/// "A", "A and B", "A, B and C", each in the form that is asked for.
impl<T: Argument> Argument for Vec<T> {
    fn words(&self, mut slot: Slot<'_>) -> String {
        let mut items = Vec::new();
        for item in self {
            items.push(item.words(slot));
            slot.opens_sentence = false;
        }
        list(&items)
    }
}

fn list(items: &[String]) -> String {
    match (current(), items) {
        (Some(language), _) => language.conventions.list(items),
        (None, [others @ .., last]) if !others.is_empty() => others.join(", ") + " and " + last,
        (None, _) => items.concat(),
    }
}
