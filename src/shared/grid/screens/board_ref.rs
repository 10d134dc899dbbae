//! Lets a screen give a grid the focus.

use std::rc::Rc;

use yew::prelude::*;

use crate::{rules::Cell, shared::browser::page};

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
