//! `knight distance` on two million lines, against C. Times are for the whole process.

use std::{
    fmt::Write as _,
    fs::{self, File},
    io::{Read, Write},
    path::Path,
    process::{Command, Stdio},
    thread,
};

use crate::{
    chess::square,
    memory,
    race::{Goal, Random, header, race, row},
};

const LINES: usize = 2_000_000;

fn output(command: &mut Command) -> Vec<u8> {
    let output = command.stderr(Stdio::inherit()).output().expect("the program starts");
    assert!(output.status.success(), "{command:?} failed");
    output.stdout
}

pub fn run() {
    let peers = Path::new(env!("CARGO_MANIFEST_DIR"));
    let scratch = peers.join("target/command");
    let build = ["build", "--quiet", "--release", "--target-dir"];
    output(Command::new(env!("CARGO")).args(build).arg(&scratch).current_dir(peers.join("../..")));
    let (knight, in_c, input) =
        (scratch.join("release/knight"), scratch.join("scanf"), scratch.join("pairs.txt"));
    fs::write(
        scratch.join("table.c"),
        output(Command::new(&knight).args(["table", "--format", "c"])),
    )
    .unwrap();

    let (random, mut text) = (&mut Random::new(), String::new());
    (0..LINES).for_each(|_| writeln!(text, "{} {}", square(random), square(random)).unwrap());
    fs::write(&input, &text).unwrap();

    header();
    for (format, define) in [("plain", "-DPLAIN"), ("uva", "-DUVA")] {
        output(
            Command::new("cc")
                .args(["-O2", define, "-I"])
                .arg(&scratch)
                .arg(peers.join("scanf.c"))
                .arg("-o")
                .arg(&in_c),
        );
        let (mut ours, mut theirs) = (Command::new(&knight), Command::new(&in_c));
        ours.args(["distance", "--format", format]);
        let run = |command: &mut Command| output(command.stdin(File::open(&input).unwrap()));
        assert!(run(&mut ours) == run(&mut theirs), "the outputs differ");
        ours.stdout(Stdio::null());
        theirs.stdout(Stdio::null());
        let [ours, theirs] = race([&mut || drop(run(&mut ours)), &mut || drop(run(&mut theirs))]);
        row(
            &format!("`knight distance --format {format}`"),
            ours,
            "C `scanf` and `printf`",
            theirs,
            &Goal::Faster(5.0),
        );
    }

    // The peak can be read only while the process lives, so its input stays open until then.
    let mut child = Command::new(&knight)
        .arg("distance")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    thread::scope(|scope| {
        scope.spawn(|| stdin.write_all(text.as_bytes()).unwrap());
        stdout.read_exact(&mut vec![0; 2 * LINES]).unwrap();
    });
    println!("\nPeak memory: {:.1} MiB; the goal is under 8.", memory::peak(child.id()));
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
