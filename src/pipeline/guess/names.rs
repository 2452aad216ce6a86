//! What arguments' names usually mean.

/// Lower-case words, from `snake_case`, `camelCase` and digits, without a Hungarian prefix.
pub fn words(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut last = '_';
    for letter in name.chars() {
        let begins = letter == '_'
            || (letter.is_uppercase() && last.is_lowercase())
            || letter.is_ascii_digit() != last.is_ascii_digit();
        words.extend(begins.then(String::new));
        if let Some(word) = words.last_mut() {
            word.extend(letter.to_lowercase().filter(|letter| *letter != '_'));
        }
        last = letter;
    }
    words.retain(|word| !word.is_empty());
    if words.len() > 1 && is_one_of(&words[0], "ui i u f p d g uc") && name.contains(char::is_uppercase) {
        words.remove(0);
    }
    words
}

pub fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn has_word(name: &str, list: &str) -> bool {
    words(name).iter().any(|word| is_one_of(word, list))
}

pub const INPUT_WORDS: &str = "src source in input from orig original old idata";
pub const OUTPUT_WORDS: &str = "dst dest destination out output to result res target new odata";
pub const TABLE_WORDS: &str = "mask kernel kern filter weight weights coef coefs coeff coeffs coefficients gains lut table taps gauss gaussian palette matrix params";
/// Words that may stand beside a size's word without changing what it is the size of.
const NEUTRAL_WORDS: &str = "image img im frame pic picture tex texture num n nb number of total global screen dev device data buffer buf px whole";

pub fn is_input(name: &str) -> bool {
    has_word(name, INPUT_WORDS)
}

pub fn is_output(name: &str) -> bool {
    has_word(name, OUTPUT_WORDS)
}

pub fn is_table(name: &str) -> bool {
    has_word(name, TABLE_WORDS) && !is_input(name) && !is_output(name) && !has_word(name, "image img")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    Width,
    Height,
    /// Both the width and the height, or a count of elements.
    Size,
    Pitch,
    Offset,
    Channels,
}

const QUANTITIES: [(Quantity, &str); 6] = [
    (Quantity::Width, "width wd cols columns sizex xsize dimx xdim resx xres nx w"),
    (Quantity::Height, "height ht rows sizey ysize dimy ydim resy yres ny h"),
    (Quantity::Pitch, "pitch stride step linesize pitchbytes pitchinbytes stridebytes stepbytes rowbytes bytesperrow"),
    (Quantity::Offset, "offset offsetx offsety ofs"),
    (Quantity::Channels, "channels nchannels components cn bpp"),
    (Quantity::Size, "size dim dims dimension dimensions resolution count length len pixels elements n"),
];

/// Each way to read a name as a quantity and what it is of. That is empty if the name says only "the picture".
pub fn readings(name: &str) -> Vec<(Quantity, String)> {
    let joined = words(name).concat();
    let mut readings = Vec::new();
    for (quantity, list) in QUANTITIES {
        for rest in list.split(' ').flat_map(|word| [joined.strip_suffix(word), joined.strip_prefix(word)]).flatten() {
            let filler = if quantity == Quantity::Pitch { "row line bytes inbytes" } else { "" };
            let mut owner = rest;
            readings.push((quantity, owner.to_owned()));
            while let Some(shorter) = NEUTRAL_WORDS
                .split(' ')
                .chain(filler.split_whitespace())
                .find_map(|word| owner.strip_prefix(word).or(owner.strip_suffix(word).filter(|_| word.len() > 1)))
            {
                owner = shorter;
                readings.push((quantity, owner.to_owned()));
            }
        }
    }
    readings
}
