//! Keeps the focus from being lost when a screen replaces the control that had it.

use std::{mem::discriminant, rc::Rc};

use yew::prelude::*;

use super::AppHandle;
use crate::{
    rules::Cell,
    state::{Phase, Section},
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
pub fn use_screen_focus(app: &AppHandle, phase: &Phase) {
    let route = app.state.route();
    let landing = match phase {
        _ if route.hides_the_game() => Landing::Heading,
        Phase::Placing(form) if form.first_player().is_none() => Landing::ModeSwitch,
        Phase::Lobby(_) if route.section == Section::Home => Landing::ModeSwitch,
        Phase::Placing(_)
        | Phase::Lobby(_)
        | Phase::Over(_)
        | Phase::FinalCount(_)
        | Phase::Asking(_)
        | Phase::Live(_)
        | Phase::Sending(_) => Landing::Heading,
        _ => Landing::Inside,
    };
    let underneath = (route.section, discriminant(phase));
    let over = (
        route.review.map(|review| review.game),
        route.practice.as_ref().map(discriminant),
    );
    let screen = route.hides_the_game().then_some(over).ok_or(underneath);
    let (before, app) = (use_mut_ref(|| None), app.clone());
    use_effect_with((landing, screen), move |_| {
        match (before.replace(Some(landing)), landing) {
            // The switch that had the focus while the game loaded has been replaced.
            (None, Landing::ModeSwitch) if page::early_mode().is_some() => {
                page::focus(&app.chosen_mode)
            }
            (None, _) | (_, Landing::Inside) => {}
            (Some(Landing::ModeSwitch), Landing::ModeSwitch) => page::focus(&app.chosen_mode),
            _ => {
                page::scroll_to_top();
                page::focus(&app.heading);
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
