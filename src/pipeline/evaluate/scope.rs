//! The names that expressions may use.

use std::collections::HashMap;

use super::Evaluator;
use crate::error::{Error, Result, unknown};
use crate::lang::Defines;
use crate::media::Layout;
use crate::params::{FromValue, Kind, Value, Values};
use crate::pipeline::expression::{Expression, Number};
use crate::pipeline::graph::Shape;
use crate::pipeline::guess::native_output;
use crate::pipeline::launch_file::Field;
use crate::pipeline::{KernelText, Plan};

/// The names whose values are known only when a pass is launched.
const DYNAMIC: [&str; 8] = ["frame", "time", "iteration", "mouse.x", "mouse.y", "group.x", "group.y", "group.z"];
const PROPERTIES: [&str; 7] = ["width", "height", "depth", "count", "pitch", "stride", "bytes"];
const LANES: [&str; 4] = ["x", "y", "z", "w"];

/// A control's value as numbers. A choice is its index in the list, unless all its names are numbers.
struct Lanes(Vec<Number>);

impl FromValue for Lanes {
    fn from_value(value: &Value, kind: &Kind) -> Option<Self> {
        let number = |name: &String| name.parse().map(Number::Integer).or(name.parse().map(Number::Real)).ok();
        Some(Self(match (value, kind) {
            (Value::Number(number), Kind::Integer { .. }) => vec![Number::Integer(*number as i64)],
            // A control with neither a range nor a type is an integer while its value is one.
            (Value::Number(number), &Kind::Real { min, .. })
                if min <= f32::MIN.into() && number.fract() == 0.0 && number.abs() < 1e15 =>
            {
                vec![Number::Integer(*number as i64)]
            }
            (Value::Number(number), _) => vec![Number::Real(*number)],
            (Value::Switch(on), _) => vec![Number::Integer((*on).into())],
            (Value::List(numbers), _) => numbers.iter().copied().map(Number::Real).collect(),
            (Value::Name(name), Kind::Choice(names)) if names.iter().all(|name| number(name).is_some()) => {
                vec![number(name)?]
            }
            (Value::Name(name), Kind::Choice(names)) => vec![names.iter().position(|known| known == name)?.into()],
            _ => return None,
        }))
    }
}

/// What the program is built with, beside its options.
pub fn defines(text: &KernelText, plan: &Plan, input: Layout, values: Values) -> Result<Defines> {
    // These names are short, so a file that has not asked for them must not get them.
    let mut defines = if text.source.files.iter().any(|file| file == "pixel.h") {
        Defines::pixels(input, native_output(input, plan.output_style))
    } else {
        Defines::default()
    };
    for define in &plan.defines {
        let param = &define.param;
        let lanes =
            Lanes::from_value(values.of(param), &param.kind).or_else(|| Lanes::from_value(&param.default, &param.kind));
        defines = match lanes.as_ref().map(|lanes| &lanes.0[..]) {
            Some([Number::Real(real)]) => defines.with(&define.name, format!("({real:?}f)")),
            Some([integer]) => defines.with(&define.name, integer),
            _ => return Err(Error::usage(format!("`{}` is a define, which must be one number", define.name))),
        };
    }
    Ok(defines)
}

impl Evaluator<'_> {
    /// The numbers of a control, by its key or by its define's name.
    pub(super) fn control(&self, name: &str) -> Option<Vec<Number>> {
        let define = self.context.plan.defines.iter().find(|define| define.name == name);
        let key = define.map_or(name, |define| &define.param.key);
        let param = self.context.values.params.iter().find(|param| param.key == key)?;
        let lanes = Lanes::from_value(self.context.values.of(param), &param.kind)?.0;
        // Dividing by a real control must not depend on whether its value happens to be whole.
        let is_real = define.is_none() && matches!(param.kind, Kind::Real { .. }) && !self.is_declared_whole(name);
        Some(lanes.into_iter().map(|lane| if is_real { Number::Real(lane.real()) } else { lane }).collect())
    }

    /// Whether `[params]` gives it a whole number and no range.
    fn is_declared_whole(&self, name: &str) -> bool {
        let declared = self.context.plan.launch.params.iter().find(|(key, _)| key == name);
        declared.is_some_and(|(_, field)| {
            let text = field.term.as_text().map_or_else(|| field.term.to_string(), str::to_owned);
            text.trim_start_matches([' ', '=']).split(' ').next().is_some_and(|word| word.parse::<i64>().is_ok())
                && !text.contains("..")
        })
    }

    /// A name's value, or `None` if the name is dynamic.
    fn lookup(&self, name: &str, field: &Field, group: Option<&[usize]>) -> Result<Option<Number>> {
        let launch = &self.context.plan.launch;
        let (owner, property) = name.split_once('.').unwrap_or((name, ""));
        let lane = LANES.iter().position(|known| *known == property);
        if let Some(lanes) = self.control(owner) {
            return match (lane.and_then(|lane| lanes.get(lane)), &lanes[..]) {
                (Some(number), _) => Ok(Some(*number)),
                (None, [number]) if property.is_empty() => Ok(Some(*number)),
                _ => Err(field.error(format!("`{owner}` has {} numbers, so `{name}` is not one of them", lanes.len()))),
            };
        }
        Ok(Some(Number::from(match (name, launch.resource(owner)) {
            ("width", _) => self.size().width,
            ("height", _) => self.size().height,
            (_, Some(spec)) if PROPERTIES.contains(&property) => property_of(&self.shape(spec)?, property),
            _ if let ("group", Some(group), Some(axis @ ..3)) = (owner, group, lane) => {
                group.get(axis).copied().unwrap_or(1)
            }
            _ if DYNAMIC.contains(&name) => return Ok(None),
            _ => {
                let properties = launch
                    .resource_names()
                    .flat_map(|resource| PROPERTIES.map(|property| format!("{resource}.{property}")));
                let controls = self
                    .context
                    .values
                    .params
                    .iter()
                    .map(|param| param.key.clone())
                    .filter(|key| self.control(key).is_some());
                let known = ["width", "height"].into_iter().chain(DYNAMIC).map(str::to_owned).chain(controls);
                let is_property = name.contains('.') || launch.resource(name).is_some();
                return Err(field.error(unknown("name", name, known.chain(properties.filter(|_| is_property)))));
            }
        })))
    }

    /// Puts in every name that is known by now.
    pub(super) fn resolve(
        &self,
        expression: &Expression,
        field: &Field,
        group: Option<&[usize]>,
    ) -> Result<Expression> {
        let known = expression.names().into_iter().map(|name| Ok((name, self.lookup(name, field, group)?)));
        let known: HashMap<&str, Option<Number>> = known.collect::<Result<_>>()?;
        expression
            .substitute(&|name| *known.get(name)?)
            .map_err(|cause| field.error(format!("in {}, {cause}", field.term)))
    }

    /// Evaluates an expression that must be the same on every frame.
    pub(super) fn constant(&self, expression: &Expression, field: &Field, group: Option<&[usize]>) -> Result<Number> {
        let resolved = self.resolve(expression, field, group)?;
        resolved.constant().ok_or_else(|| match resolved.names().first().copied().unwrap_or_default() {
            name if name.starts_with("group") => {
                field.error(format!("`{name}` is not known here; give the pass a `group`"))
            }
            name => field.error(format!("this cannot depend on `{name}`, which changes from launch to launch")),
        })
    }

    /// A field's list of counts. `lengths` is how many there may be, and `bounds` how large each may be.
    pub(super) fn counts(
        &self,
        field: &Field,
        group: Option<&[usize]>,
        lengths: [usize; 2],
        bounds: [usize; 2],
    ) -> Result<Vec<usize>> {
        let count = |expression| {
            crate::pipeline::dispatch::count(self.constant(expression, field, group)?, bounds)
                .map_err(|cause| field.error(format!("in {}, {cause}", field.term)))
        };
        with_length(field, lengths)?.iter().map(count).collect()
    }
}

pub(super) fn with_length(field: &Field, [least, most]: [usize; 2]) -> Result<Vec<Expression>> {
    match field.expressions()? {
        expressions if (least..=most).contains(&expressions.len()) => Ok(expressions),
        _ if most == 1 => Err(field.error(format!("expected one number, not {}", field.term))),
        _ => Err(field.error(format!("expected {least} to {most} numbers, not {}", field.term))),
    }
}

fn property_of(shape: &Shape, property: &str) -> usize {
    let [width, height, depth] = shape.extent();
    let planar = shape.picture().filter(|picture| picture.is_planar);
    match property {
        "width" | "stride" => width,
        "height" => height,
        "depth" => depth,
        "pitch" => width * planar.map_or(shape.element_bytes(), |picture| picture.format.scalar().bytes),
        "bytes" => shape.bytes(),
        _ => shape.count(),
    }
}
