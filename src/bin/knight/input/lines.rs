//! Lines from a stream, one at a time, whatever their line ends.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    mem::take,
    path::Path,
};

use crate::{
    failure::{Failure, Result, refuse},
    terminal::progress,
};

const CHUNK: usize = 1 << 16;

/// Reading and splitting are separate calls, so that a caller can answer before it waits.
pub struct Lines {
    /// `None` after the end of the input.
    reader: Option<Box<dyn Read>>,
    is_terminal: bool,
    /// The most bytes of a line that starts so.
    longest: fn(&[u8]) -> usize,
    is_first_read: bool,
    text: Vec<u8>,
    /// Where the next line starts in `text`, and how much of it is known to hold no line end.
    start: usize,
    searched: usize,
    after_cr: bool,
    number: u64,
}

impl Lines {
    /// Opens a file, or for `-` standard input.
    pub fn open(path: &Path, longest: fn(&[u8]) -> usize) -> Result<Lines> {
        let path = Some(path).filter(|&path| path != Path::new("-"));
        let reader: Box<dyn Read> = match path {
            Some(path) => Box::new(File::open(path).map_err(Failure::refused)?),
            None => Box::new(io::stdin().lock()),
        };
        Ok(Lines {
            reader: Some(reader),
            is_terminal: path.is_none() && io::stdin().is_terminal(),
            longest,
            is_first_read: true,
            text: Vec::new(),
            start: 0,
            searched: 0,
            after_cr: false,
            number: 0,
        })
    }

    /// Waits for more input, with one read, or for all of it if it is UTF-16. False once the end has been passed.
    pub fn fill(&mut self) -> Result<bool> {
        let Some(reader) = &mut self.reader else { return Ok(false) };
        self.text.drain(..take(&mut self.start));
        self.text.try_reserve(CHUNK + 1)?;
        let kept = self.text.len();
        self.text.resize(kept + CHUNK, 0);
        let read = progress::aside(self.is_terminal, || reader.read(&mut self.text[kept..]));
        self.text.truncate(kept + read.as_ref().unwrap_or(&0));
        let count = match read {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            result => result.map_err(Failure::refused)?,
        };
        // No UTF-8 starts with these bytes, and a byte-order mark of UTF-16 does.
        if take(&mut self.is_first_read) && matches!(self.text[..], [0xfe | 0xff, ..]) {
            reader.read_to_end(&mut self.text).map_err(Failure::refused)?;
            let unit = if self.text[0] == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
            if matches!(self.text[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
                let units = self.text.chunks(2).map(|it| it.try_into().map_or(0xfffd, unit));
                self.text = String::from_utf16_lossy(&units.collect::<Vec<_>>()).into_bytes();
            }
        }
        if count == 0 {
            self.reader = None;
            if !self.text.is_empty() {
                self.text.push(b'\n');
            }
        }
        Ok(true)
    }

    /// What has been read and not yet handed out.
    #[inline]
    fn rest(&mut self) -> &[u8] {
        // A CR ends its line at once, since the LF after it may not have been sent yet.
        if self.after_cr && self.start < self.text.len() {
            self.after_cr = false;
            self.start += usize::from(self.text[self.start] == b'\n');
        }
        &self.text[self.start..]
    }

    /// Offers `take` what seem to be lines of five bytes or four, without a search for their ends,
    /// until it declines one. It must decline any that holds a line end.
    #[inline]
    pub fn take_short(&mut self, mut take: impl FnMut(&[u8]) -> bool) {
        let (mut rest, mut count) = (self.rest(), 0);
        while let Some(bytes) = rest.first_chunk::<7>() {
            rest = match bytes {
                [line @ .., b'\n', _] if take(line) => &rest[6..],
                [line @ .., b'\r', b'\n'] if take(line) => &rest[7..],
                [line @ .., b'\n', _, _] if take(line) => &rest[5..],
                [line @ .., b'\r', b'\n', _] if take(line) => &rest[6..],
                _ => break,
            };
            count += 1;
        }
        let left = rest.len();
        (self.number, self.start) = (self.number + count, self.text.len() - left);
        self.searched = 0;
    }

    /// The next whole line that has been read, with its number.
    #[inline]
    pub fn next(&mut self) -> Result<Option<(u64, &[u8])>> {
        let searched = take(&mut self.searched);
        let length = searched + line_length(&self.rest()[searched..]);
        let (line, end) = self.text[self.start..].split_at(length);
        if length > CHUNK && length > (self.longest)(line) {
            let (number, limit) = (self.number + 1, (self.longest)(line) / 1024);
            refuse!("line {number} is longer than the limit of {limit} KiB");
        }
        let [end, ..] = end else {
            self.searched = length;
            return Ok(None);
        };
        (self.start, self.number, self.after_cr) =
            (self.start + length + 1, self.number + 1, *end == b'\r');
        Ok(Some((self.number, line)))
    }
}

/// How many bytes come before the first CR or LF. It looks at eight at a time.
#[inline]
fn line_length(text: &[u8]) -> usize {
    const ONES: u64 = u64::MAX / 255;
    let mut length = 0;
    while let Some(&bytes) = text[length..].first_chunk() {
        // Taking 1 from a byte that is 0 turns its top bit on. Only later bytes suffer the borrow.
        let zeros = |word: u64| word.wrapping_sub(ONES) & !word & (ONES << 7);
        let word = u64::from_le_bytes(bytes);
        let ends =
            zeros(word ^ (ONES * u64::from(b'\n'))) | zeros(word ^ (ONES * u64::from(b'\r')));
        if ends != 0 {
            return length + ends.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length + text[length..].iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count()
}
