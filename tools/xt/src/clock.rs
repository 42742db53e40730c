//! Turns the processor core's count of clocks into a real 8088's time.
//!
//! The core adds the time for fetching an instruction to the time for carrying it out. A real
//! 8088 does both at once: for a game of six lords, a cycle-accurate IBM 5150 (MartyPC) needed
//! 1/1.28 of the core's clocks. A long instruction gains nothing by that overlap, so it is charged
//! in full, and the short ones get the discount that gives that game the 5150's time.

/// Time is counted in 128ths of a clock, so that a discounted clock is a whole number.
pub type Time = u64;

/// One clock of the processor.
pub const CLOCK: Time = 128;
/// One of the core's clocks in a short instruction.
const OVERLAPPED_CLOCK: Time = 93;
/// One count of the timer chip.
pub const COUNT: Time = 4 * CLOCK;
/// From one timer interrupt to the next.
pub const TICK: Time = 0x1_0000 * COUNT;
const CLOCKS_A_MILLISECOND: f64 = 4772.727;

/// From so many clocks on, an instruction is a multiplication, a division or a repeated one.
pub const LONG_INSTRUCTION: u64 = 70;

pub fn milliseconds(time: Time) -> f64 {
    time as f64 / CLOCK as f64 / CLOCKS_A_MILLISECOND
}

pub fn short_instruction(core_clocks: u64) -> Time {
    core_clocks * OVERLAPPED_CLOCK
}

/// The core charges a word's multiplication or division as a byte's. This adds the difference,
/// up to the middle of the range in Intel's manual.
pub fn long_instruction(core_clocks: u64, code: [u8; 3]) -> Time {
    const WORD_ARITHMETIC: u8 = 0xF7;
    let operation = match code {
        [WORD_ARITHMETIC, operand, _] => operand >> 3 & 7,
        [0x26 | 0x2E | 0x36 | 0x3E, WORD_ARITHMETIC, operand] => operand >> 3 & 7,
        _ => 0,
    };
    let extra = match operation {
        4 => 55, // mul
        5 => 61, // imul
        6 => 73, // div
        7 => 73, // idiv
        _ => 0,
    };
    (core_clocks + extra) * CLOCK
}
