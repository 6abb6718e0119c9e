//! Checks requests against Discord's OpenAPI description, where a copy lies beside the project.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use jsonschema::Validator;
use parking_lot::Mutex;
use serde_json::Value;

use super::Request;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/discord/openapi.json");

static SPEC: LazyLock<Option<Value>> =
    LazyLock::new(|| Some(serde_json::from_slice(&std::fs::read(PATH).ok()?).unwrap()));

static VALIDATORS: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> = LazyLock::new(Mutex::default);

/// What is wrong with `request`, if anything.
pub(super) fn breach(request: &Request) -> Option<String> {
    let spec = SPEC.as_ref()?;
    let complain = |what: &str| Some(format!("{} {}: {what}", request.method, request.path));
    let fits = |template: &str| {
        let (wanted, found) = (template.split('/'), request.path.split('/'));
        wanted.clone().count() == found.clone().count()
            && wanted.zip(found).all(|(wanted, found)| wanted.starts_with('{') || wanted == found)
    };
    let routes = spec["paths"].as_object()?.iter().filter(|(template, _)| fits(template));
    let route = routes.min_by_key(|(template, _)| template.matches('{').count());
    let method = request.method.to_lowercase();
    let Some((template, operation)) = route.and_then(|(path, it)| Some((path, it.get(&method)?)))
    else {
        return complain("no such route");
    };
    if template.starts_with("/channels/{channel_id}/pins") {
        return complain("a deprecated route");
    }
    let schema = operation.pointer("/requestBody/content/application~1json/schema");
    let (schema, body) = match (schema, &request.body) {
        (None, None) => return None,
        (Some(schema), Some(body)) => (schema, body),
        _ => return complain("a body too many or too few"),
    };
    let compile = || {
        let mut schema = schema.clone();
        schema["components"] = spec["components"].clone();
        Arc::new(jsonschema::draft202012::new(&schema).unwrap())
    };
    let key = format!("{method} {template}");
    let validator = Arc::clone(VALIDATORS.lock().entry(key).or_insert_with(compile));
    validator.validate(body).err().and_then(|error| complain(&error.to_string()))
}

#[test]
#[ignore = "needs Discord's OpenAPI description; without it no test checks requests against it"]
fn a_wrong_route_or_body_is_caught() {
    assert!(SPEC.is_some(), "{PATH} is missing");
    let caught = |path: &str, content: Value| {
        let (body, at) =
            (Some(serde_json::json!({ "content": content })), std::time::Instant::now());
        breach(&Request {
            method: "POST".into(),
            path: path.into(),
            query: String::new(),
            body,
            status: 0,
            at,
        })
        .is_some()
    };
    assert!(!caught("/channels/1/messages", "hello".into()));
    assert!(caught("/channels/1/messages", 5.into()));
    assert!(caught("/channels/1/massages", "hello".into()));
}
