//! Who sees which piece.

use super::army::ids;
use super::piece::State;
use super::tables::MOUNTAIN_SIGHT;
use super::{Game, Level, Lord, Lords, MAX_HEIGHT, MAX_WIDTH, Piece, Square, Terrain};

/// Sets `bit` in the `2 * radius + 1` lines around `centre`, across the seam too.
#[inline(never)]
fn mark(lines: &mut [u32], centre: u8, radius: u8, bit: u32) {
    let mut at = usize::from(centre) + lines.len() - usize::from(radius);
    for _ in 0..=2 * radius {
        if at >= lines.len() {
            at -= lines.len();
        }
        lines[at] |= bit;
        at += 1;
    }
}

impl Game {
    pub(super) fn is_novice(&self, lord: Lord) -> bool {
        let seat = &self.setup.seats[lord];
        seat.human && seat.level == Level::Novice
    }

    #[inline(never)]
    fn range(&self, piece: &Piece) -> u8 {
        let high = self.map.tile(piece.square).terrain() == Terrain::Mountain;
        piece.kind.sight() + if high { MOUNTAIN_SIGHT } else { 0 }
    }

    /// Fixes what each lord sees for the Seneschal's phase.
    pub(super) fn look(&mut self) {
        let novices = self.living.those(|lord| self.is_novice(lord));
        // The pieces that can be seen from afar.
        let (mut exposed, mut count) = ([0; 256], 0u8);
        for id in self.ids() {
            let piece = self.army[id];
            if !piece.is_on_map() {
                continue;
            }
            let mut seen_by = if piece.is(State::HIDDEN) { Lords::NONE } else { novices };
            if piece.is(State::HIDDEN) {
            } else if self.map.tile(piece.square).terrain() == Terrain::Forest {
                for other in self.neighbours(piece.square).into_iter().filter(|&other| other != 0) {
                    seen_by = seen_by.with(self.army[other].lord);
                }
            } else {
                exposed[usize::from(count)] = id;
                count += 1;
            }
            (self.army[id].seen_by, self.army[id].sight) =
                (seen_by.with(piece.lord), self.range(&piece));
        }
        for lord in self.living.except(novices) {
            self.look_for(lord, &exposed[..usize::from(count)]);
        }
    }

    /// Each watcher has a bit, set in the columns and rows that it sees. A square is in sight
    /// if its column and its row share a bit, which spares comparing every pair of pieces.
    fn look_for(&mut self, lord: Lord, exposed: &[u8]) {
        let grid = self.map.grid;
        let mut watchers = ids(lord);
        while !watchers.is_empty() {
            let (mut columns, mut rows) = ([0; MAX_WIDTH], [0; MAX_HEIGHT]);
            let mut bit = 1u32;
            while bit != 0
                && let Some(id) = watchers.next()
            {
                let piece = &self.army[id];
                if piece.is_on_map() {
                    mark(&mut columns[..usize::from(grid.width)], piece.square.x, piece.sight, bit);
                    mark(&mut rows[..usize::from(grid.height)], piece.square.y, piece.sight, bit);
                    bit <<= 1;
                }
            }
            for &id in exposed {
                let piece = &mut self.army[id];
                if columns[usize::from(piece.square.x)] & rows[usize::from(piece.square.y)] != 0 {
                    piece.seen_by = piece.seen_by.with(lord);
                }
            }
        }
    }

    /// Whether a lord would see a piece on a square at this moment, were it not in ambush.
    #[inline(never)]
    pub(super) fn sees_now(&self, lord: Lord, square: Square) -> bool {
        let cover = self.map.tile(square).terrain() == Terrain::Forest;
        let sees = |piece: &Piece| {
            let distance = self.map.grid.distance(piece.square, square);
            let possible = distance <= piece.kind.sight() + MOUNTAIN_SIGHT;
            distance <= 1 || !cover && possible && distance <= self.range(piece)
        };
        self.is_novice(lord)
            || self.army.ranks(lord).iter().any(|piece| piece.is_on_map() && sees(piece))
    }

    /// The piece on a square, if the lord saw it when the turn began or has found it since.
    #[inline]
    pub(super) fn known_piece(&self, lord: Lord, square: Square) -> Option<&Piece> {
        self.id_at(square).map(|id| &self.army[id]).filter(|piece| piece.seen_by.has(lord))
    }
}
