//! Reads the relocatable ELF file that `rust-lld` leaves, and keeps what the program can reach.

use anyhow::{Context, Result, bail, ensure};
use object::elf::{R_386_16, R_386_32, R_386_PC16, R_386_PC32, R_386_PLT32, SHF_EXECINSTR};
use object::read::elf::ElfFile32;
use object::{Object, ObjectSection, ObjectSymbol};
use object::{RelocationFlags, RelocationTarget, SectionFlags, SectionIndex, SymbolKind};
use std::collections::{BTreeMap, HashMap};

/// The functions that every program has, in the order of these names.
pub const START: usize = 0;
pub const CHECK_FAILED: usize = 1;
pub const STACK_OVERFLOW: usize = 2;
const ROOTS: [&str; 3] = ["_start", "__check_failed", "__stack_overflow"];

/// What a relocation names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Function(usize),
    Data(usize),
    /// Constants in a `.far` section, which get a segment of their own.
    Far(usize),
    /// `__data_segment`: a far pointer to the data segment's first byte.
    DataSegment,
    /// `__data_end`: the first byte after the data.
    DataEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Reference {
    pub target: Target,
    /// Bytes past the target's start; for a branch, past where it lands.
    pub offset: i32,
    pub width: usize,
    pub is_branch: bool,
}

#[derive(Debug, Default)]
pub struct Section {
    pub name: String,
    pub bytes: Vec<u8>,
    pub align: usize,
    pub writable: bool,
    /// By where they are in `bytes`.
    pub references: BTreeMap<usize, Reference>,
}

/// Sections in the order in which they are first named, which no path or hash can change.
#[derive(Debug, Default)]
pub struct Program {
    pub functions: Vec<Section>,
    pub data: Vec<Section>,
    pub far: Vec<Section>,
}

pub fn read(bytes: &[u8]) -> Result<Program> {
    let file = ElfFile32::parse(bytes).context("not a 32-bit ELF file")?;
    let mut names = HashMap::new();
    for symbol in file.symbols().filter(|symbol| symbol.kind() != SymbolKind::Section) {
        if let (Some(section), 0) = (symbol.section_index(), symbol.address()) {
            names.insert(section, format!("{:#}", rustc_demangle::demangle(symbol.name()?)));
        }
    }
    let mut reader =
        Reader { file: &file, names, seen: HashMap::new(), program: Program::default() };
    let mut pending = Vec::new();
    for (number, root) in ROOTS.into_iter().enumerate() {
        let symbol = file.symbol_by_name(root).filter(|symbol| symbol.address() == 0);
        let section = symbol.and_then(|symbol| symbol.section_index());
        let target = section.map(|section| reader.meet(section, &mut pending)).transpose()?;
        ensure!(target == Some(Target::Function(number)), "no code section starts with {root}");
    }
    while let Some(index) = pending.pop() {
        let references = reader.references(index, &mut pending);
        let section = reader.program.section(reader.seen[&index]);
        section.references = references.with_context(|| format!("in {}", section.name))?;
    }
    Ok(reader.program)
}

impl Program {
    fn section(&mut self, target: Target) -> &mut Section {
        match target {
            Target::Function(number) => &mut self.functions[number],
            Target::Data(number) => &mut self.data[number],
            Target::Far(number) => &mut self.far[number],
            Target::DataSegment | Target::DataEnd => unreachable!("these name no section"),
        }
    }
}

struct Reader<'a> {
    file: &'a ElfFile32<'a>,
    names: HashMap<SectionIndex, String>,
    seen: HashMap<SectionIndex, Target>,
    program: Program,
}

impl Reader<'_> {
    fn meet(&mut self, index: SectionIndex, pending: &mut Vec<SectionIndex>) -> Result<Target> {
        if let Some(&target) = self.seen.get(&index) {
            return Ok(target);
        }
        let section = self.file.section_by_index(index)?;
        let SectionFlags::Elf { sh_flags } = section.flags() else { bail!("not an ELF section") };
        let has = |flag: u32| sh_flags & u64::from(flag) != 0;
        let (list, target): (_, fn(usize) -> Target) = if has(SHF_EXECINSTR) {
            (&mut self.program.functions, Target::Function)
        } else if section.name()?.starts_with(".far") {
            (&mut self.program.far, Target::Far)
        } else {
            (&mut self.program.data, Target::Data)
        };
        let target = target(list.len());
        let mut bytes = section.data()?.to_vec();
        bytes.resize(section.size() as usize, 0);
        list.push(Section {
            name: self.names.remove(&index).unwrap_or(section.name()?.to_owned()),
            bytes,
            align: section.align().max(1) as usize,
            writable: has(object::elf::SHF_WRITE),
            references: BTreeMap::new(),
        });
        self.seen.insert(index, target);
        pending.push(index);
        Ok(target)
    }

    fn references(
        &mut self,
        index: SectionIndex,
        pending: &mut Vec<SectionIndex>,
    ) -> Result<BTreeMap<usize, Reference>> {
        let section = self.file.section_by_index(index)?;
        let mut references = BTreeMap::new();
        for (at, relocation) in section.relocations() {
            let (width, is_branch) = match relocation.flags() {
                RelocationFlags::Elf { r_type: R_386_32 } => (4, false),
                RelocationFlags::Elf { r_type: R_386_16 } => (2, false),
                RelocationFlags::Elf { r_type: R_386_PC32 | R_386_PLT32 } => (4, true),
                RelocationFlags::Elf { r_type: R_386_PC16 } => (2, true),
                other => bail!("a relocation of an unknown kind, {other:?}"),
            };
            let RelocationTarget::Symbol(symbol) = relocation.target() else {
                bail!("a relocation without a symbol");
            };
            let symbol = self.file.symbol_by_index(symbol)?;
            let target = match (symbol.section_index(), symbol.name()?) {
                (Some(section), _) => self.meet(section, pending)?,
                (None, "__data_segment") => Target::DataSegment,
                (None, "__data_end") => Target::DataEnd,
                (None, name) => bail!("{name} is not defined"),
            };
            let addend = match section.data()?[at as usize..][..width] {
                [a, b, c, d] => i32::from_le_bytes([a, b, c, d]),
                ref two => i16::from_le_bytes([two[0], two[1]]).into(),
            };
            let offset =
                symbol.address() as i32 + addend + if is_branch { width as i32 } else { 0 };
            ensure!(
                offset == 0 || !matches!(target, Target::Function(_)),
                "an address inside a function, such as a jump table holds"
            );
            references.insert(at as usize, Reference { target, offset, width, is_branch });
        }
        Ok(references)
    }
}
