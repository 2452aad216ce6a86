//! Runs a kernel file: gives each argument what it is bound to, in the format that it asks for.

use super::form::{Binding, Form, Numeric, Port, Quantity, Role, Step, WORK_GROUP};
use super::signature::signatures;
use crate::compute::{Arg, Buffer, Bytes, Convert, Defines, Frame, Kernel, Local, Source, Texels};
use crate::error::{Error, Result};
use crate::filters::{Job, Kind, Run, Settings, Value};
use crate::media::{Channels, Layout, Sample, Size};

/// An argument, as far as it is known before a frame comes.
enum Slot {
    Reads { role: Role, convert: Convert, layout: Layout, texels: Option<Texels> },
    Writes { texels: Option<Texels> },
    Moment(Quantity, Numeric),
    Fixed(Bytes),
    Table(Buffer),
    Local(Local),
}

pub struct Launcher {
    kernel: Kernel,
    slots: Vec<Slot>,
    pub group: [usize; 2],
    /// What the kernel writes, what the pass gives, and the way from one to the other.
    pub written: Layout,
    pub given: Layout,
    pub finish: Convert,
    /// What the file's last pass gives.
    last: Layout,
}

pub struct Passes {
    pub launchers: Vec<Launcher>,
}

/// For the pictures between passes.
const VIEWS: [&str; 7] = ["Pass 1", "Pass 2", "Pass 3", "Pass 4", "Pass 5", "Pass 6", "Pass 7"];

/// The layouts of one file's frames, for one input.
struct Formats<'a> {
    form: &'a Form,
    input: Layout,
}

impl Formats<'_> {
    fn colour(&self) -> Channels {
        if self.input.channels == Channels::Rgba { Channels::Rgba } else { Channels::Rgb }
    }

    fn layout(&self, port: Port, role: Role) -> Layout {
        let written = matches!(role, Role::Output | Role::Previous);
        let sample = if written && self.form.float_output { Sample::F32 } else { self.input.sample };
        let (channels, sample) = match port {
            Port::Buffer { sample, colour } => (if colour { self.colour() } else { Channels::Gray }, sample),
            Port::Image if self.form.whole_numbers[usize::from(role == Role::Output)] => (self.colour(), Sample::U8),
            Port::Image => (self.colour(), if sample == Sample::U32 { Sample::F32 } else { sample }),
            Port::Native if written && self.form.gray_output && self.input.channels != Channels::Rgba => {
                (Channels::Gray, sample)
            }
            Port::Native => (self.input.channels, sample),
        };
        Layout::new(self.input.size, channels, sample)
    }
}

impl Passes {
    /// The kernels take so many `added` arguments before those of the form.
    pub fn new(job: &Job, source: &Source, form: &Form, added: usize) -> Result<Self> {
        let formats = Formats { form, input: job.input };
        // These names are short, so a file that has not asked for them must not get them.
        let wants_pixels = source.files.iter().any(|file| file == "pixel.h");
        let defines = if wants_pixels {
            Defines::pixels(job.input, formats.layout(Port::Native, Role::Output))
        } else {
            Defines::default()
        };
        let defines =
            form.defines.iter().fold(defines, |defines, (name, key)| defines.with(name, literal(job.settings, key)));
        let program = job.build(&source.clone().with_defines(&defines))?;

        let given = |step: &Step| formats.layout(output_port(step), Role::Output);
        let last = form.steps.last().map_or(job.input, given);
        let mut launchers = Vec::new();
        let mut current = job.input;
        for step in &form.steps {
            let kernel = program.kernel(&step.kernel)?;
            if kernel.arguments != added + step.bindings.len() {
                let line = signatures(&source.text)
                    .iter()
                    .find(|found| found.name == step.kernel)
                    .map_or(1, |found| found.line);
                let cause = "has other arguments once it is built; they cannot come from a macro, or depend on `#if`";
                return Err(Error::Compile(format!("{}: error: `{}` {cause}", source.place(line), step.kernel)));
            }
            launchers.push(Launcher::new(job, &formats, step, kernel, [current, last])?);
            current = given(step);
        }
        Ok(Self { launchers })
    }

    pub fn run(&self, run: &mut Run, original: &Frame) -> Result<Frame> {
        let mut frame = original.clone();
        for (index, launcher) in self.launchers.iter().enumerate() {
            if let Some(view) = VIEWS.get(index.wrapping_sub(1)) {
                run.expose(view, &frame)?;
            }
            let output = run.queue.frame(launcher.written)?;
            launcher.launch(run, [&frame, original], &output, None)?;
            frame = launcher.finish.run(run.queue, &output)?;
        }
        Ok(frame)
    }
}

fn output_port(step: &Step) -> Port {
    let port = |binding: &Binding| match binding {
        Binding::Frame(Role::Output, port) => Some(*port),
        _ => None,
    };
    step.bindings.iter().find_map(port).expect("every pass has an output")
}

/// A control's value as numbers. A choice is its place in the list, unless its names are numbers.
fn numbers(settings: &Settings, key: &str) -> Vec<f64> {
    let kind = settings.filter.params.iter().find(|param| param.key == key).map(|param| &param.kind);
    match (settings.get(key), kind) {
        (Value::Number(number), _) => vec![*number],
        (Value::Switch(on), _) => vec![f64::from(*on)],
        (Value::List(numbers), _) => numbers.clone(),
        (Value::Name(name), Some(Kind::Choice(names))) => {
            let place = names.iter().position(|known| known == name).unwrap_or(0) as f64;
            vec![name.parse().ok().filter(|_| names.iter().all(|name| name.parse::<f64>().is_ok())).unwrap_or(place)]
        }
        _ => Vec::new(),
    }
}

fn literal(settings: &Settings, key: &str) -> String {
    let number = numbers(settings, key).first().copied().unwrap_or(0.0);
    let is_real = settings
        .filter
        .params
        .iter()
        .any(|param| param.key == key && matches!(param.kind, Kind::Real { min, .. } if min > f32::MIN.into()));
    if is_real || number.fract() != 0.0 { format!("({number:?}f)") } else { number.to_string() }
}

fn encode(numeric: Numeric, values: &[f64]) -> Bytes {
    let mut bytes = Vec::new();
    for &value in values.iter().take(numeric.lanes) {
        match (numeric.float, numeric.bytes) {
            (true, 4) => bytes.extend((value as f32).to_le_bytes()),
            (true, _) => bytes.extend(value.to_le_bytes()),
            (false, width) => bytes.extend(&(value as i64).to_le_bytes()[..width]),
        }
    }
    bytes.resize(numeric.size(), 0);
    Bytes(bytes)
}

/// The largest work-group that divides the frame, since the range must be exactly the frame.
fn dividing_group(layout: Layout, most_items: usize) -> [usize; 2] {
    let divisors = |side: usize| (1..=most_items.min(side)).filter(move |count| side.is_multiple_of(*count));
    let groups =
        divisors(layout.size.width).flat_map(|width| divisors(layout.size.height).map(move |height| [width, height]));
    // Rows of 32 suit memory; beyond that, a squarer group suits the cache.
    let merit = |&[width, height]: &[usize; 2]| (width.min(32) * (width * height).min(128), width * height, height);
    groups.filter(|[width, height]| width * height <= most_items).max_by_key(merit).unwrap_or([1, 1])
}

impl Launcher {
    /// `current` is what the pass before gives, and `last` what the last pass does.
    fn new(job: &Job, formats: &Formats, step: &Step, kernel: Kernel, [current, last]: [Layout; 2]) -> Result<Self> {
        let divides = |group: &Size| {
            job.input.size.width.is_multiple_of(group.width) && job.input.size.height.is_multiple_of(group.height)
        };
        let tuned = job
            .settings
            .given()
            .find(|(key, _)| *key == WORK_GROUP)
            .and_then(|(_, value)| value.to_string().parse().ok());
        let tuned = tuned.filter(divides).map(|group| [group.width, group.height]);
        let group =
            kernel.fixed_group.or(tuned).unwrap_or_else(|| dividing_group(job.input, kernel.most_items.min(256)));
        let texels = |port, role| {
            let format = Texels::format(
                formats.layout(port, role).sample,
                formats.form.whole_numbers[usize::from(role == Role::Output)],
            );
            (port == Port::Image).then(|| Texels::new(&job.queue.context, job.input.size, format)).transpose()
        };
        let slot = |binding: &Binding| {
            Ok(match binding {
                &Binding::Frame(Role::Output, port) => Slot::Writes { texels: texels(port, Role::Output)? },
                &Binding::Frame(role, port) => {
                    let (from, layout) = match role {
                        Role::Previous => (last, formats.layout(port, role)),
                        // An image that holds floats for one pass holds them for the next.
                        Role::Input if port == Port::Image && current.sample == Sample::F32 => {
                            (current, formats.layout(port, Role::Output))
                        }
                        Role::Input => (current, formats.layout(port, role)),
                        _ => (job.input, formats.layout(port, role)),
                    };
                    let format = Texels::format(layout.sample, formats.form.whole_numbers[0]);
                    let texels = (port == Port::Image)
                        .then(|| Texels::new(&job.queue.context, layout.size, format))
                        .transpose()?;
                    Slot::Reads { role, convert: job.convert(from, layout)?, layout, texels }
                }
                Binding::Number(quantity, numeric) => number_slot(job, quantity, *numeric)?,
                Binding::Table(key) => Slot::Table(job.queue.upload(&job.settings.table(key)?.singles())?),
                Binding::Local { element_bytes, count } => {
                    Slot::Local(Local(element_bytes * count.unwrap_or(group[0] * group[1])))
                }
            })
        };
        let slots: Vec<Slot> = step.bindings.iter().map(slot).collect::<Result<_>>()?;
        let local_bytes: usize =
            slots.iter().map(|slot| if let Slot::Local(Local(bytes)) = slot { *bytes } else { 0 }).sum();
        if local_bytes > job.device().local_bytes {
            return Err(Error::System(format!(
                "`{}` asks for {local_bytes} bytes of local memory, and the device has {}",
                step.kernel,
                job.device().local_bytes
            )));
        }
        let port = output_port(step);
        let given = formats.layout(output_port(step), Role::Output);
        // A kernel may write any alpha; converting from RGBA makes the frame opaque again.
        let written = if given.channels == Channels::Rgb && port != Port::Native {
            given.with_channels(Channels::Rgba)
        } else {
            given
        };
        Ok(Self { kernel, slots, group, written, given, last, finish: job.convert(written, given)? })
    }

    pub fn name(&self) -> &str {
        &self.kernel.name
    }

    pub fn range(&self) -> [usize; 2] {
        [
            self.written.size.width.next_multiple_of(self.group[0]),
            self.written.size.height.next_multiple_of(self.group[1]),
        ]
    }

    fn output_image(&self) -> Option<&Texels> {
        self.slots.iter().find_map(|slot| if let Slot::Writes { texels } = slot { texels.as_ref() } else { None })
    }

    pub fn writes_an_image(&self) -> bool {
        self.output_image().is_some()
    }

    /// The memory behind each argument.
    pub fn argument_bytes(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().map(|slot| match slot {
            Slot::Reads { layout, .. } => layout.bytes(),
            Slot::Writes { .. } => self.written.bytes(),
            Slot::Table(buffer) => buffer.bytes(),
            Slot::Local(Local(bytes)) => *bytes,
            Slot::Moment(..) | Slot::Fixed(_) => 0,
        })
    }

    /// An instrumented kernel takes its `notes` first, and finds in its output what was there before.
    pub fn launch(
        &self,
        run: &Run,
        [input, original]: [&Frame; 2],
        output: &Frame,
        notes: Option<&Buffer>,
    ) -> Result<()> {
        let queue = run.queue;
        let last = self.last;
        self.output_image()
            .filter(|_| notes.is_some())
            .map_or(Ok(()), |texels| queue.copy_to_texels(output, texels))?;
        let mut made: Vec<Option<Box<dyn Arg>>> = Vec::new();
        for slot in &self.slots {
            made.push(match slot {
                Slot::Reads { role, convert, layout, texels } => {
                    let frame = match (role, run.previous.filter(|previous| previous.layout == last)) {
                        (Role::Previous, None) => Frame { layout: *layout, buffer: queue.zeros(layout.bytes())? },
                        (Role::Previous, Some(previous)) => convert.run(queue, previous)?,
                        (Role::Original, _) => convert.run(queue, original)?,
                        _ => convert.run(queue, input)?,
                    };
                    texels.iter().try_for_each(|texels| queue.copy_to_texels(&frame, texels))?;
                    Some(Box::new(frame))
                }
                Slot::Moment(Quantity::Frame, numeric) => Some(Box::new(encode(*numeric, &[run.moment.index as f64]))),
                Slot::Moment(Quantity::Time, numeric) => Some(Box::new(encode(*numeric, &[run.moment.time]))),
                Slot::Moment(_, numeric) => Some(Box::new(encode(*numeric, &run.moment.mouse.map(f64::from)))),
                _ => None,
            });
        }
        let args = self.slots.iter().zip(&made).map(|pair| match pair {
            (Slot::Reads { texels: Some(texels), .. } | Slot::Writes { texels: Some(texels) }, _) => texels as &dyn Arg,
            (_, Some(made)) => made.as_ref(),
            (Slot::Fixed(bytes), _) => bytes,
            (Slot::Table(buffer), _) => buffer,
            (Slot::Local(local), _) => local,
            _ => output,
        });
        let groups = [0, 1].map(|axis| self.range()[axis] / self.group[axis]);
        let args: Vec<&dyn Arg> = notes.map(|notes| notes as &dyn Arg).into_iter().chain(args).collect();
        queue.launch(&self.kernel, groups, self.group, &args)?;
        self.output_image().map_or(Ok(()), |texels| queue.copy_from_texels(texels, output))
    }
}

fn number_slot(job: &Job, quantity: &Quantity, numeric: Numeric) -> Result<Slot> {
    let values = match quantity {
        Quantity::Frame | Quantity::Time | Quantity::Mouse => return Ok(Slot::Moment(quantity.clone(), numeric)),
        Quantity::Width => vec![job.input.size.width as f64],
        Quantity::Height => vec![job.input.size.height as f64],
        Quantity::Param(key) => numbers(job.settings, key),
        Quantity::Columns(key) => vec![job.settings.table(key)?.columns as f64],
        Quantity::Rows(key) => vec![job.settings.table(key)?.rows() as f64],
        Quantity::Count(key) => vec![job.settings.table(key)?.values.len() as f64],
    };
    Ok(Slot::Fixed(encode(numeric, &values)))
}
