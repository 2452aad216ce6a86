use super::*;
use crate::lang::Source;
use crate::pipeline::KernelFile;
use crate::pipeline::launch_file::{PassKey, ResourceKey};
use crate::testing::{damaged, seeded};

const SAMPLE: &str = "// @param TILE 8 | 16 = 16\n// @param mask = 1 2 1\n// @local tile 64\n\
    kernel void k(global float4 *a, global uchar *b, constant float *mask, int mask_count, local float *tile, float x) { TILE; }";

fn plan(text: &str) -> Result<Plan> {
    let plan = KernelFile::new(KernelText::of_source(Source::assemble("k.cl".as_ref(), text, false)?)).plan;
    plan.error.clone().map_or(Ok(plan), Err)
}

/// The first pass's arguments, its range, and the input's format.
fn guessed(text: &str) -> String {
    let launch = plan(text).unwrap().launch;
    let pass = &launch.passes[0];
    let args: Vec<String> = pass.args.iter().map(|(_, field)| field.term.to_typed()).collect();
    let format = launch.resource(INPUT).and_then(|input| input.text_of(ResourceKey::Format)).unwrap_or("none");
    format!("{} | {} | {format}", args.join(", "), pass.fields[&PassKey::Range].term.to_typed())
}

#[test]
fn arguments_are_bound_by_type_and_name() {
    assert_eq!(guessed(SAMPLE), "input, output, mask, mask.count, 64, x | width:height | rgba32f");
    let keys: Vec<String> = plan(SAMPLE).unwrap().params.into_iter().map(|param| param.key).collect();
    assert_eq!(keys, ["mask", "x", "tile", WORK_GROUP]);
}

#[test]
fn sizes_pitches_formats_and_ranges_are_found_from_names_and_from_use() {
    let ids = "int x = get_global_id(0), y = get_global_id(1);";
    for (arguments, body, expected) in [
        (
            "global uchar *dst, global uchar *src, int cols, int rows",
            format!("{ids} dst[y * cols + x] = src[y * cols + x];"),
            "output, input, width, height | width:height | gray8",
        ),
        (
            "global const uint *in, global uint *out, unsigned uiImageWidth, int2 dims",
            format!("{ids} out[x] = in[x] >> 8;"),
            "input, output, width, width:height | width:height | rgba8",
        ),
        (
            "global const uchar *in, global uchar *out, int w",
            format!("{ids} int i = 3 * (y * w + x); out[i] = in[i + 1] + in[i + 2];"),
            "input, output, width | width:height | rgb8",
        ),
        (
            "global const float *src, int src_stride, global float *dst, int dstPitchBytes",
            format!("{ids} dst[y * dstPitchBytes / 4 + x] = src[y * src_stride + x];"),
            "input, input.stride, output, output.pitch | width:height | gray32f",
        ),
        (
            "global const float4 *a, global float4 *b, int n",
            "int i = get_global_id(0); if (i < n) b[i] = a[i];".to_owned(),
            "input, output, width * height | width * height | rgba32f",
        ),
        (
            "global const uchar *a, global uchar *b, int width",
            "int y = get_global_id(0); for (int x = 0; x < width; x++) b[y * width + x] = a[y * width + x];".to_owned(),
            "input, output, width | height | gray8",
        ),
        (
            "global const uchar *a, global uchar *b, int size, int step, int offset",
            format!("{ids} b[x] = a[x] / step + offset + size;"),
            "input, output, size, step, offset | width:height | gray8",
        ),
        (
            "read_only image2d_t in, write_only image2d_t out, int width, int height",
            format!("{ids} if (x >= width || y >= height) return; write_imagef(out, (int2)(x, y), 0);"),
            "input, output, width, height | width:height | rgba8",
        ),
        (
            "global float *out, int width",
            "int x = get_global_id(0) * 4; vstore4(0, 0, out + get_global_id(1) * width + x);".to_owned(),
            "output, width | width / 4:height | none",
        ),
        (
            "global const uchar *a, global uchar *b, int n",
            format!("{ids} int c = get_global_id(2); b[c * n + x] = a[c * n + x];"),
            "input, output, n | width:height:3 | rgb8",
        ),
        (
            "global const uchar *src, int src_step, int src_offset, global uchar *dst",
            format!("{ids} dst[x] = vload3(0, src + y * src_step + src_offset).x;"),
            "input, input.pitch, 0, output | width:height | bgr8",
        ),
        (
            "write_only image2d_t dst, unsigned int index",
            format!("{ids} write_imagef(dst, (int2)(x, y), index);"),
            "output, frame | width:height | none",
        ),
    ] {
        assert_eq!(guessed(&format!("kernel void k({arguments}) {{ {body} }}")), expected, "{arguments}");
    }
}

#[test]
fn an_image_is_grey_only_if_its_other_lanes_cannot_matter() {
    let helpers = "#define AT(p) read_imagef(in, p)
        float4 fetch(image2d_t from, int2 p) { return 2 * read_imagef(from, p); }
        float level(float4 v) { return v.y; }\n";
    for (body, formats) in [
        ("write_imagef(out, p, (float4)(AT(p).x));", "gray8 rgba8"),
        ("write_imagef(out, p, (float4)(fetch(in, p).s0, 0.0f, 0.f, 1));", "gray8 gray8"),
        ("float4 sum = 0, r; sum += w * fabs(AT(p)); write_imagef(out, p, (float4)(sum.x, 0, 0, 0));", "gray8 gray8"),
        ("float4 r = (float4)(0); r.x = AT(p).x; write_imagef(out, p, r);", "gray8 gray8"),
        ("float4 r = (float4)(0); r.x = AT(p).x; r.z = 1; write_imagef(out, p, r);", "gray8 rgba8"),
        ("float g = AT(p).x; write_imagef(out, p, (float4)(g, 1 - g, 0, 1));", "gray8 rgba8"),
        ("uint4 v = read_imageui(in, p); v.x = 0xffff - v.x; write_imageui(out, p, v);", "gray16u gray16u"),
        ("write_imagef(out, p, AT(p));", "rgba8 rgba8"),
        ("float4 v = AT(p); v.x = 0; write_imagef(out, p, v);", "rgba8 rgba8"),
        ("float4 v = AT(p); write_imagef(out, p, v.x > w ? v : 0);", "rgba8 rgba8"),
        ("float4 v = AT(p); write_imagef(out, p, (float4)(v.x + v.z, 0, 0, 1));", "rgba8 rgba8"),
        ("float4 v = AT(p); write_imagef(out, p, v.x + dot(v, v));", "rgba8 rgba8"),
        ("float4 v = AT(p); write_imagef(out, p, v.x + level(v));", "rgba8 rgba8"),
        ("float4 v = AT(p), all[1]; all[0] = v; write_imagef(out, p, v.x + all[0]);", "rgba8 rgba8"),
        ("float4 v = AT(p), all[] = {v}; write_imagef(out, p, v.x + all[0]);", "rgba8 rgba8"),
        ("float4 v = AT(p); float *f = (float *)&v; write_imagef(out, p, v.x + f[1]);", "rgba8 rgba8"),
    ] {
        let arguments = "write_only image2d_t out, read_only image2d_t in, float w";
        let launch = plan(&format!("{helpers}kernel void k({arguments}) {{ int2 p = 0; {body} }}")).unwrap().launch;
        let format = |name| launch.resource(name).unwrap().text_of(ResourceKey::Format).unwrap();
        assert_eq!([INPUT, "output"].map(format).join(" "), formats, "{body}");
    }
}

#[test]
fn saving_a_launch_keeps_the_resource_that_a_key_names() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("k.cl");
    std::fs::write(&path, include_str!("../../../tests/data/launch/two.cl")).unwrap();
    std::fs::write(folder.path().join("k.launch.toml"), "version = 1").unwrap();
    let keys = [("kernel", "inv:avg"), ("pass2.arg.b", "inv"), ("inv.format", "gray32f")];
    let file =
        KernelFile::new(KernelText::load(&path, keys.map(|(key, value)| (key.into(), value.into())).into()).unwrap());
    file.save_launch(crate::params::Values { params: &file.plan.params, given: &Default::default() }).unwrap();
    for launch in [file.plan.launch, KernelFile::new(KernelText::load(&path, Vec::new()).unwrap()).plan.launch] {
        let bound = launch.passes[1].arg("b").unwrap().term.as_text().unwrap();
        assert_eq!(launch.resource(bound).unwrap().text_of(ResourceKey::From), Some("inv"));
        assert_eq!(launch.passes[0].arg("out").unwrap().term.as_text(), Some("inv"));
    }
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
        let error = plan(&format!("\n{comment}\n{SAMPLE}")).unwrap_err();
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
        let mut plan = plan(text).map_err(|error| format!("{text}\n{error}")).unwrap();
        for param in &mut plan.params {
            param.help.clear();
        }
        (plan.launch, plan.params, plan.output_style, plan.warnings)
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

const IMAGE_SAMPLE: &str = "#define AT(p) read_imagef(in, p)\nfloat4 f(image2d_t a) { return (read_imagef(a, 0)); }\n\
    kernel void k(image2d_t in, write_only image2d_t out) { float4 v = AT(0) + f(in), r = (float4)(v.x, 0, 0, 1); write_imagef(out, 0, r); }";

proptest::proptest! {
    #![proptest_config(seeded(2000))]
    #[test]
    fn whatever_the_text_every_image_gets_a_format(bytes in damaged(IMAGE_SAMPLE.as_bytes())) {
        for resource in plan(&String::from_utf8_lossy(&bytes)).unwrap_or_default().launch.resources {
            assert!(resource.get(ResourceKey::Format).or(resource.get(ResourceKey::Type)).is_some());
        }
    }

    #[test]
    fn a_complete_plan_binds_every_argument_and_has_a_range(bytes in damaged(SAMPLE.as_bytes())) {
        let plan = plan(&String::from_utf8_lossy(&bytes)).unwrap_or_default();
        for pass in &plan.launch.passes {
            let arguments = &plan.reflection.kernel(&pass.kernel).unwrap().arguments;
            assert!(arguments.iter().all(|argument| pass.arg(&argument.name).is_some()));
            assert!(pass.fields.contains_key(&PassKey::Range));
        }
    }
}
