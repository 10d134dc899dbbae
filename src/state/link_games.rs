//! The games by link that this device has a part in.

use std::rc::Rc;

use super::{Game, GameId, Invitation, Link, LinkFault, Players, Reply, Setup};
use crate::rules::{Fleet, Name, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// This device made the invitation, which any number of friends may answer.
    Invited,
    /// The guest is placing a fleet.
    Hiding(Rc<Setup>),
    /// The guest fires alone. Once that is over, there is a reply to send.
    Firing { fleet: Fleet, game: Rc<Game> },
    /// The whole battle: the host plays it, and the guest gets it finished.
    Battle(Rc<Game>),
}

/// Who has to act next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Yours,
    Theirs,
    Finished,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinkGame {
    invitation: Invitation,
    stage: Stage,
}

impl LinkGame {
    /// `None` if the stage does not follow from the invitation.
    pub fn new(invitation: Invitation, stage: Stage) -> Option<Self> {
        let continues = |game: &Game, solo: bool| {
            let battle = game.battle();
            matches!(game.players(), Players::Guest { .. } | Players::Host { .. })
                && battle.is_solo() == solo
                && battle.rules() == invitation.rules()
                && *battle.fleet(Side::Second) == invitation.fleet()
        };
        let follows = match &stage {
            Stage::Invited => true,
            Stage::Hiding(setup) => setup.first.is_none(),
            Stage::Firing { fleet, game } => {
                fleet.obeys(invitation.rules().options) && continues(game, true)
            }
            Stage::Battle(game) => continues(game, false),
        };
        follows.then_some(Self { invitation, stage })
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The invitation's id, except that a host has a game of its own for each reply.
    pub fn key(&self) -> GameId {
        self.hosted().map_or(self.invitation.id(), Game::id)
    }

    pub fn game(&self) -> Option<&Rc<Game>> {
        match &self.stage {
            Stage::Invited | Stage::Hiding(_) => None,
            Stage::Firing { game, .. } | Stage::Battle(game) => Some(game),
        }
    }

    fn hosted(&self) -> Option<&Game> {
        let game = self.game()?;
        matches!(game.players(), Players::Host { .. }).then_some(game)
    }

    /// Whether this device was invited, and did not invite.
    fn is_guests(&self) -> bool {
        self.stage != Stage::Invited && self.hosted().is_none()
    }

    /// `None` for an invitation, which is to nobody in particular.
    pub fn friend(&self) -> Option<Name> {
        match (self.hosted(), &self.stage) {
            (Some(game), _) => game.players().name(Side::First),
            (None, Stage::Invited) => None,
            (None, _) => Some(self.invitation.name().clone()),
        }
    }

    pub fn next_move(&self) -> Move {
        match &self.stage {
            Stage::Invited => Move::Theirs,
            Stage::Firing { game, .. } if game.battle().is_over() => Move::Theirs,
            Stage::Battle(game) if game.battle().is_over() => Move::Finished,
            _ => Move::Yours,
        }
    }

    /// The reply that this device has made or received.
    fn reply(&self) -> Option<Reply> {
        let game = self.game()?;
        let (fleet, shots) = match (&self.stage, game.players()) {
            (Stage::Firing { fleet, .. }, _) => (
                *fleet,
                game.battle().log().iter().map(|shot| shot.cell).collect(),
            ),
            (_, Players::Host { recording, .. }) => {
                (*game.battle().fleet(Side::First), recording.clone())
            }
            _ => return None,
        };
        let name = game.players().name(Side::First)?;
        Reply::new(self.invitation.clone(), game.stamp(), name, fleet, shots)
    }

    /// The latest message of the game, whichever way it went. It is the one to send, if any is.
    pub fn link(&self) -> Link {
        match (&self.stage, self.next_move()) {
            (Stage::Battle(game), Move::Finished) => Link::Result(game.clone()),
            _ => match self.reply() {
                Some(reply) => Link::Reply(Box::new(reply)),
                None => Link::Invitation(Box::new(self.invitation.clone())),
            },
        }
    }

    /// The same game at another stage.
    pub(super) fn at(&self, stage: Stage) -> Option<Self> {
        Self::new(self.invitation.clone(), stage)
    }

    /// Once its result has come. `None` if that is not how this game can have ended.
    fn after_result(&self, result: &Game) -> Option<Self> {
        let (own, battle) = (self.game()?, result.battle());
        let Players::Guest { names } = result.players() else {
            return None;
        };
        for (side, name) in Side::BOTH.into_iter().zip(names) {
            // A link may have had room for only the start of a name.
            let whole = own.players().name(side)?;
            whole.as_str().starts_with(name.as_str()).then_some(())?;
        }
        if own.battle() == battle {
            return Some(self.clone());
        }
        if self.next_move() == Move::Finished || !self.reply()?.leads_to(battle) {
            return None;
        }
        match self.stage {
            // The host has played it in another browser, and may go on here too.
            Stage::Battle(_) => Some(self.clone()),
            _ => {
                let game = Game::new(own.stamp(), own.players().clone(), battle.clone())?;
                self.at(Stage::Battle(Rc::new(game)))
            }
        }
    }

    /// With its game further on.
    pub(super) fn with_game(&self, game: Rc<Game>) -> Option<Self> {
        self.at(match self.stage {
            Stage::Firing { fleet, .. } => Stage::Firing { fleet, game },
            _ => Stage::Battle(game),
        })
    }
}

/// The one played longest ago comes first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkGames(Vec<LinkGame>);

impl LinkGames {
    pub const LIMIT: usize = 30;

    pub fn all(&self) -> &[LinkGame] {
        &self.0
    }

    pub fn get(&self, key: GameId) -> Option<&LinkGame> {
        self.0.iter().find(|entry| entry.key() == key)
    }

    /// Adds or replaces a game. Over the limit the oldest finished one goes, else the oldest.
    pub fn put(&mut self, entry: LinkGame) {
        self.remove(entry.key());
        if self.0.len() >= Self::LIMIT {
            let finished = self
                .0
                .iter()
                .position(|it| it.next_move() == Move::Finished);
            self.0.remove(finished.unwrap_or(0));
        }
        self.0.push(entry);
    }

    pub fn remove(&mut self, key: GameId) {
        self.0.retain(|entry| entry.key() != key);
    }

    fn with_game_id(&self, id: GameId) -> Option<&LinkGame> {
        self.0
            .iter()
            .find(|entry| entry.game().is_some_and(|game| game.id() == id))
    }

    /// The game that a link starts or continues, or `None` for someone else's result. A guest's
    /// form starts as `form`.
    pub(super) fn receive(&self, link: &Link, form: Setup) -> Result<Option<LinkGame>, LinkFault> {
        let invitation: &Invitation = match link {
            Link::Invitation(invitation) => invitation,
            Link::Reply(reply) => reply.invitation(),
            Link::Result(game) => return self.receive_result(game),
        };
        let mut related = self
            .0
            .iter()
            .filter(|it| it.invitation.id() == invitation.id());
        if related.clone().any(|entry| entry.invitation != *invitation) {
            return Err(LinkFault::NotAsSent);
        }
        let stage = match link {
            Link::Reply(reply) => match self.with_game_id(reply.stamp().id) {
                Some(known) => return Ok(Some(known.clone())),
                None if self.get(reply.stamp().id).is_some() => return Err(LinkFault::NotAsSent),
                None if related.any(LinkGame::is_guests) => return Err(LinkFault::Spoiler),
                None => Stage::Battle(Rc::new(reply.game().ok_or(LinkFault::Impossible)?)),
            },
            _ => match self.get(invitation.id()) {
                Some(known) => return Ok(Some(known.clone())),
                // A host who has dropped the invitation still must not fire at their own fleet.
                None if related.next().is_some() => Stage::Invited,
                None => Stage::Hiding(Rc::new(form)),
            },
        };
        Ok(LinkGame::new(invitation.clone(), stage))
    }

    fn receive_result(&self, game: &Game) -> Result<Option<LinkGame>, LinkFault> {
        let known = self.with_game_id(game.id());
        let is_hunting = |it: &LinkGame| {
            it.is_guests()
                && it.next_move() == Move::Yours
                && it.invitation.fleet() == *game.battle().fleet(Side::Second)
                && game.players().name(Side::Second).as_ref() == Some(it.invitation.name())
        };
        if known.is_none() && self.0.iter().any(is_hunting) {
            return Err(LinkFault::Spoiler);
        }
        let continued = known.map(|it| it.after_result(game).ok_or(LinkFault::NotAsSent));
        continued.transpose()
    }
}
