//! The games by link. Each entry is an invitation, and its kind is the stage reached.

use std::rc::Rc;

use super::{
    Decoded, Document, Fields, Object,
    entries::{self, BadEntry, Entries},
};
use crate::{
    rules::Fleet,
    state::{DocumentKind, Invitation, LinkGame, LinkGames, LinkStage, Timestamp},
};

impl Document for Rc<LinkGames> {
    const KIND: DocumentKind = DocumentKind::Links;
    const NAME: &str = "links";
    const VERSION: u32 = 3;

    fn write(&self, header: Object) -> Object {
        let mut entries = Entries::default();
        for entry in self.all() {
            let object = write_invitation(entry.invitation());
            let (kind, object) = match entry.stage() {
                LinkStage::Invited => (
                    "invited",
                    object.unless_default("sent", &entry.sent.map(Timestamp::millis)),
                ),
                LinkStage::Hiding(setup) => ("hiding", object.with("setup", setup)),
                LinkStage::Firing { fleet, game } => {
                    ("firing", object.with("own_fleet", fleet).with("game", game))
                }
                LinkStage::Battle(game) => ("battle", object.with("game", game)),
            };
            entries.push(kind, &object.end());
        }
        entries.after(header)
    }

    fn read(text: &str, _version: u32) -> Decoded<Self> {
        entries::read(text, add).map(Self::new)
    }
}

fn add(links: &mut LinkGames, kind: &str, json: &str) -> Result<(), BadEntry> {
    let fields = Fields::of(json).ok_or(BadEntry::Impossible)?;
    let stage = match kind {
        "invited" => Some(LinkStage::Invited),
        "hiding" => fields.or_default("setup").map(LinkStage::Hiding),
        "firing" => fields
            .get("own_fleet")
            .zip(fields.get("game"))
            .map(|(fleet, game)| LinkStage::Firing { fleet, game }),
        "battle" => fields.get("game").map(LinkStage::Battle),
        _ => return Err(BadEntry::UnknownKind),
    };
    let entry = stage.and_then(|stage| LinkGame::new(read_invitation(&fields)?, stage));
    let mut entry = entry.ok_or(BadEntry::Impossible)?;
    entry.sent = fields.get("sent").and_then(Timestamp::from_millis);
    links.put(entry);
    Ok(())
}

fn write_invitation(invitation: &Invitation) -> Object {
    let rules = invitation.rules();
    Object::default()
        .with("id", &invitation.id())
        .with("name", invitation.name())
        .with("hits", &rules.hits)
        .with("fleet", &invitation.fleet())
        .with_house_rules(rules.turns, rules.touching)
}

fn read_invitation(fields: &Fields<'_>) -> Option<Invitation> {
    let fleet: Fleet = fields.get("fleet")?;
    let rules = fields.rules(fleet.shape(), fields.get("hits")?)?;
    Invitation::new(fields.get("id")?, fields.get("name")?, rules, fleet)
}
