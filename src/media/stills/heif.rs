//! AVIF and HEIC pictures. FFmpeg decodes their tiles, and they are put together here, since its versions differ in
//! whether they know tiles, alpha and rotation.

use std::io::Write;
use std::path::Path;

use mp4_atom::{
    Any, Atom, Colr, FourCC, Header, Idat, Iinf, Iloc, Iprp, Iref, Meta, Pitm, ReadAtom, ReadFrom, Reference,
};

use super::orientation::Orientation;
use super::{Failure, Still};
use crate::files::ScratchFolder;
use crate::media::colour::{ColourTags, MATRIX_NAMES};
use crate::media::ffmpeg::Video;
use crate::media::{
    Coded, Colour, ColourSpace, Matrix, Metadata, Model, PixelFormat, Pixels, Range, Reader, Size, Transfer,
};

const BRANDS: [&[u8]; 4] = [b"avif", b"heic", b"heix", b"mif1"];
const ALPHA_TYPES: [&str; 2] = ["urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", "urn:mpeg:hevc:2015:auxid:1"];
const DAMAGED: &str = "the file is cut off or damaged";

pub fn recognises(start: &[u8]) -> bool {
    start.get(4..12).is_some_and(|start| start.starts_with(b"ftyp") && BRANDS.contains(&&start[4..]))
}

struct Container<'a> {
    file: &'a [u8],
    meta: Meta,
}

impl Container<'_> {
    /// An item's properties, in the order in which they apply.
    fn properties(&self, item: u32) -> impl Iterator<Item = &Any> {
        self.meta.get::<Iprp>().into_iter().flat_map(move |all| {
            let entry = all.ipma.iter().flat_map(|map| &map.item_properties).filter(move |entry| entry.item_id == item);
            entry
                .flat_map(|entry| &entry.associations)
                .filter_map(|link| all.ipco.properties.get(usize::from(link.property_index).checked_sub(1)?))
        })
    }

    fn references(&self, kind: &[u8; 4]) -> impl Iterator<Item = &Reference> {
        let kind = FourCC::new(kind);
        self.meta
            .get::<Iref>()
            .into_iter()
            .flat_map(|all| &all.references)
            .filter(move |reference| reference.reference_type == kind)
    }

    fn data(&self, item: u32) -> Option<Vec<u8>> {
        let location = self.meta.get::<Iloc>()?.item_locations.iter().find(|location| location.item_id == item)?;
        let store = if location.construction_method == 1 { &self.meta.get::<Idat>()?.data } else { self.file };
        let parts = location.extents.iter().map(|extent| {
            let rest = store.get(location.base_offset.checked_add(extent.offset)? as usize..)?;
            if extent.length == 0 { Some(rest) } else { rest.get(..extent.length as usize) }
        });
        Some(parts.collect::<Option<Vec<_>>>()?.concat())
    }

    /// An item as one frame of a raw AV1 or HEVC stream, with that stream's file extension.
    fn frame(&self, item: u32) -> Result<(Vec<u8>, &'static str), Failure> {
        const TEMPORAL_DELIMITER: [u8; 2] = [0x12, 0];
        const START_CODE: [u8; 4] = [0, 0, 0, 1];
        let data = self.data(item).ok_or(DAMAGED)?;
        match self.properties(item).find(|property| matches!(property, Any::Av1c(_) | Any::Hvcc(_))) {
            Some(Any::Hvcc(config)) => {
                let mut units: Vec<&[u8]> =
                    config.arrays.iter().flat_map(|array| &array.nalus).map(Vec::as_slice).collect();
                let mut rest = &data[..];
                while let Some((length, after)) = rest.split_at_checked(usize::from(config.length_size_minus_one) + 1) {
                    let length = length.iter().fold(0, |length, &byte| length << 8 | usize::from(byte));
                    let unit;
                    (unit, rest) = after.split_at_checked(length).ok_or(DAMAGED)?;
                    units.push(unit);
                }
                Ok((units.into_iter().flat_map(|unit| [&START_CODE, unit].concat()).collect(), ".hevc"))
            }
            Some(_) => {
                Ok(([&TEMPORAL_DELIMITER, data.strip_prefix(&TEMPORAL_DELIMITER).unwrap_or(&data)].concat(), ".obu"))
            }
            None => Err("its picture is neither AV1 nor HEVC".into()),
        }
    }

    /// An item's metadata, with a warning if its profile cannot be used.
    fn metadata(&self, item: u32) -> (Metadata, Option<String>) {
        let mut metadata =
            Metadata { is_premultiplied: self.references(b"prem").next().is_some(), ..Metadata::default() };
        if let Ok(exif) = exif::Reader::new().read_from_container(&mut std::io::Cursor::new(self.file)) {
            metadata.tags.add_exif(&exif);
        }
        let icc = self.properties(item).find_map(|property| match property {
            Any::Colr(Colr::Prof { profile } | Colr::Ricc { profile }) => Some(&profile[..]),
            _ => None,
        });
        let warning = metadata.set_profile(icc);
        (metadata, warning)
    }

    fn decode(&self, item: u32) -> Result<Grid, Failure> {
        let infos = self.meta.get::<Iinf>().into_iter().flat_map(|all| &all.item_infos);
        let is_grid = { infos }.any(|info| info.item_id == item && info.item_type == Some(FourCC::new(b"grid")));
        let (items, columns) = if is_grid {
            let tiles = self.references(b"dimg").find(|tiles| tiles.from_item_id == item).ok_or(DAMAGED)?;
            let columns_less_one = *self.data(item).unwrap_or_default().get(3).ok_or(DAMAGED)?;
            (tiles.to_item_ids.clone(), usize::from(columns_less_one) + 1)
        } else {
            (vec![item], 1)
        };
        let extent = self
            .properties(item)
            .find_map(|property| if let Any::Ispe(extent) = property { Some(extent) } else { None });
        let extent = extent.ok_or(DAMAGED)?;
        let size = Size::checked(extent.width.into(), extent.height.into())?;

        let frames = items.iter().map(|&item| self.frame(item)).collect::<Result<Vec<_>, _>>()?;
        let folder = ScratchFolder::new()?;
        let path = folder.path().join(format!("tiles{}", frames.first().ok_or(DAMAGED)?.1));
        let mut stream = std::fs::File::create(&path)?;
        frames.iter().try_for_each(|(frame, _)| stream.write_all(frame))?;
        let unnamed = |error: crate::error::Error| error.to_string().replace(&format!("{}: ", path.display()), "");
        let mut video = Video::open(&path).map_err(unnamed)?;
        let mut tiles = Vec::new();
        while let Some(frame) = video.read(tiles.len() as u64).map_err(unnamed)? {
            tiles.extend(if let Pixels::Coded(tile) = frame.pixels { Some(tile) } else { None });
        }
        let covers = |tile: &Coded| {
            tile.size.width * columns >= size.width && tile.size.height * (tiles.len() / columns) >= size.height
        };
        if tiles.len() != items.len() || !covers(&tiles[0]) || video.take_warning().is_some() {
            return Err(DAMAGED.into());
        }
        Ok(Grid { tiles, columns, size })
    }
}

/// A picture that has no tiles is a grid of one.
struct Grid {
    tiles: Vec<Coded>,
    columns: usize,
    size: Size,
}

impl Grid {
    /// A component's code at each pixel.
    fn component(&self, index: usize) -> impl Fn(usize, usize) -> f64 {
        let Coded { size, ref format, .. } = self.tiles[0];
        let part = format.components(size).get(index).copied();
        let neutral = f64::from(1u32 << (format.bits - 1));
        move |x, y| {
            let tile = &self.tiles[y / size.height * self.columns + x / size.width];
            part.map_or(neutral, |part| tile.sample(part.offset(x % size.width, y % size.height)))
        }
    }
}

/// A crop, a rotation or a mirroring of a picture of the size `stored`.
struct Transform {
    orientation: Orientation,
    offset: [usize; 2],
    stored: Size,
}

/// The transforms that make a picture of this `size` upright, and its size after them.
fn transforms<'a>(properties: impl Iterator<Item = &'a Any>, mut size: Size) -> (Vec<Transform>, Size) {
    let mut transforms = Vec::new();
    for property in properties {
        let mut transform = Transform { orientation: Orientation(1), offset: [0; 2], stored: size };
        match property {
            Any::Irot(rotation) => transform.orientation = Orientation([1, 8, 3, 6][usize::from(rotation.angle % 4)]),
            Any::Imir(mirror) => transform.orientation = Orientation(if mirror.axis == 0 { 4 } else { 2 }),
            Any::Clap(crop) => {
                // The offset is that of the crop's centre from the picture's.
                let along = |side: usize, length: [u32; 2], offset: i32, divisor: u32| {
                    let length = ((length[0] / length[1].max(1)) as usize).clamp(1, side);
                    let start = (side - length) as f64 / 2.0 + f64::from(offset) / f64::from(divisor.max(1));
                    ((start as usize).min(side - length), length)
                };
                let (left, width) = along(
                    size.width,
                    [crop.clean_aperture_width_n, crop.clean_aperture_width_d],
                    crop.horiz_off_n,
                    crop.horiz_off_d,
                );
                let (top, height) = along(
                    size.height,
                    [crop.clean_aperture_height_n, crop.clean_aperture_height_d],
                    crop.vert_off_n,
                    crop.vert_off_d,
                );
                transform.offset = [left, top];
                size = Size::new(width, height);
            }
            _ => continue,
        }
        size = transform.orientation.upright_size(size);
        transforms.push(transform);
    }
    (transforms, size)
}

/// The container's tags, which overrule the stream's. The numbers are those of H.273.
fn tagged_colour(property: &Any, format: &PixelFormat, size: Size) -> Option<Colour> {
    let &Any::Colr(Colr::Nclx { colour_primaries, transfer_characteristics, matrix_coefficients, full_range_flag }) =
        property
    else {
        return None;
    };
    let name = |names: &[(u16, &str)], code| {
        names.iter().find(|(known, _)| *known == code).map_or("", |(_, name)| name).to_owned()
    };
    let tags = ColourTags {
        pix_fmt: format.name.replace("yuvj", "yuv"),
        color_range: if full_range_flag { "pc" } else { "tv" }.to_owned(),
        color_space: MATRIX_NAMES.get(usize::from(matrix_coefficients)).map_or("", |name| name).to_owned(),
        color_primaries: name(&[(1, "bt709"), (9, "bt2020"), (12, "smpte432")], colour_primaries),
        color_transfer: name(&[(16, "smpte2084"), (18, "arib-std-b67")], transfer_characteristics),
        ..ColourTags::default()
    };
    Some(tags.colour(size))
}

/// The crate's `read_until` does not skip the bodies of other boxes.
fn find_meta(mut file: &[u8]) -> Result<Meta, mp4_atom::Error> {
    loop {
        let header = Header::read_from(&mut file)?;
        if header.kind == Meta::KIND {
            return Meta::read_atom(&header, &mut file);
        }
        file = header.size.and_then(|size| file.get(size..)).unwrap_or_default();
    }
}

pub fn read(path: &Path) -> Result<Still, Failure> {
    let file = std::fs::read(path)?;
    let container = Container { meta: find_meta(&file).map_err(|cause| format!("{DAMAGED}: {cause}"))?, file: &file };
    let item = container.meta.get::<Pitm>().ok_or(DAMAGED)?.item_id;
    let picture = container.decode(item)?;
    let is_alpha =
        |property: &Any| matches!(property, Any::Auxc(kind) if ALPHA_TYPES.contains(&kind.aux_type.as_str()));
    let alpha = container.references(b"auxl").find(|reference| {
        reference.to_item_ids.contains(&item) && container.properties(reference.from_item_id).any(is_alpha)
    });
    let alpha = alpha.map(|alpha| container.decode(alpha.from_item_id)).transpose()?;
    let (transforms, size) = transforms(container.properties(item), picture.size);

    let Coded { format: stored, colour, .. } = &picture.tiles[0];
    let mut colour =
        container.properties(item).find_map(|property| tagged_colour(property, stored, size)).unwrap_or(*colour);
    if colour.assumed {
        colour.matrix = Matrix::Bt601;
    }
    let (metadata, warning) = container.metadata(item);
    if metadata.profile.is_some() && colour.space.transfer == Transfer::Sdr {
        // The profile overrules the primaries and the transfer function.
        colour.space = ColourSpace::BT709;
    }
    let metadata = Metadata { profile: metadata.profile.filter(|_| colour.space == ColourSpace::BT709), ..metadata };
    let is_gray = stored.model == Model::Gray && alpha.is_none() && colour.range == Range::Full;
    let (name, components): (_, &[usize]) = match stored.model {
        Model::Rgb => ("gbrp", &[1, 2, 0]),
        _ if is_gray => ("gray", &[0]),
        _ => ("yuv444p", &[0, 1, 2]),
    };
    let format = PixelFormat::planar(name, stored.bits);
    let format = format.with_alpha().filter(|_| alpha.is_some()).unwrap_or(format);
    let mut bytes = Vec::with_capacity(format.frame_bytes(size));
    let mut add_plane = |code: &dyn Fn(usize, usize) -> f64| {
        for position in size.positions() {
            let (x, y) = transforms.iter().rev().fold(position, |(x, y), transform| {
                transform.orientation.stored_position(
                    x + transform.offset[0],
                    y + transform.offset[1],
                    transform.stored,
                )
            });
            bytes.extend_from_slice(&(code(x, y) as u16).to_le_bytes()[..format.sample().bytes()]);
        }
    };
    for &index in components.iter() {
        add_plane(&picture.component(index));
    }
    if let Some(alpha) = &alpha {
        // The alpha may have another size and depth than the colour.
        let code = alpha.component(0);
        let gain = format.white() / alpha.tiles[0].format.white();
        add_plane(&|x, y| {
            (code(x * alpha.size.width / picture.size.width, y * alpha.size.height / picture.size.height) * gain)
                .round()
        });
    }
    Ok(Still { pixels: Pixels::Coded(Coded { size, format, colour, bytes }), metadata: metadata.into(), warning })
}
