//! The place that text is kept in.

/// The store is blocked, absent or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// What `localStorage` offers. Another tab may write to it at any time.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;

    /// # Errors
    /// If the text was not kept. The key has its old value then.
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
}
