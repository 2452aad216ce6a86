//! The scalar and vector types of OpenCL C.

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Numeric {
    pub float: bool,
    pub signed: bool,
    pub bytes: usize,
    pub lanes: usize,
}

impl Numeric {
    pub const BYTE: Self = Self { float: false, signed: false, bytes: 1, lanes: 1 };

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
            "half" => (true, 2),
            "float" => (true, 4),
            "double" => (true, 8),
            _ => return None,
        };
        Some(Self { float, signed: !base.starts_with('u'), bytes, lanes })
    }

    /// The size in bytes. A vector of three has the size of one of four.
    pub fn size(self) -> usize {
        self.bytes * self.lanes.next_power_of_two()
    }

    pub fn scalar(self) -> Self {
        Self { lanes: 1, ..self }
    }

    /// The lowest and the highest value of an integer type.
    pub fn range(self) -> [i128; 2] {
        let bits = 8 * self.bytes - usize::from(self.signed);
        [if self.signed { -1 << bits } else { 0 }, (1 << bits) - 1]
    }

    /// Decodes one lane, from the first of `bytes`.
    pub fn decode(self, bytes: &[u8]) -> f64 {
        match (self.float, self.bytes) {
            (true, 2) => half::f16::from_bits(self.bits(bytes) as u16).into(),
            (true, 4) => f32::from_bits(self.bits(bytes) as u32).into(),
            (true, _) => f64::from_bits(self.bits(bytes)),
            (false, _) if self.signed => self.decode_integer(bytes) as i64 as f64,
            (false, _) => self.bits(bytes) as f64,
        }
    }

    /// Decodes one lane of an integer type, exactly.
    pub fn decode_integer(self, bytes: &[u8]) -> i128 {
        let unused = 64 - 8 * self.bytes;
        if self.signed { ((self.bits(bytes) << unused) as i64 >> unused).into() } else { self.bits(bytes).into() }
    }

    fn bits(self, bytes: &[u8]) -> u64 {
        bytes[..self.bytes].iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))
    }

    /// NumPy's name for one lane, such as `f4`.
    pub fn numpy_code(self) -> String {
        let kind = match self {
            Self { float: true, .. } => 'f',
            Self { signed: true, .. } => 'i',
            _ => 'u',
        };
        format!("{kind}{}", self.bytes)
    }
}

impl std::fmt::Display for Numeric {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let names = if self.float { ["", "half", "float", "double"] } else { ["char", "short", "int", "long"] };
        write!(f, "{}{}", if self.signed { "" } else { "u" }, names[self.bytes.ilog2() as usize])?;
        if self.lanes > 1 { write!(f, "{}", self.lanes) } else { Ok(()) }
    }
}
