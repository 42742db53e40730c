//! Types, and how the target lays them out in memory.

use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Void,
    Integer(u32),
    Pointer,
    Array(usize, Rc<Type>),
    Struct { fields: Rc<[Type]>, is_packed: bool },
}

impl Type {
    /// The width of an integer or a pointer, and 0 for anything else.
    pub fn bits(&self) -> u32 {
        match self {
            Type::Integer(bits) => *bits,
            Type::Pointer => 16,
            _ => 0,
        }
    }

    fn alignment(&self) -> usize {
        match self {
            Type::Void | Type::Integer(..=8) | Type::Struct { is_packed: true, .. } => 1,
            Type::Integer(_) | Type::Pointer => 2,
            Type::Array(_, element) => element.alignment(),
            Type::Struct { fields, .. } => fields.iter().map(Type::alignment).max().unwrap_or(1),
        }
    }

    /// The distance from one element of an array to the next.
    pub fn bytes(&self) -> usize {
        let unpadded = match self {
            Type::Void => 0,
            Type::Integer(_) | Type::Pointer => self.bits().div_ceil(8) as usize,
            Type::Array(count, element) => count * element.bytes(),
            Type::Struct { .. } => self.members().last().map_or(0, |(at, last)| at + last.bytes()),
        };
        unpadded.next_multiple_of(self.alignment())
    }

    /// The fields or the elements, each with its offset.
    pub fn members(&self) -> Vec<(usize, &Type)> {
        match self {
            Type::Array(count, element) => {
                let stride = element.bytes();
                (0..*count).map(|index| (index * stride, &**element)).collect()
            }
            Type::Struct { fields, is_packed } => {
                let mut members = Vec::new();
                let mut end = 0_usize;
                for field in fields.iter() {
                    let at = if *is_packed { end } else { end.next_multiple_of(field.alignment()) };
                    members.push((at, field));
                    end = at + field.bytes();
                }
                members
            }
            _ => Vec::new(),
        }
    }

    /// The offset and the width of every integer and pointer inside.
    pub fn scalars(&self) -> Vec<(usize, u32)> {
        if self.bits() > 0 {
            return vec![(0, self.bits())];
        }
        let mut scalars = Vec::new();
        for (start, member) in self.members() {
            scalars.extend(member.scalars().into_iter().map(|(at, bits)| (start + at, bits)));
        }
        scalars
    }
}
