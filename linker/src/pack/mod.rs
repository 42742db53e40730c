//! The packer: from a relocatable ELF file of 16-bit code to a DOS executable.

mod data;
mod decode;
mod elf;
mod live;
mod mz;
mod narrow;
mod segment;
mod share;
mod shorten;
mod stack;
mod step;
mod widths;

use anyhow::{Context, Result, ensure};
use data::Data;
use elf::Target;

/// Where the start-up code puts the stack pointer.
pub const STACK_TOP: usize = 0xFF80;
/// The stack that is kept for the BIOS, DOS and interrupts.
const STACK_RESERVE: usize = 768;
const LEAST_STACK: usize = 8 * 1024;

/// A function as it was packed.
#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    /// Bytes from the start of the code: what a failed check reports.
    pub address: usize,
    pub bytes: usize,
    pub frame_bytes: usize,
}

/// A DOS executable and its measurements, in bytes.
#[derive(Debug)]
pub struct Exe {
    pub file: Vec<u8>,
    pub functions: Vec<Function>,
    /// The code as the compiler left it.
    pub compiled: usize,
    pub code: usize,
    pub segments: usize,
    pub far: usize,
    pub data: usize,
    /// The memory from the start of the code to the end of the stack.
    pub memory: usize,
    pub stack_room: usize,
    /// The stack under the deepest chain of direct calls.
    pub stack_need: usize,
    pub deepest_chain: Vec<Function>,
}

pub fn pack(elf: &[u8]) -> Result<Exe> {
    let program = elf::read(elf)?;
    let data = Data::new(&program.data)?;
    let floor = data.bytes.len() + STACK_RESERVE;
    let stack_room = STACK_TOP.saturating_sub(floor);
    ensure!(stack_room >= LEAST_STACK, "{} bytes of data leave too little stack", data.bytes.len());

    let name = |number: usize| format!("in {}", program.functions[number].name);
    let mut functions = Vec::new();
    for (number, function) in program.functions.iter().enumerate() {
        functions.push(decode::decode(number, function, &data).with_context(|| name(number))?);
    }
    let popped: Vec<_> = functions.iter().map(|steps| stack::popped(steps)).collect();
    let mut frames = Vec::new();
    for (number, steps) in functions.iter().enumerate() {
        frames.push(stack::measure(steps, &popped).with_context(|| name(number))?);
    }
    let references =
        program.functions.iter().chain(&program.data).flat_map(|it| it.references.values());
    let pointed_at = references.filter_map(|reference| match reference.target {
        Target::Function(number) if !reference.is_branch => Some(number),
        _ => None,
    });
    let pointed_at = pointed_at.collect();
    shorten::shorten(&mut functions, &frames, &pointed_at);
    let calls = stack::Calls { frames: &frames, pointed_at: &pointed_at };
    for (steps, need) in functions.iter_mut().zip(calls.checks()) {
        if let Some(need) = need {
            steps.splice(..0, stack::check(floor + need)?);
        }
    }
    let segments = segment::fill(&functions)?;
    let image = mz::write(&segments, &program.far, &data)?;

    let describe = |number: usize| Function {
        name: program.functions[number].name.clone(),
        address: image.addresses[number].start,
        bytes: image.addresses[number].len(),
        frame_bytes: frames[number].bytes,
    };
    let (stack_need, chain) = calls.deepest();
    let deepest_chain: Vec<_> = chain.into_iter().map(describe).collect();
    if stack_need > stack_room {
        let worst = deepest_chain.iter().max_by_key(|it| it.frame_bytes).context("no start")?;
        anyhow::bail!(
            "too little stack: {stack_room} bytes for calls that need {stack_need}, {} of them in {}",
            worst.frame_bytes,
            worst.name
        );
    }
    Ok(Exe {
        functions: (0..functions.len()).map(describe).collect(),
        compiled: program.functions.iter().map(|function| function.bytes.len()).sum(),
        code: segments.iter().map(|segment| segment.block.bytes.len()).sum(),
        segments: segments.len(),
        far: program.far.iter().map(|section| section.bytes.len()).sum(),
        data: data.bytes.len(),
        memory: image.bytes_before_data + 0x10000,
        stack_room,
        stack_need,
        deepest_chain,
        file: image.file,
    })
}

impl Exe {
    pub fn function_at(&self, address: usize) -> Option<&Function> {
        self.functions.iter().find(|it| (it.address..it.address + it.bytes).contains(&address))
    }
}
