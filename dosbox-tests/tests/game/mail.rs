//! A game by mail that passes between the host and a floppy.

use dosbox_tests::Pc;
use fire_and_sword::host::{Machine, Player};

const BEGIN: &str = "/MAIL /PLAYER:Anne /PLAYER:Bo /LORDS:4 /DIFFICULTY:2 /SEED:1 /FAST";

/// Ends the orders on the host, and gives the letter's name and its bytes.
fn send(mut game: Player) -> (String, Vec<u8>) {
    game.keys("q").wait("Send ");
    let name = game.exported[0].clone();
    let bytes = game.disk.files[&name].clone();
    (name, bytes)
}

fn on_the_host((name, bytes): &(String, Vec<u8>), keys: &str) -> Player {
    let mut host = Machine::default();
    host.disk.files.insert(name.clone(), bytes.clone());
    let mut game = Player::start(host, &format!("/MAIL:{name} /FAST"));
    game.keys(keys);
    game
}

#[test]
fn a_letter_from_a_floppy_is_the_same_as_the_hosts_to_the_byte() {
    let mut anne = Player::start(Machine::default(), BEGIN);
    anne.keys("rose ENTER rose ENTER x");
    let mut letter = send(anne);
    for (turn, orders) in [(1, "a 4 y x"), (2, "a y x")] {
        let mut dos = Pc::new().cycles(20_000).file(&letter.0, letter.1.clone()).run("YINIT");
        dos.keys("M").sees(&format!("for Bo, turn {turn}")).keys("1").wait("is for Bo.");
        let opening = if turn == 1 {
            dos.keys("lion ENTER lion ENTER");
            "lion ENTER lion ENTER"
        } else {
            dos.keys("lion ENTER").wait("Marshall's phase").wait("after turn 1").keys("ENTER");
            "lion ENTER ENTER"
        };
        dos.wait("Bo, thy seneschal").keys(orders).keys("Q").wait("to Anne.");
        let expected = send(on_the_host(&letter, &format!("{opening} {orders}")));
        assert!(dos.sees(&expected.0).file(&expected.0) == Some(expected.1.clone()));
        letter = send(on_the_host(&expected, "rose ENTER ENTER z"));
    }
}
