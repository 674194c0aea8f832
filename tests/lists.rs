//! Puzzle lists as people save them, and the ways that input and output can go wrong.

mod common;

use std::io::{BufRead, BufReader, Read, Write};

use common::{command, pots};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn ordinary_files_read_as_the_clean_one() {
    let texts = [
        "3 5 4\r\n100 99 50\r\n",
        "3 5 4\r100 99 50",
        "\u{feff}3 5 4\n\u{feff}100 99 50",
        "  3   5\t4 \n100\u{a0}99\u{a0}50\n",
        "3,5,4\n100, 99, 50\n",
        "####\n\t3\t\t5\t\t4\n100\t99\t50\t# Hard!\n",
        "3;5;4;;\n100,99,50,,\n",
        "\"3\",\"5\",\"4\",\"\"\n\"100\" \"99\" \"50\"\n",
        "3.0 5.0 4.00\n+100 099 50\n",
        "\n,,\n3 5 4\n;;;\n\t\n100 99 50\n\n",
        "# 1 2 3\n3 5 4 # easy\n100 99 50#hard\n",
        "Homework 3\nMeasure a target in a pot\npot1,pot2,target\n3,5,4\n100,99,50\n",
        "sep=;\nClass 7B, week 2\npot 1;pot 2;target\n3;5;4\n100;99;50\n",
        "pot 1\tpot 2\ttarget\n3\t5\t4\t\n100\t99\t50\n",
    ];
    let encoded = [
        utf16("Übung\r\n3\t5\t4\r\n100\t99\t50\r\n", u16::to_le_bytes),
        utf16("3 5 4\n100 99 50", u16::to_be_bytes),
        b"Pr\xfcfung\n3 5 4\n100 99 50".to_vec(),
    ];
    for file in texts.map(Vec::from).into_iter().chain(encoded) {
        assert_eq!(
            pots("solve --count", &file).ok(),
            "6\n196\n",
            "{:?}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn a_bad_line_is_refused_with_its_number_and_earlier_answers_stand() {
    for (line, cause) in [
        ("3 5", "\"3 5\" is too few numbers"),
        ("3 -5 4", "\"-5\" is negative"),
        ("3,,5,4", "a number is missing"),
        (",3,5,4", "a number is missing"),
        ("3 0 4", "pot 2 has a capacity of 0"),
        ("1 2 3 4 5 6 7 8 9 4", "2 to 8 pots, not 9"),
        ("1000000000000000001 5 4", "past the limit of 10^18"),
        ("3 5 99999999999999999999999", "past the limit of 10^18"),
        ("x 5 4", "\"x\" is not a number"),
        ("x,5,4", "\"x\" is not a number"),
        ("#DIV/0!,5,4", "\"#DIV/0!\" is not a number"),
        ("3 5 7 #N/A", "\"#N/A\" is not a number"),
        ("8\t\t3\t4", "a number is missing"),
        ("3,5,8,###", "\"###\" is not a number"),
        ("3;5;8;#¡REF!", "is not a number"),
        ("Q1 3 5 4,hard", "is not a number"),
        ("3x 5x 4x", "\"3x\" is not a number"),
        ("3l 500ml 4l", "the amounts mix litres and ml"),
        ("1l 500 200", "the amounts mix litres and a bare"),
        ("3,5,7,#REF!", "\"#REF!\" is not a number"),
        ("\x1b[2J 5 4", "is not a number"),
        ("1,500 700 100", "\"1,500\" could be misread"),
        ("1,500, 700, 100", "\"1,500\" could be misread"),
        ("\"1,500\",700,100", "\"1,500\" could be misread"),
        ("1.000 700 100", "\"1.000\" could be misread"),
        ("1 500;700;100", "\"1 500\" could be misread"),
        ("1 500\t700\t100", "\"1 500\" could be misread"),
        ("1\u{a0}500 700 100", "\"1 500\" could be misread"),
        ("1,5;2,5;2", "\"1,5\" could be misread"),
        ("1.5 2.5 2", "scale every amount to whole numbers"),
    ] {
        let first = pots("solve", line);
        assert!(first.err.contains("line 1: "), "{first:?}");
        assert_eq!(first.fails(2, cause), "");
        let later = pots("solve --count", format!("3 5 4\r\n\r\n{line}\r\n3 5 4\r\n"));
        assert!(later.err.contains("line 3: "), "{later:?}");
        assert_eq!(later.fails(2, cause), "6\n");
    }
    pots("solve", "3 5 4\nHomework 4\n").fails(2, "line 2: \"Homework\" is not a number");
    pots("solve", "hello\n").fails(2, "line 1: \"hello\" is not a puzzle");
}

#[test]
fn a_quote_in_a_comment_opens_no_cell() {
    for list in ["# see,\"x\n3 5 4", "3 5 4 # a,\"x", "A,B,C\n3,5,4 # a,\"x"] {
        assert_eq!(pots("solve --count", list).ok(), "6\n", "{list}");
    }
}

#[test]
fn headings_decide_the_columns() {
    let die_hard = pots("solve 3 5 4", "").ok();
    for list in [
        "target,small,large\n4,3,5",
        "Target (L),Pot A (L),Pot B (L)\n4,3,5",
        "C,A,B\n4,3,5",
        "A,B,C,expected\n3,5,4,6",
        "#,pot 1,pot 2,target\n1,3,5,4",
        "pot 2;goal;pot 1\n5;4;3",
        "z\tx\ty\n4\t3\t5",
        "targetCapacity,jug2Capacity,jug1Capacity\n4,5,3",
        "name,A,B,C,notes\n\"Lee, Ann\",3,5,4,took 8 # at first",
        "Name\tA\tB\tC\nLee, Ann\t3\t5\t4",
        "Case,Schüler,A,B,C\nCase #1,Ann,3,5,4",
        "Homework 2027-01-02 10:30\nid,target,a,b\n,(litres),(litres),(litres)\n7,4,3,5",
        "Target (L)  Pot A  Pot B\n4 3 5",
        "# target,small,large\n4,3,5",
        "A\tB\tC\n3\t\t5\t\t4",
        "Krug 1,Krug 2,Ziel\n3,5,4",
        "Ziel;Krug 1;Krug 2\n4;3;5",
        "\"\",\"a\",\"b\",\"target\"\n\"1\",3,5,4",
        ",A,B,C\n0,3,5,4",
        "\"Target\n(L)\",\"Pot \"\"A\"\"\",Pot B\n4,3,5",
        "Water jug problem\n3 5 4",
        "3l 5l 4l",
        "id,A,B,C\n1,3 ml,5 ml,4 ml",
        "A,B,notes,C\n3,5,\"two\nlines\",4",
        "1\n3 5 4",
        "1\nid,A,B,C\n9,3,5,4",
    ] {
        assert_eq!(pots("solve", list).ok(), die_hard, "{list}");
    }
    for (options, list, optima) in [
        ("", "id,A,B,C\n2,6,9,5\n3,3,5,4", "impossible\n6\n"),
        ("", "target,pot 1,pot 2,pot 3\n4,3,5,8", "6\n"),
        ("", "# pot pot target\n3 5 4\n21 127 3 100", "6\n5\n"),
        ("--levels 3,4", "no,B,A\n1,5,3", "6\n"),
        ("--columns _,pot,pot,target", "2,6,9,5\nx,3,5,4", "impossible\n6\n"),
        ("--columns target,pot,pot,pot", "Ziel,Krug 1,Krug 2,Krug 3\n100,21,127,3", "5\n"),
    ] {
        assert_eq!(pots(&format!("solve --count {options}"), list).ok(), optima, "{list}");
    }
}

#[test]
fn a_list_that_could_be_read_two_ways_is_refused() {
    for (list, cause) in [
        ("a,b,c,target\n3,5,8,", "line 2: column 4: a number is missing"),
        ("A=3 B=5 C=4\n4 9 6", "line 1: \"A=3\" is not a number"),
        ("Pots of 3 and 5, target 4\n4 9 6", "line 1: "),
        ("jug 1 and jug 2, target 3\n4 9 6", "line 1: "),
        (
            "A,B,C,score\n3,5,4,6",
            "the column \"score\" is; say what each column is, as in --columns",
        ),
        ("A,B,C,D\n3,5,4,6", "the column \"D\""),
        ("n,a,b,target\n1,3,5,4", "the column \"n\""),
        ("pot 1,pot 2,pot 1 start,target\n3,5,1,4", "the column \"pot 1 start\""),
        (
            "Ziel;Klein;Gross\n4;3;5",
            "the column \"Ziel\" is; say what each column is, as in --columns",
        ),
        ("Ziel Klein Gross\n4 3 5", "could be a title or the columns"),
        ("m,n,d\n3,5,4", "the column \"d\""),
        ("Krug 1,Krug 2,Start 1,Start 2,Ziel\n3,5,0,0,4", "the column \"Krug 1\""),
        ("Jug A,3,6,7\nJug B,5,9,11\nTarget,4,5,6", "the table is on its side"),
        ("Krug 1,3,6,7\nKrug 2,5,9,11\nZiel,4,5,6", "skip a column with --columns"),
        ("A,,B,C\n3,0,5,4", "the column 2 is"),
        ("pot 1,pot 2,pot 3\n3,5,4", "no column is headed as the target"),
        ("A,B,C\n1,3,5,4", "cannot tell what \"4\" in column 4 is"),
        ("# A B C\n1 3 5 4", "cannot tell what \"4\" in column 4 is"),
        ("Nr Krug Eimer Ziel\n1 3 5 4", "could be a title or the columns"),
        ("id,A,B,C\n#1,3,5,4", "could be a comment or a numbered row"),
        ("3\n5\n4", "line 2: 5 stands alone; put all of a puzzle's numbers on one line"),
        ("id,A,B,C\n1,3,5,4\nTotal,3,5,4", "line 3: a row of \"Total\" is not a puzzle"),
        ("A,B,C,notes\n3,5,4,\"oops\n4,9,6,", "line 2: a quote is opened and never closed"),
        ("Pot A (L),Pot B (ml),Target (ml)\n1,300,100", "line 1: the amounts mix litres and ml"),
        ("3 5 4\n4", "line 2: 4 stands alone"),
        ("2\n3 5 4", "line 1: a number alone promises 2 puzzles, but the list has 1"),
        ("1\n3 5 4\n3 5 4", "line 3: line 1 promises 1 puzzle"),
    ] {
        pots("solve", list).fails(2, cause);
    }
    pots("solve", b"3\xa05\xa04").fails(2, "line 1: this is not UTF-8 text");
    pots("solve", &utf16("3 5 4", u16::to_le_bytes)[2..]).fails(2, "this is not UTF-8 text");
    pots("solve --columns pot,pot", "3 5").fails(2, "--columns names no target");
    pots("solve --columns pot,jug", "3 5").fails(2, "write pot, target or _");
    assert!(pots("worksheet", "id,C,A,B\n1,4,3,5").ok().contains("Pots of 3 and 5 litres"));
}

#[test]
fn options_that_contradict_a_puzzle_are_refused_on_whichever_line_it_is() {
    for (options, fits, clashes, cause) in [
        ("--start 4,0", "4 5 4", "3 5 4", "pot 1 cannot start at 4"),
        ("--in 3", "3 5 7 7", "3 5 4", "there is no pot 3"),
        ("--start 0,0,0", "3 5 7 7", "3 5 4", "for each of the 2 pots, but has 3"),
        ("--levels 3,0", "3 5", "3 5 4", "for each of the 3 pots, but has 2"),
    ] {
        pots(&format!("solve {clashes} {options}"), "").fails(2, cause);
        let printed = pots(&format!("solve --count {options}"), format!("{fits}\n{clashes}"))
            .fails(2, "line 2: ");
        assert_eq!(printed.lines().count(), 1);
    }
}

#[test]
fn endless_input_is_refused_without_being_echoed() {
    let folder = tempfile::tempdir().unwrap();
    for args in ["solve", "worksheet", "check 3 5 4", "book -"] {
        let mut child = command(folder.path(), args).spawn().unwrap();
        assert!(
            std::io::copy(
                &mut std::io::repeat(b'7').take(50_000_000),
                child.stdin.as_mut().unwrap()
            )
            .is_err()
        );
        let output = child.wait_with_output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2)
                && message.contains("limit")
                && !message.contains("777"),
            "{message}"
        );
    }
}

#[test]
fn each_answer_is_flushed_before_waiting_for_more() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = command(folder.path(), "solve --count").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (input, answer) in [("3 5 4\n", "6"), ("6 9 5\r\n# wait\n3 5", "impossible"), (" 1\n", "4")]
    {
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_is_quiet() {
    let folder = tempfile::tempdir().unwrap();
    for args in [
        "solve 1000000000000000000 999999999999999999 500000000000000000 --range 1..",
        "targets 999999999999 5 --range 1..",
    ] {
        let mut child = command(folder.path(), args).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    for args in [
        "solve 3 5 4",
        "explain 3 5 4",
        "targets 3 5",
        "generate",
        "completions bash",
        "export 3 5 4 --figure map",
        "book",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command(folder.path(), args).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{args}");
        assert_eq!(
            String::from_utf8_lossy(&output.stderr),
            "pots: cannot write the output: no space left on device\n"
        );
    }
}
