//! The scalar and vector types of OpenCL C.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numeric {
    pub float: bool,
    pub signed: bool,
    pub bytes: usize,
    pub lanes: usize,
}

impl Numeric {
    pub fn named(name: &str) -> Option<Self> {
        let base = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let lanes = if base == name {
            1
        } else {
            name[base.len()..].parse().ok().filter(|lanes| [2, 3, 4, 8, 16].contains(lanes))?
        };
        let (float, bytes) = match base {
            "char" | "uchar" => (false, 1),
            "short" | "ushort" => (false, 2),
            "int" | "uint" => (false, 4),
            "long" | "ulong" => (false, 8),
            "float" => (true, 4),
            "double" => (true, 8),
            _ => return None,
        };
        Some(Self { float, signed: !base.starts_with('u'), bytes, lanes })
    }

    /// In bytes. A vector of three has the size of one of four.
    pub fn size(self) -> usize {
        self.bytes * self.lanes.next_power_of_two()
    }

    /// The bytes of an argument of this type. Lanes beyond the `values` are zero.
    pub fn encode(self, values: &[f64]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &value in values.iter().take(self.lanes) {
            match (self.float, self.bytes) {
                (true, 4) => bytes.extend((value as f32).to_le_bytes()),
                (true, _) => bytes.extend(value.to_le_bytes()),
                (false, width) => bytes.extend(&(value as i64).to_le_bytes()[..width]),
            }
        }
        bytes.resize(self.size(), 0);
        bytes
    }
}
