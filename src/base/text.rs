//! Lines of code page 437 text, built without a heap or `core::fmt`, whose code is large.

/// Two rows of the screen. What goes beyond is cut.
const CAPACITY: usize = 160;

/// What a backtick in a template becomes. Text between two names a key. No player can type it.
pub const KEY_MARK: u8 = 0xFF;

/// A template with its `{}` gaps filled in. See [`say!`](crate::say).
#[derive(Clone)]
pub struct Line {
    bytes: [u8; CAPACITY],
    length: usize,
    /// The template after the next gap. A filling is never searched for gaps.
    rest: &'static [u8],
}

/// Builds a [`Line`]: `say!("{} has {} ducats", &name, 12)`.
#[macro_export]
macro_rules! say {
    ($template:expr $(,)?) => { $crate::text::Line::new($template) };
    ($template:expr, $($word:expr),+ $(,)?) => {{
        let mut line = $crate::text::Line::new($template);
        $($crate::text::Word::fill($word, &mut line);)+
        line
    }};
}

impl Line {
    pub fn new(template: &'static str) -> Line {
        let mut line = Line { bytes: [0; CAPACITY], length: 0, rest: &[] };
        line.then(template);
        line
    }

    /// Goes on with another template.
    pub fn then(&mut self, template: &'static str) -> &mut Line {
        self.rest = template.as_bytes();
        self.text(&[])
    }

    /// Fills the next gap, or adds to the end if there is none.
    pub fn text(&mut self, text: &[u8]) -> &mut Line {
        if !text.is_empty() {
            let room = self.bytes.get_mut(self.length..).unwrap_or_default();
            let count = text.len().min(room.len());
            room[..count].copy_from_slice(&text[..count]);
            self.length += count;
        }
        if !self.rest.is_empty() {
            self.copy_to_gap();
        }
        self
    }

    /// Copies the template as far as its next gap.
    fn copy_to_gap(&mut self) {
        let room = self.bytes.get_mut(self.length..).unwrap_or_default();
        let mut count = 0;
        for (slot, &byte) in room.iter_mut().zip(self.rest) {
            if byte == b'{' && self.rest.get(count + 1) == Some(&b'}') {
                break;
            }
            *slot = if byte == b'`' { KEY_MARK } else { byte };
            count += 1;
        }
        self.length += count;
        self.rest = self.rest.get(count + "{}".len()..).unwrap_or_default();
    }

    /// As [`Line::text`], for a number.
    pub fn number(&mut self, number: i32) -> &mut Line {
        if number < 0 {
            self.push(b'-');
        }
        self.unsigned(number.unsigned_abs())
    }

    pub fn unsigned(&mut self, mut number: u32) -> &mut Line {
        let mut digits = [0; 10];
        let mut first = digits.len();
        loop {
            first -= 1;
            // A division of 32 bits takes an 8088 many times as long.
            let (tens, digit) = match u16::try_from(number) {
                Ok(small) => (u32::from(small / 10), (small % 10) as u8),
                Err(_) => (number / 10, (number % 10) as u8),
            };
            digits[first] = b'0' + digit;
            number = tens;
            if number == 0 {
                return self.text(&digits[first..]);
            }
        }
    }

    pub fn push(&mut self, byte: u8) {
        if let Some(slot) = self.bytes.get_mut(self.length) {
            *slot = byte;
            self.length += 1;
        }
    }

    pub fn pop(&mut self) {
        self.length = self.length.saturating_sub(1);
    }

    /// Makes the first letter a capital.
    pub fn capitalise(&mut self) {
        self.bytes[0].make_ascii_uppercase();
    }
}

impl core::ops::Deref for Line {
    type Target = [u8];

    // Not inlined, as it has hundreds of callers.
    #[inline(never)]
    fn deref(&self) -> &[u8] {
        &self.bytes[..self.length.min(CAPACITY)]
    }
}

impl core::fmt::Debug for Line {
    fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(out, "\"{}\"", self.escape_ascii())
    }
}

/// What can fill a gap in a [`Line`].
pub trait Word {
    fn fill(self, line: &mut Line);
}

impl Word for &str {
    fn fill(self, line: &mut Line) {
        line.text(self.as_bytes());
    }
}

impl Word for &[u8] {
    fn fill(self, line: &mut Line) {
        line.text(self);
    }
}

impl Word for &Line {
    fn fill(self, line: &mut Line) {
        line.text(self);
    }
}

impl Word for u32 {
    fn fill(self, line: &mut Line) {
        line.unsigned(self);
    }
}

macro_rules! numbers_are_words {
    ($($number:ty),*) => {$(
        impl Word for $number {
            fn fill(self, line: &mut Line) {
                line.number(self as i32);
            }
        }
    )*};
}
numbers_are_words!(u8, u16, i16, i32, usize);

#[cfg(test)]
mod tests {
    #[test]
    fn gaps_are_filled_in_order() {
        let line = say!("{} has {} of {}.", "Anne", i32::MIN, u32::MAX);
        assert_eq!(&*line, b"Anne has -2147483648 of 4294967295.");
    }

    #[test]
    fn a_filling_is_never_read_as_a_template() {
        assert_eq!(&*say!("{} and {}", "A{}", "B"), b"A{} and B");
    }

    #[test]
    fn a_long_line_is_cut() {
        assert_eq!(say!("{}!", &[b'x'; 300][..]).len(), 160);
    }
}
