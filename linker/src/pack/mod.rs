//! From LLVM's text to a DOS executable. In memory the program's further memory comes first, then
//! the code, the far constants, and last the one segment that holds the data and the stack.

mod elf;
mod exe;
mod image;
mod jumps;
mod mz;
mod packed;
mod segments;
mod share;
mod stack;

pub use exe::{Exe, Function, SHARED_RUNS, STACK_PAINT, STACK_TOP};

use crate::data::Data;
use crate::heat::HeatList;
use crate::llvm::{self, Module};
use crate::options::{Optimisation, Optimisations};
use crate::program::Program;
use anyhow::{Context, Result, bail, ensure};
use image::Image;
use packed::{PSP_BYTES, Places};

/// The stack that is kept for the BIOS, DOS and interrupts.
const STACK_RESERVE: usize = 768;
const LEAST_STACK: usize = 8 * 1024;
const SEGMENT_BYTES: usize = 0x10000;
/// A static of this name says how much memory the program wants below its code.
/// A program that wants none has no room to unpack in, and is not compressed.
const FURTHER_PARAGRAPHS: &str = "FURTHER_PARAGRAPHS";

/// Compiles the IR of a whole program, which starts in its function `enter`.
pub fn link(ir: &str, optimisations: Optimisations, heat: &HeatList) -> Result<Exe> {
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
    let mut program = Program::compile(&module, &data, &numbers, optimisations, heat)?;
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
    let code_start = further_memory(&module);
    let data_start = code_start + image.data_start;
    let places = Places { code: code_start, data: data_start, end: data_start + SEGMENT_BYTES };
    let file = if code_start == 0 {
        let start = mz::Start { code: 0, stack: data_start, stack_pointer: STACK_TOP };
        mz::write(&image.bytes, &image.relocations, &start)
    } else {
        let unpacker = [segments::of_routine(&program, "unpack")?];
        packed::write(&image, &Image::new(&unpacker, &Data::default())?.bytes, &places)?
    };
    Ok(Exe {
        file,
        elf: elf::write(&image, &program, &module, &data)?,
        functions: image.functions.iter().map(|it| it.1.clone()).collect(),
        code: image.code_end,
        segments: segments.len(),
        far: data.far.iter().map(|(_, bytes)| bytes.len()).sum(),
        data: data.bytes.len(),
        code_start,
        data_start,
        memory: PSP_BYTES + places.end,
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
