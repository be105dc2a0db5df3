//! Text that starts with the byte-order mark of UTF-16, read as UTF-8.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

type Order = fn([u8; 2]) -> u16;

/// Passes any other input through. It never reads again while it has something to hand out.
pub struct Utf16<R> {
    source: R,
    /// `None` until the first bytes have told, and then the order of UTF-16, if it is that.
    #[expect(clippy::option_option, reason = "\"not known\" differs from \"not UTF-16\"")]
    order: Option<Option<Order>>,
    /// The start of a character, and what has been decoded.
    raw: Vec<u8>,
    text: VecDeque<u8>,
}

impl<R> Utf16<R> {
    pub fn new(source: R) -> Self {
        Utf16 { source, order: None, raw: Vec::new(), text: VecDeque::new() }
    }

    /// Moves all whole characters from `raw` to `text`, and at the end also the rest.
    fn decode(&mut self, is_end: bool) {
        let order = match (self.order, &self.raw[..]) {
            (Some(order), _) => order,
            (None, [0xff, 0xfe, ..]) => Some(u16::from_le_bytes as _),
            (None, [0xfe, 0xff, ..]) => Some(u16::from_be_bytes as _),
            (None, [0xff | 0xfe]) if !is_end => return,
            (None, _) => None,
        };
        self.order = Some(order);
        let Some(unit) = order else { return self.text.extend(self.raw.drain(..)) };
        let mut units: Vec<_> =
            self.raw.chunks_exact(2).map(|bytes| unit([bytes[0], bytes[1]])).collect();
        if !is_end && units.last().is_some_and(|last| (0xd800..0xdc00).contains(last)) {
            units.pop();
        }
        self.raw.drain(..2 * units.len());
        if is_end && self.raw.pop().is_some() {
            units.push(0xfffd);
        }
        self.text.extend(String::from_utf16_lossy(&units).bytes());
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.text.is_empty() {
            let count = self.source.read(buffer)?;
            if self.order.is_some_and(|order| order.is_none()) {
                return Ok(count);
            }
            self.raw.extend_from_slice(&buffer[..count]);
            self.decode(count == 0);
            if count == 0 {
                break;
            }
        }
        self.text.read(buffer)
    }
}
