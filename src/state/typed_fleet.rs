//! The placement string on the form. The grid is read from it, so the two always agree.

use serde::{Deserialize, Serialize};

use crate::rules::{Draft, Fleet, NotationError, Options, Reading, Ship};

/// Who wrote the string. The page changes only what it wrote itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Author {
    #[default]
    Nobody,
    /// It is the shuffled fleet that the form opened with.
    Page,
    Player,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedFleet {
    pub text: String,
    pub author: Author,
    /// The entries for ships that a smaller fleet has no place for, until they are wanted again.
    pub spare: String,
}

impl TypedFleet {
    pub fn reading(&self, options: Options) -> Reading {
        read(&self.text, options)
    }

    pub(super) fn fleet(&self, options: Options) -> Result<Fleet, NotationError> {
        Fleet::parse_under(&self.text, options.fleet, options.touching)
    }

    pub(super) fn of(draft: &Draft, author: Author) -> Self {
        Self {
            text: format!("{draft:#}"),
            author,
            spare: String::new(),
        }
    }

    pub(super) fn retype(&mut self, text: String) {
        (self.text, self.author) = (text, Author::Player);
    }

    /// Writes out a draft in which one ship was moved by hand. Typing mistakes stay, unless they
    /// were that ship's only entry or would undo the move.
    pub(super) fn move_ship(&mut self, ship: Ship, draft: &Draft, options: Options) {
        let before = self.reading(options);
        let mended = before.draft.get(ship).is_none().then_some(ship);
        let mut text = format!("{draft:#}");
        for reject in before.rejects {
            let longer = joined(&text, &reject.text);
            let reread = read(&longer, options).draft;
            let keeps_the_draft = draft
                .placements()
                .all(|it| reread.get(it.ship()) == Some(it));
            if keeps_the_draft && (mended.is_none() || reject.ship() != mended) {
                text = longer;
            }
        }
        self.retype(text);
    }

    /// Follows a change of fleet. A string with a fault is left as typed.
    pub(super) fn refit(&mut self, from: Options, to: Options) {
        // Ships that touch are no fault here: the player is told of those, and moves them.
        let [from, to] = [from, to].map(|it| Options::standard(it.fleet, it.hits));
        let (before, after) = (self.reading(from), self.reading(to));
        if before.rejects.is_empty() && !after.rejects.is_empty() {
            let spare = after.rejects.iter();
            self.spare = spare.fold(String::new(), |all, it| joined(&all, &it.text));
            self.text = format!("{:#}", after.draft);
        } else if let spare = read(&self.spare, to).draft
            && spare.placements().next().is_some()
        {
            for ship in spare
                .placements()
                .filter(|it| after.draft.get(it.ship()).is_none())
            {
                self.text = joined(&self.text, &ship.to_string());
            }
            self.spare.clear();
        }
    }
}

fn read(text: &str, options: Options) -> Reading {
    Reading::of(text, options.fleet, options.touching)
}

fn joined(text: &str, entry: &str) -> String {
    let separator = if text.is_empty() { "" } else { "; " };
    [text, separator, entry].concat()
}
