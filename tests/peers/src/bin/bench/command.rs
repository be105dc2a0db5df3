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
    race::{Random, header, race, row},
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

    let (random, mut text, mut numbers) = (&mut Random::new(), String::new(), String::new());
    for _ in 0..LINES {
        let (a, b) = (square(random), square(random));
        writeln!(text, "{a} {b}").unwrap();
        writeln!(numbers, "{} {} {} {}", a.file(), a.rank(), b.file(), b.rank()).unwrap();
    }
    let knight_with = |options: &str| {
        let mut command = Command::new(&knight);
        command.arg("distance").args(options.split_whitespace());
        command
    };
    let times = |lines: &str, mut commands: [Command; 2]| {
        fs::write(&input, lines).unwrap();
        let run = |command: &mut Command| output(command.stdin(File::open(&input).unwrap()));
        let [ours, theirs] = &mut commands;
        assert!(run(ours) == run(theirs), "the outputs differ");
        ours.stdout(Stdio::null());
        theirs.stdout(Stdio::null());
        race([&mut || drop(run(ours)), &mut || drop(run(theirs))])
    };

    header();
    for (work, lines, options, define) in [
        ("`e2 e4` lines", &text, "", "-DPLAIN"),
        ("`e2 e4` lines, `--format uva`", &text, "--format uva", "-DUVA"),
        ("`x1 y1 x2 y2` lines", &numbers, "", "-DNUMBERS"),
    ] {
        let mut cc = Command::new("cc");
        output(
            cc.args(["-O2", define, "-I"])
                .arg(&scratch)
                .arg(peers.join("scanf.c"))
                .arg("-o")
                .arg(&in_c),
        );
        let [ours, theirs] = times(lines, [knight_with(options), Command::new(&in_c)]);
        row(work, ours, "C `scanf` and `printf`", theirs);
    }
    let [two, one] =
        times(&text, [knight_with("--piece camel --threads 2"), knight_with("--piece camel")]);
    row("the camel, `--threads 2`", two, "1 thread", one);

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
    println!("\nPeak memory: {:.1} MiB.", memory::peak(child.id()));
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
