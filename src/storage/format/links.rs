//! The games by link. Each entry is an invitation, and its kind is the stage reached.

use std::rc::Rc;

use super::{
    Decoded, Document, Fields, Object,
    entries::{self, Entries},
};
use crate::{
    rules::Fleet,
    state::{Invitation, LinkGame, LinkGames, Part, Stage},
};

impl Document for Rc<LinkGames> {
    const PART: Part = Part::Links;
    const NAME: &str = "links";
    const VERSION: u32 = 2;

    fn write(&self, header: Object) -> Object {
        let mut entries = Entries::default();
        for entry in self.all() {
            let object = write_invitation(entry.invitation());
            let (kind, object) = match entry.stage() {
                Stage::Invited => ("invited", object),
                Stage::Hiding(setup) => ("hiding", object.with("setup", setup)),
                Stage::Firing { fleet, game } => {
                    ("firing", object.with("own_fleet", fleet).with("game", game))
                }
                Stage::Battle(game) => ("battle", object.with("game", game)),
            };
            entries.push(kind, &object.end());
        }
        entries.after(header)
    }

    fn read(text: &str, _version: u32) -> Decoded<Self> {
        entries::read(text, add).map(Self::new)
    }
}

fn add(links: &mut LinkGames, kind: &str, json: &str) -> Option<()> {
    let fields = Fields::of(json)?;
    let stage = match kind {
        "invited" => Stage::Invited,
        "hiding" => Stage::Hiding(fields.or_default("setup")?),
        "firing" => Stage::Firing {
            fleet: fields.get("own_fleet")?,
            game: fields.get("game")?,
        },
        "battle" => Stage::Battle(fields.get("game")?),
        _ => return None,
    };
    links.put(LinkGame::new(read_invitation(&fields)?, stage)?);
    Some(())
}

fn write_invitation(invitation: &Invitation) -> Object {
    let rules = invitation.rules();
    Object::default()
        .with("id", &invitation.id())
        .with("name", invitation.name())
        .with("hits", &rules.options.hits)
        .with("fleet", &invitation.fleet())
        .with_house_rules(rules.turns, rules.options.touching)
}

fn read_invitation(fields: &Fields<'_>) -> Option<Invitation> {
    let fleet: Fleet = fields.get("fleet")?;
    let rules = fields.rules(fleet.kind(), fields.get("hits")?)?;
    Invitation::new(fields.get("id")?, fields.get("name")?, rules, fleet)
}
