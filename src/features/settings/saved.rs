//! The settings' saved form. One that cannot be read goes back to its default, alone.

use serde::{Deserialize, Serialize};

use super::{Settings, Theme};
use crate::{
    engines::{computer::Level, live::TimeControl},
    rules::{Hits, Rules, Shape, Touching, Turns},
    shared::{
        game::{Mode, Sharing},
        language::term,
        placement::{Choices, Pace},
        storage::{Decoded, Document, DocumentKind, readable_fields},
    },
};

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct SavedSettings {
    mode: Mode,
    two_player_fleet: Shape,
    two_player_hits: Hits,
    two_player_touching: Touching,
    two_player_turns: Turns,
    computer_fleet: Shape,
    computer_hits: Hits,
    computer_touching: Touching,
    computer_turns: Turns,
    friend_fleet: Shape,
    friend_hits: Hits,
    friend_touching: Touching,
    friend_turns: Turns,
    pace: Pace,
    live_turns: Turns,
    time_control: TimeControl,
    strangers_fleet: Shape,
    screen: Sharing,
    level: Level,
    /// `assets/boot.js` reads it too, before the first paint.
    theme: Theme,
    sound: Switch,
    sound_offered: Switch,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Switch {
    Off,
    On,
}

impl Document for Settings {
    const KIND: DocumentKind = DocumentKind {
        key: "settings",
        title: term!("your saved settings"),
    };
    const VERSION: u32 = 4;

    fn saved_form(&self) -> impl Serialize {
        SavedSettings::from(*self)
    }

    fn read(text: &str, _version: u32) -> Decoded<Self> {
        let whole = serde_json::from_str::<SavedSettings>(text).ok();
        let whole = whole.filter(|it| text.contains('{') && Mode::Friend.allows(it.friend_turns));
        match whole {
            Some(saved) => Decoded::Whole(saved.into()),
            None => Decoded::salvage(readable_fields::<SavedSettings>(text).into()),
        }
    }
}

impl Default for SavedSettings {
    fn default() -> Self {
        Settings::default().into()
    }
}

impl From<Settings> for SavedSettings {
    fn from(settings: Settings) -> Self {
        let switch = |is_on| if is_on { Switch::On } else { Switch::Off };
        let choices = settings.choices;
        let two = choices.two_player_rules;
        let (computer, friend) = (choices.computer_rules, choices.friend_rules);
        Self {
            mode: choices.mode,
            two_player_fleet: two.shape,
            two_player_hits: two.hits,
            two_player_touching: two.touching,
            two_player_turns: two.turns,
            computer_fleet: computer.shape,
            computer_hits: computer.hits,
            computer_touching: computer.touching,
            computer_turns: computer.turns,
            friend_fleet: friend.shape,
            friend_hits: friend.hits,
            friend_touching: friend.touching,
            friend_turns: friend.turns,
            pace: choices.pace,
            live_turns: choices.live_turns,
            time_control: choices.time_control,
            strangers_fleet: choices.strangers_shape,
            screen: choices.sharing,
            level: choices.level,
            theme: settings.theme,
            sound: switch(settings.sound),
            sound_offered: switch(settings.was_sound_offered),
        }
    }
}

impl From<SavedSettings> for Settings {
    fn from(saved: SavedSettings) -> Self {
        let friend_turns = Some(saved.friend_turns).filter(|&it| Mode::Friend.allows(it));
        let choices = Choices {
            mode: saved.mode,
            two_player_rules: Rules {
                shape: saved.two_player_fleet,
                hits: saved.two_player_hits,
                touching: saved.two_player_touching,
                turns: saved.two_player_turns,
            },
            computer_rules: Rules {
                shape: saved.computer_fleet,
                hits: saved.computer_hits,
                touching: saved.computer_touching,
                turns: saved.computer_turns,
            },
            friend_rules: Rules {
                shape: saved.friend_fleet,
                hits: saved.friend_hits,
                touching: saved.friend_touching,
                turns: friend_turns.unwrap_or_default(),
            },
            pace: saved.pace,
            live_turns: saved.live_turns,
            time_control: saved.time_control,
            strangers_shape: saved.strangers_fleet,
            sharing: saved.screen,
            level: saved.level,
        };
        Self {
            choices,
            theme: saved.theme,
            sound: saved.sound == Switch::On,
            was_sound_offered: saved.sound_offered == Switch::On,
        }
    }
}
