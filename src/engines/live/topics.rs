//! Topics, their keys, and what a series keeps on them.

use super::{
    Code, Departure, Key, Offer, OfferState, Reaction, Role, Seating, Series, Update,
    crypto::{self, Nonce},
    wire,
};

/// The first byte of every message. One of version 1 reads as one of version 2.
pub const VERSION: u8 = 2;
/// The label of an invitation's room, and the name of its key.
const INVITATION: &str = "lobby";
const OFFER: &str = "offer";

/// What a [`Client`](super::Client) has heard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Offer {
        offer: Offer,
        state: OfferState,
    },
    /// A guest asks for the seat.
    Request(Vec<u8>),
    /// From the opponent, to a page that has had no break in its connection since then.
    Update {
        update: Update,
        connected_since: u64,
    },
    /// What a relay has kept on this player's own topic. The opponent may have written it.
    OwnUpdate(Update),
    Reaction(Reaction),
}

/// The start of the topics in a room, which is a hash that only its users can work out.
pub fn room_prefix(room: &Key) -> String {
    let address = hex::encode(&crypto::hash("topic", &[room])[..16]);
    format!("battleship/{address}/")
}

/// A topic, and the key that encrypts its messages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    pub topic: String,
    key: Key,
}

impl Channel {
    fn new(room: &Key, name: &str, key: &str) -> Self {
        Self {
            topic: room_prefix(room) + name,
            key: crypto::hash("key", &[room, key.as_bytes()]),
        }
    }

    fn of_invitation(code: Code, name: &str) -> Self {
        let room = crypto::hash(INVITATION, &[code.as_bytes()]);
        Self::new(&room, name, INVITATION)
    }

    pub fn encrypt(&self, body: &[u8], nonce: &Nonce) -> Vec<u8> {
        crypto::encrypt(&self.key, &self.topic, nonce, &[&[VERSION], body].concat())
    }
}

/// A message for the relays to keep. With no body, it deletes what the topic has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Retained {
    pub channel: Channel,
    pub body: Option<Vec<u8>>,
}

/// Whose topic a message came on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Offer,
    Request,
    Own,
    Opponent,
    OpponentsBeat,
}

/// Everything that a page listens to and says, at one stage of a series.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topics {
    /// Strangers have no invitation.
    offer: Option<Channel>,
    pair: Option<PairTopics>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct PairTopics {
    request: Option<Channel>,
    own: Channel,
    opponent: Channel,
    own_beat: Channel,
    opponents_beat: Channel,
}

impl Topics {
    /// With no series, they are for looking at the invitation.
    pub fn new(code: Code, series: Option<&Series>) -> Self {
        let is_invited = !series.is_some_and(Series::is_with_stranger);
        let pair = series.and_then(|series| {
            let (room, guest) = (series.shared_secret()?, series.guests_key()?);
            let channel = |role: Role, suffix: &str| {
                Channel::new(room, &[role.label(), suffix].concat(), role.label())
            };
            let (own, opponent) = (series.role(), series.role().other());
            Some(PairTopics {
                request: is_invited
                    .then(|| Channel::of_invitation(code, &hex::encode(&guest[..16]))),
                own: channel(own, ""),
                opponent: channel(opponent, ""),
                own_beat: channel(own, "-beat"),
                opponents_beat: channel(opponent, "-beat"),
            })
        });
        let offer = is_invited.then(|| Channel::of_invitation(code, OFFER));
        Self { offer, pair }
    }

    pub fn subscriptions(&self) -> Vec<String> {
        let invitation = self
            .offer
            .iter()
            .map(|offer| offer.topic.replace(OFFER, "+"));
        let pair = self
            .pair
            .iter()
            .flat_map(|it| [&it.own, &it.opponent, &it.opponents_beat]);
        invitation.chain(pair.map(|it| it.topic.clone())).collect()
    }

    pub fn own_beat(&self) -> Option<&Channel> {
        self.pair.as_ref().map(|pair| &pair.own_beat)
    }

    /// The message's version and body. `None` if it is forged, damaged or not for this page.
    pub fn decrypt(&self, topic: &str, payload: &[u8]) -> Option<(Source, u8, Vec<u8>)> {
        let (source, channel) = match &self.pair {
            Some(pair) if topic == pair.own.topic => (Source::Own, &pair.own),
            Some(pair) if topic == pair.opponent.topic => (Source::Opponent, &pair.opponent),
            Some(pair) if topic == pair.opponents_beat.topic => {
                (Source::OpponentsBeat, &pair.opponents_beat)
            }
            _ if topic.ends_with(OFFER) => (Source::Offer, self.offer.as_ref()?),
            _ => (Source::Request, self.offer.as_ref()?),
        };
        let decrypted = crypto::decrypt(&channel.key, topic, payload)?;
        let (&version, body) = decrypted.split_first()?;
        Some((source, version, body.to_vec()))
    }

    /// What the relays should be keeping for a series.
    pub fn retained(&self, series: &Series) -> Vec<Retained> {
        let mut all = Vec::new();
        let mut keep = |channel: Option<&Channel>, body| {
            all.extend(channel.cloned().map(|channel| Retained { channel, body }));
        };
        let is_over = series.has_left() || series.opponent_has_left();
        if series.role() == Role::Host || series.opponent_has_left() {
            keep(self.offer.as_ref(), offer_body(series, is_over));
        }
        let Some(pair) = &self.pair else {
            return all;
        };
        let is_asking = series.seating() == Seating::Asked && !is_over;
        if series.role() == Role::Guest || is_over {
            keep(
                pair.request.as_ref(),
                series.request().filter(|_| is_asking),
            );
        }
        let is_awaited = match (series.opponents_departure, series.seating()) {
            (Departure::Left, _) | (_, Seating::Taken | Seating::Withdrawn) => false,
            // A guest who leaves may have been seated meanwhile, so the host is told then too.
            _ => !is_asking,
        };
        if series.opponent_has_left() {
            keep(Some(&pair.opponent), None);
        }
        keep(
            Some(&pair.own),
            is_awaited.then(|| series.update().to_bytes()),
        );
        all
    }
}

/// An invitation that was withdrawn stays, so that its link can say so.
fn offer_body(series: &Series, is_over: bool) -> Option<Vec<u8>> {
    let state = match (series.guests_key(), is_over) {
        (None, false) => OfferState::Open,
        (None, true) => OfferState::Withdrawn,
        (Some(&key), false) => OfferState::Taken(key),
        (Some(_), true) => return None,
    };
    Some(wire::pack(&[&series.offer().to_bytes(), state.as_bytes()]))
}

pub fn read_offer(body: &[u8], code: Code) -> Option<Message> {
    let [offer, state] = wire::unpack(body)?;
    Some(Message::Offer {
        offer: Offer::from_bytes(offer).filter(|offer| offer.code() == code)?,
        state: OfferState::from_bytes(state)?,
    })
}
