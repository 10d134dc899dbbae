//! One battle of a series: both players' parts, and what replaying them shows.

use super::{Cheat, Code, Key, Part, Refused, RoundStage, Verdict, part, sealing, wire};
use crate::rules::{Battle, BySide, Cell, Fleet, Log, Rules, Side, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Guest => "guest",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    code: Code,
    role: Role,
    number: u16,
    /// This player's fleet, and the salt of its commitment.
    hidden: Option<(Fleet, Key)>,
    mine: Part,
    theirs: Part,
    /// The volleys that have been answered. It has no resignation.
    log: Log,
    cheat: Option<Cheat>,
    /// Once it has passed the check.
    friends_fleet: Option<Fleet>,
}

impl Round {
    pub(super) fn new(code: Code, rules: Rules, role: Role, number: u16) -> Self {
        Self {
            code,
            role,
            number,
            hidden: None,
            mine: Part::default(),
            theirs: Part::default(),
            log: Log::new(rules),
            cheat: None,
            friends_fleet: None,
        }
    }

    /// From 0.
    pub fn number(&self) -> u16 {
        self.number
    }

    /// The same on both devices, and unlike any other round's.
    pub fn id(&self) -> u64 {
        let hash = sealing::hash("round", &[self.code.as_bytes(), &self.number.to_be_bytes()]);
        u64::from_be_bytes(std::array::from_fn(|at| hash[at]))
    }

    /// This player's. The guest starts the first round, and then they take turns.
    pub fn side(&self) -> Side {
        if (self.role == Role::Guest) == self.number.is_multiple_of(2) {
            Side::First
        } else {
            Side::Second
        }
    }

    pub fn mine(&self) -> &Part {
        &self.mine
    }

    pub fn theirs(&self) -> &Part {
        &self.theirs
    }

    pub fn own_fleet(&self) -> Option<&Fleet> {
        self.hidden.as_ref().map(|(fleet, _)| fleet)
    }

    pub fn friends_fleet(&self) -> Option<&Fleet> {
        self.friends_fleet.as_ref()
    }

    /// The answered volleys, and a resignation if that is what decided the round.
    pub fn log(&self) -> Log {
        let mut log = self.log.clone();
        if let Some(winner) = self.winner() {
            // It is refused after the last sinking, which beats it.
            _ = log.resign(winner.other());
        }
        log
    }

    /// This player's volley, from its firing to its answer.
    pub fn in_flight(&self) -> Vec<Cell> {
        part::read_shots(self.unanswered(self.side())).unwrap_or_default()
    }

    pub fn stage(&self) -> RoundStage {
        let over = |winner| match self.friends_fleet {
            Some(_) => RoundStage::Over(Verdict::Fair(winner)),
            None => RoundStage::Over(Verdict::Unchecked(winner)),
        };
        match (self.cheat, self.winner()) {
            (Some(cheat), _) => RoundStage::Over(Verdict::Caught(cheat)),
            (None, Some(winner)) => over(winner),
            _ if self.theirs.objects => RoundStage::Over(Verdict::Accused),
            _ if self.mine.resigns => RoundStage::Over(Verdict::BothResigned),
            _ if self.hidden.is_none() => RoundStage::OwnFleet,
            _ if self.theirs.commitment.is_empty() => RoundStage::FriendsFleet,
            _ if self.is_behind() || self.theirs.is_closed() => RoundStage::LostMoves,
            _ if !self.unanswered(self.side()).is_empty() => RoundStage::FriendsAnswer,
            _ if self.log.turn() == self.side() && !self.mine.is_closed() => RoundStage::OwnShot,
            _ => RoundStage::FriendsShot,
        }
    }

    /// Whose win it counts as. The friend's needs their fleet.
    pub fn credited(&self) -> Option<Side> {
        match self.stage() {
            RoundStage::Over(Verdict::Fair(winner)) => Some(winner),
            RoundStage::Over(Verdict::Unchecked(winner)) => {
                Some(winner).filter(|&it| it == self.side())
            }
            RoundStage::Over(Verdict::Caught(_)) => Some(self.side()),
            _ => None,
        }
    }

    /// Whether it has ended, and the friend's fleet has passed the check.
    pub fn allows_rematch(&self) -> bool {
        let stage = self.stage();
        self.friends_fleet.is_some()
            && matches!(
                stage,
                RoundStage::Over(Verdict::Fair(_) | Verdict::BothResigned)
            )
    }

    pub(super) fn hide(&mut self, fleet: Fleet, salt: Key) -> Result<(), Refused> {
        if self.hidden.is_some() || !fleet.obeys(self.log.rules()) {
            return Err(Refused);
        }
        self.mine.commitment = self.commitment(self.role, &reveal(&fleet, &salt)).to_vec();
        self.hidden = Some((fleet, salt));
        self.settle();
        Ok(())
    }

    pub(super) fn fire(&mut self, cells: &[Cell]) -> Result<(), Refused> {
        if self.stage() != RoundStage::OwnShot || self.log.check(cells).is_err() {
            return Err(Refused);
        }
        let shots = cells.iter().map(|&cell| part::shot_byte(cell));
        self.mine.shots.extend(shots);
        Ok(())
    }

    pub(super) fn resign(&mut self) -> Result<(), Refused> {
        if let RoundStage::OwnFleet | RoundStage::FriendsFleet | RoundStage::Over(_) = self.stage()
        {
            return Err(Refused);
        }
        self.mine.resigns = true;
        self.settle();
        Ok(())
    }

    pub(super) fn ask_rematch(&mut self) -> Result<(), Refused> {
        if !self.allows_rematch() {
            return Err(Refused);
        }
        self.mine.wants_rematch = true;
        Ok(())
    }

    /// Takes whatever is new in a copy of the friend's part.
    pub(super) fn hear(&mut self, part: &Part) {
        match self.theirs.joined(part) {
            _ if self.cheat.is_some() => {}
            Some(joined) if joined == self.theirs => {}
            Some(joined) => {
                self.theirs = joined;
                self.settle();
            }
            None => self.object(Cheat::RewroteLog),
        }
    }

    /// Takes up a copy of this player's own part that says more than was saved. What has been
    /// published stands, in place of any move made since.
    pub(super) fn recall(&mut self, part: &Part) {
        if part.commitment == self.mine.commitment && !self.mine.covers(part) {
            self.mine = part.clone();
            (self.log, self.cheat) = (Log::new(self.log.rules()), None);
            self.settle();
        }
    }

    /// What a player commits to in this round. The code stands for the game and its rules.
    pub fn commitment(&self, role: Role, reveal: &[u8]) -> Key {
        let (number, role) = (self.number.to_be_bytes(), role.label().as_bytes());
        sealing::hash("commitment", &[self.code.as_bytes(), &number, role, reveal])
    }

    fn winner(&self) -> Option<Side> {
        let by_resignation = match (self.mine.resigns, self.theirs.resigns) {
            (true, false) => Some(self.side().other()),
            (false, true) => Some(self.side()),
            _ => None,
        };
        self.log.winner().or(by_resignation)
    }

    fn is_behind(&self) -> bool {
        self.theirs.answers.len() > self.mine.shots.len()
    }

    fn answered(&self, side: Side) -> usize {
        self.log.known_to(side).shots().len()
    }

    fn unanswered(&self, side: Side) -> &[u8] {
        let is_own = side == self.side();
        let part = if is_own { &self.mine } else { &self.theirs };
        part.shots.get(self.answered(side)..).unwrap_or_default()
    }

    fn object(&mut self, cheat: Cheat) {
        (self.cheat, self.mine.objects) = (Some(cheat), true);
    }

    /// Does all that follows from the two parts: answers, the reveal and the check.
    fn settle(&mut self) {
        let Some((fleet, salt)) = self.hidden else {
            return;
        };
        if let Err(cheat) = self.replay(&fleet).and_then(|()| self.check_reveal()) {
            return self.object(cheat);
        }
        if self.log.winner().is_some() || self.mine.resigns || self.theirs.resigns {
            self.mine.reveal = reveal(&fleet, &salt);
        }
    }

    /// Takes the battle as far as both parts go, and answers the friend's volleys on the way.
    fn replay(&mut self, fleet: &Fleet) -> Result<(), Cheat> {
        let own = self.side();
        while self.log.winner().is_none() && !self.theirs.commitment.is_empty() {
            let Turn { side, shots } = self.log.next_turn();
            let (done, waiting) = (self.answered(side), self.unanswered(side));
            let volley = waiting.get(..shots).and_then(part::read_shots);
            if side != own {
                let may_answer = !self.mine.is_closed() || self.mine.answers.len() > done;
                if waiting.is_empty() || !may_answer {
                    break;
                }
                let fired = self.log.answer(fleet, &volley.ok_or(Cheat::IllegalShot)?);
                fired.map_err(|_| Cheat::IllegalShot)?;
                let all = self.log.known_to(side).shots().iter();
                let new = all.skip(self.mine.answers.len());
                let answers = new.map(|&(_, answer)| part::answer_byte(answer));
                self.mine.answers.extend(answers);
                continue;
            }
            let answers = self.theirs.answers.get(done..).unwrap_or_default();
            let Some(volley) = volley.filter(|_| !answers.is_empty()) else {
                let is_early = !self.unanswered(own.other()).is_empty() && !self.is_behind();
                return if is_early {
                    Err(Cheat::IllegalShot)
                } else {
                    Ok(())
                };
            };
            let answers = part::read_answers(&answers[..shots.min(answers.len())], fleet.shape());
            let recorded = answers.and_then(|it| self.log.record(&volley, &it).ok());
            recorded.ok_or(Cheat::ImpossibleAnswer)?;
        }
        Ok(())
    }

    fn check_reveal(&mut self) -> Result<(), Cheat> {
        let (reveal, rules) = (&self.theirs.reveal, self.log.rules());
        if reveal.is_empty() {
            return Ok(());
        }
        if self.commitment(self.role.other(), reveal)[..] != self.theirs.commitment {
            return Err(Cheat::MovedShip);
        }
        let (fleet, _) = read_reveal(reveal, rules).ok_or(Cheat::IllegalFleet)?;
        let mut fleets = BySide::new(None, None);
        fleets[self.side().other()] = Some(fleet);
        Battle::resume(self.log.clone(), fleets).map_err(|_| Cheat::FalseAnswer)?;
        self.friends_fleet = Some(fleet);
        Ok(())
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let hidden = self.hidden.as_ref();
        wire::pack(&[
            &self.number.to_be_bytes(),
            &hidden.map_or(Vec::new(), |(fleet, salt)| reveal(fleet, salt)),
            &self.mine.to_bytes(),
            &self.theirs.to_bytes(),
            // Every other cheat shows again in the replay.
            &[(self.cheat == Some(Cheat::RewroteLog)).into()],
        ])
    }

    pub(super) fn from_bytes(bytes: &[u8], code: Code, rules: Rules, role: Role) -> Option<Self> {
        let [number, hidden, mine, theirs, &[was_rewritten]] = wire::unpack(bytes)?[..] else {
            return None;
        };
        let mut round = Self::new(code, rules, role, u16::from_be_bytes(wire::fixed(number)?));
        if !hidden.is_empty() {
            let (fleet, salt) = read_reveal(hidden, rules)?;
            round.hide(fleet, salt).ok()?;
        }
        round.mine = Part::from_bytes(mine).filter(|it| it.commitment == round.mine.commitment)?;
        round.theirs = Part::from_bytes(theirs)?;
        // The replay stops short of a bad volley once this side has objected to it.
        let objected = std::mem::take(&mut round.mine.objects);
        round.settle();
        round.mine.objects |= objected;
        if was_rewritten != 0 {
            round.object(Cheat::RewroteLog);
        }
        Some(round)
    }
}

fn reveal(fleet: &Fleet, salt: &Key) -> Vec<u8> {
    [salt, fleet.to_string().as_bytes()].concat()
}

fn read_reveal(bytes: &[u8], rules: Rules) -> Option<(Fleet, Key)> {
    let (salt, text) = bytes.split_first_chunk()?;
    let fleet = Fleet::parse_under(str::from_utf8(text).ok()?, rules.shape, rules.touching).ok()?;
    Some((fleet, *salt))
}
