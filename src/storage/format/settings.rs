//! The settings. One that cannot be read goes back to its default, alone.

use serde::{Deserialize, Serialize};

use super::{Decoded, Document, VERSION, fields::Word};
use crate::{
    rules::Options,
    state::{Notice, Settings},
};

#[derive(Serialize, Deserialize)]
struct SavedSettings {
    version: u32,
    mode: String,
    /// The fleet and the hit option, for each mode.
    two_players: [String; 2],
    computer: [String; 2],
    level: String,
    theme: String,
    sound: bool,
}

impl Document for Settings {
    const NAME: &str = "settings";
    const DAMAGED: Notice = Notice::DamagedSettings;

    fn encode(&self) -> Option<String> {
        let words = |options: Options| [options.fleet.word(), options.hits.word()];
        let saved = SavedSettings {
            version: VERSION,
            mode: self.mode.word(),
            two_players: words(self.two_player_options),
            computer: words(self.computer_options),
            level: self.level.word(),
            theme: self.theme.word(),
            sound: self.sound,
        };
        serde_json::to_string(&saved).ok()
    }

    fn decode(text: &str) -> Decoded<Self> {
        let Ok(
            saved @ SavedSettings {
                version: VERSION, ..
            },
        ) = serde_json::from_str(text)
        else {
            return Decoded::Unreadable;
        };
        let mut settings = Self {
            sound: saved.sound,
            ..Self::default()
        };
        let read = [
            read_into(&mut settings.mode, &saved.mode),
            read_into(
                &mut settings.two_player_options.fleet,
                &saved.two_players[0],
            ),
            read_into(&mut settings.two_player_options.hits, &saved.two_players[1]),
            read_into(&mut settings.computer_options.fleet, &saved.computer[0]),
            read_into(&mut settings.computer_options.hits, &saved.computer[1]),
            read_into(&mut settings.level, &saved.level),
            read_into(&mut settings.theme, &saved.theme),
        ];
        if read.contains(&false) {
            Decoded::Salvaged(settings)
        } else {
            Decoded::Whole(settings)
        }
    }
}

/// Returns whether the word could be read.
fn read_into<T: Word>(setting: &mut T, word: &str) -> bool {
    T::from_word(word).map(|value| *setting = value).is_some()
}
