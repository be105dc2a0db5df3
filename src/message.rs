//! Text that is put together at compile time, where `format!` cannot run. The checks of tables use
//! it, so that a compile error says the same as the error's `Display`.

/// A short line of ASCII. Whatever does not fit is dropped, so no method can panic.
pub(crate) struct Message {
    bytes: [u8; 160],
    len: usize,
}

impl Message {
    pub const EMPTY: Message = Message { bytes: [0; 160], len: 0 };

    pub const fn byte(mut self, byte: u8) -> Message {
        if self.len < self.bytes.len() {
            self.bytes[self.len] = byte;
            self.len += 1;
        }
        self
    }

    pub const fn text(mut self, text: &str) -> Message {
        let mut bytes = text.as_bytes();
        while let [byte, rest @ ..] = bytes {
            (self, bytes) = (self.byte(*byte), rest);
        }
        self
    }

    #[expect(clippy::cast_possible_truncation, reason = "a digit is under 10")]
    pub const fn number(self, number: usize) -> Message {
        let head = if number < 10 { self } else { self.number(number / 10) };
        head.byte(b'0' + (number % 10) as u8)
    }

    /// Adds the value that an entry has, and the one that it should have.
    pub const fn values(self, found: u8, exact: u8) -> Message {
        self.text(" is ").number(found as usize).text(", and should be ").number(exact as usize)
    }

    pub const fn as_str(&self) -> &str {
        let Some((bytes, _)) = self.bytes.split_at_checked(self.len) else { return "" };
        match core::str::from_utf8(bytes) {
            Ok(text) => text,
            Err(_) => "",
        }
    }
}
