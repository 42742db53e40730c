//! Has an independent decoder confirm that encoded bytes are the 8086's.

use anyhow::{Result, ensure};
use iced_x86::{CpuidFeature, Decoder, DecoderOptions, Register};

/// FS, GS and the two size prefixes, which the decoder passes as an 8086's.
const LATER_PREFIXES: [u8; 4] = [0x64, 0x65, 0x66, 0x67];
const PREFIXES: [u8; 7] = [0x26, 0x2E, 0x36, 0x3E, 0xF0, 0xF2, 0xF3];

/// `code` must be whole instructions and nothing else.
pub fn check_is_8086(code: &[u8]) -> Result<()> {
    for instruction in Decoder::new(16, code, DecoderOptions::NONE) {
        let bytes = &code[instruction.ip() as usize..][..instruction.len()];
        let opcode = bytes.iter().find(|byte| !PREFIXES.contains(byte));
        let registers = [instruction.op0_register(), instruction.op1_register()];
        let is_8086 = !instruction.is_invalid()
            && instruction.cpuid_features() == [CpuidFeature::INTEL8086]
            && opcode.is_some_and(|opcode| !LATER_PREFIXES.contains(opcode))
            && !registers.iter().any(|it| matches!(it, Register::FS | Register::GS));
        ensure!(is_8086, "the bytes {bytes:02X?} are no instruction of the 8086");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::check_is_8086;

    #[test]
    fn later_instructions_are_refused() {
        assert!(check_is_8086(&[0xF3, 0xA5, 0x2E, 0xFF, 0x27, 0xD1, 0xE0]).is_ok());
        let later: [(&str, &[u8]); 8] = [
            ("push 1", &[0x6A, 0x01]),
            ("shl ax, 2", &[0xC1, 0xE0, 0x02]),
            ("a long jz", &[0x0F, 0x84, 0x00, 0x01]),
            ("inc eax", &[0x66, 0x40]),
            ("mov ax, [eax]", &[0x67, 0x8B, 0x00]),
            ("mov ax, [fs:bx]", &[0x64, 0x8B, 0x07]),
            ("mov fs, ax", &[0x8E, 0xE0]),
            ("half a mov", &[0xB8, 0x01]),
        ];
        for (name, bytes) in later {
            assert!(check_is_8086(bytes).is_err(), "{name}");
        }
    }
}
