//! The settings. One that cannot be read goes back to its default, alone.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Decoded, Document, VERSION, fields::Word};
use crate::state::{Notice, Settings};

/// Left unparsed, so that a value of the wrong type spoils no other.
type Field<'a> = Option<&'a RawValue>;

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
struct SavedSettings<'a> {
    version: u32,
    mode: Field<'a>,
    two_player_fleet: Field<'a>,
    two_player_hits: Field<'a>,
    computer_fleet: Field<'a>,
    computer_hits: Field<'a>,
    level: Field<'a>,
    theme: Field<'a>,
    sound: Field<'a>,
}

impl Document for Settings {
    const NAME: &str = "settings";
    const DAMAGED: Notice = Notice::DamagedSettings;

    fn encode(&self) -> Option<String> {
        let words = [
            ("mode", self.mode.word()),
            ("two_player_fleet", self.two_player_options.fleet.word()),
            ("two_player_hits", self.two_player_options.hits.word()),
            ("computer_fleet", self.computer_options.fleet.word()),
            ("computer_hits", self.computer_options.hits.word()),
            ("level", self.level.word()),
            ("theme", self.theme.word()),
            ("sound", self.sound.word()),
        ];
        let fields = words.map(|(name, word)| format!(",\"{name}\":\"{word}\""));
        Some(format!("{{\"version\":{VERSION}{}}}", fields.concat()))
    }

    fn decode(text: &str) -> Decoded<Self> {
        let saved = serde_json::from_str::<SavedSettings<'_>>(text).ok();
        let Some(saved) = saved.filter(|saved| saved.version == VERSION) else {
            return Decoded::Unreadable;
        };
        let mut settings = Self::default();
        let read = [
            read_into(&mut settings.mode, saved.mode),
            read_into(
                &mut settings.two_player_options.fleet,
                saved.two_player_fleet,
            ),
            read_into(&mut settings.two_player_options.hits, saved.two_player_hits),
            read_into(&mut settings.computer_options.fleet, saved.computer_fleet),
            read_into(&mut settings.computer_options.hits, saved.computer_hits),
            read_into(&mut settings.level, saved.level),
            read_into(&mut settings.theme, saved.theme),
            read_into(&mut settings.sound, saved.sound),
        ];
        if read.contains(&false) {
            Decoded::Salvaged(settings)
        } else {
            Decoded::Whole(settings)
        }
    }
}

/// Returns whether the field could be read.
fn read_into<T: Word>(setting: &mut T, field: Field<'_>) -> bool {
    let value = field.and_then(|raw| T::from_word(raw.get().trim_matches('"')));
    value.map(|value| *setting = value).is_some()
}
