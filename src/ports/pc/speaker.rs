//! The PC speaker, on channel 2 of the timer.

use super::cpu::Port;

const TIMER_HERTZ: u32 = 1_193_182;
const SQUARE_WAVE: u8 = 0xB6;
const GATE_AND_SPEAKER: u8 = 0x03;

/// Some BIOSes leave the gate open with the speaker off.
pub struct Found(u8);

pub fn start() -> Found {
    Found(Port::SpeakerGate.read() & GATE_AND_SPEAKER)
}

impl Found {
    pub fn restore(self) {
        connect(self.0);
    }
}

fn connect(bits: u8) {
    Port::SpeakerGate.write(Port::SpeakerGate.read() & !GATE_AND_SPEAKER | bits);
}

pub fn tone(hertz: u16) {
    let Some(period) = TIMER_HERTZ.checked_div(hertz.into()) else { return connect(0) };
    let [low, high] = (period.min(0xFFFF) as u16).to_le_bytes();
    Port::TimerMode.write(SQUARE_WAVE);
    Port::SpeakerCount.write(low);
    Port::SpeakerCount.write(high);
    connect(GATE_AND_SPEAKER);
}
