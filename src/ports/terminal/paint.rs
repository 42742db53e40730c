//! Turns the PC's screen into the escape sequences that bring a terminal up to date.

use fire_and_sword::hosted::glyph;
use fire_and_sword::platform::{COLUMNS, Cells, ROWS};

/// Columns and rows.
pub type Window = (usize, usize);

pub fn fits((columns, rows): Window) -> bool {
    columns >= COLUMNS && rows >= ROWS
}

pub fn too_small((columns, rows): Window) -> String {
    format!("The window is {columns}x{rows}, and the game needs {COLUMNS}x{ROWS}.")
}

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    Mono,
    /// The terminal's own 16, which follow its theme.
    Themed,
    /// The nearest of the 256 that no theme changes.
    Indexed,
    Exact,
}

const RGB: [u32; 16] = [
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA, 0x555555,
    0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
];
const INDEXED: [u8; 16] = [16, 19, 34, 37, 124, 127, 130, 248, 240, 63, 83, 87, 203, 207, 227, 231];
/// ANSI has red and blue the other way round, and its bright colours 60 further on.
const THEMED: [u8; 16] = [0, 4, 2, 6, 1, 5, 3, 7, 60, 64, 62, 66, 61, 65, 63, 67];

impl Palette {
    /// Chooses by the values of `TERM` and `COLORTERM`.
    pub fn choose(mono: bool, term: &str, colorterm: &str) -> Palette {
        match colorterm {
            _ if mono => Palette::Mono,
            "truecolor" | "24bit" => Palette::Exact,
            _ if term.contains("256") => Palette::Indexed,
            _ => Palette::Themed,
        }
    }

    fn style(self, attribute: u8) -> String {
        let attribute = attribute & 0x7F;
        let (ink, paper) = (usize::from(attribute & 15), usize::from(attribute >> 4));
        let colour = |layer: u8, colour: usize| {
            let [_, red, green, blue] = RGB[colour].to_be_bytes();
            match self {
                Palette::Exact => format!("{};2;{red};{green};{blue}", layer + 8),
                Palette::Indexed => format!("{};5;{}", layer + 8, INDEXED[colour]),
                _ => (layer + THEMED[colour]).to_string(),
            }
        };
        if self != Palette::Mono {
            return format!("\x1B[{};{}m", colour(30, ink), colour(40, paper));
        }
        // As a monochrome adapter reads an attribute.
        let look = match (ink & 7, paper & 7) {
            (0, 7) => ";7",
            (0, 0) if ink == 0 => ";8",
            (0, 0) => ";2",
            (1, _) => ";4",
            _ => "",
        };
        format!("\x1B[0{look}{}m", if ink > 8 { ";1" } else { "" })
    }
}

/// Remembers what the terminal shows, so as to send only what has changed.
pub struct Painter {
    palette: Palette,
    window: Window,
    shown: Option<Box<Cells>>,
}

impl Painter {
    pub fn new(palette: Palette) -> Painter {
        Painter { palette, window: (0, 0), shown: None }
    }

    /// Makes the next painting a whole one.
    pub fn forget(&mut self) {
        self.window = (0, 0);
    }

    /// The top left corner of the game, which sits in the middle of the window.
    fn corner(&self) -> Window {
        (self.window.0.saturating_sub(COLUMNS) / 2, self.window.1.saturating_sub(ROWS) / 2)
    }

    /// The game's column and row under a place in the window.
    pub fn locate(&self, column: u16, row: u16) -> Option<(u8, u8)> {
        let column = usize::from(column).checked_sub(self.corner().0)?;
        let row = usize::from(row).checked_sub(self.corner().1)?;
        (column < COLUMNS && row < ROWS).then_some((column as u8, row as u8))
    }

    pub fn paint(&mut self, cells: &Cells, window: Window) -> String {
        let mut out = String::new();
        if window != self.window {
            (self.window, self.shown) = (window, None);
            out += &self.palette.style(0x07);
            out += "\x1B[2J\x1B[H";
            if !fits(window) {
                out += &too_small(window).replace(", ", ",\r\n");
                out += "\r\nEnlarge it, or press Ctrl-C.";
            }
        }
        if !fits(window) {
            return out;
        }
        let (left, top) = self.corner();
        let (mut cursor, mut style) = (None, None);
        for (at, &cell) in cells.iter().enumerate() {
            if self.shown.as_ref().is_some_and(|shown| shown[at] == cell) {
                continue;
            }
            let [character, attribute] = cell.to_le_bytes();
            if cursor != Some(at) || at % COLUMNS == 0 {
                out += &format!("\x1B[{};{}H", top + at / COLUMNS + 1, left + at % COLUMNS + 1);
            }
            if style.replace(attribute) != Some(attribute) {
                out += &self.palette.style(attribute);
            }
            out.push(glyph(character));
            cursor = Some(at + 1);
        }
        self.shown = Some(Box::new(*cells));
        out
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use vt100::{Color, Parser};

    fn painted(palette: Palette, cell: u16) -> vt100::Cell {
        let mut terminal = Parser::new(25, 80, 0);
        terminal.process(Painter::new(palette).paint(&[cell; 2000], (80, 25)).as_bytes());
        terminal.screen().cell(24, 79).unwrap().clone()
    }

    #[test]
    fn a_cell_has_its_cga_colours_as_nearly_as_the_terminal_allows() {
        for (term, colorterm, ink, paper) in [
            ("xterm", "truecolor", Color::Rgb(0x55, 0xFF, 0xFF), Color::Rgb(0xAA, 0x55, 0)),
            ("tmux-256color", "", Color::Idx(87), Color::Idx(130)),
            ("linux", "", Color::Idx(14), Color::Idx(3)),
        ] {
            let cell = painted(Palette::choose(false, term, colorterm), 0x6B05);
            assert_eq!((cell.contents(), cell.fgcolor(), cell.bgcolor()), ("♣", ink, paper));
        }
    }

    #[test]
    fn mono_has_looks_and_no_colours() {
        let palette = Palette::choose(true, "xterm-256color", "truecolor");
        let [bright, inverse, lined] = [0x0F41, 0x7041, 0x0141].map(|cell| painted(palette, cell));
        assert!(bright.bold() && inverse.inverse() && lined.underline() && !lined.bold());
        assert_eq!((bright.fgcolor(), inverse.bgcolor()), (Color::Default, Color::Default));
    }

    #[test]
    fn only_changes_are_sent_and_clicks_follow_the_centring() {
        let (mut painter, mut cells) = (Painter::new(Palette::Themed), [0x0720; 2000]);
        painter.paint(&cells, (100, 31));
        assert_eq!(painter.paint(&cells, (100, 31)), "");
        cells[81..83].fill(0x1E82);
        assert_eq!(painter.paint(&cells, (100, 31)), "\x1B[5;12H\x1B[93;44méé");
        let clicks = [(11, 4), (9, 4), (90, 4)].map(|(column, row)| painter.locate(column, row));
        assert_eq!(clicks, [Some((1, 1)), None, None]);
    }
}
