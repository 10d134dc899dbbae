//! Finds a message's text, and fills in its arguments.

use super::{Argument, Slot, translation::current};

/// The argument that chooses a plural form.
const COUNT: &str = "count";
const VOWELS: &str = "AEIOUÀÂÉÈÊÎÔaeiouàâéèêîô";

/// What `say!` calls for a message with no arguments. A context follows the English after `_`.
pub fn phrase(key: &'static str) -> &'static str {
    translated(key, "").unwrap_or_else(|| key.split('_').next().unwrap_or(key))
}

/// What `say!` calls for the others. `message` has the English, its singular if it has one, and
/// the name of each value, with a NUL between them.
pub fn fill(message: &'static str, values: &[&dyn Argument]) -> String {
    let mut parts = message.split('\0');
    let english = parts.next().unwrap_or_default();
    let singular = parts.next().unwrap_or_default();
    let value = |name: &str| {
        values
            .get(parts.clone().position(|it| it == name)?)
            .copied()
    };
    let count = value(COUNT).and_then(Argument::count);
    let category = current()
        .zip(count)
        .map(|(it, count)| it.conventions.plural(count));
    let text = translated(english, &category.unwrap_or_default())
        .or_else(|| translated(english, "other"))
        .unwrap_or(match count {
            Some(1) if !singular.is_empty() => singular,
            _ => english,
        });
    substitute(text, true, &value)
}

/// The current language's text for a key, in a plural category or a named form.
fn translated(key: &str, variant: &str) -> Option<&'static str> {
    match variant {
        "" => current()?.find(key),
        _ => current()?.find(&[key, "_", variant].concat()),
    }
}

/// Replaces each `{name}`, as the code writes it, and each `{{name}}` or `{{name, form}}`, as
/// translations do. What is put in is never read again, so a player's braces stay braces.
fn substitute<'a>(
    text: &str,
    opens_sentence: bool,
    value: &dyn Fn(&str) -> Option<&'a dyn Argument>,
) -> String {
    let mut said = String::new();
    for piece in text.split('{') {
        let (place, rest) = piece.split_once('}').unwrap_or(("", piece));
        let (name, form) = place.split_once(',').unwrap_or((place, ""));
        if let Some(value) = value(name) {
            let before = said.trim_end_matches([' ', '¡', '¿']);
            said += &value.words(Slot {
                form: form.trim_start_matches(' '),
                opens_sentence: (before.is_empty() && opens_sentence)
                    || before.ends_with(['.', '!', '?']),
            });
        }
        said += rest.trim_start_matches('}');
    }
    said
}

/// A noun made by `term!`. It is written as in mid-sentence, and gets a capital at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term(pub &'static str);

impl Term {
    /// On its own, as a label.
    pub fn label(self) -> String {
        self.words(Slot::ALONE)
    }

    /// For a term that has arguments of its own, such as "your {ship}".
    pub fn with(self, values: &[(&str, &dyn Argument)], slot: Slot<'_>) -> String {
        let value = |name: &str| Some(values.iter().find(|it| it.0 == name)?.1);
        substitute(&self.words(slot), slot.opens_sentence, &value)
    }

    /// A form may have a variant for a name that starts with a vowel: "de Bob", but "d’Alice".
    pub fn with_name(self, name: &str, slot: Slot<'_>) -> String {
        let variant = [slot.form, "_vowel"].concat();
        let is_elided =
            name.starts_with(|it| VOWELS.contains(it)) && translated(self.0, &variant).is_some();
        let form = if is_elided { &variant } else { slot.form };
        self.with(&[("name", &name)], Slot { form, ..slot })
    }
}

impl Argument for Term {
    fn words(&self, slot: Slot<'_>) -> String {
        let text = translated(self.0, slot.form).unwrap_or_else(|| phrase(self.0));
        let first = text.chars().next().filter(|_| slot.opens_sentence);
        let (first, rest) = text.split_at(first.map_or(0, char::len_utf8));
        let capital = current().map(|it| it.conventions.upper_case(first));
        capital.unwrap_or_else(|| first.to_ascii_uppercase()) + rest
    }
}
