//! Generates `docs/schema.json` from the types, and tests that the file is current.
//!
//! After changing a message, run `UPDATE_SCHEMA=1 cargo test -p dicerace-shared schema`.

use std::borrow::Cow;
use std::{env, fs};

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use crate::protocol::{Event, Request, Token};
use crate::{Commit, Racer, Record, Seat, Seed};

const DESCRIPTION: &str = "Every message and record of this version. To check one kind, refer to \
    #/$defs/Request (from a client), #/$defs/Event (from a server) or #/$defs/Record. Later \
    versions may add fields, message types, effects, reasons and error codes, so a client should \
    not refuse what does not fit.";

/// Describes types that serialise by hand.
macro_rules! describe {
    ($($name:ident: $schema:tt,)+) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )+};
}

describe! {
    Racer: { "description": "A side in a race.", "type": "integer", "enum": [0, 1] },
    Seat: { "description": "A player's place in a room.", "type": "integer", "enum": [0, 1] },
    Seed: { "description": "32 random bytes.", "type": "string", "pattern": "^[0-9a-fA-F]{64}$" },
    Commit: {
        "description": "The SHA-256 of a seed's 32 bytes.",
        "type": "string",
        "pattern": "^[0-9a-fA-F]{64}$",
    },
    Token: {
        "description": "The secret with which a player takes their seat back.",
        "type": "string",
        "pattern": "^[0-9a-fA-F]{32,64}$",
    },
}

/// Adds the `type` that `#[serde(tag)]` gives a struct, which schemars overlooks.
pub(crate) struct Tag(pub(crate) &'static str);

impl Transform for Tag {
    fn transform(&mut self, schema: &mut Schema) {
        let object = schema.ensure_object();
        object.entry("properties").or_insert(json!({}))["type"] =
            json!({ "type": "string", "const": self.0 });
        let required = object.entry("required").or_insert(json!([]));
        required.as_array_mut().unwrap().insert(0, json!("type"));
    }
}

/// Takes out what only means something in Rust: integer formats, and links in doc comments.
fn for_any_language(schema: &mut Schema) {
    schema.remove("format");
    if let Some(Value::String(text)) = schema.get_mut("description") {
        let mut summary = text.split("\n\n").next().unwrap().replace('\n', " ");
        while let Some((before, link)) = summary.split_once("](") {
            summary = format!("{before}]{}", link.split_once(')').unwrap().1);
        }
        *text = summary.replace("[`", "`").replace("`]", "`");
    }
}

fn generate() -> Value {
    let settings =
        SchemaSettings::draft2020_12().with_transform(RecursiveTransform(for_any_language));
    // A client may leave out what a server fills in, so the two directions differ.
    let mut read = settings.clone().for_deserialize().into_generator();
    let mut written = settings.for_serialize().into_generator();
    let kinds = [
        read.subschema_for::<Request>(),
        written.subschema_for::<Event>(),
        written.subschema_for::<Record>(),
    ];
    let mut definitions = written.take_definitions(true);
    for (name, schema) in read.take_definitions(true) {
        let shared = definitions.entry(&name).or_insert(schema.clone());
        assert_eq!(*shared, schema, "{name} must be the same in both directions");
    }
    let mut schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "dicerace",
        "description": DESCRIPTION,
        "anyOf": kinds,
        "$defs": definitions,
    });
    schema.sort_all_objects();
    schema
}

#[test]
fn the_published_schema_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/schema.json");
    let schema = Schema::try_from(generate()).unwrap();
    let generated = serde_json::to_string_pretty(&schema).unwrap() + "\n";
    if env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(path, &generated).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().lines().eq(generated.lines()),
        "docs/schema.json is out of date: run UPDATE_SCHEMA=1 cargo test -p dicerace-shared schema"
    );
}
