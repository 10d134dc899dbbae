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

/// `None` if the last field is cut short.
pub fn unpack(mut bytes: &[u8]) -> Option<Vec<&[u8]>> {
    let mut fields = Vec::new();
    while !bytes.is_empty() {
        let length = u16::from_be_bytes(fixed(bytes.split_off(..2)?)?);
        fields.push(bytes.split_off(..usize::from(length))?);
    }
    Some(fields)
}

/// `None` if the field has another length.
pub fn fixed<const N: usize>(field: &[u8]) -> Option<[u8; N]> {
    field.try_into().ok()
}
