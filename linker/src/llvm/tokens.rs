//! Cuts a line into tokens, and reads past what does not matter to the code.

use super::module::Bounds;
use anyhow::{Context, Result, ensure};

/// Words that promise something about a value or a function. A promise can be ignored.
const PROMISES: &str = "noundef nonnull noalias readonly writeonly readnone signext zeroext \
    returned writable dead_on_unwind dead_on_return immarg inbounds nuw nsw nusw exact disjoint \
    nneg samesign volatile fastcc coldcc preserve_mostcc internal private dso_local hidden \
    unnamed_addr local_unnamed_addr tail notail nofree inreg captures dereferenceable \
    dereferenceable_or_null sret initializes range align";

pub struct Tokens<'a> {
    rest: &'a str,
    next: &'a str,
    /// The last `range` that was passed.
    pub range: Option<Bounds>,
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_.$%@!#".contains(&byte)
}

fn is_promise(word: &str) -> bool {
    static WORDS: std::sync::LazyLock<std::collections::HashSet<&str>> =
        std::sync::LazyLock::new(|| PROMISES.split_whitespace().collect());
    word.len() > 2 && WORDS.contains(word)
}

impl<'a> Tokens<'a> {
    pub fn new(line: &'a str) -> Self {
        let mut tokens = Tokens { rest: line, next: "", range: None };
        tokens.take();
        tokens
    }

    /// The next token, which is empty at the end.
    pub fn peek(&self) -> &'a str {
        self.next
    }

    pub fn take(&mut self) -> &'a str {
        let text = self.rest.trim_ascii_start();
        let word = text.bytes().take_while(|&byte| is_in_word(byte)).count();
        let length = match text[word..].strip_prefix('"') {
            Some(quoted) => quoted.find('"').map_or(text.len(), |end| word + end + 2),
            None if word > 0 => word,
            None => text.chars().next().map_or(0, char::len_utf8),
        };
        let (token, rest) = text.split_at(length);
        self.rest = rest;
        std::mem::replace(&mut self.next, token)
    }

    pub fn accept(&mut self, token: &str) -> bool {
        let is_next = self.next == token;
        if is_next {
            self.take();
        }
        is_next
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        ensure!(self.accept(token), "`{}` stands where `{token}` should", self.next);
        Ok(())
    }

    pub fn number<T: std::str::FromStr>(&mut self) -> Result<T> {
        let token = self.take();
        token.parse().ok().with_context(|| format!("`{token}` is not a number"))
    }

    /// Whether a list goes on. It passes the comma between items, or the `close` at the end.
    pub fn has_item(&mut self, close: &str) -> Result<bool> {
        self.accept(",");
        ensure!(!self.next.is_empty(), "`{close}` is missing");
        Ok(!self.accept(close))
    }

    /// Goes on to just after `token`, if it comes.
    pub fn seek(&mut self, token: &str) -> bool {
        while !self.next.is_empty() {
            if self.take() == token {
                return true;
            }
        }
        false
    }

    pub fn skip_promises(&mut self) -> Result<()> {
        while is_promise(self.next) {
            match self.take() {
                "align" => _ = self.take(),
                "range" => {
                    self.expect("(")?;
                    self.range = self.bounds()?;
                    self.expect(")")?;
                }
                "captures"
                | "dereferenceable"
                | "dereferenceable_or_null"
                | "sret"
                | "initializes" => self.skip_parentheses()?,
                _ => {}
            }
        }
        Ok(())
    }

    fn skip_parentheses(&mut self) -> Result<()> {
        self.expect("(")?;
        while self.has_item(")")? {
            if self.next == "(" {
                self.skip_parentheses()?;
            } else {
                self.take();
            }
        }
        Ok(())
    }

    /// Reads `i8 0, 5` or `i8 0, i8 5`. A range that wraps around gives no bounds.
    pub fn bounds(&mut self) -> Result<Option<Bounds>> {
        let ty = self.take();
        let Some(bits @ 2..=64) = ty.strip_prefix('i').and_then(|it| it.parse::<u32>().ok()) else {
            self.seek(",");
            self.accept(ty);
            self.take();
            return Ok(None);
        };
        let least: i128 = self.number()?;
        self.expect(",")?;
        self.accept(ty);
        let end: i128 = self.number()?;
        let half = 1 << (bits - 1);
        let end = if end == -half { half } else { end };
        Ok((least < end).then_some(Bounds { least, most: end - 1 }))
    }
}
