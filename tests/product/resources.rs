//! A resource holds the same, whether a pass takes it as a buffer or as an image.

use crate::support::{Scratch, counting_clip};

#[test]
fn an_image_shows_what_was_stored_through_a_pointer_beside_it() {
    let files = Scratch::new();
    files.write("grey.y4m", counting_clip(1, 25));
    files.write(
        "both.cl",
        r#"/* @launch
        [resources]
        input = { format = "gray8" }
        output = { format = "gray8" }
        [[pass]]
        kernel = "lift"
        args = { from = "input", to = "input" }
        [[pass]]
        kernel = "lift"
        args = { from = "input", to = "output" }
        */
        kernel void lift(read_only image2d_t from, global uchar *to, int width) {
            int2 at = (int2)(get_global_id(0), get_global_id(1));
            to[at.y * width + at.x] = round(255 * read_imagef(from, at).x) + 100;
        }"#,
    );
    assert_eq!(files.render("grey.y4m -f both.cl").at(3, 2), [205.0]);
}
