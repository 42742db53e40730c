//! The program as it lies in memory, with every address filled in.

use super::exe::Function;
use super::jumps::Blank;
use super::segments::Segment;
use crate::data::Data;
use crate::x86::Paragraph;
use anyhow::{Context, Result};
use std::collections::HashMap;

pub const PARAGRAPH: usize = 16;

#[derive(Default)]
pub struct Image {
    pub bytes: Vec<u8>,
    /// The words that hold the number of a segment.
    pub relocations: Vec<usize>,
    /// Each with its symbol.
    pub functions: Vec<(usize, Function)>,
    pub code_end: usize,
    /// Of each far constant.
    pub far_starts: Vec<usize>,
    pub data_start: usize,
}

/// Where a segment starts, and where each of its pieces does.
struct Placed {
    start: usize,
    pieces: HashMap<usize, usize>,
}

impl Image {
    pub fn new(segments: &[Segment], data: &Data) -> Result<Image> {
        let mut image = Image::default();
        let placed: Vec<_> = segments.iter().map(|segment| image.add_code(segment)).collect();
        image.code_end = image.bytes.len();
        image.far_starts = data.far.iter().map(|(_, bytes)| image.add_segment(bytes)).collect();
        image.data_start = image.add_segment(&data.bytes);
        for (segment, own) in segments.iter().zip(&placed) {
            for piece in segment {
                let start = own.pieces[&piece.symbol];
                for &(offset, blank) in &piece.encoded.blanks {
                    let at = start + offset;
                    match blank {
                        Blank::Distance(symbol) => {
                            image.add_to(at, own.pieces[&symbol].wrapping_sub(at + 2))
                        }
                        Blank::FarPointer(symbol) => image.point(at, symbol, &placed)?,
                        Blank::Own => image.add_to(at, start - own.start),
                        Blank::Paragraph(Paragraph::FirstCode) => image.relocate(at, 0),
                        Blank::Paragraph(Paragraph::Data) => image.relocate(at, image.data_start),
                    }
                }
            }
        }
        let data_start = image.data_start;
        let in_data = |id: usize| data_start + usize::from(data.addresses[id].unwrap_or_default());
        for &id in &data.pointed_at {
            image.point(in_data(id), id, &placed)?;
        }
        for ((id, _), start) in data.far.iter().zip(image.far_starts.clone()) {
            image.relocate(in_data(*id), start);
        }
        Ok(image)
    }

    fn add_segment(&mut self, bytes: &[u8]) -> usize {
        let start = self.bytes.len().next_multiple_of(PARAGRAPH);
        self.bytes.resize(start, 0);
        self.bytes.extend(bytes);
        start
    }

    fn add_code(&mut self, segment: &Segment) -> Placed {
        let mut placed = Placed { start: self.add_segment(&[]), pieces: HashMap::new() };
        for piece in segment {
            let (address, bytes) = (self.bytes.len(), piece.encoded.bytes.len());
            placed.pieces.insert(piece.symbol, address);
            self.bytes.extend(&piece.encoded.bytes);
            match self.functions.last_mut() {
                Some((_, last)) if piece.is_shared && last.name == piece.name => {
                    last.bytes += bytes
                }
                _ => {
                    let (name, frame_bytes) = (piece.name.clone(), piece.frame_bytes);
                    self.functions
                        .push((piece.symbol, Function { name, address, bytes, frame_bytes }));
                }
            }
        }
        placed
    }

    fn add_to(&mut self, at: usize, number: usize) {
        let word =
            u16::from_le_bytes([self.bytes[at], self.bytes[at + 1]]).wrapping_add(number as u16);
        self.bytes[at..][..2].copy_from_slice(&word.to_le_bytes());
    }

    fn relocate(&mut self, at: usize, segment_start: usize) {
        self.add_to(at, segment_start / PARAGRAPH);
        self.relocations.push(at);
    }

    fn point(&mut self, at: usize, symbol: usize, segments: &[Placed]) -> Result<()> {
        let segment = segments.iter().find(|it| it.pieces.contains_key(&symbol));
        let segment = segment.context("a function is in no segment")?;
        self.add_to(at, segment.pieces[&symbol] - segment.start);
        self.relocate(at + 2, segment.start);
        Ok(())
    }
}
