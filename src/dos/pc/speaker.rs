//! The PC speaker, on channel 2 of the timer.

use super::cpu::Port;

const TIMER_HERTZ: u32 = 1_193_182;
const SQUARE_WAVE: u8 = 0xB6;
const GATE_AND_SPEAKER: u8 = 0x03;

#[inline(never)]
pub fn tone(hertz: u16) {
    let mut gate = Port::SpeakerGate.read() & !GATE_AND_SPEAKER;
    if let Some(period) = TIMER_HERTZ.checked_div(hertz.into()) {
        let [low, high] = (period.min(0xFFFF) as u16).to_le_bytes();
        Port::TimerMode.write(SQUARE_WAVE);
        Port::SpeakerCount.write(low);
        Port::SpeakerCount.write(high);
        gate |= GATE_AND_SPEAKER;
    }
    Port::SpeakerGate.write(gate);
}
