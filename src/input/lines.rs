//! Lines from a stream, lent out without copying.

use std::io::{ErrorKind, Read};

use super::InputError;

/// The longest line, in bytes.
const LONGEST: usize = 64 * 1024;

/// Unlike `BufRead::lines`, this caps a line's length and says when it is about to wait.
pub struct Lines<R> {
    reader: R,
    buffer: Vec<u8>,
    /// The bytes read but not yet lent.
    start: usize,
    end: usize,
    /// The last line ended in CR, so an LF next is part of that ending.
    after_return: bool,
    at_end: bool,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        let buffer = vec![0; LONGEST + 1];
        Self { reader, buffer, start: 0, end: 0, after_return: false, at_end: false, number: 0 }
    }

    /// The next line's number and bytes. `before_wait` runs ahead of every read that could block.
    pub fn next(
        &mut self,
        before_wait: &mut impl FnMut(),
    ) -> Result<Option<(u64, &[u8])>, InputError> {
        let mut searched = 0;
        loop {
            let unread = &self.buffer[self.start..self.end];
            let ending = unread[searched..].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let Some(len) = ending.map(|at| searched + at) else {
                searched = unread.len();
                if self.at_end {
                    return Ok((searched > 0).then(|| self.lend(searched, 0)));
                }
                before_wait();
                self.refill()?;
                continue;
            };
            let ends_in_return = unread[len] == b'\r';
            let completes_crlf = self.after_return && len == 0 && !ends_in_return;
            self.after_return = ends_in_return;
            if !completes_crlf {
                return Ok(Some(self.lend(len, 1)));
            }
            self.start += 1;
        }
    }

    /// How many lines have been lent.
    pub fn count(&self) -> u64 {
        self.number
    }

    fn lend(&mut self, len: usize, ending: usize) -> (u64, &[u8]) {
        let line = self.start..self.start + len;
        self.start += len + ending;
        self.number += 1;
        (self.number, &self.buffer[line])
    }

    fn refill(&mut self) -> Result<(), InputError> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if self.end > LONGEST {
            let fault = "the line is longer than the limit of 64 KiB; check that this is a text file with one item to a line";
            return Err(InputError::at(self.number + 1, fault));
        }
        match self.reader.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.at_end = true,
            Ok(read) => self.end += read,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn read_all(reader: impl Read) -> Result<Vec<String>, InputError> {
        let (mut lines, mut read) = (Lines::new(reader), Vec::new());
        while let Some((number, line)) = lines.next(&mut || {})? {
            read.push(String::from_utf8_lossy(line).into_owned());
            assert_eq!(number, read.len() as u64);
        }
        Ok(read)
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn line_ends_are_found_wherever_a_read_stops(text in "[a\r\n]{0,24}", cut in 0..25usize) {
            let (first, second) = text.as_bytes().split_at(cut.min(text.len()));
            let clean = text.replace("\r\n", "\n").replace('\r', "\n");
            prop_assert_eq!(read_all(first.chain(second)).unwrap(), clean.lines().collect::<Vec<_>>());
        }
    }

    #[test]
    fn an_endless_line_is_refused_and_the_longest_is_not() {
        let error = read_all(b"ok\n".chain(std::io::repeat(b'7'))).unwrap_err();
        assert!(error.to_string().starts_with("line 2: the line is longer"));
        assert_eq!(read_all(("7".repeat(LONGEST) + "\n").as_bytes()).unwrap()[0].len(), LONGEST);
    }
}
