use super::*;
use crate::ai::Mind;
use crate::rules::{Clause, Game, Kind, Lord, Origin, Plot, Square};
use crate::storage::crc::of_bytes as crc32;

fn saved(body: &[u8]) -> Vec<u8> {
    let mut machine = Machine::default();
    save_body(&mut machine, &Place::here(), 258, body).unwrap();
    machine.disk.files[FILE].clone()
}

fn refusal(bytes: &[u8]) -> String {
    load_body(&mut holding(FILE, bytes), &Place::here()).unwrap_err()
}

#[test]
fn the_header_is_as_documented() {
    let file = saved(b"123456789");
    // CBF43926h is the published check value of CRC-32.
    assert_eq!(&file[..16], b"FIRESAV\x1A\x01\0\x31\0\x26\x39\xF4\xCB");
    assert_eq!(&file[16..36], b"\x02\x01\x05\x01\x04\x03\x02\0\x90lo\x8Bse\0\0\0\0\0\0");
    assert_eq!(file[36..40], crc32(&file[..36]).to_le_bytes());
    assert_eq!(&file[40..], b"123456789");
}

#[test]
fn a_body_of_any_length_up_to_the_limit_comes_back() {
    let most = SAVE_BYTES - HEADER_BYTES;
    let mut machine = Machine::default();
    for length in [0, 2007, 2008, 2009, most] {
        let body: Vec<u8> = (0..length).map(|at| (at % 251) as u8).collect();
        save_body(&mut machine, &Place::here(), 1, &body).unwrap();
        assert_eq!(load_body(&mut machine, &Place::here()), Ok(body));
    }
    let why = save_body(&mut machine, &Place::here(), 1, &std::vec![0; most + 1]).unwrap_err();
    assert!(why.ends_with("too long."));
}

#[test]
fn the_slot_list_reads_a_header_and_spares_the_shelf() {
    let mut machine = holding(FILE, &saved(&body(1)));
    machine.shelve(Shelf::File, 0, &[7; SAVE_BYTES]);
    let summary = peek(&mut machine, &Place::here(), SLOT).unwrap().unwrap();
    assert_eq!((summary, machine.disk.operations), (Summary::new(&setup(), 258), 3));
    assert_eq!((summary.humans, summary.name), (2, setup().seats[1].name));
    assert_eq!(peek(&mut machine, &Place::here(), Slot::Auto).unwrap(), None);
    let mut shelf = [0; SAVE_BYTES];
    machine.unshelve(Shelf::File, 0, &mut shelf);
    assert!(shelf == [7; SAVE_BYTES]);
}

#[test]
fn a_bad_file_is_refused_by_name_and_cause() {
    let good = saved(&body(1));
    let altered = |at: usize| [&good[..at], &[good[at] ^ 2], &good[at + 1..]].concat();
    for (bytes, cause) in [
        (Vec::new(), "it is cut short."),
        (good[..good.len() - 1].to_vec(), "it is cut short."),
        ([&good[..], &[0x1A]].concat(), "it is too long."),
        (good.repeat(500), "it is too long."),
        (b"MZ".to_vec(), "it is not a By Fire & Sword save."),
        (std::vec![b'x'; 1 << 20], "it is not a By Fire & Sword save."),
        (altered(8), "it is from a newer version of the game."),
        (altered(16), "it is damaged or altered."),
        (altered(4000), "it is damaged or altered."),
    ] {
        assert_eq!(refusal(&bytes), std::format!("Cannot read GAME1.SAV: {cause}"));
    }
    let missing = load(&mut Machine::default(), &Place::here(), Slot::Auto).unwrap_err();
    assert_eq!(said(missing), "Cannot read AUTO.SAV: there is no such file.");
    assert_eq!(said(damaged(&Place::here(), SLOT)), refusal(&altered(16)));
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    let good = saved(b"a short game");
    for at in 0..good.len() {
        assert!(refusal(&good[..at]).ends_with("cut short."));
        for bit in 0..8 {
            let mut bytes = good.clone();
            bytes[at] ^= 1 << bit;
            assert!(refusal(&bytes).contains(FILE));
        }
    }
}

#[test]
fn a_mangled_header_with_right_checksums_is_refused_or_within_limits() {
    let good = saved(b"a short game");
    let mut dice = XorShiftRng::seed_from_u64(7);
    let (mut machine, mut taken) = (Machine::default(), 0);
    for _ in 0..20_000 {
        let mut bytes = mangle(&mut dice, &good);
        let body_crc = crc32(&bytes[40..]);
        bytes[12..16].copy_from_slice(&body_crc.to_le_bytes());
        let header_crc = crc32(&bytes[..36]);
        bytes[36..40].copy_from_slice(&header_crc.to_le_bytes());
        machine.disk.files.insert(FILE.into(), bytes.clone());
        if let Ok(body) = load_body(&mut machine, &Place::here()) {
            assert_eq!(body, bytes[40..]);
            let summary = peek(&mut machine, &Place::here(), SLOT).unwrap().unwrap();
            assert!((1..=5).contains(&summary.size) && (1..=5).contains(&summary.difficulty));
            assert!((1..=6).contains(&summary.lords) && summary.humans <= summary.lords);
            taken += 1;
        }
    }
    assert!((1000..19_000).contains(&taken), "{taken}");
}

#[test]
fn a_place_is_taken_as_people_type_it() {
    for (dos, typed, path) in [
        (true, " ", "AUTO.SAV"),
        (true, "b", "b:AUTO.SAV"),
        (true, " B: ", "B:AUTO.SAV"),
        (true, "b:\\", "b:\\AUTO.SAV"),
        (true, "c:\\games", "c:\\games\\AUTO.SAV"),
        (true, "..", "..\\AUTO.SAV"),
        (false, "b", "b/AUTO.SAV"),
        (false, "\"/my games/\"", "/my games/AUTO.SAV"),
    ] {
        assert_eq!(said(Place::parse(typed.as_bytes(), dos).unwrap().path(Slot::Auto)), path);
    }
    assert!(Place::new(&[b'x'; Place::LONGEST + 1]).is_err());
    let far = Place::new(&[b'x'; Place::LONGEST]).unwrap();
    let why = load_body(&mut Machine::default(), &far).unwrap_err();
    assert!(why.ends_with("GAME1.SAV: there is no such drive or directory."), "{why}");
}

#[test]
fn a_scenario_too_great_for_a_save_is_kept_without_the_maps_of_its_past() {
    let mut setup = Setup { lords: 6, size: 4, ..Setup::DEFAULT };
    crate::ai::name_lords(&mut setup);
    let mut game = Game::blank();
    game.begin(&setup);
    while game.turn() <= 10 {
        game.advance(None);
    }
    let mut stage = game.restage();
    for lord in Lord::ALL {
        (0..40).for_each(|x| stage.piece(lord, Kind::Yeoman, Square::new(x, lord as u8)));
    }
    let plot = stage.plot();
    plot.origin = Origin::File;
    plot.words = Plot::MOST_WORDS;
    (0..Plot::ROOM).for_each(|_| _ = plot.push(&Clause::BLANK));
    let mut machine = Machine::default();
    machine.put_game(SLOT, &mut game, &mut Lord::ALL.map(|lord| Mind::new(&setup, lord)));
    let length = machine.disk.files[FILE].len();
    assert!(length <= SAVE_BYTES && length + 3300 > SAVE_BYTES, "{length}");
    assert_eq!(machine.run("/LOAD:1 /WATCH /FAST /TURNS:1").code, 0);
}
