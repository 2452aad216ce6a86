use super::*;
use crate::compute::Source;
use crate::error::Result;
use crate::testing::{damaged, seeded};

const SAMPLE: &str = "// @param TILE 8 | 16 = 16\n// @param mask = 1 2 1\n// @local tile 64\n\
    kernel void k(global float4 *a, global uchar *b, constant float *mask, int mask_count, local float *tile, float x) { TILE; }";

fn interface(text: &str) -> Result<KernelInterface> {
    read(&Source::assemble("k.cl".as_ref(), text, false)?)
}

#[test]
fn arguments_are_bound_by_type_and_name() {
    let interface = interface(SAMPLE).unwrap();
    let number = |quantity, type_name| Binding::Number(quantity, Numeric::named(type_name).unwrap());
    assert_eq!(
        interface.passes[0].bindings,
        [
            Binding::Frame(Role::Input, FrameType::Buffer { sample: Sample::F32, colour: true }),
            Binding::Frame(Role::Output, FrameType::Buffer { sample: Sample::U8, colour: false }),
            Binding::Table("mask".into()),
            number(Quantity::Count("mask".into()), "int"),
            Binding::Local { element_bytes: 4, count: Some(64) },
            number(Quantity::Param("x".into()), "float"),
        ]
    );
    let keys: Vec<&str> = interface.params.iter().map(|param| param.key.as_str()).collect();
    assert_eq!(keys, ["mask", "x", "tile", WORK_GROUP]);
}

#[test]
fn a_mistyped_annotation_is_refused_at_its_line() {
    for (comment, cause) in [
        ("// @param amuont 0 .. 1", "`amuont` is neither an argument nor a define that the code uses"),
        ("/// @param x 0 .. 1 = 2", "`x`: the default: `x` must be a number from 0 to 1, not `2`"),
        ("// @param x point", "`x`: this kind of control does not suit the argument's type"),
        ("// @output flaot", "@output takes `gray` or `float`, not `flaot`"),
        ("// @passes k blur", "@passes: there is no kernel `blur`"),
        ("// @local tile many", "@local tile needs a number of elements"),
    ] {
        let error = interface(&format!("\n{comment}\n{SAMPLE}")).unwrap_err();
        assert_eq!(error.to_string(), format!("k.cl:2: error: {cause}"));
    }
}

#[test]
fn comments_that_are_not_annotations_change_nothing() {
    let helper = "float4 shade(float4 v, float gain, int N) { return v * gain; }";
    let macro_definition = "#define MIX(t) (t)";
    let kernels = [
        "kernel void k(global const float *src, global float *dst, local float *tile, float gain) { int i = MIX(0); }",
        "kernel void k(write_only image2d_t dst, uint index, read_only image2d_t src, float gain) { int i; }",
    ];
    let comments = [
        "/// @param v the colour",
        "// @param v the colour",
        "// @param v 0..1",
        "// @param N 1 | 2 passes",
        "// @param i the index",
        "/// @param t 0..1 along the line",
        "/// @param[in] src the input",
        "/// @param src the input\n/// @param dst the output",
        "// @param src   input pixels\n// @param dst   output pixels",
        "// @param src 0..1 grey levels",
        "/// @param index the frame's number",
        "// @param index number of the frame",
        "/// @param gain 0..1 is usual",
        "// @param gain colour multiplier",
        "// @param gain |g| is the slope",
        "// @param gain ... see above",
        "// @param removed no longer exists",
        "// @param",
        "// @output the blurred image",
        "/// @output float values",
        "// @output dst",
        "// @passes over the image twice",
        "/// @interleaved or planar, as the caller likes",
        "// @local tile is scratch space",
        "/* // @output gray */",
        "/*\n// @param gain 0 .. 9 = 3\n*/",
        "constant char text[] = \"// @output gray\";",
    ];
    // Prose may become a control's help, which changes no result.
    let without_help = |text: &str| {
        let mut interface = interface(text).map_err(|error| format!("{text}\n{error}")).unwrap();
        interface.params.iter_mut().for_each(|param| param.help.clear());
        interface
    };
    for (kernel, comment) in kernels.iter().flat_map(|kernel| comments.map(|comment| (kernel, comment))) {
        for position in 0..3 {
            let with = |comment: &str| {
                let mut lines = vec![helper, macro_definition, kernel];
                lines.insert(position, comment);
                lines.join("\n")
            };
            let blank = "\n".repeat(comment.matches('\n').count());
            assert_eq!(without_help(&with(comment)), without_help(&with(&blank)), "{}", with(comment));
        }
    }
}

proptest::proptest! {
    #![proptest_config(seeded(2000))]
    #[test]
    fn whatever_is_read_has_an_output_in_each_pass(bytes in damaged(SAMPLE.as_bytes())) {
        for pass in interface(&String::from_utf8_lossy(&bytes)).unwrap_or_default().passes {
            assert!(pass.bindings.iter().any(|binding| matches!(binding, Binding::Frame(Role::Output, _))));
        }
    }
}
