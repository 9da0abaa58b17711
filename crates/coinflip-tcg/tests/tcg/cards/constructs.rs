//! Lists the constructs of the card language, and those that a definition uses, by way of their `serde` forms.

use std::collections::BTreeSet;

use coinflip_tcg::language::*;
use serde::de::DeserializeOwned;
use serde::{Serialize, ser};

/// The name of an enum of the language, and one of its variants.
pub type Construct = (&'static str, &'static str);

pub fn all() -> BTreeSet<Construct> {
    macro_rules! of { ($($kind:ident)+) => { [$(variants::<$kind>(stringify!($kind))),+] }; }
    of!(Step Rule Trigger Duration Target Filter Zone Pick Units Count Condition Player)
        .concat()
        .into_iter()
        .collect()
}

fn variants<T: DeserializeOwned>(kind: &'static str) -> Vec<Construct> {
    match ron::from_str::<T>("Unknown").err().map(|error| error.code) {
        Some(ron::Error::NoSuchEnumVariant { expected, .. }) => {
            expected.iter().map(|&name| (kind, name)).collect()
        }
        _ => panic!("{kind} is not an enum"),
    }
}

pub fn used_by(value: &impl Serialize) -> BTreeSet<Construct> {
    let mut seen = Seen::default();
    value.serialize(&mut seen).unwrap();
    seen.0.retain(|(kind, _)| !["Type", "Status", "Kind", "Face"].contains(kind));
    seen.0
}

#[derive(Default)]
struct Seen(BTreeSet<Construct>);

type Done<T = ()> = Result<T, std::fmt::Error>;
type Word = &'static str;

macro_rules! ignore {
    ($out:ty = $value:tt; $($method:ident($($argument:ty),*))+) => {
        $(fn $method(self, $(_: $argument),*) -> Done<$out> { Ok(ignore!(@ $value self)) })+
    };
    (@ unit $this:ident) => { () };
    (@ this $this:ident) => { $this };
}

macro_rules! visit_parts {
    ($($shape:ident $method:ident($($key:ty)?))+) => {$(
        impl ser::$shape for &mut Seen {
            type Ok = ();
            type Error = std::fmt::Error;
            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $key,)? part: &T) -> Done {
                part.serialize(&mut **self)
            }
            fn end(self) -> Done {
                Ok(())
            }
        }
    )+};
}

visit_parts! {
    SerializeSeq serialize_element() SerializeTuple serialize_element() SerializeTupleStruct serialize_field()
    SerializeTupleVariant serialize_field() SerializeStruct serialize_field(Word)
}

impl ser::Serializer for &mut Seen {
    type Ok = ();
    type Error = std::fmt::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeStruct = Self;
    type SerializeMap = ser::Impossible<(), std::fmt::Error>;
    type SerializeStructVariant = ser::Impossible<(), std::fmt::Error>;

    ignore! { () = unit;
        serialize_bool(bool) serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_u8(u8)
        serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_f32(f32) serialize_f64(f64)
        serialize_char(char) serialize_str(&str) serialize_bytes(&[u8]) serialize_none() serialize_unit()
        serialize_unit_struct(Word)
    }
    ignore! { Self = this;
        serialize_seq(Option<usize>) serialize_tuple(usize) serialize_tuple_struct(Word, usize)
        serialize_struct(Word, usize)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, inner: &T) -> Done {
        inner.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Word, inner: &T) -> Done {
        inner.serialize(self)
    }

    fn serialize_unit_variant(self, kind: Word, _: u32, name: Word) -> Done {
        self.0.insert((kind, name));
        Ok(())
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        kind: Word,
        _: u32,
        name: Word,
        inner: &T,
    ) -> Done {
        self.0.insert((kind, name));
        inner.serialize(self)
    }

    fn serialize_tuple_variant(self, kind: Word, _: u32, name: Word, _: usize) -> Done<Self> {
        self.0.insert((kind, name));
        Ok(self)
    }

    fn serialize_map(self, _: Option<usize>) -> Done<Self::SerializeMap> {
        Err(std::fmt::Error)
    }

    fn serialize_struct_variant(
        self,
        _: Word,
        _: u32,
        _: Word,
        _: usize,
    ) -> Done<Self::SerializeStructVariant> {
        Err(std::fmt::Error)
    }
}
