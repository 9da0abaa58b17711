/// Implements `Serialize` and `Deserialize` through `Display` and `FromStr`, so that a type's notation is its wire
/// format and nothing unchecked can be read.
#[macro_export]
macro_rules! serde_as_text {
    ($($type:ty),+ $(,)?) => {$(
        impl $crate::macro_support::Serialize for $type {
            fn serialize<S>(&self, serializer: S) -> ::core::result::Result<S::Ok, S::Error>
            where
                S: $crate::macro_support::Serializer,
            {
                serializer.collect_str(self)
            }
        }

        impl<'de> $crate::macro_support::Deserialize<'de> for $type {
            fn deserialize<D>(deserializer: D) -> ::core::result::Result<Self, D::Error>
            where
                D: $crate::macro_support::Deserializer<'de>,
            {
                $crate::macro_support::parse(deserializer)
            }
        }
    )+};
}

#[doc(hidden)]
pub mod macro_support {
    use alloc::string::String;
    use core::fmt::Display;
    use core::str::FromStr;

    pub use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn parse<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
