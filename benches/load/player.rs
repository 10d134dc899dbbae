//! One page: a series, its client and a socket, with the Cadet to choose the shots.

use std::{
    error::Error,
    io::ErrorKind,
    net::TcpStream,
    time::{Duration, Instant},
};

use battleship::{
    arena::{CLASSIC, Shooter},
    engines::computer::{self, Habits, Level},
    engines::live::{Client, Code, Command, Message, RoundStage, Seating, Series, Verdict},
    rules::Side,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};
use tungstenite::{ClientRequestBuilder, WebSocket, protocol::WebSocketConfig};

use crate::crowd::Crowd;

const TICK: Duration = Duration::from_millis(Client::TICK_MS as u64);
/// A game that stands still for so long is lost.
const PATIENCE: Duration = Duration::from_secs(180);
/// Any date serves, since no invitation expires here.
const NOW: u64 = 0;

#[derive(Default)]
pub struct Record {
    pub was_seated: bool,
    /// Only once the friend's fleet has passed the check.
    pub winner: Option<Side>,
    /// From each shot to its answer.
    pub waits: Vec<Duration>,
    pub packets_sent: usize,
    pub bytes_received: usize,
}

pub struct Player<'a> {
    crowd: &'a Crowd,
    rng: Rng,
    client: Client,
    /// A guest has none until the invitation arrives.
    series: Option<Series>,
    socket: Option<WebSocket<TcpStream>>,
    /// When this player will fire.
    due: Option<Instant>,
    fired: Option<Instant>,
    record: Record,
}

impl<'a> Player<'a> {
    /// A host and their guest.
    pub fn pair(crowd: &'a Crowd, seed: u64) -> [Self; 2] {
        let mut rng = Rng::seed_from_u64(seed);
        let series = Series::invite("Alice".into(), CLASSIC, NOW, rng.random());
        let code = series.code();
        [Some(with_fleet(series, &mut rng)), None]
            .map(|series| Self::new(crowd, code, series, rng.random()))
    }

    fn new(crowd: &'a Crowd, code: Code, series: Option<Series>, seed: u64) -> Self {
        let mut nonces = Rng::seed_from_u64(!seed);
        Self {
            crowd,
            rng: Rng::seed_from_u64(seed),
            client: Client::new(code, series.as_ref(), 1, Box::new(move || nonces.random())),
            series,
            socket: None,
            due: None,
            fired: None,
            record: Record::default(),
        }
    }

    /// Plays one round, and leaves the series.
    pub fn play(mut self) -> Record {
        let (mut next_tick, mut moved, mut shots) = (Instant::now() + TICK, Instant::now(), 0);
        while !self.client.is_done() && moved.elapsed() < PATIENCE {
            self.obey();
            self.listen(self.due.map_or(next_tick, |due| due.min(next_tick)));
            if Instant::now() >= next_tick {
                next_tick = Instant::now() + TICK;
                self.client.tick();
            }
            self.act();
            let waits_for_crowd = self.record.was_seated && !self.crowd.has_arrived();
            if waits_for_crowd || shots != self.record.waits.len() {
                (moved, shots) = (Instant::now(), self.record.waits.len());
            }
        }
        if !self.record.was_seated {
            self.crowd.count_arrival();
        }
        self.record
    }

    fn act(&mut self) {
        let Some(series) = &mut self.series else {
            return;
        };
        if !self.record.was_seated && series.seating() == Seating::Seated {
            self.record.was_seated = true;
            self.crowd.count_arrival();
        }
        let stage = series.round().stage();
        if let Some(fired) = self.fired.take_if(|_| stage != RoundStage::FriendsAnswer) {
            self.record.waits.push(fired.elapsed());
            self.crowd.count_shot();
        }
        match stage {
            RoundStage::OwnShot if self.crowd.has_arrived() => {
                let pause = self.crowd.pause.mul_f64(self.rng.random_range(0.5..1.5));
                if Instant::now() >= *self.due.get_or_insert(Instant::now() + pause) {
                    let known = series.round().log().known_to(series.round().side()).clone();
                    let cadet = Shooter::Level(Level::Cadet);
                    let cells = cadet.volley(&known, 1, &Habits::default(), self.rng.random());
                    let now = Instant::now();
                    (self.due, self.fired) = (None, series.fire(&cells).ok().map(|()| now));
                    self.client.follow(Some(series));
                }
            }
            RoundStage::Over(Verdict::Fair(winner)) if !series.has_left() => {
                self.record.winner = Some(winner);
                series.leave();
                self.client.follow(Some(series));
            }
            _ => {}
        }
    }

    fn obey(&mut self) {
        while let commands @ [_, ..] = &self.client.commands()[..] {
            for (_, command) in commands {
                match command {
                    Command::Open => match self.connect() {
                        Ok(()) => self.client.opened(0),
                        Err(_) => self.lose_socket(),
                    },
                    Command::Send(bytes) => self.send(bytes),
                }
            }
        }
    }

    fn connect(&mut self) -> Result<(), Box<dyn Error>> {
        self.socket = None;
        let node = self.crowd.nodes.choose(&mut self.rng).ok_or("no relay")?;
        let stream = TcpStream::connect(node)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(20 * TICK))?;
        let request = ClientRequestBuilder::new(format!("ws://{node}/mqtt").parse()?);
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let request = request.with_sub_protocol("mqtt");
        self.socket =
            Some(tungstenite::client::client_with_config(request, stream, Some(config))?.0);
        Ok(())
    }

    fn send(&mut self, bytes: &[u8]) {
        let Some(socket) = &mut self.socket else {
            return;
        };
        self.record.packets_sent += 1;
        if socket.send(bytes.to_vec().into()).is_err() {
            self.lose_socket();
        }
    }

    /// Takes one message, if it comes in time.
    fn listen(&mut self, until: Instant) {
        // A socket cannot be given a timeout of zero.
        let wait = until.saturating_duration_since(Instant::now()) + Duration::from_micros(1);
        let Some(socket) = &mut self.socket else {
            return std::thread::sleep(wait);
        };
        _ = socket.get_ref().set_read_timeout(Some(wait));
        match socket.read() {
            Ok(tungstenite::Message::Binary(bytes)) => self.receive(&bytes),
            Ok(_) => {}
            Err(tungstenite::Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
            Err(_) => self.lose_socket(),
        }
    }

    fn receive(&mut self, bytes: &[u8]) {
        self.record.bytes_received += bytes.len();
        let messages = self.client.received(0, bytes);
        for message in &messages {
            match (&mut self.series, message) {
                (Some(series), _) => series.hear(message),
                (None, Message::Offer { offer, .. }) => {
                    let series = Series::join(offer.clone(), "Bob".into(), self.rng.random());
                    self.series = Some(with_fleet(series, &mut self.rng));
                }
                (None, _) => {}
            }
        }
        if !messages.is_empty() {
            self.client.follow(self.series.as_ref());
        }
    }

    fn lose_socket(&mut self) {
        self.socket = None;
        self.client.closed(0);
    }
}

fn with_fleet(mut series: Series, rng: &mut Rng) -> Series {
    let fleet = computer::hide_fleet(Level::Cadet, CLASSIC, &Habits::default(), rng.random());
    // If this were refused, the game would be counted as lost.
    _ = series.hide(fleet, rng.random(), NOW);
    series
}
