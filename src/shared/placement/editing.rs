//! Filling in the form, up to "Ready".

use std::rc::Rc;

use super::{Author, Editor, Form, Gesture, Outcome, Setup, TypedFleet};
use crate::{
    rules::{Draft, Fleet, NotationError, Ship},
    shared::{
        Ignored,
        game::{Name, NameError},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum FormAction {
    TypeName(String),
    TypePlacement(String),
    /// The shuffled fleet that a form opens with.
    Deal(Fleet),
    /// The whole fleet was shuffled, cleared or restored.
    Arrange(Draft),
    Edit(Gesture),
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
}

impl Editing {
    /// What is entered on the form afterwards.
    ///
    /// # Errors
    /// If the action changes nothing.
    pub fn reduce(&mut self, form: &Form, action: FormAction) -> Result<Rc<Setup>, Ignored> {
        let mut setup = Setup::clone(&form.setup);
        match action {
            FormAction::TypeName(name) => setup.names[form.side()] = name,
            FormAction::TypePlacement(text) => setup.placement.retype(text),
            FormAction::Deal(fleet) if form.wants_a_deal() && fleet.obeys(form.rules) => {
                setup.placement = TypedFleet::of(fleet.as_draft(), Author::Page);
            }
            FormAction::Deal(_) => return Err(Ignored::WrongPhase),
            FormAction::Arrange(draft) => setup.placement = TypedFleet::of(&draft, Author::Player),
            FormAction::Edit(gesture) => return self.edit(form, gesture),
        }
        // This empties the hand too, since the ship in it may be gone.
        *self = Self::default();
        Ok(Rc::new(setup))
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
