//! The placement string on the form. The grid is read from it, so the two always agree.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Alphabet, Draft, Fleet, NotationError, Placement, Reading, Rules, Ship, Vocabulary,
};

/// The field's text, with the words of the language that the page was in as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedText {
    pub text: String,
    pub vocabulary: Vocabulary,
}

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
    /// What the text was typed with, so that it reads the same whatever the language becomes.
    pub vocabulary: Vocabulary,
    pub author: Author,
    /// The entries for ships that a smaller fleet has no place for, until they are wanted again.
    pub spare: String,
}

impl TypedFleet {
    fn read(&self, text: &str, rules: Rules) -> Reading {
        Reading::with(text, rules.shape, rules.touching, &self.vocabulary)
    }

    pub fn reading(&self, rules: Rules) -> Reading {
        self.read(&self.text, rules)
    }

    /// The field's text. A string in the page's own form gets the columns that the grid shows.
    pub fn shown(&self, rules: Rules, alphabet: Alphabet) -> String {
        if alphabet != self.vocabulary.alphabet {
            let draft = self.reading(rules).draft;
            if self.text == self.written(&draft) {
                return alphabet.write(draft.placements());
            }
        }
        self.text.clone()
    }

    fn written(&self, draft: &Draft) -> String {
        self.vocabulary.alphabet.write(draft.placements())
    }

    pub(crate) fn fleet(&self, rules: Rules) -> Result<Fleet, NotationError> {
        self.reading(rules).finish()
    }

    pub(crate) fn of(draft: &Draft, author: Author) -> Self {
        Self {
            text: format!("{draft:#}"),
            author,
            ..Self::default()
        }
    }

    pub fn retyped(&self, TypedText { text, vocabulary }: TypedText) -> Self {
        Self {
            vocabulary: vocabulary.for_text(&text, &self.vocabulary),
            text,
            author: Author::Player,
            spare: self.spare.clone(),
        }
    }

    /// Writes out a draft in which one ship was moved by hand. Typing mistakes stay, unless they
    /// were that ship's only entry or would undo the move.
    pub(crate) fn move_ship(&mut self, ship: Ship, draft: &Draft, rules: Rules) {
        let before = self.reading(rules);
        let mended =
            (before.draft.of_class(ship).count() < draft.of_class(ship).count()).then_some(ship);
        let mut text = self.written(draft);
        for reject in before.rejects {
            let longer = joined(&text, &reject.text);
            let reread = self.read(&longer, rules).draft;
            let keeps_the_draft = draft
                .placements()
                .all(|it| reread.at(it.start()) == Some(it));
            if keeps_the_draft && (mended.is_none() || reject.ship() != mended) {
                text = longer;
            }
        }
        (self.text, self.author) = (text, Author::Player);
    }

    /// Follows a change of fleet. A string with a fault is left as typed.
    pub(crate) fn refit(&mut self, from: Rules, to: Rules) {
        if from.shape == to.shape {
            return;
        }
        // Ships that touch are no fault here: the player is told of those, and moves them.
        let [from, to] = [from, to].map(|it| Rules::standard(it.shape, it.hits));
        let (before, after) = (self.reading(from), self.reading(to));
        let spare = Reading::of(&self.spare, to.shape, to.touching).draft;
        if before.rejects.is_empty() && !after.rejects.is_empty() {
            let is_left = |ship: &Placement| after.draft.at(ship.start()) != Some(*ship);
            self.spare = Alphabet::Latin.write(before.draft.placements().filter(is_left));
            self.text = self.written(&after.draft);
        } else if !spare.is_empty() {
            self.spare.clear();
        }
        for class in to.shape.classes() {
            let wanted = after.draft.missing().filter(|&it| it == class).count();
            for ship in spare.of_class(class).take(wanted) {
                self.text = joined(&self.text, &self.vocabulary.alphabet.write([ship]));
            }
        }
    }
}

fn joined(text: &str, entry: &str) -> String {
    let separator = if text.is_empty() { "" } else { "; " };
    [text, separator, entry].concat()
}
