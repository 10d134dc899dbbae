//! The games by link that this device has a part in.

use std::rc::Rc;

use crate::{
    features::online::NextMove,
    rules::{Fleet, Side},
    shared::{
        game::{Game, GameId, Name, Players, Timestamp},
        link::{Invitation, Link, LinkFault, Reply},
        placement::Setup,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum LinkStage {
    /// This device made the invitation, which any number of friends may answer.
    Invited,
    /// The guest is placing a fleet.
    Hiding(Rc<Setup>),
    /// The guest fires alone. Once that is over, there is a reply to send.
    Firing { fleet: Fleet, game: Rc<Game> },
    /// The whole battle: the host plays it, and the guest gets it finished.
    Battle(Rc<Game>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinkGame {
    invitation: Invitation,
    stage: LinkStage,
    /// When this browser made the invitation, if it did and noted the time.
    pub(super) sent: Option<Timestamp>,
}

impl LinkGame {
    /// `None` if the stage does not follow from the invitation.
    pub fn new(invitation: Invitation, stage: LinkStage) -> Option<Self> {
        let continues = |game: &Game, solo: bool| {
            let log = game.log();
            matches!(game.players(), Players::Guest { .. } | Players::Host { .. })
                && log.is_solo() == solo
                && log.rules() == invitation.rules()
                && game.fleet(Side::Second) == Some(&invitation.fleet())
        };
        let follows = match &stage {
            LinkStage::Invited => true,
            LinkStage::Hiding(setup) => setup.first.is_none(),
            LinkStage::Firing { fleet, game } => {
                fleet.obeys(invitation.rules()) && continues(game, true)
            }
            LinkStage::Battle(game) => continues(game, false),
        };
        follows.then_some(Self {
            invitation,
            stage,
            sent: None,
        })
    }

    pub fn sent_at(self, sent: Option<Timestamp>) -> Self {
        Self { sent, ..self }
    }

    /// The whole battle, once it is over.
    pub fn finished_game(&self) -> Option<&Rc<Game>> {
        self.game()
            .filter(|_| self.next_move() == NextMove::Finished)
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn stage(&self) -> &LinkStage {
        &self.stage
    }

    /// The invitation's id, except that a host has a game of its own for each reply.
    pub fn key(&self) -> GameId {
        self.hosted().map_or(self.invitation.id(), Game::id)
    }

    pub fn game(&self) -> Option<&Rc<Game>> {
        match &self.stage {
            LinkStage::Invited | LinkStage::Hiding(_) => None,
            LinkStage::Firing { game, .. } | LinkStage::Battle(game) => Some(game),
        }
    }

    fn hosted(&self) -> Option<&Game> {
        let game = self.game()?;
        matches!(game.players(), Players::Host { .. }).then_some(game)
    }

    /// Whether this device was invited, and did not invite.
    fn is_guests(&self) -> bool {
        self.stage != LinkStage::Invited && self.hosted().is_none()
    }

    /// When it began, if that is known.
    pub fn date(&self) -> Option<Timestamp> {
        self.game().map(|game| game.stamp().date).or(self.sent)
    }

    /// This browser's player, once they have pressed Ready.
    fn own_name(&self) -> Option<Name> {
        match self.is_guests() {
            true => self.game()?.players().name(Side::First),
            false => Some(self.invitation.name().clone()),
        }
    }

    /// `None` for an invitation, which is to nobody in particular.
    pub fn friend(&self) -> Option<Name> {
        match self.is_guests() {
            true => Some(self.invitation.name().clone()),
            false => self.game()?.players().name(Side::First),
        }
    }

    pub fn next_move(&self) -> NextMove {
        match &self.stage {
            LinkStage::Invited => NextMove::Theirs,
            LinkStage::Firing { game, .. } if game.log().is_over() => NextMove::Theirs,
            LinkStage::Battle(game) if game.log().is_over() => NextMove::Finished,
            _ => NextMove::Yours,
        }
    }

    /// The reply that this device has made or received.
    fn reply(&self) -> Option<Reply> {
        let game = self.game()?;
        let (fleet, shots) = match (&self.stage, game.players()) {
            (LinkStage::Firing { fleet, .. }, _) => (*fleet, game.log().cells()),
            (_, Players::Host { recording, .. }) => (*game.fleet(Side::First)?, recording.clone()),
            _ => return None,
        };
        let name = game.players().name(Side::First)?;
        Reply::new(self.invitation.clone(), game.stamp(), name, fleet, shots)
    }

    /// The latest message of the game, whichever way it went. It is the one to send, if any is.
    pub fn link(&self) -> Link {
        match (&self.stage, self.next_move()) {
            (LinkStage::Battle(game), NextMove::Finished) => Link::Result(game.clone()),
            _ => match self.reply() {
                Some(reply) => Link::Reply(Box::new(reply)),
                None => Link::Invitation(Box::new(self.invitation.clone())),
            },
        }
    }

    /// The same game at another stage.
    pub(crate) fn at(&self, stage: LinkStage) -> Option<Self> {
        Self::new(self.invitation.clone(), stage)
    }

    /// Once its result has come. `None` if that is not how this game can have ended.
    fn after_result(&self, result: &Game) -> Option<Self> {
        let (own, end) = (self.game()?, result.battle());
        let Players::Guest { names } = result.players() else {
            return None;
        };
        for side in Side::BOTH {
            // A link may have had room for only the start of a name.
            let whole = own.players().name(side)?;
            if !whole.to_string().starts_with(&names[side].to_string()) {
                return None;
            }
        }
        if own.battle() == end {
            return Some(self.clone());
        }
        if self.next_move() == NextMove::Finished || !self.reply()?.leads_to(end) {
            return None;
        }
        match self.stage {
            // The host has played it in another browser, and may go on here too.
            LinkStage::Battle(_) => Some(self.clone()),
            _ => {
                let game = Game::new(own.stamp(), own.players().clone(), end.clone())?;
                self.at(LinkStage::Battle(Rc::new(game)))
            }
        }
    }

    /// With its game further on.
    pub(crate) fn with_game(&self, game: Rc<Game>) -> Option<Self> {
        self.at(match self.stage {
            LinkStage::Firing { fleet, .. } => LinkStage::Firing { fleet, game },
            _ => LinkStage::Battle(game),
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
                .position(|it| it.next_move() == NextMove::Finished);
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

    /// The name that this browser's player last gave, as a host or as a guest.
    pub(crate) fn latest_name(&self) -> Option<Name> {
        self.0
            .iter()
            .rev()
            .filter_map(LinkGame::own_name)
            .find(Name::is_given)
    }

    /// The friends whose replies to an invitation have been opened here.
    pub fn answers_to(&self, invitation: &Invitation) -> Vec<Name> {
        let hosted = self.related(invitation).filter(|it| !it.is_guests());
        hosted.filter_map(LinkGame::friend).collect()
    }

    /// Whether this browser has made an invitation, or played a reply to it.
    pub(crate) fn hosts(&self, invitation: &Invitation) -> bool {
        self.related(invitation).any(|it| !it.is_guests())
    }

    fn related<'a>(&'a self, invitation: &'a Invitation) -> impl Iterator<Item = &'a LinkGame> {
        self.0
            .iter()
            .filter(|it| it.invitation.id() == invitation.id())
    }

    /// Whether a guest here has yet to sink the fleet that a finished game would show.
    pub(crate) fn is_spoiled_by(&self, game: &Game) -> bool {
        self.0.iter().any(|it| {
            it.is_guests()
                && it.next_move() == NextMove::Yours
                && game.fleet(Side::Second) == Some(&it.invitation.fleet())
        })
    }

    /// The listed game that a link continues, as it is afterwards.
    pub(crate) fn continued_by(&self, link: &Link) -> Result<Option<LinkGame>, LinkFault> {
        let (invitation, known): (&Invitation, _) = match link {
            Link::Invitation(invitation) => (invitation, self.get(invitation.id())),
            Link::Reply(reply) => match self.with_game_id(reply.stamp().id) {
                None if self.get(reply.stamp().id).is_some() => return Err(LinkFault::NotAsSent),
                known => (reply.invitation(), known),
            },
            Link::Result(game) => {
                let known = self.with_game_id(game.id());
                return known
                    .map(|it| it.after_result(game).ok_or(LinkFault::NotAsSent))
                    .transpose();
            }
        };
        if self
            .related(invitation)
            .any(|it| it.invitation != *invitation)
        {
            return Err(LinkFault::NotAsSent);
        }
        Ok(known.cloned())
    }
}
