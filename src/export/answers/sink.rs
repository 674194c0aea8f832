//! Text on its way out. `write!` would take several times longer than finding the answers does.

use std::io::{self, Write};

use crate::puzzle::{Move, Pot};

/// How much text gathers before it is written. A write larger than a pipe holds, 64 KiB, stalls.
pub const BATCH: usize = 32 * 1024;

pub struct Sink<W> {
    out: W,
    pub bytes: Vec<u8>,
}

/// Each number below 1,000, with spaces before it. Looking one up takes no branch.
static SMALL_NUMBERS: [[u8; 3]; 1000] = {
    let mut table = [[b' '; 3]; 1000];
    let mut number = 0;
    while number < table.len() {
        let [hundreds, tens, ones] = [
            b'0' + (number / 100) as u8,
            b'0' + (number / 10 % 10) as u8,
            b'0' + (number % 10) as u8,
        ];
        table[number] = match number {
            0..10 => [b' ', b' ', ones],
            10..100 => [b' ', tens, ones],
            _ => [hundreds, tens, ones],
        };
        number += 1;
    }
    table
};

#[inline(always)]
pub fn digits(number: u64) -> usize {
    match number {
        0..1000 => 1 + usize::from(number >= 10) + usize::from(number >= 100),
        _ => number.ilog10() as usize + 1,
    }
}

/// Writes a number over the spaces at the end of `field`.
#[inline(always)]
pub fn right_align(field: &mut [u8], number: u64) {
    match (number, field.last_chunk_mut()) {
        (0..1000, Some(end)) => *end = SMALL_NUMBERS[number as usize],
        (0..100, None) => {
            let small = SMALL_NUMBERS[number as usize];
            field.iter_mut().rev().zip(small.iter().rev()).for_each(|(gap, digit)| *gap = *digit);
        }
        _ => {
            let start = field.len() - digits(number);
            field[start..].copy_from_slice(itoa::Buffer::new().format(number).as_bytes());
        }
    }
}

/// A move's name, with spaces after it to the length of the longest.
#[inline(always)]
pub fn padded_name(action: Move) -> [u8; 9] {
    let digit = |pot: Pot| b'1' + pot.index() as u8;
    match action {
        Move::Fill(pot) => [b'F', b'I', b'L', b'L', b'(', digit(pot), b')', b' ', b' '],
        Move::Drop(pot) => [b'D', b'R', b'O', b'P', b'(', digit(pot), b')', b' ', b' '],
        Move::Pour(from, to) => [b'P', b'O', b'U', b'R', b'(', digit(from), b',', digit(to), b')'],
    }
}

impl<W: Write> Sink<W> {
    pub fn new(out: W) -> Self {
        Self { out, bytes: Vec::new() }
    }

    #[inline(always)]
    pub fn put(&mut self, text: &str) -> &mut Self {
        self.bytes.extend_from_slice(text.as_bytes());
        self
    }

    /// The first `len` of the bytes. Copying a fixed number and cutting back needs no call.
    #[inline(always)]
    fn first<const N: usize>(&mut self, len: usize, bytes: [u8; N]) -> &mut Self {
        let end = self.bytes.len() + len;
        self.bytes.extend_from_slice(&bytes);
        self.bytes.truncate(end);
        self
    }

    #[inline(always)]
    pub fn number(&mut self, number: u64) -> &mut Self {
        match number {
            0..1000 => {
                // Shifting the bytes down drops the spaces before the digits.
                let [a, b, c] = SMALL_NUMBERS[number as usize];
                let len = digits(number);
                self.first(len, (u32::from_le_bytes([a, b, c, 0]) >> (8 * (3 - len))).to_le_bytes())
            }
            _ => self.large_number(number),
        }
    }

    #[inline(never)]
    fn large_number(&mut self, number: u64) -> &mut Self {
        self.put(itoa::Buffer::new().format(number))
    }

    #[inline(always)]
    pub fn amount(&mut self, amount: u128) -> &mut Self {
        match u64::try_from(amount) {
            Ok(number) => self.number(number),
            Err(_) => self.put(&amount.to_string()),
        }
    }

    #[inline(always)]
    pub fn action(&mut self, action: Move) -> &mut Self {
        let spaces = if matches!(action, Move::Pour(..)) { 0 } else { 2 };
        let name = padded_name(action);
        self.first(name.len() - spaces, name)
    }

    #[inline(never)]
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.bytes)?;
        self.bytes.clear();
        self.out.flush()
    }

    #[inline(always)]
    pub fn flush_if_full(&mut self) -> io::Result<()> {
        if self.bytes.len() >= BATCH { self.flush() } else { Ok(()) }
    }
}
