//! Keeps the focus from being lost when a screen replaces the control that had it.

use std::{mem::discriminant, rc::Rc};

use yew::prelude::*;

use super::Shared;
use crate::{
    rules::Cell,
    state::{Phase, Venue},
    ui::browser::page,
};

/// Where the focus belongs on a screen that has just appeared.
#[derive(Clone, Copy, PartialEq)]
enum Landing {
    Heading,
    /// The heading too, unless the screen before had the switch and so was left by it.
    ModeSwitch,
    /// The curtain and the battle see to it themselves.
    Inside,
}

/// Moves the focus to each new screen, except the one that the page opens with.
#[hook]
pub fn use_screen_focus(shared: &Shared, phase: &Phase) {
    let place = shared.state.place();
    let landing = match phase {
        _ if place.review.is_some() => Landing::Heading,
        Phase::Placing(form) if form.rival().is_none() => Landing::ModeSwitch,
        Phase::Lobby(_) if place.venue == Venue::Home => Landing::ModeSwitch,
        Phase::Placing(_)
        | Phase::Lobby(_)
        | Phase::Over(_)
        | Phase::Stopped(_)
        | Phase::Sending(_) => Landing::Heading,
        _ => Landing::Inside,
    };
    let underneath = (place.venue, discriminant(phase));
    let screen = place.review.map(|review| review.game).ok_or(underneath);
    let (before, shared) = (use_mut_ref(|| None), shared.clone());
    use_effect_with((landing, screen), move |_| {
        match (before.replace(Some(landing)), landing) {
            (None, _) | (_, Landing::Inside) => {}
            (Some(Landing::ModeSwitch), Landing::ModeSwitch) => page::focus(&shared.chosen_mode),
            _ => {
                page::scroll_to_top();
                page::focus(&shared.heading);
            }
        }
    });
}

/// A grid's cells, and the one that is its tab stop.
#[derive(Clone)]
pub struct BoardRef {
    cells: Rc<[NodeRef]>,
    cursor: Rc<std::cell::Cell<Cell>>,
}

impl PartialEq for BoardRef {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.cells, &other.cells)
    }
}

impl Default for BoardRef {
    fn default() -> Self {
        Self {
            cells: Cell::all().map(|_| NodeRef::default()).collect(),
            cursor: Rc::new(Cell::A1.into()),
        }
    }
}

impl BoardRef {
    pub fn cell(&self, cell: Cell) -> &NodeRef {
        &self.cells[cell.index()]
    }

    pub fn cursor(&self) -> Cell {
        self.cursor.get()
    }

    pub fn move_cursor(&self, to: Cell) {
        self.cursor.set(to);
    }

    pub fn focus(&self) {
        page::focus(self.cell(self.cursor()));
    }
}

#[hook]
pub fn use_board_ref() -> BoardRef {
    BoardRef::clone(&use_memo((), |()| BoardRef::default()))
}
