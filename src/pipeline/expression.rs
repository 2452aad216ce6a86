//! The expressions of launch files: C's arithmetic over named numbers.

use std::fmt;

/// The limit on an expression's length, which also bounds the depth of the recursion.
const LONGEST_TEXT: usize = 500;
/// The operators, from the loosest to the tightest. Longer ones come first in [`OPERATORS`], so that `<<` is not read
/// as `<`.
const PRECEDENCE: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];
const OPERATORS: [&str; 18] =
    ["||", "&&", "==", "!=", "<=", ">=", "<<", ">>", "|", "^", "&", "<", ">", "+", "-", "*", "/", "%"];
/// The functions, each with the number of its arguments.
const FUNCTIONS: [(&str, usize); 13] = [
    ("min", 2),
    ("max", 2),
    ("ceil_div", 2),
    ("pow", 2),
    ("abs", 1),
    ("floor", 1),
    ("ceil", 1),
    ("round", 1),
    ("sqrt", 1),
    ("exp", 1),
    ("log", 1),
    ("sin", 1),
    ("cos", 1),
];
const OVERFLOW: &str = "it overflows";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Integer(i64),
    Real(f64),
}

impl Number {
    pub fn real(self) -> f64 {
        match self {
            Self::Integer(value) => value as f64,
            Self::Real(value) => value,
        }
    }

    /// The value, truncated to an integer.
    pub fn integer(self) -> i64 {
        match self {
            Self::Integer(value) => value,
            Self::Real(value) => value as i64,
        }
    }
}

impl From<usize> for Number {
    fn from(count: usize) -> Self {
        Self::Integer(count as i64)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer(value) => write!(f, "{value}"),
            Self::Real(value) => write!(f, "{value:?}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(Number),
    Name(String),
    /// An operator, `?` or a function, with its operands.
    Apply(&'static str, Vec<Expression>),
}

impl Expression {
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST_TEXT {
            return Err(format!("an expression may have at most {LONGEST_TEXT} characters"));
        }
        let mut parser = Parser { rest: text.trim() };
        let parsed = parser
            .conditional()
            .and_then(|whole| if parser.rest.is_empty() { Ok(whole) } else { Err(parser.unexpected()) });
        parsed.map_err(|cause| format!("in `{text}`, {cause}"))
    }

    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Name(name) => vec![name],
            Self::Apply(_, operands) => operands.iter().flat_map(Self::names).collect(),
        }
    }

    /// Puts in the names that `lookup` knows, and computes whatever is then constant.
    pub fn substitute(&self, lookup: &impl Fn(&str) -> Option<Number>) -> Result<Self, String> {
        let (operator, operands) = match self {
            Self::Number(_) => return Ok(self.clone()),
            Self::Name(name) => return Ok(lookup(name).map_or_else(|| self.clone(), Self::Number)),
            Self::Apply(operator, operands) => (*operator, operands),
        };
        let first = operands[0].substitute(lookup)?;
        // As in C, an operand that is not evaluated may divide by zero.
        match (operator, first.constant().map(|number| number.real() != 0.0)) {
            ("?", Some(is_true)) => return operands[if is_true { 1 } else { 2 }].substitute(lookup),
            ("&&", Some(is_true @ false)) | ("||", Some(is_true @ true)) => {
                return Ok(Self::Number(Number::Integer(is_true.into())));
            }
            _ => {}
        }
        let others = operands[1..].iter().map(|operand| operand.substitute(lookup));
        let operands = std::iter::once(Ok(first)).chain(others).collect::<Result<Vec<_>, _>>()?;
        match operands.iter().map(Self::constant).collect::<Option<Vec<Number>>>() {
            Some(numbers) => apply(operator, &numbers).map(Self::Number),
            None => Ok(Self::Apply(operator, operands)),
        }
    }

    pub fn constant(&self) -> Option<Number> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }
}

/// Writes the expression with brackets around every operation, so that it reads back the same.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(name) => f.write_str(name),
            Self::Apply(operator, operands) => match &operands[..] {
                _ if operator.starts_with(char::is_alphabetic) => {
                    write!(f, "{operator}({})", operands.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
                }
                [condition, yes, no] => write!(f, "({condition} ? {yes} : {no})"),
                [left, right] => write!(f, "({left} {operator} {right})"),
                all => all.iter().try_for_each(|operand| write!(f, "({operator}{operand})")),
            },
        }
    }
}

fn apply(operator: &str, operands: &[Number]) -> Result<Number, String> {
    let integers = match *operands {
        [Number::Integer(left), Number::Integer(right)] => apply_to_integers(operator, left, right),
        [Number::Integer(value)] => match operator {
            "-" => Some(value.checked_neg().ok_or(OVERFLOW)),
            "abs" => Some(value.checked_abs().ok_or(OVERFLOW)),
            "~" => Some(Ok(!value)),
            _ => None,
        },
        _ => None,
    };
    if let Some(result) = integers {
        return Ok(Number::Integer(result?));
    }
    let left = operands[0].real();
    let right = operands[operands.len() - 1].real();
    let truth = |is_true: bool| Ok(Number::Integer(is_true.into()));
    let result = match operator {
        "-" if operands.len() == 1 => -left,
        "+" => left + right,
        "-" => left - right,
        "*" => left * right,
        "/" => left / right,
        "%" => left % right,
        "ceil_div" => (left / right).ceil(),
        "min" => left.min(right),
        "max" => left.max(right),
        "pow" => left.powf(right),
        "abs" => left.abs(),
        "floor" => left.floor(),
        "ceil" => left.ceil(),
        "round" => left.round(),
        "sqrt" => left.sqrt(),
        "exp" => left.exp(),
        "log" => left.ln(),
        "sin" => left.sin(),
        "cos" => left.cos(),
        "!" => return truth(left == 0.0),
        "==" => return truth(left == right),
        "!=" => return truth(left != right),
        "<" => return truth(left < right),
        ">" => return truth(left > right),
        "<=" => return truth(left <= right),
        ">=" => return truth(left >= right),
        "&&" => return truth(left != 0.0 && right != 0.0),
        "||" => return truth(left != 0.0 || right != 0.0),
        _ => return Err(format!("`{operator}` takes only integers")),
    };
    if result.is_finite() { Ok(Number::Real(result)) } else { Err(format!("`{operator}` gives {result}")) }
}

/// Applies an operator to integers, or gives `None` if it works on real numbers.
fn apply_to_integers(operator: &str, left: i64, right: i64) -> Option<Result<i64, &'static str>> {
    let shift = u32::try_from(right).ok().filter(|shift| *shift < 63);
    let result = match operator {
        "/" | "%" | "ceil_div" if right == 0 => return Some(Err("it divides by zero")),
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        "%" => left.checked_rem(right),
        "ceil_div" => {
            left.checked_div(right).map(|whole| whole + i64::from(left % right != 0 && (left < 0) == (right < 0)))
        }
        "<<" => shift.and_then(|shift| left.checked_mul(1 << shift)),
        ">>" => shift.map(|shift| left >> shift),
        "&" => Some(left & right),
        "|" => Some(left | right),
        "^" => Some(left ^ right),
        "min" => Some(left.min(right)),
        "max" => Some(left.max(right)),
        _ => return None,
    };
    Some(result.ok_or(OVERFLOW))
}

struct Parser<'a> {
    /// The text that is left, which never begins with a space.
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    fn accept(&mut self, text: &str) -> bool {
        self.rest.starts_with(text) && !self.take(text.len()).is_empty()
    }

    fn expect(&mut self, text: &str) -> Result<(), String> {
        if self.accept(text) { Ok(()) } else { Err(format!("`{text}` is missing")) }
    }

    fn unexpected(&self) -> String {
        if self.rest.is_empty() {
            "a number or a name is missing".to_owned()
        } else {
            format!("`{}` is unexpected", self.rest)
        }
    }

    fn conditional(&mut self) -> Result<Expression, String> {
        let condition = self.binary(0)?;
        if !self.accept("?") {
            return Ok(condition);
        }
        let yes = self.conditional()?;
        self.expect(":")?;
        Ok(Expression::Apply("?", vec![condition, yes, self.conditional()?]))
    }

    /// Reads operators of at least the level `least`.
    fn binary(&mut self, least: usize) -> Result<Expression, String> {
        let mut left = self.operand()?;
        while let Some(operator) = OPERATORS.into_iter().find(|operator| self.rest.starts_with(operator))
            && let Some(level) = (least..PRECEDENCE.len()).find(|&level| PRECEDENCE[level].contains(&operator))
        {
            self.take(operator.len());
            left = Expression::Apply(operator, vec![left, self.binary(level + 1)?]);
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expression, String> {
        if let Some(sign) = ["-", "!", "~"].into_iter().find(|sign| self.accept(sign)) {
            return Ok(Expression::Apply(sign, vec![self.operand()?]));
        }
        if self.accept("+") {
            return self.operand();
        }
        if self.accept("(") {
            return self.conditional().and_then(|inner| self.expect(")").map(|()| inner));
        }
        let is_number = self.rest.starts_with(|first: char| first.is_ascii_digit() || first == '.');
        let is_decimal = is_number && !self.rest.starts_with("0x");
        let belongs = |&(at, letter): &(usize, char)| {
            let is_exponent_sign = is_decimal && "+-".contains(letter) && self.rest[..at].ends_with(['e', 'E']);
            letter.is_ascii_alphanumeric() || "_.".contains(letter) || is_exponent_sign
        };
        match self.take(self.rest.char_indices().take_while(belongs).count()) {
            "" => Err(self.unexpected()),
            word if is_number => number(word).map(Expression::Number).ok_or(format!("`{word}` is not a number")),
            word if self.accept("(") => self.call(word),
            word => Ok(Expression::Name(word.to_owned())),
        }
    }

    fn call(&mut self, name: &str) -> Result<Expression, String> {
        let known = FUNCTIONS.into_iter().find(|(known, _)| *known == name);
        let (function, count) = known
            .ok_or_else(|| crate::error::unknown("function", name, FUNCTIONS.map(|(name, _)| name)).to_string())?;
        let mut operands = vec![self.conditional()?];
        while self.accept(",") {
            operands.push(self.conditional()?);
        }
        self.expect(")")?;
        if operands.len() != count {
            return Err(format!("`{function}` takes {}", ["one argument", "two arguments"][count - 1]));
        }
        Ok(Expression::Apply(function, operands))
    }
}

/// Reads a number, which may have C's suffixes.
fn number(word: &str) -> Option<Number> {
    let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
    match digits.strip_prefix("0x") {
        Some(digits) => i64::from_str_radix(digits, 16).ok().map(Number::Integer),
        None if digits.bytes().all(|digit| digit.is_ascii_digit()) => digits.parse().ok().map(Number::Integer),
        None => word.trim_end_matches(['f', 'F']).parse().ok().filter(|real: &f64| real.is_finite()).map(Number::Real),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{damaged, seeded};

    fn evaluate(text: &str) -> Result<Option<Number>, String> {
        let lookup = |name: &str| (name == "input.width").then_some(Number::Integer(37));
        Ok(Expression::parse(text)?.substitute(&lookup)?.constant())
    }

    #[test]
    fn the_arithmetic_is_that_of_c() {
        for (text, expected) in [
            ("1 + 2 * 3 - 4", 3),
            ("-7 / 2", -3),
            ("-7 % 2", -1),
            ("input.width / 2 * 2", 36),
            ("1 << 2 + 1", 8),
            ("ceil_div(input.width, 8)", 5),
            ("min(3, max(1, 0x10u))", 3),
            ("10 - 3 - 2", 5),
            ("2 < 3 == 1", 1),
            ("0 ? 1 / 0 : 6 & 3 | 8", 10),
            ("!0 && 1.5", 1),
            ("0 && 1 / 0", 0),
            ("2 || 1 / 0", 1),
        ] {
            assert_eq!(evaluate(text), Ok(Some(Number::Integer(expected))), "{text}");
        }
        assert_eq!(evaluate("input.width / 2.0f + 1e-1 * sqrt(25)"), Ok(Some(Number::Real(19.0))));
        assert_eq!(evaluate("iteration + 1"), Ok(None));
    }

    #[test]
    fn each_name_is_looked_up_once_however_deep_it_lies() {
        for (before, after) in [("", "+x"), ("-", ""), ("abs(", ")"), ("(", "?1:0)"), ("(", "&&x)")] {
            let text = format!("{}x{}", before.repeat(80), after.repeat(80));
            let names = text.matches('x').count();
            for value in [Some(Number::Integer(1)), None] {
                let lookups = std::cell::Cell::new(0);
                let lookup = |_: &str| {
                    assert!(lookups.replace(lookups.get() + 1) < names, "{text}");
                    value
                };
                let result = Expression::parse(&text).unwrap().substitute(&lookup).unwrap();
                assert_eq!(result.constant(), value.map(|_| Number::Integer(if after == "+x" { 81 } else { 1 })));
            }
        }
    }

    #[test]
    fn mistakes_are_named() {
        for (text, cause) in [
            ("1 / (2 - 2)", "divides by zero"),
            ("9223372036854775807 + 1", "overflows"),
            ("1 << 64", "overflows"),
            ("(1 + 2", "`)` is missing"),
            ("1 +", "is missing"),
            ("2 3", "`3` is unexpected"),
            ("1.5 << 1", "only integers"),
            ("ceildiv(1, 2)", "did you mean `ceil_div`"),
            ("min(1)", "two arguments"),
            ("1.0 / 0", "gives inf"),
            (&"(".repeat(9999), "at most 500"),
        ] {
            assert!(evaluate(text).unwrap_err().contains(cause), "{text}: {:?}", evaluate(text));
        }
    }

    proptest! {
        #![proptest_config(seeded(3000))]
        #[test]
        fn whatever_is_read_prints_as_text_of_the_same_value(bytes in damaged(b"ceil_div(input.width - 1, 0x8) * -2.5e1f + (3 << 2 > 9 ? 7 % 4 : ~1)")) {
            let text = String::from_utf8_lossy(&bytes);
            if let Ok(expression) = Expression::parse(&text) {
                prop_assert_eq!(evaluate(&expression.to_string()), evaluate(&text));
            }
        }

        #[test]
        fn integers_divide_as_rusts_do(left in -999i64..999, right in 1i64..99) {
            let expected = left / right * 1000 + left % right + (left as f64 / right as f64).ceil() as i64;
            let text = format!("{left} / {right} * 1000 + {left} % {right} + ceil_div({left}, {right})");
            prop_assert_eq!(evaluate(&text), Ok(Some(Number::Integer(expected))));
        }
    }
}
