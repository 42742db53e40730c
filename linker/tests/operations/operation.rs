//! LLVM's operations on integers, and what each gives on the host.

/// An integer's bits, with none set above its width.
pub type Bits = u64;

pub const ARITHMETIC: [&str; 13] = [
    "add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "udiv", "urem", "sdiv", "srem",
];
pub const COMPARISONS: [&str; 10] =
    ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];
/// Intrinsics that take two integers and give a third.
pub const OF_TWO: [&str; 8] =
    ["umin", "umax", "smin", "smax", "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"];
pub const OF_ONE: [&str; 5] = ["abs", "ctpop", "ctlz", "cttz", "bswap"];
pub const WITH_OVERFLOW: [&str; 6] = ["uadd", "usub", "umul", "sadd", "ssub", "smul"];

pub fn wrap(number: i128, width: u32) -> Bits {
    (number & ((1 << width) - 1)) as Bits
}

pub fn signed(bits: Bits, width: u32) -> i128 {
    i128::from(bits) << (128 - width) >> (128 - width)
}

pub fn is_shift(name: &str) -> bool {
    matches!(name, "shl" | "lshr" | "ashr")
}

pub fn is_division(name: &str) -> bool {
    name.ends_with("div") || name.ends_with("rem")
}

/// A number as the operation of this name reads it.
fn read(name: &str, bits: Bits, width: u32) -> i128 {
    let is_signed = name == "ashr" || name.starts_with('s') && !matches!(name, "shl" | "sub");
    if is_signed { signed(bits, width) } else { bits.into() }
}

fn limits(name: &str, width: u32) -> (i128, i128) {
    let least = if name.starts_with('s') { -1 << (width - 1) } else { 0 };
    (least, least + (1 << width) - 1)
}

/// One of [`ARITHMETIC`] or [`OF_TWO`]. It gives nothing where LLVM leaves the result undefined.
pub fn of_two(name: &str, width: u32, first: Bits, second: Bits) -> Option<Bits> {
    let (a, b) = (read(name, first, width), read(name, second, width));
    let (least, most) = limits(name, width);
    if is_shift(name) && second >= width.into() {
        return None;
    }
    if is_division(name) && a.checked_div(b)? > most {
        return None;
    }
    let exact = match name {
        "add" => a + b,
        "sub" => a - b,
        "mul" => a.wrapping_mul(b),
        "and" => a & b,
        "or" => a | b,
        "xor" => a ^ b,
        "shl" => a << second,
        "lshr" | "ashr" => a >> second,
        "udiv" | "sdiv" => a / b,
        "urem" | "srem" => a % b,
        "umin" | "smin" => a.min(b),
        "umax" | "smax" => a.max(b),
        "uadd.sat" | "sadd.sat" => (a + b).clamp(least, most),
        "usub.sat" | "ssub.sat" => (a - b).clamp(least, most),
        _ => panic!("there is no operation {name}"),
    };
    Some(wrap(exact, width))
}

pub fn compare(name: &str, width: u32, first: Bits, second: Bits) -> bool {
    let order = read(name, first, width).cmp(&read(name, second, width));
    match name.trim_start_matches(['u', 's']) {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        "ge" => order.is_ge(),
        _ => panic!("there is no comparison {name}"),
    }
}

/// `ucmp` or `scmp`, as a byte.
pub fn order(name: &str, width: u32, first: Bits, second: Bits) -> Bits {
    wrap(read(name, first, width).cmp(&read(name, second, width)) as i128, 8)
}

pub fn of_one(name: &str, width: u32, bits: Bits) -> Bits {
    match name {
        "abs" => wrap(signed(bits, width).abs(), width),
        "ctpop" => bits.count_ones().into(),
        "ctlz" => (bits.leading_zeros() - (64 - width)).into(),
        "cttz" => bits.trailing_zeros().min(width).into(),
        "bswap" => bits.swap_bytes() >> (64 - width),
        _ => panic!("there is no operation {name}"),
    }
}

/// The wrapped result of one of [`WITH_OVERFLOW`], and whether it overflowed.
pub fn with_overflow(name: &str, width: u32, first: Bits, second: Bits) -> (Bits, bool) {
    let (a, b) = (read(name, first, width), read(name, second, width));
    let (exact, is_huge) = match &name[1..] {
        "add" => a.overflowing_add(b),
        "sub" => a.overflowing_sub(b),
        _ => a.overflowing_mul(b),
    };
    let (least, most) = limits(name, width);
    (wrap(exact, width), is_huge || exact < least || exact > most)
}

/// `fshl` or `fshr`.
pub fn funnel(name: &str, width: u32, [high, low, count]: [Bits; 3]) -> Bits {
    let both = u128::from(high) << width | u128::from(low);
    let count = (count % Bits::from(width)) as u32;
    let dropped = if name == "fshl" { width - count } else { count };
    wrap((both >> dropped) as i128, width)
}
