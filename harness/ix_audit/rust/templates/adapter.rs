//! Lets ix-audit put calls to `{{ crate }}`: a JSON line in, a JSON line out.
//!
//! Written by ix-audit from this crate's signatures. Write it again rather than edit it.
//! It has its own JSON, so that it needs no dependency and every float passes exactly.
#![cfg_attr(rustfmt, rustfmt_skip)]
#![allow(unused, clippy::all, clippy::pedantic)]

use std::io::{BufRead, Write};

type Operation = fn(&Json) -> Result<String, Failure>;

const OPERATIONS: &[(&str, Operation)] = &[
{% for operation in operations %}
{% if operation.feature %}
    #[cfg(feature = "{{ operation.feature }}")]
{% endif %}
    ("{{ operation.op }}", {{ operation.function }}),
{% endfor %}
];
/// The features that this program needs, and whether it was built with each.
const FEATURES: &[(&str, bool)] = &[{% for feature in features %}("{{ feature }}", cfg!(feature = "{{ feature }}")), {% endfor %}];
/// The audited files as they were compiled. If one has been moved or deleted, run `ix-audit init`.
const SOURCES: &[(&str, &[u8])] = &[
{% for path in sources %}
    ("{{ path }}", include_bytes!("../../../{{ path }}")),
{% endfor %}
];

/// A matrix of ndarray. It is stored by columns, as a transposed one is, if the call asks for that.
macro_rules! matrix {
    ($args:expr, $json:expr) => {
        $json.matrix().map(|((height, width), all)| match $args.key("{{ column_major }}") {
            Ok(_) => ndarray::Array2::from_shape_fn((width, height), |(j, i)| all[i * width + j]).reversed_axes(),
            Err(_) => ndarray::Array2::from_shape_vec((height, width), all).unwrap(),
        })?
    };
}
{% for operation in operations %}

{% if operation.feature %}
#[cfg(feature = "{{ operation.feature }}")]
{% endif %}
fn {{ operation.function }}(args: &Json) -> Result<String, Failure> {
    {{ operation.body | indent(4) }}
}
{% endfor %}

fn main() {
    std::panic::set_hook(Box::new(|_| {}));
    let mut output = std::io::stdout().lock();
    for line in std::io::stdin().lock().lines().map_while(Result::ok) {
        let call = Parser { text: line.as_bytes(), at: 0 }.value().unwrap_or(Json::Null);
        let id = call.key("id").map_or("null".to_string(), Json::encode);
        let (kind, value) = outcome(&call);
        if writeln!(output, "{{ '{{' }}\"id\":{id},\"{kind}\":{value}{{ '}}' }}").and_then(|_| output.flush()).is_err() {
            break;
        }
    }
}

fn outcome(call: &Json) -> (&'static str, String) {
    let op = call.key("op").and_then(Json::text).unwrap_or_default();
    if op == "hello" {
        let offered: Vec<String> = OPERATIONS.iter().map(|(name, _)| name.to_string()).collect();
        let name = "{{ crate }}".to_string().encode();
        let lacking: Vec<String> = FEATURES.iter().filter(|each| !each.1).map(|each| each.0.to_string()).collect();
        let sources: Vec<_> = SOURCES.iter().map(|(path, content)| (*path, checksum(content).encode())).collect();
        return ("ok", record(&[
            ("protocol", 1usize.encode()), ("name", name), ("operations", offered.encode()),
            ("lacks_features", lacking.encode()), ("sources", record(&sources)),
        ]));
    }
    let Some((_, operation)) = OPERATIONS.iter().find(|(name, _)| *name == op) else {
        return ("unsupported", format!("this adapter has no operation {op:?}").encode());
    };
    match std::panic::catch_unwind(|| operation(call.key("args")?)) {
        Ok(Ok(value)) => ("ok", value),
        Ok(Err(Failure::Refused(text))) => ("error", text.encode()),
        Ok(Err(Failure::Unfit(text))) => ("unsupported", text.encode()),
        Err(panic) => {
            let literal = panic.downcast_ref::<&str>().map(|text| text.to_string());
            ("panic", literal.or(panic.downcast_ref::<String>().cloned()).unwrap_or_default().encode())
        }
    }
}

/// CRC-32, without carriage returns.
fn checksum(content: &[u8]) -> String {
    let halve = |sum: u32, _| sum >> 1 ^ 0xedb8_8320 * (sum & 1);
    let add = |sum: u32, byte: &u8| (0..8).fold(sum ^ u32::from(*byte), halve);
    format!("{:08x}", !content.iter().filter(|&&byte| byte != b'\r').fold(!0, add))
}

enum Failure {
    /// By the code under audit.
    Refused(String),
    /// The arguments do not fit its types, so it was never asked.
    Unfit(String),
}

fn refused(error: impl std::fmt::Debug) -> Failure {
    Failure::Refused(format!("{error:?}").trim_matches('"').to_string())
}

fn unfit<T>(wanted: &str) -> Result<T, Failure> {
    Err(Failure::Unfit(format!("the arguments do not fit Rust's types: expected {wanted}")))
}

enum Json {
    Null,
    /// A number or a boolean, as it was written.
    Word(String),
    Text(String),
    List(Vec<Json>),
    Record(Vec<(String, Json)>),
}

impl Json {
    fn key(&self, name: &str) -> Result<&Json, Failure> {
        let Json::Record(fields) = self else { return unfit("an object") };
        fields.iter().find(|(key, _)| key == name).map_or_else(|| unfit(name), |(_, value)| Ok(value))
    }

    fn item(&self, index: usize) -> Result<&Json, Failure> {
        let Json::List(items) = self else { return unfit("a list") };
        items.get(index).map_or_else(|| unfit("a longer list"), Ok)
    }

    fn scalar<T: std::str::FromStr>(&self) -> Result<T, Failure> {
        // A text may be NaN or an infinity, which Rust reads as they are spelled.
        let (Json::Word(word) | Json::Text(word)) = self else { return unfit("a number") };
        word.parse().or_else(|_| unfit(std::any::type_name::<T>()))
    }

    fn text(&self) -> Result<String, Failure> {
        if let Json::Text(text) = self { Ok(text.clone()) } else { unfit("a text") }
    }

    fn list<T>(&self, read: impl Fn(&Json) -> Result<T, Failure>) -> Result<Vec<T>, Failure> {
        if let Json::List(items) = self { items.iter().map(read).collect() } else { unfit("a list") }
    }

    /// The shape of a matrix, and its entries row by row.
    fn matrix(&self) -> Result<((usize, usize), Vec<f64>), Failure> {
        let rows = self.list(|row| row.list(Json::scalar::<f64>))?;
        let width = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != width) {
            return unfit("rows of one length");
        }
        Ok(((rows.len(), width), rows.concat()))
    }
}

struct Parser<'a> {
    text: &'a [u8],
    at: usize,
}

impl Parser<'_> {
    /// The next sign that matters. Commas and colons do not, in JSON that is well formed.
    fn peek(&mut self) -> Option<u8> {
        while b" \t\r,:".contains(self.text.get(self.at)?) {
            self.at += 1;
        }
        Some(self.text[self.at])
    }

    fn value(&mut self) -> Option<Json> {
        match self.peek()? {
            b'[' => self.until(b']', Self::value).map(Json::List),
            b'{' => self.until(b'}', |parser| Some((parser.string()?, parser.value()?))).map(Json::Record),
            b'"' => self.string().map(Json::Text),
            _ => {
                let rest = &self.text[self.at..];
                let length = rest.iter().position(|sign| b" \t\r,]}".contains(sign)).filter(|&n| n > 0)?;
                self.at += length;
                let word = String::from_utf8(rest[..length].to_vec()).ok()?;
                Some(if word == "null" { Json::Null } else { Json::Word(word) })
            }
        }
    }

    fn until<T>(&mut self, closer: u8, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.at += 1;
        let mut items = Vec::new();
        while self.peek()? != closer {
            items.push(read(self)?);
        }
        self.at += 1;
        Some(items)
    }

    fn string(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        self.take(1)?;
        loop {
            match self.take(1)?[0] {
                b'"' => return String::from_utf8(bytes).ok(),
                b'\\' => match self.take(1)?[0] {
                    b'u' => {
                        let code = u32::from_str_radix(std::str::from_utf8(self.take(4)?).ok()?, 16).ok()?;
                        bytes.extend(char::from_u32(code)?.to_string().bytes());
                    }
                    sign => bytes.push(b"bfnrt".iter().position(|&s| s == sign).map_or(sign, |i| b"\x08\x0c\n\r\t"[i])),
                },
                byte => bytes.push(byte),
            }
        }
    }

    fn take(&mut self, count: usize) -> Option<&[u8]> {
        self.at += count;
        self.text.get(self.at - count..self.at)
    }
}

trait Encode {
    fn encode(&self) -> String;
}

macro_rules! encode_as_displayed {
    ($($kind:ty),*) => { $(impl Encode for $kind { fn encode(&self) -> String { self.to_string() } })* };
}
encode_as_displayed!(bool, usize, u64, i64);

impl Encode for f64 {
    fn encode(&self) -> String {
        match *self {
            x if x.is_nan() => "\"NaN\"".to_string(),
            f64::INFINITY => "\"Infinity\"".to_string(),
            f64::NEG_INFINITY => "\"-Infinity\"".to_string(),
            x => format!("{x:?}"),
        }
    }
}

impl Encode for String {
    fn encode(&self) -> String {
        let escape = |sign: char| match sign {
            '"' | '\\' | '\0'..='\x1f' => format!("\\u{:04x}", sign as u32),
            _ => sign.to_string(),
        };
        format!("\"{}\"", self.chars().map(escape).collect::<String>())
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self) -> String {
        format!("[{}]", self.iter().map(T::encode).collect::<Vec<_>>().join(","))
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self) -> String {
        self.as_ref().map_or("null".to_string(), T::encode)
    }
}

impl Encode for Json {
    fn encode(&self) -> String {
        match self {
            Json::Null => "null".to_string(),
            Json::Word(word) => word.clone(),
            Json::Text(text) => text.encode(),
            Json::List(items) => items.encode(),
            Json::Record(fields) => record(&fields.iter().map(|(key, value)| (key.as_str(), value.encode())).collect::<Vec<_>>()),
        }
    }
}

fn record(fields: &[(&str, String)]) -> String {
    let pairs: Vec<String> = fields.iter().map(|(key, value)| format!("{}:{value}", key.to_string().encode())).collect();
    ["{", &pairs.join(","), "}"].concat()
}
