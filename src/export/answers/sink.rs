//! Text on its way out. `write!` would take several times longer than finding the answers does.

use std::io::{self, Write};

use crate::puzzle::Move;

/// How much text gathers before it is written. A write larger than a pipe holds, 64 KiB, stalls.
pub const BATCH: usize = 32 * 1024;

pub struct Sink<W> {
    out: W,
    pub bytes: Vec<u8>,
}

pub fn digits(number: u64) -> u64 {
    u64::from(number.max(1).ilog10()) + 1
}

impl<W: Write> Sink<W> {
    pub fn new(out: W) -> Self {
        Self { out, bytes: Vec::new() }
    }

    pub fn put(&mut self, text: &str) -> &mut Self {
        self.bytes.extend_from_slice(text.as_bytes());
        self
    }

    #[inline(always)]
    pub fn number(&mut self, number: u64) -> &mut Self {
        match number {
            0..10 => self.bytes.push(b'0' + number as u8),
            10..100 => self.bytes.extend([b'0' + (number / 10) as u8, b'0' + (number % 10) as u8]),
            _ => _ = self.put(itoa::Buffer::new().format(number)),
        }
        self
    }

    #[inline(always)]
    pub fn amount(&mut self, amount: u128) -> &mut Self {
        match u64::try_from(amount) {
            Ok(number) => self.number(number),
            Err(_) => self.put(&amount.to_string()),
        }
    }

    /// A number right-aligned in `width` columns.
    pub fn padded(&mut self, number: u64, width: u64) -> &mut Self {
        (digits(number)..width).for_each(|_| self.bytes.push(b' '));
        self.number(number)
    }

    pub fn action(&mut self, action: Move) -> &mut Self {
        action.with_name(|name| self.bytes.extend_from_slice(name));
        self
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.bytes)?;
        self.bytes.clear();
        self.out.flush()
    }

    pub fn flush_if_full(&mut self) -> io::Result<()> {
        if self.bytes.len() >= BATCH { self.flush() } else { Ok(()) }
    }
}
