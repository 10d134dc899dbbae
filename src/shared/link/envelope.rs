//! What wraps every message: a heading with the length, a version, a checksum and scrambling.
//!
//! No later version may change any of it, or this release would call its links damaged.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::codes::Version;

const MARK: &str = "bs";
const LENGTH_DIGITS: usize = 4;
const HEADING: usize = MARK.len() + LENGTH_DIGITS;
/// Base 58's digit for zero.
const ZERO: char = '1';
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub fn wrap(version: Version, message: &[u8]) -> String {
    let checksum = checksum(version as u8, message);
    let scrambled = scrambled(message, checksum);
    let bytes = [&[version as u8][..], &checksum.to_be_bytes(), &scrambled].concat();
    let digits = bs58::encode(&bytes).into_string();
    // A byte takes just under 1.366 digits. With leading zeros, the content cannot sway the length.
    let length = (bytes.len() * 1366).div_ceil(1000);
    let mut text = format!("{MARK}{length:0LENGTH_DIGITS$}");
    text.extend((digits.len()..length).map(|_| ZERO));
    text + &digits
}

pub fn has_heading(letters: &[u8]) -> bool {
    letters.len() >= HEADING && fits_heading(letters)
}

/// Whether they match a heading as far as they go.
pub fn fits_heading(letters: &[u8]) -> bool {
    let (mark, rest) = letters.split_at(MARK.len().min(letters.len()));
    MARK.as_bytes().starts_with(mark) && rest.iter().take(LENGTH_DIGITS).all(u8::is_ascii_digit)
}

/// The version, which is never zero, and the message at the start of these letters and digits.
/// `None` unless they are intact.
pub fn open(letters: &[u8]) -> Option<(u8, Vec<u8>)> {
    let (heading, rest) = letters.split_at_checked(HEADING)?;
    let length = str::from_utf8(&heading[MARK.len()..]).ok()?.parse().ok()?;
    let bytes = bs58::decode(rest.get(..length)?).into_vec().ok()?;
    let start = bytes.iter().position(|&byte| byte != 0)?;
    let (&[version, stated @ ..], body) = bytes[start..].split_first_chunk::<5>()?;
    let stated = u32::from_be_bytes(stated);
    let message = scrambled(body, stated);
    (checksum(version, &message) == stated).then_some((version, message))
}

fn checksum(version: u8, message: &[u8]) -> u32 {
    CRC.checksum(&[&[version], message].concat())
}

/// Its own inverse. The checksum is the seed, so two links never look alike, even in their padding.
fn scrambled(bytes: &[u8], mut seed: u32) -> Vec<u8> {
    let masked = bytes.iter().map(|byte| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        byte ^ seed.to_be_bytes()[0]
    });
    masked.collect()
}
