//! Messages in the player's language. See docs/languages.md.
//!
//! The English stands in the code, in [`say!`], and is the key to every translation. So English
//! needs no file, and stands in for whatever a translation lacks.

mod argument;
mod message;
mod ships;
mod translation;
mod vocabulary;

pub use argument::{Argument, Slot, Tenths};
pub use message::{Term, fill, phrase};
pub use ships::{ShipNames, Ships};
pub use translation::{Conventions, Translation, alphabet, fingerprint, speak};
pub use vocabulary::vocabulary;

/// A whole message, in the player's language. The compiler checks its arguments.
///
/// ```text
/// say!("Close")                                  // a &'static str
/// say!("Hit", context = "legend")                // where one English word has two meanings
/// say!("{name} sunk the {ship}", name, ship = shot.ship())               // a String
/// say!("Mark {count} cell" | "Mark {count} cells", count = left)
/// ```
///
/// Pass a `Cell`, a `Name` or a ship from [`ShipNames`] as it is, so that a translation can choose its
/// form. A number that a noun has to agree with, in any language, must be called `count`.
macro_rules! say {
    ($text:literal $(,)?) => {
        $crate::shared::language::phrase($text)
    };
    ($text:literal, context = $context:literal $(,)?) => {
        $crate::shared::language::phrase(concat!($text, "_", $context))
    };
    ($one:literal | $other:literal, $($arguments:tt)+) => {
        $crate::shared::language::say!(@fill $other, $one, $($arguments)+)
    };
    ($text:literal, $($arguments:tt)+) => {
        $crate::shared::language::say!(@fill $text, "", $($arguments)+)
    };
    (@fill $text:literal, $one:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        if false {
            let _ = format_args!(concat!($text, $one), $($name = ""),+);
        }
        // One string for the three, since each would cost bytes at every call.
        $crate::shared::language::fill(
            concat!($text, "\0", $one $(, "\0", stringify!($name))+),
            &[$(&$crate::shared::language::say!(@value $name $($value)?)),+],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A noun to give to [`say!`], which a translation may put in any case or give an article.
macro_rules! term {
    ($text:literal) => {
        $crate::shared::language::Term($text)
    };
}

pub(crate) use say;
pub(crate) use term;
