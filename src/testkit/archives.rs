//! Archives in memory, and saves made from them.

use super::machine::Machine;
use crate::ai::Mind;
use crate::machine::{Bank, Disk};
use crate::rules::{Archive, Game, Lord, MAX_LORDS, Origin, Setup};
use crate::storage::save::format::{self, HEADER_BYTES};
use crate::storage::save::{Envelope, Header, file};
use crate::storage::scenario::{self, Scene};
use crate::storage::{Care, Directory, Slot, Summary};
use std::vec::Vec;

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Archive for Writer {
    fn bytes(&mut self, bytes: &mut [u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn reject(&mut self) {
        panic!("a game in play holds what a save cannot");
    }
}

/// What is left to read, unless the game has been rejected.
pub struct Reader<'a>(pub Option<&'a [u8]>);

impl Archive for Reader<'_> {
    fn bytes(&mut self, bytes: &mut [u8]) {
        let split = self.0.and_then(|rest| rest.split_at_checked(bytes.len()));
        match split {
            Some((first, _)) => bytes.copy_from_slice(first),
            None => bytes.fill(0xFF),
        }
        self.0 = split.map(|(_, rest)| rest);
    }

    fn reject(&mut self) {
        self.0 = None;
    }
}

impl Machine {
    /// Puts any body of format 1 in a slot, under a good header and checksums.
    pub fn put_save(&mut self, slot: Slot, summary: &Summary, body: &[u8]) {
        self.put_body(slot, summary, 1, body);
    }

    /// As [`Machine::put_save`], for a body in any format.
    pub fn put_body(&mut self, slot: Slot, summary: &Summary, version: u16, body: &[u8]) {
        let disk = &mut Disk::new(self);
        disk.banks().write(Bank::File, HEADER_BYTES, body);
        let header = Header::write(&mut disk.banks(), summary, version, HEADER_BYTES + body.len());
        write(disk, slot, &header);
    }

    /// Begins the scenario in a file of the disk, or says in a programmer's words why it cannot.
    pub fn read_scenario(
        &mut self,
        path: &str,
    ) -> Result<(Game, [Mind; MAX_LORDS]), std::string::String> {
        let mut game = Game::blank();
        let mut minds = [Mind::new(&Setup::DEFAULT, Lord::First); MAX_LORDS];
        let scene = &mut Scene { game: &mut game, minds: &mut minds, origin: Origin::File };
        let read = scenario::read_file(&mut Disk::new(self), path.as_bytes(), scene);
        read.map(|()| (game, minds)).map_err(|failure| std::format!("{failure:?}"))
    }

    /// Saves a game in a slot as the program would, with a blank history.
    pub fn put_game(&mut self, slot: Slot, game: &mut Game, minds: &mut [Mind; MAX_LORDS]) {
        let disk = &mut Disk::new(self);
        disk.banks().write(Bank::History, 0, &[0; Bank::History.bytes()]);
        let header = format::pack(&mut disk.banks(), game, minds, None);
        write(disk, slot, &header);
    }

    /// Makes the game in a slot a game by mail, in the hands of its first lord.
    pub fn put_in_the_mail(&mut self, slot: Slot) {
        let disk = &mut Disk::new(self);
        let game = &mut Game::blank();
        let minds = &mut [Mind::new(&Setup::DEFAULT, Lord::First); MAX_LORDS];
        let header = file::fetch(disk, &Directory::here().path_of(slot.into())).expect("it opens");
        format::unpack(&mut disk.banks(), &header, game, minds).expect("it is sound");
        game.set_by_mail(true);
        let envelope = Some(Envelope::new(1, Lord::First));
        let header = format::pack(&mut disk.banks(), game, minds, envelope);
        write(disk, slot, &header);
    }
}

fn write(disk: &mut Disk, slot: Slot, header: &Header) {
    let path = Directory::here().path_of(slot.into());
    file::write(disk, &path, header, Care::default()).expect("the disk takes the save");
}
