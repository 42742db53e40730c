//! Lays out the data segment. That comes first, so that every address is a plain number.

use crate::llvm::{Body, GlobalId, Kind, Module, Opcode, Static, Value};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;

/// A static in this section gets a segment of its own.
const FAR_SECTION: &str = ".far";
/// A static in this section is the text of hand-written routines.
const ASSEMBLY_SECTION: &str = ".asm";
/// Where a function leaves the results that find no register. The null address lies before.
pub const FURTHER_RESULTS: std::ops::Range<u16> = 2..26;
const RESERVED: usize = FURTHER_RESULTS.end as usize;
const SEGMENT_BYTES: usize = 0x10000;

#[derive(Default)]
pub struct Data {
    pub bytes: Vec<u8>,
    /// Of each global that has one. A function's is that of a far pointer to it. A far static's is
    /// that of a word which holds its segment.
    pub addresses: Vec<Option<u16>>,
    /// The functions whose address is taken.
    pub pointed_at: BTreeSet<GlobalId>,
    pub far: Vec<(GlobalId, Vec<u8>)>,
    pub assembly: Vec<String>,
}

impl Data {
    pub fn new(module: &Module, merges_constants: bool) -> Result<Data> {
        let mut data = Data {
            bytes: vec![0; RESERVED],
            addresses: vec![None; module.globals.len()],
            ..Data::default()
        };
        data.pointed_at = pointed_at(module);
        for id in data.pointed_at.clone() {
            data.place(id, &[0; 4], 2);
        }
        let mut plain = Vec::new();
        let mut constants = Vec::new();
        for (id, global) in module.globals.iter().enumerate() {
            let Body::Static(variable) = &global.body else { continue };
            let size = variable.value.ty.bytes();
            let name = || format!("in {}", global.plain_name());
            ensure!(size < SEGMENT_BYTES, "{} does not fit in a segment", global.plain_name());
            let has_pointers = !globals_in(&variable.value).is_empty();
            match variable.section.as_deref() {
                Some(FAR_SECTION | ASSEMBLY_SECTION) if has_pointers => {
                    bail!("{} is far, so it must hold no pointer", global.plain_name())
                }
                Some(FAR_SECTION) => {
                    data.far.push((id, data.contents(module, variable).with_context(name)?));
                    data.place(id, &[0; 2], 2);
                }
                Some(ASSEMBLY_SECTION) => {
                    let text = String::from_utf8(data.contents(module, variable)?);
                    data.assembly.push(text.with_context(name)?);
                }
                _ if merges_constants && variable.can_merge && !has_pointers => {
                    let contents = data.contents(module, variable).with_context(name)?;
                    constants.push((id, contents, variable.alignment));
                }
                _ => plain.push((id, variable, data.place(id, &vec![0; size], variable.alignment))),
            }
        }
        data.merge(constants);
        data.bytes.resize(data.bytes.len().next_multiple_of(2), 0);
        ensure!(data.bytes.len() < SEGMENT_BYTES, "the data does not fit in its segment");
        for (id, variable, at) in plain {
            let name = || format!("in {}", module.globals[id].plain_name());
            let contents = data.contents(module, variable).with_context(name)?;
            data.bytes[at..][..contents.len()].copy_from_slice(&contents);
        }
        Ok(data)
    }

    pub fn address(&self, module: &Module, id: GlobalId) -> Result<u16> {
        self.addresses[id].with_context(|| format!("{} has no address", module.globals[id].name))
    }

    fn place(&mut self, id: GlobalId, contents: &[u8], alignment: usize) -> usize {
        let at = self.bytes.len().next_multiple_of(alignment);
        self.bytes.resize(at, 0);
        self.bytes.extend(contents);
        self.addresses[id] = Some(at as u16);
        at
    }

    /// Stores each constant inside a longer one, or else as far into the last as the two agree.
    fn merge(&mut self, mut constants: Vec<(GlobalId, Vec<u8>, usize)>) {
        constants.sort_by_key(|(_, contents, _)| std::cmp::Reverse(contents.len()));
        let start = self.bytes.len();
        for (id, contents, alignment) in constants {
            let agrees = |&at: &usize| self.bytes[at..].iter().zip(&contents).all(|(a, b)| a == b);
            let mut places =
                (start.next_multiple_of(alignment)..self.bytes.len()).step_by(alignment);
            match places.find(agrees) {
                Some(at) => {
                    self.bytes.extend(contents.iter().skip(self.bytes.len() - at));
                    self.addresses[id] = Some(at as u16);
                }
                None => _ = self.place(id, &contents, alignment),
            }
        }
    }

    fn contents(&self, module: &Module, variable: &Static) -> Result<Vec<u8>> {
        let mut bytes = vec![0; variable.value.ty.bytes()];
        self.write(module, &variable.value, &mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, module: &Module, value: &Value, to: &mut [u8]) -> Result<()> {
        let length = value.ty.bits().div_ceil(8) as usize;
        match &value.kind {
            Kind::Undefined | Kind::Zero => {}
            Kind::Bytes(bytes) => {
                ensure!(bytes.len() == value.ty.bytes(), "a string has the wrong length");
                to[..bytes.len()].copy_from_slice(bytes);
            }
            Kind::Number(number) => {
                let unsigned = *number as u128 & u128::MAX >> (128 - value.ty.bits());
                to[..length].copy_from_slice(&unsigned.to_le_bytes()[..length]);
            }
            Kind::Global(id, offset) => {
                let address = self.address(module, *id)?.wrapping_add(*offset);
                to[..2].copy_from_slice(&address.to_le_bytes());
            }
            Kind::Members(members) => {
                for (member, (at, _)) in members.iter().zip(value.ty.members()) {
                    self.write(module, member, &mut to[at..])?;
                }
            }
            Kind::Local(_) => bail!("a constant names a variable"),
        }
        Ok(())
    }
}

fn globals_in(value: &Value) -> Vec<GlobalId> {
    match &value.kind {
        Kind::Global(id, _) => vec![*id],
        Kind::Members(members) => members.iter().flat_map(globals_in).collect(),
        _ => Vec::new(),
    }
}

fn pointed_at(module: &Module) -> BTreeSet<GlobalId> {
    let mut named = BTreeSet::new();
    for global in &module.globals {
        match &global.body {
            Body::Declared => {}
            Body::Static(variable) => named.extend(globals_in(&variable.value)),
            Body::Function(function) => {
                for instruction in function.instructions() {
                    let callees = usize::from(instruction.opcode == Opcode::Call);
                    named.extend(
                        instruction.operands.iter().rev().skip(callees).flat_map(globals_in),
                    );
                }
            }
        }
    }
    named.retain(|&id| matches!(module.globals[id].body, Body::Function(_)));
    named
}
