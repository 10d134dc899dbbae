//! Topics, their keys, and what a series keeps on them.

use super::{
    Code, Key, Letter, Offer, Role, Seating, Series,
    sealing::{self, Nonce},
    wire,
};

/// The first byte of every sealed message.
const VERSION: u8 = 1;
const OFFER: &str = "offer";
const REQUEST: &str = "request";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// The invitation, and the key of the guest who has the seat.
    Offer { offer: Offer, seated: Option<Key> },
    /// A guest asks for the seat. Their name and commitment are sealed for the host alone.
    Ask { key: Key, sealed: Vec<u8> },
    /// From the friend.
    Letter(Letter),
    /// What a relay has kept of this player's own.
    OwnLetter(Letter),
    /// Something from a later release, which this one cannot read.
    Newer,
}

/// A topic, and the key that seals its messages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    pub topic: String,
    key: Key,
}

impl Channel {
    /// `room` is the hash that topics start from, and `key` names the key within it.
    fn new(room: &Key, name: &str, key: &str) -> Self {
        let address = hex::encode(&sealing::hash("topic", &[room])[..16]);
        Self {
            topic: ["battleship/", &address, "/", name].concat(),
            key: sealing::hash("key", &[room, key.as_bytes()]),
        }
    }

    fn lobby(code: Code, name: &str) -> Self {
        Self::new(&sealing::hash("lobby", &[code.as_bytes()]), name, "lobby")
    }

    pub fn seal(&self, body: &[u8], nonce: &Nonce) -> Vec<u8> {
        sealing::seal(&self.key, &self.topic, nonce, &[&[VERSION], body].concat())
    }
}

/// Everything that a page listens to and says, at one stage of a series.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mailbox {
    code: Code,
    offer: Channel,
    pair: Option<Pair>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Pair {
    ask: Channel,
    own_letter: Channel,
    friends_letter: Channel,
    own_beat: Channel,
    friends_beat: Channel,
}

/// A retained message. With no body, it deletes what the topic has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub channel: Channel,
    pub body: Option<Vec<u8>>,
}

pub enum Opened {
    Message(Box<Message>),
    Beat(Vec<u8>),
}

impl Mailbox {
    /// With no series, it is for looking at the invitation.
    pub fn new(code: Code, series: Option<&Series>) -> Self {
        let pair = series.and_then(|series| {
            let channel = |role: Role, suffix: &str| {
                let name = [role.label(), suffix].concat();
                Channel::new(&series.secret, &name, role.label())
            };
            let (own, friend) = (series.role(), series.role().other());
            Some(Pair {
                ask: Channel::lobby(code, &hex::encode(&series.guest.as_ref()?.key[..16])),
                own_letter: channel(own, ""),
                friends_letter: channel(friend, ""),
                own_beat: channel(own, "-beat"),
                friends_beat: channel(friend, "-beat"),
            })
        });
        let offer = Channel::lobby(code, OFFER);
        Self { code, offer, pair }
    }

    fn lobby(&self) -> &str {
        self.offer.topic.strip_suffix(OFFER).unwrap_or_default()
    }

    pub fn subscriptions(&self) -> Vec<String> {
        let mut topics = vec![[self.lobby(), "+"].concat()];
        if let Some(pair) = &self.pair {
            let channels = [&pair.own_letter, &pair.friends_letter, &pair.friends_beat];
            topics.extend(channels.map(|channel| channel.topic.clone()));
        }
        topics
    }

    pub fn own_beat(&self) -> Option<&Channel> {
        self.pair.as_ref().map(|pair| &pair.own_beat)
    }

    /// `None` for anything that is forged, damaged or not for this page.
    pub fn open(&self, topic: &str, sealed: &[u8]) -> Option<Opened> {
        let pair = self
            .pair
            .as_ref()
            .filter(|_| !topic.starts_with(self.lobby()));
        let key = match pair {
            None => &self.offer.key,
            Some(pair) if topic == pair.own_letter.topic => &pair.own_letter.key,
            Some(pair) => &pair.friends_letter.key,
        };
        let opened = sealing::open(key, topic, sealed)?;
        let (&version, body) = opened.split_first()?;
        let message = match pair {
            // Anyone with the code can write to the lobby, so only a visitor believes it.
            _ if version > VERSION && pair.is_some() == self.pair.is_some() => Message::Newer,
            _ if version != VERSION => return None,
            Some(pair) if topic == pair.friends_beat.topic => {
                return Some(Opened::Beat(body.to_vec()));
            }
            Some(pair) if topic == pair.own_letter.topic => {
                Message::OwnLetter(Letter::from_bytes(body)?)
            }
            Some(_) => Message::Letter(Letter::from_bytes(body)?),
            None => self.read_lobby(topic, body)?,
        };
        Some(Opened::Message(Box::new(message)))
    }

    fn read_lobby(&self, topic: &str, body: &[u8]) -> Option<Message> {
        let [first, second] = wire::unpack(body)?[..] else {
            return None;
        };
        Some(if topic == self.offer.topic {
            Message::Offer {
                offer: Offer::from_bytes(first).filter(|offer| offer.code() == self.code)?,
                seated: wire::fixed(second),
            }
        } else {
            let (key, sealed) = (wire::fixed(first)?, second.to_vec());
            Message::Ask { key, sealed }
        })
    }

    /// What the relays should be keeping for a series. `nonce` seals a guest's request.
    pub fn posts(&self, series: &Series, nonce: &Nonce) -> Vec<Post> {
        let mut posts = Vec::new();
        let mut post = |channel: &Channel, body| {
            let channel = channel.clone();
            posts.push(Post { channel, body });
        };
        let (seating, guest) = (series.seating(), series.guest.as_ref());
        let is_over = series.has_left() || series.friend_has_left();
        if series.role() == Role::Host || series.friend_has_left() {
            let seated = guest.map_or(&[][..], |guest| &guest.key);
            let offer = wire::pack(&[&series.offer().to_bytes(), seated]);
            post(&self.offer, (!is_over).then_some(offer));
        }
        let Some((pair, guest)) = self.pair.as_ref().zip(guest) else {
            return posts;
        };
        if series.friend_has_left() {
            post(&pair.friends_letter, None);
        }
        let is_asking = seating == Seating::Asked && !is_over;
        let commitment = &series.round().mine().commitment;
        if !(is_asking && commitment.is_empty()) {
            let request = is_asking.then(|| {
                let request = [commitment, guest.name.as_bytes()].concat();
                let sealed = sealing::seal(&request_key(&series.secret), REQUEST, nonce, &request);
                wire::pack(&[&guest.key, &sealed])
            });
            post(&pair.ask, request);
        }
        // A guest who leaves may have been seated meanwhile, so the host gets a letter then too.
        let is_awaited = !is_asking && seating != Seating::Taken && !series.friend_has_left();
        post(
            &pair.own_letter,
            is_awaited.then(|| series.letter().to_bytes()),
        );
        posts
    }
}

/// A guest's name and commitment.
pub fn open_request(shared: &Key, sealed: &[u8]) -> Option<(Vec<u8>, Key)> {
    let request = sealing::open(&request_key(shared), REQUEST, sealed)?;
    let (commitment, name) = request.split_first_chunk()?;
    Some((name.to_vec(), *commitment))
}

fn request_key(shared: &Key) -> Key {
    sealing::hash("key", &[shared, REQUEST.as_bytes()])
}
