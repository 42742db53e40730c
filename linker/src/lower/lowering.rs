//! Walks a function's instructions, and keeps what each of its values has become.

use super::bounds::Knowledge;
use super::builder::Builder;
use super::checks::Check;
use super::integers::{Integer, sizes_of};
use super::locals;
use crate::data::Data;
use crate::llvm::{self, Bounds, Instruction, Kind, Local, Module, Opcode, Type, Value};
use crate::low::{self, Address, Op, Operand, Variable};
use crate::options::{Optimisation, Optimisations};
use crate::x86::{Names, Size};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;

/// A cheap check is worked out anew for up to this many uses.
const MOST_REPEATS: usize = 4;

/// What lies outside the function.
pub struct Surroundings<'a> {
    pub module: &'a Module,
    pub data: &'a Data,
    pub names: &'a Names,
    pub called_by_routines: &'a [llvm::GlobalId],
    pub optimisations: Optimisations,
}

#[derive(Clone)]
pub enum Lowered {
    Parts(Vec<Operand>),
    /// An address inside an alloca, which is cheaper to form anew than to keep.
    Local(Address),
    Check(Check),
    /// A result, and whether it overflowed.
    Checked(Integer, Check),
}

#[derive(Clone, Default)]
struct Uses {
    blocks: Vec<usize>,
    feeds_phi: bool,
}

pub struct Lowering<'a> {
    pub around: &'a Surroundings<'a>,
    pub id: llvm::GlobalId,
    pub source: &'a llvm::Function,
    pub builder: Builder<'a>,
    /// The block of the source that is being lowered, and the loops that each block is in.
    pub block: usize,
    pub depths: Vec<u32>,
    /// The low block in which each of the source's starts.
    pub starts: Vec<usize>,
    /// Where each phi's predecessors leave its value.
    pub inboxes: HashMap<Local, Vec<Variable>>,
    /// Low blocks that are still to be filled, each on the way from one source block to another.
    pub edges: Vec<(usize, usize, usize)>,
    knowledge: Knowledge<'a>,
    values: Vec<Option<Lowered>>,
    uses: Vec<Uses>,
    offsets: HashMap<Local, u16>,
}

pub fn sizes_in(ty: &Type) -> Vec<Size> {
    ty.scalars().into_iter().flat_map(|(_, bits)| sizes_of(bits)).collect()
}

pub fn lower(
    around: &Surroundings,
    id: llvm::GlobalId,
    source: &llvm::Function,
) -> Result<low::Function> {
    let has = |optimisation| around.optimisations.has(optimisation);
    let (offsets, local_bytes) = locals::lay_out(source, has(Optimisation::OverlapLocals))?;
    let graph = source.graph();
    let mut builder = Builder::new(around.names);
    builder.function.local_bytes = local_bytes;
    let mut lowering = Lowering {
        around,
        id,
        source,
        starts: source.blocks.iter().map(|_| builder.new_block()).collect(),
        builder,
        block: 0,
        depths: graph.depths(),
        inboxes: HashMap::new(),
        edges: Vec::new(),
        knowledge: if has(Optimisation::Bounds) {
            Knowledge::of(source)
        } else {
            Knowledge::none(source)
        },
        values: vec![None; source.locals],
        uses: uses(source),
        offsets,
    };
    lowering.parameters();
    lowering.builder.jump(lowering.starts[0]);
    for block in graph.order() {
        lowering.block = block;
        lowering.builder.continue_in(lowering.starts[block]);
        for instruction in &source.blocks[block] {
            let value = lowering.instruction(instruction)?;
            if let Some(local) = instruction.result {
                lowering.define(local, &instruction.ty, value);
            }
        }
    }
    lowering.fill_edges()?;
    Ok(lowering.builder.function)
}

fn uses(function: &llvm::Function) -> Vec<Uses> {
    let mut uses = vec![Uses::default(); function.locals];
    for (block, instructions) in function.blocks.iter().enumerate() {
        for instruction in instructions {
            for local in instruction.operands.iter().filter_map(Value::local) {
                uses[local].blocks.push(block);
                uses[local].feeds_phi |= instruction.opcode == Opcode::Phi;
            }
        }
    }
    uses
}

impl From<Integer> for Lowered {
    fn from(integer: Integer) -> Lowered {
        Lowered::Parts(integer.parts)
    }
}

impl Lowered {
    pub const NOTHING: Lowered = Lowered::Parts(Vec::new());
}

impl Lowering<'_> {
    fn instruction(&mut self, instruction: &Instruction) -> Result<Lowered> {
        let Instruction { opcode, operands, ty, .. } = instruction;
        Ok(match opcode {
            Opcode::Arithmetic(arithmetic) => self.arithmetic(*arithmetic, instruction)?,
            Opcode::Compare(condition) => {
                Lowered::Check(self.compare(*condition, &operands[0], &operands[1])?)
            }
            Opcode::Resize { .. } | Opcode::ExtendSign => self.cast(instruction)?.into(),
            Opcode::Freeze => self.freeze(&operands[0])?,
            Opcode::Select => self.select(operands, ty)?,
            Opcode::Phi => self.phi(instruction)?,
            Opcode::Alloca { .. } => {
                ensure!(self.block == 0, "a stack frame must have a fixed size");
                let offset = instruction.result.map_or(0, |local| self.offsets[&local]);
                Lowered::Local(Address { is_local: true, ..Address::fixed(offset) })
            }
            Opcode::Load => Lowered::Parts(self.load(ty, &operands[0])?),
            Opcode::Store => self.store(&operands[0], &operands[1])?,
            Opcode::Element { offset, strides } => self.element(operands, *offset, strides)?,
            Opcode::Extract(path) => self.extract(&operands[0], path)?,
            Opcode::Insert(path) => {
                let mut parts = self.parts(&operands[0])?;
                parts.splice(parts_at(ty, path)?, self.parts(&operands[1])?);
                Lowered::Parts(parts)
            }
            Opcode::Call => self.call(instruction)?,
            Opcode::Intrinsic(name) => self.intrinsic(name, instruction)?,
            Opcode::Barrier => Lowered::NOTHING,
            Opcode::Jump
            | Opcode::Branch
            | Opcode::Switch
            | Opcode::Return
            | Opcode::Unreachable => {
                self.leave(instruction)?;
                Lowered::NOTHING
            }
        })
    }

    pub fn define(&mut self, local: Local, ty: &Type, mut value: Lowered) {
        let uses = &self.uses[local];
        match &mut value {
            Lowered::Check(check) => {
                let is_used_here = uses.blocks == [self.block] && !uses.feeds_phi;
                if !(is_used_here || check.is_cheap() && uses.blocks.len() <= MOST_REPEATS) {
                    value = Lowered::Parts(vec![self.builder.truth(check)]);
                }
            }
            Lowered::Parts(parts) if ty.bits() > 0 => {
                if uses.feeds_phi {
                    self.builder.seal(parts[0]);
                }
                if let Some(bounds) = self.knowledge.of_local(local) {
                    self.narrow(parts, ty.bits(), bounds);
                }
            }
            _ => {}
        }
        self.values[local] = Some(value);
    }

    /// Puts zeros or a sign for the words that the bounds leave no other use, so that whatever
    /// computed them can be dropped.
    fn narrow(&mut self, parts: &mut [Operand], bits: u32, bounds: Bounds) {
        for words in 1..parts.len() {
            if bounds.fits_unsigned(16 * words as u32) {
                return parts[words..].fill(Operand::Number(0));
            }
            if bounds.fits_signed(16 * words as u32) && bits.is_multiple_of(16) {
                let sign = self.builder.sign(parts[words - 1]);
                return parts[words..].fill(sign);
            }
        }
    }

    pub fn bounds(&self, value: &Value) -> Bounds {
        self.knowledge.at(value, self.block, None)
    }

    pub fn is_in_loop(&self) -> bool {
        self.depths[self.block] > 0
    }

    pub fn lowered(&mut self, value: &Value) -> Result<Lowered> {
        let count = || sizes_in(&value.ty).len();
        Ok(Lowered::Parts(match &value.kind {
            Kind::Local(local) => {
                return self.values[*local].clone().context("a value is undefined");
            }
            Kind::Number(number) => Integer::constant(*number, value.ty.bits()).parts,
            Kind::Global(id, offset) => {
                let address = self.around.data.address(self.around.module, *id)?;
                vec![Operand::Number(address.wrapping_add(*offset))]
            }
            Kind::Undefined => vec![Operand::Undefined; count()],
            Kind::Zero => vec![Operand::Number(0); count()],
            Kind::Bytes(bytes) => bytes.iter().map(|&byte| Operand::Number(byte.into())).collect(),
            Kind::Members(members) => self.all_parts(members)?,
        }))
    }

    pub fn parts(&mut self, value: &Value) -> Result<Vec<Operand>> {
        Ok(match self.lowered(value)? {
            Lowered::Parts(parts) => parts,
            Lowered::Local(address) => vec![self.builder.word_of(address)],
            Lowered::Check(check) => vec![self.builder.truth(&check)],
            Lowered::Checked(result, check) => {
                [result.parts, vec![self.builder.truth(&check)]].concat()
            }
        })
    }

    fn all_parts(&mut self, values: &[Value]) -> Result<Vec<Operand>> {
        let mut parts = Vec::new();
        for value in values {
            parts.extend(self.parts(value)?);
        }
        Ok(parts)
    }

    pub fn integer(&mut self, value: &Value) -> Result<Integer> {
        ensure!(value.ty.bits() > 0, "an operand is not an integer");
        Ok(Integer { parts: self.parts(value)?, bits: value.ty.bits() })
    }

    pub fn check(&mut self, value: &Value) -> Result<Check> {
        Ok(match self.lowered(value)? {
            Lowered::Check(check) => check,
            _ => Check::is_set(self.parts(value)?[0]),
        })
    }

    fn extract(&mut self, whole: &Value, path: &[usize]) -> Result<Lowered> {
        Ok(match (self.lowered(whole)?, path) {
            (Lowered::Checked(result, _), [0]) => result.into(),
            (Lowered::Checked(_, check), [1]) => Lowered::Check(check),
            _ => Lowered::Parts(self.parts(whole)?[parts_at(&whole.ty, path)?].to_vec()),
        })
    }

    /// Settles a value that may be undefined on one that keeps to its width.
    fn freeze(&mut self, value: &Value) -> Result<Lowered> {
        if let check @ Lowered::Check(_) = self.lowered(value)? {
            return Ok(check);
        }
        let settle = |part| if part == Operand::Undefined { Operand::Number(0) } else { part };
        let parts = self.parts(value)?.into_iter().map(settle).collect();
        Ok(match value.ty.bits() {
            0 => Lowered::Parts(parts),
            bits => self.builder.trim(Integer { parts, bits }).into(),
        })
    }

    fn select(&mut self, operands: &[Value], ty: &Type) -> Result<Lowered> {
        let [condition, yes, no] = operands else { bail!("a select lacks an operand") };
        let check = self.check(condition)?;
        if ty.bits() == 1 {
            match (yes.number(), no.number()) {
                (_, Some(0)) => return Ok(Lowered::Check(check.and(self.check(yes)?))),
                (_, Some(_)) => return Ok(Lowered::Check(check.not().or(self.check(yes)?))),
                (Some(0), _) => return Ok(Lowered::Check(check.not().and(self.check(no)?))),
                (Some(_), _) => return Ok(Lowered::Check(check.or(self.check(no)?))),
                _ => {}
            }
        }
        let (yes, no) = (self.parts(yes)?, self.parts(no)?);
        Ok(Lowered::Parts(self.builder.choose(&check, &sizes_in(ty), &yes, &no)))
    }

    /// Ends the function here, and drops whatever follows in the block.
    pub fn trap(&mut self) {
        self.builder.leave(Op::Trap, &[], &[]);
        let unreached = self.builder.new_block();
        self.builder.continue_in(unreached);
    }
}

/// Where a member lies among the parts of the whole.
fn parts_at(mut ty: &Type, path: &[usize]) -> Result<std::ops::Range<usize>> {
    let mut start = 0;
    for &index in path {
        let members = ty.members();
        ty = members.get(index).context("there is no such field")?.1;
        start += members[..index].iter().map(|it| sizes_in(it.1).len()).sum::<usize>();
    }
    Ok(start..start + sizes_in(ty).len())
}
