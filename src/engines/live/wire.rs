//! The one encoding of messages, saved series and whatever is hashed: a row of fields, each after
//! its length in two bytes.

pub fn pack(fields: &[&[u8]]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for field in fields {
        bytes.extend_from_slice(&(field.len() as u16).to_be_bytes());
        bytes.extend_from_slice(field);
    }
    bytes
}

/// Fields that are missing from the end are empty, which is how version 1 reads as version 2.
/// `None` if there are too many, or the last is cut short.
pub fn unpack<const N: usize>(mut bytes: &[u8]) -> Option<[&[u8]; N]> {
    let mut fields = [&[][..]; N];
    for field in &mut fields {
        if !bytes.is_empty() {
            let length = u16::from_be_bytes(fixed(bytes.split_off(..2)?)?);
            *field = bytes.split_off(..usize::from(length))?;
        }
    }
    bytes.is_empty().then_some(fields)
}

/// `None` if the field has another length.
pub fn fixed<const N: usize>(field: &[u8]) -> Option<[u8; N]> {
    field.try_into().ok()
}

pub fn text(field: &[u8]) -> Option<String> {
    str::from_utf8(field).ok().map(str::to_owned)
}
