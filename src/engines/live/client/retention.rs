//! What one relay is keeping for this page. MQTT cannot report a publish that was denied or lost,
//! so the page listens to its own topics, and believes only what comes back.

use super::super::topics::Retained;

/// The wait before a message is sent again. It doubles each time, up to 16 times as long.
const REPEAT_MS: u64 = 1000;
/// A relay that has ignored a message so often is refusing it.
const TRIES_TO_REFUSAL: u32 = 4;

#[derive(Debug)]
struct Attempt {
    body: Option<Vec<u8>>,
    at: u64,
    tries: u32,
}

#[derive(Debug)]
struct TopicRecord {
    topic: String,
    /// The last message heard there, if it could be read.
    heard: Option<Vec<u8>>,
    sent: Option<Attempt>,
}

/// It is new with each connection.
#[derive(Debug, Default)]
pub struct Retention(Vec<TopicRecord>);

impl Retention {
    pub fn hear(&mut self, topic: &str, body: Option<Vec<u8>>) {
        let record = self.record(topic);
        if let Some(sent) = record.sent.as_mut().filter(|sent| sent.body == body) {
            sent.tries = 1;
        }
        record
            .sent
            .take_if(|deletion| deletion.body.is_none() && body.is_some());
        record.heard = body;
    }

    /// Forgets what has come back, so that it is sent again.
    pub fn doubt(&mut self) {
        self.0.iter_mut().for_each(|record| record.heard = None);
    }

    /// A deletion is taken on trust, since not every relay passes one on.
    pub fn has(&self, wanted: &Retained) -> bool {
        self.find(wanted).is_some_and(|record| match wanted.body {
            Some(_) => record.heard == wanted.body,
            None => record.sent.as_ref().is_some_and(|sent| sent.body.is_none()),
        })
    }

    pub fn has_heard(&self, wanted: &Retained) -> bool {
        self.find(wanted)
            .is_some_and(|record| record.heard.is_some())
    }

    pub fn refuses(&self, wanted: &Retained) -> bool {
        let sent = self.find(wanted).and_then(|record| record.sent.as_ref());
        !self.has(wanted) && sent.is_some_and(|sent| sent.tries >= TRIES_TO_REFUSAL)
    }

    /// Returns whether to send it now.
    pub fn take_turn(&mut self, wanted: &Retained, now: u64) -> bool {
        if self.has(wanted) {
            return false;
        }
        let record = self.record(&wanted.channel.topic);
        let tries = match record.sent.as_ref().filter(|sent| sent.body == wanted.body) {
            Some(sent) if now.abs_diff(sent.at) < REPEAT_MS << (sent.tries - 1).min(4) => {
                return false;
            }
            Some(sent) => sent.tries.saturating_add(1),
            None => 1,
        };
        record.sent = Some(Attempt {
            body: wanted.body.clone(),
            at: now,
            tries,
        });
        true
    }

    fn find(&self, wanted: &Retained) -> Option<&TopicRecord> {
        self.0
            .iter()
            .find(|record| record.topic == wanted.channel.topic)
    }

    fn record(&mut self, topic: &str) -> &mut TopicRecord {
        let at = self.0.iter().position(|record| record.topic == topic);
        let at = at.unwrap_or_else(|| {
            self.0.push(TopicRecord {
                topic: topic.to_owned(),
                heard: None,
                sent: None,
            });
            self.0.len() - 1
        });
        &mut self.0[at]
    }
}
