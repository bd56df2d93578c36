//! Spelling text one way, so that what looks the same compares the same.

/// With accents joined to their letters and, if `loosely`, with variants such as wide letters and
/// ligatures made plain. Those are Unicode's forms NFC and NFKC.
#[cfg(not(all(feature = "browser", target_family = "wasm")))]
pub(crate) fn normalized(text: &str, loosely: bool) -> String {
    use unicode_normalization::UnicodeNormalization;
    if loosely { text.nfkc().collect() } else { text.nfc().collect() }
}

#[cfg(all(feature = "browser", target_family = "wasm"))]
pub(crate) fn normalized(text: &str, loosely: bool) -> String {
    js_sys::JsString::from(text).normalize(if loosely { "NFKC" } else { "NFC" }).into()
}
