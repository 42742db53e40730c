//! What a save of a game by mail holds besides the game. A letter is such a save.

use crate::base::archive::{Archive, FORMAT};
use crate::base::text::Line;
use crate::rules::{Lord, Lords, MAX_LORDS, Name};
use crate::storage::crc;

pub const ENVELOPE_BYTES: usize = 44;

pub const EXTENSION: &str = "FSM";

/// Tells one set of rules from another: the format, the version but for its last number, and the
/// rules' tables. Under other rules a replay would show what never happened.
pub const RULES: u32 = {
    let version = concat!(env!("CARGO_PKG_VERSION_MAJOR"), ".", env!("CARGO_PKG_VERSION_MINOR"));
    let sum = add_code(FORMAT as u32, version.as_bytes());
    add_code(sum, include_bytes!("../../rules/tables.rs"))
};

/// Adds source code to a hash, without its comments and its spacing.
const fn add_code(mut sum: u32, mut source: &[u8]) -> u32 {
    const FNV_PRIME: u32 = 0x0100_0193;
    let mut is_comment = false;
    while let [byte, rest @ ..] = source {
        is_comment = *byte != b'\n' && (is_comment || matches!(source, [b'/', b'/', ..]));
        if !is_comment && !byte.is_ascii_whitespace() {
            sum = (sum ^ *byte as u32).wrapping_mul(FNV_PRIME);
        }
        source = rest;
    }
    sum
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Envelope {
    /// The same in every save of one game.
    pub identity: u32,
    pub rules: u32,
    /// How often the game has been sent on.
    pub serial: u16,
    /// The lord who has the game, or to whom it is on its way.
    pub holder: Lord,
    /// Whether it only tells him how the game ended for him.
    pub is_last: bool,
    /// The humans who have been told so.
    pub told: Lords,
    /// The length and the checksum of the game as it was before the last Marshall's phase, which
    /// follows the save in its file.
    pub replay_length: u16,
    pub replay_crc: u32,
    /// The humans who have chosen a password.
    locked: Lords,
    passwords: [u32; MAX_LORDS],
}

impl Envelope {
    pub fn new(identity: u32, holder: Lord) -> Envelope {
        Envelope {
            identity,
            rules: RULES,
            serial: 0,
            holder,
            is_last: false,
            told: Lords::NONE,
            replay_length: 0,
            replay_crc: 0,
            locked: Lords::NONE,
            passwords: [0; MAX_LORDS],
        }
    }

    /// None if the bytes are too few, or cannot be an envelope of a game of so many lords.
    pub(super) fn read(bytes: &[u8], lords: u8) -> Option<Envelope> {
        let mut envelope = Envelope::new(0, Lord::First);
        let mut reader = Reader(Some(bytes));
        envelope.archive(&mut reader, lords);
        reader.0.map(|_| envelope)
    }

    pub(super) fn archive(&mut self, archive: &mut dyn Archive, lords: u8) {
        archive.long(&mut self.identity);
        archive.long(&mut self.rules);
        archive.word(&mut self.serial);
        self.holder = Lord::ALL[archive.choice(self.holder as u8, lords.into())];
        archive.flag(&mut self.is_last);
        archive.lords(&mut self.told, lords);
        archive.word(&mut self.replay_length);
        archive.long(&mut self.replay_crc);
        archive.lords(&mut self.locked, lords);
        for password in &mut self.passwords {
            archive.long(password);
        }
    }

    /// For a game that goes on here, whatever rules it was saved under.
    pub fn under_these_rules(self) -> Envelope {
        Envelope { rules: RULES, ..self }
    }

    /// The envelope of the letter that goes from the holder to a lord.
    pub fn addressed_to(&self, lord: Lord, is_last: bool) -> Envelope {
        Envelope { serial: self.serial.saturating_add(1), holder: lord, is_last, ..*self }
    }

    /// Such as `BO-4821.FSM`, where `name` is the holder's. It is the same in every turn, so that
    /// letters do not pile up on a floppy.
    pub fn file_name(&self, name: &Name) -> Line {
        const LETTERS: usize = 3;
        let mut line = Line::new("");
        // No two lords share an initial, and it has no accent.
        line.push(name.initial());
        for byte in name.as_bytes().iter().skip(1) {
            if byte.is_ascii_alphanumeric() && line.len() < LETTERS {
                line.push(byte.to_ascii_uppercase());
            }
        }
        line.then("-{}.").unsigned(1000 + self.identity % 9000).then(EXTENSION);
        line
    }

    pub fn has_password(&self) -> bool {
        self.locked.has(self.holder)
    }

    pub fn set_password(&mut self, typed: &[u8]) {
        self.passwords[self.holder] = self.digest(typed);
        self.locked = self.locked.with(self.holder);
    }

    pub fn forget_password(&mut self, lord: Lord) {
        self.locked = self.locked.without(lord);
    }

    pub fn is_password(&self, typed: &[u8]) -> bool {
        self.passwords[self.holder] == self.digest(typed)
    }

    /// Caps Lock and a stray space make no difference. It hides the word from a glance, no more.
    fn digest(&self, typed: &[u8]) -> u32 {
        let mut salted = Line::new("{},{},");
        salted.unsigned(self.identity).unsigned(self.holder as u32);
        for byte in typed.trim_ascii() {
            salted.push(byte.to_ascii_uppercase());
        }
        crc::of_bytes(&salted)
    }
}

/// What is left to read, unless it has been rejected.
struct Reader<'a>(Option<&'a [u8]>);

impl Archive for Reader<'_> {
    fn bytes(&mut self, bytes: &mut [u8]) {
        let split = self.0.and_then(|rest| rest.split_at_checked(bytes.len()));
        if let Some((first, _)) = split {
            bytes.copy_from_slice(first);
        }
        self.0 = split.map(|(_, rest)| rest);
    }

    fn reject(&mut self) {
        self.0 = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_price_makes_other_rules_and_a_changed_comment_does_not() {
        let sum = |source: &str| add_code(0, source.as_bytes());
        assert_eq!(sum("/// Dear.\nA = 10 / 2;\n"), sum("A=10/2; // Cheap.\r\n"));
        assert_ne!(sum("// Dear.\nA = 10 / 2;"), sum("// Dear.\nA = 10 / 3;"));
    }

    #[test]
    fn a_letter_has_a_name_that_dos_allows() {
        let named = |name: &[u8]| {
            Envelope::new(12_821, Lord::Second).file_name(&Name::new(name).unwrap()).to_vec()
        };
        assert_eq!(named(b"Bo"), b"BO-4821.FSM");
        assert_eq!(named(b"d'Ar tagnan"), b"DAR-4821.FSM");
        assert_eq!(named(b"\x90mile"), b"EMI-4821.FSM");
    }
}
