//! The placement string on the form. The grid is read from it, so the two always agree.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Draft, Fleet, NotationError, Reading, Rules, Ship},
    shared::language::vocabulary,
};

/// Who wrote the string. The page changes only what it wrote itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Author {
    #[default]
    Nobody,
    /// The page dealt it, when the form opened or at Ready on an untouched form.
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
    /// Ships may have their names in the player's language.
    pub(crate) fn read(text: &str, rules: Rules) -> Reading {
        Reading::with(text, rules.shape, rules.touching, &vocabulary())
    }

    pub fn reading(&self, rules: Rules) -> Reading {
        Self::read(&self.text, rules)
    }

    pub(crate) fn fleet(&self, rules: Rules) -> Result<Fleet, NotationError> {
        self.reading(rules).finish()
    }

    pub(crate) fn of(draft: &Draft, author: Author) -> Self {
        Self {
            text: format!("{draft:#}"),
            author,
            spare: String::new(),
        }
    }

    pub(crate) fn retype(&mut self, text: String) {
        (self.text, self.author) = (text, Author::Player);
    }

    /// Writes out a draft in which one ship was moved by hand. Typing mistakes stay, unless they
    /// were that ship's only entry or would undo the move.
    pub(crate) fn move_ship(&mut self, ship: Ship, draft: &Draft, rules: Rules) {
        let before = self.reading(rules);
        let mended =
            (before.draft.of_class(ship).count() < draft.of_class(ship).count()).then_some(ship);
        let mut text = format!("{draft:#}");
        for reject in before.rejects {
            let longer = joined(&text, &reject.text);
            let reread = Self::read(&longer, rules).draft;
            let keeps_the_draft = draft
                .placements()
                .all(|it| reread.at(it.start()) == Some(it));
            if keeps_the_draft && (mended.is_none() || reject.ship() != mended) {
                text = longer;
            }
        }
        self.retype(text);
    }

    /// Follows a change of fleet. A string with a fault is left as typed.
    pub(crate) fn refit(&mut self, from: Rules, to: Rules) {
        if from.shape == to.shape {
            return;
        }
        // Ships that touch are no fault here: the player is told of those, and moves them.
        let [from, to] = [from, to].map(|it| Rules::standard(it.shape, it.hits));
        let (before, after) = (self.reading(from), self.reading(to));
        let spare = Self::read(&self.spare, to).draft;
        if before.rejects.is_empty() && !after.rejects.is_empty() {
            let rejects = after.rejects.iter();
            self.spare = rejects.fold(String::new(), |all, it| joined(&all, &it.text));
            self.text = format!("{:#}", after.draft);
        } else if !spare.is_empty() {
            self.spare.clear();
        }
        for class in to.shape.classes() {
            let wanted = after.draft.missing().filter(|&it| it == class).count();
            for ship in spare.of_class(class).take(wanted) {
                self.text = joined(&self.text, &ship.to_string());
            }
        }
    }
}

fn joined(text: &str, entry: &str) -> String {
    let separator = if text.is_empty() { "" } else { "; " };
    [text, separator, entry].concat()
}
