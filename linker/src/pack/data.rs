//! Lays out the one segment that holds the data and the stack.

use super::elf::{Reference, Section, Target};
use anyhow::{Result, ensure};
use std::cmp::Reverse;

/// Rust may not have anything at address 0.
const NULL_GUARD: usize = 4;

/// A segment and an offset that the loader completes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FarPointer {
    pub target: Target,
    pub offset: i32,
}

pub enum Value {
    Near(u32),
    Far(FarPointer),
}

#[derive(Default)]
pub struct Data {
    pub bytes: Vec<u8>,
    pub far_pointers: Vec<(usize, FarPointer)>,
    addresses: Vec<usize>,
}

impl Data {
    pub fn new(sections: &[Section]) -> Result<Data> {
        let mut data = Data { addresses: vec![0; sections.len()], ..Data::default() };
        data.bytes.resize(NULL_GUARD, 0);
        let is_plain = |section: &Section| {
            !section.writable && section.references.is_empty() && section.align == 1
        };
        // Long texts come first, so that a short one can be found inside them.
        let mut order: Vec<_> = sections.iter().enumerate().collect();
        order.sort_by_key(|(_, it)| (is_plain(it), Reverse(it.align), Reverse(it.bytes.len())));
        let mut plain_from = None;
        for (number, section) in order {
            let end = data.bytes.len().next_multiple_of(section.align);
            let twin = if is_plain(section) && !section.bytes.is_empty() {
                let from = *plain_from.get_or_insert(end);
                let mut windows = data.bytes[from..].windows(section.bytes.len());
                windows.position(|window| window == section.bytes).map(|at| from + at)
            } else {
                None
            };
            data.addresses[number] = twin.unwrap_or(end);
            if twin.is_none() {
                data.bytes.resize(end, 0);
                data.bytes.extend(&section.bytes);
            }
        }
        data.bytes.resize(data.bytes.len().next_multiple_of(4), 0);
        for (number, section) in sections.iter().enumerate() {
            for (at, reference) in &section.references {
                let is_pointer = reference.width == 4 && !reference.is_branch;
                ensure!(is_pointer, "{} holds an address that is not a pointer", section.name);
                let at = data.addresses[number] + at;
                match data.value(reference) {
                    Value::Near(to) => data.bytes[at..at + 4].copy_from_slice(&to.to_le_bytes()),
                    Value::Far(pointer) => data.far_pointers.push((at, pointer)),
                }
            }
        }
        Ok(data)
    }

    pub fn value(&self, &Reference { target, offset, .. }: &Reference) -> Value {
        let near = |address: usize| Value::Near((address as u32).wrapping_add_signed(offset));
        match target {
            Target::Data(number) => near(self.addresses[number]),
            Target::DataEnd => near(self.bytes.len()),
            _ => Value::Far(FarPointer { target, offset }),
        }
    }
}
