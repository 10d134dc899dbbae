//! Games with someone on another device: by link, or live.

mod link_games;
mod link_reducer;
mod live_games;
mod live_phase;
mod live_reducer;
pub mod live_words;
mod saved;
#[cfg(target_arch = "wasm32")]
pub mod screens;
mod viewed_link;
pub mod words;

pub use self::{link_games::*, live_games::*, live_reducer::LiveAction, viewed_link::*};

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    calendar::Day,
    engines::live::Code,
    shared::{
        Ignored,
        game::{Game, GameId, Stamp},
        language::say,
        link::Address,
        placement::{Choices, Editing, Form, Pace, Purpose, Setup},
        play::{Interaction, Phase},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Online {
    pub links: Rc<LinkGames>,
    /// No backup has them: going on from an old copy would look like cheating.
    pub live: Rc<LiveGames>,
    /// Of the last link to have been opened.
    viewed_link: Option<ViewedLink>,
    /// A finished game by link, as far as its guest has watched it.
    replay: Option<Rc<Game>>,
    connectivity: Connectivity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OnlinePlace {
    /// A game by link, under its key.
    Link(GameId),
    /// A live game, or its invitation.
    Live(Code),
    /// Someone's finished game, or a question about a link. Neither is stored.
    Spectating,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineScreen {
    /// An invitation or a reply is ready to send, and the next move is the friend's.
    Sending(Box<LinkGame>),
    /// A question that a link has raised.
    Asking(LinkQuestion),
    Live(LivePause),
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
    Live(LiveAction),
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
            OnlineAction::Live(action) => self.reduce_live(action, cx)?,
        }
        Ok(())
    }

    /// The front page's form, as the way to an invitation.
    pub fn invitation_form(&self, setup: Rc<Setup>, choices: Choices) -> Form {
        let (purpose, rules) = match choices.pace {
            Pace::Live if self.has_relay() => (Purpose::InviteLive, choices.live_rules()),
            _ => (Purpose::Invite, choices.rules()),
        };
        Form {
            setup,
            purpose,
            rules,
        }
    }

    /// Whether there is still anything at a place.
    pub fn has(&self, place: OnlinePlace) -> bool {
        match place {
            OnlinePlace::Link(key) => self.link_game(key).is_some(),
            OnlinePlace::Live(code) => self.live.get(code).is_none_or(|it| !it.series().has_left()),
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
            (OnlinePlace::Live(code), _) => Some(self.live_phase(code)),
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
        self.change_live_game(place);
    }

    /// Takes what has been entered on the form at a place.
    ///
    /// # Errors
    /// If there is no form there.
    pub fn keep_setup(&mut self, place: OnlinePlace, setup: Rc<Setup>) -> Result<(), Ignored> {
        match place {
            OnlinePlace::Link(key) => self.keep_guests_setup(key, setup)?,
            OnlinePlace::Live(code) => self.keep_live_setup(code, setup),
            OnlinePlace::Spectating => return Err(Ignored::WrongPhase),
        }
        Ok(())
    }

    /// Takes the game on show, after a move.
    ///
    /// # Errors
    /// If the move cannot be made there.
    pub fn keep_game(&mut self, game: Rc<Game>, cx: &mut OnlineContext<'_>) -> Result<(), Ignored> {
        if let Some(OnlinePlace::Live(_)) = cx.place {
            return self.keep_live_game(&game, cx);
        }
        let entry = self
            .link_game_at(cx.place)
            .and_then(|it| it.with_game(game));
        self.store_link(entry.ok_or(Ignored::Illegal)?, cx);
        Ok(())
    }

    /// The listed games that belong in the records.
    pub fn finished_games(&self) -> impl Iterator<Item = &Rc<Game>> {
        let by_link = self.links.all().iter().filter_map(LinkGame::finished_game);
        by_link.chain(self.live.current().filter_map(LiveGame::fair_game))
    }

    /// The address that leads to a place, even in a browser that has nothing stored.
    pub fn address_of(&self, place: OnlinePlace) -> Address {
        let link = match place {
            OnlinePlace::Link(key) => self.link_game(key).map(LinkGame::link),
            OnlinePlace::Live(code) => return Address::Live(code),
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

    /// What a live game is waiting for, or that this is a replay.
    pub fn delay(&self, place: Option<OnlinePlace>) -> Option<String> {
        match self.live_game_at(place) {
            Some(entry) => live_words::waiting_for(entry, self.presence()),
            None => (self.replay.as_ref()).map(|_| say!("This is how the battle went.").to_owned()),
        }
    }
}
