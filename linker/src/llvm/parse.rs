//! Reads a whole module: its types, statics and functions.

use super::instructions;
use super::module::{Body, Function, Global, Module, Opcode, Parameter, Static};
use super::tokens::Tokens;
use super::values::Scope;
use anyhow::{Context, Result, bail, ensure};

/// The lines that define one global.
struct Item<'a> {
    name: &'a str,
    head: &'a str,
    body: Vec<&'a str>,
}

pub fn parse(text: &str) -> Result<Module> {
    let mut scope = Scope::default();
    let items = survey(text, &mut scope)?;
    let mut globals = Vec::new();
    for item in items {
        // A name in quotes may start with \01, which tells LLVM to leave it as it is.
        let name = item.name[1..].trim_matches('"').trim_start_matches("\\01");
        let mut global = Global { name: name.to_owned(), body: Body::Declared };
        let body = match Tokens::new(item.head).peek() {
            "define" => function(&mut scope, &item).map(Body::Function),
            "declare" => Ok(Body::Declared),
            _ => variable(&mut scope, item.head),
        };
        global.body = body.with_context(|| format!("in {}", global.plain_name()))?;
        globals.push(global);
    }
    Ok(Module { globals })
}

/// Finds the globals, and notes every name, since one may be used before its definition.
fn survey<'a>(text: &'a str, scope: &mut Scope<'a>) -> Result<Vec<Item<'a>>> {
    let mut items = Vec::new();
    let mut aliases = Vec::new();
    let mut lines = text.lines().map(str::trim_ascii);
    while let Some(head) = lines.next() {
        let mut tokens = Tokens::new(head);
        let first = tokens.take();
        if first.starts_with('%') {
            scope.types.insert(first, head.split_once(" = type ").context("a bad type")?.1);
        } else if first.starts_with('!') {
            let is_range = ["=", "!", "{"].iter().all(|token| tokens.accept(token));
            if let (true, Ok(Some(bounds)), "}") = (is_range, tokens.bounds(), tokens.peek()) {
                scope.ranges.insert(first, bounds);
            }
        } else if first == "module" {
            bail!("`global_asm!` is not supported");
        } else if first.starts_with('@') || first == "define" || first == "declare" {
            let name = first_global(head).context("a global has no name")?;
            let body = match first {
                "define" => lines.by_ref().take_while(|&line| line != "}").collect(),
                _ => Vec::new(),
            };
            if tokens.seek("alias") {
                aliases.push((name, head.rsplit_once(", ").and_then(|it| first_global(it.1))));
            } else if !name.starts_with("@llvm.") {
                scope.globals.insert(name, items.len());
                items.push(Item { name, head, body });
            }
        }
    }
    for (name, target) in aliases {
        let target = target.and_then(|target| scope.globals.get(target));
        let target = *target.with_context(|| format!("the alias {name} stands for nothing"))?;
        scope.globals.insert(name, target);
    }
    Ok(items)
}

fn first_global(line: &str) -> Option<&str> {
    Some(Tokens::new(&line[line.find('@')?..]).peek())
}

fn variable(scope: &mut Scope, line: &str) -> Result<Body> {
    let mut tokens = Tokens::new(line);
    let mut has_no_identity = false;
    let is_constant = loop {
        match tokens.take() {
            "constant" => break true,
            "global" => break false,
            "external" => return Ok(Body::Declared),
            "unnamed_addr" => has_no_identity = true,
            "thread_local" | "" => bail!("this kind of static is not supported"),
            _ => {}
        }
    };
    let value = scope.typed(&mut tokens)?;
    let can_merge = is_constant && has_no_identity;
    let mut variable = Static { value, section: None, alignment: 2, can_merge };
    while tokens.accept(",") {
        match tokens.take() {
            "section" => variable.section = Some(tokens.take().trim_matches('"').to_owned()),
            "align" => variable.alignment = tokens.number()?,
            _ => {}
        }
    }
    Ok(Body::Static(variable))
}

fn function(scope: &mut Scope, item: &Item) -> Result<Function> {
    scope.locals.clear();
    scope.blocks.clear();
    let mut tokens = Tokens::new(item.head);
    tokens.expect("define")?;
    let returns = scope.ty(&mut tokens)?;
    tokens.expect(item.name)?;
    tokens.expect("(")?;
    let mut parameters = Vec::new();
    while tokens.has_item(")")? {
        tokens.range = None;
        let value = scope.typed(&mut tokens)?;
        let local = value.local().context("a parameter has no name")?;
        parameters.push(Parameter { local, ty: value.ty, bounds: tokens.range });
    }
    let mut blocks = Vec::new();
    for lines in split_blocks(scope, &item.body) {
        let mut block = Vec::new();
        for line in lines {
            block.extend(instructions::read(scope, &line).with_context(|| format!("at `{line}`"))?);
        }
        use Opcode::{Branch, Jump, Return, Switch, Unreachable};
        let last = block.last().map(|last| &last.opcode);
        let is_whole = matches!(last, Some(Jump | Branch | Switch | Return | Unreachable));
        ensure!(is_whole, "a block has no end");
        blocks.push(block);
    }
    ensure!(!blocks.is_empty(), "the function has no body");
    Ok(Function { parameters, returns, blocks, locals: scope.locals.len() })
}

/// Gives the instructions of each block, one to a line, and notes the blocks' names.
fn split_blocks(scope: &mut Scope, body: &[&str]) -> Vec<Vec<String>> {
    let mut blocks: Vec<Vec<String>> = Vec::new();
    let mut lines = body.iter().filter(|line| !line.is_empty() && !line.starts_with([';', '#']));
    while let Some(line) = lines.next() {
        let mut tokens = Tokens::new(line);
        let first = tokens.take();
        let is_label = tokens.accept(":");
        if is_label || blocks.is_empty() {
            // An entry with no label takes the number after those of the unnamed parameters.
            let unnamed = || scope.locals.keys().filter(|it| it[1..].parse::<u32>().is_ok());
            let name = if is_label { first.to_owned() } else { unnamed().count().to_string() };
            scope.blocks.insert(name, blocks.len());
            blocks.push(Vec::new());
        }
        if let (false, Some(block)) = (is_label, blocks.last_mut()) {
            let mut whole = line.to_string();
            if line.ends_with('[') {
                let cases = lines.by_ref().take_while(|line| !line.starts_with(']'));
                whole.extend(cases.flat_map(|case| [" ", case]));
                whole.push(']');
            }
            block.push(whole);
        }
    }
    blocks
}
