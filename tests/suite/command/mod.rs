//! The `knight` command, end to end.

mod answers;
mod combinations;
mod exports;
mod map_files;
mod options;
mod pair_files;
mod pictures;
mod released;

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
    thread,
};

fn command(args: &str) -> Command {
    with_arguments(Command::new(env!("CARGO_BIN_EXE_knight")), args)
}

fn with_arguments(mut command: Command, args: &str) -> Command {
    command.args(args.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug, PartialEq)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

fn feed(args: &str, input: &[u8]) -> Run {
    finish(command(args), input)
}

fn finish(mut command: Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The command may stop reading at an error.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

fn run(args: &str) -> Run {
    feed(args, b"")
}

impl Run {
    /// The output of a run that must succeed with no note.
    #[track_caller]
    fn answer(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""));
        self.out
    }

    #[track_caller]
    fn assert_ends(&self, code: i32, out: &str, message: &str) {
        assert!(self.code == code && self.out == out && self.err.contains(message), "{self:?}");
    }
}

/// Writes a file into the folder that the command runs in.
fn file(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, contents).unwrap();
    path
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(bytes).collect()
}
