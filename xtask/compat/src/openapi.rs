//! The server's routes and JSON, from its OpenAPI description.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::facts::Facts;

/// Asks a server of its own, on loopback.
pub fn fetch(hoshi: &Path) -> Result<Value> {
    let data = tempfile::tempdir()?;
    let mut serve = Command::new(hoshi);
    serve.args(["serve", "--listen", "127.0.0.1:0", "--db"]).arg(data.path().join("server.db"));
    let mut server = serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let description = server.stdout.take().context("it has no output").and_then(ask);
    server.kill()?;
    server.wait()?;
    description.context("`hoshi serve` gave no OpenAPI description")
}

fn ask(output: ChildStdout) -> Result<Value> {
    let (mut greeting, mut answer) = (String::new(), String::new());
    BufReader::new(output).read_line(&mut greeting)?;
    let mut socket =
        TcpStream::connect(greeting.split('/').nth(2).context("it named no address")?)?;
    socket.write_all(b"GET /api/v1/openapi.json HTTP/1.0\r\n\r\n")?;
    socket.read_to_string(&mut answer)?;
    Ok(serde_json::from_str(answer.split_once("\r\n\r\n").unwrap_or_default().1)?)
}

pub fn facts(description: &Value) -> Facts {
    let mut reader = Reader { description, facts: Facts::default(), seen: BTreeSet::new() };
    for (path, methods) in members(&description["paths"]) {
        for (method, operation) in members(methods) {
            reader.operation(&format!("{} {path}", method.to_uppercase()), operation);
        }
    }
    reader.facts
}

/// A required field is a demand in a request, and a promise in a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Direction {
    Request,
    Reply,
}

struct Reader<'a> {
    description: &'a Value,
    facts: Facts,
    seen: BTreeSet<(Direction, &'a str)>,
}

impl<'a> Reader<'a> {
    fn operation(&mut self, route: &str, operation: &'a Value) {
        self.facts.add(route, operation["operationId"].as_str().map(|id| format!("id {id}")));
        let security = operation.get("security").unwrap_or(&self.description["security"]);
        self.facts.add(route, elements(security).map(|way| format!("security {way}")));
        for parameter in elements(&operation["parameters"]) {
            let name = format!("parameter {} in {}", parameter["name"], parameter["in"]);
            let schema = self.inline(Direction::Request, &parameter["schema"]);
            self.facts.add(route, [format!("{name}: {schema}")]);
            self.facts.require(route, (parameter["required"] == true).then_some(name));
        }
        let request = &operation["requestBody"];
        self.facts.require(route, (request["required"] == true).then_some("a body"));
        self.body(route, "takes", Direction::Request, request);
        for (status, reply) in members(&operation["responses"]) {
            self.facts.add(route, [format!("answers {status}")]);
            self.body(route, &format!("answers {status}"), Direction::Reply, reply);
        }
    }

    fn body(&mut self, route: &str, role: &str, direction: Direction, body: &'a Value) {
        for (media_type, content) in members(&body["content"]) {
            let schema = self.inline(direction, &content["schema"]);
            self.facts.add(route, [format!("{role} {media_type}: {schema}")]);
        }
    }

    /// A schema of `components`. It may gain fields, values and alternatives.
    fn named(&mut self, direction: Direction, subject: &str, schema: &'a Value) {
        for (keyword, value) in members(schema) {
            match keyword.as_str() {
                "description" | "title" | "deprecated" | "examples" | "default" => {}
                "type" => self.facts.add(subject, [format!("type {value}")]),
                "const" => self.facts.add(subject, [value]),
                "enum" => self.facts.add(subject, elements(value)),
                "oneOf" | "anyOf" => {
                    for variant in elements(value) {
                        let mut fields = members(&variant["properties"]);
                        let tag = fields.find_map(|(_, field)| field.get("const"));
                        let tag = tag.map(|tag| format!(" {tag}")).unwrap_or_default();
                        self.named(direction, &format!("{subject}{tag}"), variant);
                    }
                }
                "properties" => {
                    for (name, field) in members(value) {
                        let fact = format!("{name}: {}", self.inline(direction, field));
                        let default = field.get("default").map(|it| format!("{name} = {it}"));
                        self.facts.add(subject, [fact].into_iter().chain(default));
                    }
                }
                "required" if direction == Direction::Request => {
                    self.facts.require(subject, elements(value));
                }
                "required" => {
                    self.facts.add(subject, elements(value).map(|name| format!("always {name}")));
                }
                _ => {
                    let limit = format!("{keyword} {}", self.inline(direction, value));
                    match direction {
                        Direction::Request => self.facts.require(subject, [limit]),
                        Direction::Reply => self.facts.add(subject, [limit]),
                    }
                }
            }
        }
    }

    /// The type of a field or a body, which may not change at all.
    fn inline(&mut self, direction: Direction, schema: &'a Value) -> String {
        let mut parts = Vec::new();
        for (keyword, value) in members(schema) {
            match (keyword.as_str(), value.as_str()) {
                ("description" | "title", Some(_)) | ("deprecated" | "examples" | "default", _) => {
                }
                ("$ref", Some(reference)) => parts.push(self.follow(direction, reference)),
                ("type" | "format", Some(word)) => parts.push(word.to_owned()),
                _ => parts.push(format!("{keyword}({})", self.inline(direction, value))),
            }
        }
        parts.extend(elements(schema).map(|element| self.inline(direction, element)));
        match schema {
            Value::Object(_) | Value::Array(_) => parts.join(" "),
            plain => plain.to_string(),
        }
    }

    fn follow(&mut self, direction: Direction, reference: &'a str) -> String {
        let name = reference.rsplit('/').next().unwrap_or_default();
        let schema = self.description.pointer(reference.trim_start_matches('#'));
        if let Some(schema) = schema.filter(|_| self.seen.insert((direction, name))) {
            self.named(direction, &format!("{direction:?} {name}"), schema);
        }
        name.to_owned()
    }
}

/// In order of name, whether or not serde_json keeps the order of the text.
fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    let mut members: Vec<_> = object.as_object().into_iter().flatten().collect();
    members.sort_by_key(|&(name, _)| name);
    members.into_iter()
}

fn elements(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::facts::plant;

    const RELEASE: &str = r##"{"security": [{"token": []}, {}], "paths": {"/act": {"post": {
      "requestBody": {"content": {"json": {"schema": {"$ref": "#/schemas/Act"}}}},
      "responses": {"200": {"content": {"json": {"schema": {"$ref": "#/schemas/Log"}}}}}}}},
    "schemas": {
      "Act": {"required": ["game"], "properties": {"game": {"type": "integer"},
        "key": {"type": "string", "description": "A key"}, "action": {"$ref": "#/schemas/Action"}}},
      "Action": {"oneOf": [{"properties": {"kind": {"const": "resign"}}},
        {"properties": {"kind": {"const": "play"}}, "required": ["kind"]}]},
      "Log": {"required": ["now"], "properties": {"now": {"type": "number"},
        "seats": {"items": {"$ref": "#/schemas/Seat"}}}},
      "Seat": {"enum": ["black", "white"]}}}"##;

    fn planted(cases: &[(&str, &str, &str)]) {
        let facts_of = |text: &str| facts(&serde_json::from_str(text).unwrap());
        plant(RELEASE, cases, |now| facts_of(RELEASE).breaks(&facts_of(now)));
    }

    #[test]
    fn a_removal_a_rename_a_changed_type_or_a_new_demand_fails() {
        planted(&[
            ("/act", "/do", "POST /act: is gone"),
            (r#""now": {"type": "number"},"#, "", "Reply Log: lost `now: number`"),
            (r#", "white""#, "", r#"Reply Seat: lost `"white"`"#),
            (r#""key""#, r#""id""#, "Request Act: lost `key: string`"),
            ("resign", "quit", r#"Request Action "resign": is gone"#),
            ("integer", "string", "Request Act: lost `game: integer`"),
            (r#""number""#, r#"["number", "null"]"#, "Reply Log: lost `now: number`"),
            (r#"["now"]"#, "[]", r#"Reply Log: lost `always "now"`"#),
            (r#"["game"]"#, r#"["game", "key"]"#, r#"Request Act: now requires "key""#),
            (r#"["kind"]"#, r#"["kind", "at"]"#, r#"Request Action "play": now requires "at""#),
            (r#""Act": {"#, r#""Act": {"additionalProperties": false, "#, "Act: now requires add"),
            (r#""post": {"#, r#""post": {"parameters": [{"required": true}],"#, "now requires par"),
            (", {}]", "]", "POST /act: lost `security {}`"),
        ]);
    }

    #[test]
    fn an_addition_passes() {
        planted(&[
            (
                r#""paths": {"#,
                r#""paths": {"/new": {"put": {"requestBody": {"required": true}}},"#,
                "",
            ),
            (r#""game": {"#, r#""note": {"type": "string"}, "game": {"#, ""),
            (r#"["now"], "properties": {"#, r#"["now", "at"], "properties": {"at": {},"#, ""),
            (
                r#""oneOf": ["#,
                r#""oneOf": [{"properties": {"kind": {"const": "say"}}, "required": ["text"]},"#,
                "",
            ),
            (r#""white""#, r#""white", "watcher""#, ""),
            (r#"["game"]"#, "[]", ""),
            ("A key", "Other words", ""),
        ]);
    }
}
