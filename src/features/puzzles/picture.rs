//! A puzzle as it is drawn: what each cell and count shows, and the line that says what to do.

use super::{
    Help, PuzzleAttempt, Tip,
    face::{cell_face, piece_class},
    lesson, words,
};
use crate::{
    engines::puzzle::{Breach, Clues, Deduction, Line, Marks, PuzzleMark, PuzzleStep, ShipPiece},
    rules::{Cell, CellSet, Direction, Placement, Ship},
    shared::{grid::CellFace, language::say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tone {
    Plain,
    Teaching,
    /// Teaching that needs more room than usual.
    #[strum(serialize = "teaching lengthy")]
    Lengthy,
    Broken,
}

/// What a hint or the lesson draws attention to.
#[derive(Default)]
struct Spotlight {
    /// Where to look.
    lit: CellSet,
    /// The cells to mark, or that a hint has just marked.
    framed: CellSet,
    /// The easy steps that a supposition led to.
    supposed: Vec<PuzzleStep>,
}

pub struct Picture<'a> {
    clues: &'a Clues,
    marks: Marks,
    breaches: Vec<Breach>,
    spotlight: Spotlight,
    /// The ships that are closed in.
    pub ships: Vec<Placement>,
    /// Those that are drawn whole.
    pub hulls: Vec<Placement>,
    pub tone: Tone,
    pub words: String,
    /// More words, for someone who cannot see the grid.
    pub unseen: String,
}

impl<'a> Picture<'a> {
    /// `dragged` is what a drag would mark, if it ended now.
    pub fn new(attempt: &'a PuzzleAttempt, help: Option<&Help>, dragged: Marks) -> Self {
        let (clues, marks) = (attempt.clues(), attempt.marks() | dragged);
        let ships = attempt.ships_found();
        // Among loose pieces, the hull of one cell would pass for a ship's right end.
        let is_drawn = |it: &Placement| it.ship().length() > 1 || attempt.is_solved();
        let mut picture = Self {
            hulls: ships.iter().copied().filter(is_drawn).collect(),
            ships,
            breaches: attempt.breaches(),
            spotlight: Spotlight::default(),
            tone: Tone::Teaching,
            words: String::new(),
            unseen: String::new(),
            clues,
            marks,
        };
        match (help, picture.breaches.first(), lesson::task(attempt)) {
            _ if attempt.is_solved() => picture.marks = marks.flooded(),
            (Some(Help::Pointing(tip)), ..) => picture.point(tip),
            (Some(Help::Shown(tip)), ..) => picture.show(tip),
            // A task's own cells pass through water on their way to being ships.
            (_, breach, Some(task)) if breach.is_none() || task.excuses(attempt) => {
                picture.breaches.clear();
                picture.spotlight.lit = task.line.map_or(CellSet::EMPTY, |line| line.cells);
                picture.spotlight.framed = task.marks.cells() - picture.spotlight.lit;
                picture.words = task.words;
            }
            (_, Some(&breach), _) => {
                (picture.tone, picture.words) = (Tone::Broken, words::hints::breach(breach))
            }
            (_, None, _) => {
                (picture.tone, picture.words) = (Tone::Plain, words::controls().to_owned())
            }
        }
        picture
    }

    fn point(&mut self, tip: &Tip) {
        self.spotlight.lit = match tip {
            Tip::Wrong(cells) => {
                words::hints::row_of(self.clues, *cells).map_or(*cells, |it| it.cells)
            }
            Tip::Step(step) => match &step.reason {
                Deduction::Supposing(it) => it.cell.into(),
                _ => step.rests_on,
            },
        };
        let look = words::hints::where_to_look(self.clues, tip);
        self.words = match tip {
            Tip::Step(step) if step.reason == Deduction::Told => look,
            _ => format!("{look} {}", say!("Press Hint again for the step.")),
        };
    }

    fn show(&mut self, tip: &Tip) {
        self.spotlight.framed = tip.change().0;
        if let Tip::Step(step) = tip {
            self.spotlight.lit = step.rests_on;
            if let Deduction::Supposing(it) = &step.reason {
                self.spotlight.lit = it.breach.cells();
                self.spotlight.supposed = it.steps.clone();
                self.tone = Tone::Lengthy;
            }
        }
        (self.words, self.unseen) = (words::hints::why(tip), words::hints::changes(tip));
    }

    pub fn cell(&self, cell: Cell) -> CellFace {
        let (mark, given) = (self.marks.at(cell), self.clues.given(cell));
        let mut face = cell_face(cell, mark, given);
        if mark == Some(PuzzleMark::Ship) && given.is_none() {
            let shape = ShipPiece::at(cell, self.marks.ships(), !self.marks.water());
            face.classes.extend(shape.map(piece_class));
        }
        let spotlight = &self.spotlight;
        let mut supposed = spotlight.supposed.iter().zip(1..);
        let step = supposed.find_map(|(it, number)| Some((it.marks.at(cell)?, number)));
        let is_found = self.hulls.iter().any(|it| it.cells().contains(cell));
        let is_at_fault = |it: &Breach| {
            !matches!(it, Breach::TooMany(_) | Breach::TooFew(_)) && it.cells().contains(cell)
        };
        let classes = [
            ("found", is_found),
            ("broken", self.breaches.iter().any(is_at_fault)),
            ("lit", spotlight.lit.contains(cell)),
            ("framed", spotlight.framed.contains(cell)),
            ("if-ship", matches!(step, Some((PuzzleMark::Ship, _)))),
            ("if-water", matches!(step, Some((PuzzleMark::Water, _)))),
        ];
        let in_force = classes.into_iter().filter(|&(_, is_on)| is_on);
        face.classes.extend(in_force.map(|(class, _)| class));
        face.number = step.map(|(_, number)| number);
        face
    }

    /// A screen reader hears these as the focus moves, since the counts are no tab stops.
    pub fn counts_at(&self, cell: Cell) -> String {
        let lines = self.clues.lines().iter();
        let crossing = lines.filter(|line| line.cells.contains(cell));
        let sentences = crossing.map(|&line| words::count(line, self.marks) + ". ");
        sentences.collect()
    }

    /// A count's accessible name, and how it looks.
    pub fn count(&self, line: Line) -> (String, [Option<&'static str>; 2]) {
        let is_wrong = |it: &Breach| [Breach::TooMany(line), Breach::TooFew(line)].contains(it);
        let state = match line.needs(self.marks) {
            _ if self.breaches.iter().any(is_wrong) => Some("broken"),
            0 if line.open(self.marks).is_empty() => Some("done"),
            0 => Some("met"),
            _ => None,
        };
        let lit = (self.spotlight.lit == line.cells).then_some("lit");
        (words::count(line, self.marks), [state, lit])
    }
}

impl PuzzleAttempt {
    /// The runs that are closed in and are ships of the fleet, as far as the marks can tell.
    fn ships_found(&self) -> Vec<Placement> {
        let (clues, mut marks) = (self.clues(), self.marks());
        if self.is_solved() {
            marks = marks.flooded();
        }
        let placed = |run: CellSet| {
            let ship: Ship =
                *(clues.ships().iter()).find(|it| usize::from(it.length()) == run.len())?;
            let ways =
                Direction::BOTH.map(|direction| Placement::new(ship, run.first()?, direction));
            ways.into_iter().flatten().find(|it| it.cells() == run)
        };
        clues.closed_in(marks).filter_map(placed).collect()
    }
}
