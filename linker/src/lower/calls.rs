//! Parameters, calls and returns.

use super::lowering::{Lowered, Lowering, sizes_in};
use crate::data::FURTHER_RESULTS;
use crate::llvm::{Body, GlobalId, Instruction, Kind, Type, Value};
use crate::low::{Address, Convention, Op, Operand, Style};
use crate::x86::{Size, Symbol};
use anyhow::{Context, Result, bail, ensure};
use std::rc::Rc;

fn convention<'a>(
    style: Style,
    arguments: impl Iterator<Item = &'a Type>,
    returns: &Type,
) -> Rc<Convention> {
    let parts =
        |ty: &'a Type| sizes_in(ty).into_iter().map(move |size| (size, *ty == Type::Pointer));
    let arguments: Vec<_> = arguments.flat_map(parts).collect();
    Rc::new(Convention::new(style, &arguments, &sizes_in(returns)))
}

/// Where a result that has no register is left.
fn further_result(number: usize) -> Result<Address> {
    let at = FURTHER_RESULTS.step_by(2).nth(number).context("a result has too many words")?;
    Ok(Address::fixed(at))
}

impl Lowering<'_> {
    fn convention_of(&self, id: GlobalId) -> Option<Rc<Convention>> {
        let global = &self.around.module.globals[id];
        let Body::Function(function) = &global.body else { return None };
        let style = if self.around.data.pointed_at.contains(&id) {
            Style::Pointed
        } else if self.around.called_by_routines.contains(&id) {
            Style::Routine
        } else {
            Style::Direct
        };
        Some(convention(style, function.parameters.iter().map(|it| &it.ty), &function.returns))
    }

    fn own_convention(&self) -> Rc<Convention> {
        self.convention_of(self.id).expect("only a function is lowered")
    }

    pub fn parameters(&mut self) {
        let convention = self.own_convention();
        let sizes: Vec<_> = convention.arguments.iter().map(|it| it.size()).collect();
        let mut parts = self.builder.perform(Op::Parameters(convention), &sizes, &[]).into_iter();
        for parameter in &self.source.parameters {
            let own = parts.by_ref().take(sizes_in(&parameter.ty).len()).collect();
            self.define(parameter.local, &parameter.ty, Lowered::Parts(own));
        }
    }

    pub fn call(&mut self, instruction: &Instruction) -> Result<Lowered> {
        let Some((callee, arguments)) = instruction.operands.split_last() else {
            bail!("no callee")
        };
        let as_called =
            |style| convention(style, arguments.iter().map(|it| &it.ty), &instruction.ty);
        let mut operands = Vec::new();
        for argument in arguments {
            match argument.ty {
                Type::Pointer => operands.push(self.pointer_argument(argument)?),
                _ => operands.extend(self.parts(argument)?),
            }
        }
        let (symbol, convention) = match callee.kind {
            Kind::Global(id, 0) => match self.convention_of(id) {
                Some(convention) => {
                    let sizes = |it: &Convention| -> Vec<Size> {
                        let results = it.results.iter().map(|it| it.size());
                        it.arguments.iter().map(|it| it.size()).chain(results).collect()
                    };
                    let is_fit = sizes(&convention) == sizes(&as_called(Style::Direct));
                    ensure!(is_fit, "a call does not fit its function");
                    (Some(id as Symbol), convention)
                }
                None => {
                    let name = &self.around.module.globals[id].name;
                    let symbol = self.around.names.symbols.get(name);
                    let symbol = symbol.with_context(|| format!("{name} is not defined"))?;
                    (Some(*symbol), as_called(Style::Routine))
                }
            },
            _ => {
                operands.extend(self.parts(callee)?);
                (None, as_called(Style::Pointed))
            }
        };
        let sizes = sizes_in(&instruction.ty);
        let (in_registers, further) = sizes.split_at(convention.results.len());
        let mut parts = self.builder.perform(Op::Call(symbol, convention), in_registers, &operands);
        for (number, &size) in further.iter().enumerate() {
            parts.push(self.fetch(further_result(number)?, size));
        }
        Ok(Lowered::Parts(parts))
    }

    pub fn give_back(&mut self, value: Option<&Value>) -> Result<()> {
        let convention = self.own_convention();
        let mut parts: Vec<Operand> = value.map_or(Ok(Vec::new()), |value| self.parts(value))?;
        ensure!(parts.len() == sizes_in(&self.source.returns).len(), "a result has the wrong type");
        let sizes = sizes_in(&self.source.returns).split_off(convention.results.len());
        for (number, part) in parts.split_off(convention.results.len()).into_iter().enumerate() {
            self.put(further_result(number)?, sizes[number], part);
        }
        self.builder.leave(Op::Return(convention), &parts, &[]);
        Ok(())
    }
}
