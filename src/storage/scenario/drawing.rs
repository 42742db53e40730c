//! The rows of a scenario's two drawings: the map of its ground, and the map of its fiefs.

use super::mistake::Slip;
use super::scanner::Scanner;
use crate::rules::{Game, Name, Square, Terrain, Viewer};

/// In the order of [`Terrain::ALL`].
pub const SIGNS: [u8; Terrain::ALL.len()] = *b".*^_vtc=";
pub const BURNING_FOREST: u8 = b'!';
pub const NOBODY: u8 = b'.';

#[derive(Clone, Copy, PartialEq)]
pub enum Drawing {
    Ground,
    Fiefs,
}

/// Lays one row on a game that is being staged.
pub fn lay(game: &mut Game, drawing: Drawing, y: u8, scanner: &mut Scanner) -> Result<(), Slip> {
    let width = usize::from(game.view(Viewer::Public).grid().width);
    let row = scanner.rest();
    // A line of words here is a statement that has come too soon.
    if row.len() != width && row.contains(&b' ') {
        let height = game.view(Viewer::Public).grid().height;
        return Err(scanner.past(height.into(), Slip::FewRows));
    }
    for (x, &sign) in (0..).zip(row.iter().take(width)) {
        if sign != NOBODY {
            match drawing {
                Drawing::Ground => lay_ground(game, Square::new(x, y), sign)?,
                Drawing::Fiefs => lay_owner(game, Square::new(x, y), sign)?,
            }
        }
        scanner.start += 1;
    }
    if row.len() == width { Ok(()) } else { Err(scanner.past(width, Slip::RowWidth)) }
}

fn lay_ground(game: &mut Game, square: Square, sign: u8) -> Result<(), Slip> {
    let mut stage = game.restage();
    if sign == BURNING_FOREST {
        stage.land(square, Terrain::Forest, None);
        stage.fire(square);
        return Ok(());
    }
    let sign = sign.to_ascii_lowercase();
    let place = SIGNS.iter().position(|&known| known == sign).ok_or(Slip::MapSign)?;
    stage.land(square, Terrain::ALL[place], None);
    Ok(())
}

fn lay_owner(game: &mut Game, square: Square, sign: u8) -> Result<(), Slip> {
    let view = game.view(Viewer::Public);
    let initial = Name::initial_of(sign);
    let mut lords = view.seated();
    let lord =
        lords.find(|&lord| Some(view.name(lord).initial()) == initial).ok_or(Slip::Initial)?;
    let terrain = view.tile(square).terrain();
    if terrain == Terrain::Chateau && view.chateau(lord).is_some_and(|other| other != square) {
        return Err(Slip::TwoChateaux);
    }
    game.restage().land(square, terrain, Some(lord));
    Ok(())
}
