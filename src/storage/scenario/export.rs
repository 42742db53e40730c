//! Writes a game's world as a scenario, for a player to build on.

use super::clauses::KINDS;
use super::drawing::{BURNING_FOREST, NOBODY, SIGNS};
use super::heading::{LEVELS, MIXES, SKILLS, TEMPERAMENTS};
use super::scanner::word_at;
use crate::ai::Mind;
use crate::base::codepage;
use crate::base::text::Line;
use crate::machine::{Cause, Disk, File};
use crate::rules::tables::{MAX_PIECES, PAR_PRICES};
use crate::rules::{Area, Game, Lord, Lords, MAX_LORDS, Role, Square, Terrain, Tile, View, Viewer};
use crate::say;
use crate::storage::fault::Fault;
use crate::storage::report::has_own_name;

struct Writer<'a, 'b> {
    disk: &'a mut Disk<'b>,
    file: File,
    /// After a failure nothing more is written.
    outcome: Result<(), Cause>,
}

/// It replaces no file, since one of that name may hold hours of a player's work.
pub fn write(
    disk: &mut Disk,
    path: &[u8],
    game: &Game,
    minds: &[Mind; MAX_LORDS],
) -> Result<(), Fault> {
    if has_own_name(path, disk.is_dos()) {
        return Err(Fault::Own);
    }
    if let Ok(file) = disk.open(path) {
        let _ = disk.close(file);
        return Err(Fault::Exists);
    }
    let file = disk.create(path)?;
    let writer = &mut Writer { disk, file, outcome: Ok(()) };
    let view = &game.view(Viewer::Spectator);
    writer.heading(view, minds);
    writer.drawings(view);
    for lord in view.living() {
        writer.estate(&game.view(Viewer::Lord(lord)), lord);
    }
    // Last, as they only come near their squares.
    for lord in view.living() {
        writer.pieces(&game.view(Viewer::Lord(lord)), lord, true);
    }
    let outcome = writer.outcome.and(disk.close(file));
    if outcome.is_err_and(|cause| cause == Cause::Full) {
        let _ = disk.remove(path);
    }
    Ok(outcome?)
}

fn ground_sign(_: &View, tile: Tile) -> u8 {
    match tile.terrain() {
        Terrain::Forest if tile.is_burning() => BURNING_FOREST,
        terrain => SIGNS[terrain as usize],
    }
}

fn owner_sign(view: &View, tile: Tile) -> u8 {
    tile.owner().map_or(NOBODY, |lord| view.name(lord).initial())
}

/// Adds a lord as a statement calls him: by his name if that is one plain word, else by initial.
fn call(line: &mut Line, view: &View, lord: Lord) {
    let name = view.name(lord);
    line.push(b' ');
    if name.as_bytes().iter().all(u8::is_ascii_alphabetic) {
        line.text(name.as_bytes());
    } else {
        line.push(name.initial());
    }
    line.push(b' ');
}

fn statement(word: &'static str, view: &View, lord: Lord) -> Line {
    let mut line = say!(word);
    call(&mut line, view, lord);
    line
}

impl Writer<'_, '_> {
    fn put(&mut self, line: &[u8]) {
        let line = line.trim_ascii_end();
        let mut line = if self.disk.is_dos() { say!("{}", line) } else { codepage::encode(line) };
        if self.outcome.is_ok() {
            self.outcome = self.disk.write(self.file, line.then("\r\n"));
        }
    }

    fn put_at(&mut self, line: &mut Line, square: Square) {
        self.put(line.then("{},{}").unsigned(square.x.into()).unsigned(square.y.into()));
    }

    fn heading(&mut self, view: &View, minds: &[Mind; MAX_LORDS]) {
        let setup = view.setup();
        self.put(&say!("title The realm of seed {}", setup.seed));
        self.put(&say!("seed {}", setup.seed));
        self.put(&say!("terrain {}", word_at(MIXES, setup.mix as usize)));
        self.put(&say!("difficulty {}", setup.difficulty));
        if view.homage() {
            self.put(b"rules homage");
        }
        if setup.figures {
            self.put(b"rules figures");
        }
        for lord in view.living() {
            let seat = &setup.seats[lord];
            let (skill, temperament) = minds[lord].nature();
            self.put(&if seat.human {
                say!("player {}, {}", &seat.name, word_at(LEVELS, seat.level as usize))
            } else {
                let temperament = word_at(TEMPERAMENTS, temperament as usize);
                say!("lord {}, {}, {}", &seat.name, word_at(SKILLS, skill as usize), temperament)
            });
        }
    }

    fn drawing(&mut self, view: &View, heading: &[u8], sign: fn(&View, Tile) -> u8) {
        self.put(heading);
        for y in 0..view.grid().height {
            let mut line = say!("");
            view.row(y).for_each(|tile| line.push(sign(view, tile)));
            self.put(&line);
        }
    }

    fn drawings(&mut self, view: &View) {
        self.drawing(view, b"\r\nmap", ground_sign);
        let grid = view.grid();
        let last = Square::new(grid.width - 1, grid.height - 1);
        Area { first: Square::default(), last }.each(&mut |square| {
            let tile = view.tile(square);
            if tile.is_burning() && tile.terrain() != Terrain::Forest {
                self.put_at(&mut say!("fire "), square);
            }
        });
        self.drawing(view, b"\r\nfiefs", owner_sign);
        if view.price_index() != PAR_PRICES {
            self.put(&say!("prices {}", view.price_index()));
        }
    }

    fn estate(&mut self, view: &View, lord: Lord) {
        self.put_at(&mut statement("\r\nhome", view, lord), view.start(lord));
        self.put(statement("ducats", view, lord).number(view.ducats().clamp(0, u16::MAX.into())));
        for ally in view.allies(lord).except(Lords::first(lord as u8)) {
            let mut line = statement("ally", view, lord);
            line.pop();
            call(&mut line, view, ally);
            self.put(&line);
        }
        for figure in view.figures().iter().filter(|figure| figure.lord == lord) {
            let role = if figure.role == Role::Guide { "guide" } else { "informer" };
            self.put_at(&mut statement(role, view, lord), figure.square);
        }
        if view.setup().figures {
            self.put(statement("figures", view, lord).unsigned(view.figures_left().into()));
        }
        self.pieces(view, lord, false);
    }

    /// A lord's flankers, or else his other pieces.
    fn pieces(&mut self, view: &View, lord: Lord, are_away: bool) {
        for place in 0..MAX_PIECES {
            let Some(piece) = view.piece(place).filter(|piece| piece.is_away() == are_away) else {
                continue;
            };
            let mut line = statement("add", view, lord);
            line.then(if are_away { "1 {} " } else { "{} " });
            self.put_at(line.text(word_at(KINDS, piece.kind as usize)), piece.square);
        }
    }
}
