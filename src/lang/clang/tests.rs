//! These run whichever Clang `CLSCOPE_CLANG` names. `scripts/test-drivers clangs` repeats them with each version.

use super::*;
use crate::lang::{Space, Type, TypeKind};

/// For a device with only these features. `words` are those and the build options.
fn parse(words: &str, text: &str) -> Result<Vec<Node>> {
    let (options, features): (Vec<String>, _) =
        words.split_whitespace().map(str::to_owned).partition(|word| word.starts_with('-'));
    Clang::find().unwrap().with_features(features).parse(&options, text)
}

fn kernel(body: &str) -> String {
    format!("kernel void k(global uint *p, global float4 *v) {{\n{body}\n}}\n")
}

/// The outermost node that is written as `code`.
#[track_caller]
fn written<'a>(tree: &'a [Node], text: &str, code: &str) -> &'a Node {
    let found = tree.iter().flat_map(Node::walk).find(|node| text[node.range.clone()] == *code);
    found.unwrap_or_else(|| panic!("no node is `{code}`"))
}

fn describe(data_type: &Type) -> String {
    let space =
        if data_type.space == Space::Private { String::new() } else { format!("{} ", data_type.space.keyword()) };
    match &data_type.kind {
        TypeKind::Number(numeric) => format!("{space}{numeric}"),
        TypeKind::Pointer(to) => format!("{space}*{}", describe(to)),
        TypeKind::Array(element, count) => format!("[{count}]{}", describe(element)),
        TypeKind::Record(record) => {
            let fields: Vec<_> = record.fields.iter().map(|field| format!("{}@{}", field.name, field.offset)).collect();
            format!("{space}{{{}}}{}", fields.join(" "), data_type.bytes().unwrap())
        }
        TypeKind::Image(name) => name.clone(),
        other => format!("{space}{other:?}"),
    }
}

#[test]
fn types_follow_from_their_declarations_and_not_from_their_names() {
    let table = [
        ("typedef struct { int r, g; } *pair_pointer, pair; pair #", "{r@0 g@4}8"),
        ("pair_pointer #", "*{r@0 g@4}8"),
        ("global const pair *#", "*global {r@0 g@4}8"),
        ("struct pair { char c; }; struct pair #", "{c@0}1"),
        ("struct twin { char c; }; typedef struct { long l; } twin; twin #", "{l@0}8"),
        ("typedef struct node node, *link; struct node { link next; int n; }; link #", "*{next@0 n@8}16"),
        ("local struct { char a; union { short b; float c; }; } #", "local {a@0 b@4 c@4}8"),
        ("struct outer { struct { int z; } in; } o; __typeof__(o.in) #", "{z@0}4"),
        ("struct __attribute__((aligned(16))) { char a; int b __attribute__((aligned(8))); } #", "{a@0 b@8}16"),
        ("struct { char a; int b __attribute__((packed)); short c; } #", "{a@0 b@1 c@6}8"),
        ("struct { int a : 3, b : 5; } #", "Other"),
        ("typedef enum { DARK, LIGHT } shade; shade *#", "*int"),
        ("typedef int image_sum; image_sum *#", "*int"),
        ("typedef short _global, my_struct; _global *#", "*short"),
        ("my_struct *#", "*short"),
        ("{ typedef float image_sum; } image_sum *#", "*int"),
        ("typedef float row[4]; local row #[2]", "[2][4]local float"),
        ("local float (*#)[4][3]", "*[4][3]local float"),
        ("int (*#[2])[3]", "[2]*[3]int"),
        ("global size_t *#[2]", "[2]*global ulong"),
        ("typedef uchar wide __attribute__((ext_vector_type(64))); wide *#", "*uchar64"),
        ("signed char __attribute__((vector_size(16))) #", "char16"),
    ];
    let named = |index: usize| format!("variable{index}");
    let body: String = table.iter().enumerate().map(|(index, row)| row.0.replace('#', &named(index)) + ";\n").collect();
    let text =
        "typedef write_only image2d_t target;\nvoid f(image3d_t volume, target out, sampler_t s) {}\n".to_owned();
    let tree = parse("", &(text + &kernel(&body))).unwrap();
    let type_of =
        |name: &str| describe(&tree.iter().flat_map(Node::walk).find(|node| node.name == name).unwrap().data_type);
    for (index, (declaration, expected)) in table.into_iter().enumerate() {
        assert_eq!(type_of(&named(index)), expected, "{declaration}");
    }
    assert_eq!(["volume", "out", "s"].map(type_of), ["read_only image3d_t", "write_only image2d_t", "Sampler"]);
    assert!(tree[2].children.iter().any(|child| child.kind == Kind::OpenCLKernelAttr));
}

#[test]
fn the_language_is_the_devices() {
    let halves = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nhalf2 h = as_half2(p[0]); h.x * h.y;";
    let doubles = "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\nv->x * 2.0;";
    for (words, body, code, expected) in [
        ("cl_khr_fp64", doubles, "v->x * 2.0", "double"),
        ("cl_khr_fp64 -cl-std=CL1.1", doubles, "v->x * 2.0", "double"),
        ("cl_khr_fp64 -cl-std=CL3.0", doubles, "v->x * 2.0", "double"),
        ("cl_khr_fp64 -cl-single-precision-constant", doubles, "v->x * 2.0", "float"),
        ("", doubles, "v->x * 2.0", "float"),
        ("-cl-std=CL3.0 cl_khr_3d_image_writes", doubles, "v->x * 2.0", "float"),
        ("", halves, "h.x * h.y", "half"),
        ("-cl-std=CL2.0", "(int *)0;", "(int *)0", "*generic int"),
        ("-cl-std=CL3.0", "(int *)0;", "(int *)0", "*int"),
        ("-cl-std=CL3.1 __opencl_c_generic_address_space", "(int *)0;", "(int *)0", "*generic int"),
        ("-cl-std=CL2.0", "local atomic_int counts[2];", "local atomic_int counts[2]", "[2]local int"),
        ("", "global int *q = v; q + 1;", "q + 1", "*global int"),
        ("", "(float4)((v->x + ')'));", "(float4)((v->x + ')'))", "float4"),
    ] {
        let text = kernel(body);
        let tree = parse(words, &text).unwrap_or_else(|error| panic!("{words} {body}: {error}"));
        assert_eq!(describe(&written(&tree, &text, code).data_type), expected, "{words} {body}");
    }
}

#[test]
fn vendors_functions_are_calls_whose_type_is_known_or_marked_as_a_guess() {
    let table = [
        ("p[0] = #;", "amd_bfe(p[1], 1u, 2u)", "uint"),
        ("p[0] = (#).y;", "intel_sub_group_block_read2(p)", "uint2"),
        ("p[0] = #;", "acme_count(v[0], p) * 2", "Other"),
        ("p[0] = (#).w;", "acme_blend(v[0], 1)", "Other"),
        ("v->x = #;", "sqrt(acme_clock())", "Other"),
        ("v->x = #;", "(float)__builtin_acme_lane()", "float"),
        ("p[0] = #;", "__ACME_VERSION__ + 1", "Other"),
        ("#;", "atomic_add((global float *)v, 1.0f)", "Other"),
        ("#;", "atomic_add(p, 1u)", "uint"),
        ("#;", "get_sub_group_local_id()", "uint"),
        ("#;", "as_float(acme_count(1))", "float"),
    ];
    let text = kernel(&table.map(|(statement, code, _)| statement.replace('#', code)).join("\n"));
    let tree =
        parse("cl_amd_media_ops2 cl_intel_subgroups __opencl_c_images __opencl_c_read_write_images", &text).unwrap();
    for (_, code, expected) in table {
        let node = written(&tree, &text, code).as_written();
        assert_eq!(
            (describe(&node.data_type).as_str(), node.has_guessed_type),
            (expected, expected == "Other"),
            "{code}"
        );
    }
    let call = written(&tree, &text, "acme_count(v[0], p)");
    assert_eq!((call.callee().unwrap().name.as_str(), call.children.len()), ("acme_count", 3));
    assert!(call.children[1].is(Kind::Cast, "LValueToRValue"));
    let error = parse("", &kernel("p[0] = misspelt;")).unwrap_err().to_string();
    assert!(error.contains("undeclared identifier 'misspelt'"), "{error}");
}

#[test]
fn assembly_for_any_device_keeps_its_operands() {
    let statement = r#"asm volatile("ld.f32 %0, [%2]; // %laneid" : "=f"(v->x), [n] "+&v"(p[0]) : "l"(p ? p : 0), "n"(3) : "vcc", "memory")"#;
    let text = kernel(&format!("{statement};"));
    let tree = parse("", &text).unwrap();
    let operands: Vec<&str> =
        written(&tree, &text, statement).children.iter().map(|operand| &text[operand.range.clone()]).collect();
    assert_eq!(operands, ["v->x", "p[0]", "p ? p : 0", "3"]);
}

#[test]
fn unknown_kinds_keep_their_names_and_constants_their_values() {
    let text = kernel(
        "enum { A = 5, B }; p[B] = __builtin_choose_expr(1, p[0x10], 2); p['\\xff'] = p[1] ?: CHAR_BIT; v->s01 = 0;",
    );
    let tree = parse("", &text).unwrap();
    let unknown: Vec<_> = tree[0].walk().filter(|node| node.kind == Kind::Other).collect();
    let names: Vec<_> = unknown.iter().map(|node| (node.name.as_str(), &text[node.range.clone()])).collect();
    assert_eq!(names, [("ChooseExpr", "__builtin_choose_expr(1, p[0x10], 2)")]);
    assert_eq!(unknown[0].children[1].kind, Kind::ArraySubscriptExpr);
    let body = tree[0].body().unwrap();
    let value = |code| written(&body.children[1..], &text, code).value;
    assert_eq!(["B", "0x10", "'\\xff'", "CHAR_BIT"].map(value), [Some(6), Some(16), Some(-1), None]);
    assert_eq!(written(&tree, &text, "v->s01").name, "s01");
}

#[test]
fn a_deep_tree_needs_little_stack_and_what_is_past_the_limits_is_refused() {
    let sum = |terms: usize| kernel(&format!("uint a = 1; p[0] = {};", vec!["a"; terms].join(" + ")));
    let count = move || parse("", &sum(1000)).unwrap()[0].walk().filter(|node| node.operation == "+").count();
    assert_eq!(std::thread::Builder::new().stack_size(128 << 10).spawn(count).unwrap().join().unwrap(), 999);
    let error = parse("", &sum(10_000)).unwrap_err().to_string();
    assert!(error.contains("the code at `a + a + a") && error.contains("limit of 2048 levels"), "{error}");

    let doubling: String = (0..24).map(|level| format!("#define M{} M{level} M{level}\n", level + 1)).collect();
    let text = format!("#define M0 {}\n{doubling}M24\n", "x".repeat(1000));
    let source = Source::assemble("k.cl".as_ref(), &text, false).unwrap();
    let error = Clang::find().unwrap().preprocess(&source).err().unwrap().to_string();
    assert!(error.contains("limit of 8 MB"), "{error}");
}
