//! One page: a series, its client and a socket, with the Cadet to choose the shots.

use std::time::{Duration, Instant};

use battleship::{
    arena::{CLASSIC, Shooter},
    engines::{
        computer::{self, Habits, Level},
        live::{Client, Code, Message, RoundStage, Seating, Series, TimeControl},
    },
    rules::Side,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

use crate::{
    crowd::Crowd,
    socket::{Socket, entropy, now, one_relay},
};

/// A game that stands still for so long is lost.
const PATIENCE: Duration = Duration::from_secs(180);

#[derive(Default)]
pub struct Record {
    pub was_seated: bool,
    /// Only once the opponent's fleet has passed the check.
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
    socket: Socket<'a>,
    /// When this player will fire.
    due: Option<Instant>,
    fired: Option<Instant>,
    record: Record,
}

impl<'a> Player<'a> {
    /// A host and their guest.
    pub fn pair(crowd: &'a Crowd, seed: u64) -> [Self; 2] {
        let mut rng = Rng::seed_from_u64(seed);
        let series = Series::invite(
            "Alice".into(),
            CLASSIC,
            TimeControl::Untimed,
            rng.random(),
            now(),
        );
        let code = series.code();
        [Some(with_fleet(series, &mut rng)), None]
            .map(|series| Self::new(crowd, code, series, rng.random()))
    }

    fn new(crowd: &'a Crowd, code: Code, series: Option<Series>, seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        Self {
            crowd,
            client: Client::new(
                code,
                series.as_ref(),
                &one_relay(),
                entropy(&mut rng),
                now(),
            ),
            socket: Socket::new(&crowd.nodes, rng.random()),
            rng,
            series,
            due: None,
            fired: None,
            record: Record::default(),
        }
    }

    /// Plays one round, and leaves the series.
    pub fn play(mut self) -> Record {
        let (mut moved, mut shots) = (Instant::now(), 0);
        while !self.client.is_done() && moved.elapsed() < PATIENCE {
            for message in self.socket.serve(&mut self.client, self.due) {
                self.hear(message);
            }
            self.act();
            if let Some(series) = &self.series {
                self.client.follow(series, now());
            }
            let waits_for_crowd = self.record.was_seated && !self.crowd.has_arrived();
            if waits_for_crowd || shots != self.record.waits.len() {
                (moved, shots) = (Instant::now(), self.record.waits.len());
            }
        }
        if !self.record.was_seated {
            self.crowd.count_arrival();
        }
        let Socket {
            packets_sent,
            bytes_received,
            ..
        } = self.socket;
        Record {
            packets_sent,
            bytes_received,
            ..self.record
        }
    }

    fn hear(&mut self, message: Message) {
        match (&mut self.series, message) {
            (Some(series), message) => series.hear(&message, now()),
            (None, Message::Offer { offer, .. }) => {
                let series = Series::join(offer, "Bob".into(), self.rng.random(), now());
                self.series = Some(with_fleet(series, &mut self.rng));
            }
            (None, _) => {}
        }
    }

    fn act(&mut self) {
        let Some(series) = &mut self.series else {
            return;
        };
        if !self.record.was_seated && series.seating() == Seating::Seated {
            self.record.was_seated = true;
            self.crowd.count_arrival();
        }
        let (round, stage) = (series.round(), series.round().stage());
        if let Some(fired) = self.fired.take_if(|_| stage != RoundStage::OpponentsAnswer) {
            self.record.waits.push(fired.elapsed());
            self.crowd.count_shot();
        }
        if stage == RoundStage::OwnShot && self.crowd.has_arrived() {
            let pause = self.crowd.pause.mul_f64(self.rng.random_range(0.5..1.5));
            if Instant::now() >= *self.due.get_or_insert(Instant::now() + pause) {
                let (cadet, known) = (
                    Shooter::Level(Level::Cadet),
                    round.log().known_to(round.side()),
                );
                let cells = cadet.volley(known, 1, &Habits::default(), self.rng.random());
                let fired = series.fire(&cells, now()).ok();
                (self.due, self.fired) = (None, fired.map(|()| Instant::now()));
            }
        } else if round.allows_rematch() && !series.has_left() {
            self.record.winner = round.winner();
            series.leave(now());
        }
    }
}

fn with_fleet(mut series: Series, rng: &mut Rng) -> Series {
    let fleet = computer::hide_fleet(Level::Cadet, CLASSIC, &Habits::default(), rng.random());
    // If this were refused, the game would be counted as lost.
    _ = series.hide(fleet, rng.random(), now());
    series
}
