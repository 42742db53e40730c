//! Reading the game's screen, and pressing what a player would.

use crate::Dos;
use fire_and_sword::host::glyph;
use fire_and_sword::platform::COLUMNS;
use fire_and_sword::rules::{Direction, Grid, Square};

const BAR_ROW: usize = 22;
const MESSAGE_ROW: usize = 23;
const LAST_ROW: usize = 24;
/// The pointer that is always just east of the cursor, or in its second cell.
const POINTER: u8 = 0x11;
const OWN_PIECE: u8 = 0x70;
/// The world that fills the screen.
const WORLD: Grid = Grid::of_size(1);
/// The grey keys, by `Direction`.
const ARROWS: &str = "UP PGUP RIGHT PGDN DOWN END LEFT HOME";
/// Keys and ticks that may pass in all, and with no change on the screen.
const MOST_STEPS: (usize, usize) = (10_000, 100);

/// A phrase below the map, and the key that passes that prompt without ordering anything.
const ANSWERS: [(&str, &str); 8] = [
    // Without the pause, a second SPACE would be taken for a held one.
    ("SPACE or any key", "~9 SPACE"),
    ("to your orders", "SPACE"),
    ("End your orders?", "Y"),
    ("offers to yield", "Y"),
    ("ENTER goes on", "ENTER"),
    ("to be guides", "Q"),
    ("ENTER opens", "ENTER"),
    ("key refuses", "ENTER"),
];

impl Dos {
    /// The first line below the map: the lord, his ducats, his fief and the turn.
    pub fn bar(&self) -> String {
        self.row(BAR_ROW)
    }

    pub fn message(&self) -> String {
        self.row(MESSAGE_ROW)
    }

    /// The line that describes the cursor's square.
    pub fn caption(&self) -> String {
        self.row(LAST_ROW)
    }

    /// The number that follows a word on the bar.
    #[track_caller]
    pub fn number_after(&self, word: &str) -> i32 {
        let bar = self.bar();
        let number = bar.split_once(word).and_then(|(_, rest)| {
            rest.trim_start()
                .split(|sign: char| sign != '-' && !sign.is_numeric())
                .next()?
                .parse()
                .ok()
        });
        number.unwrap_or_else(|| panic!("no number after {word:?}:\n{}", self.text()))
    }

    /// The number of the turn, wherever the screen names it.
    pub fn turn(&self) -> Option<u16> {
        let text = self.text();
        let (_, rest) = text.rsplit_once("Turn ")?;
        rest.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
    }

    /// The cursor's square, while a lord gives orders.
    pub fn cursor(&self) -> Option<Square> {
        let caption = self.caption();
        let (x, y) = caption.split_whitespace().next()?.split_once(',')?;
        Some(Square::new(x.parse().ok()?, y.parse().ok()?))
    }

    #[track_caller]
    fn needs_cursor(&self) -> Square {
        self.cursor().unwrap_or_else(|| panic!("there is no cursor:\n{}", self.text()))
    }

    /// Steers the cursor to a square with the grey keys.
    #[track_caller]
    pub fn point(&mut self, square: Square) -> &mut Dos {
        self.point_with(ARROWS, square)
    }

    /// As [`Dos::point`], with any eight keys, clockwise from north.
    #[track_caller]
    pub fn point_with(&mut self, compass: &str, to: Square) -> &mut Dos {
        loop {
            let from = self.needs_cursor();
            let (dx, dy) = (to.x.cmp(&from.x) as i32, to.y.cmp(&from.y) as i32);
            let Some(direction) = Direction::along(dx, dy) else { return self };
            self.keys(compass.split(' ').nth(direction as usize).unwrap());
            let expected =
                Square::new((i32::from(from.x) + dx) as u8, (i32::from(from.y) + dy) as u8);
            assert_eq!(self.cursor(), Some(expected), "the cursor strayed:\n{}", self.text());
        }
    }

    /// The column and the row of a square's left cell, on the smallest world.
    #[track_caller]
    pub fn cell(&self, square: Square) -> (usize, usize) {
        let at = self.cells().iter().position(|&cell| cell as u8 == POINTER).unwrap() - 1;
        let shown = Square::new((at % COLUMNS / 2) as u8, (at / COLUMNS) as u8);
        let (dx, dy) = WORLD.offset(self.needs_cursor(), square);
        let place = WORLD.shift(shown, dx, dy);
        (2 * usize::from(place.x), place.y.into())
    }

    /// A square's two symbols and its attribute, on the smallest world.
    #[track_caller]
    pub fn square(&self, square: Square) -> (String, u8) {
        let (column, row) = self.cell(square);
        let cells = &self.cells()[row * COLUMNS + column..][..2];
        // A piece without orders, or under the pointer, shows no initial.
        let initial = self.bar().trim_start().chars().next().unwrap_or('?');
        let symbols = cells.iter().map(|&cell| match glyph(cell as u8) {
            '?' => initial,
            '◄' if self.attribute(column, row) == OWN_PIECE => initial,
            symbol => symbol,
        });
        (symbols.collect(), self.attribute(column, row))
    }

    /// The squares that show two symbols, such as `♦A`, on the smallest world.
    #[track_caller]
    pub fn squares(&self, symbols: &str) -> Vec<Square> {
        let all = (0..WORLD.area()).map(|index| WORLD.square(index));
        all.filter(|&square| self.square(square).0 == symbols).collect()
    }

    /// The key that passes this screen, or a tick's wait.
    pub fn passing_key(&self) -> &'static str {
        let prompt = self.message() + &self.caption();
        let answer = ANSWERS.iter().find(|(phrase, _)| prompt.contains(phrase));
        answer.map_or(if self.cursor().is_some() { "Q" } else { "~1" }, |answer| answer.1)
    }

    /// Passes every prompt, ordering nothing, until `is_done`.
    #[track_caller]
    pub fn pass_until(&mut self, mut is_done: impl FnMut(&mut Dos) -> bool) -> &mut Dos {
        let (mut steps, mut still) = (0, 0);
        while !is_done(self) {
            let before = self.cells().to_vec();
            self.keys(self.passing_key());
            (steps, still) = (steps + 1, if self.cells() == before { still + 1 } else { 0 });
            assert!(
                steps < MOST_STEPS.0 && still < MOST_STEPS.1,
                "it never came:\n{}",
                self.text()
            );
        }
        self
    }

    /// Passes every prompt until a text shows.
    #[track_caller]
    pub fn pass_to(&mut self, text: &str) -> &mut Dos {
        self.pass_until(|dos| dos.shows(text))
    }

    /// Goes on until a lord may give orders, puts his news away, and gives the screens of it.
    #[track_caller]
    pub fn reach_orders(&mut self) -> String {
        self.pass_until(|dos| dos.passing_key() == "Q" && !dos.shows("to be guides"));
        let mut news = self.text();
        if self.shows(" more ═") {
            news += &self.keys("J").text();
            self.keys("SPACE");
        } else if self.shows("thy seneschal awaits orders") {
            self.keys("SPACE");
        }
        news
    }

    /// Ends this lord's orders, and then as [`Dos::reach_orders`].
    #[track_caller]
    pub fn end_orders(&mut self) -> String {
        self.keys("Q").reach_orders()
    }

    /// Ends orders until this lord's come round again, and gives his report.
    #[track_caller]
    pub fn end_turn(&mut self) -> String {
        let lord = |dos: &Dos| dos.bar().split("  ").next().map(str::to_owned);
        let mine = lord(self);
        loop {
            let report = self.end_orders();
            if lord(self) == mine {
                return report;
            }
        }
    }

    /// Asserts that a text is on the screen now.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Dos {
        assert!(self.shows(text), "no {text:?} on the screen:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn misses(&mut self, text: &str) -> &mut Dos {
        assert!(!self.shows(text), "{text:?} is on the screen:\n{}", self.text());
        self
    }
}
