//! Reads one instruction.

use super::module::{Arithmetic, Instruction, Opcode, Value};
use super::tokens::Tokens;
use super::types::Type;
use super::values::Scope;
use crate::x86::Condition;
use anyhow::{Context, Result, bail, ensure};

/// Intrinsics that only tell the optimiser something.
const HINTS: [&str; 4] = ["assume", "experimental.noalias.scope.decl", "dbg.", "sideeffect"];

/// Gives nothing for a hint.
pub fn read(scope: &mut Scope, line: &str) -> Result<Option<Instruction>> {
    let mut tokens = Tokens::new(line);
    let mut result = None;
    if tokens.peek().starts_with('%') {
        result = Some(scope.local(tokens.take()));
        tokens.expect("=")?;
    }
    tokens.skip_promises()?;
    let mut reader =
        Reader { scope, tokens, ty: Type::Void, operands: Vec::new(), blocks: Vec::new() };
    let Some(opcode) = reader.opcode()? else { return Ok(None) };
    let Reader { scope, mut tokens, ty, operands, blocks } = reader;
    let mut bounds = tokens.range.filter(|_| matches!(opcode, Opcode::Call | Opcode::Intrinsic(_)));
    if opcode == Opcode::Load && tokens.seek("!range") {
        bounds = scope.ranges.get(tokens.take()).copied();
    }
    Ok(Some(Instruction { result, ty, opcode, operands, blocks, bounds }))
}

fn arithmetic(name: &str) -> Option<Arithmetic> {
    Some(match name {
        "add" => Arithmetic::Add,
        "sub" => Arithmetic::Subtract,
        "mul" => Arithmetic::Multiply,
        "and" => Arithmetic::And,
        "or" => Arithmetic::Or,
        "xor" => Arithmetic::Xor,
        "shl" => Arithmetic::ShiftLeft,
        "lshr" | "ashr" => Arithmetic::ShiftRight { is_signed: name == "ashr" },
        "udiv" | "sdiv" => Arithmetic::Divide { is_signed: name == "sdiv" },
        "urem" | "srem" => Arithmetic::Remainder { is_signed: name == "srem" },
        _ => return None,
    })
}

fn condition(name: &str) -> Result<Condition> {
    Ok(match name {
        "eq" => Condition::Equal,
        "ne" => Condition::NotEqual,
        "ult" => Condition::Below,
        "ule" => Condition::BelowOrEqual,
        "ugt" => Condition::Above,
        "uge" => Condition::AboveOrEqual,
        "slt" => Condition::Less,
        "sle" => Condition::LessOrEqual,
        "sgt" => Condition::Greater,
        "sge" => Condition::GreaterOrEqual,
        _ => bail!("the comparison `{name}` is not supported"),
    })
}

struct Reader<'a, 'b> {
    scope: &'b mut Scope<'a>,
    tokens: Tokens<'b>,
    ty: Type,
    operands: Vec<Value>,
    blocks: Vec<usize>,
}

impl Reader<'_, '_> {
    fn opcode(&mut self) -> Result<Option<Opcode>> {
        let name = self.tokens.take();
        if let Some(arithmetic) = arithmetic(name) {
            self.ty = self.pair()?;
            return Ok(Some(Opcode::Arithmetic(arithmetic)));
        }
        Ok(Some(match name {
            "icmp" => {
                self.tokens.skip_promises()?;
                let condition = condition(self.tokens.take())?;
                self.pair()?;
                self.ty = Type::Integer(1);
                Opcode::Compare(condition)
            }
            "zext" | "trunc" | "ptrtoint" | "inttoptr" | "sext" => {
                let is_exact = self.tokens.accept("nuw");
                self.operand()?;
                self.tokens.expect("to")?;
                self.ty = self.scope.ty(&mut self.tokens)?;
                if name == "sext" { Opcode::ExtendSign } else { Opcode::Resize { is_exact } }
            }
            "freeze" => {
                self.ty = self.operand()?;
                Opcode::Freeze
            }
            "select" => {
                self.operand()?;
                self.operand()?;
                self.ty = self.operand()?;
                Opcode::Select
            }
            "phi" => self.phi()?,
            "alloca" => {
                let bytes = self.scope.ty(&mut self.tokens)?.bytes();
                if self.tokens.accept(",") {
                    ensure!(self.tokens.accept("align"), "a stack frame must have a fixed size");
                    ensure!(
                        self.tokens.number::<u32>()? <= 2,
                        "the stack is aligned only to words"
                    );
                }
                self.ty = Type::Pointer;
                Opcode::Alloca { bytes }
            }
            "load" => {
                self.ty = self.scope.ty(&mut self.tokens)?;
                self.operand()?;
                Opcode::Load
            }
            "store" => {
                self.operand()?;
                self.operand()?;
                Opcode::Store
            }
            "getelementptr" => {
                let element = self.scope.element(&mut self.tokens)?;
                self.ty = Type::Pointer;
                self.operands = element.operands;
                Opcode::Element { offset: element.offset, strides: element.strides }
            }
            "extractvalue" => {
                self.ty = self.operand()?;
                let path = self.path()?;
                for &index in &path {
                    self.ty = self.ty.members().get(index).context("no such field")?.1.clone();
                }
                Opcode::Extract(path)
            }
            "insertvalue" => {
                self.ty = self.operand()?;
                self.operand()?;
                Opcode::Insert(self.path()?)
            }
            "call" => return self.call(),
            "br" if self.tokens.peek() == "label" => {
                self.label()?;
                Opcode::Jump
            }
            "br" => {
                self.operand()?;
                self.label()?;
                self.label()?;
                Opcode::Branch
            }
            "switch" => self.switch()?,
            "ret" => {
                if !self.tokens.accept("void") {
                    self.operand()?;
                }
                Opcode::Return
            }
            "unreachable" => Opcode::Unreachable,
            _ => bail!("the instruction `{name}` is not supported"),
        }))
    }

    /// Reads an operand, and gives its type.
    fn operand(&mut self) -> Result<Type> {
        self.tokens.accept(",");
        let value = self.scope.typed(&mut self.tokens)?;
        let ty = value.ty.clone();
        self.operands.push(value);
        Ok(ty)
    }

    /// Reads two operands that share a type.
    fn pair(&mut self) -> Result<Type> {
        let ty = self.operand()?;
        self.tokens.expect(",")?;
        self.operands.push(self.scope.value(&mut self.tokens, ty.clone())?);
        Ok(ty)
    }

    fn label(&mut self) -> Result<()> {
        self.tokens.accept(",");
        self.tokens.accept("label");
        let name = self.tokens.take();
        let block = self.scope.blocks.get(name.trim_start_matches('%'));
        self.blocks.push(*block.with_context(|| format!("there is no block {name}"))?);
        Ok(())
    }

    fn path(&mut self) -> Result<Vec<usize>> {
        let mut path = Vec::new();
        while self.tokens.accept(",") && !self.tokens.peek().starts_with('!') {
            path.push(self.tokens.number()?);
        }
        Ok(path)
    }

    fn phi(&mut self) -> Result<Opcode> {
        self.ty = self.scope.ty(&mut self.tokens)?;
        while self.tokens.accept("[") {
            self.operands.push(self.scope.value(&mut self.tokens, self.ty.clone())?);
            self.label()?;
            self.tokens.expect("]")?;
            self.tokens.accept(",");
        }
        Ok(Opcode::Phi)
    }

    fn switch(&mut self) -> Result<Opcode> {
        self.operand()?;
        self.label()?;
        self.tokens.expect("[")?;
        while self.tokens.has_item("]")? {
            self.operand()?;
            self.label()?;
        }
        Ok(Opcode::Switch)
    }

    fn call(&mut self) -> Result<Option<Opcode>> {
        self.ty = self.scope.ty(&mut self.tokens)?;
        let range = self.tokens.range;
        let mut callee = None;
        let opcode = if let Some(name) = self.tokens.peek().strip_prefix("@llvm.") {
            if HINTS.iter().any(|hint| name.starts_with(hint)) {
                return Ok(None);
            }
            self.tokens.take();
            Opcode::Intrinsic(name.to_owned())
        } else if self.tokens.accept("asm") {
            self.tokens.accept("sideeffect");
            let is_empty = self.tokens.accept("\"\"") && self.ty == Type::Void;
            ensure!(is_empty, "inline assembly is not supported");
            self.tokens.expect(",")?;
            self.tokens.take();
            Opcode::Barrier
        } else {
            callee = Some(self.scope.value(&mut self.tokens, Type::Pointer)?);
            Opcode::Call
        };
        self.tokens.expect("(")?;
        while self.tokens.has_item(")")? {
            self.operand()?;
        }
        self.operands.extend(callee);
        self.tokens.range = range;
        Ok(Some(opcode))
    }
}
