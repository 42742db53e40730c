//! Writes the image as an ELF file with symbols, for tools that cannot read an MZ file.

use super::image::Image;
use crate::data::Data;
use crate::llvm::{Body, Module};
use crate::program::Program;
use anyhow::Result;
use object::write::{Object, StandardSection, Symbol, SymbolSection};
use object::{Architecture, BinaryFormat, Endianness, SymbolFlags, SymbolKind, SymbolScope};

pub fn write(image: &Image, program: &Program, module: &Module, data: &Data) -> Result<Vec<u8>> {
    let mut elf = Object::new(BinaryFormat::Elf, Architecture::I386, Endianness::Little);
    let far_start = image.far_starts.first().copied().unwrap_or(image.data_start);
    let sections = [
        (StandardSection::Text, 0..image.code_end),
        (StandardSection::ReadOnlyData, far_start..image.data_start),
        (StandardSection::Data, image.data_start..image.bytes.len()),
    ];
    let [text, far, near] = sections.map(|(section, range)| {
        let id = elf.section_id(section);
        elf.append_section_data(id, &image.bytes[range], 1);
        id
    });
    let mut add = |name: &str, section, offset: usize, bytes: usize| {
        elf.add_symbol(Symbol {
            name: name.into(),
            value: offset as u64,
            size: bytes as u64,
            kind: if section == text { SymbolKind::Text } else { SymbolKind::Data },
            scope: SymbolScope::Compilation,
            weak: false,
            section: SymbolSection::Section(section),
            flags: SymbolFlags::None,
        });
    };
    for (symbol, function) in &image.functions {
        let name = program.units.get(*symbol).map_or(&function.name, |unit| &unit.linkage_name);
        add(name, text, function.address, function.bytes);
    }
    for (id, global) in module.globals.iter().enumerate() {
        let (Body::Static(variable), Some(address)) = (&global.body, data.addresses[id]) else {
            continue;
        };
        let bytes = variable.value.ty.bytes();
        match data.far.iter().position(|it| it.0 == id) {
            Some(number) => add(&global.name, far, image.far_starts[number] - far_start, bytes),
            None => add(&global.name, near, address.into(), bytes),
        }
    }
    Ok(elf.write()?)
}
