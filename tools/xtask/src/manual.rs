//! Markdown as DOS text: 80 columns, code page 437, CR LF.

use anyhow::{Context, Result};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// DOS adds an empty line after one that fills the screen's 80 columns.
const WIDTH: usize = 79;
const GAP: &str = "  ";

#[derive(Default)]
struct Page {
    lines: Vec<String>,
    /// The paragraph, heading or cell being read.
    text: String,
    /// For each open list, its next number if it has numbers.
    lists: Vec<Option<u64>>,
    bullet: String,
    rows: Vec<Vec<String>>,
    in_picture: bool,
}

pub fn to_dos_text(markdown: &str) -> Result<Vec<u8>> {
    let mut page = Page::default();
    Parser::new_ext(markdown, Options::ENABLE_TABLES).for_each(|event| page.take(event));
    encode(&format!("{}\n", page.lines.join("\n").trim_end()))
}

/// Text with CR LF line ends, in code page 437.
pub fn encode(text: &str) -> Result<Vec<u8>> {
    let encode = |letter: char| {
        let byte = codepage_437::CP437_CONTROL
            .encode(letter)
            .or(codepage_437::CP437_WINGDINGS.encode(letter));
        // These pictures are also the bell, backspace, tab, line feed, return, end of
        // file and escape.
        let byte =
            byte.filter(|byte| letter.is_ascii() || ![7, 8, 9, 10, 13, 26, 27].contains(byte));
        byte.with_context(|| format!("a DOS text file cannot show '{letter}'"))
    };
    text.replace('\n', "\r\n").chars().map(encode).collect()
}

/// What stands in for the signs that DOS lacks, or would obey as control codes.
fn plain(text: &str) -> String {
    let signs = [("‘’", "'"), ("“”", "\""), ("–−", "-"), ("—", "--"), ("…", "..."), ("×", "x")];
    let signs =
        signs.into_iter().chain([("→", "->"), ("←", "<-"), ("•", "∙"), ("◘", "[∙]"), ("○", "o")]);
    signs.fold(text.to_owned(), |text, (from, to)| text.replace(|it| from.contains(it), to))
}

impl Page {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(Tag::Image { .. }) => self.in_picture = true,
            Event::End(TagEnd::Image) => self.in_picture = false,
            _ if self.in_picture => {}
            Event::Text(text) | Event::Code(text) => self.text += &plain(&text),
            Event::SoftBreak => self.text.push(' '),
            Event::HardBreak | Event::End(TagEnd::Item) => self.flush(),
            Event::End(TagEnd::Paragraph) => self.end_block(),
            Event::End(TagEnd::Heading(level)) => {
                let rule = if level == HeadingLevel::H1 { "═" } else { "─" };
                let rule = rule.repeat(width(&self.text).min(WIDTH));
                self.flush();
                self.lines.push(rule);
            }
            Event::Start(Tag::List(first)) => {
                self.flush();
                self.lists.push(first);
            }
            Event::Start(Tag::Item) => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                let number = number.map(|next| std::mem::replace(next, *next + 1));
                self.bullet = number.map_or("- ".to_owned(), |number| format!("{number}. "));
            }
            Event::End(TagEnd::List(_)) => {
                self.lists.pop();
                if self.lists.is_empty() {
                    self.end_block();
                }
            }
            Event::End(TagEnd::CodeBlock) => {
                for line in std::mem::take(&mut self.text).lines() {
                    let letters: Vec<_> = format!("{GAP}{line}").trim_end().chars().collect();
                    self.lines.extend(letters.chunks(WIDTH).map(String::from_iter));
                }
                self.end_block();
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => self.rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                let cell = std::mem::take(&mut self.text);
                self.rows.last_mut().expect("a cell is in a row").push(cell);
            }
            Event::End(TagEnd::Table) => {
                self.lines.extend(table(&std::mem::take(&mut self.rows)));
                self.end_block();
            }
            _ => {}
        }
    }

    fn flush(&mut self) {
        let indent = self.lists.iter().map(|list| if list.is_some() { 4 } else { 2 }).sum();
        for line in wrap(&std::mem::take(&mut self.text), WIDTH - indent) {
            self.lines.push(format!("{:>indent$}{line}", std::mem::take(&mut self.bullet)));
        }
    }

    fn end_block(&mut self) {
        self.flush();
        if self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(String::new());
        }
    }
}

fn width(text: &str) -> usize {
    text.chars().count()
}

fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) <= columns => *line += &format!(" {word}"),
            _ => lines
                .extend(word.chars().collect::<Vec<_>>().chunks(columns).map(String::from_iter)),
        }
    }
    lines
}

/// Lines up the columns, and narrows the widest until the table fits.
fn table(rows: &[Vec<String>]) -> Vec<String> {
    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).fold(1, usize::max);
    let mut widths: Vec<_> = (0..rows[0].len()).map(widest).collect();
    while widths.iter().sum::<usize>() + GAP.len() * (widths.len() - 1) > WIDTH {
        match widths.iter_mut().max() {
            Some(widest @ 2..) => *widest -= 1,
            _ => break,
        }
    }
    let rule: Vec<_> = widths.iter().map(|&width| "─".repeat(width)).collect();
    let mut lines = Vec::new();
    for row in [&rows[0], &rule].into_iter().chain(&rows[1..]) {
        let cells: Vec<_> =
            row.iter().zip(&widths).map(|(cell, &width)| wrap(cell, width)).collect();
        for at in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = cells.iter().zip(&widths);
            let parts =
                parts.map(|(cell, &width)| format!("{:width$}", cell.get(at).map_or("", |it| it)));
            lines.push(parts.collect::<Vec<_>>().join(GAP).trim_end().to_owned());
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use codepage_437::{CP437_CONTROL, FromCp437};

    fn lines(markdown: &str) -> Vec<String> {
        let text = String::from_cp437(to_dos_text(markdown).unwrap(), &CP437_CONTROL);
        text.split_terminator("\r\n").map(str::to_owned).collect()
    }

    #[test]
    fn marks_and_pictures_are_dropped() {
        let markdown = "# Fire\n\n![map](map.png)\n\nA **château**, `C`,\n[here](a.md) — 2×3.\n\n- a\n  1. b\n\n```\nx  y\n```";
        assert_eq!(
            lines(markdown),
            ["Fire", "════", "", "A château, C, here -- 2x3.", "", "- a", "   1. b", "", "  x  y"]
        );
    }

    #[test]
    fn a_wide_table_wraps_inside_its_columns() {
        let lines = lines(&format!("| Key | Does |\n|---|---|\n| INS | {} |", "moves ".repeat(13)));
        assert_eq!(lines[0], "Key  Does");
        assert_eq!(width(&lines[1]), WIDTH);
        assert_eq!(lines[2], format!("INS {}", " moves".repeat(12)));
        assert_eq!(lines[3], "     moves");
    }

    #[test]
    fn no_line_is_wider_than_the_screen() {
        let (words, word) = ("siege ".repeat(40), "x".repeat(200));
        let lines = lines(&format!("# {words}\n{word}\n\n1. {words}\n\n```\n{word}\n```"));
        assert_eq!(lines.iter().map(|line| width(line)).max(), Some(WIDTH));
    }

    #[test]
    fn a_sign_that_dos_cannot_show_is_named() {
        assert_eq!(to_dos_text("♣é").unwrap(), b"\x05\x82\r\n");
        for sign in ["☃", "◙"] {
            assert!(to_dos_text(sign).unwrap_err().to_string().contains(sign));
        }
    }
}
