//! Compiles every function that a program can reach, and assembles its routines.

use crate::allocate::allocate;
use crate::data::Data;
use crate::graph::Graph;
use crate::heat::{Heat, HeatList};
use crate::llvm::{self, Body, Kind, Module, Opcode};
use crate::lower::{Surroundings, lower};
use crate::optimise::optimise;
use crate::options::{Optimisation, Optimisations};
use crate::select::Weight;
use crate::tidy::{self, Line};
use crate::x86::{self, Instruction, Names, Op, Registers, Source, Symbol};
use anyhow::{Context, Result};

/// A routine of the program's own takes the place of one here that has its name.
const RUNTIME: [&str; 5] = [
    include_str!("../runtime/start.asm"),
    include_str!("../runtime/blocks.asm"),
    include_str!("../runtime/arithmetic.asm"),
    include_str!("../runtime/unpack.asm"),
    include_str!("../runtime/inflate.asm"),
];

/// A function or a routine, ready to be given an address.
#[derive(Clone, Default)]
pub struct Unit {
    pub name: String,
    /// As the compiler spells it.
    pub linkage_name: String,
    pub lines: Vec<Line>,
    pub frame_bytes: usize,
    /// Each segment that calls a routine has a copy of it, so that it is always near.
    pub is_routine: bool,
}

pub struct Program {
    /// By symbol. A global that is no function, or that is out of reach, has no lines.
    pub units: Vec<Unit>,
    pub names: Names,
}

impl Unit {
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.lines.iter().map(|line| &line.instruction)
    }

    pub fn callees(&self) -> impl Iterator<Item = usize> {
        self.instructions().filter_map(Instruction::symbol).map(|symbol| symbol as usize)
    }
}

impl Program {
    /// `numbers` are constants for the routines to use.
    pub fn compile(
        module: &Module,
        data: &Data,
        numbers: &[(&str, u16)],
        optimisations: Optimisations,
        heat: &HeatList,
    ) -> Result<Program> {
        let sources = routine_sources(data)?;
        let mut names = names(module, data, &sources);
        names.numbers.extend(numbers.iter().map(|&(name, number)| (name.to_owned(), number)));
        let mut program = Program { units: vec![Unit::default(); module.globals.len()], names };
        for source in &sources {
            let unit =
                routine(source, &program.names).with_context(|| format!("in {}", source.name))?;
            program.units.push(unit);
        }
        let called = program.units.iter().flat_map(Unit::callees);
        let called_by_routines: Vec<_> = called.filter(|&it| it < module.globals.len()).collect();
        let mut destroyed_by = program.destroyed_by_routines();
        let around = Surroundings {
            module,
            data,
            names: &program.names,
            called_by_routines: &called_by_routines,
            optimisations,
        };
        // Callees come first, so that their callers know which registers they keep.
        for id in
            calls(module).postorder(called_by_routines.iter().chain(&data.pointed_at).copied())
        {
            let global = &module.globals[id];
            let Body::Function(function) = &global.body else { continue };
            let name = global.plain_name();
            let finished = compile(&around, id, function, &destroyed_by, heat.of(&name))
                .with_context(|| format!("in {name}"))?;
            destroyed_by[id] = finished.destroys;
            let tidy::Finished { lines, frame_bytes, .. } = finished;
            program.units[id] = Unit {
                name,
                linkage_name: global.name.clone(),
                lines,
                frame_bytes,
                is_routine: false,
            };
        }
        Ok(program)
    }

    /// For each symbol. A function may destroy anything until it has been compiled.
    fn destroyed_by_routines(&self) -> Vec<Registers> {
        let own = |unit: &Unit| match unit.is_routine {
            true => unit.instructions().fold(Registers::NONE, |set, it| set | it.writes()),
            false => Registers::PAIRS,
        };
        let calls = self.calls();
        let with_callees = |symbol| {
            let reached = calls.postorder([symbol]).into_iter();
            reached.fold(Registers::NONE, |set, it| set | own(&self.units[it])) & Registers::PAIRS
        };
        (0..self.units.len()).map(with_callees).collect()
    }

    pub fn calls(&self) -> Graph {
        Graph(self.units.iter().map(|unit| unit.callees().collect()).collect())
    }

    /// One of the runtime's routines.
    pub fn routine(&self, name: &str) -> usize {
        self.names.symbols[name] as usize
    }
}

fn routine_sources(data: &Data) -> Result<Vec<Source<'_>>> {
    let mut sources: Vec<Source> = Vec::new();
    for text in RUNTIME.into_iter().chain(data.assembly.iter().map(String::as_str)) {
        for source in x86::split_routines(text)? {
            sources.retain(|earlier| earlier.name != source.name);
            sources.push(source);
        }
    }
    Ok(sources)
}

fn names(module: &Module, data: &Data, routines: &[Source]) -> Names {
    let mut names = Names::default();
    for (id, global) in module.globals.iter().enumerate() {
        match (&global.body, data.addresses[id]) {
            (Body::Function(_), _) => _ = names.symbols.insert(global.name.clone(), id as Symbol),
            (_, Some(address)) => _ = names.numbers.insert(global.name.clone(), address),
            _ => {}
        }
    }
    let symbols = (module.globals.len() as Symbol)..;
    names.symbols.extend(routines.iter().map(|it| it.name.to_owned()).zip(symbols));
    names
}

fn routine(source: &Source, names: &Names) -> Result<Unit> {
    let code = x86::assemble(source, names)?;
    Ok(Unit {
        name: source.name.to_owned(),
        linkage_name: source.name.to_owned(),
        frame_bytes: 2 * code.iter().filter(|it| it.op == Op::Push).count(),
        lines: code
            .into_iter()
            .map(|instruction| Line { instruction, weight: Weight(u32::MAX) })
            .collect(),
        is_routine: true,
    })
}

fn calls(module: &Module) -> Graph {
    let callee = |instruction: &llvm::Instruction| match (
        &instruction.opcode,
        instruction.operands.last(),
    ) {
        (Opcode::Call, Some(llvm::Value { kind: Kind::Global(id, _), .. })) => Some(*id),
        _ => None,
    };
    let callees = |global: &llvm::Global| match &global.body {
        Body::Function(function) => function.instructions().filter_map(callee).collect(),
        _ => Vec::new(),
    };
    Graph(module.globals.iter().map(callees).collect())
}

fn compile(
    around: &Surroundings,
    id: llvm::GlobalId,
    source: &llvm::Function,
    destroyed_by: &[Registers],
    heat: Heat,
) -> Result<tidy::Finished> {
    let mut function = lower(around, id, source)?;
    // Splitting adds copies, for the sake of speed alone.
    let wanted = match heat {
        Heat::Cold => around.optimisations.without(Optimisation::SplitAtLoops),
        Heat::Warm | Heat::Hot => around.optimisations,
    };
    optimise(&mut function, wanted);
    let weights: Vec<_> =
        function.graph().depths().into_iter().map(|depth| heat.weight(depth)).collect();
    let body = allocate(&function, &weights, destroyed_by, around.optimisations)?;
    Ok(tidy::finish(body, around.optimisations))
}
