//! The back end's code does what the compiler meant.

#[path = "../../probe/campaign.rs"]
mod campaign;
#[path = "../../probe/workload.rs"]
mod workload;

use crate::{PROBE, answer, on_both, probe};
use dosbox_tests::Pc;
use fire_and_sword::book::BOOK;

on_both!(code_in_several_segments_gives_the_results_of_the_host);
fn code_in_several_segments_gives_the_results_of_the_host(pc: Pc) {
    assert!(PROBE.code > 0x10000 && PROBE.segments > 1, "only {} bytes of code", PROBE.code);
    let expected = format!("{:?}", [1, 0xDEAD_BEEF].map(workload::run));
    assert_eq!(answer(&mut pc.run("PROBE"), "A"), expected);
}

on_both!(computer_lords_give_the_results_of_the_host);
fn computer_lords_give_the_results_of_the_host(pc: Pc) {
    let expected = [1, 2].map(campaign::run);
    assert!(expected.iter().all(|&(turn, _)| turn > 3), "{expected:?}");
    assert_eq!(answer(&mut pc.cycles(20_000).run("PROBE"), "G"), format!("{expected:?}"));
}

on_both!(far_memory_keeps_the_shelves_and_the_book);
fn far_memory_keeps_the_shelves_and_the_book(pc: Pc) {
    let mut dos = pc.run("PROBE");
    assert_eq!(answer(&mut dos, "S"), "true");
    let sum = BOOK.iter().fold(0, |sum: u32, &byte| sum.rotate_left(1) ^ u32::from(byte));
    assert_eq!(answer(&mut dos, "B"), sum.to_string());
}

#[test]
fn the_deepest_use_of_the_stack_can_be_read() {
    let mut dos = probe();
    let before = dos.deepest_stack(&PROBE);
    assert!((4000..PROBE.stack_need + 512).contains(&before), "{before}");
    assert_eq!(answer(&mut dos, "U"), "5050");
    let frame = PROBE.functions.iter().find(|it| it.name.ends_with("descend")).unwrap().frame_bytes;
    let after = dos.deepest_stack(&PROBE);
    assert!((100 * frame..101 * (frame + 4) + PROBE.stack_need).contains(&after), "{after}");
}
