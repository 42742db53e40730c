//! The special figures and the log in an archive: each is a count, and then so many entries.

use super::fields::Way;
use crate::base::archive::Archive;
use crate::rules::state::{Figure, Figures, Log, State};
use crate::rules::terms::{Grid, Lord, Record, Role, Square};

pub fn walk_figures(state: &mut State, archive: &mut dyn Archive, way: Way) {
    let lords = usize::from(state.setup.lords);
    for place in 0..archive.choice(state.figures.len() as u8, Figures::ROOM + 1) {
        let blank = Figure::new(Lord::First, Role::Guide, Square::default());
        let mut figure = state.figures.as_slice().get(place).copied().unwrap_or(blank);
        figure.lord = Lord::ALL[archive.choice(figure.lord as u8, lords)];
        figure.role = Role::ALL[archive.choice(figure.role as u8, Role::ALL.len())];
        archive.square(&mut figure.square, state.grid());
        archive.flag(&mut figure.faithful);
        if way == Way::Loading {
            state.add_figure(figure);
        }
    }
}

pub fn walk_log(state: &mut State, archive: &mut dyn Archive, way: Way) {
    let lords = state.setup.lords;
    let grid = state.grid();
    if way == Way::Saving {
        let format = archive.version();
        let records = state.log.as_slice().iter().map(Record::of);
        let records = records.filter(|record| record.first_format() <= format);
        archive.choice(records.clone().count() as u8, Log::ROOM + 1);
        for mut record in records {
            walk_record(&mut record, archive, lords, grid);
        }
        return;
    }
    let length = archive.choice(0, Log::ROOM + 1);
    for _ in 0..length {
        let mut record = Record::default();
        walk_record(&mut record, archive, lords, grid);
        match record.fact().filter(|_| record.first_format() <= archive.version()) {
            Some(fact) => state.log.push(&fact),
            None => archive.reject(),
        }
    }
}

fn walk_record(record: &mut Record, archive: &mut dyn Archive, lords: u8, grid: Grid) {
    archive.byte(&mut record.code, 0, u8::MAX);
    archive.lord(&mut record.lord, lords);
    archive.kind(&mut record.kind);
    archive.lord(&mut record.other, lords);
    archive.kind(&mut record.other_kind);
    let mut has_square = record.square.is_some();
    let mut square = record.square.unwrap_or_default();
    archive.flag(&mut has_square);
    archive.square(&mut square, grid);
    record.square = has_square.then_some(square);
    archive.word(&mut record.amount);
}
