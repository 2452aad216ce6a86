//! OpenCV's cascade files, in the old format and the new.

use roxmltree::{Document, Node as Element};

use super::model::{Branch, Model, Node, Stage, Test};
use crate::error::Result;
use crate::media::{Rect, Size};

const MAX_DEPTH: usize = 64;
const LONGEST_SIDE: i32 = 256;
const MOST_STAGES: usize = 1000;
/// OpenCV lowers every stage's threshold by this much.
const MARGIN: f32 = 1e-5;

/// An error is a message that begins with the line number.
type Read<T> = Result<T, String>;

fn fault<T>(element: Element, cause: impl AsRef<str>) -> Read<T> {
    let line = element.document().text_pos_at(element.range().start).row;
    Err(format!("line {line}: {}", cause.as_ref()))
}

fn optional<'a>(parent: Element<'a, 'a>, name: &str) -> Option<Element<'a, 'a>> {
    parent.children().find(|child| child.has_tag_name(name))
}

fn child<'a>(parent: Element<'a, 'a>, name: &str) -> Read<Element<'a, 'a>> {
    optional(parent, name).map_or_else(|| fault(parent, format!("<{}> has no <{name}>", parent.tag_name().name())), Ok)
}

fn items<'a>(list: Element<'a, 'a>) -> Read<Vec<Element<'a, 'a>>> {
    let items: Vec<_> = list.children().filter(|child| child.has_tag_name("_")).collect();
    if items.is_empty() { fault(list, format!("<{}> is empty", list.tag_name().name())) } else { Ok(items) }
}

fn word<'a>(element: Element<'a, 'a>) -> &'a str {
    element.text().unwrap_or_default().trim()
}

fn numbers(element: Element) -> Read<Vec<f64>> {
    let number = |text: &str| match text.to_lowercase().as_str() {
        ".nan" => Ok(f64::NAN),
        _ => text.parse().or_else(|_| fault(element, format!("`{text}` is not a number"))),
    };
    word(element).split_whitespace().map(number).collect()
}

fn exactly<const N: usize>(element: Element) -> Read<[f64; N]> {
    let found = numbers(element)?;
    found[..].try_into().or_else(|_| {
        fault(element, format!("<{}> has {} numbers, where {N} belong", element.tag_name().name(), found.len()))
    })
}

fn integer(element: Element, number: f64) -> Read<i32> {
    if f64::from(number as i32) == number {
        Ok(number as i32)
    } else {
        fault(element, format!("{number} is not a whole number"))
    }
}

fn finite(element: Element, number: f64) -> Read<f32> {
    if (number as f32).is_finite() {
        Ok(number as f32)
    } else {
        fault(element, format!("{number} is not a finite number"))
    }
}

fn real(parent: Element, name: &str) -> Read<f32> {
    let element = child(parent, name)?;
    finite(element, exactly::<1>(element)?[0])
}

/// A trained leaf may be NaN, and then lets every window pass.
fn leaf(element: Element, number: f64) -> Read<Branch> {
    if number.is_nan() { Ok(Branch::Leaf(f32::NAN)) } else { finite(element, number).map(Branch::Leaf) }
}

/// Blanks the comments, which in OpenCV's own files break XML's rules, and checks the depth, since the parser recurses.
fn without_comments(text: &str) -> Read<String> {
    let mut clean = String::with_capacity(text.len());
    let mut rest = text;
    let mut depth = 0usize;
    while let Some(start) = rest.find('<') {
        clean.push_str(&rest[..start]);
        rest = &rest[start..];
        let is_comment = rest.starts_with("<!--");
        let mut quote = None;
        let closes_tag = |letter: char| {
            quote = if quote == Some(letter) {
                None
            } else {
                quote.or(Some(letter).filter(|letter| "\"'".contains(*letter)))
            };
            letter == '>' && quote.is_none()
        };
        let end =
            if is_comment { rest[4..].find("-->").map(|at| at + 7) } else { rest.find(closes_tag).map(|at| at + 1) };
        let (tag, after) = rest.split_at(end.unwrap_or(rest.len()));
        match tag.as_bytes() {
            _ if is_comment => clean.extend(tag.matches('\n')),
            [_, b'/', ..] => depth = depth.saturating_sub(1),
            [_, b'!', ..] => {
                return Err(format!(
                    "line {}: a cascade file has no CDATA or DOCTYPE",
                    clean.matches('\n').count() + 1
                ));
            }
            [_, b'?', ..] | [.., b'/', b'>'] => {}
            _ => depth += 1,
        }
        clean.push_str(if is_comment { " " } else { tag });
        if depth > MAX_DEPTH {
            return Err(format!(
                "line {}: elements are nested deeper than the limit of {MAX_DEPTH}",
                clean.lines().count()
            ));
        }
        rest = after;
    }
    Ok(clean + rest)
}

pub fn parse(text: &str) -> Read<Model> {
    let text = without_comments(text)?;
    let document = Document::parse(text.trim_start_matches(' ')).map_err(|error| match error {
        roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
            format!("line {}: the file is cut off", text.lines().count())
        }
        _ => format!("line {}: not well-formed XML: {error}", error.pos().row),
    })?;
    let root = document.root_element();
    let Some(model) = root.first_element_child().filter(|_| root.has_tag_name("opencv_storage")) else {
        return fault(root, "not an OpenCV cascade, which is a model inside <opencv_storage>");
    };
    let parsed = if optional(model, "size").is_some() { old_format(model) } else { new_format(model) }?;
    if parsed.stages.len() > MOST_STAGES {
        return fault(model, format!("{} stages are more than the limit of {MOST_STAGES}", parsed.stages.len()));
    }
    Ok(parsed)
}

fn window(element: Element, sides: [f64; 2]) -> Read<Size> {
    let [width, height] = [integer(element, sides[0])?, integer(element, sides[1])?];
    if ![width, height].iter().all(|side| (3..=LONGEST_SIDE).contains(side)) {
        return fault(
            element,
            format!("a window of {width}x{height} is outside the limit of 3 to {LONGEST_SIDE} a side"),
        );
    }
    Ok(Size::new(width as usize, height as usize))
}

/// `extent` gives the left, right and bottom edges of the rectangle's feature.
fn rect(element: Element, sides: &[f64], window: Size, extent: impl Fn(Rect) -> [i32; 3]) -> Read<Rect> {
    let sides = sides.iter().map(|&side| integer(element, side)).collect::<Read<Vec<_>>>()?;
    let rect = Rect { x: sides[0], y: sides[1], w: sides[2], h: sides[3] };
    let inside =
        |[left, right, bottom]: [i32; 3]| left >= 0 && right <= window.width as i32 && bottom <= window.height as i32;
    if sides.iter().all(|side| (0..=LONGEST_SIDE).contains(side)) && inside(extent(rect)) {
        Ok(rect)
    } else {
        fault(element, format!("the feature `{}` leaves the {window} window", word(element)))
    }
}

/// Reads a Haar feature with a threshold of 0, which each node then replaces.
fn haar_feature(feature: Element, window: Size) -> Read<Test> {
    let tilted = optional(feature, "tilted").map(exactly::<1>).transpose()?.is_some_and(|[flag]| flag != 0.0);
    let extent = |Rect { x, y, w, h }| if tilted { [x - h, x + w, y + w + h] } else { [x, x + w, y + h] };
    let weighted = |element| {
        let numbers = exactly::<5>(element)?;
        Ok((rect(element, &numbers[..4], window, extent)?, finite(element, numbers[4])?))
    };
    let rects = items(child(feature, "rects")?)?.into_iter().map(weighted).collect::<Read<Vec<_>>>()?;
    if rects.len() > 3 {
        fault(feature, "a feature has more than 3 rectangles")
    } else {
        Ok(Test::Haar { rects, tilted, threshold: 0.0 })
    }
}

fn lbp_feature(feature: Element, window: Size) -> Read<Test> {
    let element = child(feature, "rect")?;
    let cell = rect(element, &exactly::<4>(element)?, window, |Rect { x, y, w, h }| [x, x + 3 * w, y + 3 * h])?;
    Ok(Test::Lbp { cell, patterns: [0; 8] })
}

/// Children must come after their parents, which rules out cycles.
fn later_node(element: Element, number: i32, parent: usize, count: usize) -> Read<Branch> {
    match usize::try_from(number) {
        Ok(number) if parent < number && number < count => Ok(Branch::Node(number)),
        _ => fault(element, format!("node {parent} of {count} leads to node {number}")),
    }
}

fn new_format(model: Element) -> Read<Model> {
    let stage_type = child(model, "stageType")?;
    let feature_type = child(model, "featureType")?;
    if word(stage_type) != "BOOST" {
        return fault(stage_type, format!("stages of type `{}` are not supported, only BOOST", word(stage_type)));
    }
    let (read_feature, numbers_per_node): (fn(Element, Size) -> Read<Test>, _) = match word(feature_type) {
        "HAAR" => (haar_feature, 4),
        "LBP" => (lbp_feature, 11),
        other => return fault(feature_type, format!("{other} features are not supported, only HAAR and LBP")),
    };
    let window = window(child(model, "width")?, [real(model, "width")?.into(), real(model, "height")?.into()])?;
    let features = items(child(model, "features")?)?
        .into_iter()
        .map(|feature| read_feature(feature, window))
        .collect::<Read<Vec<_>>>()?;

    let mut stages = Vec::new();
    for stage in items(child(model, "stages")?)? {
        stages.push((real(stage, "stageThreshold")? - MARGIN, items(child(stage, "weakClassifiers")?)?));
    }
    let is_stump = |tree: &Element| {
        optional(*tree, "internalNodes").is_some_and(|nodes| word(nodes).split_whitespace().count() == numbers_per_node)
    };
    let all_stumps = stages.iter().flat_map(|(_, trees)| trees).all(is_stump);
    let stage = |(threshold, trees): (f32, Vec<Element>)| {
        let trees = trees.into_iter().map(|tree| new_tree(tree, &features, numbers_per_node, all_stumps));
        Ok(Stage { threshold, trees: trees.collect::<Read<_>>()? })
    };
    Ok(Model { window, stages: stages.into_iter().map(stage).collect::<Read<_>>()? })
}

fn new_tree(tree: Element, features: &[Test], numbers_per_node: usize, all_stumps: bool) -> Read<Vec<Node>> {
    let list = child(tree, "internalNodes")?;
    let leaf_list = child(tree, "leafValues")?;
    let values = numbers(list)?;
    let leaves = numbers(leaf_list)?;
    let count = values.len() / numbers_per_node;
    if count == 0 || values.len() % numbers_per_node != 0 {
        return fault(list, format!("{} numbers do not make nodes of {numbers_per_node} each", values.len()));
    }
    if leaves.len() != count + 1 {
        return fault(leaf_list, format!("{count} nodes need {} leaves, not {}", count + 1, leaves.len()));
    }
    let node = |(index, values): (usize, &[f64])| {
        let feature = features.get(integer(list, values[2])? as usize);
        let mut test =
            feature.cloned().map_or_else(|| fault(list, format!("there is no feature {}", values[2])), Ok)?;
        match &mut test {
            Test::Haar { threshold, .. } => *threshold = finite(list, values[3])?,
            Test::Lbp { patterns, .. } => {
                for (word, &value) in patterns.iter_mut().zip(&values[3..]) {
                    *word = integer(list, value)? as u32;
                }
            }
        }
        // In a file of stumps alone, OpenCV does not look at the child numbers.
        let branch = |side: usize| match if all_stumps { -(side as i32) } else { integer(list, values[side])? } {
            number @ 1.. => later_node(list, number, index, count),
            number => match leaves.get(number.unsigned_abs() as usize) {
                Some(&value) => leaf(leaf_list, value),
                None => fault(list, format!("there is no leaf {}", number.unsigned_abs())),
            },
        };
        Ok(Node { test, branches: [branch(0)?, branch(1)?] })
    };
    values.chunks(numbers_per_node).enumerate().map(node).collect()
}

fn old_format(model: Element) -> Read<Model> {
    let size = child(model, "size")?;
    let window = window(size, exactly(size)?)?;
    let stage = |stage| {
        let trees = items(child(stage, "trees")?)?.into_iter().map(|tree| old_tree(tree, window));
        Ok(Stage { trees: trees.collect::<Read<_>>()?, threshold: real(stage, "stage_threshold")? - MARGIN })
    };
    Ok(Model { window, stages: items(child(model, "stages")?)?.into_iter().map(stage).collect::<Read<_>>()? })
}

fn old_tree(tree: Element, window: Size) -> Read<Vec<Node>> {
    let nodes = items(tree)?;
    let node = |(index, &node): (usize, &Element)| {
        let mut test = haar_feature(child(node, "feature")?, window)?;
        if let Test::Haar { threshold, .. } = &mut test {
            *threshold = real(node, "threshold")?;
        }
        let branch = |side| match optional(node, &format!("{side}_node")) {
            Some(link) => later_node(link, integer(link, exactly::<1>(link)?[0])?, index, nodes.len()),
            None => child(node, &format!("{side}_val")).and_then(|value| leaf(value, exactly::<1>(value)?[0])),
        };
        Ok(Node { test, branches: [branch("left")?, branch("right")?] })
    };
    nodes.iter().enumerate().map(node).collect()
}
