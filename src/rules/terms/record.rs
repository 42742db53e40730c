//! A fact laid flat: the form that a save holds, and that answers "who" and "where" for any fact.

use super::fact::{Fact, Party};
use super::grid::Square;
use super::kind::{Kind, Seen};
use super::lord::Lord;
use super::refusal::Obstacles;
use super::terrain::Terrain;

/// The numbers that saves hold. None may ever change its meaning.
mod code {
    pub const CAPTURED: u8 = 0;
    pub const REPELLED: u8 = 1;
    pub const SHOT: u8 = 2;
    pub const PINNED: u8 = 3;
    pub const KNIGHTED: u8 = 4;
    pub const WALL_HELD: u8 = 5;
    pub const TOWER_LOST: u8 = 6;
    pub const AMBUSH_SPRUNG: u8 = 7;
    pub const SHAKEN: u8 = 8;
    pub const STEADY: u8 = 9;
    pub const FLANKER_ARRIVED: u8 = 10;
    pub const TOLL: u8 = 11;
    pub const WILFUL: u8 = 12;
    pub const AMBUSH_FAILED: u8 = 13;
    pub const FLANK_FAILED: u8 = 14;
    pub const FOREWARNED: u8 = 15;
    pub const ALERTED: u8 = 16;
    pub const FINISHED: u8 = 17;
    pub const OFFERED: u8 = 18;
    pub const REFUSED: u8 = 19;
    pub const TRADED: u8 = 20;
    pub const IN_DEBT: u8 = 21;
    pub const NO_QUARTER: u8 = 22;
    pub const ROUND: u8 = 23;
    pub const SPELL: u8 = 24;
    pub const STORMED: u8 = 25;
    pub const SCORCHED: u8 = 26;
    pub const ABLAZE: u8 = 27;
    pub const ALLIED: u8 = 28;
    pub const BROKE: u8 = 29;
    pub const LAPSED: u8 = 30;
    pub const DEVALUED: u8 = 31;
    pub const REVALUED: u8 = 32;
    pub const YIELDED: u8 = 33;
    pub const FALLEN: u8 = 34;
    pub const GUIDE_FLED: u8 = 35;
    pub const INFORMER_FAITHFUL: u8 = 36;
    pub const INFORMER_WRONG: u8 = 37;
    pub const INFORMER_TRAITOR: u8 = 38;
    pub const INFORMER_OUTDONE: u8 = 39;
    // From format 2 on.
    pub const BLOCKED: u8 = 40;
    pub const MISSED: u8 = 41;
    pub const LOST_SIGHT: u8 = 42;
    pub const HOMAGE_WON: u8 = 43;
    pub const HOMAGE_LOST: u8 = 44;
    pub const OFFER_FAILED: u8 = 45;
    pub const TRADE_SHORT: u8 = 46;
}

#[derive(Clone, Copy, Default)]
pub struct Record {
    pub code: u8,
    /// The lord whom the fact names first, and the kind of his piece.
    pub lord: Option<Lord>,
    pub kind: Option<Kind>,
    /// The lord whom it names second, and the kind of his piece.
    pub other: Option<Lord>,
    pub other_kind: Option<Kind>,
    pub square: Option<Square>,
    /// Whatever else the fact holds. Only this file knows what it means.
    pub amount: u16,
}

impl Record {
    pub fn of(fact: &Fact) -> Record {
        let mut record = Record::default();
        record.code = record.fill(fact);
        record
    }

    /// The first save format that has its code.
    pub fn first_format(&self) -> u16 {
        if self.code <= code::INFORMER_OUTDONE { 1 } else { 2 }
    }

    /// Copies a fact's fields, and returns its code.
    fn fill(&mut self, fact: &Fact) -> u8 {
        use {Fact::*, code::*};
        match *fact {
            Captured { attacker, defender } => self.fight(CAPTURED, attacker, defender),
            Repelled { attacker, defender } => self.fight(REPELLED, attacker, defender),
            AmbushSprung { attacker, defender } => self.fight(AMBUSH_SPRUNG, attacker, defender),
            Shot { archer, target } => self.fight(SHOT, archer, target),
            Pinned { archer, target } => self.fight(PINNED, archer, target),
            WallHeld { tower, owner, square, terrain } => {
                self.amount = terrain as u16;
                self.siege(WALL_HELD, tower, owner, square)
            }
            TowerLost { tower, owner, square } => self.siege(TOWER_LOST, tower, owner, square),
            Knighted { piece } => self.piece(KNIGHTED, piece),
            Shaken { piece } => self.piece(SHAKEN, piece),
            Steady { piece } => self.piece(STEADY, piece),
            FlankerArrived { piece } => self.piece(FLANKER_ARRIVED, piece),
            Toll { piece, ducats } => {
                self.amount = ducats;
                self.piece(TOLL, piece)
            }
            Wilful { piece } => self.piece(WILFUL, piece),
            AmbushFailed { piece } => self.piece(AMBUSH_FAILED, piece),
            FlankFailed { piece } => self.piece(FLANK_FAILED, piece),
            Forewarned { piece } => self.piece(FOREWARNED, piece),
            Alerted { piece } => self.piece(ALERTED, piece),
            Finished { piece } => self.piece(FINISHED, piece),
            Offered { by, to } => self.lords(OFFERED, by, to),
            Refused { by, suitor } => self.lords(REFUSED, by, suitor),
            Traded { from, to, ducats } => {
                self.amount = ducats;
                self.lords(TRADED, from, to)
            }
            InDebt { lord, ducats } => self.number(IN_DEBT, lord, ducats),
            HomageWon { lord, squares } => self.number(HOMAGE_WON, lord, squares),
            HomageLost { lord, squares } => self.number(HOMAGE_LOST, lord, squares),
            Blocked { piece, by } => {
                self.amount = by.bits().into();
                self.piece(BLOCKED, piece)
            }
            // In these three the second lord is in the amount, as he must not learn of them.
            Missed { piece, quarry, follows } => {
                self.other_kind = Some(quarry.kind);
                self.amount = quarry.lord as u16;
                self.piece(if follows { MISSED } else { LOST_SIGHT }, piece)
            }
            OfferFailed { by, to, poor } => {
                let poor = poor.map_or(u8::MAX, |lord| lord as u8);
                self.number(OFFER_FAILED, by, u16::from_le_bytes([to as u8, poor]))
            }
            TradeShort { from, to, ducats } => {
                self.number(TRADE_SHORT, from, u16::from_le_bytes([to as u8, ducats]))
            }
            NoQuarter { by, suppliant } => self.lords(NO_QUARTER, by, suppliant),
            Round => ROUND,
            Spell { caster, square, victim, slowed, stopped } => {
                self.lord = Some(caster);
                self.kind = Some(Kind::Wizard);
                self.other = victim;
                self.square = square;
                self.amount = u16::from_le_bytes([slowed, stopped]);
                SPELL
            }
            Stormed { by, from, square, terrain } => {
                self.other = from;
                self.amount = terrain as u16;
                self.place(STORMED, by, square)
            }
            Scorched { lord, square, squares } => {
                self.amount = squares;
                self.place(SCORCHED, lord, square)
            }
            Ablaze { lord, square, terrain } => {
                self.amount = terrain as u16;
                self.place(ABLAZE, lord, square)
            }
            Allied { by, suitor } => self.lords(ALLIED, by, suitor),
            Broke { by, with } => self.lords(BROKE, by, with),
            Lapsed { lord, ally } => self.lords(LAPSED, lord, ally),
            Devalued { index } => {
                self.amount = index.into();
                DEVALUED
            }
            Revalued { index } => {
                self.amount = index.into();
                REVALUED
            }
            Yielded { lord, to } => self.lords(YIELDED, lord, to),
            Fallen { lord } => self.number(FALLEN, lord, 0),
            GuideFled { lord, square } => self.place(GUIDE_FLED, lord, square),
            InformerFaithful { lord, square } => self.place(INFORMER_FAITHFUL, lord, square),
            InformerWrong { lord, square } => self.place(INFORMER_WRONG, lord, square),
            InformerTraitor { lord, square } => self.place(INFORMER_TRAITOR, lord, square),
            InformerOutdone { lord, square, by } => {
                self.other = Some(by);
                self.place(INFORMER_OUTDONE, lord, square)
            }
        }
    }

    fn number(&mut self, code: u8, lord: Lord, amount: u16) -> u8 {
        self.lord = Some(lord);
        self.amount = amount;
        code
    }

    fn lords(&mut self, code: u8, lord: Lord, other: Lord) -> u8 {
        self.lord = Some(lord);
        self.other = Some(other);
        code
    }

    fn place(&mut self, code: u8, lord: Lord, square: Square) -> u8 {
        self.lord = Some(lord);
        self.square = Some(square);
        code
    }

    fn piece(&mut self, code: u8, piece: Seen) -> u8 {
        self.kind = Some(piece.kind);
        self.place(code, piece.lord, piece.square)
    }

    fn siege(&mut self, code: u8, party: Party, owner: Lord, square: Square) -> u8 {
        self.kind = Some(party.kind);
        self.other = Some(owner);
        self.place(code, party.lord, square)
    }

    fn fight(&mut self, code: u8, party: Party, other: Seen) -> u8 {
        self.other_kind = Some(other.kind);
        self.siege(code, party, other.lord, other.square)
    }

    /// The fact again, unless the code is unknown or a field that it needs is missing.
    pub fn fact(&self) -> Option<Fact> {
        use {Fact::*, code::*};
        let Record { code, lord, kind, other, other_kind, square, amount } = *self;
        let party = lord.zip(kind).map(|(lord, kind)| Party { lord, kind });
        let seen = |lord, kind| Some(Seen { lord: lord?, kind: kind?, square: square? });
        let piece = seen(lord, kind);
        let other_piece = seen(other, other_kind);
        let terrain = Terrain::ALL.get(usize::from(amount)).copied();
        let [low, high] = amount.to_le_bytes();
        Some(match code {
            CAPTURED => Captured { attacker: party?, defender: other_piece? },
            REPELLED => Repelled { attacker: party?, defender: other_piece? },
            AMBUSH_SPRUNG => AmbushSprung { attacker: party?, defender: other_piece? },
            SHOT => Shot { archer: party?, target: other_piece? },
            PINNED => Pinned { archer: party?, target: other_piece? },
            WALL_HELD => {
                WallHeld { tower: party?, owner: other?, square: square?, terrain: terrain? }
            }
            TOWER_LOST => TowerLost { tower: party?, owner: other?, square: square? },
            KNIGHTED => Knighted { piece: piece? },
            SHAKEN => Shaken { piece: piece? },
            STEADY => Steady { piece: piece? },
            FLANKER_ARRIVED => FlankerArrived { piece: piece? },
            TOLL => Toll { piece: piece?, ducats: amount },
            WILFUL => Wilful { piece: piece? },
            AMBUSH_FAILED => AmbushFailed { piece: piece? },
            FLANK_FAILED => FlankFailed { piece: piece? },
            FOREWARNED => Forewarned { piece: piece? },
            ALERTED => Alerted { piece: piece? },
            FINISHED => Finished { piece: piece? },
            OFFERED => Offered { by: lord?, to: other? },
            REFUSED => Refused { by: lord?, suitor: other? },
            TRADED => Traded { from: lord?, to: other?, ducats: amount },
            IN_DEBT => InDebt { lord: lord?, ducats: amount },
            NO_QUARTER => NoQuarter { by: lord?, suppliant: other? },
            ROUND => Round,
            SPELL => Spell { caster: lord?, square, victim: other, slowed: low, stopped: high },
            STORMED => Stormed { by: lord?, from: other, square: square?, terrain: terrain? },
            SCORCHED => Scorched { lord: lord?, square: square?, squares: amount },
            ABLAZE => Ablaze { lord: lord?, square: square?, terrain: terrain? },
            ALLIED => Allied { by: lord?, suitor: other? },
            BROKE => Broke { by: lord?, with: other? },
            LAPSED => Lapsed { lord: lord?, ally: other? },
            DEVALUED => Devalued { index: amount.try_into().ok()? },
            REVALUED => Revalued { index: amount.try_into().ok()? },
            YIELDED => Yielded { lord: lord?, to: other? },
            FALLEN => Fallen { lord: lord? },
            GUIDE_FLED => GuideFled { lord: lord?, square: square? },
            INFORMER_FAITHFUL => InformerFaithful { lord: lord?, square: square? },
            INFORMER_WRONG => InformerWrong { lord: lord?, square: square? },
            INFORMER_TRAITOR => InformerTraitor { lord: lord?, square: square? },
            INFORMER_OUTDONE => InformerOutdone { lord: lord?, square: square?, by: other? },
            BLOCKED => Blocked { piece: piece?, by: Obstacles::from_bits(low)? },
            MISSED | LOST_SIGHT => {
                let quarry = Party { lord: Lord::at(low)?, kind: other_kind? };
                Missed { piece: piece?, quarry, follows: code == MISSED }
            }
            HOMAGE_WON => HomageWon { lord: lord?, squares: amount },
            HOMAGE_LOST => HomageLost { lord: lord?, squares: amount },
            OFFER_FAILED => OfferFailed { by: lord?, to: Lord::at(low)?, poor: Lord::at(high) },
            TRADE_SHORT => TradeShort { from: lord?, to: Lord::at(low)?, ducats: high },
            _ => return None,
        })
    }
}

impl Fact {
    /// The lord whom it names first: the one who acted, or to whom it happened.
    pub fn lord(&self) -> Option<Lord> {
        Record::of(self).lord
    }

    /// The lord whom it names second: the one who was acted on.
    pub fn other(&self) -> Option<Lord> {
        Record::of(self).other
    }

    /// Where it happened.
    pub fn square(&self) -> Option<Square> {
        Record::of(self).square
    }

    pub fn involves(&self, lord: Lord) -> bool {
        let record = Record::of(self);
        record.lord == Some(lord) || record.other == Some(lord)
    }
}
