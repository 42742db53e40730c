//! Reads types and operands.

use super::module::{Bounds, GlobalId, Kind, Value};
use super::tokens::Tokens;
use super::types::Type;
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;
use std::rc::Rc;

const WIDEST: u32 = 128;

/// What the names in a line stand for.
#[derive(Default)]
pub struct Scope<'a> {
    /// The text of each named type.
    pub types: HashMap<&'a str, &'a str>,
    pub globals: HashMap<&'a str, GlobalId>,
    pub ranges: HashMap<&'a str, Bounds>,
    pub locals: HashMap<String, usize>,
    pub blocks: HashMap<String, usize>,
}

/// A `getelementptr`, with its constant indexes summed.
pub struct Element {
    pub operands: Vec<Value>,
    pub offset: u16,
    pub strides: Vec<u16>,
}

impl<'a> Scope<'a> {
    pub fn local(&mut self, name: &str) -> usize {
        if let Some(&known) = self.locals.get(name) {
            return known;
        }
        self.locals.insert(name.to_owned(), self.locals.len());
        self.locals.len() - 1
    }

    pub fn ty(&self, tokens: &mut Tokens) -> Result<Type> {
        tokens.skip_promises()?;
        let token = tokens.take();
        let bits = token.strip_prefix('i').and_then(|bits| bits.parse().ok());
        Ok(match (token, bits) {
            (_, Some(bits @ 1..=WIDEST)) => Type::Integer(bits),
            ("ptr", _) => Type::Pointer,
            ("void", _) => Type::Void,
            ("[", _) => {
                let count = tokens.number()?;
                tokens.expect("x")?;
                let element = self.ty(tokens)?;
                tokens.expect("]")?;
                Type::Array(count, Rc::new(element))
            }
            ("{", _) => Type::Struct { fields: self.fields(tokens)?, is_packed: false },
            ("<", _) => {
                ensure!(tokens.accept("{"), "vectors are not supported");
                let fields = self.fields(tokens)?;
                tokens.expect(">")?;
                Type::Struct { fields, is_packed: true }
            }
            _ => match self.types.get(token) {
                Some(text) => self.ty(&mut Tokens::new(text))?,
                None => bail!("the type `{token}` is not supported"),
            },
        })
    }

    fn fields(&self, tokens: &mut Tokens) -> Result<Rc<[Type]>> {
        let mut fields = Vec::new();
        while tokens.has_item("}")? {
            fields.push(self.ty(tokens)?);
        }
        Ok(fields.into())
    }

    /// Reads a type and a value of it.
    pub fn typed(&mut self, tokens: &mut Tokens) -> Result<Value> {
        let ty = self.ty(tokens)?;
        self.value(tokens, ty)
    }

    pub fn value(&mut self, tokens: &mut Tokens, ty: Type) -> Result<Value> {
        tokens.skip_promises()?;
        let kind = match tokens.take() {
            "undef" | "poison" => Kind::Undefined,
            "null" | "false" | "zeroinitializer" => Kind::Zero,
            "true" => Kind::Number(-1),
            "{" => self.members(tokens, "}")?,
            "[" => self.members(tokens, "]")?,
            "<" => {
                tokens.expect("{")?;
                let members = self.members(tokens, "}")?;
                tokens.expect(">")?;
                members
            }
            "inttoptr" | "ptrtoint" => {
                tokens.expect("(")?;
                let inner = self.typed(tokens)?;
                ensure!(inner.ty.bits() == 16 && tokens.seek(")"), "an address changes its width");
                inner.kind
            }
            "getelementptr" => self.constant_element(tokens)?,
            name if name.starts_with('%') => Kind::Local(self.local(name)),
            name if name.starts_with('@') => {
                let id = self.globals.get(name).with_context(|| format!("{name} is unknown"))?;
                Kind::Global(*id, 0)
            }
            text if text.starts_with("c\"") => Kind::Bytes(unescape(&text[2..text.len() - 1])?),
            other => match other.parse() {
                Ok(number) => Kind::Number(signed(number, ty.bits())),
                Err(_) => bail!("`{other}` is not supported"),
            },
        };
        Ok(Value { ty, kind })
    }

    fn members(&mut self, tokens: &mut Tokens, close: &str) -> Result<Kind> {
        let mut members = Vec::new();
        while tokens.has_item(close)? {
            members.push(self.typed(tokens)?);
        }
        Ok(Kind::Members(members))
    }

    fn constant_element(&mut self, tokens: &mut Tokens) -> Result<Kind> {
        tokens.skip_promises()?;
        tokens.expect("(")?;
        let Element { operands, offset, .. } = self.element(tokens)?;
        tokens.expect(")")?;
        Ok(match (&operands[0].kind, operands[0].number(), operands.len()) {
            (Kind::Global(id, start), _, 1) => Kind::Global(*id, start.wrapping_add(offset)),
            (_, Some(start), 1) => Kind::Number(signed(start + i128::from(offset), 16)),
            _ => bail!("this constant address is not supported"),
        })
    }

    /// Reads what follows `getelementptr`.
    pub fn element(&mut self, tokens: &mut Tokens) -> Result<Element> {
        let mut ty = Type::Array(0, Rc::new(self.ty(tokens)?));
        tokens.expect(",")?;
        let base = self.typed(tokens)?;
        let mut element = Element { operands: vec![base], offset: 0, strides: Vec::new() };
        while tokens.accept(",") && !tokens.peek().starts_with('!') {
            let index = self.typed(tokens)?;
            let (offset, inner) = match (&ty, index.number()) {
                (Type::Array(_, inner), Some(index)) => {
                    ((index as usize).wrapping_mul(inner.bytes()), (**inner).clone())
                }
                (Type::Array(_, inner), None) => {
                    element.operands.push(index);
                    element.strides.push(inner.bytes() as u16);
                    (0, (**inner).clone())
                }
                (_, field) => {
                    let members = ty.members();
                    let member = field.and_then(|field| members.get(field as usize));
                    let (offset, inner) = member.context("there is no such field")?;
                    (*offset, (*inner).clone())
                }
            };
            element.offset = element.offset.wrapping_add(offset as u16);
            ty = inner;
        }
        Ok(element)
    }
}

fn signed(number: i128, bits: u32) -> i128 {
    let unused = (WIDEST - bits) % WIDEST;
    number << unused >> unused
}

fn unescape(text: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut rest = text;
    while let Some((plain, escaped)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        if let Some(after) = escaped.strip_prefix('\\') {
            bytes.push(b'\\');
            rest = after;
        } else {
            let (digits, after) = escaped.split_at_checked(2).context("a string is cut short")?;
            bytes.push(u8::from_str_radix(digits, 16)?);
            rest = after;
        }
    }
    bytes.extend(rest.bytes());
    Ok(bytes)
}
