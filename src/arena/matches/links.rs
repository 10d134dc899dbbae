//! A match's games as links that the page opens.

use std::{rc::Rc, time::SystemTime};

use rand::{RngExt, SeedableRng};

use super::{LETTERS, Match};
use crate::{
    arena::duel::Duel,
    engines::computer::random::Rng,
    rules::{BySide, Side},
    shared::{
        game::{Game, GameId, Name, Players, Sharing, Stamp, Timestamp},
        link::{self, Address},
    },
};

/// Of a command in a player's name. It must leave the name within 40 characters.
const LONGEST_COMMAND: usize = 30;

impl Match {
    /// `None` unless links are wanted and the game was played to its end.
    pub(super) fn link(&self, number: usize, seats: BySide<Side>, duel: &Duel) -> Option<String> {
        let site = self.links.then_some(&self.site)?;
        let battle = duel.battle.clone().filter(|_| duel.fault.is_none())?;
        let now = SystemTime::UNIX_EPOCH.elapsed().ok()?;
        let now = u64::try_from(now.as_millis()).ok()?;
        let stamp = Stamp {
            id: GameId(Rng::seed_from_u64(now ^ (number as u64) << 44).random()),
            date: Timestamp::from_millis(now)?,
        };
        let players = Players::Two {
            names: seats.map(|player| self.name(player)),
            sharing: Sharing::default(),
        };
        let game = Rc::new(Game::new(stamp, players, battle)?);
        Some(format!("{site}#{}", link::fragment(&Address::Review(game))))
    }

    /// Such as "A: admiral". A long command keeps its end, which tends to name the bot.
    fn name(&self, player: Side) -> Name {
        let command = self.commands()[player];
        let cut = command.char_indices().nth_back(LONGEST_COMMAND);
        let command = cut.map_or(command.to_owned(), |(at, _)| format!("…{}", &command[at..]));
        let name = Name::new(&format!("{}: {command}", LETTERS[player]), player);
        name.unwrap_or(Name::Unnamed(player))
    }
}
