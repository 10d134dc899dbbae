//! What a link shows while nothing of it is stored. One person may use several browsers, and one
//! browser may see several people's links, so looking at a link proves nothing about who is there.

use std::rc::Rc;

use super::LinkGame;
use crate::shared::{
    game::Game,
    link::{Link, Reply},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ViewedLink {
    /// An invitation whose form the guest has not touched yet.
    Invitation(Box<LinkGame>),
    /// Someone's finished game.
    Result(Rc<Game>),
    Question(LinkQuestion),
}

impl ViewedLink {
    /// The link that a spectator has opened. An invitation is shown as a game of one's own.
    pub fn link(&self) -> Option<Link> {
        match self {
            Self::Invitation(_) => None,
            Self::Result(game) | Self::Question(LinkQuestion::Spoiler(game)) => {
                Some(Link::Result(game.clone()))
            }
            Self::Question(LinkQuestion::WhoIsThere(reply)) => Some(Link::Reply(reply.clone())),
        }
    }
}

/// A link that is not shown until the player has answered a question.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkQuestion {
    /// A reply to an invitation that this browser did not send. It has both players' fleets.
    WhoIsThere(Box<Reply>),
    /// A finished game with a fleet that this browser could still play against.
    Spoiler(Rc<Game>),
}

/// The player's answer to a [`LinkQuestion`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkAnswer {
    IAmTheHost,
    IAmTheGuest,
    ShowAnyway,
}
