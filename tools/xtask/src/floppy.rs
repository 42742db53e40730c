//! FAT12 floppy images.

use anyhow::{Context, Result};
use codepage_437::{CP437_CONTROL, FromCp437};
use fatfs::{
    Date, DateTime, DirEntry, FileSystem, FormatVolumeOptions, FsOptions, Time, TimeProvider,
};
use std::io::{Cursor, Read, Write};

const SECTOR: usize = 512;
/// Where the boot sector's first jump lands, behind the parameters.
const BOOT_CODE_AT: usize = 0x3E;
const BOOT_SIGNATURE_AT: usize = 510;

/// Prints the text behind it, waits for a key, and lets the BIOS try again.
const BOOT_CODE: &[&[u8]] = &[
    &[0x31, 0xC0],       // xor ax, ax
    &[0x8E, 0xD8],       // mov ds, ax
    &[0xBE, 0x5B, 0x7C], // mov si, text
    &[0xFB, 0xFC],       // sti; cld
    &[0xAC],             // next: lodsb
    &[0x84, 0xC0],       // test al, al
    &[0x74, 0x09],       // jz done
    &[0xB4, 0x0E],       // mov ah, 0Eh
    &[0xBB, 0x07, 0x00], // mov bx, 7
    &[0xCD, 0x10],       // int 10h
    &[0xEB, 0xF2],       // jmp next
    &[0x31, 0xC0],       // done: xor ax, ax
    &[0xCD, 0x16],       // int 16h
    &[0xCD, 0x19],       // int 19h
    b"\r\nBy Fire & Sword\r\n\r\nThis disk has no DOS on it. Start the computer with DOS,\r\n",
    b"then put this disk in drive A: and type A:YINIT\r\n\r\n",
    b"Take the disk out and press a key.\r\n\0",
];

/// A file in the root directory.
pub type File = (String, Vec<u8>);

/// A standard PC floppy.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub kilobytes: usize,
    pub cluster_bytes: usize,
    root_entries: u16,
    media: u8,
    sectors_a_track: u16,
}

pub const K360: Format = Format {
    kilobytes: 360,
    cluster_bytes: 1024,
    root_entries: 112,
    media: 0xFD,
    sectors_a_track: 9,
};
pub const K720: Format = Format { kilobytes: 720, media: 0xF9, ..K360 };
pub const K1440: Format = Format {
    kilobytes: 1440,
    cluster_bytes: 512,
    root_entries: 224,
    media: 0xF0,
    sectors_a_track: 18,
};

/// Every file has the same date, so that an image is the same on every run.
#[derive(Debug)]
struct Stopped;

impl TimeProvider for Stopped {
    fn get_current_date(&self) -> Date {
        Date { year: 1985, month: 1, day: 1 }
    }

    fn get_current_date_time(&self) -> DateTime {
        DateTime {
            date: self.get_current_date(),
            time: Time { hour: 0, min: 0, sec: 0, millis: 0 },
        }
    }
}

fn mount(image: &mut [u8]) -> Result<FileSystem<Cursor<&mut [u8]>>> {
    Ok(FileSystem::new(Cursor::new(image), FsOptions::new().time_provider(&Stopped))?)
}

impl Format {
    pub fn image(self, files: &[File]) -> Result<Vec<u8>> {
        let mut image = vec![0; self.kilobytes * 1024];
        let options = FormatVolumeOptions::new()
            .fat_type(fatfs::FatType::Fat12)
            .bytes_per_sector(SECTOR as u16)
            .bytes_per_cluster(self.cluster_bytes as u32)
            .max_root_dir_entries(self.root_entries)
            .media(self.media)
            .sectors_per_track(self.sectors_a_track)
            .heads(2)
            .drive_num(0)
            .volume_id(0x1985_F12E)
            .volume_label(*b"FIRE&SWORD ");
        fatfs::format_volume(Cursor::new(&mut image[..]), options)?;
        let mut code = BOOT_CODE.concat();
        code.resize(BOOT_SIGNATURE_AT - BOOT_CODE_AT, 0);
        image[..3].copy_from_slice(&[0xEB, BOOT_CODE_AT as u8 - 2, 0x90]);
        image[BOOT_CODE_AT..BOOT_SIGNATURE_AT].copy_from_slice(&code);
        add(&mut image, files).with_context(|| format!("on the {}K disk", self.kilobytes))?;
        Ok(image)
    }
}

/// Writes files to an image, in place of any with their names.
pub fn add(image: &mut [u8], files: &[File]) -> Result<()> {
    let disk = mount(image)?;
    for (name, bytes) in files {
        let mut file = disk.root_dir().create_file(name)?;
        file.truncate()?;
        file.write_all(bytes).with_context(|| format!("no room for {name}"))?;
    }
    Ok(disk.unmount()?)
}

/// The files in an image's root directory.
pub fn files(image: &[u8]) -> Result<Vec<File>> {
    let mut image = image.to_vec();
    let disk = mount(&mut image)?;
    let mut files = Vec::new();
    for entry in disk.root_dir().iter() {
        let entry = entry?;
        if entry.is_file() {
            let mut bytes = Vec::new();
            entry.to_file().read_to_end(&mut bytes)?;
            files.push((String::from_utf8_lossy(entry.short_file_name_as_bytes()).into(), bytes));
        }
    }
    Ok(files)
}

/// What could be read of a floppy that may be damaged, by paths such as `SAVES/GAME1.SAV`.
#[derive(Default)]
pub struct Salvage {
    pub files: Vec<File>,
    pub damaged: Vec<String>,
}

/// Reads every file in every directory.
pub fn salvage(image: &[u8]) -> Result<Salvage> {
    /// DOS allows no longer path, so a damaged directory that holds itself ends here.
    const LONGEST_PATH: usize = 80;
    let mut image = image.to_vec();
    let disk = mount(&mut image)?;
    let mut salvage = Salvage::default();
    let mut directories = vec![(String::new(), disk.root_dir())];
    while let Some((prefix, directory)) = directories.pop() {
        for entry in directory.iter() {
            let entry = entry?;
            let name =
                String::from_cp437(entry.short_file_name_as_bytes().to_vec(), &CP437_CONTROL);
            let path = format!("{prefix}{name}");
            if name == "." || name == ".." {
                continue;
            }
            let has_bad_name = name.is_empty() || name.contains(['/', '\\', ':', '\0']);
            if has_bad_name || path.len() > LONGEST_PATH {
                salvage.damaged.push(path);
            } else if entry.is_dir() {
                directories.push((path + "/", entry.to_dir()));
            } else if let Some(bytes) = read_whole(&entry) {
                salvage.files.push((path, bytes));
            } else {
                salvage.damaged.push(path);
            }
        }
    }
    Ok(salvage)
}

fn read_whole(entry: &DirEntry<Cursor<&mut [u8]>>) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    entry.to_file().read_to_end(&mut bytes).ok()?;
    (bytes.len() as u64 == entry.len()).then_some(bytes)
}

pub fn free_bytes(image: &[u8]) -> Result<usize> {
    let stats = mount(&mut image.to_vec())?.stats()?;
    Ok((stats.free_clusters() * stats.cluster_size()) as usize)
}
