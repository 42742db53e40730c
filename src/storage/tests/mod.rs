mod container;
mod edited;
mod report;
mod safety;

use crate::base::text::Line;
use crate::files::*;
use crate::machine::{Bank as Shelf, Platform};
use crate::ports::hosted::printable;
use crate::rules::{Level, Name, Seat, Setup};
use crate::testkit::{Disk, Machine};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;
use std::string::String;
use std::vec::Vec;

const SLOT: Slot = Slot::Game(1);
const FILE: &str = "GAME1.SAV";

fn name(text: &[u8]) -> Name {
    Name::new(text).unwrap()
}

/// Three lords, of whom the last two are human.
fn setup() -> Setup {
    let mut setup = Setup { lords: 3, size: 5, difficulty: 4, ..Setup::DEFAULT };
    setup.seats[0] = Seat { name: name(b"Odo"), ..Seat::EMPTY };
    setup.seats[1] = Seat { name: name(b"\x90lo\x8Bse"), human: true, level: Level::Master };
    setup.seats[2] = Seat { name: name(b"Bo, #2=\"B\""), human: true, level: Level::Novice };
    setup
}

/// Stands for the game at a turn: several writes long, and unlike that of any other turn.
fn body(turn: u16) -> Vec<u8> {
    let mut bytes = std::vec![0; 4500 + usize::from(turn)];
    XorShiftRng::seed_from_u64(turn.into()).fill_bytes(&mut bytes);
    bytes
}

fn save_turn(machine: &mut Machine, turn: u16) -> Result<(), String> {
    save_body(machine, &Place::here(), turn, &body(turn))
}

fn save_body(machine: &mut Machine, place: &Place, turn: u16, body: &[u8]) -> Result<(), String> {
    machine.shelve(Shelf::File, HEADER_BYTES, body);
    save(machine, place, SLOT, &Summary::new(&setup(), turn), HEADER_BYTES + body.len())
        .map_err(said)
}

fn load_body(machine: &mut Machine, place: &Place) -> Result<Vec<u8>, String> {
    let loaded = load(machine, place, SLOT).map_err(said)?;
    assert_eq!(loaded.version, 1);
    let mut body = std::vec![0; loaded.end - HEADER_BYTES];
    machine.unshelve(Shelf::File, HEADER_BYTES, &mut body);
    Ok(body)
}

fn said(line: Line) -> String {
    printable(&line)
}

fn on(disk: Disk) -> Machine {
    let mut machine = Machine::default();
    machine.disk = disk;
    machine
}

fn holding(file: &str, bytes: &[u8]) -> Machine {
    let mut machine = Machine::default();
    machine.disk.files.insert(file.into(), bytes.into());
    machine
}

/// Makes a few random changes: bytes altered, dropped, or copied from elsewhere.
fn mangle(dice: &mut XorShiftRng, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.next_u32() % 4 {
        let [at, from] = [(); 2].map(|()| dice.next_u32() as usize % bytes.len());
        match dice.next_u32() % 4 {
            0 => bytes[at] = dice.next_u32() as u8,
            1 => bytes[at] ^= 1 << (from % 8),
            2 => drop(bytes.remove(at)),
            _ => drop(bytes.splice(at..at, bytes[from..bytes.len().min(from + 30)].to_vec())),
        }
    }
    bytes
}
