//! The actions on the memory that is shown: choosing it, reading it another way, and moving about in it.

use crate::chain::{Shown, StageId};
use crate::stage::{Axis, Extreme, ExtremeChoice, Interpretation, MemoryFocus};
use crate::ui::State;
use crate::ui::state::InspectorTab;

impl State {
    /// Gives the focus the interpretations, which outlast it, and makes a jump that was waiting for its survey.
    pub fn follow_memory(&mut self, density: f32) {
        let owners = [self.setup.shown_stage().map(|stage| stage.id), None];
        let view = &mut self.setup.view;
        let known = owners.iter().filter_map(|owner| view.interpretations.get(owner));
        view.focus.memory.interpretations = known.flat_map(Clone::clone).collect();
        let has_survey = self.status.report.as_ref().is_some_and(|report| report.readings.survey.is_some());
        if let Some(choice) = self.viewport.wanted_extreme.take_if(|_| has_survey) {
            self.go_to_extreme(choice, density);
        }
    }

    /// Shows one of a stage's resources, or its output. Within a stage, the slices, the second picture and the
    /// debugger stay.
    pub fn show_resource(&mut self, stage: StageId, name: Option<&str>, layer: usize) {
        let is_same_stage = self.setup.shown_stage().is_some_and(|shown| shown.id == stage);
        let old = std::mem::take(&mut self.setup.view.focus);
        if self.inspection.debugged == Some(stage) {
            self.setup.view.focus.view = name.map(str::to_owned);
            self.inspection.debug_query.watch = None;
        } else {
            self.look_at(Shown::Stage(stage), name);
        }
        let focus = &mut self.setup.view.focus;
        focus.layer = layer;
        if is_same_stage && old.view.as_deref() == name {
            focus.memory = old.memory;
        } else if is_same_stage {
            focus.memory = MemoryFocus { marked_byte: None, table_page: 0, ..old.memory };
        }
    }

    /// `stage` is `None` for a running program's memory.
    pub fn interpret(&mut self, stage: Option<StageId>, resource: &str, interpretation: Interpretation) {
        let known = self.setup.view.interpretations.entry(stage).or_default();
        if interpretation == Interpretation::default() {
            known.remove(resource);
        } else {
            known.insert(resource.to_owned(), interpretation);
        }
    }

    /// The stage that the shown memory belongs to, or `None` if it is a running program's.
    pub fn owner_of_shown_memory(&self) -> Option<StageId> {
        self.setup.view.focus.view.as_ref().and(self.setup.shown_stage()).map(|stage| stage.id)
    }

    pub fn slice_at(&mut self, axis: Axis, position: [usize; 3]) {
        let focus = &mut self.setup.view.focus.memory;
        (focus.axis, focus.position, focus.marked_byte) = (axis, Some(position), None);
    }

    /// Marks the element of the shown resource that holds a byte, and gives its pixel in the slice through it. The
    /// report follows at once, so that its `location_of` that pixel is right before the new slice has come.
    pub fn show_byte(&mut self, byte: usize) -> Option<[i32; 2]> {
        let focus = &mut self.setup.view.focus;
        let insight = &mut self.status.report.as_mut()?.insight;
        focus.show_byte(byte);
        insight.move_to(&focus.memory);
        if let Some(volume) = [&insight.memory, &insight.beside].into_iter().flatten().find(|view| view.is_volume()) {
            focus.memory.position = Some(volume.cursor);
        }
        insight.pixel_of(byte)
    }

    fn mark_output(&mut self, pixel: [i32; 2]) {
        let is_traceable = self.setup.shown_stage().is_some_and(|stage| {
            stage.settings.filter.users_kernel().is_some() || stage.settings.captured_launch().is_some()
        });
        let is_plain = self.setup.view.focus.view.is_none() && self.inspection.debugged.is_none();
        self.inspection.pointer.marked = Some(pixel).filter(|_| is_traceable && is_plain);
    }

    /// What a click does, on a pixel of the picture or on its row in the table.
    pub fn click_pixel(&mut self, pixel: [i32; 2]) {
        if self.inspection.debugged.is_some() {
            return self.trace_pixel(pixel);
        }
        self.mark_output(pixel);
        let Some(report) = &self.status.report else { return };
        let focus = &mut self.setup.view.focus;
        if let Some(location) = report.insight.location_of(pixel) {
            self.show_byte(location.byte);
        } else if focus.view.is_some() {
            focus.point = Some(pixel);
        } else if let Some(beside) = &report.insight.beside {
            focus.memory.position = beside.position_at(report.shown.size.matching_pixel(pixel, beside.size()));
        }
    }

    /// Zooms in on an extreme of the shown values, in whichever slice it lies.
    pub fn go_to_extreme(&mut self, choice: ExtremeChoice, density: f32) {
        let Some(report) = &self.status.report else { return };
        let Some(survey) = &report.readings.survey else {
            // The engine surveys a plain picture only while that tab is open.
            self.viewport.wanted_extreme = Some(choice);
            return self.panels.inspect(InspectorTab::Values);
        };
        let Some(Extreme { position, .. }) = choice(survey) else {
            return self.notify(Ok("The picture has no such value.".to_owned()));
        };
        let size = report.shown.size;
        let pixel = match &report.insight.memory {
            Some(view) => view.element_at(position).map(|at| view.byte_of(at)).and_then(|byte| self.show_byte(byte)),
            None => Some([position[0] as i32, position[1] as i32]),
        };
        if let Some(pixel) = pixel {
            self.mark_output(pixel);
            self.go_to(pixel, size, density);
        }
    }
}
