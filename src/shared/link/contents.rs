//! What a link can hold.

use std::rc::Rc;

use crate::{
    engines::live::{Code, CodeFault},
    rules::{Battle, BySide, Cell, Fleet, Rules},
    shared::game::{Game, GameId, Name, Players, Stamp},
};

/// What the page's address asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Home,
    Daily,
    Puzzles(super::PuzzleAddress),
    Live(Code),
    Link(Link),
    /// A result, to be opened at its review.
    Review(Rc<Game>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Invitation(Box<Invitation>),
    Reply(Box<Reply>),
    /// A finished game of any mode. One by link has [`Players::Guest`].
    Result(Rc<Game>),
}

/// Why a link was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    /// The pasted text has no link to a game in it.
    NotALink,
    TooLong,
    /// It was cut short or altered.
    Damaged,
    /// It is intact, but its game breaks the rules.
    Impossible,
    Newer,
    /// It does not continue the invitation or reply that this device sent.
    NotAsSent,
    /// The pasted text is nearly a live game's code.
    Code(CodeFault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    id: GameId,
    name: Name,
    rules: Rules,
    fleet: Fleet,
}

impl Invitation {
    /// `None` if the fleet breaks the rules, or they cannot be played by link.
    pub fn new(id: GameId, name: Name, rules: Rules, fleet: Fleet) -> Option<Self> {
        (rules.turns.suits_a_recording() && fleet.obeys(rules)).then_some(Self {
            id,
            name,
            rules,
            fleet,
        })
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn fleet(&self) -> Fleet {
        self.fleet
    }

    /// The guest's half of the game, in which only they fire.
    pub fn accept(&self, stamp: Stamp, guest: Name) -> Option<Game> {
        let names = BySide::new(guest, self.name.clone());
        let battle = Battle::solo(self.rules, self.fleet).ok()?;
        Game::new(stamp, Players::Guest { names }, battle)
    }
}

/// An invitation with its answer: the guest's fleet, and shots that sink the host's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    invitation: Invitation,
    stamp: Stamp,
    name: Name,
    fleet: Fleet,
    shots: Vec<Cell>,
}

impl Reply {
    /// `None` unless the fleet is legal, and the last shot is the one that ends the game.
    pub fn new(
        invitation: Invitation,
        stamp: Stamp,
        name: Name,
        fleet: Fleet,
        shots: Vec<Cell>,
    ) -> Option<Self> {
        let reply = Self {
            invitation,
            stamp,
            name,
            fleet,
            shots,
        };
        reply.game().map(|_| reply)
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// The stamp of the game, which tells this friend's reply from another's.
    pub fn stamp(&self) -> Stamp {
        self.stamp
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn fleet(&self) -> Fleet {
        self.fleet
    }

    pub fn shots(&self) -> &[Cell] {
        &self.shots
    }

    /// The host's half of the game, with no shot fired yet.
    pub fn game(&self) -> Option<Game> {
        let Invitation { rules, fleet, .. } = self.invitation;
        let players = Players::Host {
            names: BySide::new(self.name.clone(), self.invitation.name.clone()),
            recording: self.shots.clone(),
        };
        Game::new(
            self.stamp,
            players,
            Battle::duel(rules, self.fleet, fleet).ok()?,
        )
    }

    /// The guest's half of the game, played to its end.
    pub(crate) fn guests_game(&self) -> Option<Game> {
        let start = self.invitation.accept(self.stamp, self.name.clone())?;
        let end = start.battle().clone().replay(&self.shots).ok()?;
        Game::new(self.stamp, start.players().clone(), end)
    }

    /// Whether a battle is one that the host could have played from this reply.
    pub(crate) fn leads_to(&self, end: &Battle) -> bool {
        let played = self.game().and_then(|start| {
            let battle = start.battle().clone().replay(&end.log().cells()).ok()?;
            Game::new(self.stamp, start.players().clone(), battle)
        });
        played.is_some_and(|played| played.battle() == end)
    }
}
