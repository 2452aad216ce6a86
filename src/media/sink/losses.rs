//! What an output could not hold, collected so that it is said once and in one line.

#[derive(Default)]
pub struct Losses(Vec<String>);

impl Losses {
    pub fn add(&mut self, loss: impl Into<String>) {
        let loss = loss.into();
        if !self.0.contains(&loss) {
            self.0.push(loss);
        }
    }

    /// Notes the loss when samples of `given` bits go into a file that has `held`.
    pub fn add_rounding(&mut self, given: u32, held: u32) {
        if given > held {
            self.add(format!("values are rounded to {held} bits"));
        }
    }

    /// The message, or `None` if nothing was lost.
    pub fn line(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| self.0.join("; "))
    }
}

impl Extend<String> for Losses {
    fn extend<T: IntoIterator<Item = String>>(&mut self, losses: T) {
        for loss in losses {
            self.add(loss);
        }
    }
}
