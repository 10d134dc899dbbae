//! Filling in the form, up to "Ready".

use std::rc::Rc;

use super::{Author, Editor, Form, Gesture, Outcome, Setup, TypedFleet, TypedText};
use crate::{
    rules::{Draft, Fleet, NotationError, Ship, Side},
    shared::{
        Ignored,
        game::{Name, NameError},
        storage::keep_last,
    },
};

/// So many changes can be undone.
const UNDO_STEPS: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub enum FormAction {
    TypeName {
        text: String,
        /// The unnamed player whom the page's language calls that.
        stands_for: Option<Side>,
    },
    TypePlacement(TypedText),
    /// The shuffled fleet that a form opens with.
    Deal(Fleet),
    /// The whole fleet was shuffled, cleared or restored.
    Arrange(Draft),
    Edit(Gesture),
    /// Takes back the last change to the fleet that was not typed.
    Undo,
}

/// Why "Ready" was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Name(NameError),
    /// With the ships that were typed correctly.
    Placement(NotationError, Draft),
    InHand(Ship),
}

/// What a form shows besides what has been entered on it. None of it is saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Editing {
    pub editor: Editor,
    /// What the last gesture to do anything did.
    pub outcome: Option<Outcome>,
    pub refusal: Option<Refusal>,
    /// The fleet before each change that can be undone, the latest last.
    earlier: Vec<TypedFleet>,
}

impl Editing {
    /// What is entered on the form afterwards.
    ///
    /// # Errors
    /// If the action changes nothing.
    pub fn reduce(&mut self, form: &Form, action: FormAction) -> Result<Rc<Setup>, Ignored> {
        let mut setup = Setup::clone(&form.setup);
        match action {
            FormAction::TypeName { text, stands_for } => {
                (setup.names[form.side()], setup.name_stands_for) = (text, stands_for);
            }
            FormAction::TypePlacement(typed) => {
                // The field has an undo of its own, and this one would lose what was typed.
                self.earlier.clear();
                setup.placement = setup.placement.retyped(typed);
            }
            FormAction::Deal(fleet) if form.wants_a_deal() && fleet.obeys(form.rules) => {
                setup.placement = TypedFleet::of(fleet.as_draft(), Author::Page);
            }
            FormAction::Deal(_) => return Err(Ignored::WrongPhase),
            FormAction::Arrange(draft) => {
                setup.placement = TypedFleet::of(&draft, Author::Player);
                self.remember(&form.setup.placement, &setup.placement);
            }
            FormAction::Undo => setup.placement = self.earlier.pop().ok_or(Ignored::NoChange)?,
            FormAction::Edit(gesture) => return self.edit(form, gesture),
        }
        // This empties the hand too, since the ship in it may be gone.
        (self.editor, self.outcome, self.refusal) = Default::default();
        Ok(Rc::new(setup))
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn remember(&mut self, before: &TypedFleet, after: &TypedFleet) {
        if before.text != after.text {
            self.earlier.push(before.clone());
            keep_last(&mut self.earlier, UNDO_STEPS);
        }
    }

    fn edit(&mut self, form: &Form, gesture: Gesture) -> Result<Rc<Setup>, Ignored> {
        let (before, mut setup) = (self.editor, form.setup.clone());
        let Some(outcome) = self.editor.perform(gesture, &form.reading().draft) else {
            let has_moved = self.editor != before;
            return has_moved.then_some(setup).ok_or(Ignored::NoChange);
        };
        if let Some((ship, draft)) = outcome.change() {
            let placement = &mut Rc::make_mut(&mut setup).placement;
            placement.move_ship(ship, &draft, form.rules);
            self.remember(&form.setup.placement, placement);
        }
        (self.outcome, self.refusal) = (Some(outcome), None);
        Ok(setup)
    }

    /// The form's name and fleet. If it is refused, the refusal is put on show.
    pub fn confirm(&mut self, form: &Form) -> Option<(Name, Fleet)> {
        let confirmed = match self.editor.held() {
            Some((ship, _)) => Err(Refusal::InHand(ship)),
            None => form.confirm(),
        };
        self.refusal = confirmed.clone().err();
        confirmed.ok()
    }
}

#[cfg(test)]
mod tests;
