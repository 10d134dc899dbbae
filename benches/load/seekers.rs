//! Strangers who arrive in the lobby together, and how soon each is in a game.

use std::{
    collections::BTreeMap,
    io,
    net::SocketAddr,
    thread,
    time::{Duration, Instant},
};

use battleship::{
    engines::live::{Client, Code, Presence, Role, Seeker},
    rules::{Rules, Shape},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use serde_json::{Value, json};

use crate::socket::{Socket, entropy, now, one_relay};

const PATIENCE: Duration = Duration::from_secs(30);
/// A player stays so long after hearing their opponent, who may have yet to hear them.
const STAY: Duration = Duration::from_secs(3);

struct Meeting {
    code: Code,
    role: Role,
    /// When the opponent was first heard in the game's own room.
    at: Instant,
    /// Matches before it, with someone who never came.
    false_starts: usize,
}

/// `count` seekers arrive evenly over `spread`.
pub fn meet(count: usize, spread: Duration, nodes: &[SocketAddr]) -> io::Result<Value> {
    let start = Instant::now();
    let meetings: Vec<Meeting> = thread::scope(|scope| {
        let mut threads = Vec::new();
        for number in 0..count {
            let arrival = start + spread.mul_f64(number as f64 / count as f64);
            threads.push(thread::Builder::new().spawn_scoped(scope, move || {
                thread::sleep(arrival.saturating_duration_since(Instant::now()));
                seek(nodes, Rng::seed_from_u64(number as u64), start + PATIENCE)
            })?);
        }
        io::Result::Ok(
            threads
                .into_iter()
                .filter_map(|it| it.join().ok()?)
                .collect(),
        )
    })?;
    let mut games = BTreeMap::<Code, Vec<Role>>::new();
    for meeting in &meetings {
        games.entry(meeting.code).or_default().push(meeting.role);
    }
    let is_pair = |roles: &&Vec<Role>| matches!(roles[..], [one, two] if one != two);
    Ok(json!({
        "paired": 2 * games.values().filter(is_pair).count(),
        "seconds": meetings.iter().map(|it| it.at - start).max().map(|it| it.as_secs_f64()),
        "false_starts": meetings.iter().map(|it| it.false_starts).sum::<usize>(),
    }))
}

fn seek(nodes: &[SocketAddr], mut rng: Rng, end: Instant) -> Option<Meeting> {
    for false_starts in 0.. {
        let rules = Rules::usual(Shape::FIVE);
        let mut seeker = Seeker::new(rules, rng.random(), &one_relay(), entropy(&mut rng), now());
        let [mut lobby, mut table] = [(); 2].map(|()| Socket::new(nodes, rng.random()));
        let mut turns = (0..).take_while(|_| Instant::now() < end);
        let series = turns.find_map(|_| lobby.serve(&mut seeker, None).pop())?;
        lobby.obey(&mut seeker);

        let (code, role) = (series.code(), series.role());
        let mut client = Client::new(code, Some(&series), &one_relay(), entropy(&mut rng), now());
        while !series.is_no_show(client.connectivity(), now()) && Instant::now() < end {
            table.serve(&mut client, None);
            if client.connectivity().presence == Presence::Here {
                let at = Instant::now();
                drop(lobby);
                while at.elapsed() < STAY {
                    table.serve(&mut client, None);
                }
                return Some(Meeting {
                    code,
                    role,
                    at,
                    false_starts,
                });
            }
        }
    }
    None
}
