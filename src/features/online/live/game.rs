//! One live game as the page keeps it. The series is the only record of its battle.

use std::rc::Rc;

use crate::{
    engines::live::{Code, Decision, Nickname, Role, RoundEnd, RoundStage, Series},
    features::online::NextMove,
    rules::{Battle, BySide, Cell, Side},
    shared::{
        game::{Game, GameId, Name, Players, Stamp, Timestamp},
        placement::Setup,
    },
};

/// Tells one tab from another. It is new at each loading of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TabId(pub u64);

/// The one tab that plays a game. A tab that has just started or woken takes every game in the
/// background, since the last keeper may be gone. If that one has the game on show, it takes it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeper {
    Opened(TabId),
    Background(TabId),
}

impl Keeper {
    /// What a closing tab leaves, for any other to take over.
    pub(super) const NOBODY: Self = Self::Background(TabId(0));

    pub fn tab(self) -> TabId {
        let (Self::Opened(tab) | Self::Background(tab)) = self;
        tab
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LiveGame {
    series: Rc<Series>,
    /// The form for the next fleet.
    pub setup: Rc<Setup>,
    pub keeper: Keeper,
    /// The round as any game's screens draw it, once there is an opponent and a fleet of one's own.
    view: Option<Rc<Game>>,
}

impl LiveGame {
    /// `marks` are the cells marked so far for a salvo.
    pub fn new(series: Series, setup: Rc<Setup>, keeper: Keeper, marks: &[Cell]) -> Self {
        Self {
            view: view_of(&series, marks).map(Rc::new),
            series: Rc::new(series),
            setup,
            keeper,
        }
    }

    pub fn code(&self) -> Code {
        self.series.code()
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn stage(&self) -> RoundStage {
        self.series.round().stage()
    }

    pub fn view(&self) -> Option<&Rc<Game>> {
        self.view.as_ref()
    }

    /// The round, once it has been played out or resigned, and has passed the check.
    pub fn fair_game(&self) -> Option<&Rc<Game>> {
        let round = self.series.round();
        let is_fair = round.winner().is_some() && round.opponents_fleet().is_some();
        let is_caught = matches!(self.stage().end(), Some(RoundEnd::Caught(_)));
        self.view()
            .filter(|view| is_fair && !is_caught && view.log().is_over())
    }

    pub fn marks(&self) -> &[Cell] {
        let aiming = self.view().filter(|_| self.stage() == RoundStage::OwnShot);
        aiming.map_or(&[], |view| view.volley().marked())
    }

    pub fn own_name(&self) -> Name {
        name_of(&self.series, self.series.role())
    }

    /// The default name while the seat is open.
    pub fn opponent(&self) -> Name {
        name_of(&self.series, self.series.role().other())
    }

    pub fn next_move(&self) -> NextMove {
        match self.stage() {
            _ if self.series.is_finished() => NextMove::Finished,
            stage if stage.is_own_move() => NextMove::Yours,
            _ => NextMove::Theirs,
        }
    }

    pub(super) fn with(&self, series: Series, marks: &[Cell]) -> Self {
        Self::new(series, self.setup.clone(), self.keeper, marks)
    }
}

/// A name from another device, made safe to draw.
pub fn live_name(name: Nickname<'_>, role: Role) -> Name {
    let side = match role {
        Role::Host => Side::First,
        Role::Guest => Side::Second,
    };
    match name {
        Nickname::Typed(text) => {
            Name::stored(text).map_or(Name::Unnamed(side), |it| it.safe_to_draw(side))
        }
        Nickname::Dealt(dealt) => Name::Dealt(dealt),
    }
}

fn name_of(series: &Series, role: Role) -> Name {
    live_name(series.name(role).unwrap_or(Nickname::Typed("")), role)
}

fn view_of(series: &Series, marks: &[Cell]) -> Option<Game> {
    let (round, role) = (series.round(), series.role());
    let (own, mut log) = (round.side(), round.log().clone());
    series.name(role.other()).and(round.own_fleet())?;
    match round.stage().end() {
        Some(RoundEnd::Won(Decision::Resignation)) => log.resign(own.other()).ok()?,
        Some(RoundEnd::Lost(Decision::Resignation)) => log.resign(own).ok()?,
        _ => {}
    }
    let stamp = Stamp {
        id: GameId(round.id()),
        date: Timestamp::from_millis(series.date())?,
    };
    let names =
        BySide::from_fn(|side| name_of(series, if side == own { role } else { role.other() }));
    let fleets = BySide::from_fn(|side| match side == own {
        true => round.own_fleet().copied(),
        false => round.opponents_fleet().copied(),
    });
    let game = Game::new(
        stamp,
        Players::Live { names, own },
        Battle::resume(log, fleets).ok()?,
    )?;
    Some(match round.stage() {
        RoundStage::OwnShot => game.clone().with_marks(marks).unwrap_or(game),
        RoundStage::OpponentsAnswer => game.awaiting_answer(&round.in_flight()),
        _ => game,
    })
}
