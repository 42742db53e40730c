//! Writes a function as LLVM's text, and works out on the host what it gives for many inputs.

use crate::operation::{self, Bits, signed, wrap};

/// A value in the text, and what it is for each set of inputs.
#[derive(Clone)]
pub struct Value {
    pub name: String,
    pub width: u32,
    pub bits: Vec<Bits>,
}

impl Value {
    pub fn typed(&self) -> String {
        format!("i{} {}", self.width, self.name)
    }
}

/// A function of up to three integers, and what it must give.
pub struct Case {
    pub parameters: Vec<Value>,
    pub body: Vec<String>,
    pub result: Value,
    /// The sets of inputs for which LLVM defines the result.
    pub defined: Vec<usize>,
}

#[derive(Clone)]
pub struct Builder {
    pub parameters: Vec<Value>,
    pub lines: Vec<String>,
    allocas: Vec<String>,
    /// The block being written.
    pub block: String,
    is_defined: Vec<bool>,
    names: usize,
}

impl Builder {
    /// Each set of inputs has a number for each width.
    pub fn new(widths: &[u32], inputs: &[Vec<Bits>]) -> Builder {
        let parameter = |(index, &width)| Value {
            name: format!("%p{index}"),
            width,
            bits: inputs.iter().map(|set| set[index]).collect(),
        };
        Builder {
            parameters: widths.iter().enumerate().map(parameter).collect(),
            lines: Vec::new(),
            allocas: Vec::new(),
            block: "start".into(),
            is_defined: vec![true; inputs.len()],
            names: 0,
        }
    }

    pub fn finish(self, result: Value) -> Case {
        let defined = (0..self.is_defined.len()).filter(|&set| self.is_defined[set]).collect();
        Case {
            parameters: self.parameters,
            body: [self.allocas, self.lines].concat(),
            result,
            defined,
        }
    }

    /// Takes back what was written since `earlier`, but not what was learnt of the inputs.
    pub fn rewind(&mut self, earlier: &Builder) {
        *self = Builder { is_defined: std::mem::take(&mut self.is_defined), ..earlier.clone() };
    }

    /// The address of some bytes on the stack, until [`Builder::end_local`].
    pub fn begin_local(&mut self, bytes: usize) -> String {
        let name = format!("%{}", self.name());
        self.allocas.push(format!("{name} = alloca [{bytes} x i8], align 2"));
        self.lines.push(format!("call void @llvm.lifetime.start.p0(ptr {name})"));
        name
    }

    pub fn end_local(&mut self, name: &str) {
        self.lines.push(format!("call void @llvm.lifetime.end.p0(ptr {name})"));
    }

    /// A new name, without its `%`.
    pub fn name(&mut self) -> String {
        self.names += 1;
        format!("n{}", self.names)
    }

    pub fn begin_block(&mut self, name: &str) {
        self.lines.push(format!("{name}:"));
        self.block = name.to_owned();
    }

    /// Writes an instruction, and gives the name of its result.
    pub fn write(&mut self, instruction: String) -> String {
        let name = format!("%{}", self.name());
        self.lines.push(format!("{name} = {instruction}"));
        name
    }

    /// Writes an instruction whose result `work` gives for each set of inputs.
    pub fn value(
        &mut self,
        instruction: String,
        width: u32,
        work: impl Fn(usize) -> Option<Bits>,
    ) -> Value {
        let mut bits = Vec::new();
        for (set, is_defined) in self.is_defined.iter_mut().enumerate() {
            let result = work(set);
            *is_defined &= result.is_some();
            bits.push(result.unwrap_or(0));
        }
        Value { name: self.write(instruction), width, bits }
    }

    pub fn constant(&self, width: u32, number: Bits) -> Value {
        let number = wrap(number.into(), width);
        let name = match width {
            1 => (number == 1).to_string(),
            _ => signed(number, width).to_string(),
        };
        Value { name, width, bits: vec![number; self.is_defined.len()] }
    }

    /// Any operation on two integers of one width, by LLVM's name for it.
    pub fn apply(&mut self, name: &str, a: &Value, b: &Value) -> Value {
        let width = a.width;
        let both = format!("{}, {}", a.typed(), b.typed());
        if operation::COMPARISONS.contains(&name) {
            let work = |set| Some(operation::compare(name, width, a.bits[set], b.bits[set]).into());
            return self.value(format!("icmp {name} {}, {}", a.typed(), b.name), 1, work);
        }
        if name.ends_with("cmp") {
            let work = |set| Some(operation::order(name, width, a.bits[set], b.bits[set]));
            return self.value(format!("call i8 @llvm.{name}.i8.i{width}({both})"), 8, work);
        }
        if operation::WITH_OVERFLOW.contains(&name) {
            return self.with_overflow(name, a, b);
        }
        let instruction = if operation::ARITHMETIC.contains(&name) {
            format!("{name} {}, {}", a.typed(), b.name)
        } else {
            format!("call i{width} @llvm.{name}.i{width}({both})")
        };
        self.value(instruction, width, |set| {
            operation::of_two(name, width, a.bits[set], b.bits[set])
        })
    }

    /// The wrapped result, with all its bits flipped if it overflowed.
    fn with_overflow(&mut self, name: &str, a: &Value, b: &Value) -> Value {
        let width = a.width;
        let pair = format!("{{ i{width}, i1 }}");
        let callee = format!("@llvm.{name}.with.overflow.i{width}");
        let call = self.write(format!("call {pair} {callee}({}, {})", a.typed(), b.typed()));
        let work = |set| operation::with_overflow(name, width, a.bits[set], b.bits[set]);
        let field = |index| format!("extractvalue {pair} {call}, {index}");
        let result = self.value(field(0), width, |set| Some(work(set).0));
        let overflowed = self.value(field(1), 1, |set| Some(work(set).1.into()));
        let mask = self.resize(&overflowed, width, true);
        self.apply("xor", &result, &mask)
    }

    pub fn apply_to_one(&mut self, name: &str, a: &Value) -> Value {
        let width = a.width;
        let flag = if matches!(name, "ctpop" | "bswap") { "" } else { ", i1 false" };
        let call = format!("call i{width} @llvm.{name}.i{width}({}{flag})", a.typed());
        self.value(call, width, |set| Some(operation::of_one(name, width, a.bits[set])))
    }

    pub fn funnel(&mut self, name: &str, operands: [&Value; 3]) -> Value {
        let width = operands[0].width;
        let list = operands.map(Value::typed).join(", ");
        let work = |set| Some(operation::funnel(name, width, operands.map(|it| it.bits[set])));
        self.value(format!("call i{width} @llvm.{name}.i{width}({list})"), width, work)
    }

    /// Truncates or extends, if the width differs.
    pub fn resize(&mut self, a: &Value, width: u32, is_signed: bool) -> Value {
        let name = match a.width {
            from if from == width => return a.clone(),
            from if from > width => "trunc",
            _ if is_signed => "sext",
            _ => "zext",
        };
        let read = |bits| if is_signed { signed(bits, a.width) } else { i128::from(bits) };
        let work = |set| Some(wrap(read(a.bits[set]), width));
        self.value(format!("{name} {} to i{width}", a.typed()), width, work)
    }

    pub fn select(&mut self, condition: &Value, yes: &Value, no: &Value) -> Value {
        let instruction = format!("select {}, {}, {}", condition.typed(), yes.typed(), no.typed());
        let work = |set| Some(if condition.bits[set] == 1 { yes.bits[set] } else { no.bits[set] });
        self.value(instruction, yes.width, work)
    }
}
