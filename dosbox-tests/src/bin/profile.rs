//! `cargo profile`: where the time of YINIT.EXE goes on an 8088.

#![forbid(unsafe_code)]

use dosbox_tests::scene::Scene;
use dosbox_tests::{Dos, GAME, Pc};
use fire_and_sword::rules::Level;
use linker::Heat;
use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::Write as _;
use std::process::ExitCode;
use xt::{Cost, Profile};

const USAGE: &str = "\
usage: cargo profile WORK [YINIT's options] [--code FUNCTION]

  turn               the first 12 turns of a watched game, or as many as /TURNS asks for
  world              from starting the program until the first lord is called
  cursor             cursor keys that do not scroll, in a crowded game on size 5
  scroll             cursor keys that do
  keys BEFORE KEYS   any keys in that game, as in: keys \"X X\" \"U\"
  renew              all of these, to list anew the functions that are compiled for speed

--code lists each instruction of the busiest function whose name holds that text.";
const LISTED: usize = 30;
/// The percent of a work's time, for each KB of its code, from which a function is warm or hot.
const WARM: f64 = 0.3;
const HOT: f64 = 2.0;
const LIST_HEADING: &str =
    "# The functions that are compiled for speed. `cargo profile renew` writes this file.\n";

/// A PC that has been profiled, and how many times it did the work.
type Profiled = (Dos, usize);

fn has_option(options: &str, name: &str) -> bool {
    options.to_uppercase().contains(name)
}

fn turns(options: &str) -> Profiled {
    let limit = if has_option(options, "/TURNS") { "" } else { "/TURNS:12" };
    let mut dos = Pc::xt().run(&format!("YINIT /WATCH /FAST /REPORT:R.CSV {limit} {options}"));
    dos.wait("Turn 1");
    dos.start_profile(&GAME);
    dos.finish();
    let report = String::from_utf8_lossy(&dos.file("R.CSV").unwrap()).into_owned();
    let last_turn = report.lines().last().and_then(|row| row.split(',').next()?.parse().ok());
    (dos, last_turn.expect("a turn was played"))
}

fn world(options: &str) -> Profiled {
    let mut dos = Pc::xt().boot();
    dos.start_profile(&GAME);
    dos.start(&format!("YINIT /PLAYER:Anne {options}")).wait("awaits orders");
    (dos, 1)
}

fn keys(options: &str, before: &str, keys: &str) -> Profiled {
    let crowded = Scene::crowded();
    let lord = crowded.strongest();
    let mut dos = crowded.taken_over(lord, Level::Novice).open(Pc::xt(), options);
    dos.keys(before);
    dos.start_profile(&GAME);
    for key in keys.split_whitespace() {
        dos.time_key(key);
    }
    (dos, keys.split_whitespace().count())
}

fn cursor(options: &str) -> Profiled {
    keys(options, "CENTRE", &"RIGHT DOWN LEFT UP ".repeat(3))
}

fn scroll(options: &str) -> Profiled {
    keys(options, "RIGHT*40 DOWN*22", &"RIGHT DOWN ".repeat(6))
}

/// A function is as hot as the most of any work's time that it takes, for its size.
fn renew() {
    let works: [fn() -> Profiled; 7] = [
        || turns("/SEED:1"),
        || turns("/SEED:1 /LORDS:6 /SIZE:3 /DIFFICULTY:5 /SKILL:hard /FIGURES /TURNS:8"),
        || turns("/SEED:11 /LORDS:6 /SIZE:1 /DIFFICULTY:5 /SKILL:hard /TURNS:14"),
        || world("/SEED:1 /SIZE:2"),
        || cursor(""),
        || scroll(""),
        || keys("", "", "X U W RIGHT DOWN ESC G RIGHT DOWN ESC F2 1"),
    ];
    let mut heats = BTreeMap::new();
    for work in works {
        let profile = work().0.xt().take_profile().unwrap();
        for cost in profile.costs() {
            let function = GAME.functions.iter().find(|it| it.name == cost.name).unwrap();
            let percent = 100.0 * cost.own_milliseconds / profile.milliseconds();
            let heat = match percent * 1024.0 / function.bytes as f64 {
                HOT.. => Heat::Hot,
                WARM.. => Heat::Warm,
                _ => continue,
            };
            let hottest = heats.entry(cost.name).or_insert(heat);
            *hottest = heat.max(*hottest);
        }
    }
    let mut list = String::from(LIST_HEADING);
    for (name, heat) in heats {
        writeln!(list, "{} {name}", heat.name()).unwrap();
    }
    std::fs::write(xtask::compile::heat_list(), list).unwrap();
}

fn short_name(cost: &Cost) -> String {
    cost.name.replace("fire_and_sword::", "").chars().take(110).collect()
}

/// The functions with the most of some time, for doing the work once.
fn table(profile: &Profile, times: usize, measure: fn(&Cost) -> f64) -> String {
    let mut costs = profile.costs();
    costs.sort_by(|a, b| measure(b).total_cmp(&measure(a)));
    let mut table = String::from("      %        ms     calls\n");
    for cost in costs.iter().take(LISTED) {
        let share = 100.0 * measure(cost) / profile.milliseconds();
        let milliseconds = measure(cost) / times as f64;
        let calls = cost.calls as f64 / times as f64;
        writeln!(table, "{share:7.1}{milliseconds:10.1}{calls:10.1}  {}", short_name(cost))
            .unwrap();
    }
    table
}

fn listing(dos: &mut Dos, profile: &Profile, times: usize, name: &str) -> String {
    let named = profile.costs().into_iter().filter(|cost| cost.name.contains(name));
    let Some(cost) = named.max_by(|a, b| a.own_milliseconds.total_cmp(&b.own_milliseconds)) else {
        return format!("No function that ran has {name} in its name.\n");
    };
    let mut listing = format!("{}\n        ms  address\n", cost.name);
    let xt = dos.xt();
    for (address, milliseconds) in profile.instructions(&cost.name) {
        let place = address - xt.load_address() - GAME.code_start;
        let milliseconds = milliseconds / times as f64;
        let instruction = xt.disassemble(address, place as u16);
        writeln!(listing, "{milliseconds:10.3}{place:9x}  {instruction}").unwrap();
    }
    listing
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (options, words): (Vec<&str>, Vec<&str>) =
        arguments.iter().map(String::as_str).partition(|word| word.starts_with('/'));
    let (work, function) = match &words[..] {
        [work @ .., "--code", function] => (work, Some(function)),
        work => (work, None),
    };
    let options = options.join(" ");
    let seeded =
        if has_option(&options, "/SEED") { options.clone() } else { format!("{options} /SEED:1") };
    let (mut dos, times) = match work {
        ["turn"] => turns(&seeded),
        ["world"] => world(&seeded),
        ["cursor"] => cursor(&options),
        ["scroll"] => scroll(&options),
        ["renew"] => {
            renew();
            return ExitCode::SUCCESS;
        }
        ["keys", before, profiled] => keys(&options, before, profiled),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::FAILURE;
        }
    };
    let profile = dos.xt().take_profile().unwrap();
    let each = profile.milliseconds() / times as f64;
    let details = match function {
        Some(name) => listing(&mut dos, &profile, times, name),
        None => format!(
            "In each function itself:\n{}\nWith what it calls:\n{}",
            table(&profile, times, |cost| cost.own_milliseconds),
            table(&profile, times, |cost| cost.whole_milliseconds)
        ),
    };
    // A closed pipe, as after `| head`, is no failure.
    let _ = write!(std::io::stdout(), "{each:.0} ms on an 8088: the mean of {times}.\n\n{details}");
    ExitCode::SUCCESS
}
