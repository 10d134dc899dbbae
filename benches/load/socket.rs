//! A WebSocket that does what a [`Session`] says, as the page's does.

use std::{
    error::Error,
    io::ErrorKind,
    net::{SocketAddr, TcpStream},
    sync::LazyLock,
    time::{Duration, Instant},
};

use battleship::engines::live::{
    Entropy, RelayAddress, Session, SocketCommand, SocketEvent, TICK_MS,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};
use tungstenite::{ClientRequestBuilder, WebSocket, protocol::WebSocketConfig};

const TICK: Duration = Duration::from_millis(TICK_MS as u64);

/// Milliseconds since the run began.
pub fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as u64
}

/// All the nodes are one relay, with no login. Each socket picks its own node.
pub fn one_relay() -> Vec<RelayAddress> {
    "ws://localhost".parse().into_iter().collect()
}

pub fn entropy(rng: &mut Rng) -> Entropy {
    let mut rng = Rng::seed_from_u64(rng.random());
    Box::new(move || rng.random())
}

pub struct Socket<'a> {
    nodes: &'a [SocketAddr],
    rng: Rng,
    open: Option<WebSocket<TcpStream>>,
    next_tick: Instant,
    pub packets_sent: usize,
    pub bytes_received: usize,
}

impl<'a> Socket<'a> {
    pub fn new(nodes: &'a [SocketAddr], seed: u64) -> Self {
        let (rng, next_tick) = (Rng::seed_from_u64(seed), Instant::now() + TICK);
        Self {
            nodes,
            rng,
            open: None,
            next_tick,
            packets_sent: 0,
            bytes_received: 0,
        }
    }

    /// Obeys the session, and then waits for one message, the next tick, or `until`.
    pub fn serve<S: Session>(&mut self, session: &mut S, until: Option<Instant>) -> Vec<S::Heard> {
        self.obey(session);
        let event = self.listen(until.map_or(self.next_tick, |it| it.min(self.next_tick)));
        let heard = event.map_or(Vec::new(), |event| session.handle(0, &event, now()));
        if Instant::now() >= self.next_tick {
            self.next_tick = Instant::now() + TICK;
            session.tick(now());
        }
        heard
    }

    pub fn obey(&mut self, session: &mut impl Session) {
        while let commands @ [_, ..] = &session.commands()[..] {
            for (_, command) in commands {
                if let Some(event) = self.carry_out(command) {
                    session.handle(0, &event, now());
                }
            }
        }
    }

    fn carry_out(&mut self, command: &SocketCommand) -> Option<SocketEvent> {
        match command {
            SocketCommand::Open => Some(
                self.connect()
                    .map_or(SocketEvent::Closed, |()| SocketEvent::Opened),
            ),
            SocketCommand::Close => {
                self.open = None;
                None
            }
            SocketCommand::Send(bytes) => {
                let sent = self.open.as_mut()?.send(bytes.clone().into());
                self.packets_sent += 1;
                sent.err().map(|_| self.lose())
            }
        }
    }

    fn connect(&mut self) -> Result<(), Box<dyn Error>> {
        self.open = None;
        let node = self.nodes.choose(&mut self.rng).ok_or("no relay")?;
        let stream = TcpStream::connect(node)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(20 * TICK))?;
        let request = ClientRequestBuilder::new(format!("ws://{node}/mqtt").parse()?);
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let request = request.with_sub_protocol("mqtt");
        self.open = Some(tungstenite::client::client_with_config(request, stream, Some(config))?.0);
        Ok(())
    }

    fn listen(&mut self, until: Instant) -> Option<SocketEvent> {
        // A socket cannot be given a timeout of zero.
        let wait = until.saturating_duration_since(Instant::now()) + Duration::from_micros(1);
        let Some(socket) = &mut self.open else {
            std::thread::sleep(wait);
            return None;
        };
        _ = socket.get_ref().set_read_timeout(Some(wait));
        match socket.read() {
            Ok(tungstenite::Message::Binary(bytes)) => {
                self.bytes_received += bytes.len();
                Some(SocketEvent::Received(bytes.into()))
            }
            Ok(_) => None,
            Err(tungstenite::Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
            {
                None
            }
            Err(_) => Some(self.lose()),
        }
    }

    fn lose(&mut self) -> SocketEvent {
        self.open = None;
        SocketEvent::Closed
    }
}
