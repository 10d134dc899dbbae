//! Calls to what only some browsers have, or have only over HTTPS.

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into())
        .ok()
        .filter(JsValue::is_truthy)
}

/// An object of options, to pass to a method.
pub fn options(fields: &[(&str, &str)]) -> JsValue {
    let object = Object::new();
    for &(name, value) in fields {
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object.into()
}

/// `None` if there is no such method, or it throws.
pub fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let method: Function = property(object, method)?.dyn_into().ok()?;
    method
        .apply(object, &arguments.iter().collect::<Array>())
        .ok()
}

/// `None` if there is no promise, or it is rejected.
pub async fn resolved(promise: Option<JsValue>) -> Option<JsValue> {
    JsFuture::from(Promise::resolve(&promise?)).await.ok()
}

pub fn navigator() -> JsValue {
    property(&gloo::utils::window(), "navigator").unwrap_or_default()
}
