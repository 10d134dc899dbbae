//! Which step of a game is on show, and to whose eyes.

use std::rc::Rc;

use super::{
    Eyes, Form, Game, LinkGame, Mode, Move, Progress, Purpose, Seat, Setup, Sight, Stage,
    Standings, State, Venue,
};
use crate::rules::Day;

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
    /// The computer or a recording is about to fire.
    Waiting(Rc<Game>),
    /// The end screen.
    Over(Rc<Game>),
    /// The final count, after "Stop playing".
    Stopped(Standings),
    /// The way in to a day's fleet.
    Lobby(Day),
    /// An invitation or a reply is ready to send, and the next move is the friend's.
    Sending(Box<LinkGame>),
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
            Self::Placing(_) | Self::Covered(_) | Self::Stopped(_) | Self::Lobby(_) => None,
        }
    }
}

impl State {
    pub fn phase(&self) -> Phase {
        let away = match self.place.venue {
            Venue::Home => None,
            Venue::Daily(day) => {
                let game = self.saved.daily.game(day);
                Some(game.map_or(Phase::Lobby(day), |game| self.playing(game)))
            }
            Venue::Friend(key) => self.saved.links.get(key).map(|it| self.with_friend(it)),
            Venue::Spectating => self.spectated.clone().map(Phase::Over),
        };
        away.unwrap_or_else(|| match &self.saved.home {
            Progress::Setup(setup) => self.setting_up(setup.clone()),
            Progress::Game(game) => self.playing(game),
            Progress::Stopped { standings, .. } => Phase::Stopped(standings.clone()),
        })
    }

    /// Whose eyes a game is drawn for. Every grid and sentence follows from this.
    pub fn eyes(&self, game: &Game) -> Eyes {
        let (players, battle) = (game.players(), game.battle());
        let is_visitor = self.place.venue == Venue::Spectating
            && self
                .spectated
                .as_ref()
                .is_some_and(|it| it.id() == game.id());
        let holder = match self.moment.sight {
            _ if is_visitor => None,
            _ if !players.pass_the_device() => players.alone(),
            // Under the pop-up the turn has passed on, but the device has not.
            Sight::Reporting => battle.last_shot().map(|shot| shot.by),
            Sight::Open if !battle.is_over() => Some(battle.turn()),
            Sight::Open | Sight::Covered => None,
        };
        holder.map_or(Eyes::Anyone, Eyes::Of)
    }

    fn setting_up(&self, setup: Rc<Setup>) -> Phase {
        let settings = self.saved.settings;
        let purpose = match (&setup.first, settings.mode) {
            (Some(first), _) => Purpose::SecondOfTwo(first.clone()),
            (None, Mode::TwoPlayers) => Purpose::FirstOfTwo(settings.screen),
            (None, Mode::Computer) => Purpose::Computer(settings.level),
            (None, Mode::Friend) => Purpose::Invite,
            (None, Mode::Daily) => return Phase::Lobby(self.today),
        };
        let rules = setup
            .first
            .as_ref()
            .map_or(settings.rules(), |first| first.rules);
        let form = Form {
            setup,
            purpose,
            rules,
        };
        if self.moment.sight == Sight::Covered && form.is_private() {
            Phase::Covered(form)
        } else {
            Phase::Placing(form)
        }
    }

    fn playing(&self, game: &Rc<Game>) -> Phase {
        let phase = match (game.seat(), self.moment.sight) {
            (_, Sight::Reporting) => Phase::Reporting,
            (Seat::Empty, _) => Phase::Over,
            (Seat::Person, Sight::Covered) if game.players().pass_the_device() => Phase::Curtain,
            (Seat::Person, _) => Phase::Aiming,
            (Seat::Computer(_) | Seat::Recording(_), _) => Phase::Waiting,
        };
        phase(game.clone())
    }

    fn with_friend(&self, entry: &LinkGame) -> Phase {
        match entry.stage() {
            Stage::Hiding(setup) => Phase::Placing(Form {
                setup: setup.clone(),
                purpose: Purpose::Accept(entry.invitation().clone()),
                rules: entry.invitation().rules(),
            }),
            Stage::Firing { game, .. } | Stage::Battle(game)
                if entry.next_move() != Move::Theirs =>
            {
                self.playing(game)
            }
            _ => Phase::Sending(Box::new(entry.clone())),
        }
    }
}
