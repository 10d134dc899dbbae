//! Keeps a client for each game in play and a seeker for any search, and turns what they hear
//! into actions. It has no socket or clock: `screens::connections` runs those.

use serde_json::value::RawValue;

use super::{Keeper, Live, LiveAction, LiveGame, LiveGames, NetworkReport, Search, TimedReaction};
use crate::{
    engines::live::{
        Client, Code, Key, RelayAddress, Seeker, Series, Session, SocketCommand, SocketEvent,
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
    clients: Vec<Client>,
    seeker: Option<(Search, Seeker)>,
    last_reaction: Option<TimedReaction>,
    /// When the state was last told the time, while it needs that each second.
    ticked_at: Option<u64>,
    /// Its lobby is looked at only at a tick, so that no flood there can cause more renders.
    report: NetworkReport,
    reported: NetworkReport,
    actions: Vec<LiveAction>,
}

impl Sessions {
    pub fn new(relays: Vec<RelayAddress>, random: fn() -> Key) -> Self {
        Self {
            relays,
            random,
            clients: Vec::new(),
            seeker: None,
            last_reaction: None,
            ticked_at: None,
            report: NetworkReport::default(),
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
        let mut earlier = std::mem::take(&mut self.clients);
        self.report.unsaved.clear();
        for game in live.in_play(place) {
            let saved = stored.get(game.code()).map(|it| it.series());
            match saved.filter(|&saved| saved == game.series()) {
                Some(series) => self.connect(game.code(), Some(series), &mut earlier, now),
                None => self.report.unsaved.push(game.code()),
            }
        }
        if let Some(OnlinePlace::Live(code)) = place.filter(|_| live.tab.is_some()) {
            let is_taken =
                |game: &LiveGame| !live.keeps(game) && matches!(game.keeper, Keeper::Background(_));
            if live.games.get(code).is_none() {
                earlier.retain(Client::is_visitor);
                self.connect(code, None, &mut earlier, now);
            } else if live.game_at(place).is_some_and(is_taken) {
                self.actions.push(LiveAction::PlayHere);
            }
        }
        if live.tab.is_some() && live.games.unkept().next().is_some() {
            self.actions.push(LiveAction::Inherit);
        }
        if let Some(sent) = live.sent
            && self.last_reaction.replace(sent) != Some(sent)
            && let Some(client) = self.client(sent.code)
        {
            client.react(sent.reaction);
        }
        self.follow_search(live.search(), now);
        self.ticked_at = live.needs_ticks(place).then(|| self.ticked_at.unwrap_or(0));
    }

    pub fn handle(&mut self, id: SessionId, relay: usize, event: &SocketEvent, now: u64) {
        match (id, &mut self.seeker) {
            (SessionId::Game(code), _) => {
                let heard = self.client(code).map(|it| it.handle(relay, event, now));
                let heard = heard.filter(|messages| !messages.is_empty());
                self.actions
                    .extend(heard.map(|it| LiveAction::Hear(code, it)));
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
        self.clients.iter_mut().for_each(|client| client.tick(now));
        self.seeker.take_if(|(_, seeker)| seeker.is_done(now));
        self.seeker.iter_mut().for_each(|(_, it)| it.tick(now));
        self.look_at_lobby();
        if self.ticked_at.is_some_and(|at| at / 1000 != now / 1000) {
            self.ticked_at = Some(now);
            self.actions.push(LiveAction::Tick((self.random)()));
        }
    }

    pub fn wake(&mut self, now: u64) {
        self.clients.iter_mut().for_each(|client| client.wake(now));
        self.seeker.iter_mut().for_each(|(_, it)| it.wake(now));
    }

    pub fn is_idle(&self) -> bool {
        self.clients.is_empty() && self.seeker.is_none() && self.ticked_at.is_none()
    }

    /// Whether its sockets are still wanted.
    pub fn has(&self, id: SessionId) -> bool {
        match id {
            SessionId::Game(code) => self.clients.iter().any(|client| client.code() == code),
            SessionId::Lobby => self.seeker.is_some(),
        }
    }

    pub fn relay(&self, relay: usize) -> Option<&RelayAddress> {
        self.relays.get(relay)
    }

    /// For each session's socket to each relay. Take them after every other call.
    pub fn commands(&mut self) -> Vec<(SessionId, usize, SocketCommand)> {
        let lobby = self
            .seeker
            .iter_mut()
            .map(|(_, it)| (SessionId::Lobby, it.commands()));
        let games = self
            .clients
            .iter_mut()
            .map(|it| (SessionId::Game(it.code()), it.commands()));
        let mut all = Vec::new();
        for (id, commands) in lobby.chain(games) {
            all.extend(commands.into_iter().map(|(relay, it)| (id, relay, it)));
        }
        all
    }

    /// For the reducer. Take them after the commands.
    pub fn actions(&mut self) -> Vec<LiveAction> {
        let games = self.clients.iter().map(|it| (it.code(), it.connectivity()));
        self.report.games = games.collect();
        // It goes first, since any other action may bring a later report before this one's turn.
        if self.report != self.reported {
            self.reported = self.report.clone();
            let report = LiveAction::Report(self.report.clone());
            self.actions.insert(0, report);
        }
        let done = self.clients.iter().find(|client| client.is_done());
        self.actions
            .extend(done.map(|it| LiveAction::Forget(it.code())));
        std::mem::take(&mut self.actions)
    }

    fn client(&mut self, code: Code) -> Option<&mut Client> {
        self.clients.iter_mut().find(|client| client.code() == code)
    }

    /// With no series, it only looks at the invitation.
    fn connect(
        &mut self,
        code: Code,
        series: Option<&Series>,
        earlier: &mut Vec<Client>,
        now: u64,
    ) {
        let mut client = match earlier.iter().position(|client| client.code() == code) {
            Some(at) => earlier.swap_remove(at),
            None => Client::new(code, series, &self.relays, Box::new(self.random), now),
        };
        if let Some(series) = series {
            client.follow(series, now);
        }
        self.clients.push(client);
    }

    fn follow_search(&mut self, search: Option<&Search>, now: u64) {
        match (search, &self.seeker) {
            (Some(search), Some((sought, _))) if search == sought => return,
            (None, Some((_, seeker))) if seeker.is_matched() => return,
            (None, _) => self.seeker = None,
            (Some(search), _) => {
                let (rules, secret) = (Rules::usual(search.shape), (self.random)());
                let seeker = Seeker::new(rules, secret, &self.relays, Box::new(self.random), now);
                self.seeker = Some((search.clone(), seeker));
            }
        }
        self.look_at_lobby();
    }

    fn look_at_lobby(&mut self) {
        self.report.lobby = self.seeker.as_ref().map(|(_, seeker)| seeker.report());
    }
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
