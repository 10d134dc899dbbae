//! The settings. One that cannot be read goes back to its default, alone.

use super::{Decoded, Document, Fields, Object, json::Value};
use crate::{
    rules::Rules,
    state::{DocumentKind, Mode, Settings},
};

impl Document for Settings {
    const KIND: DocumentKind = DocumentKind::Settings;
    const NAME: &str = "settings";
    const VERSION: u32 = 3;

    fn write(&self, header: Object) -> Object {
        let mut object = header.with("mode", &self.mode);
        for (mode, rules) in rules_by_mode(&mut self.clone()) {
            object = object
                .with(&key(mode, "fleet"), &rules.shape)
                .with(&key(mode, "hits"), &rules.hits)
                .with(&key(mode, "touching"), &rules.touching)
                .with(&key(mode, "turns"), &rules.turns);
        }
        if self.was_sound_offered {
            object = object.with("sound_offered", &Switch(true));
        }
        object
            .with("screen", &self.sharing)
            .with("level", &self.level)
            .unless_default("pace", &self.pace)
            .unless_default("live_turns", &self.live_turns)
            .with("theme", &self.theme)
            .with("sound", &Switch(self.sound))
    }

    fn read(text: &str, _version: u32) -> Decoded<Self> {
        let fields = Fields::of(text);
        let mut reader = Reader {
            damaged: fields.is_none(),
            kept_any: false,
            fields: fields.unwrap_or_else(|| Fields::scavenged(text)),
        };
        let settings = reader.settings();
        match (reader.damaged, reader.kept_any) {
            (false, _) => Decoded::Whole(settings),
            (true, true) => Decoded::Salvaged(settings),
            (true, false) => Decoded::Unreadable,
        }
    }
}

fn rules_by_mode(settings: &mut Settings) -> [(&'static str, &mut Rules); 3] {
    [
        ("two_player", &mut settings.two_player_rules),
        ("computer", &mut settings.computer_rules),
        ("friend", &mut settings.friend_rules),
    ]
}

fn key(mode: &str, rule: &str) -> String {
    [mode, "_", rule].concat()
}

struct Reader<'a> {
    fields: Fields<'a>,
    damaged: bool,
    kept_any: bool,
}

impl Reader<'_> {
    fn settings(&mut self) -> Settings {
        let mut settings = Settings::default();
        for (mode, rules) in rules_by_mode(&mut settings) {
            self.read(&key(mode, "fleet"), &mut rules.shape);
            self.read(&key(mode, "hits"), &mut rules.hits);
            self.read(&key(mode, "touching"), &mut rules.touching);
            self.read(&key(mode, "turns"), &mut rules.turns);
        }
        if !Mode::Friend.allows(settings.friend_rules.turns) {
            settings.friend_rules.turns = Settings::default().friend_rules.turns;
            self.damaged = true;
        }
        self.read("mode", &mut settings.mode);
        self.read("screen", &mut settings.sharing);
        self.read("level", &mut settings.level);
        self.read("pace", &mut settings.pace);
        self.read("live_turns", &mut settings.live_turns);
        self.read("theme", &mut settings.theme);
        for (key, setting) in [
            ("sound", &mut settings.sound),
            ("sound_offered", &mut settings.was_sound_offered),
        ] {
            let mut switch = Switch(*setting);
            self.read(key, &mut switch);
            *setting = switch.0;
        }
        settings
    }

    fn read<T: Value>(&mut self, key: &str, setting: &mut T) {
        match self.fields.json(key).map(T::read) {
            Some(Some(value)) => (*setting, self.kept_any) = (value, true),
            Some(None) => self.damaged = true,
            None => {}
        }
    }
}

struct Switch(bool);

impl Value for Switch {
    fn write(&self) -> String {
        if self.0 { "on" } else { "off" }.to_owned().write()
    }

    fn read(json: &str) -> Option<Self> {
        let word = String::read(json)?;
        matches!(&*word, "on" | "off").then(|| Self(word == "on"))
    }
}
