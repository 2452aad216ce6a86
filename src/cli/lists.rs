//! `filters`, `devices` and `cameras`.

use std::sync::Arc;

use serde_json::json;

use super::terminal::{print, say};
use crate::catalogue;
use crate::compute::{self, ProgramLoader, Queue, choose_device};
use crate::error::Result;
use crate::files::MEGABYTE;
use crate::filters::Filter;
use crate::media::{Channels, Layout, Sample, Size, camera};
use crate::params::{Kind, Param, Value};

fn param_json(param: &Param) -> serde_json::Value {
    let (kind, details) = match &param.kind {
        Kind::Integer { min, max, odd } => ("integer", json!({"min": min, "max": max, "odd": odd})),
        Kind::Real { min, max } => ("real", json!({"min": min, "max": max})),
        Kind::Switch => ("switch", json!({})),
        Kind::Choice(names) => ("choice", json!({"choices": names})),
        Kind::List { least, most, min, max } => ("list", json!({"min": min, "max": max, "least": least, "most": most})),
        Kind::Colour => ("colour", json!({})),
        Kind::Region => ("region", json!({})),
        Kind::Learnt => ("memory", json!({})),
        Kind::Input => ("input", json!({})),
        Kind::Group => ("group", json!({})),
        Kind::Point => ("point", json!({})),
        Kind::Table { names, .. } => ("table", json!({"choices": names})),
        Kind::File { names, .. } => ("file", json!({"choices": names})),
    };
    let default = match (&param.default, &param.kind) {
        (Value::Number(number), Kind::Integer { .. }) => json!(*number as i64),
        (Value::Number(number), _) => json!(number),
        (Value::Switch(on), _) => json!(on),
        (other, _) => json!(other.to_string()),
    };
    let mut fields = json!({"name": param.key, "type": kind, "default": default, "help": param.help});
    for (key, value) in details.as_object().into_iter().flatten() {
        fields[key] = value.clone();
    }
    fields
}

fn filter_json(filter: &Filter) -> serde_json::Value {
    let variants: Vec<&str> = filter.variants.iter().map(|variant| variant.name).collect();
    json!({"name": filter.name, "summary": filter.summary, "variants": variants, "params": filter.params[1..].iter().map(param_json).collect::<Vec<_>>()})
}

/// It asks the compiler only if a kernel's text does not tell its keys.
fn described(name: &str, device: Option<&str>) -> Result<Arc<Filter>> {
    let mut settings = catalogue::parse(name)?;
    if settings.filter.users_kernel().is_some_and(|file| !file.has_certain_keys) {
        let input = Layout::new(Size::new(1, 1), Channels::Rgb, Sample::U8);
        settings =
            ProgramLoader::blocking(&Queue::on(choose_device(device)?)?, |loader| settings.resolve(loader, input))?;
    }
    settings.filter.users_kernel().and_then(|file| file.plan.error.clone()).map_or(Ok(settings.filter), Err)
}

/// One filter is described in full.
pub fn filters(name: Option<&str>, as_json: bool, device: Option<&str>) -> Result<()> {
    let filters =
        name.map_or(Ok(catalogue::all().to_vec()), |name| described(name, device).map(|filter| vec![filter]))?;
    if as_json {
        return print(format!("{:#}", filters.iter().map(|filter| filter_json(filter)).collect::<serde_json::Value>()));
    }
    for filter in filters {
        print(format!("{:<10} {}", filter.name, filter.summary))?;
        let params = &filter.params[usize::from(filter.variants.len() == 1)..];
        if name.is_none() {
            let keys: Vec<String> = params
                .iter()
                .filter(|param| !matches!(param.kind, Kind::Group | Kind::Learnt))
                .map(|param| format!("{}={}", param.key, param.default))
                .collect();
            keys.chunks(6).try_for_each(|keys| print(format!("           {}", keys.join("  "))))?;
            continue;
        }
        for param in params {
            print(format!("\n  {}={}  ({})\n      {}", param.key, param.default, param.expects(), param.help))?;
            for variant in filter.variants.iter().filter(|_| param.key == "variant") {
                print(format!("      {:<17} {}", variant.name, variant.how))?;
            }
        }
    }
    if name.is_none() {
        say("\n`clscope filters NAME` explains a filter's keys and variants.");
    }
    Ok(())
}

pub fn devices(as_json: bool) -> Result<()> {
    let devices = compute::devices()?;
    let best = choose_device(None)?.index;
    if as_json {
        return print(format!("{:#}", json!(devices)));
    }
    devices.iter().try_for_each(|device| {
        let mark = if device.index == best { "  (default)" } else { "" };
        let megabytes = device.memory_bytes / MEGABYTE;
        print(format!("{}  {}{mark}", device.index, device.name))?;
        print(format!(
            "   {}, driver {}; {} compute units, {megabytes} MB",
            device.platform, device.driver, device.compute_units
        ))
    })
}

pub fn cameras(as_json: bool) -> Result<()> {
    let cameras = camera::list()?;
    let modes = |camera: &camera::Camera| camera.modes.iter().map(ToString::to_string).collect::<Vec<_>>();
    if as_json {
        let describe = |(index, camera): (usize, &camera::Camera)| json!({"index": index, "name": camera.name, "path": camera.path, "modes": modes(camera)});
        return print(format!("{:#}", cameras.iter().enumerate().map(describe).collect::<serde_json::Value>()));
    }
    if cameras.is_empty() {
        say("No camera is connected.");
    }
    cameras.iter().enumerate().try_for_each(|(index, camera)| {
        print(format!("camera:{index}  {}  ({})", camera.name, camera.path))?;
        modes(camera).chunks(4).try_for_each(|modes| print(format!("   {}", modes.join("  "))))
    })
}
