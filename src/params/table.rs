//! Masks and taps, as people type them or export them from a spreadsheet.

mod labels;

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

/// A number, a fraction, a percentage, or C's `0.5f`.
fn number(cell: &str) -> Option<f64> {
    let plain = |text: &str| text.trim().trim_end_matches(['f', 'F']).parse::<f64>().ok();
    let cell = cell.replace(',', ".");
    let value = match (cell.split_once('/'), cell.strip_suffix('%')) {
        (Some((above, below)), _) => plain(above)? / plain(below)?,
        (None, Some(percent)) => plain(percent)? / 100.0,
        (None, None) => plain(&cell)?,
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
        let rows = split_rows(text)?;
        let columns = rows.last().map_or(0, |row| row.cells().len());
        let (titles, rows) = rows.split_at(rows.iter().take_while(|row| labels::is_title(row, columns)).count());
        let [label_rows, label_columns] = labels::count(titles.last(), rows)?;
        let rows = &rows[label_rows..];
        let decimal_commas = rows.iter().any(|row| has_decimal_commas(&row.text));
        let mut table = Self { columns: 0, values: Vec::new() };
        for Row { line, text: row, .. } in rows {
            let cells = cells(row, decimal_commas);
            check_row(row, &cells, decimal_commas).map_err(|cause| format!("line {line}: {cause}"))?;
            let cells = cells.get(label_columns..).unwrap_or_default();
            if table.columns != 0 && cells.len() != table.columns {
                return Err(format!(
                    "line {line} has {} numbers, and the rows above have {}",
                    cells.len(),
                    table.columns
                ));
            }
            let advice = if table.columns == 0 { "; if the line is a title, begin it with #" } else { "" };
            table.columns = cells.len();
            for cell in cells {
                table
                    .values
                    .push(number(cell).ok_or_else(|| format!("line {line}: `{cell}` is not a number{advice}"))?);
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

struct Row {
    line: usize,
    /// The row's text, without comments, quotes and brackets.
    text: String,
    /// Whether only the first cell was in quotes, as R writes a row's name.
    has_quoted_name: bool,
    /// Whether the row is a line by itself with no brackets, as a row of a CSV file is.
    is_plain_line: bool,
}

impl Row {
    fn cells(&self) -> Vec<&str> {
        cells(&self.text, has_decimal_commas(&self.text))
    }
}

/// Whether the comma in a number may separate thousands, as in `1,024`.
fn may_group_thousands(cell: &str) -> bool {
    let is_group = |(high, low): (&str, &str)| matches!(high.parse(), Ok(1..1000u32)) && low.len() == 3;
    cell.trim_start_matches('-').split_once(',').is_some_and(is_group) && !cell.ends_with('%')
}

/// A number by itself in round brackets, as a spreadsheet's accounting format writes a negative one.
fn bracketed_number(line: &str) -> Option<&str> {
    let may_have_decimal_commas = line.contains([';', '"']);
    let is_one_number = |inner: &&str| number(inner).is_some() && (may_have_decimal_commas || !inner.contains(','));
    let mut inners = line.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    inners
        .find(is_one_number)
        .filter(|_| !line.contains(|letter: char| letter.is_alphabetic() && !"eE".contains(letter)))
}

fn split_rows(text: &str) -> Result<Vec<Row>, String> {
    let mut rows = Vec::new();
    // A quoted cell of a CSV file may hold a decimal comma.
    let quoted = || text.split('"').skip(1).step_by(2).filter(|cell| cell.contains(',') && number(cell).is_some());
    if let Some(cell) = quoted().next().filter(|_| quoted().all(may_group_thousands)) {
        return Err(format!(
            "`{cell}` could be {} or {}; write one of those",
            cell.replace(',', "."),
            cell.replace(',', "")
        ));
    }
    // R prints a matrix with `[,1]` above each column, and `[1,]` before each row.
    let is_printed_matrix = text.contains("[,1]");
    for (index, line) in text.lines().enumerate() {
        let line = without_comment(line).split("//").next().unwrap_or_default();
        let line = line.rsplit_once(']').filter(|_| is_printed_matrix).map_or(line, |(_, numbers)| numbers);
        if let Some(inner) = bracketed_number(line) {
            return Err(format!("line {}: `({inner})` could be {inner} or -{inner}; write one of those", index + 1));
        }
        let has_quoted_name = line.starts_with('"') && line.matches('"').count() == 2;
        let unquoted = |(index, part): (usize, &str)| {
            if index % 2 == 1 && number(part).is_some() { part.replace(',', ".") } else { part.to_owned() }
        };
        let line = [" %", "\u{a0}%", "\u{202f}%"]
            .iter()
            .fold(line.replace(['−', '–'], "-"), |line, sign| line.replace(sign, "%"));
        let line: String = line.split('"').enumerate().map(unquoted).collect();
        let has_brackets = is_printed_matrix || line.contains(['[', '{', '(']);
        for part in line.replace(['[', '{', '(', '\''], " ").split([']', '}', ')']) {
            // As in MATLAB, semicolons separate rows whose numbers are separated by something else.
            let has_rows = part.split(';').filter(|row| cells(row, has_decimal_commas(part)).len() > 1).count() > 1;
            let pieces = part.split(|letter| letter == ';' && has_rows).filter(|row| !cells(row, false).is_empty());
            let is_plain_line = !has_brackets && !has_rows;
            rows.extend(pieces.map(|row| Row {
                line: index + 1,
                text: row.to_owned(),
                has_quoted_name,
                is_plain_line,
            }));
        }
    }
    Ok(rows)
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
            "50%,-100%,200%\n25%,0%,300%",
            "50,0 %;-100 %;200 %\n25\u{a0}%;0 %;300 %",
            "Sharpen (2)\n((0.5,-1,2),(0.25,0,3))",
            "{0.5f, -1.f, 2.0f},\n{0.25f, 0, 3}",
            // From pandas: `to_csv`, also with other separators and with names, and `print`.
            ",0,1,2\n0,0.5,-1.0,2.0\n1,0.25,0.0,3.0",
            ";0;1;2\n0;0,5;-1,0;2,0\n1;0,25;0,0;3,0",
            "\t0\t1\t2\n0\t0.5\t-1.0\t2.0\n1\t0.25\t0.0\t3.0",
            ",a,b,c\ntop,0.5,-1,2\nbottom,0.25,0,3",
            ",a,b,c\n7,0.5,-1,2\n4,0.25,0,3",
            "      0  1  2\n0  0.50 -1  2\n1  0.25  0  3",
            // From R: `write.csv`, `write.csv2`, `write.table` with and without column names, and `print`.
            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0.5,-1,2\n\"2\",0.25,0,3",
            "\"\";\"V1\";\"V2\";\"V3\"\n\"1\";0,5;-1;2\n\"2\";0,25;0;3",
            "\"V1\" \"V2\" \"V3\"\n\"1\" 0.5 -1 2\n\"2\" 0.25 0 3",
            "\"1\" 0.5 -1 2\n\"2\" 0.25 0 3",
            "     [,1] [,2] [,3]\n[1,] 0.50   -1    2\n[2,] 0.25    0    3",
            "V1,V2,V3\n0.5,-1,2\n0.25,0,3",
            "Blur 3x2 mask\n0.5 -1 2\n0.25 0 3",
            ",0.5,-1,2\n,0.25,0,3",
            &expected.to_string(),
        ] {
            assert_eq!(Table::parse(text).as_ref(), Ok(&expected), "{text}");
        }
    }

    #[test]
    fn weights_that_count_up_are_kept_where_no_program_would_write_them_as_labels() {
        let expected = Table::from_fn(3, 3, |column, row| (column + row) as f64);
        for text in
            ["0 1 2\n1 2 3\n2 3 4", "0.0,1,2\n1,2,3\n2,3,4", "[0,1,2]\n[1,2,3]\n[2,3,4]", "0, 1, 2\n1, 2, 3\n2, 3, 4"]
        {
            assert_eq!(Table::parse(text).as_ref(), Ok(&expected), "{text}");
        }
        assert_eq!(Table::parse("0\n0.5\n1").unwrap().values, [0.0, 0.5, 1.0]);
        assert_eq!(Table::parse(",0\n0,0.25\n1,0.75").unwrap().values, [0.25, 0.75]);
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
            ("$1,$2,$1\n4,5,6", "line 1: `$1` is not a number"),
            ("1px 2px 1px\n4 5 6", "line 1: `1px` is not a number"),
            ("-,1,-\n4,5,6", "line 1: `-` is not a number"),
            ("one,two,3\n4,5,6", "line 1: `one` is not a number"),
            (",2,3\n4,5,6", "line 2 has 3 numbers, and the rows above have 2"),
            ("0,1,2\n1,2,1\n2,4,2\n1,2,1", "line 1 could be weights, or the column numbers"),
            ("0\n0.25\n0.5\n0.25", "line 1 could be weights, or the column numbers"),
            ("0,1,2,1\n1,2,4,2\n2,1,2,1", "the first column could be weights, or row numbers"),
            ("id,a,b,c\n1,1,2,1\n2,2,4,2\n3,1,2,1", "the first column could be weights, or row numbers"),
            ("V1 V2\n1 5 5\n2 7 7", "the first column could be weights, or row numbers"),
            ("1,\"1,024\"\n2,3", "`1,024` could be 1.024 or 1024"),
            ("approx 1,2,3\n4,5,6", "line 1: `approx` is not a number"),
            ("1,2,3\n4,5,(0.2)", "line 2: `(0.2)` could be 0.2 or -0.2"),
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
