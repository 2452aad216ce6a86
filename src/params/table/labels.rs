//! Tells a table's titles, column headers and row names from its numbers.

use super::{Row, is_missing_value, number};

/// `nan` and `inf` count, so that they are refused and not taken for words.
fn is_number(cell: &str) -> bool {
    number(cell).is_some() || cell.parse::<f64>().is_ok()
}

fn is_word(cell: &str) -> bool {
    cell.chars().find(|letter| letter.is_alphanumeric()).is_some_and(char::is_alphabetic) && !is_number(cell)
}

/// Whether programs write rows like it: with a comma, a semicolon or a tab between the cells, and no spaces.
fn is_delimited(row: &Row) -> bool {
    row.is_plain_line && row.text.contains([',', ';', '\t']) && !row.text.trim().contains(' ')
}

/// Whether a row above the numbers is words. `columns` is the number of cells in the last row.
pub fn is_title(row: &Row, columns: usize) -> bool {
    let cells = row.cells();
    let others = cells.iter().filter(|cell| !is_number(cell)).count();
    let has_words = cells.iter().any(|cell| is_word(cell));
    // A row as long as the others is damaged or has a name, unless it reads as a header or a sentence.
    let is_data = cells.len() == columns && (!has_words || (others < columns && (others == 1 || is_delimited(row))));
    let has_a_row_of_numbers = cells.len() - others >= columns && (others == 1 || columns > 1);
    let begins_with_word = cells.first().is_some_and(|cell| is_word(cell) && cell.chars().count() > 1);
    let is_damaged = has_a_row_of_numbers || cells.iter().copied().any(is_missing_value);
    !is_data && !is_damaged && (begins_with_word || 2 * others > cells.len())
}

fn counts_from(start: usize, cells: &[&str]) -> bool {
    (start..).zip(cells).all(|(number, cell)| *cell == number.to_string())
}

fn counts_up(cells: &[&str]) -> bool {
    counts_from(0, cells) || counts_from(1, cells)
}

fn first_cells(rows: &[Row]) -> Vec<&str> {
    rows.iter().filter_map(|row| row.cells().first().copied()).collect()
}

/// How many of the `rows` are a header, and how many of their columns are names. `title` is the line above them.
pub fn count(title: Option<&Row>, rows: &[Row]) -> Result<[usize; 2], String> {
    let Some((first, rest)) = rows.split_first().filter(|_| rows.iter().all(|row| row.is_plain_line)) else {
        return Ok([0, 0]);
    };
    let header = first.cells();
    let columns = rest.last().unwrap_or(first).cells().len();
    let names = first_cells(rest);
    // A header has no cell above the rows' names.
    let lacks_a_cell = |row: &Row| row.cells().len() + 1 == columns;
    let has_empty_corner = |row: &Row| lacks_a_cell(row) && row.text.starts_with([',', ';', '\t']);
    let is_numbered = counts_up(&names) && (names.len() > 1 || counts_from(0, &header));
    if lacks_a_cell(first)
        && counts_up(&header)
        && (first.text.starts_with([',', ';', '\t', ' ']) || first.has_quoted_name)
        && (is_numbered || names.iter().all(|name| is_word(name)))
    {
        return Ok([1, 1]);
    }
    let names = first_cells(rows);
    let are_quoted = columns > 1 && rows.iter().all(|row| row.has_quoted_name);
    if title.is_some_and(has_empty_corner)
        || (are_quoted && (counts_up(&names) || title.is_some_and(lacks_a_cell)))
        || (title.is_some() && columns > 1 && rows.len() > 1 && names.iter().all(|name| is_word(name)))
    {
        return Ok([0, 1]);
    }

    // pandas heads a single column with 0, and writes every float with a point.
    let is_series = columns == 1 && rest.iter().all(|row| row.text.contains('.'));
    if title.is_none() && !rest.is_empty() && counts_from(0, &header) && (is_delimited(first) || is_series) {
        return Err(format!(
            "line {} could be weights, or the column numbers that pandas writes; delete the line, or write its 0 as 0.0",
            first.line
        ));
    }
    let is_beside_a_square = rows.len() > 2 && columns == rows.len() + 1 && is_delimited(first);
    if rows.len() > 1 && counts_up(&names) && (is_beside_a_square || title.is_some_and(lacks_a_cell)) {
        return Err(format!(
            "the first column could be weights, or row numbers; delete the column, or write its {0} as {0}.0",
            names[0]
        ));
    }
    Ok([0, 0])
}
