//! The OpenAPI description, from the protocol's own types and their comments.

use hoshi_protocol::Fault;
use hoshi_protocol::calls::Call;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

pub struct Description {
    schemas: SchemaGenerator,
    paths: Map<String, Value>,
}

impl Description {
    pub fn new() -> Description {
        let settings = SchemaSettings::draft2020_12()
            .with(|it| it.definitions_path = "/components/schemas".into());
        let plain = [
            ("/", "The web app, or a page that says how to get it."),
            ("/healthz", "Whether the server is ready and its database takes writes."),
            ("/metrics", "Counts for Prometheus. Only for a direct request from the same machine."),
            ("/api/v1/openapi.json", "This description."),
        ];
        let path = |(path, about): (&str, &str)| {
            (
                path.to_owned(),
                json!({"get": {"description": about, "responses": {"200": {"description": "Done"}}}}),
            )
        };
        Description {
            schemas: settings.into_generator(),
            paths: plain.into_iter().map(path).collect(),
        }
    }

    fn content<T: JsonSchema>(&mut self, description: &str) -> Value {
        json!({"description": description, "content": {"application/json": {"schema": self.schemas.subschema_for::<T>()}}})
    }

    pub fn add<C: Call>(&mut self) {
        let operation = json!({
            "operationId": C::schema_name(),
            "description": C::json_schema(&mut self.schemas).get("description"),
            "requestBody": self.content::<C>("The call"),
            "responses": {"200": self.content::<C::Reply>("Done"), "default": self.content::<Fault>("Refused")},
        });
        self.paths.insert(C::ROUTE.to_owned(), json!({ "post": operation }));
    }

    pub fn finish(mut self) -> String {
        json!({
            "openapi": "3.1.0",
            "info": {"title": "Hoshi", "version": "1"},
            "security": [{"token": []}, {}],
            "paths": self.paths,
            "components": {
                "schemas": self.schemas.take_definitions(true),
                "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            },
        })
        .to_string()
    }
}
