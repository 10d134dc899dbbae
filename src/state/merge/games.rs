//! Joining games: the copy that is further on stands, or else the kept one.

use super::{Copies, Merge};
use crate::state::{Daily, Game, Home, LinkGame, LinkGames, LinkStage, LiveGames};
use std::rc::Rc;

impl Merge for Home {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let games = copies.incoming.game().zip(copies.kept.game());
        let continues = games.is_some_and(|(new, kept)| {
            let (fired, so_far) = (new.log().shots(), kept.log().shots());
            new.id() == kept.id() && fired.len() > so_far.len() && fired.starts_with(so_far)
        });
        // With nothing in common, as after storage was cleared, a game is worth more than a form.
        let replaces_a_form = *copies.base == Self::default()
            && copies.kept.game().is_none()
            && !copies.kept.is_under_way()
            && copies.incoming.is_under_way();
        if continues || replaces_a_form {
            copies.incoming
        } else {
            copies.kept
        }
        .clone()
    }
}

impl Merge for Daily {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let mut daily = Self::default();
        // Results are never dropped on purpose.
        for &result in copies
            .kept
            .results()
            .iter()
            .chain(copies.incoming.results())
        {
            daily.count(result);
        }
        let games = copies.map(Self::games).entries(
            |one, other| one.players().day() == other.players().day(),
            |new, kept| progress(new) > progress(kept),
        );
        for game in games {
            let day = game.players().day();
            let result = day.and_then(|day| daily.result(day));
            let gave_the_result = |game: &&Rc<Game>| {
                let log = game.log();
                result.is_none_or(|it| log.is_over() && log.shot_count() == usize::from(it.shots))
            };
            let other_copy = day.and_then(|day| copies.incoming.game(day));
            if let Some(game) = [game].into_iter().chain(other_copy).find(gave_the_result) {
                daily.put(game.clone());
            }
        }
        daily
    }
}

impl Merge for LinkGames {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let mut links = Self::default();
        let entries = copies.map(Self::all).entries(
            |one, other| one.key() == other.key(),
            |new, kept| stage(new) > stage(kept),
        );
        entries.into_iter().for_each(|it| links.put(it.clone()));
        links
    }
}

impl Merge for LiveGames {
    fn join(copies: &Copies<'_, Self>) -> Self {
        let mut games = Self::default();
        let entries = copies.map(Self::all).entries(
            |one, other| one.code() == other.code(),
            |new, kept| new.series().progress() > kept.series().progress(),
        );
        entries.into_iter().for_each(|it| games.put(it.clone()));
        games
    }
}

/// Orders two copies of one game. All finished games are equal.
fn progress(game: &Game) -> usize {
    if game.log().is_over() {
        usize::MAX
    } else {
        game.log().shot_count()
    }
}

fn stage(entry: &LinkGame) -> (u8, usize) {
    match entry.stage() {
        LinkStage::Invited | LinkStage::Hiding(_) => (0, 0),
        LinkStage::Firing { game, .. } => (1, progress(game)),
        LinkStage::Battle(game) => (2, progress(game)),
    }
}
