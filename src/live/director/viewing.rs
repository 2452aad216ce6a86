//! Guesses the shape of the watched memory's bytes.

use crate::capture::Appearance;
use crate::capture::orders;
use crate::capture::record::{Built, appearance_of};
use crate::capture::wire::{MemoryCopy, Value};
use crate::live::{Picture, Watch};

/// A buffer's first contents may say nothing of its shape, so it is guessed again, but ever less often.
const LAST_GUESS: u64 = 64;

struct Guess {
    /// The watch, the memory's size and the launch's range.
    key: (u64, u64, Vec<u64>),
    /// How many pictures have had that key.
    count: u64,
    appearance: Appearance,
}

#[derive(Default)]
pub struct Viewing {
    guess: Option<Guess>,
    pictures: u64,
    first_time: Option<u64>,
}

impl Viewing {
    /// Also gives the argument's name and its appearance. An error says why there is no picture.
    pub fn picture(
        &mut self,
        copy: orders::Picture,
        contents: Vec<Vec<u8>>,
        watch: &Watch,
        program: Option<&Built>,
    ) -> Result<(Picture, String, Appearance), String> {
        let launch = &copy.snapshot;
        launch.reason.clone().map_or(Ok(()), Err)?;
        let argument = launch.arguments.get(copy.argument as usize).ok_or("it has no such argument")?;
        let (Value::Memory { index }, Some(bytes)) =
            (&argument.value, contents.first().filter(|bytes| !bytes.is_empty()))
        else {
            return Err("its memory was not sent".to_owned());
        };
        let MemoryCopy { image, .. } = launch.memory[*index as usize];
        let key = (copy.watch, bytes.len() as u64, launch.range.clone());
        let (count, known) = self
            .guess
            .take()
            .filter(|known| known.key == key)
            .map_or((1, None), |known| (known.count + 1, Some(known.appearance)));
        let is_due = |known: &Appearance| count.is_power_of_two() && (count <= LAST_GUESS || known.format.is_none());
        let guess = known.filter(|known| !is_due(known)).unwrap_or_else(|| {
            // A picture stays one, even if some frame is flat.
            let new = appearance_of(launch, program, *index as usize, bytes);
            known.filter(|known| new.format.is_none() && known.format.is_some()).unwrap_or(new)
        });
        self.guess = Some(Guess { key, count, appearance: guess });
        let shape = watch.shape.filter(|_| image.is_none());
        let appearance =
            shape.and_then(|(format, width)| Appearance::corrected(format, width, bytes.len())).unwrap_or(guess);

        let mut declared = appearance.declared(&argument.parameter.name, bytes.len(), &launch.range);
        // Many kernels have a `dst`, and each is read in its own way.
        declared.name = format!("{}.{}", launch.kernel, declared.name);
        let mut halves = contents.into_iter();
        let seconds =
            [0, 1].map(|half| copy.nanoseconds.get(half).filter(|time| **time > 0).map(|time| *time as f64 / 1e9));
        let time = copy.time.saturating_sub(*self.first_time.get_or_insert(copy.time)) as f64 / 1e9;
        let bytes = halves.next().expect("it has a first half");
        let original = halves.next().filter(|original| original.len() == bytes.len());
        self.pictures += 1;
        Ok((
            Picture { index: self.pictures - 1, time, declared, bytes, original, seconds },
            argument.parameter.name.clone(),
            appearance,
        ))
    }
}
