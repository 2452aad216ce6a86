//! Throughput against frame size, as SVG with logarithmic axes.

use crate::media::Size;

const COLOURS: [&str; 8] = ["#777777", "#1f77b4", "#d62728", "#2ca02c", "#9467bd", "#ff7f0e", "#17becf", "#8c564b"];
const LEFT: f64 = 80.0;
const TOP: f64 = 50.0;
const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 380.0;

pub struct Line {
    pub name: String,
    /// Seconds for a frame of each size.
    pub points: Vec<(Size, f64)>,
}

fn text(x: f64, y: f64, anchor: &str, colour: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{colour}">{words}</text>"#)
}

pub fn svg(device: &str, lines: &[Line]) -> String {
    let logarithms =
        |&(size, seconds): &(Size, f64)| [(size.area() as f64).log10(), (size.area() as f64 / seconds / 1e6).log10()];
    let all = |axis: usize| lines.iter().flat_map(|line| &line.points).map(move |point| logarithms(point)[axis]);
    let [(least, most), (lowest, highest)] =
        [0, 1].map(|axis| (all(axis).fold(f64::MAX, f64::min), all(axis).fold(f64::MIN, f64::max)));
    let lowest = lowest.floor();
    let highest = highest.floor() + 1.0;
    let x = |area: f64| LEFT + WIDTH * (area - least) / (most - least).max(1e-9);
    let y = |speed: f64| TOP + HEIGHT * (highest - speed) / (highest - lowest);

    let mut parts = vec![text(LEFT, 28.0, "start", "black", &format!("Megapixels a second on {device}"))];
    for power in lowest as i32..=highest as i32 {
        parts.push(format!(r##"<path d="M{LEFT} {:.1}h{WIDTH}" stroke="#ddd"/>"##, y(power.into())));
        parts.push(text(LEFT - 8.0, y(power.into()) + 4.0, "end", "black", &10f64.powi(power).to_string()));
    }
    for point in lines.iter().take(1).flat_map(|line| &line.points) {
        parts.push(text(x(logarithms(point)[0]), TOP + HEIGHT + 20.0, "middle", "black", &point.0.to_string()));
    }
    for (index, line) in lines.iter().enumerate() {
        let colour = COLOURS[index % COLOURS.len()];
        let dashes = ["none", "6 3", "2 3"][index / COLOURS.len() % 3];
        let points: Vec<[f64; 2]> =
            line.points.iter().map(logarithms).map(|[area, speed]| [x(area), y(speed)]).collect();
        parts.extend(points.iter().map(|[x, y]| format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="{colour}"/>"#)));
        let points: Vec<String> = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
        parts.push(format!(
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"/>"#,
            points.join(" ")
        ));
        parts.push(text(LEFT + WIDTH + 24.0, TOP + 6.0 + 18.0 * index as f64, "start", colour, line.name.trim()));
    }
    let height = (TOP + HEIGHT + 40.0).max(TOP + 18.0 * lines.len() as f64);
    let opening = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 920 {height}" font-family="sans-serif" font-size="13">"#
    );
    format!("{opening}\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}\n</svg>\n", parts.join("\n"))
}
