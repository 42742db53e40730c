//! What a call to the BIOS or DOS is given, and gives back.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub ax: u16,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub si: u16,
    pub di: u16,
    pub ds: u16,
    pub es: u16,
    pub carry: bool,
    pub zero: bool,
}

impl Registers {
    pub(crate) fn al(&self) -> u8 {
        self.ax as u8
    }

    pub(crate) fn ah(&self) -> u8 {
        (self.ax >> 8) as u8
    }

    pub(crate) fn set_al(&mut self, value: u8) {
        self.ax = u16::from_be_bytes([self.ah(), value]);
    }
}
