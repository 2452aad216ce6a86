//! A kernel with its macros expanded, and the lines that each part came from.

#[derive(Clone)]
pub struct Preprocessed {
    pub text: String,
    /// The offset at which each line of the text begins, and its line in the source.
    lines: Vec<(usize, usize)>,
}

impl Preprocessed {
    /// From Clang's output, in which `# 12 "file"` gives the number of the next line.
    pub(super) fn new(output: &str) -> Self {
        let mut result = Self { text: String::new(), lines: Vec::new() };
        let mut number = 1;
        for line in output.lines() {
            match line.strip_prefix("# ").and_then(|rest| rest.split(' ').next()?.parse().ok()) {
                Some(next) => number = next,
                None => {
                    result.lines.push((result.text.len(), number));
                    result.text.extend([line, "\n"]);
                    number += 1;
                }
            }
        }
        result
    }

    pub fn line_at(&self, offset: usize) -> usize {
        let index = self.lines.partition_point(|&(start, _)| start <= offset);
        self.lines.get(index.saturating_sub(1)).map_or(1, |&(_, line)| line)
    }

    /// For each line of the text, its line in the source.
    pub fn source_lines(&self) -> impl Iterator<Item = usize> {
        self.lines.iter().map(|&(_, line)| line)
    }

    /// `text` must be one line.
    pub fn insert(&mut self, offset: usize, text: &str) {
        self.text.insert_str(offset, text);
        for (start, _) in self.lines.iter_mut().filter(|(start, _)| *start > offset) {
            *start += text.len();
        }
    }

    /// With spaces in place of the pragmas that unroll loops, which would have to stay right before them.
    pub fn without_loop_pragmas(&self) -> String {
        let blank = |line: &str| {
            let pragma = line.trim_start().strip_prefix("#pragma").map(str::trim_start);
            let is_about_loop =
                |rest: &str| ["unroll", "nounroll", "clang loop"].iter().any(|word| rest.starts_with(word));
            if pragma.is_some_and(is_about_loop) { " ".repeat(line.len()) + "\n" } else { format!("{line}\n") }
        };
        self.text.lines().map(blank).collect()
    }
}
