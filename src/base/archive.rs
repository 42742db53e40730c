//! One walk over a thing's fields saves, loads and hashes it, so the three cannot differ.

/// The newest save format.
pub const FORMAT: u16 = 2;

/// Somewhere that fields are written to, or read from.
pub trait Archive {
    /// Writes `bytes` out, or fills them in.
    fn bytes(&mut self, bytes: &mut [u8]);
    /// Notes that what was read cannot be.
    fn reject(&mut self);
    /// The save format that is written or read. An archive that names none is in the first.
    fn version(&self) -> u16 {
        1
    }
}

/// Each of these leaves a value within its limits, whatever was read.
impl dyn Archive + '_ {
    fn exchange(&mut self, value: u32, width: usize, least: u32, most: u32) -> u32 {
        let mut bytes = value.to_le_bytes();
        bytes[width..].fill(0);
        self.bytes(&mut bytes[..width]);
        let value = u32::from_le_bytes(bytes);
        if value < least || value > most {
            self.reject();
            return least;
        }
        value
    }

    pub fn byte(&mut self, value: &mut u8, least: u8, most: u8) {
        *value = self.exchange(u32::from(*value), 1, u32::from(least), u32::from(most)) as u8;
    }

    pub fn word(&mut self, value: &mut u16) {
        *value = self.exchange(u32::from(*value), 2, 0, u32::MAX) as u16;
    }

    pub fn long(&mut self, value: &mut u32) {
        *value = self.exchange(*value, 4, 0, u32::MAX);
    }

    pub fn flag(&mut self, value: &mut bool) {
        *value = self.exchange(u32::from(*value), 1, 0, 1) != 0;
    }

    /// A place among `count` choices.
    pub fn choice(&mut self, place: u8, count: usize) -> usize {
        self.exchange(u32::from(place), 1, 0, count as u32 - 1) as usize
    }
}

/// FNV-1a over all that format 1 archives.
pub struct Hasher(pub u32);

impl Default for Hasher {
    fn default() -> Hasher {
        Hasher(0x811C_9DC5)
    }
}

impl Archive for Hasher {
    fn bytes(&mut self, bytes: &mut [u8]) {
        self.0 = bytes
            .iter()
            .fold(self.0, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    }

    fn reject(&mut self) {}
}
