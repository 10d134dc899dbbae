//! The live games. A series has the encoding of its messages, in hexadecimal.

use std::rc::Rc;

use super::{
    Decoded, Document, Fields, Object,
    entries::{self, BadEntry, Entries},
    json::{Value, read_list},
};
use crate::{
    engines::live::{Code, Series},
    rules::Cell,
    state::{DocumentKind, LiveGame, LiveGames, TabId},
};

impl Document for Rc<LiveGames> {
    const KIND: DocumentKind = DocumentKind::Live;
    const NAME: &str = "live";
    const VERSION: u32 = 1;

    fn write(&self, header: Object) -> Object {
        let mut entries = Entries::default();
        for entry in self.all() {
            let object = Object::default()
                .with("state", &hex::encode(entry.series().to_bytes()))
                .with("setup", &entry.setup)
                .with("tab", &entry.tab.0)
                .unless_default("marks", &entry.marks().to_vec());
            entries.push("series", &object.end());
        }
        entries.after(header)
    }

    fn read(text: &str, _version: u32) -> Decoded<Self> {
        entries::read(text, add).map(Self::new)
    }
}

fn add(games: &mut LiveGames, kind: &str, json: &str) -> Result<(), BadEntry> {
    if kind != "series" {
        return Err(BadEntry::UnknownKind);
    }
    games.put(read_game(json).ok_or(BadEntry::Impossible)?);
    Ok(())
}

fn read_game(json: &str) -> Option<LiveGame> {
    let fields = Fields::of(json)?;
    let series = Series::from_bytes(&hex::decode(fields.get::<String>("state")?).ok()?)?;
    let (setup, tab) = (
        fields.or_default("setup")?,
        TabId(fields.or_default("tab")?),
    );
    let marks: Vec<Cell> = fields.or_default("marks")?;
    Some(LiveGame::new(series, setup, tab, &marks))
}

impl Value for Code {
    fn write(&self) -> String {
        self.to_string().write()
    }

    fn read(json: &str) -> Option<Self> {
        Self::read(String::read(json)?.replace('-', "").as_bytes())
    }
}

/// The addresses in `relays.json`, for a page on that host. Anything but a list has none.
pub fn read_relays(json: &str, host: &str) -> Vec<String> {
    let listed = read_list(json).unwrap_or_default().into_iter();
    let addresses = listed.filter_map(String::read);
    addresses.map(|it| it.replace("{host}", host)).collect()
}
