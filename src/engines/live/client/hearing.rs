//! What a client makes of each message that a relay delivers.

use super::{
    super::{
        Message, Reaction, Seating, Series, Update,
        relay::Delivery,
        topics::{self, Source, VERSION},
    },
    Beat, Client, Retention, heartbeat,
};

impl Client {
    pub(super) fn hear(&mut self, relay: usize, delivery: &Delivery, now: u64) -> Option<Message> {
        // The opponent deletes a leaver's last update on reading it, so that needs no repair.
        if delivery.payload.is_empty() && self.series.as_ref().is_some_and(Series::has_left) {
            return None;
        }
        let decrypted = self.topics.decrypt(&delivery.topic, &delivery.payload);
        let body = decrypted
            .as_ref()
            .filter(|(_, version, _)| *version == VERSION);
        let is_echo = self.note_echo(relay, &delivery.topic, body.map(|(.., body)| body));
        let (source, version, body) = decrypted.filter(|_| !is_echo)?;
        // Anyone with the code can write on an invitation's topics, so only a visitor believes them.
        let is_believed = match source {
            Source::Opponent | Source::OpponentsBeat => true,
            Source::Offer | Source::Request => self.topics.own_beat().is_none(),
            Source::Own => false,
        };
        if is_believed {
            self.needs_update = version > VERSION;
        }
        let seating = self.series.as_ref().map(Series::seating);
        match source {
            _ if !(1..=VERSION).contains(&version) => None,
            Source::Offer if seating.is_none_or(|it| it == Seating::Asked) => {
                topics::read_offer(&body, self.code).inspect(|_| self.asked_at = None)
            }
            Source::Request if seating == Some(Seating::Open) => Some(Message::Request(body)),
            Source::Own if delivery.is_retained => self.hear_own(Update::from_bytes(&body)?),
            Source::Opponent => {
                if !delivery.is_retained {
                    self.pulse.hear_opponent(now);
                }
                let connected_since = self.relays.connected_since.unwrap_or(now);
                Some(Message::Update {
                    update: Update::from_bytes(&body)?,
                    connected_since,
                })
            }
            Source::OpponentsBeat if !delivery.is_retained => {
                self.hear_beat(Beat::from_bytes(&body)?, now)
            }
            _ => None,
        }
    }

    /// Returns whether it is just what this page wants the relay to keep.
    fn note_echo(&mut self, relay: usize, topic: &str, body: Option<&Vec<u8>>) -> bool {
        let wanted = self.wanted.iter().find(|it| it.channel.topic == topic);
        let Some((wanted, kept)) = wanted.zip(self.retention.get_mut(relay)) else {
            return false;
        };
        kept.hear(topic, body.cloned());
        let is_echo = body.is_some() && wanted.body.as_ref() == body;
        self.is_on_relay |= is_echo;
        is_echo
    }

    fn hear_own(&mut self, update: Update) -> Option<Message> {
        self.series
            .as_ref()
            .filter(|series| series.is_behind(&update))?;
        self.lost = Some(update.clone());
        Some(Message::OwnUpdate(update))
    }

    fn hear_beat(&mut self, beat: Beat, now: u64) -> Option<Message> {
        match beat {
            Beat::Gone => self.pulse.hear_will(now),
            _ => self.pulse.hear_opponent(now),
        }
        self.pulse.owes_answer |= matches!(beat, Beat::Call(_));
        match beat {
            Beat::Call(heard) | Beat::Answer(heard) => {
                let [said, _] = heartbeat::progress(self.series.as_ref()?);
                if heard < said {
                    self.retention.iter_mut().for_each(Retention::doubt);
                }
                None
            }
            Beat::Reaction(reaction) => {
                let is_soon = |last: u64| now.abs_diff(last) < Reaction::INTERVAL_MS;
                if self.last_reaction.is_some_and(is_soon) {
                    return None;
                }
                self.last_reaction = Some(now);
                Some(Message::Reaction(reaction))
            }
            Beat::Gone => None,
        }
    }
}
