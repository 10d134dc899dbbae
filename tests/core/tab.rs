//! A tab that plays and saves as the page does.

use std::rc::Rc;

use battleship::{
    features::{daily::DailyAction, local::LocalAction, online::OnlineAction},
    rules::{Cell, Rules, Side},
    shared::{
        game::{Game, Mode, Sharing},
        navigation::Destination,
        placement::{Choice, Form, Setup},
        play::{Phase, PlayAction},
    },
    shell::{Action, Autosave, Route, Section, State},
};

use crate::{
    common::{MemoryStorage, game_on_show},
    support::{
        ALICE, APART, BOB, FIVE, cells, fleet, scripted_volley, stamp, today, type_name,
        type_placement,
    },
};

pub struct Tab {
    pub state: State,
    /// Whether each action is followed by a visit to storage.
    pub saves_at_once: bool,
    storage: MemoryStorage,
    autosave: Autosave<MemoryStorage>,
}

impl Tab {
    pub fn new() -> Self {
        Self::open(&MemoryStorage::default())
    }

    /// A tab that shows the game on this device, whenever there is one.
    pub fn open(storage: &MemoryStorage) -> Self {
        let mut tab = Self::visit(storage);
        tab.go_to_game();
        tab
    }

    /// A new visit to the plain address.
    pub fn visit(storage: &MemoryStorage) -> Self {
        let mut autosave = Autosave::new(storage.clone());
        let mut tab = Self {
            state: autosave.load(today()),
            saves_at_once: true,
            storage: storage.clone(),
            autosave,
        };
        tab.save();
        tab
    }

    /// A new page on the same storage, at the place that the browser's history has kept.
    pub fn reloaded(&self) -> Self {
        let mut tab = Self::open(&self.storage);
        tab.send(Action::Today(self.state.today));
        tab.act(Action::Go(self.state.route()));
        tab
    }

    /// Returns whether the action fitted the phase.
    pub fn send(&mut self, action: Action) -> bool {
        let fitted = self.send_unsaved(action);
        if self.saves_at_once {
            self.save();
        }
        fitted
    }

    /// Sends an action that must fit.
    #[track_caller]
    pub fn act(&mut self, action: Action) {
        let fitted = self.send(action.clone());
        assert!(fitted, "{action:?} does not fit {:?}", self.state.phase());
    }

    fn send_unsaved(&mut self, action: Action) -> bool {
        self.state
            .reduce(action)
            .map(|next| self.state = next)
            .is_ok()
    }

    pub fn save(&mut self) {
        for _ in 0..5 {
            match self.autosave.sync(&self.state) {
                Some(action) => self.send_unsaved(action),
                None => return,
            };
        }
        panic!("saving never settles");
    }

    #[track_caller]
    pub fn form(&self) -> Form {
        match self.state.phase() {
            Phase::Placing(form) => form,
            other => panic!("not on the form: {other:?}"),
        }
    }

    #[track_caller]
    pub fn setup(&self) -> Rc<Setup> {
        self.form().setup
    }

    #[track_caller]
    pub fn game(&self) -> Rc<Game> {
        game_on_show(&self.state)
    }

    #[track_caller]
    pub fn choose(&mut self, choice: Choice) {
        self.act(Action::Choose(choice));
    }

    /// Leaves any end screen for the form of a mode, with these rules.
    pub fn choose_rules(&mut self, mode: Mode, rules: Rules) {
        self.send(Action::Local(LocalAction::PlayAgain));
        self.choose(Choice::Mode(mode));
        self.choose(Choice::Fleet(rules.shape));
        self.choose(Choice::Hits(rules.hits));
        self.choose(Choice::Touching(rules.touching));
        self.choose(Choice::Turns(rules.turns));
    }

    pub fn fill(&mut self, name: &str, placement: &str) {
        self.act(type_name(name));
        self.act(type_placement(placement));
    }

    /// The first of `names` starts, with [`ALICE`], even in a rematch.
    pub fn start_duel(&mut self, id: u64, names: [&str; 2]) {
        self.send(Action::Local(LocalAction::PlayAgain));
        self.choose(Choice::Mode(Mode::TwoPlayers));
        let mut players = [(names[0], ALICE), (names[1], BOB)];
        if self.setup().rematch {
            players.reverse();
        }
        for (name, placement) in players {
            self.fill(name, placement);
            self.act(Action::Local(LocalAction::Ready(stamp(id), None)));
        }
    }

    /// Alice places first and Bob second, both [`APART`].
    pub fn start_duel_under(&mut self, id: u64, rules: Rules, sharing: Sharing) {
        self.choose_rules(Mode::TwoPlayers, rules);
        self.choose(Choice::Sharing(sharing));
        for name in ["Alice", "Bob"] {
            self.fill(name, APART);
            self.act(Action::Local(LocalAction::Ready(stamp(id), None)));
        }
    }

    /// Against the computer, with both fleets [`FIVE`].
    pub fn start_solo(&mut self, id: u64) {
        self.send(Action::Local(LocalAction::PlayAgain));
        self.choose(Choice::Mode(Mode::Computer));
        self.fill("Alice", FIVE);
        self.act(Action::Local(LocalAction::Ready(
            stamp(id),
            Some(fleet(FIVE)),
        )));
    }

    /// Against the computer, with both fleets [`APART`].
    pub fn start_solo_under(&mut self, id: u64, rules: Rules) {
        self.choose_rules(Mode::Computer, rules);
        self.fill("Alice", APART);
        self.act(Action::Local(LocalAction::Ready(
            stamp(id),
            Some(fleet(APART)),
        )));
    }

    /// Goes to the day's fleet, and begins it unless that has been done.
    pub fn start_daily(&mut self, id: u64) {
        self.act(Action::Go(Route::at(Section::Daily(self.state.today))));
        self.send(Action::Daily(DailyAction::Begin(stamp(id))));
    }

    /// Makes an invitation with [`APART`], which is then on show.
    pub fn invite(&mut self, id: u64) {
        self.go_home();
        self.choose(Choice::Mode(Mode::Friend));
        self.fill("Alice", APART);
        self.act(Action::Online(OnlineAction::Ready(stamp(id))));
    }

    pub fn go_to_game(&mut self) {
        self.act(Action::Show(Destination::LocalGame));
    }

    pub fn go_home(&mut self) {
        self.act(Action::Go(Route::default()));
    }

    /// One shot by whoever is to fire, with any curtain and pop-up. It must be fired.
    #[track_caller]
    pub fn shoot(&mut self, cell: Cell) {
        self.shoot_volley(&[cell]);
    }

    /// "A1 B2": one shot after another, each by whoever is to fire.
    #[track_caller]
    pub fn shoot_each(&mut self, text: &str) {
        cells(text).into_iter().for_each(|cell| self.shoot(cell));
    }

    #[track_caller]
    pub fn shoot_volley(&mut self, cells: &[Cell]) {
        let saves_at_once = std::mem::replace(&mut self.saves_at_once, false);
        let game = self.game();
        let after = game.log().shot_count();
        if matches!(self.state.phase(), Phase::Curtain(_)) {
            self.act(Action::Play(PlayAction::Uncover));
        }
        if matches!(self.state.phase(), Phase::Waiting(_)) {
            let (game, cells) = (game.id(), cells.to_vec());
            self.act(Action::Play(PlayAction::OpponentFires {
                game,
                after,
                cells,
            }));
        } else {
            for &cell in cells {
                self.act(Action::Play(PlayAction::Target(cell)));
            }
            if game.marks_cells() {
                self.act(Action::Play(PlayAction::FireSalvo));
            }
        }
        let fired = self.game().log().shots().get(after).map(|shot| shot.cell);
        assert_eq!(
            fired,
            Some(cells[0]),
            "{:?}",
            self.state.interaction.misfire
        );
        if matches!(self.state.phase(), Phase::Reporting(_)) {
            self.act(Action::Play(PlayAction::EndReport));
        }
        self.saves_at_once = saves_at_once;
        if saves_at_once {
            self.save();
        }
    }

    /// It cannot hang, since every volley is fired or fails the test.
    pub fn finish(&mut self, winner: Side, hits_taken: usize) {
        while !self.game().log().is_over() {
            self.shoot_volley(&scripted_volley(self.game().battle(), winner, hits_taken));
        }
    }
}
