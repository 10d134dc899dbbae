//! Keeps the focus from being lost when a screen replaces the control that had it.

use std::rc::Rc;

use yew::prelude::*;

use super::Shared;
use crate::{rules::Cell, ui::browser::page};

/// For a screen's heading, which takes the focus when it appears. It does not as the page opens,
/// nor from the mode switch, which outlives the screens that it chooses between.
#[hook]
pub fn use_heading_focus(shared: &Shared) -> NodeRef {
    let leaves_focus = page::is_loading() || shared.switching_mode.get();
    use_effect_with((), {
        let heading = shared.heading.clone();
        move |()| {
            if !leaves_focus {
                page::scroll_to_top();
                page::focus(&heading);
            }
        }
    });
    shared.heading.clone()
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
