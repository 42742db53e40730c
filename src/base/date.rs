//! A day of the calendar.

use super::parse::Allowed;
use super::text::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// None unless there is such a day in the years that DOS can name.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Date> {
        let days = match month {
            2 if year.is_multiple_of(4) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        ((1980..2100).contains(&year) && (1..=days).contains(&day)).then_some(Date {
            year,
            month,
            day,
        })
    }

    /// Reads the year, the month and the day, with any of the usual marks between them or none.
    pub(crate) fn parse(typed: &[u8]) -> Option<Date> {
        let mut number = 0u32;
        let mut parts = 0;
        for part in typed.split(|byte| matches!(byte, b'-' | b'/' | b'.' | b' ')) {
            if !part.is_empty() {
                let most = if parts == 0 { 99_999_999 } else { 99 };
                let part = Allowed::Range(0, most).read(part)?;
                number = number.checked_mul(100)?.checked_add(part)?;
                parts += 1;
            }
        }
        let Date { year, month, day } = Date::from_number(number);
        Date::new(year, month, day).filter(|date| parts != 2 && date.number() == number)
    }

    /// Its digits in a row, as in 19851231.
    pub(crate) fn number(self) -> u32 {
        u32::from(self.year) * 10_000 + u32::from(u16::from(self.month) * 100 + u16::from(self.day))
    }

    pub(crate) fn from_number(number: u32) -> Date {
        let rest = (number % 10_000) as u16;
        Date { year: (number / 10_000) as u16, month: (rest / 100) as u8, day: (rest % 100) as u8 }
    }

    /// As in 1985-12-31.
    pub(crate) fn line(self) -> Line {
        let mut line = Line::new("");
        line.unsigned(self.year.into());
        for part in [self.month, self.day] {
            line.then(if part < 10 { "-0" } else { "-" }).unsigned(part.into());
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn a_date_is_read_however_it_is_parted() {
        for typed in ["2024-02-29", "2024/2/29", " 2024 02 29 ", "2024.2.29", "20240229"] {
            let date = Date::parse(typed.as_bytes()).expect(typed);
            assert_eq!((date.number(), &*date.line()), (20_240_229, &b"2024-02-29"[..]));
        }
    }

    #[test]
    fn a_day_that_the_calendar_lacks_is_refused() {
        let wrong =
            ["", "2023-02-29", "2024-13-01", "2024-4-31", "31-12-1985", "85-12-31", "202402-29"];
        for typed in
            wrong.into_iter().chain(["1979-12-31", "2024-1-1-1", "today", "99999999-99-99"])
        {
            assert_eq!(Date::parse(typed.as_bytes()), None, "{typed}");
        }
    }
}
