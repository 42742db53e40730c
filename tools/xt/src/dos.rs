//! The functions of DOS 3.0 that a simple program uses.

use crate::bios;
use crate::disk::{self, Disk, Error, NO_FILE};
use crate::memory::{Memory, linear};
use crate::registers::Registers;

const BAD_FUNCTION: Error = 1;
const NO_MORE_FILES: Error = 0x12;
const FILE_EXISTS: Error = 0x50;
/// Where in the transfer area a search leaves a name.
const FOUND_NAME: usize = 30;
const SECTOR_BYTES: u16 = 512;
/// The first function that tells of failure by the carry.
const FIRST_WITH_ERRORS: u8 = 0x39;

#[derive(Default)]
pub struct Dos {
    pub disk: Disk,
    /// The segment of the running program's prefix.
    pub psp: u16,
    /// Set when the program ends.
    pub exit_code: Option<u8>,
    checks_for_break: bool,
    pub disk_calls: u32,
    last_error: Error,
    transfer_area: usize,
    /// The names that a search has yet to give, the next one last.
    found: Vec<String>,
}

impl Dos {
    /// INT 21h.
    pub fn serve(&mut self, memory: &Memory, registers: &mut Registers) {
        let uses_disk =
            matches!(registers.ah(), 0x0D | 0x36 | 0x3C..=0x43 | 0x47 | 0x4E | 0x4F | 0x56 | 0x5B);
        self.disk_calls += u32::from(uses_disk);
        if registers.ah() < FIRST_WITH_ERRORS {
            return self.serve_plainly(memory, registers);
        }
        let outcome = self.serve_or_fail(memory, registers);
        registers.carry = outcome.is_err();
        if let Err(error) = outcome {
            registers.ax = error;
            self.last_error = error;
        }
    }

    fn serve_plainly(&mut self, memory: &Memory, registers: &mut Registers) {
        let vector = 4 * usize::from(registers.al());
        match registers.ah() {
            0x02 => bios::print(memory, registers.dx as u8),
            0x09 => {
                for character in memory.text(linear(registers.ds, registers.dx), b'$') {
                    bios::print(memory, character);
                }
            }
            // Flush the disks.
            0x0D => {}
            // The current drive.
            0x19 => registers.set_al(0),
            0x1A => self.transfer_area = linear(registers.ds, registers.dx),
            0x25 => {
                memory.set_word(vector, registers.dx);
                memory.set_word(vector + 2, registers.ds);
            }
            // The date is 1 January 1985.
            0x2A => (registers.cx, registers.dx) = (1985, 0x0101),
            // The version.
            0x30 => registers.ax = 3,
            0x33 if registers.al() == 0 => registers.dx = self.checks_for_break.into(),
            0x33 if registers.al() == 1 => self.checks_for_break = registers.dx as u8 != 0,
            0x35 => (registers.bx, registers.es) = (memory.word(vector), memory.word(vector + 2)),
            // The free space, of which a drive after A: has none.
            0x36 if registers.dx as u8 > 1 => registers.ax = 0xFFFF,
            0x36 => {
                registers.ax = disk::CLUSTER_BYTES as u16 / SECTOR_BYTES;
                registers.bx = self.disk.free_clusters() as u16;
                registers.cx = SECTOR_BYTES;
                registers.dx = disk::CLUSTERS as u16;
            }
            _ => panic!("this DOS has no function {:04X}h", registers.ax),
        }
    }

    fn serve_or_fail(&mut self, memory: &Memory, registers: &mut Registers) -> Result<(), Error> {
        let address = linear(registers.ds, registers.dx);
        let name_at = |address| disk::file_name(&memory.text(address, 0));
        let handle = registers.bx;
        match registers.ah() {
            0x3C => registers.ax = self.disk.create(name_at(address)?)?,
            0x3D => registers.ax = self.disk.open(name_at(address)?)?,
            0x3E => self.disk.close(handle)?,
            0x3F => {
                let bytes = self.disk.read(handle, registers.cx.into())?;
                memory.write(address, &bytes);
                registers.ax = bytes.len() as u16;
            }
            0x40 => {
                let bytes = memory.read(address, registers.cx.into());
                registers.ax = self.disk.write(handle, &bytes)? as u16;
            }
            0x41 => drop(self.disk.remove(&name_at(address)?)?),
            0x42 => {
                let by = i32::from(registers.cx) << 16 | i32::from(registers.dx);
                let position = self.disk.seek(handle, registers.al(), by)?;
                (registers.dx, registers.ax) = ((position >> 16) as u16, position as u16);
            }
            // A file's attributes.
            0x43 if registers.al() == 0 => {
                self.disk.files.get(&name_at(address)?).ok_or(NO_FILE)?;
                registers.cx = 0;
            }
            // Every handle is a file's, and no device's.
            0x44 if registers.al() == 0 => registers.dx = 0,
            // What later versions added is refused, as DOS 3.0 refuses it.
            0x44 if registers.al() > 0x0B => return Err(BAD_FUNCTION),
            // The current directory is the root.
            0x47 => memory.write(linear(registers.ds, registers.si), &[0]),
            0x4C => {
                self.exit_code = Some(registers.al());
                self.disk.close_all();
            }
            0x4E => {
                self.found = self.disk.matching(&name_at(address)?).rev().collect();
                self.find_next(memory)?;
            }
            0x4F => self.find_next(memory)?,
            0x51 | 0x62 => registers.bx = self.psp,
            0x56 => {
                let to = name_at(linear(registers.es, registers.di))?;
                self.disk.rename(&name_at(address)?, to)?;
            }
            0x59 => registers.ax = self.last_error,
            0x5B if self.disk.files.contains_key(&name_at(address)?) => return Err(FILE_EXISTS),
            0x5B => registers.ax = self.disk.create(name_at(address)?)?,
            _ => panic!("this DOS has no function {:04X}h", registers.ax),
        }
        Ok(())
    }

    fn find_next(&mut self, memory: &Memory) -> Result<(), Error> {
        let name = self.found.pop().ok_or(NO_MORE_FILES)?;
        memory.write(self.transfer_area + FOUND_NAME, format!("{name}\0").as_bytes());
        Ok(())
    }
}
