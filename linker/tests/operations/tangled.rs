//! Random functions with branches, loops, calls and arrays, and more values than registers.

use crate::builder::{Builder, Case, Value};
use crate::dice::Dice;
use crate::operation::{self, Bits, COMPARISONS, OF_ONE};
use crate::single::{binary_operations, is_lowered, random_inputs};

/// As often as the game has them.
const WIDTHS: [u32; 10] = [8, 8, 8, 8, 16, 16, 16, 32, 32, 64];
const STEPS: usize = 14;
const DEEPEST: usize = 2;
const INPUTS: usize = 10;
/// The elements of each array.
const LENGTH: usize = 4;

/// Functions with more arguments than registers, for the random ones to call.
pub fn helpers() -> String {
    let helper = |width| {
        format!(
            "define i{width} @helper{width}(i8 %a, i32 %b, i{width} %c, i16 %d, i8 %e) {{
             %a1 = zext i8 %a to i32\n %d1 = zext i16 %d to i32\n %e1 = sext i8 %e to i32
             %x = sub i32 %b, %a1\n %y = xor i32 %x, %d1\n %z = add i32 %y, %e1
             %wide = zext i32 %z to i64\n %narrow = trunc i64 %wide to i{width}
             %result = sub i{width} %narrow, %c\n ret i{width} %result\n}}\n"
        )
    };
    [8, 16, 32].map(helper).concat()
}

pub fn cases(seed: u64, count: usize) -> Vec<Case> {
    let mut dice = Dice::new(seed);
    let case = |_| {
        let widths = [(); 3].map(|()| dice.pick(&WIDTHS));
        let to = Builder::new(&widths, &random_inputs(&mut dice, &widths, INPUTS, 0));
        let values = to.parameters.clone();
        let mut tangle = Tangle {
            to,
            dice: Dice::new(dice.number(64, 0) ^ dice.below(1 << 30) as u64),
            values,
            depth: 0,
        };
        let result = tangle.steps(STEPS, 32);
        tangle.to.finish(result)
    };
    (0..count).map(case).collect()
}

/// What is written depends only on the dice, and never on the inputs.
#[derive(Clone)]
struct Tangle {
    to: Builder,
    dice: Dice,
    /// The values that the block being written may use.
    values: Vec<Value>,
    depth: usize,
}

impl Tangle {
    /// Takes some steps, and gives a value that depends on many of them.
    fn steps(&mut self, count: usize, width: u32) -> Value {
        let known = self.values.len();
        self.depth += 1;
        for _ in 0..count {
            let value = self.step();
            self.values.push(value);
        }
        self.depth -= 1;
        let mut sum = self.variable(width);
        for value in self.values.split_off(known) {
            if self.dice.below(3) > 0 {
                let value = self.to.resize(&value, width, false);
                sum = self.to.apply(self.dice.pick(&["add", "sub", "xor"]), &sum, &value);
            }
        }
        sum
    }

    fn variable(&mut self, width: u32) -> Value {
        let value = self.dice.pick(&self.values);
        self.to.resize(&value, width, self.dice.below(3) == 0)
    }

    fn operand(&mut self, width: u32) -> Value {
        if self.dice.below(4) == 0 {
            return self.to.constant(width, self.dice.number(width, 0));
        }
        self.variable(width)
    }

    fn masked(&mut self, value: &Value, mask: Bits) -> Value {
        self.to.apply("and", value, &self.to.constant(value.width, mask))
    }

    fn condition(&mut self) -> Value {
        let width = self.dice.pick(&WIDTHS);
        let (a, b) = (self.variable(width), self.operand(width));
        let condition = self.to.apply(self.dice.pick(&COMPARISONS), &a, &b);
        if self.dice.below(4) > 0 {
            return condition;
        }
        let other = self.condition();
        self.to.apply(self.dice.pick(&["and", "or", "xor"]), &condition, &other)
    }

    fn step(&mut self) -> Value {
        let width = self.dice.pick(&WIDTHS);
        let may_nest = self.depth <= DEEPEST;
        match self.dice.below(20) {
            0 if may_nest => self.branches(width),
            1 if may_nest => self.repeat(width),
            2 => self.array(width),
            3 => self.call(width.min(32)),
            4 | 5 => {
                let (condition, yes, no) =
                    (self.condition(), self.operand(width), self.operand(width));
                self.to.select(&condition, &yes, &no)
            }
            6 => {
                let (name, value) = (self.dice.pick(&OF_ONE), self.variable(width));
                if is_lowered(name, width) { self.to.apply_to_one(name, &value) } else { value }
            }
            _ => self.binary(width),
        }
    }

    fn binary(&mut self, width: u32) -> Value {
        let mut names = if self.dice.below(2) == 0 {
            operation::ARITHMETIC.to_vec()
        } else {
            binary_operations()
        };
        names.retain(|name| is_lowered(name, width));
        let name = self.dice.pick(&names);
        let (a, mut b) = (self.variable(width), self.variable(width));
        if self.dice.below(3) == 0 {
            let number = self.dice.number(width, 0);
            let number =
                if operation::is_shift(name) { number % Bits::from(width) } else { number };
            b = self.to.constant(width, number.max(operation::is_division(name).into()));
        } else if operation::is_shift(name) {
            b = self.masked(&b, (width - 1).into());
        } else if operation::is_division(name) {
            b = self.to.apply("or", &b, &self.to.constant(width, 1));
        }
        self.to.apply(name, &a, &b)
    }

    /// An `if` or a `switch`. Some arms are bare edges to the block where they join.
    fn branches(&mut self, width: u32) -> Value {
        let is_switch = self.dice.below(2) == 0;
        let arms = if is_switch { 3 + self.dice.below(6) } else { 2 };
        let labels: Vec<String> = (0..arms).map(|_| self.to.name()).collect();
        let bare = self.dice.below(2 * arms);
        let bare_arm = (self.operand(width), self.to.block.clone());
        let join = labels.get(bare).cloned().unwrap_or_else(|| self.to.name());
        let taken = if is_switch { self.switch(&labels) } else { self.fork(&labels) };
        let mut results = Vec::new();
        for label in &labels {
            if *label == join {
                results.push(bare_arm.clone());
                continue;
            }
            self.to.begin_block(label);
            let count = self.dice.below(3);
            results.push((self.steps(count, width), self.to.block.clone()));
            self.to.lines.push(format!("br label %{join}"));
        }
        self.to.begin_block(&join);
        let edges: Vec<_> =
            results.iter().map(|(it, from)| format!("[ {}, %{from} ]", it.name)).collect();
        let phi = format!("phi i{width} {}", edges.join(", "));
        self.to.value(phi, width, |set| Some(results[taken[set]].0.bits[set]))
    }

    /// Gives the arm that each set of inputs takes.
    fn fork(&mut self, labels: &[String]) -> Vec<usize> {
        let condition = self.condition();
        self.to.lines.push(format!(
            "br {}, label %{}, label %{}",
            condition.typed(),
            labels[1],
            labels[0]
        ));
        condition.bits.iter().map(|&bit| bit as usize).collect()
    }

    fn switch(&mut self, labels: &[String]) -> Vec<usize> {
        let width = self.dice.pick(&[8, 16, 32]);
        let (first, stride) = (self.dice.number(width, 0), self.dice.pick(&[1, 1, 3]));
        let value = self.variable(width);
        let small = self.masked(&value, 15);
        let value = self.to.apply("add", &small, &self.to.constant(width, first.wrapping_sub(2)));
        let key = |arm| self.to.constant(width, first.wrapping_add(stride * (arm as Bits - 1)));
        let keys: Vec<Value> = (1..labels.len()).map(key).collect();
        self.to.lines.push(format!("switch {}, label %{} [", value.typed(), labels[0]));
        for (key, label) in keys.iter().zip(&labels[1..]) {
            self.to.lines.push(format!("{}, label %{label}", key.typed()));
        }
        self.to.lines.push("]".into());
        let arm =
            |bits: &Bits| keys.iter().position(|key| key.bits[0] == *bits).map_or(0, |at| at + 1);
        value.bits.iter().map(arm).collect()
    }

    /// A loop with two values that swap places on each round, which is where copies go wrong.
    fn repeat(&mut self, width: u32) -> Value {
        let rounds = 1 + self.dice.below(4) as Bits;
        let counter_width = self.dice.pick(&[8, 16]);
        let starts = [self.to.constant(counter_width, 0), self.operand(width), self.operand(width)];
        let (before, head, after) = (self.to.block.clone(), self.to.name(), self.to.name());
        self.to.lines.push(format!("br label %{head}"));
        self.to.begin_block(&head);
        let phis_at = self.to.lines.len();
        let mut phis =
            starts.clone().map(|start| Value { name: format!("%{}", self.to.name()), ..start });

        // Each round writes the same text from the same dice, with that round's numbers.
        let at_head = self.clone();
        let mut nexts = starts.clone();
        for round in 0..rounds {
            if round > 0 {
                self.to.rewind(&at_head.to);
                self.dice = at_head.dice.clone();
                for (phi, next) in phis.iter_mut().zip(&nexts) {
                    phi.bits.clone_from(&next.bits);
                }
            }
            self.values.extend(phis.clone());
            let result = self.steps(3, width);
            self.values.truncate(at_head.values.len());
            let result = self.to.apply("add", &result, &phis[2]);
            let count = self.to.apply("add", &phis[0], &self.to.constant(counter_width, 1));
            nexts = [count, result, phis[1].clone()];
        }
        let is_done = self.to.apply("eq", &nexts[0], &self.to.constant(counter_width, rounds));
        self.to.lines.push(format!("br {}, label %{after}, label %{head}", is_done.typed()));
        for ((phi, start), next) in phis.iter().zip(&starts).zip(&nexts) {
            let edges =
                format!("[ {}, %{before} ], [ {}, %{} ]", start.name, next.name, self.to.block);
            self.to.lines.insert(phis_at, format!("{} = phi i{} {edges}", phi.name, phi.width));
        }
        self.to.begin_block(&after);
        self.to.apply("xor", &nexts[1], &phis[2])
    }

    /// The address of an element, and its index for each set of inputs.
    fn element(&mut self, array: &str, width: u32) -> (String, Vec<usize>) {
        let index = self.variable(16);
        let index = self.masked(&index, LENGTH as Bits - 1);
        let address =
            self.to.write(format!("getelementptr i{width}, ptr {array}, {}", index.typed()));
        (address, index.bits.iter().map(|&index| index as usize).collect())
    }

    /// Fills an array, changes one element between two loads, and reads a copy of it all.
    fn array(&mut self, width: u32) -> Value {
        let bytes = LENGTH * width as usize / 8;
        let [array, copy] = [(); 2].map(|()| self.to.begin_local(bytes));
        let filler = self.operand(8);
        self.to.lines.push(format!(
            "call void @llvm.memset.p0.i16(ptr {array}, {}, i16 {bytes}, i1 false)",
            filler.typed()
        ));
        let spread = |&byte: &Bits| [(byte * 0x0101_0101_0101_0101) >> (64 - width); LENGTH];
        let mut contents: Vec<[Bits; LENGTH]> = filler.bits.iter().map(spread).collect();
        let load = |address: &str| format!("load i{width}, ptr {address}");
        let mut early = self.variable(width);
        for _ in 0..2 {
            let (address, index) = self.element(&array, width);
            early = self.to.value(load(&address), width, |set| Some(contents[set][index[set]]));
            let (address, index) = self.element(&array, width);
            let old = self.to.value(load(&address), width, |set| Some(contents[set][index[set]]));
            let change = self.operand(width);
            let new = self.to.apply(self.dice.pick(&["add", "sub", "or", "xor"]), &old, &change);
            self.to.lines.push(format!("store {}, ptr {address}", new.typed()));
            for (set, elements) in contents.iter_mut().enumerate() {
                elements[index[set]] = new.bits[set];
            }
        }
        let mover = self.dice.pick(&["memcpy", "memmove"]);
        self.to.lines.push(format!(
            "call void @llvm.{mover}.p0.p0.i16(ptr {copy}, ptr {array}, i16 {bytes}, i1 false)"
        ));
        self.to.end_local(&array);
        let (address, index) = self.element(&copy, width);
        let late = self.to.value(load(&address), width, |set| Some(contents[set][index[set]]));
        self.to.end_local(&copy);
        self.to.apply("add", &early, &late)
    }

    fn call(&mut self, width: u32) -> Value {
        let arguments = [8, 32, width, 16, 8].map(|width| self.operand(width));
        let list = arguments.each_ref().map(Value::typed).join(", ");
        let work = |set: usize| {
            let [a, b, c, d, e] = arguments.each_ref().map(|it| i128::from(it.bits[set]));
            Some(operation::wrap(((b - a) ^ d) + operation::signed(e as Bits, 8) - c, width))
        };
        self.to.value(format!("call i{width} @helper{width}({list})"), width, work)
    }
}
