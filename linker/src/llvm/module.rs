//! A module as it was read.

use super::types::Type;
use crate::graph::Graph;
use crate::x86::Condition;

/// The number of a function's parameter or of an instruction's result.
pub type Local = usize;
/// An index into [`Module::globals`].
pub type GlobalId = usize;

pub struct Module {
    pub globals: Vec<Global>,
}

pub struct Global {
    pub name: String,
    pub body: Body,
}

pub enum Body {
    /// It is named here and defined elsewhere.
    Declared,
    Static(Static),
    Function(Function),
}

pub struct Static {
    pub value: Value,
    pub section: Option<String>,
    pub alignment: usize,
    /// It never changes, and its address means nothing, so it may lie inside another.
    pub can_merge: bool,
}

pub struct Function {
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    /// The first is the entry.
    pub blocks: Vec<Vec<Instruction>>,
    pub locals: usize,
}

pub struct Parameter {
    pub local: Local,
    pub ty: Type,
    pub bounds: Option<Bounds>,
}

/// The least and the greatest that a value can be, read as signed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub least: i128,
    pub most: i128,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub ty: Type,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Local(Local),
    Number(i128),
    /// An address, so many bytes into a global.
    Global(GlobalId, u16),
    Undefined,
    Zero,
    Bytes(Vec<u8>),
    Members(Vec<Value>),
}

pub struct Instruction {
    pub result: Option<Local>,
    pub ty: Type,
    pub opcode: Opcode,
    pub operands: Vec<Value>,
    /// Where a branch goes, or where each operand of a phi comes from.
    pub blocks: Vec<usize>,
    pub bounds: Option<Bounds>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight { is_signed: bool },
    Divide { is_signed: bool },
    Remainder { is_signed: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Opcode {
    Arithmetic(Arithmetic),
    Compare(Condition),
    /// Widens with zeros, or drops upper bits. If it is exact, those bits are zero already.
    Resize {
        is_exact: bool,
    },
    ExtendSign,
    Freeze,
    Select,
    Phi,
    Alloca {
        bytes: usize,
    },
    Load,
    /// The value comes first, then the address.
    Store,
    /// The first operand, plus the offset, plus each further operand times its stride.
    Element {
        offset: u16,
        strides: Vec<u16>,
    },
    Extract(Vec<usize>),
    Insert(Vec<usize>),
    /// The function is the last operand.
    Call,
    /// Its name, without `llvm.` in front.
    Intrinsic(String),
    /// Empty inline assembly, which is how `black_box` hides a value.
    Barrier,
    Jump,
    Branch,
    /// The first block is the default. Each further operand goes with a further block.
    Switch,
    Return,
    Unreachable,
}

impl Value {
    pub fn local(&self) -> Option<Local> {
        match self.kind {
            Kind::Local(local) => Some(local),
            _ => None,
        }
    }

    /// A constant integer, read as signed.
    pub fn number(&self) -> Option<i128> {
        match self.kind {
            Kind::Number(number) => Some(number),
            Kind::Zero if self.ty.bits() > 0 => Some(0),
            _ => None,
        }
    }
}

impl Function {
    pub fn graph(&self) -> Graph {
        let last = self.blocks.iter().filter_map(|block| block.last());
        Graph(last.map(|last| last.blocks.clone()).collect())
    }

    /// The instruction that gives each local, which a parameter lacks.
    pub fn origins(&self) -> Vec<Option<&Instruction>> {
        let mut origins = vec![None; self.locals];
        for instruction in self.instructions() {
            if let Some(local) = instruction.result {
                origins[local] = Some(instruction);
            }
        }
        origins
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flatten()
    }
}

impl Global {
    /// The name as the source spells it.
    pub fn plain_name(&self) -> String {
        format!("{:#}", rustc_demangle::demangle(&self.name))
    }
}
