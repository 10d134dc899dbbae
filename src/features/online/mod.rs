//! Games with someone on another device: by link, or live.

mod by_link;
mod list;
pub mod live;
#[cfg(target_arch = "wasm32")]
pub mod screens;
pub mod words;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::live::{Live, LiveAction, LiveGame, LiveScreen};
pub use self::{by_link::*, list::*};
use crate::{
    calendar::Day,
    engines::live::Code,
    rules::Shape,
    shared::{
        Ignored,
        game::{Game, GameId, Stamp, Timestamp},
        language::say,
        link::Address,
        placement::{Author, Choices, Editing, Form, Pace, Purpose, Setup},
        play::{Interaction, Phase, TurnWords},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Online {
    pub links: Rc<LinkGames>,
    pub live: Live,
    /// Of the last link to have been opened.
    viewed_link: Option<ViewedLink>,
    /// A finished game by link, as far as its guest has watched it.
    replay: Option<Rc<Game>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OnlinePlace {
    /// A game by link, under its key.
    Link(GameId),
    /// A live game, or its invitation.
    Live(Code),
    /// Waiting for a stranger who wants this game.
    Search(Shape),
    /// Someone's finished game, or a question about a link. Neither is stored.
    Spectating,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineScreen {
    /// An invitation or a reply is ready to send, and the next move is the friend's.
    Sending(Box<LinkGame>),
    /// A question that a link has raised.
    Asking(LinkQuestion),
    Live(LiveScreen, Code),
    /// The way in to a game with a stranger, with the game that is chosen.
    PlayAnyone(Shape),
    Searching(Shape),
}

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineAction {
    /// "Ready", on the form of a game by link.
    Ready(Stamp),
    Answer(LinkAnswer),
    ReplayShot,
    SkipReplay,
    /// A new invitation, after a game by link.
    Rematch,
    DropLinkGame(GameId),
    Live(LiveAction, Timestamp),
}

/// What the reducer is lent, and what it has to tell.
pub struct OnlineContext<'a> {
    /// The place on show.
    pub place: Option<OnlinePlace>,
    /// The form on show.
    pub form: Option<Form>,
    pub editing: &'a mut Editing,
    /// The name on the front page's form.
    pub typed_name: &'a str,
    pub past_game: &'a dyn Fn(GameId) -> Option<Rc<Game>>,
    pub has_played_day: &'a dyn Fn(Day) -> bool,
    pub events: Vec<OnlineEvent>,
}

/// What the rest of the page has to know.
#[derive(Clone, Debug, PartialEq)]
pub enum OnlineEvent {
    /// `None` is the front page.
    Visit(Option<OnlinePlace>),
    /// The fleet on the front page's form has gone into an invitation.
    Invited,
    Finished(Rc<Game>),
    /// The player wants another game like this one.
    Rematch(Rc<Game>),
}

impl OnlineContext<'_> {
    fn visit(&mut self, place: Option<OnlinePlace>) {
        self.place = place;
        self.events.push(OnlineEvent::Visit(place));
    }

    fn shows(&self, code: Code) -> bool {
        self.place == Some(OnlinePlace::Live(code))
    }
}

/// Whether the page has only dealt a fleet on a guest's form. That is no reason to store it.
fn is_only_dealt(before: &Setup, after: &Setup) -> bool {
    before.names == after.names && after.placement.author == Author::Page
}

impl Online {
    /// # Errors
    /// If the action does not fit what is on show.
    pub fn reduce(
        &mut self,
        action: OnlineAction,
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), Ignored> {
        match action {
            OnlineAction::Ready(stamp) => self.ready(stamp, cx)?,
            OnlineAction::Answer(answer) => self.answer(answer, cx)?,
            OnlineAction::ReplayShot => self.replay_next_shot(cx.place)?,
            OnlineAction::SkipReplay => _ = self.replay.take().ok_or(Ignored::WrongPhase)?,
            OnlineAction::Rematch => {
                let game = self
                    .link_game_at(cx.place)
                    .and_then(LinkGame::finished_game);
                let game = game.ok_or(Ignored::WrongPhase)?;
                cx.events.push(OnlineEvent::Rematch(game.clone()));
            }
            OnlineAction::DropLinkGame(key) => Rc::make_mut(&mut self.links).remove(key),
            OnlineAction::Live(action, now) => {
                self.live
                    .reduce(action, now.millis(), self.guests_setup(cx), cx)?
            }
        }
        Ok(())
    }

    /// What the front page has for online play: the way to an invitation, or to a stranger.
    pub fn front(&self, setup: Rc<Setup>, choices: Choices) -> Phase<OnlineScreen> {
        let (purpose, rules) = match (choices.pace, self.live.has_relay()) {
            (Pace::Anyone, true) => {
                return Phase::Own(OnlineScreen::PlayAnyone(choices.strangers_shape));
            }
            (Pace::Live, true) => (
                Purpose::InviteLive(choices.time_control),
                choices.live_rules(),
            ),
            _ => (Purpose::Invite, choices.rules()),
        };
        Phase::Placing(Form {
            setup,
            purpose,
            rules,
        })
    }

    /// Whether there is still anything at a place.
    pub fn has(&self, place: OnlinePlace) -> bool {
        match place {
            OnlinePlace::Link(key) => self.link_game(key).is_some(),
            OnlinePlace::Live(_) | OnlinePlace::Search(_) => true,
            OnlinePlace::Spectating => self
                .viewed_link
                .as_ref()
                .is_some_and(|it| it.link().is_some()),
        }
    }

    pub fn phase(
        &self,
        place: OnlinePlace,
        interaction: &Interaction,
    ) -> Option<Phase<OnlineScreen>> {
        match (place, &self.viewed_link) {
            (OnlinePlace::Link(key), _) => Some(self.link_phase(self.link_game(key)?, interaction)),
            (OnlinePlace::Live(code), _) => {
                Some(self.live.phase(code).map(|it| OnlineScreen::Live(it, code)))
            }
            (OnlinePlace::Search(shape), _) => Some(Phase::Own(OnlineScreen::Searching(shape))),
            (_, Some(ViewedLink::Result(game))) => Some(Phase::Over(game.clone())),
            (_, Some(ViewedLink::Question(question))) => {
                Some(Phase::Own(OnlineScreen::Asking(question.clone())))
            }
            (_, None | Some(ViewedLink::Invitation(_))) => None,
        }
    }

    /// The page has gone from one place to another.
    pub fn arrive(&mut self, place: Option<OnlinePlace>) {
        let game = self
            .link_game_at(place)
            .and_then(LinkGame::game)
            .map(|it| it.id());
        self.replay.take_if(|replay| Some(replay.id()) != game);
        self.live.arrive(place);
    }

    /// Takes what has been entered on the form at a place.
    ///
    /// # Errors
    /// If there is no form there.
    pub fn keep_setup(&mut self, place: OnlinePlace, setup: Rc<Setup>) -> Result<(), Ignored> {
        match place {
            OnlinePlace::Link(key) => self.keep_guests_setup(key, setup)?,
            OnlinePlace::Live(code) => self.live.keep_setup(code, setup),
            OnlinePlace::Search(_) | OnlinePlace::Spectating => return Err(Ignored::WrongPhase),
        }
        Ok(())
    }

    /// Takes the game by link on show, after a move.
    ///
    /// # Errors
    /// If the move cannot be made there.
    pub fn keep_game(&mut self, game: Rc<Game>, cx: &mut OnlineContext<'_>) -> Result<(), Ignored> {
        let entry = self
            .link_game_at(cx.place)
            .and_then(|it| it.with_game(game));
        self.store_link(entry.ok_or(Ignored::Illegal)?, cx);
        Ok(())
    }

    /// The listed games that belong in the records.
    pub fn finished_games(&self) -> impl Iterator<Item = &Rc<Game>> {
        let by_link = self.links.all().iter().filter_map(LinkGame::finished_game);
        by_link.chain(self.live.games.all().iter().filter_map(LiveGame::fair_game))
    }

    /// The address that leads to a place, even in a browser that has nothing stored.
    pub fn address_of(&self, place: OnlinePlace) -> Address {
        let link = match place {
            OnlinePlace::Link(key) => self.link_game(key).map(LinkGame::link),
            OnlinePlace::Live(code) => return Address::Live(code),
            OnlinePlace::Search(_) => None,
            OnlinePlace::Spectating => self.viewed_link.as_ref().and_then(ViewedLink::link),
        };
        link.map_or(Address::Home, Address::Link)
    }

    pub fn replay(&self) -> Option<&Rc<Game>> {
        self.replay.as_ref()
    }

    /// Whether a game is someone else's, which is drawn for no one player.
    pub fn is_spectating(&self, place: Option<OnlinePlace>, game: &Game) -> bool {
        place == Some(OnlinePlace::Spectating)
            && matches!(&self.viewed_link, Some(ViewedLink::Result(it)) if it.id() == game.id())
    }

    /// Whose turn a live game is at and what it waits for, or that this is a replay.
    pub fn turn_words(&self, place: Option<OnlinePlace>) -> TurnWords {
        let game = self.live.game_at(place);
        TurnWords {
            headline: game.map(live::words::whose_turn),
            prompt: match game {
                Some(game) => live::words::waiting_for(game, &self.live),
                None => {
                    (self.replay.as_ref()).map(|_| say!("This is how the battle went.").to_owned())
                }
            },
        }
    }
}
