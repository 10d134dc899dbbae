//! Turns taps, drags and keys on a puzzle's grid into marks.

use std::{cell::RefCell, rc::Rc};

use web_sys::Element;
use yew::prelude::*;

use crate::{
    engines::puzzle::{Marks, PuzzleMark},
    features::puzzles::{Act, Pencil, PuzzleAttempt, stroke::Stroke},
    rules::{Cell, CellSet},
    shared::{
        grid::{BoardRef, CellInput, cell_of, use_board_ref},
        widgets::{Drag, use_drag},
    },
};

const RIGHT_BUTTON: i16 = 2;
/// The letters before the S in `KeyS`.
const KEY_CODE_PREFIX: usize = 3;

#[derive(Default)]
struct Grip {
    /// The press under way.
    stroke: Option<Stroke>,
    /// Whether the last press was a drag, so that its click is not a tap as well.
    has_dragged: bool,
    /// The focused cell.
    cursor: Option<Cell>,
}

#[derive(Clone)]
pub struct Inputs {
    pub board: BoardRef,
    pub pencil: Callback<Pencil>,
    act: Callback<Act>,
    attempt: Rc<PuzzleAttempt>,
    grip: Rc<RefCell<Grip>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_inputs(attempt: &Rc<PuzzleAttempt>, act: &Callback<Act>) -> Inputs {
    let inputs = Inputs {
        board: use_board_ref(),
        pencil: act.reform(Act::Pencil),
        act: act.clone(),
        attempt: attempt.clone(),
        grip: use_mut_ref(Grip::default),
        redraw: use_force_update(),
    };
    let hand = inputs.clone();
    use_drag(move |drag, event| match drag {
        Drag::Moved => hand.moved(event),
        Drag::Lifted => hand.lifted(event),
        Drag::Cancelled => hand.set_stroke(None),
    });
    inputs
}

impl Inputs {
    pub fn dragged(&self) -> Marks {
        let stroke = self.grip.borrow().stroke;
        stroke.map_or(Marks::default(), |it| Marks::of(it.mark, it.cells))
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.grip.borrow().cursor
    }

    pub fn oninput(&self) -> Callback<CellInput> {
        let inputs = self.clone();
        Callback::from(move |input| match input {
            CellInput::PointerDown(cell, event) => inputs.pressed(cell, &event),
            CellInput::Click(_) if std::mem::take(&mut inputs.grip.borrow_mut().has_dragged) => {}
            CellInput::Click(cell) | CellInput::Press(cell) => {
                inputs.pencil.emit(Pencil::Cycle(cell))
            }
            CellInput::Erase(cell) => inputs.pencil.emit(Pencil::Erase(cell)),
            CellInput::Cursor(cursor) => {
                inputs.grip.borrow_mut().cursor = cursor;
                inputs.redraw.force_update();
            }
        })
    }

    pub fn onkeydown(&self) -> Callback<KeyboardEvent> {
        let inputs = self.clone();
        Callback::from(move |event: KeyboardEvent| {
            if let Some(act) = inputs.meaning(&event) {
                event.prevent_default();
                inputs.act.emit(act);
            }
        })
    }

    /// The board has seen the key first, and an arrow has already moved its cursor.
    fn meaning(&self, event: &KeyboardEvent) -> Option<Act> {
        let (cell, clues) = (cell_of(event)?, self.attempt.clues());
        // On a keyboard without Latin letters, a key goes by its place.
        let key = Some(event.key()).filter(|key| key.is_ascii());
        let key = key
            .unwrap_or_else(|| event.code().chars().skip(KEY_CODE_PREFIX).collect())
            .to_ascii_lowercase();
        let is_command = event.ctrl_key() || event.meta_key() || event.alt_key();
        Some(Act::Pencil(match key.as_str() {
            "z" if is_command && !event.shift_key() => Pencil::Undo,
            _ if is_command => return None,
            "h" => return Some(Act::Hint),
            "u" => Pencil::Undo,
            "s" => Pencil::Toggle(cell, PuzzleMark::Ship),
            "w" => Pencil::Toggle(cell, PuzzleMark::Water),
            "r" => Pencil::Flood(*clues.rows().get(usize::from(cell.row()))?),
            "c" => Pencil::Flood(*clues.columns().get(usize::from(cell.column()))?),
            _ if event.shift_key() && key.starts_with("arrow") => {
                let cells = CellSet::from_iter([cell, self.board.cursor()]);
                Pencil::Fill(cells, Stroke::mark_from(cell, self.attempt.marks()))
            }
            _ => return None,
        }))
    }

    fn pressed(&self, cell: Cell, event: &PointerEvent) {
        let mark = match event.button() {
            _ if !event.is_primary() => return,
            0 => Stroke::mark_from(cell, self.attempt.marks()),
            RIGHT_BUTTON => PuzzleMark::Ship,
            _ => return,
        };
        self.grip.borrow_mut().has_dragged = false;
        self.set_stroke(self.place_of(event).map(|at| Stroke::new(cell, at, mark)));
    }

    fn moved(&self, event: &PointerEvent) {
        let stroke = self.grip.borrow().stroke;
        if let Some((stroke, at)) = stroke.and_then(|it| Some((it, self.place_of(event)?))) {
            self.set_stroke(Some(stroke.moved_to(at)));
        }
    }

    fn lifted(&self, event: &PointerEvent) {
        let Some(stroke) = self.grip.borrow().stroke else {
            return;
        };
        self.grip.borrow_mut().has_dragged = stroke.is_drag();
        self.set_stroke(None);
        if stroke.is_drag() {
            self.pencil.emit(Pencil::Fill(stroke.cells, stroke.mark));
        } else if event.button() == RIGHT_BUTTON {
            self.pencil
                .emit(Pencil::Toggle(stroke.start, PuzzleMark::Ship));
        }
    }

    fn set_stroke(&self, stroke: Option<Stroke>) {
        let before = self.dragged();
        self.grip.borrow_mut().stroke = stroke;
        if self.dragged() != before {
            self.redraw.force_update();
        }
    }

    /// In cells, from the grid's top left corner.
    fn place_of(&self, event: &PointerEvent) -> Option<(f64, f64)> {
        let first: Element = self.board.cell(Cell::A1).cast()?;
        let first = first.get_bounding_client_rect();
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        Some((
            (x - first.left()) / first.width(),
            (y - first.top()) / first.height(),
        ))
    }
}
