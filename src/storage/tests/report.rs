use super::*;

fn row(lord: &[u8]) -> Row {
    let lord = name(lord);
    Row {
        turn: 7,
        lord,
        ducats: -3,
        squares: 40,
        pieces: 5,
        points: 61,
        won: true,
        hash: !0,
        ms: 12,
    }
}

#[test]
fn names_stay_plain_text() {
    let mut machine = holding("RUN.CSV", b"an older report");
    let report = Report::create(&mut machine, b"run.csv").unwrap();
    let mut expected = String::from("turn,lord,ducats,squares,pieces,points,won,hash,ms\r\n");
    for (lord, cell) in [
        (&b"\x90lo\x8Bse \xFB{}"[..], "Éloïse √{}"),
        (b"A,=1+1", "\"A,=1+1\""),
        (b"Bo \"Red\"", "\"Bo \"\"Red\"\"\""),
    ] {
        report.write(&mut machine, &row(lord)).unwrap();
        expected += &std::format!("7,{cell},-3,40,5,61,1,4294967295,12\r\n");
    }
    report.close(&mut machine).unwrap();
    assert_eq!(str::from_utf8(&machine.disk.files["RUN.CSV"]).unwrap(), expected);
}

#[test]
fn a_report_that_cannot_be_written_says_why() {
    let mut machine = Machine::default();
    let why = said(Report::create(&mut machine, b"no/run.csv").unwrap_err());
    assert_eq!(why, "Cannot write no/run.csv: there is no such drive or directory.");
    machine.disk.capacity = Some(10);
    assert!(Report::create(&mut machine, b"run.csv").is_err() && machine.disk.open_files() == 0);
    machine.disk.capacity = Some(60);
    let report = Report::create(&mut machine, b"run.csv").unwrap();
    let why = said(report.write(&mut machine, &row(b"Bo")).unwrap_err());
    assert_eq!(why, "Cannot write run.csv: the disk is full.");
}
