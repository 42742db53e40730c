//! Says where the bytes of the EXE go.

use anyhow::{Context, Result};
use linker::pack::{Exe, Function};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const BIGGEST: usize = 40;

pub fn summary(exe: &Exe) -> String {
    let Exe { code, segments, data, far, stack_room, stack_need, .. } = exe;
    format!(
        "YINIT.EXE: {} bytes. Code {code} in {segments} segments, data {data}, \
         far text {far}.\nRoom for the stack: {stack_room}; the deepest direct calls need {stack_need}.\n\
         Memory in all: {} bytes.",
        exe.file.len(),
        exe.memory
    )
}

/// The first two modules in a function's path, or its crate if that is not the game.
fn module(function: &Function) -> String {
    let Some((_, path)) = function.name.split_once("fire_and_sword::") else {
        let name = function.name.trim_start_matches('<').split_once("::");
        return name.map_or("assembly", |(name, _)| name).to_owned();
    };
    let mut names: Vec<_> = path.split("::").collect();
    names.pop();
    let is_module = |name: &&str| name.chars().all(|it| it.is_lowercase() || it == '_');
    names.into_iter().take_while(is_module).take(2).collect::<Vec<_>>().join("::")
}

pub fn print_tables(exe: &Exe) {
    let mut modules = BTreeMap::<String, usize>::new();
    for function in &exe.functions {
        let module = module(function);
        if let Some((layer, _)) = module.split_once("::") {
            *modules.entry(layer.to_owned()).or_default() += function.bytes;
        }
        *modules.entry(module).or_default() += function.bytes;
    }
    tell!("\nCode by module, with what is inlined into it:");
    for (module, bytes) in modules {
        tell!("{bytes:8}  {}{module}", if module.contains("::") { "  " } else { "" });
    }
    let mut functions: Vec<_> = exe.functions.iter().collect();
    functions.sort_by_key(|function| Reverse(function.bytes));
    tell!("\nThe biggest functions:");
    functions.iter().take(BIGGEST).for_each(|it| tell!("{:8}  {}", it.bytes, it.name));
    tell!("\nThe frames of the deepest direct calls:");
    exe.deepest_chain.iter().for_each(|it| tell!("{:8}  {}", it.frame_bytes, it.name));
}

/// The function that holds an address which a failed check reported.
pub fn print_place(exe: &Exe, address: &str) -> Result<()> {
    let address = address.parse().with_context(|| format!("{address} is not a number"))?;
    let function =
        exe.function_at(address).with_context(|| format!("no function is at {address}"))?;
    tell!("{address} is {} bytes into {}", address - function.address, function.name);
    Ok(())
}
