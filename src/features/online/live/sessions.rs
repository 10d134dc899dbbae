//! Keeps a client for each game in play and a seeker for any search, and turns what they hear
//! into actions. It has no socket or clock: `screens::connections` runs those.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{
    Keeper, Live, LiveAction, LiveGames, LobbyReport, NetworkReport, Search, TimedReaction,
};
use crate::{
    engines::live::{
        Client, Code, Entropy, Key, RelayAddress, Seeker, Session, SocketCommand, SocketEvent,
    },
    features::online::OnlinePlace,
    rules::Rules,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SessionId {
    Game(Code),
    Lobby,
}

pub struct Sessions {
    relays: Vec<RelayAddress>,
    /// It must be fit for cryptography.
    random: fn() -> Key,
    clients: BTreeMap<Code, Client>,
    seeker: Option<(Search, Seeker)>,
    unsaved: Vec<Code>,
    last_reaction: Option<TimedReaction>,
    /// When the state was last told the time, while it needs that each second.
    ticked_at: Option<u64>,
    reported: NetworkReport,
    actions: Vec<LiveAction>,
}

impl Sessions {
    pub fn new(relays: Vec<RelayAddress>, random: fn() -> Key) -> Self {
        Self {
            relays,
            random,
            clients: BTreeMap::new(),
            seeker: None,
            unsaved: Vec::new(),
            last_reaction: None,
            ticked_at: None,
            reported: NetworkReport::default(),
            actions: Vec::new(),
        }
    }

    /// Call it after each save. Only what `stored` has is published. A game whose latest state it
    /// lacks goes off the air, so that the opponent sees a player who is away and not a silent one.
    pub fn follow(
        &mut self,
        live: &Live,
        place: Option<OnlinePlace>,
        stored: &LiveGames,
        now: u64,
    ) {
        let mut wanted = BTreeMap::new();
        self.unsaved.clear();
        for game in live.in_play(place) {
            match stored.get(game.code()).map(|it| it.series()) {
                Some(series) if series == game.series() => {
                    _ = wanted.insert(game.code(), Some(series))
                }
                _ => self.unsaved.push(game.code()),
            }
        }
        if let Some(OnlinePlace::Live(code)) = place {
            match live.games.get(code).map(|game| game.keeper) {
                None => _ = wanted.insert(code, None),
                Some(Keeper::Background(tab))
                    if live.tab.is_some_and(|own| own != tab) && live.game_at(place).is_some() =>
                {
                    self.actions.push(LiveAction::PlayHere);
                }
                Some(_) => {}
            }
        }
        self.clients.retain(|code, client| {
            wanted
                .get(code)
                .is_some_and(|it| it.is_some() || client.is_visitor())
        });
        for (code, series) in wanted {
            let connect = || Client::new(code, series, &self.relays, entropy(self.random), now);
            let client = self.clients.entry(code).or_insert_with(connect);
            series
                .into_iter()
                .for_each(|series| client.follow(series, now));
        }
        if let Some(sent) = live
            .sent
            .filter(|&sent| self.last_reaction.replace(sent) != Some(sent))
        {
            self.clients
                .entry(sent.code)
                .and_modify(|client| client.react(sent.reaction));
        }
        self.follow_search(live.search(), now);
        self.ticked_at = live.needs_ticks(place).then(|| self.ticked_at.unwrap_or(0));
    }

    pub fn handle(&mut self, id: SessionId, relay: usize, event: &SocketEvent, now: u64) {
        match (id, &mut self.seeker) {
            (SessionId::Game(code), _) => {
                let heard = self
                    .clients
                    .get_mut(&code)
                    .map(|client| client.handle(relay, event, now));
                let heard = heard.filter(|messages| !messages.is_empty());
                self.actions
                    .extend(heard.map(|messages| LiveAction::Hear(code, messages)));
            }
            (SessionId::Lobby, Some((_, seeker))) => {
                let found = seeker.handle(relay, event, now).into_iter().map(Box::new);
                self.actions.extend(found.map(LiveAction::Matched));
            }
            (SessionId::Lobby, None) => {}
        }
    }

    /// Every [`TICK_MS`](crate::engines::live::TICK_MS), unless it [`Sessions::is_idle`].
    pub fn tick(&mut self, now: u64) {
        self.clients
            .values_mut()
            .for_each(|client| client.tick(now));
        self.seeker.take_if(|(_, seeker)| seeker.is_done(now));
        self.seeker
            .iter_mut()
            .for_each(|(_, seeker)| seeker.tick(now));
        // The lobby's count is taken only here, so that no flood can cause more renders.
        self.report_lobby();
        if let Some(at) = self
            .ticked_at
            .as_mut()
            .filter(|at| **at / 1000 != now / 1000)
        {
            *at = now;
            self.actions.push(LiveAction::Tick((self.random)()));
        }
    }

    pub fn wake(&mut self, now: u64) {
        self.clients
            .values_mut()
            .for_each(|client| client.wake(now));
        self.seeker
            .iter_mut()
            .for_each(|(_, seeker)| seeker.wake(now));
    }

    pub fn is_idle(&self) -> bool {
        self.clients.is_empty() && self.seeker.is_none() && self.ticked_at.is_none()
    }

    /// Whether its sockets are still wanted.
    pub fn has(&self, id: SessionId) -> bool {
        match id {
            SessionId::Game(code) => self.clients.contains_key(&code),
            SessionId::Lobby => self.seeker.is_some(),
        }
    }

    pub fn relay(&self, relay: usize) -> Option<&RelayAddress> {
        self.relays.get(relay)
    }

    /// For each session's socket to each relay. Take them after every other call.
    pub fn commands(&mut self) -> Vec<(SessionId, usize, SocketCommand)> {
        let games = self
            .clients
            .iter_mut()
            .map(|(&code, it)| (SessionId::Game(code), it.commands()));
        let lobby = self
            .seeker
            .iter_mut()
            .map(|(_, it)| (SessionId::Lobby, it.commands()));
        let labelled = |(id, commands): (_, Vec<_>)| {
            commands.into_iter().map(move |(relay, it)| (id, relay, it))
        };
        lobby.chain(games).flat_map(labelled).collect()
    }

    /// For the reducer. Take them after the commands.
    pub fn actions(&mut self) -> Vec<LiveAction> {
        let games: Vec<_> = self
            .clients
            .iter()
            .map(|(&code, it)| (code, it.connectivity()))
            .collect();
        if games != self.reported.games || self.unsaved != self.reported.unsaved {
            (self.reported.games, self.reported.unsaved) = (games, self.unsaved.clone());
            self.actions.push(LiveAction::Report(self.reported.clone()));
        }
        // What has just been heard may give a leaver more to say.
        if self.actions.is_empty() {
            let done = self.clients.iter().find(|(_, client)| client.is_done());
            self.actions
                .extend(done.map(|(&code, _)| LiveAction::Forget(code)));
        }
        std::mem::take(&mut self.actions)
    }

    fn follow_search(&mut self, search: Option<&Search>, now: u64) {
        match (search, &self.seeker) {
            (Some(search), Some((sought, _))) if search == sought => {
                return;
            }
            (None, Some((_, seeker))) if seeker.is_matched() => return,
            (None, _) => self.seeker = None,
            (Some(search), _) => {
                let (rules, secret) = (Rules::usual(search.shape), (self.random)());
                let seeker = Seeker::new(rules, secret, &self.relays, entropy(self.random), now);
                self.seeker = Some((search.clone(), seeker));
            }
        }
        self.report_lobby();
    }

    fn report_lobby(&mut self) {
        let lobby = self.seeker.as_ref().map(|(_, seeker)| LobbyReport {
            name: seeker.name(),
            relay: seeker.relay_state(),
            others: seeker.others(),
        });
        if std::mem::replace(&mut self.reported.lobby, lobby) != lobby {
            self.actions.push(LiveAction::Report(self.reported.clone()));
        }
    }
}

fn entropy(random: fn() -> Key) -> Entropy {
    Box::new(move || {
        let bytes = random();
        std::array::from_fn(|at| bytes[at])
    })
}

/// The addresses in `relays.json`, for a page on that host. Anything but a list has none.
pub fn read_relays(json: &str, host: &str) -> Vec<RelayAddress> {
    let listed: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
    let texts = listed
        .iter()
        .filter_map(|it| serde_json::from_str::<String>(it.get()).ok());
    texts
        .filter_map(|it| it.replace("{host}", host).parse().ok())
        .collect()
}
