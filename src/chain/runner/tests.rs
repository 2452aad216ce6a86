use super::*;
use crate::catalogue;
use crate::media::{Channels, Image, Layout, Sample, Size};

/// It also changes alpha, which a frame that has none must not keep.
const KERNEL: &str = "kernel void turn(read_only image2d_t src, write_only image2d_t dst) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, at, read_imagef(src, at).yzwx);
}";

/// The result, the first stage's result if it is `kept`, and the number of each stage's commands.
fn run(filters: &[&str], input: &Image, kept: bool) -> (Image, Option<Image>, Vec<usize>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("turn.cl");
    std::fs::write(&path, KERNEL).unwrap();
    let settings = |name: &&str| match *name {
        "turn" => catalogue::load(&path).unwrap().settings(),
        name => catalogue::parse(name).unwrap(),
    };
    let stages: Vec<Stage> = filters.iter().map(settings).map(Stage::new).collect();
    let queue = crate::testing::queue();
    let retained = Retained { inputs_of: Vec::from_iter(kept.then_some(stages[1].id)), ..Retained::default() };
    let inputs = StageInputs::still(queue.upload_image(input).unwrap());
    let outcome = Chain::default().run(&queue, &stages, inputs, &retained).unwrap();
    // Another queue sees only what the chain's own has enqueued.
    let other = Queue::new(&queue.context).unwrap();
    let between = outcome.inputs_of(stages[1].id).map(|inputs| other.download(&inputs.frame).unwrap());
    (
        other.download(&outcome.output).unwrap(),
        between,
        outcome.stages.iter().map(|stage| stage.launches.len()).collect(),
    )
}

#[test]
fn an_image_goes_from_one_kernel_to_the_next_without_a_copy_unless_the_frame_is_wanted() {
    for channels in [Channels::Rgba, Channels::Rgb] {
        let input = Image::noise(Layout::new(Size::new(37, 21), channels, Sample::U8), 1);
        let (apart, first, commands_apart) = run(&["turn", "invert", "invert", "turn"], &input, true);
        assert_ne!(apart, input);
        let (together, _, commands) = run(&["turn", "turn"], &input, false);
        assert_eq!(together, apart);
        if channels == Channels::Rgba {
            assert_eq!(commands, [commands_apart[0] - 1, commands_apart[3] - 1]);
        }
        let (together, between, _) = run(&["turn", "turn"], &input, true);
        assert_eq!((together, between), (apart, first));
    }
}
