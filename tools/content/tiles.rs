//! Turns `tiles.txt` into Rust: the glyphs, the palette, and the two codes of each picture.

use crate::picture::{Glyph, Picture, SIDE};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The codes that pictures may take, least missed first. The game's own text uses none of them.
const SPARE_CODES: [RangeInclusive<u8>; 18] = [
    0x01..=0x02,
    0x05..=0x07,
    0x09..=0x0A,
    0x0D..=0x0E,
    0x12..=0x14,
    0x16..=0x17,
    0x1C..=0x1F,
    0xB4..=0xB9,
    0xBB..=0xC3,
    0xC5..=0xCC,
    0xCE..=0xDA,
    0xEC..=0xF9,
    0xFB..=0xFE,
    0xA9..=0xAF,
    0xE2..=0xEB,
    0xE0..=0xE0,
    0xA6..=0xA8,
    0x9B..=0x9F,
];

/// In the order of `Kind`.
const PIECES: [&str; 7] = ["duke", "baron", "knight", "yeoman", "archer", "tower", "wizard"];

/// The pictures that are used just as they are drawn.
const SINGLES: [&str; 13] = [
    "guide", "informer", "goal", "field", "woods", "mountain", "stumps", "village", "town",
    "chateau", "flame", "flicker", "dot",
];

/// Each different half of a picture, with the code that it was given.
#[derive(Default)]
struct Font(Vec<(u8, Glyph)>);

impl Font {
    fn code(&mut self, glyph: Glyph) -> u8 {
        if glyph == [0; SIDE] {
            return b' ';
        }
        if let Some(&(code, _)) = self.0.iter().find(|(_, known)| *known == glyph) {
            return code;
        }
        let spare = SPARE_CODES.into_iter().flatten().nth(self.0.len());
        let code = spare.expect("tiles.txt has more different halves than there are spare codes");
        self.0.push((code, glyph));
        code
    }

    fn codes(&mut self, picture: Picture) -> [u8; 2] {
        picture.halves().map(|half| self.code(half))
    }

    fn table(&mut self, name: &str, pictures: &[Picture]) -> String {
        let codes: Vec<[u8; 2]> = pictures.iter().map(|&picture| self.codes(picture)).collect();
        format!("pub const {name}: [[u8; 2]; {}] = {codes:?};\n", codes.len())
    }
}

pub fn compile(source: &str) -> String {
    let pictures = pictures(source);
    let named = |name: &str| *pictures.get(name).unwrap_or_else(|| panic!("no picture {name}"));
    let mut font = Font::default();
    let mut rust = String::new();
    for name in SINGLES {
        let codes = font.codes(named(name));
        rust += &format!("pub const {}: [u8; 2] = {codes:?};\n", name.to_uppercase());
    }

    let pieces = PIECES.map(named);
    rust += &font.table("BARE_PIECES", &pieces);
    rust += &font.table("TOKENS", &pieces.map(|piece| named("token").without(piece)));
    rust += &font.table("SPIKED_TOKENS", &pieces.map(|piece| named("spiked").without(piece)));

    let (wall, across, south) = (named("wall"), named("wall-across"), named("wall-south"));
    rust += &font.table("WALL_ENDS", &[wall, wall.with(south)]);
    rust += &font.table("WALL_RUNS", &[wall.with(across), wall.with(across).with(south)]);

    let mut arrows = vec![named("arrow-north"), named("arrow-north-east")];
    while arrows.len() < 8 {
        arrows.push(arrows[arrows.len() - 2].turned());
    }
    rust += &font.table("ARROWS", &arrows);

    let glyphs: Vec<String> = font
        .0
        .iter()
        .map(|(code, rows)| format!("Glyph {{ code: {code}, rows: {rows:?} }}"))
        .collect();
    rust += "/// The glyphs that a port puts in place of the code page's own.\n";
    rust += &format!("pub const GLYPHS: [Glyph; {}] = [{}];\n", glyphs.len(), glyphs.join(", "));
    let mut borrowed = [0u8; 32];
    for (code, _) in &font.0 {
        borrowed[usize::from(code / 8)] |= 1 << (code % 8);
    }
    rust += &format!("const BORROWED: [u8; 32] = {borrowed:?};\n");
    rust + &palette(source, "PALETTE", 0) + &palette(source, "EGA_PALETTE", 1)
}

fn pictures(source: &str) -> BTreeMap<&str, Picture> {
    let lines: Vec<&str> = source.lines().collect();
    let mut pictures = BTreeMap::new();
    for (at, line) in lines.iter().enumerate() {
        let Some(names) = line.strip_prefix('@') else { continue };
        for (column, name) in names.split_whitespace().enumerate() {
            let below = lines.iter().skip(at + 1).take(SIDE);
            let rows: Vec<&str> =
                below.filter_map(|row| row.split_whitespace().nth(column)).collect();
            let picture = Picture::parse(&rows)
                .unwrap_or_else(|| panic!("line {}: {name} is not 16 rows of 16 dots", at + 1));
            pictures.insert(name, picture);
        }
    }
    pictures
}

fn palette(source: &str, name: &str, column: usize) -> String {
    let mut colours = Vec::new();
    for line in source.lines().filter_map(|line| line.strip_prefix("colour ")) {
        let digits = line.split_whitespace().nth(column).unwrap_or_default();
        let value = u32::from_str_radix(digits, 16).unwrap_or_else(|_| panic!("bad colour {line}"));
        let [_, red, green, blue] = value.to_be_bytes();
        colours.push([red, green, blue]);
    }
    format!(
        "/// Red, green and blue, by CGA colour.\npub const {name}: [[u8; 3]; 16] = {colours:?};\n"
    )
}
