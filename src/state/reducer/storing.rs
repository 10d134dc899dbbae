//! Taking up what storage or a backup holds.

use std::rc::Rc;

use crate::state::{Change, Notice, Panel, Place, Saved, State, Stored, Venue};

impl State {
    pub(super) fn adopt(&mut self, stored: Stored) {
        self.notices
            .retain(|it| !stored.withdrawn.contains(it) && !stored.raised.contains(it));
        self.notices.extend(stored.raised);
        self.given_up
            .retain(|&part| !stored.withdrawn.contains(&Notice::Newer(part)));

        let (shown, home_game) = (self.phase(), self.saved.home.game().map(|game| game.id()));
        let home_changed = stored.home.is_some() && self.place.venue == Venue::Home;
        let saved = &mut self.saved;
        take_up(&mut saved.home, stored.home);
        take_up(&mut saved.settings, stored.settings);
        take_up(&mut saved.daily, stored.daily);
        take_up(&mut saved.links, stored.links);
        self.unsaved.drain(..stored.settled.min(self.unsaved.len()));
        if let Some(records) = stored.records {
            saved.records = records;
            for change in &self.unsaved {
                Rc::make_mut(&mut saved.records).apply(change);
            }
        }
        // A change of mode alone can make the form a secret.
        if home_changed || self.phase() != shown {
            self.look_away();
        }
        // The question was about another game.
        if self.saved.home.game().map(|game| game.id()) != home_game {
            self.place.panel.take_if(|panel| *panel == Panel::NewGame);
        }
    }

    pub(super) fn restore(&mut self, backup: Saved) {
        self.record(Change::Restore(backup.records.clone()));
        self.saved = backup;
        self.place = Place {
            panel: self.place.panel,
            ..Place::default()
        };
        self.look_away();
    }
}

fn take_up<T>(kept: &mut T, newer: Option<T>) {
    if let Some(newer) = newer {
        *kept = newer;
    }
}
