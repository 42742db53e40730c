//! What the driver asks of every kind of PC.

use xt::Xt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// No program is running.
    #[default]
    Ended,
    /// The program has just found no key waiting.
    Idle,
    Busy,
    /// The processor refused an instruction.
    Fault,
}

/// Why the PC stopped.
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    pub state: State,
    /// The exit code, or a fault's segment and offset.
    pub code: u32,
    /// Counts of the timer since the last stop.
    pub ran_for: u32,
    pub ticks: u32,
}

/// AX, BX, CX and DX.
pub type Registers = [u16; 4];

/// A PC that stands still between calls.
pub trait Link: Send {
    /// Starts a program with a command tail, and runs it as [`Link::go`] does with no `least`.
    fn start(&mut self, program: &str, tail: &[u8], most: u16) -> Report;
    /// Runs until the program finds no key after `least` ticks, or for `most`.
    fn go(&mut self, least: u16, most: u16) -> Report;
    /// Puts a scan code and a character in the BIOS's buffer.
    fn type_key(&mut self, word: u16);
    /// Presses the left button, which is 0, or the right one.
    fn click(&mut self, button: u8, column: u8, row: u8);
    fn read(&mut self, segment: u16, offset: u16, length: u16) -> Vec<u8>;
    fn write(&mut self, segment: u16, offset: u16, bytes: &[u8]);
    fn input(&mut self, port: u16) -> u8;
    fn output(&mut self, port: u16, byte: u8);
    fn interrupt(&mut self, number: u8, registers: Registers) -> Registers;
    /// A file, as DOS reads it now.
    fn file(&mut self, name: &str) -> Option<Vec<u8>>;
    /// Switches off, and gives the floppy's image.
    fn eject(&mut self) -> Vec<u8>;
    fn kill(&mut self) -> Vec<u8> {
        self.eject()
    }

    fn as_xt(&mut self) -> Option<&mut Xt> {
        None
    }
}
