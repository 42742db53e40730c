//! Checked-in hashes of whole games and of screens, which show whether a commit changed play.
//!
//! `cargo test --test signature` compares them, and `cargo signature` renews them.

mod games;
mod screens;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments.iter().any(|argument| argument == "--list") {
        return ExitCode::SUCCESS;
    }
    let renew = arguments.iter().any(|argument| argument == "renew");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/signature");
    let mut changed = 0;
    for (name, lines) in [("games.txt", games::lines()), ("screens.txt", screens::lines())] {
        let path = folder.join(name);
        if renew {
            fs::write(&path, lines.join("\n") + "\n").expect("the signature can be written");
        }
        let kept = fs::read_to_string(&path).expect("the signature is checked in");
        let kept: Vec<&str> = kept.lines().collect();
        if kept == lines {
            println!("signature: the {} lines of {name} hold", lines.len());
            continue;
        }
        changed += 1;
        for (was, is) in kept.iter().zip(&lines).filter(|(was, is)| was != is).take(3) {
            println!("was {was}\nis  {is}");
        }
        println!("{name} has changed. If you meant it, run `cargo signature` and say why.");
    }
    if changed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
