//! What the BIOS puts in its buffer for each key of a US keyboard.

use fire_and_sword::platform::Key;

/// The rows of character keys, plain and shifted, after their first scan code.
const ROWS: [(u8, &[u8], &[u8]); 5] = [
    (0x02, b"1234567890-=", b"!@#$%^&*()_+"),
    (0x10, b"qwertyuiop[]", b"QWERTYUIOP{}"),
    (0x1E, b"asdfghjkl;'`", b"ASDFGHJKL:\"~"),
    (0x2B, b"\\zxcvbnm,./", b"|ZXCVBNM<>?"),
    (0x39, b" ", b" "),
];
/// The scan codes of the keypad's digits, and of the directions clockwise from north.
const DIGITS: [u8; 10] = [0x52, 0x4F, 0x50, 0x51, 0x4B, 0x4C, 0x4D, 0x47, 0x48, 0x49];
const DIRECTIONS: [u8; 8] = [0x48, 0x49, 0x4D, 0x51, 0x50, 0x4F, 0x4B, 0x47];
const GREY: u8 = 0xE0;

/// An accented letter has no key, and comes as if it were typed with ALT and the keypad.
fn scan_code(character: u8) -> u8 {
    let found = ROWS.iter().find_map(|(first, plain, shifted)| {
        Some(
            first
                + plain.iter().chain(*shifted).position(|&it| it == character)? as u8
                    % plain.len() as u8,
        )
    });
    found.unwrap_or(0)
}

/// The scan code in the high byte and the character in the low.
pub fn bios_word(key: Key) -> u16 {
    u16::from_be_bytes(match key {
        Key::Char(character) => [scan_code(character), character],
        Key::Control(letter) => [scan_code(letter), letter - b'@'],
        Key::Pad(digit) => [DIGITS[usize::from(digit)], b'0' + digit],
        Key::Arrow(direction) => [DIRECTIONS[direction as usize], GREY],
        Key::Function(number @ ..=10) => [0x3A + number, 0],
        Key::Function(number) => [0x7A + number, 0],
        Key::Centre => [0x4C, 0xF0],
        Key::Enter => [0x1C, b'\r'],
        Key::Escape => [0x01, 0x1B],
        Key::Backspace => [0x0E, 0x08],
        Key::Tab => [0x0F, b'\t'],
        Key::Insert => [0x52, GREY],
        Key::Delete => [0x53, GREY],
        Key::ControlAlone | Key::Click(..) | Key::RightClick(..) | Key::Hangup => {
            panic!("{key:?} does not go through the keyboard's buffer")
        }
    })
}

/// The same key on an XT's keyboard, which has the keypad and no grey keys.
pub fn on_83_keys(word: u16) -> u16 {
    match word.to_be_bytes() {
        [scan @ 0x47..=0x53, GREY] => u16::from_be_bytes([scan, 0]),
        _ => word,
    }
}
