//! Masks and taps, as people type them or export them from a spreadsheet.

use std::fmt;
use std::path::Path;

use crate::error::{InFile, Result};
use crate::files::{MEGABYTE, read_text};

/// A rectangle of numbers, row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub columns: usize,
    pub values: Vec<f64>,
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |row: &[f64]| format!("[{}]", row.iter().map(f64::to_string).collect::<Vec<_>>().join(" "));
        self.values.chunks(self.columns).try_for_each(|values| f.write_str(&row(values)))
    }
}

/// A number or a fraction.
fn number(cell: &str) -> Option<f64> {
    let plain = |text: &str| text.trim().parse::<f64>().ok();
    let cell = cell.replace(',', ".");
    let value = match cell.split_once('/') {
        Some((above, below)) => plain(above)? / plain(below)?,
        None => plain(&cell)?,
    };
    // Weights are float32 on the device.
    (value as f32).is_finite().then_some(value)
}

/// What spreadsheets and statistics programs write for a cell that has no value, such as `n/a` or `#DIV/0!`.
fn is_missing_value(cell: &str) -> bool {
    let cell = cell.trim_matches('"');
    let is_error = |name: &str| {
        let is_capital = !name.chars().any(char::is_lowercase) && name.chars().any(char::is_uppercase);
        is_capital && (name.ends_with(['!', '?']) || name.contains('/') || name == "NV")
    };
    cell.strip_prefix('#').is_some_and(is_error)
        || ["n/a", "na", "<na>", "n.a.", "null", "none", "err"].contains(&cell.to_lowercase().as_str())
}

fn without_comment(line: &str) -> &str {
    let begins_comment = |&at: &usize| !cells(&line[at..], false).first().is_some_and(|cell| is_missing_value(cell));
    &line[..line.match_indices('#').map(|(at, _)| at).find(begins_comment).unwrap_or(line.len())]
}

/// Splits a row at white space, semicolons and colons, and at commas unless they are decimal marks.
fn cells(row: &str, decimal_commas: bool) -> Vec<&str> {
    let between =
        |letter: char| letter.is_whitespace() || letter == ';' || letter == ':' || (letter == ',' && !decimal_commas);
    row.split(between).map(|cell| cell.trim_matches(',')).filter(|cell| !cell.is_empty()).collect()
}

/// A comma between digits is a decimal mark if something else already separates the numbers: `0,5;0,5` or `0,5 0,5`.
fn has_decimal_commas(row: &str) -> bool {
    let parts = cells(row, true);
    let lists = |part: &&str| part.matches(',').count() > 1 || (part.contains(',') && part.contains('.'));
    parts.len() > 1 && parts.iter().any(|part| part.contains(',')) && !parts.iter().any(lists)
}

impl Table {
    pub fn from_fn(columns: usize, rows: usize, mut value: impl FnMut(usize, usize) -> f64) -> Self {
        Self { columns, values: (0..columns * rows).map(|index| value(index % columns, index / columns)).collect() }
    }

    pub fn rows(&self) -> usize {
        self.values.len() / self.columns
    }

    pub fn at(&self, column: usize, row: usize) -> f64 {
        self.values[row * self.columns + column]
    }

    pub fn to_f32(&self) -> Vec<f32> {
        self.values.iter().map(|&value| value as f32).collect()
    }

    pub fn read(path: &Path, most_rows: usize, most_columns: usize) -> Result<Self> {
        Self::parse(&read_text(path, MEGABYTE)?).and_then(|table| table.fitted(most_rows, most_columns)).in_file(path)
    }

    /// Checks the size. Where one row is wanted, one column will do.
    pub fn fitted(mut self, most_rows: usize, most_columns: usize) -> Result<Self, String> {
        if most_rows == 1 && self.columns == 1 {
            self.columns = self.values.len();
        }
        match (self.rows(), self.columns) {
            (rows, columns) if rows <= most_rows && columns <= most_columns => Ok(self),
            (1, columns) if most_rows == 1 => {
                Err(format!("there are {columns} numbers, and the limit is {most_columns}"))
            }
            (rows, columns) if most_rows == 1 => {
                Err(format!("there are {rows} rows of {columns} numbers, where one row or one column belongs"))
            }
            (rows, columns) => Err(format!(
                "there are {rows} rows of {columns} numbers, and the limit is {most_rows} by {most_columns}"
            )),
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let rows = split_rows(text);
        // Lines of words above the numbers are a title.
        let starts_with_number = |row: &str| {
            cells(row, false).first().is_some_and(|cell| cell.parse::<f64>().is_ok() || number(cell).is_some())
        };
        let count = |row: &str| cells(row, has_decimal_commas(row)).len();
        let columns = rows.last().map_or(0, |(_, row)| count(row));
        let is_title = |row: &str| {
            let words =
                cells(row, false).iter().filter(|cell| number(cell).is_none() && cell.parse::<f64>().is_err()).count();
            let first_is_word = cells(row, false)
                .first()
                .is_some_and(|cell| cell.chars().filter(|letter| letter.is_alphabetic()).count() > 1);
            // One word where a number belongs is a damaged row.
            let is_damaged_row = cells(row, false).into_iter().any(is_missing_value)
                || (words == 1 && columns > 1 && count(row) == columns);
            !is_damaged_row && ((!starts_with_number(row) && first_is_word) || 2 * words > cells(row, false).len())
        };
        let rows: Vec<_> = rows.iter().skip_while(|(_, row)| is_title(row)).collect();
        let decimal_commas = rows.iter().any(|(_, row)| has_decimal_commas(row));
        let mut table = Self { columns: 0, values: Vec::new() };
        for (line, row) in rows {
            let cells = cells(row, decimal_commas);
            check_row(row, &cells, decimal_commas).map_err(|cause| format!("line {line}: {cause}"))?;
            if table.columns != 0 && cells.len() != table.columns {
                return Err(format!(
                    "line {line} has {} numbers, and the rows above have {}",
                    cells.len(),
                    table.columns
                ));
            }
            table.columns = cells.len();
            for cell in cells {
                table.values.push(number(cell).ok_or(format!("line {line}: `{cell}` is not a number"))?);
            }
        }
        if table.values.is_empty() { Err("there are no numbers".to_owned()) } else { Ok(table) }
    }
}

/// Refuses rows that could be read in two ways.
fn check_row(row: &str, cells: &[&str], decimal_commas: bool) -> Result<(), String> {
    let pair = row.trim().split_once(',').filter(|_| !decimal_commas && cells.len() == 2);
    if let Some(("0" | "-0", fraction)) =
        pair.filter(|(_, fraction)| fraction.len() > 1 && fraction.bytes().all(|digit| digit.is_ascii_digit()))
    {
        return Err(format!(
            "`{}` could be one number or two; write 0.{fraction}, or put a space after the comma",
            row.trim()
        ));
    }
    let inner =
        row.trim_matches(|letter: char| letter.is_whitespace() || letter == ',' || letter == ';').replace(' ', "");
    if inner.contains(",,") || inner.contains(";;") { Err("a cell is empty; write 0".to_owned()) } else { Ok(()) }
}

/// Each row's line number and text, without comments, quotes and brackets.
fn split_rows(text: &str) -> Vec<(usize, String)> {
    let mut rows = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let line = without_comment(line).split("//").next().unwrap_or_default();
        // A quoted cell of a CSV file may hold a decimal comma.
        let unquoted = |(index, part): (usize, &str)| {
            if index % 2 == 1 && number(part).is_some() { part.replace(',', ".") } else { part.to_owned() }
        };
        let line: String = line.split('"').enumerate().map(unquoted).collect();
        let line = line.replace(['−', '–'], "-").replace(['[', '{', '(', '\''], " ");
        for part in line.split([']', '}', ')']) {
            // As in MATLAB, semicolons separate rows whose numbers are separated by something else.
            let has_rows = part.split(';').filter(|row| cells(row, has_decimal_commas(part)).len() > 1).count() > 1;
            let pieces = part.split(|letter| letter == ';' && has_rows);
            rows.extend(pieces.filter(|row| !cells(row, false).is_empty()).map(|row| (index + 1, row.to_owned())));
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};

    #[test]
    fn every_spelling_gives_the_same_mask() {
        let expected = Table { columns: 3, values: vec![0.5, -1.0, 2.0, 0.25, 0.0, 3.0] };
        for text in [
            "0.5 -1 2\n0.25 0 3",
            "0.5,-1,2\n\n0.25,0,3,\n,,\n",
            "My mask, 3 wide\nleft;middle;right\n0,5;-1;2\n0,25;0;3",
            "#TODO check\n0.5 -1 2 #1\n0.25 0 3",
            "0,5\t−1\t2\n0,25\t0\t3",
            "[[0.5, -1, 2],\n [0.25, 0, 3]]",
            "{{0.5,-1,2},{0.25,0,3}};",
            "[1/2 -1 2; 1/4 0 3] # fractions",
            "\"0,5\",-1,2\n\"0,25\",0,3",
            &expected.to_string(),
        ] {
            assert_eq!(Table::parse(text).as_ref(), Ok(&expected), "{text}");
        }
    }

    #[test]
    fn ambiguous_text_is_refused_with_the_cause() {
        for (text, cause) in [
            ("1 2 3\n4 5", "line 2 has 2 numbers, and the rows above have 3"),
            ("1 2 3\n4 x 6", "line 2: `x` is not a number"),
            ("l 2 3\n4 5 6", "line 1: `l` is not a number"),
            ("n/a 2 3\n4 5 6", "line 1: `n/a` is not a number"),
            ("NA\n2\n3", "line 1: `NA` is not a number"),
            ("missing,2,3\n4,5,6", "line 1: `missing` is not a number"),
            ("1,2,3\n#DIV/0!,5,6\n7,8,9", "line 2: `#DIV/0!` is not a number"),
            ("1;#N/A\n2;#NAME?", "line 1: `#N/A` is not a number"),
            ("nan 2 3", "line 1: `nan` is not a number"),
            ("0,25\n0,5\n0,25", "line 1: `0,25` could be one number or two"),
            ("1,,3\n4,,6", "line 1: a cell is empty"),
            ("only words", "there are no numbers"),
        ] {
            assert!(Table::parse(text).unwrap_err().starts_with(cause), "{text}: {:?}", Table::parse(text));
        }
    }

    proptest::proptest! {
        #![proptest_config(seeded(2000))]
        #[test]
        fn whatever_is_read_is_a_rectangle_that_reads_back(bytes in damaged(b"Title\n[0,5; -1e2; 2]\n\"1/4\", 0, 3 # note")) {
            if let Ok(table) = Table::parse(&String::from_utf8_lossy(&bytes)) {
                assert_eq!(Table::parse(&table.to_string()), Ok(table));
            }
        }
    }
}
