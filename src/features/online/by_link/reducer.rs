//! Games by link: inviting, opening a link and going on with its game, and watching its result.

use std::rc::Rc;

use super::{LinkAnswer, LinkGame, LinkQuestion, LinkStage, ViewedLink};
use crate::{
    features::online::{
        NextMove, Online, OnlineContext, OnlineEvent, OnlinePlace, OnlineScreen, is_only_dealt,
    },
    shared::{
        Ignored,
        game::{Game, GameId, Stamp},
        link::{Invitation, Link, LinkFault, Reply},
        placement::{Form, Purpose, Setup},
        play::{Interaction, Phase},
    },
};

impl Online {
    /// A game by link, whether it is listed or only being looked at.
    pub fn link_game(&self, key: GameId) -> Option<&LinkGame> {
        self.links.get(key).or(match &self.viewed_link {
            Some(ViewedLink::Invitation(entry)) if entry.key() == key => Some(entry),
            _ => None,
        })
    }

    pub(in super::super) fn link_game_at(&self, place: Option<OnlinePlace>) -> Option<&LinkGame> {
        match place? {
            OnlinePlace::Link(key) => self.link_game(key),
            _ => None,
        }
    }

    pub(in super::super) fn link_phase(
        &self,
        entry: &LinkGame,
        interaction: &Interaction,
    ) -> Phase<OnlineScreen> {
        match (&self.replay, entry.stage()) {
            (Some(game), _) => Phase::Waiting(game.clone()),
            (_, LinkStage::Hiding(setup)) => Phase::Placing(Form {
                setup: setup.clone(),
                purpose: Purpose::Accept(entry.invitation().clone()),
                rules: entry.invitation().rules(),
            }),
            (_, LinkStage::Firing { game, .. } | LinkStage::Battle(game))
                if entry.next_move() != NextMove::Theirs =>
            {
                interaction.playing(game)
            }
            _ => Phase::Own(OnlineScreen::Sending(Box::new(entry.clone()))),
        }
    }

    pub(in super::super) fn ready(
        &mut self,
        stamp: Stamp,
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), Ignored> {
        let form = cx.form.take().ok_or(Ignored::WrongPhase)?;
        let Some((name, fleet)) = cx.editing.confirm(&form) else {
            return Ok(());
        };
        let entry = match form.purpose {
            Purpose::Invite => {
                cx.events.push(OnlineEvent::Invited);
                let invitation = Invitation::new(stamp.id, name, form.rules, fleet);
                let entry = invitation.and_then(|it| LinkGame::new(it, LinkStage::Invited));
                entry.map(|entry| entry.sent_at(Some(stamp.date)))
            }
            Purpose::Accept(invitation) => {
                let game = Rc::new(invitation.accept(stamp, name).ok_or(Ignored::Illegal)?);
                LinkGame::new(invitation, LinkStage::Firing { fleet, game })
            }
            _ => return Err(Ignored::WrongPhase),
        };
        self.visit_link(entry.ok_or(Ignored::Illegal)?, cx);
        Ok(())
    }

    /// Goes on with a link's game, shows it, or asks first.
    ///
    /// # Errors
    /// If it does not go with what this browser has sent.
    pub fn follow(&mut self, link: Link, cx: &mut OnlineContext<'_>) -> Result<(), LinkFault> {
        let is_spoiled_by = |game: &Game| {
            let day = game.players().day();
            day.is_some_and(|day| !(cx.has_played_day)(day)) || self.links.is_spoiled_by(game)
        };
        match (self.links.continued_by(&link)?, link) {
            (Some(entry), _) => self.visit_link(entry, cx),
            (None, Link::Invitation(invitation)) => self.look_at_invitation(*invitation, cx)?,
            (None, Link::Reply(reply))
                if self.links.hosts(reply.invitation())
                    || (cx.past_game)(reply.stamp().id).is_some() =>
            {
                self.host(&reply, cx)?;
            }
            (None, Link::Reply(reply)) => {
                self.spectate(ViewedLink::Question(LinkQuestion::WhoIsThere(reply)), cx);
            }
            (None, Link::Result(game)) if is_spoiled_by(&game) => {
                self.spectate(ViewedLink::Question(LinkQuestion::Spoiler(game)), cx);
            }
            (None, Link::Result(game)) => self.spectate(ViewedLink::Result(game), cx),
        }
        Ok(())
    }

    pub(in super::super) fn answer(
        &mut self,
        answer: LinkAnswer,
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), Ignored> {
        let (Some(OnlinePlace::Spectating), Some(ViewedLink::Question(question))) =
            (cx.place, self.viewed_link.clone())
        else {
            return Err(Ignored::WrongPhase);
        };
        match (question, answer) {
            (LinkQuestion::Spoiler(game), LinkAnswer::ShowAnyway) => {
                self.spectate(ViewedLink::Result(game), cx);
            }
            (LinkQuestion::WhoIsThere(reply), LinkAnswer::IAmTheHost) => {
                // The host may have begun to fill in their own invitation's form.
                let key = reply.invitation().id();
                if self.links.get(key).is_some_and(|it| it.game().is_none()) {
                    Rc::make_mut(&mut self.links).remove(key);
                }
                self.host(&reply, cx).or(Err(Ignored::Illegal))?;
            }
            (LinkQuestion::WhoIsThere(reply), LinkAnswer::IAmTheGuest)
                if self.could_be_guest(&reply) =>
            {
                let stage = LinkStage::Firing {
                    fleet: reply.fleet(),
                    game: Rc::new(reply.guests_game().ok_or(Ignored::Illegal)?),
                };
                let entry = LinkGame::new(reply.invitation().clone(), stage);
                self.visit_link(entry.ok_or(Ignored::Illegal)?, cx);
            }
            _ => return Err(Ignored::NotOffered),
        }
        Ok(())
    }

    /// Not if another guest's answer to the same invitation is kept here, which it would replace.
    pub fn could_be_guest(&self, reply: &Reply) -> bool {
        let listed = self.links.get(reply.invitation().id());
        listed.is_none_or(|entry| entry.game().is_none())
    }

    /// A guest's empty form, with what this browser's player last called themselves.
    pub(in super::super) fn guests_setup(&self, cx: &OnlineContext<'_>) -> Rc<Setup> {
        let name = self.links.latest_name();
        let name = name.map_or_else(|| cx.typed_name.to_owned(), |name| name.to_string());
        Rc::new(Setup::for_second_player(name))
    }

    fn look_at_invitation(
        &mut self,
        invitation: Invitation,
        cx: &mut OnlineContext<'_>,
    ) -> Result<(), LinkFault> {
        // A host who has dropped the invitation still must not fire at their own fleet.
        let stage = match self.links.hosts(&invitation) {
            true => LinkStage::Invited,
            false => LinkStage::Hiding(self.guests_setup(cx)),
        };
        let entry = LinkGame::new(invitation, stage).ok_or(LinkFault::Impossible)?;
        cx.visit(Some(OnlinePlace::Link(entry.key())));
        self.viewed_link = Some(ViewedLink::Invitation(Box::new(entry)));
        Ok(())
    }

    /// A game that was dropped from the list does not start again while Past games has it.
    fn host(&mut self, reply: &Reply, cx: &mut OnlineContext<'_>) -> Result<(), LinkFault> {
        let entry = |game| LinkGame::new(reply.invitation().clone(), LinkStage::Battle(game));
        let played = (cx.past_game)(reply.stamp().id).and_then(entry);
        let entry = played.or_else(|| entry(Rc::new(reply.game()?)));
        self.visit_link(entry.ok_or(LinkFault::Impossible)?, cx);
        Ok(())
    }

    fn spectate(&mut self, viewed: ViewedLink, cx: &mut OnlineContext<'_>) {
        cx.visit(Some(OnlinePlace::Spectating));
        self.viewed_link = Some(viewed);
    }

    /// A guest watches the battle in a new result before they are told who won.
    fn visit_link(&mut self, entry: LinkGame, cx: &mut OnlineContext<'_>) {
        cx.visit(Some(OnlinePlace::Link(entry.key())));
        let listed = self.links.get(entry.key());
        let was_firing = matches!(listed.map(LinkGame::stage), Some(LinkStage::Firing { .. }));
        let result = entry.finished_game().filter(|_| was_firing);
        self.replay = result.and_then(|game| game.after(0)).map(Rc::new);
        self.viewed_link = None;
        if listed != Some(&entry) {
            self.store_link(entry, cx);
        }
    }

    pub(in super::super) fn store_link(&mut self, entry: LinkGame, cx: &mut OnlineContext<'_>) {
        let finished = entry.finished_game().cloned();
        cx.events.extend(finished.map(OnlineEvent::Finished));
        Rc::make_mut(&mut self.links).put(entry);
    }

    /// The winning shot brings the end screen.
    pub(in super::super) fn replay_next_shot(
        &mut self,
        place: Option<OnlinePlace>,
    ) -> Result<(), Ignored> {
        let shown = self.replay.take().ok_or(Ignored::WrongPhase)?;
        let whole = self.link_game_at(place).and_then(LinkGame::game);
        let next = whole.and_then(|whole| whole.after(shown.log().shot_count() + 1));
        self.replay = next.filter(|it| !it.log().is_over()).map(Rc::new);
        Ok(())
    }

    /// A guest's form is stored only once they have changed something on it.
    pub(in super::super) fn keep_guests_setup(
        &mut self,
        key: GameId,
        setup: Rc<Setup>,
    ) -> Result<(), Ignored> {
        let entry = self.link_game(key).ok_or(Ignored::WrongPhase)?;
        let LinkStage::Hiding(before) = entry.stage() else {
            return Err(Ignored::WrongPhase);
        };
        let is_untouched = is_only_dealt(before, &setup);
        let entry = entry.at(LinkStage::Hiding(setup)).ok_or(Ignored::Illegal)?;
        if is_untouched && self.links.get(key).is_none() {
            self.viewed_link = Some(ViewedLink::Invitation(Box::new(entry)));
        } else {
            self.viewed_link = None;
            Rc::make_mut(&mut self.links).put(entry);
        }
        Ok(())
    }
}
