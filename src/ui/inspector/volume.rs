//! A volume's slices, and the plot along the axis that is sliced.

use egui::{Slider, Ui};
use egui_plot::{Line, PlotPoints, Points, VLine};

use crate::stage::{Axis, MemoryView};
use crate::ui::canvas::Side;
use crate::ui::plots::{channel_colour, plot_of_values};
use crate::ui::widgets::{named, note, number};
use crate::ui::{State, theme};

/// `pointer` is the pixel of the volume's slice that the pointer is over.
pub fn show(ui: &mut Ui, state: &mut State, side: Side, view: &MemoryView, pointer: Option<[i32; 2]>) {
    // The view lags behind a slider that is being dragged.
    let focus = &state.setup.view.focus.memory;
    let (sliced, asked) = (focus.axis, focus.position.filter(|_| focus.marked_byte.is_none()));
    let mut position = asked.unwrap_or(view.cursor);
    for axis in Axis::ALL {
        let (index, name) = (axis as usize, axis.name());
        position[index] = position[index].min(view.extent[index] - 1);
        ui.horizontal(|ui| {
            let button = named(ui.selectable_label(sliced == axis, name), &format!("Slice across {name}"));
            ui.spacing_mut().slider_width = (ui.available_width() - 60.0).max(40.0);
            let slider = ui.add(Slider::new(&mut position[index], 0..=view.extent[index] - 1));
            let is_clicked = button.on_hover_text(format!("Show the slice of one {name}")).clicked();
            if named(slider, &format!("Slice {name}")).changed() || is_clicked {
                state.slice_at(axis, position);
            }
        });
    }
    if let Some(slice) = depth_plot(ui, side, view, pointer) {
        position[view.axis as usize] = slice;
        state.slice_at(view.axis, position);
    }
}

/// Returns the slice that was clicked.
fn depth_plot(ui: &mut Ui, side: Side, view: &MemoryView, pointer: Option<[i32; 2]>) -> Option<usize> {
    let profiles = &side.readings.depth_profiles;
    let ([x, y], values) = profiles.iter().find(|(pixel, _)| Some(*pixel) == pointer).or(profiles.last())?;
    let lanes = view.lanes.len();
    let points = |lane: usize| {
        let all = values.iter().enumerate().filter_map(move |(at, lanes)| Some([at as f64, *lanes.get(lane)?]));
        all.filter(|[_, value]| value.is_finite())
    };
    let lowest = points(0).min_by(|a, b| a[1].total_cmp(&b[1])).filter(|_| lanes == 1);
    let axis = view.axis.name();
    let words = lowest.map_or(String::new(), |[at, value]| format!(": least {} at {axis} = {at}", number(value)));
    note(ui, format!("Along {axis} at {x}, {y}{words}"));

    // Markers such as FLT_MAX would flatten the rest of the curve.
    let [low, high] = side.readings.survey.as_ref().map_or([f64::MIN, f64::MAX], |survey| survey.fitted);
    let is_plotted = |[_, value]: &[f64; 2]| (low - (high - low)..=high + (high - low)).contains(value);
    let last = values.len() as f64 - 1.0;
    let shown = plot_of_values("depth", 104.0).include_x(0.0).include_x(last).show(ui, |plot| {
        plot.vline(VLine::new("", view.cursor[view.axis as usize] as f64).color(theme::accent()));
        for lane in 0..lanes {
            let line = Line::new("", points(lane).filter(is_plotted).collect::<PlotPoints>());
            plot.line(line.color(channel_colour(lane, lanes)));
        }
        let lowest: Vec<[f64; 2]> = lowest.into_iter().filter(is_plotted).collect();
        plot.points(Points::new("", lowest).radius(3.0).color(theme::warning()));
        plot.pointer_coordinate()
    });
    let response = named(shown.response, "Plot along the depth");
    shown.inner.filter(|_| response.clicked()).map(|point| point.x.round().clamp(0.0, last) as usize)
}
