//! A pass's numbers: its range, its work-group and its arguments by value, as constants and formulas.

use super::formula::{Formula, FormulaType, ITERATION};
use super::steps::{HostArg, HostStep, Variable};
use super::translate::Translator;
use crate::error::{Error, Result};
use crate::lang::{self, Numeric};
use crate::pipeline::graph::{Argument, Pass, Scalar};
use crate::pipeline::launch_file::Field;
use crate::pipeline::{Expression, LaunchScope, Number};

const LONG: Numeric = Numeric { float: false, signed: true, bytes: 8, lanes: 1 };
const DOUBLE: Numeric = Numeric { float: true, ..LONG };
const HALF_BITS: Numeric = Numeric { signed: false, bytes: 2, ..LONG };
/// The values that change from frame to frame, each with the constant that holds it.
const UNIFORMS: [(&str, &str); 4] =
    [("frame", "FRAME"), ("time", "TIME"), ("mouse.x", "MOUSE_X"), ("mouse.y", "MOUSE_Y")];

/// The names' values in each iteration that a pass can reach. There is at least one.
pub struct Iterations(Vec<LaunchScope>);

impl Iterations {
    /// `count` is at least 1.
    pub fn new(translator: &Translator, index: usize, count: usize) -> Result<Self> {
        let subject = translator.subject;
        let uniforms = subject.inputs.uniforms;
        let scope = |iteration: usize| -> Result<LaunchScope> {
            let dispatch = subject.executor.dispatch(subject.queue, index, uniforms, iteration)?;
            Ok(LaunchScope { uniforms, iteration, group: Some(dispatch.range.group()) })
        };
        // A `while` ends before the first iteration that cannot be launched.
        Ok(Self(std::iter::once(scope(0)?).chain((1..count).map_while(|iteration| scope(iteration).ok())).collect()))
    }

    /// The expression's value in each iteration, as `convert` gives it.
    fn table(&self, expression: &Expression, convert: impl Fn(Number) -> Number) -> Result<Formula> {
        let value = |scope: &LaunchScope| expression.substitute(&|name| scope.lookup(name)).ok()?.constant();
        let numbers: Option<Vec<Number>> = self.0.iter().map(|scope| value(scope).map(&convert)).collect();
        numbers.map(Formula::table).ok_or_else(|| Error::internal(format!("`{expression}` has no value")))
    }

    fn group_side(&self, axis: usize) -> Formula {
        Formula::table(self.0.iter().map(|scope| scope.group.map_or(1, |group| group[axis]).into()).collect())
    }

    /// The work-group size. `None` if the range may change and nothing depends on the group, which the driver can then
    /// choose.
    pub fn group(&self, pass: &Pass) -> Option<Vec<Formula>> {
        let is_group = |expression: &Expression| expression.names().iter().any(|name| name.starts_with("group."));
        let names_group = |argument: &Argument| match argument {
            Argument::Value { scalars, .. } => scalars.iter().any(|scalar| is_group(&scalar.value)),
            Argument::Local { count, .. } => is_group(count),
            Argument::Resource(_) | Argument::Sampler(_) | Argument::Null => false,
        };
        let matters = pass.group.is_some() || pass.preferred_group.is_some() || pass.args.iter().any(names_group);
        (matters || pass.range.iter().all(|side| side.constant().is_some()))
            .then(|| (0..pass.range.len()).map(|axis| self.group_side(axis)).collect())
    }
}

impl Translator<'_> {
    /// `wanted` is integer or real.
    pub fn formula(
        &mut self,
        expression: &Expression,
        wanted: FormulaType,
        iterations: &Iterations,
    ) -> Result<Formula> {
        let first = iterations.0[0];
        let group_side = |name: &str| {
            Some(iterations.group_side(["group.x", "group.y", "group.z"].iter().position(|known| *known == name)?))
        };
        let fixed = |name: &str| match name {
            ITERATION if iterations.0.len() == 1 => first.lookup(name),
            _ => group_side(name).filter(Formula::is_literal).and(first.lookup(name)),
        };
        let mut uniforms = Vec::new();
        let mut lookup = |name: &str| {
            let Some((_, constant)) = UNIFORMS.iter().find(|(known, _)| *known == name) else {
                return if name == ITERATION {
                    Some(Formula::Name(name.to_owned(), FormulaType::Integer))
                } else {
                    group_side(name)
                };
            };
            let value = Formula::Number(first.lookup(name)?);
            let result = value.result();
            let scalar = if result == FormulaType::Real { DOUBLE } else { LONG };
            uniforms.push(Variable { name: (*constant).to_owned(), scalar, values: vec![value] });
            Some(Formula::Name((*constant).to_owned(), result))
        };
        let Some(formula) =
            expression.substitute(&fixed).ok().and_then(|substituted| Formula::new(&substituted, &mut lookup))
        else {
            return iterations.table(expression, |number| match wanted {
                FormulaType::Real => Number::Real(number.real()),
                FormulaType::Integer | FormulaType::Truth => Number::Integer(number.integer()),
            });
        };
        for uniform in uniforms {
            if !self.program.constants.contains(&uniform) {
                self.program.constants.push(uniform);
            }
        }
        Ok(formula.to(wanted))
    }

    pub fn counts(&mut self, expressions: &[Expression], iterations: &Iterations) -> Result<Vec<Formula>> {
        expressions.iter().map(|expression| self.formula(expression, FormulaType::Integer, iterations)).collect()
    }

    /// The control, if the launch file gives nothing but one.
    pub fn control_of(&self, field: Option<&Field>) -> Option<String> {
        let text = field?.term.as_text()?.trim();
        self.subject.file.plan.params.iter().any(|param| param.key == text).then(|| text.to_owned())
    }

    /// Declares a constant, and returns its name. Passes share a constant whose label, type and values are the same.
    pub fn constant(&mut self, label: &str, scalar: Numeric, values: Vec<Formula>) -> String {
        let known = self.program.constants.iter().find(|constant| {
            constant.scalar == scalar
                && constant.values == values
                && self.labels.get(&constant.name).is_some_and(|constant| constant == label)
        });
        if let Some(known) = known {
            return known.name.clone();
        }
        let name = self.names.constant(label);
        self.labels.insert(name.clone(), label.to_owned());
        self.program.constants.push(Variable { name: name.clone(), scalar, values });
        name
    }

    pub fn count_constant(&mut self, label: &str, count: usize) -> String {
        self.constant(label, LONG, vec![Formula::count(count)])
    }

    /// A scalar, a vector or a struct. What must be computed before each launch is added to `steps`.
    pub fn value(
        &mut self,
        label: &str,
        data_type: &lang::Type,
        mut scalars: &[Scalar],
        iterations: &Iterations,
        steps: &mut Vec<HostStep>,
    ) -> Result<HostArg> {
        // A value that was given in hex has a scalar for each byte, whatever its type.
        if !scalars.iter().map(|scalar| (scalar.numeric, scalar.offset)).eq(data_type.scalars())
            && let Some(first) = scalars.first()
        {
            let bytes: Vec<Expression> = scalars.iter().map(|scalar| scalar.value.clone()).collect();
            let members =
                vec![(0, self.variable(&format!("{label} bytes"), first.numeric, &bytes, iterations, steps)?)];
            let name = self.names.variable(label, "struct");
            steps.push(HostStep::Pack { name: name.clone(), bytes: bytes.len(), members });
            return Ok(HostArg::Struct(name));
        }
        let mut members = Vec::new();
        for member in data_type.members() {
            let Numeric { lanes, .. } = member.numeric;
            let of_member =
                scalars.split_off(..member.count * lanes).ok_or_else(|| Error::internal("a value is too short"))?;
            let mut expressions = Vec::new();
            for vector in of_member.chunks(lanes) {
                expressions.extend(vector.iter().map(|scalar| scalar.value.clone()));
                // A vector of three has the size of one of four.
                expressions.extend((lanes == 3).then_some(Expression::Number(Number::Integer(0))));
            }
            let label = if member.name.is_empty() { label.to_owned() } else { format!("{label}.{}", member.name) };
            members.push((
                member.offset,
                self.variable(&label, member.numeric.scalar(), &expressions, iterations, steps)?,
            ));
        }
        if let (Some(_), [(_, name)]) = (data_type.numeric(), &members[..]) {
            return Ok(HostArg::Value(name.clone()));
        }
        let name = self.names.variable(label, "struct");
        steps.push(HostStep::Pack { name: name.clone(), bytes: data_type.bytes().unwrap_or(0), members });
        Ok(HostArg::Struct(name))
    }

    /// Returns the name of a constant, or of a variable that it adds to `steps`.
    fn variable(
        &mut self,
        label: &str,
        scalar: Numeric,
        expressions: &[Expression],
        iterations: &Iterations,
        steps: &mut Vec<HostStep>,
    ) -> Result<String> {
        let is_half = scalar.float && scalar.bytes == 2;
        let lane = |expression| {
            if is_half {
                // Neither C nor Rust has the type.
                let bits = |number: Number| Number::Integer(half::f16::from_f64(number.real()).to_bits().into());
                return iterations.table(expression, bits);
            }
            self.formula(expression, if scalar.float { FormulaType::Real } else { FormulaType::Integer }, iterations)
        };
        let values: Vec<Formula> = expressions.iter().map(lane).collect::<Result<_>>()?;
        let (label, scalar) = if is_half { (format!("{label} bits"), HALF_BITS) } else { (label.to_owned(), scalar) };
        if let Some(literals) = values.iter().map(|value| literal(value, scalar)).collect() {
            return Ok(self.constant(&label, scalar, literals));
        }
        let name = self.names.variable(&label, "value");
        steps.push(HostStep::Let(Variable { name: name.clone(), scalar, values }));
        Ok(name)
    }
}

/// The value as a literal, or `None` unless it is a number that the type can hold.
fn literal(value: &Formula, scalar: Numeric) -> Option<Formula> {
    let number = match *value {
        // The fewest digits that give the same `float`.
        Formula::Number(Number::Real(real)) if scalar.bytes == 4 => {
            Number::Real((real as f32).to_string().parse().ok().filter(|short: &f64| short.is_finite())?)
        }
        Formula::Number(real @ Number::Real(_)) => real,
        Formula::Number(Number::Integer(integer)) => {
            let [least, most] = scalar.range();
            (least..=most).contains(&integer.into()).then_some(Number::Integer(integer))?
        }
        _ => return None,
    };
    Some(Formula::Number(number))
}
