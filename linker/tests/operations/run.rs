//! Links cases into programs, runs them on the 8088, and compares their results with the host's.

use crate::builder::{Case, Value};
use crate::tangled;
use linker::{HeatList, Optimisations};
use xt::Xt;

/// Keeps a program within the memory of a PC.
const LINES_IN_A_PROGRAM: usize = 6000;
/// A record is five fields: the case's number, three inputs and the result.
const FIELD: usize = 8;
const RECORD: usize = 5 * FIELD;
const RESULT_AT: usize = 4 * FIELD;
const RECORDS: usize = 600;
/// Lies before the records, so that the host can find them.
const MARK: &str = "RECORDS!";
/// What is around a result, and must stay.
const UNTOUCHED: u8 = 0xEE;
const MOST_SECONDS: u32 = 120;

/// Runs each record's case, until one has a negative number.
fn driver(cases: usize) -> String {
    let room = RECORD * (RECORDS + 1);
    let pointers: Vec<_> = (0..cases).map(|number| format!("ptr @case{number}")).collect();
    format!(
        "@records = global <{{ [8 x i8], [{room} x i8] }}> \
             <{{ [8 x i8] c\"{MARK}\", [{room} x i8] zeroinitializer }}>, align 2
        @cases = constant [{cases} x ptr] [{pointers}], align 2
        define void @enter(i16 %psp) {{
        start:
            %first = getelementptr i8, ptr @records, i16 8
            br label %next
        next:
            %record = phi ptr [ %first, %start ], [ %after, %run ]
            %number = load i16, ptr %record
            %is_last = icmp slt i16 %number, 0
            br i1 %is_last, label %end, label %run
        run:
            %place = getelementptr ptr, ptr @cases, i16 %number
            %case = load ptr, ptr %place
            call void %case(ptr %record)
            %after = getelementptr i8, ptr %record, i16 {RECORD}
            br label %next
        end:
            call void @exit_to_dos(i8 0)
            unreachable
        }}
        declare void @exit_to_dos(i8)
        ",
        pointers = pointers.join(", ")
    )
}

/// The case as a function of a record. Its inputs come from memory, or else as arguments.
fn text(case: &Case, number: usize, takes_arguments: bool) -> String {
    let mut loads = format!("%out = getelementptr i8, ptr %record, i16 {RESULT_AT}\n");
    for (field, Value { name, width, .. }) in (1..).zip(&case.parameters) {
        loads += &format!("{name}at = getelementptr i8, ptr %record, i16 {}\n", field * FIELD);
        loads += &format!("{name} = load i{width}, ptr {name}at\n");
    }
    let head = format!("define void @case{number}(ptr %record) {{\nstart:\n{loads}");
    let body = case.body.join("\n");
    let rest = format!("{body}\nstore {}, ptr %out\nret void\n}}\n", case.result.typed());
    if !takes_arguments {
        return head + &rest;
    }
    let arguments: Vec<_> = case.parameters.iter().map(Value::typed).collect();
    let inner = format!("void @inner{number}({}, ptr %out)", arguments.join(", "));
    format!("{head}call {inner}\nret void\n}}\ndefine {inner} {{\nstart:\n{rest}")
}

/// Of every three cases one is cold, one is warm and one is hot, as each gets other code.
fn heat(cases: usize) -> HeatList {
    let lines = |number: usize| match number % 3 {
        0 => String::new(),
        1 => format!("warm case{number}\nwarm inner{number}\n"),
        _ => format!("hot case{number}\nhot inner{number}\n"),
    };
    HeatList::parse(&(0..cases).map(lines).collect::<String>()).unwrap()
}

fn record(case: &Case, number: usize, set: usize) -> Vec<u8> {
    let mut record = (number as u64).to_le_bytes().to_vec();
    for parameter in &case.parameters {
        record.extend(parameter.bits[set].to_le_bytes());
    }
    record.resize(RECORD, UNTOUCHED);
    record
}

fn expected(case: &Case, set: usize) -> Vec<u8> {
    let mut bytes = case.result.bits[set].to_le_bytes().to_vec();
    bytes[case.result.width.div_ceil(8) as usize..].fill(UNTOUCHED);
    bytes
}

/// The records after the program has run them, unless it failed.
fn run(exe: &[u8], records: &[u8]) -> Option<Vec<u8>> {
    let header_bytes = 16 * usize::from(u16::from_le_bytes([exe[8], exe[9]]));
    let mark_at = exe.windows(MARK.len()).position(|bytes| bytes == MARK.as_bytes()).unwrap();
    let mut xt = Xt::new();
    assert!(xt.load(exe, b""));
    let address = xt.load_address() + mark_at - header_bytes + MARK.len();
    xt.memory.write(address, &[records, &[0xFF; 2]].concat());
    (xt.finish(MOST_SECONDS) == Some(0)).then(|| xt.memory.read(address, records.len()))
}

/// Says what is wrong with each case that fails.
fn faults(cases: &[Case], optimisations: Optimisations, coin: usize) -> Vec<String> {
    let text_of = |number: usize| text(&cases[number], number, (number + coin).is_multiple_of(2));
    let functions: String = (0..cases.len()).map(text_of).collect();
    let program = driver(cases.len()) + &tangled::helpers() + &functions;
    let exe = linker::link(&program, optimisations, &heat(cases.len())).unwrap_or_else(|error| {
        let error = format!("{error:#}");
        let is_named = |number: &usize| {
            let names = [format!("case{number}:"), format!("inner{number}:")];
            names.iter().any(|name| error.contains(name))
        };
        panic!("{error}\n{}", (0..cases.len()).find(is_named).map(text_of).unwrap_or_default())
    });

    let sets_of = |number: usize| cases[number].defined.iter().map(move |&set| (number, set));
    let trials: Vec<(usize, usize)> = (0..cases.len()).flat_map(sets_of).collect();
    let mut faults = Vec::new();
    let mut last_at_fault = None;
    for batch in trials.chunks(RECORDS) {
        let records: Vec<_> =
            batch.iter().map(|&(number, set)| record(&cases[number], number, set)).collect();
        let all_results = run(&exe.file, &records.concat());
        for (index, &(number, set)) in batch.iter().enumerate() {
            let after = match &all_results {
                Some(results) => Some(results[index * RECORD..][..RECORD].to_vec()),
                None => run(&exe.file, &records[index]),
            };
            let result = after.map(|record| record[RESULT_AT..].to_vec());
            let right = expected(&cases[number], set);
            if result.as_ref() != Some(&right) && last_at_fault.replace(number) != Some(number) {
                let inputs: Vec<_> =
                    cases[number].parameters.iter().map(|it| it.bits[set]).collect();
                let text = text_of(number);
                faults.push(format!(
                    "{inputs:X?} gives {result:02X?} and not {right:02X?} in\n{text}"
                ));
            }
        }
    }
    faults
}

/// The `coin` decides which half of the cases take their inputs as arguments.
#[track_caller]
pub fn assert_right(cases: &[Case], optimisations: Optimisations, coin: usize) {
    let trials: usize = cases.iter().map(|case| case.defined.len()).sum();
    assert!(trials > 4 * cases.len(), "only {trials} inputs for {} cases", cases.len());
    let lines: usize = cases.iter().map(|case| case.body.len() + 10).sum();
    let programs = cases.chunks(LINES_IN_A_PROGRAM * cases.len() / lines);
    let mut faults: Vec<_> =
        programs.flat_map(|cases| faults(cases, optimisations, coin)).collect();
    faults.sort_by_key(String::len);
    let shortest = faults[..faults.len().min(5)].join("\n");
    assert!(faults.is_empty(), "{} cases fail with {optimisations:?}:\n{shortest}", faults.len());
}
