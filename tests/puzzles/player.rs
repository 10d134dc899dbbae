//! A tab at the puzzles, with a worker that answers at once.

use std::rc::Rc;

use battleship::{
    calendar::Day,
    engines::puzzle::Marks,
    features::puzzles::{
        Act, Help, NextStep, Pencil, PuzzleAction, PuzzleAttempt, PuzzleScreen, SolvePuzzle,
        picture::Picture,
    },
    shared::{game::Timestamp, link, worker::Question},
    shell::{Action, Autosave, State},
};

use crate::{cells, memory::MemoryStorage};

pub const MONDAY: &str = "2027-01-04";

pub struct Player {
    pub state: State,
    autosave: Autosave<MemoryStorage>,
    pub storage: MemoryStorage,
    /// In milliseconds. Each action takes a second.
    pub clock: u64,
}

impl Player {
    pub fn new() -> Self {
        Self::with(&MemoryStorage::default())
    }

    pub fn with(storage: &MemoryStorage) -> Self {
        let mut autosave = Autosave::new(storage.clone());
        Self {
            state: autosave.load(MONDAY.parse().unwrap()),
            storage: storage.clone(),
            clock: 0,
            autosave,
        }
    }

    pub fn send(&mut self, action: Action) {
        self.state = self.state.reduce(action).unwrap();
        self.sync();
    }

    pub fn sync(&mut self) {
        if let Some(news) = self.autosave.sync(&self.state) {
            self.state = self.state.reduce(news).unwrap();
        }
    }

    pub fn on(&mut self, day: Day) {
        _ = self
            .state
            .reduce(Action::Today(day))
            .map(|it| self.state = it);
    }

    pub fn ask(&mut self, action: PuzzleAction) {
        self.clock += 1_000;
        self.send(Action::Puzzles(
            action,
            Timestamp::from_millis(self.clock).unwrap(),
        ));
        self.wait();
    }

    pub fn open(&mut self, fragment: &str) {
        self.send(Action::Open(link::read_fragment(fragment)));
        self.wait();
    }

    fn wait(&mut self) {
        match self.screen() {
            PuzzleScreen::Making(order, day) => self.ask(PuzzleAction::Begin(order.answer(), day)),
            PuzzleScreen::Checking(clues) => {
                if let Ok(puzzle) = SolvePuzzle(Rc::unwrap_or_clone(clues)).answer() {
                    self.ask(PuzzleAction::Begin(puzzle, None));
                }
            }
            _ => {}
        }
    }

    pub fn screen(&self) -> PuzzleScreen {
        self.state.puzzles.screen(self.state.today)
    }

    pub fn attempt(&self) -> Rc<PuzzleAttempt> {
        match self.screen() {
            PuzzleScreen::Playing(attempt) => Some(attempt),
            _ => None,
        }
        .unwrap()
    }

    pub fn act(&mut self, act: Act) {
        self.ask(PuzzleAction::Play(
            self.attempt().clues().clone(),
            1_000,
            act,
        ));
    }

    pub fn pencil(&mut self, pencil: Pencil) {
        self.act(Act::Pencil(pencil));
    }

    pub fn tap(&mut self, names: &str) {
        for cell in names.split(' ').flat_map(|name| cells(name).first()) {
            self.pencil(Pencil::Cycle(cell));
        }
    }

    /// Presses Hint, and returns what is then said.
    pub fn hint(&mut self) -> String {
        self.act(Act::Hint);
        self.find_step();
        self.words()
    }

    pub fn find_step(&mut self) {
        let attempt = self.attempt();
        if let Some(Help::Awaited { .. }) = self.state.puzzles.help(&attempt) {
            let step = NextStep(attempt.puzzle.clone(), attempt.marks()).answer();
            self.act(Act::Found(attempt.marks(), step.unwrap()));
        }
    }

    pub fn words(&self) -> String {
        let attempt = self.attempt();
        Picture::new(
            &attempt,
            self.state.puzzles.help(&attempt),
            Marks::default(),
        )
        .words
    }

    pub fn solve(&mut self) {
        let fleet = self.attempt().puzzle.fleet();
        self.pencil(Pencil::Fill(
            fleet,
            battleship::engines::puzzle::PuzzleMark::Ship,
        ));
        assert!(self.attempt().is_solved());
    }
}
