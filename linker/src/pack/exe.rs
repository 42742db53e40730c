//! The finished program, and its measurements in bytes.

/// Where the start-up code puts the stack pointer.
pub const STACK_TOP: usize = 0xFF80;
/// What the stack holds where it has never been used.
pub const STACK_PAINT: u8 = 0xA5;
/// The name of the subroutines that are made of repeated instructions.
pub const SHARED_RUNS: &str = "shared runs";

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    /// Bytes from the start of the code: what a failed check reports.
    pub address: usize,
    pub bytes: usize,
    pub frame_bytes: usize,
}

#[derive(Debug)]
pub struct Exe {
    pub file: Vec<u8>,
    /// The same code and data with their symbols, for other tools to read.
    pub elf: Vec<u8>,
    /// In the order of their addresses. A routine is here once for each segment that has it.
    pub functions: Vec<Function>,
    pub code: usize,
    pub segments: usize,
    pub far: usize,
    pub data: usize,
    /// Where the code and the data segment lie, counted from where DOS loads the file.
    pub code_start: usize,
    pub data_start: usize,
    /// All the memory that the program needs, with the PSP.
    pub memory: usize,
    pub stack_room: usize,
    /// The stack under the deepest chain of direct calls.
    pub stack_need: usize,
    pub deepest_chain: Vec<Function>,
}

impl Exe {
    pub fn function_at(&self, address: usize) -> Option<&Function> {
        self.functions.iter().find(|it| (it.address..it.address + it.bytes).contains(&address))
    }
}
