//! A launch's expressions with every conversion spelt out, so that each language computes the same numbers.

use super::code::list;
use crate::pipeline::{Expression, Number};

pub const ITERATION: &str = "iteration";

/// The type of a formula. Integers and reals have 64 bits.
#[derive(Clone, Copy, PartialEq)]
pub enum FormulaType {
    Truth,
    Integer,
    Real,
}

#[derive(Clone, PartialEq)]
pub enum Formula {
    Number(Number),
    Name(String, FormulaType),
    /// From truth to integer, from integer to real, or from real to integer.
    Convert(FormulaType, Box<Formula>),
    /// An operator or a function, with the type of its result. Its operands are of one type.
    Apply(&'static str, FormulaType, Vec<Formula>),
    /// A condition and two formulas of one type.
    Choose(Box<[Formula; 3]>),
    /// A number for each iteration. The last also serves those after it.
    Table(Vec<Number>),
}

impl Formula {
    pub fn count(count: usize) -> Self {
        Self::Number(count.into())
    }

    /// There must be a number, and all must be of one type.
    pub fn table(mut numbers: Vec<Number>) -> Self {
        while matches!(numbers[..], [.., before, last] if before == last) {
            numbers.pop();
        }
        if let [only] = numbers[..] { Self::Number(only) } else { Self::Table(numbers) }
    }

    /// Translates an expression. `None` if a name is unknown, or if the type of a part depends on a condition.
    pub fn new(expression: &Expression, lookup: &mut impl FnMut(&str) -> Option<Self>) -> Option<Self> {
        let (operator, operands) = match expression {
            Expression::Number(number) => return Some(Self::Number(*number)),
            Expression::Name(name) => return lookup(name),
            Expression::Apply(operator, operands) => (*operator, operands),
        };
        let operands: Vec<Self> = operands.iter().map(|operand| Self::new(operand, lookup)).collect::<Option<_>>()?;
        let is_real = |operand: &Self| operand.result() == FormulaType::Real;
        let common = if operands.iter().any(is_real) { FormulaType::Real } else { FormulaType::Integer };
        let (takes, gives) = match operator {
            "?" => {
                let [condition, yes, no] = operands.try_into().ok()?;
                let branches = if is_real(&yes) { FormulaType::Real } else { FormulaType::Integer };
                return (is_real(&yes) == is_real(&no)).then(|| {
                    Self::Choose(Box::new([condition.to(FormulaType::Truth), yes.to(branches), no.to(branches)]))
                });
            }
            "ceil_div" if common == FormulaType::Real => {
                let quotient =
                    Self::Apply("/", common, operands.into_iter().map(|operand| operand.to(common)).collect());
                return Some(Self::Apply("ceil", common, vec![quotient]));
            }
            "!" | "&&" | "||" => (FormulaType::Truth, FormulaType::Truth),
            "==" | "!=" | "<" | ">" | "<=" | ">=" => (common, FormulaType::Truth),
            "~" | "&" | "|" | "^" | "<<" | ">>" => (FormulaType::Integer, FormulaType::Integer),
            "+" | "-" | "*" | "/" | "%" | "min" | "max" | "abs" | "ceil_div" => (common, common),
            "pow" | "floor" | "ceil" | "round" | "sqrt" | "exp" | "log" | "sin" | "cos" => {
                (FormulaType::Real, FormulaType::Real)
            }
            _ => return None,
        };
        Some(Self::Apply(operator, gives, operands.into_iter().map(|operand| operand.to(takes)).collect()))
    }

    pub fn result(&self) -> FormulaType {
        let of_number =
            |number: &Number| if matches!(number, Number::Real(_)) { FormulaType::Real } else { FormulaType::Integer };
        match self {
            Self::Number(number) => of_number(number),
            Self::Table(numbers) => of_number(&numbers[0]),
            Self::Name(_, present) | Self::Convert(present, _) | Self::Apply(_, present, _) => *present,
            Self::Choose(parts) => parts[1].result(),
        }
    }

    /// Converts to another type. A real number is truncated, as in C.
    pub fn to(self, wanted: FormulaType) -> Self {
        match (self.result(), wanted, self) {
            (present, _, formula) if present == wanted => formula,
            (present, FormulaType::Truth, formula) => {
                Self::Apply("!=", wanted, vec![formula, Self::count(0).to(present)])
            }
            (FormulaType::Truth, _, formula) => Self::Convert(FormulaType::Integer, Box::new(formula)).to(wanted),
            (_, FormulaType::Real, Self::Number(number)) => Self::Number(Number::Real(number.real())),
            (_, FormulaType::Integer, Self::Number(number)) => Self::Number(Number::Integer(number.integer())),
            (_, _, formula) => Self::Convert(wanted, Box::new(formula)),
        }
    }

    /// Multiplies a formula, which must be an integer.
    pub fn times(self, factor: usize) -> Self {
        match self {
            Self::Number(number) => Self::Number(Number::Integer(number.integer() * factor as i64)),
            formula => Self::Apply("*", FormulaType::Integer, vec![formula, Self::count(factor)]),
        }
    }

    pub fn is_literal(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn mentions_iteration(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Name(name, _) => name == ITERATION,
            Self::Convert(_, operand) => operand.mentions_iteration(),
            Self::Apply(_, _, operands) => operands.iter().any(Self::mentions_iteration),
            Self::Choose(parts) => parts.iter().any(Self::mentions_iteration),
            Self::Table(_) => true,
        }
    }
}

/// How a language writes formulas. The defaults are what most have in common with C.
pub trait Syntax {
    fn literal(&self, number: Number) -> String {
        number.to_string()
    }

    fn convert(&self, to: FormulaType, operand: &Formula) -> Text;

    fn choose(&self, parts: &[Formula; 3]) -> Text;

    fn table(&self, numbers: &[Number]) -> Text;

    /// An operator or a function in this language. `None` if it is written as in a launch file.
    fn apply(&self, operator: &str, operands: &[Formula]) -> Option<Text>;

    fn text(&self, formula: &Formula) -> Text {
        match formula {
            Formula::Number(number) if number.real().is_sign_negative() => Text::Compound(self.literal(*number)),
            Formula::Number(number) => Text::Primary(self.literal(*number)),
            Formula::Name(name, _) => Text::Primary(name.clone()),
            Formula::Convert(to, operand) => self.convert(*to, operand),
            Formula::Choose(parts) => self.choose(parts),
            Formula::Table(numbers) => self.table(numbers),
            Formula::Apply(operator, _, operands) => self.apply(operator, operands).unwrap_or_else(|| {
                if operator.starts_with(char::is_alphabetic) {
                    self.call(operator, operands)
                } else {
                    self.operation(operator, operands)
                }
            }),
        }
    }

    fn whole(&self, formula: &Formula) -> String {
        let (Text::Primary(text) | Text::Compound(text)) = self.text(formula);
        text
    }

    /// A formula in brackets, unless it needs none anywhere. The languages differ in precedence.
    fn operand(&self, formula: &Formula) -> String {
        match self.text(formula) {
            Text::Primary(text) => text,
            Text::Compound(text) => format!("({text})"),
        }
    }

    fn list(&self, formulas: &[Formula]) -> String {
        list(formulas.iter().map(|formula| self.whole(formula)))
    }

    fn call(&self, function: &str, operands: &[Formula]) -> Text {
        Text::Primary(format!("{function}({})", self.list(operands)))
    }

    fn operation(&self, operator: &str, operands: &[Formula]) -> Text {
        let operands: Vec<String> = operands.iter().map(|operand| self.operand(operand)).collect();
        Text::Compound(match &operands[..] {
            [only] => format!("{operator}{only}"),
            all => all.join(&format!(" {operator} ")),
        })
    }
}

pub enum Text {
    Primary(String),
    Compound(String),
}
