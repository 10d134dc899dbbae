//! The part of the state that outlives the page, and taking up what storage or a backup holds.

use std::rc::Rc;

use super::{
    State,
    backup::{self, WhoseGame},
};
use crate::{
    features::{
        daily::Daily,
        local::Local,
        online::{LinkGames, live::LiveGames},
        puzzles::Collection,
        records::Records,
        review::Progress,
        settings::Settings,
    },
    shared::{
        navigation::Panel,
        play::Interaction,
        storage::{Document, DocumentKind, Notice, SyncReport},
    },
};

/// Each field is one [`Document`](crate::shared::storage::Document).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub local: Local,
    pub settings: Settings,
    pub records: Rc<Records>,
    pub progress: Rc<Progress>,
    pub daily: Rc<Daily>,
    pub puzzles: Rc<Collection>,
    pub links: Rc<LinkGames>,
    pub live: Rc<LiveGames>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SavingAction {
    /// What storage had to say, and what the tab should have instead if there was something new.
    Synced(SyncReport, Option<Box<Saved>>),
    /// Adds what a backup has.
    Restore(Box<Saved>, WhoseGame),
    /// Gives up waiting for the release that could read this document.
    SetAside(DocumentKind),
    DismissNotices,
}

impl State {
    pub fn saved(&self) -> Saved {
        Saved {
            local: self.local.clone(),
            settings: self.settings,
            records: self.records.clone(),
            progress: self.progress.clone(),
            daily: self.daily.clone(),
            puzzles: self.puzzles.saved.clone(),
            links: self.online.links.clone(),
            live: self.online.live.games.clone(),
        }
    }

    pub(super) fn reduce_saving(&mut self, action: SavingAction) {
        match action {
            SavingAction::Synced(SyncReport { raised, withdrawn }, saved) => {
                self.notices
                    .retain(|it| !withdrawn.contains(it) && !raised.contains(it));
                self.notices.extend(raised);
                self.given_up
                    .retain(|&it| !withdrawn.contains(&Notice::Newer(it)));
                saved.into_iter().for_each(|saved| self.take_up(*saved));
            }
            SavingAction::Restore(backup, whose) => {
                self.take_up(backup::restored(&self.saved(), &backup, whose));
            }
            SavingAction::SetAside(kind) => self.given_up.push(kind),
            SavingAction::DismissNotices => self.notices.clear(),
        }
    }

    fn take_up(&mut self, saved: Saved) {
        let (shown, game) = (self.phase(), self.local.game().map(|game| game.id()));
        Saved {
            local: self.local,
            settings: self.settings,
            records: self.records,
            progress: self.progress,
            daily: self.daily,
            puzzles: self.puzzles.saved,
            links: self.online.links,
            live: self.online.live.games,
        } = saved;
        // A change of mode alone can make the form a secret.
        if self.phase() != shown {
            self.interaction = Interaction::default();
        }
        // The question was about another game.
        if self.local.game().map(|game| game.id()) != game {
            self.asked_route.panel.take_if(|it| *it == Panel::NewGame);
        }
        // Records that only a later release can read may have them already.
        if !self.notices.contains(&Notice::Newer(Records::KIND)) {
            self.count_finished_games();
        }
    }

    /// The page that finished a game may have closed, or lost a race, before it was counted.
    fn count_finished_games(&mut self) {
        let local = self.local.game_on_end_screen();
        for game in local.into_iter().chain(self.online.finished_games()) {
            if !self.records.may_have_counted(game.stamp()) {
                Rc::make_mut(&mut self.records).count(game);
            }
        }
    }
}
