//! Writes a whole launch file, or puts changes into one that a user wrote.

use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike};

use super::{Field, LaunchFile, Origin, VERSION, key_name};
use crate::error::{Error, Result};

/// Comments begin in this column, unless the line is longer.
const COMMENT_COLUMN: usize = 44;

fn line(key: &str, value: impl std::fmt::Display, origin: &Origin) -> String {
    let text = format!("{} = {value}", toml_edit::Key::new(key));
    match origin.guess_reason() {
        Some(reason) => format!("{text:<COMMENT_COLUMN$}  # guessed: {}\n", reason.replace('\n', " ")),
        None => text + "\n",
    }
}

fn field_line(key: &str, field: &Field) -> String {
    line(key, &field.term, &field.origin)
}

fn top_level(launch: &LaunchFile) -> impl Iterator<Item = (&str, &Field)> {
    let fields = [("source", &launch.source), ("options", &launch.options), ("planes", &launch.planes)];
    fields.into_iter().filter_map(|(key, field)| Some((key, field.as_ref()?)))
}

/// Writes a whole launch file, with each guess's reason in a comment.
pub fn write(launch: &LaunchFile) -> String {
    let mut text = format!("version = {VERSION}\n");
    text.extend(top_level(launch).map(|(key, field)| field_line(key, field)));
    if !launch.params.is_empty() {
        text += "\n[params]\n";
        text.extend(launch.params.iter().map(|(name, field)| field_line(name, field)));
    }
    for resource in &launch.resources {
        text += &format!("\n[resources.{}]\n", toml_edit::Key::new(&resource.name));
        text.extend(resource.fields.iter().map(|(key, field)| field_line(&key_name(key), field)));
    }
    for pass in &launch.passes {
        text += "\n[[pass]]\n";
        text += &line("kernel", toml_edit::Value::from(&pass.kernel), &pass.origin);
        text.extend(pass.fields.iter().map(|(key, field)| field_line(&key_name(key), field)));
        text += if pass.args.is_empty() { "" } else { "\n[pass.args]\n" };
        text.extend(pass.args.iter().map(|(name, field)| field_line(name, field)));
    }
    text
}

/// Sets a value. Its comment stays, unless it says that the old value was a guess.
fn set(table: &mut dyn TableLike, key: &str, mut value: toml_edit::Value) {
    match table.get_mut(key) {
        Some(item) => {
            let is_guess = |decor: &&toml_edit::Decor| {
                decor.suffix().and_then(|text| text.as_str()).is_some_and(|text| text.contains("# guessed: "))
            };
            if let Some(decor) = item.as_value().map(toml_edit::Value::decor).filter(|decor| !is_guess(decor)) {
                value.decor_mut().clone_from(decor);
            }
            *item = value.into();
        }
        None => drop(table.insert(key, value.into())),
    }
}

fn inner_table<'a>(table: &'a mut dyn TableLike, key: &str, new: Item) -> Result<&'a mut dyn TableLike> {
    table.entry(key).or_insert(new).as_table_like_mut().ok_or_else(|| Error::internal(format!("`{key}` is no table")))
}

/// `text` with every value of `launch` that came from a key. Its comments and its layout stay.
pub fn with_edits(text: &str, launch: &LaunchFile) -> Result<String> {
    let mut document: DocumentMut = text.parse().map_err(Error::internal)?;
    let is_edit = |field: &Field| matches!(field.origin, Origin::Key(_));
    let inline = || Item::Value(InlineTable::new().into());
    document.entry("version").or_insert(toml_edit::value(VERSION));
    for (key, field) in top_level(launch).filter(|(_, field)| is_edit(field)) {
        set(document.as_table_mut(), key, field.term.to_toml());
    }
    for resource in &launch.resources {
        for (key, field) in resource.fields.iter().filter(|(_, field)| is_edit(field)) {
            let resources = inner_table(document.as_table_mut(), "resources", toml_edit::table())?;
            set(inner_table(resources, &resource.name, inline())?, &key_name(key), field.term.to_toml());
        }
    }
    let old = document.get("pass").cloned().and_then(|item| item.into_array_of_tables().ok()).unwrap_or_default();
    let keeps_order = launch.passes.iter().map(|pass| pass.index_in_file).eq((0..old.len()).map(Some));
    let mut passes = ArrayOfTables::new();
    let mut has_edits = false;
    for pass in &launch.passes {
        let mut table = pass.index_in_file.and_then(|index| old.get(index)).cloned().unwrap_or_else(Table::new);
        if !keeps_order {
            // Tables are written in the order of their positions in the old text.
            table.set_position(None);
            for inner in table.iter_mut().filter_map(|(_, item)| item.as_table_mut()) {
                inner.set_position(None);
            }
        }
        table.entry("kernel").or_insert(toml_edit::value(&pass.kernel));
        has_edits |= matches!(pass.origin, Origin::Key(_));
        for (key, field) in pass.fields.iter().filter(|(_, field)| is_edit(field)) {
            set(&mut table, &key_name(key), field.term.to_toml());
            has_edits = true;
        }
        for (name, field) in pass.args.iter().filter(|(_, field)| is_edit(field)) {
            set(inner_table(&mut table, "args", inline())?, name, field.term.to_toml());
            has_edits = true;
        }
        passes.push(table);
    }
    if has_edits {
        document["pass"] = Item::ArrayOfTables(passes);
    }
    Ok(document.to_string())
}
