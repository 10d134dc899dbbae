//! Where the player is. An entry of the browser's history keeps it, so it has no version: one that
//! cannot be read leaves the page to go by its address.

use super::json::{Fields, Object, Value};
use crate::state::{Place, Reviewing, Venue};

pub fn write_place(place: Place) -> String {
    let venue = match place.venue {
        Venue::Home => Object::default(),
        Venue::Daily(day) => Object::default().with("daily", &day),
        Venue::Friend(key) => Object::default().with("friend", &key),
        Venue::Spectating => Object::default().with("spectating", &true),
    };
    venue
        .with("review", &place.review)
        .with("panel", &place.panel)
        .end()
}

pub fn read_place(json: &str) -> Option<Place> {
    let fields = Fields::of(json)?;
    let daily = fields.get("daily").map(Venue::Daily);
    let friend = fields.get("friend").map(Venue::Friend);
    let spectating = fields.json("spectating").map(|_| Venue::Spectating);
    Some(Place {
        venue: daily.or(friend).or(spectating).unwrap_or_default(),
        review: fields.get("review")?,
        panel: fields.get("panel")?,
    })
}

impl Value for Reviewing {
    fn write(&self) -> String {
        let game = Object::default().with("game", &self.game);
        game.with("side", &self.side)
            .with("page", &(self.page as u32))
            .end()
    }

    fn read(json: &str) -> Option<Self> {
        let fields = Fields::of(json)?;
        Some(Self {
            game: fields.get("game")?,
            side: fields.get("side")?,
            page: fields.get::<u32>("page")? as usize,
        })
    }
}
