//! From LLVM's text to a DOS executable. In memory the code comes first, then the far constants, and
//! last the one segment that holds the data and the stack.

mod elf;
mod exe;
mod image;
mod jumps;
mod mz;
mod segments;
mod share;
mod stack;

pub use exe::{Exe, Function, STACK_PAINT, STACK_TOP};

use crate::data::Data;
use crate::llvm::{self, Module};
use crate::options::{Optimisation, Optimisations};
use crate::program::Program;
use anyhow::{Context, Result, bail, ensure};
use image::Image;

/// The stack that is kept for the BIOS, DOS and interrupts.
const STACK_RESERVE: usize = 768;
const LEAST_STACK: usize = 8 * 1024;
const SEGMENT_BYTES: usize = 0x10000;
const PSP_BYTES: usize = 256;
/// A static of this name says how much memory the program takes beyond its data segment.
const FURTHER_PARAGRAPHS: &str = "FURTHER_PARAGRAPHS";

/// Compiles the IR of a whole program, which starts in its function `enter`.
pub fn link(ir: &str, optimisations: Optimisations) -> Result<Exe> {
    let module = llvm::parse(ir)?;
    let data = Data::new(&module, optimisations.has(Optimisation::MergeConstants))?;
    let floor = data.bytes.len() + STACK_RESERVE;
    let stack_room = STACK_TOP.saturating_sub(floor);
    ensure!(stack_room >= LEAST_STACK, "{} bytes of data leave too little stack", data.bytes.len());
    let numbers = [
        ("STACK_TOP", STACK_TOP as u16),
        ("STACK_PAINT", STACK_PAINT.into()),
        ("DATA_END", data.bytes.len() as u16),
    ];
    let mut program = Program::compile(&module, &data, &numbers, optimisations)?;
    let (stack_need, chain) = stack::deepest(&program);
    if stack_need > stack_room {
        let units = chain.iter().map(|&symbol| &program.units[symbol]);
        let worst = units.max_by_key(|unit| unit.frame_bytes).context("there is no start")?;
        bail!(
            "too little stack: {stack_room} bytes for calls that need {stack_need}, {} of them in {}",
            worst.frame_bytes,
            worst.name
        );
    }
    stack::add_checks(&mut program, &data, floor)?;
    let segments = segments::fill(&program, &data, optimisations.has(Optimisation::Share))?;
    let image = Image::new(&segments, &data)?;
    let in_chain =
        |&symbol: &usize| image.functions.iter().find(|it| it.0 == symbol).map(|it| it.1.clone());
    let memory = image.data_start + SEGMENT_BYTES;
    Ok(Exe {
        file: mz::write(&image),
        elf: elf::write(&image, &program, &module, &data)?,
        functions: image.functions.iter().map(|it| it.1.clone()).collect(),
        code: image.code_end,
        segments: segments.len(),
        far: data.far.iter().map(|(_, bytes)| bytes.len()).sum(),
        data: data.bytes.len(),
        memory,
        total_memory: PSP_BYTES + memory + further_memory(&module),
        stack_room,
        stack_need,
        deepest_chain: chain.iter().filter_map(in_chain).collect(),
    })
}

fn further_memory(module: &Module) -> usize {
    let global = module.globals.iter().find(|global| global.name == FURTHER_PARAGRAPHS);
    let Some(llvm::Body::Static(variable)) = global.map(|global| &global.body) else { return 0 };
    let paragraphs = match &variable.value.kind {
        llvm::Kind::Bytes(bytes) => {
            bytes.iter().rev().fold(0, |sum, &it| sum << 8 | usize::from(it))
        }
        _ => variable.value.number().map_or(0, |number| usize::from(number as u16)),
    };
    paragraphs * image::PARAGRAPH
}
