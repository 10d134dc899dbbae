//! Which step of a game is on show, and who may be looking.

use std::rc::Rc;

use super::{
    Cover, Form, Game, Home, LinkGame, LinkQuestion, LinkStage, LivePause, Mode, Move, Pace,
    Purpose, Seat, Section, Settings, Setup, Standings, State, Unstored, Viewer,
};
use crate::{calendar::Day, rules::Rules};

/// Derived from what is saved and where the player is, so it cannot disagree with either.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Placing(Form),
    /// The form is hidden until its player asks for it.
    Covered(Form),
    /// The turn curtain.
    Curtain(Rc<Game>),
    /// A person is choosing cells.
    Aiming(Rc<Game>),
    /// The pop-up after a turn's shots, before the device changes hands.
    Reporting(Rc<Game>),
    /// The computer, a recording or a friend elsewhere is about to fire or to answer.
    Waiting(Rc<Game>),
    /// The end screen.
    Over(Rc<Game>),
    /// The final count, after "Stop playing".
    FinalCount(Standings),
    /// The way in to a day's fleet.
    Lobby(Day),
    /// An invitation or a reply is ready to send, and the next move is the friend's.
    Sending(Box<LinkGame>),
    /// A question that a link has raised.
    Asking(LinkQuestion),
    Live(LivePause),
}

impl Phase {
    pub fn game(&self) -> Option<&Rc<Game>> {
        match self {
            Self::Curtain(game)
            | Self::Aiming(game)
            | Self::Reporting(game)
            | Self::Waiting(game)
            | Self::Over(game) => Some(game),
            Self::Sending(entry) => entry.game(),
            Self::Placing(_)
            | Self::Covered(_)
            | Self::FinalCount(_)
            | Self::Lobby(_)
            | Self::Asking(_)
            | Self::Live(_) => None,
        }
    }
}

impl State {
    pub fn phase(&self) -> Phase {
        if let Some(game) = &self.interaction.replay {
            return Phase::Waiting(game.clone());
        }
        let away = match self.route.section {
            Section::Home => None,
            Section::Daily(day) => {
                let game = self.saved.daily.game(day);
                Some(game.map_or(Phase::Lobby(day), |game| self.playing(game)))
            }
            Section::LinkGame(key) => self.link_game(key).map(|it| self.with_friend(it)),
            Section::Live(_) => Some(self.live_phase()),
            Section::Inviting => Some(self.setting_up(self.invitation_form.clone(), Mode::Friend)),
            Section::Spectating => match self.unstored.clone() {
                Some(Unstored::Result(game)) => Some(Phase::Over(game)),
                Some(Unstored::LinkQuestion(question)) => Some(Phase::Asking(question)),
                _ => None,
            },
        };
        away.unwrap_or_else(|| match &self.saved.home {
            Home::Setup(setup) => self.setting_up(setup.clone(), self.saved.settings.mode),
            Home::Game(game) => self.playing(game),
            Home::FinalCount { standings, .. } => Phase::FinalCount(standings.clone()),
        })
    }

    /// Who a game is drawn for. Every grid and sentence follows from this.
    pub fn viewer(&self, game: &Game) -> Viewer {
        let (players, log) = (game.players(), game.log());
        let is_visitor = self.route.section == Section::Spectating
            && matches!(&self.unstored, Some(Unstored::Result(it)) if it.id() == game.id());
        let holder = match self.interaction.cover {
            _ if is_visitor => None,
            _ if !players.pass_the_device() => players.lone_side(),
            // Under the pop-up the turn has passed on, but the device has not.
            Cover::PopUp => log.last_shot().map(|shot| shot.by),
            Cover::Lifted if !log.is_over() => Some(log.turn()),
            Cover::Lifted | Cover::Curtain => None,
        };
        holder.map_or(Viewer::Anyone, Viewer::Player)
    }

    fn setting_up(&self, setup: Rc<Setup>, mode: Mode) -> Phase {
        let settings = Settings {
            mode,
            ..self.saved.settings
        };
        let purpose = match (&setup.first, settings.mode) {
            (Some(first), _) => Purpose::SecondOfTwo(first.clone()),
            (None, Mode::TwoPlayers) => Purpose::FirstOfTwo(settings.sharing),
            (None, Mode::Computer) => Purpose::Computer(settings.level),
            (None, Mode::Friend) if settings.pace == Pace::Live && self.has_relay() => {
                Purpose::InviteLive
            }
            (None, Mode::Friend) => Purpose::Invite,
            (None, Mode::Daily) => return Phase::Lobby(self.today),
        };
        let rules = match &purpose {
            Purpose::SecondOfTwo(first) => first.rules,
            Purpose::InviteLive => Rules {
                turns: settings.live_turns,
                ..settings.rules()
            },
            _ => settings.rules(),
        };
        let form = Form {
            setup,
            purpose,
            rules,
        };
        if self.interaction.cover == Cover::Curtain && form.is_private() {
            Phase::Covered(form)
        } else {
            Phase::Placing(form)
        }
    }

    fn playing(&self, game: &Rc<Game>) -> Phase {
        let phase = match (game.seat(), self.interaction.cover) {
            (_, Cover::PopUp) => Phase::Reporting,
            (Seat::Empty, _) => Phase::Over,
            (Seat::Person, Cover::Curtain) if game.players().pass_the_device() => Phase::Curtain,
            (Seat::Person, _) => Phase::Aiming,
            (Seat::Computer(_) | Seat::Recording(_) | Seat::Elsewhere, _) => Phase::Waiting,
        };
        phase(game.clone())
    }

    fn with_friend(&self, entry: &LinkGame) -> Phase {
        match entry.stage() {
            LinkStage::Hiding(setup) => Phase::Placing(Form {
                setup: setup.clone(),
                purpose: Purpose::Accept(entry.invitation().clone()),
                rules: entry.invitation().rules(),
            }),
            LinkStage::Firing { game, .. } | LinkStage::Battle(game)
                if entry.next_move() != Move::Theirs =>
            {
                self.playing(game)
            }
            _ => Phase::Sending(Box::new(entry.clone())),
        }
    }
}
