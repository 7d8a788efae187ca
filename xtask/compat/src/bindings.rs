//! The Kotlin and Swift bindings, from the description that uniffi writes both of them from.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Context, Result};
use toml::{Table, Value};
use uniffi_bindgen::interface::{
    AsType, Callable, Constructor, DefaultValue, Field, Method, Type, apply_exclusions, rename,
};
use uniffi_bindgen::{BindgenLoader, ComponentInterface};

use crate::facts::Facts;

/// Settings of uniffi.toml that would break source if they appeared.
const BREAKING_SETTINGS: [&str; 3] =
    ["custom_types", "omit_argument_labels", "omit_localized_error_conformance"];

pub fn load(library: &Path) -> Result<ComponentInterface> {
    let library = library.to_str().context("the library's path is not UTF-8")?.as_ref();
    let loader = BindgenLoader::new(Default::default(), Default::default());
    let interfaces = loader.load_cis(library, loader.load_metadata(library)?)?;
    interfaces.into_iter().find(|it| it.crate_name() == "hoshi_ffi").context("no hoshi_ffi")
}

/// `config` is uniffi.toml, and `language` one of its sections.
pub fn facts(mut interface: ComponentInterface, config: &Table, language: &str) -> Facts {
    let mut facts = Facts::default();
    let settings = config.get("bindings").and_then(|all| all.get(language)?.as_table());
    facts.add("settings", [format!("namespace {}", interface.namespace())]);
    for (name, value) in settings.into_iter().flatten() {
        match (name.as_str(), value) {
            ("rename", Value::Table(names)) => {
                let names = HashMap::from([(interface.crate_name().to_owned(), names.clone())]);
                rename(&mut interface, &names);
            }
            ("exclude", Value::Array(names)) => {
                let names = names.iter().filter_map(Value::as_str).map(String::from);
                apply_exclusions(&mut interface, &Vec::from_iter(names));
            }
            (name, _) if BREAKING_SETTINGS.contains(&name) => {
                facts.require("settings", [format!("{name} = {value}")]);
            }
            _ => facts.add("settings", [format!("{name} = {value}")]),
        }
    }
    let built = built_by_callers(&interface);
    let mut reader = Reader { facts, built };
    reader.values(&interface, language);
    reader.callables(&interface);
    reader.facts
}

struct Reader {
    facts: Facts,
    built: BTreeSet<String>,
}

impl Reader {
    fn values(&mut self, interface: &ComponentInterface, language: &str) {
        for record in interface.record_definitions() {
            self.facts.add(record.name(), ["record"]);
            self.fields(record.name(), record.name(), record.fields());
            self.members(record.name(), record.constructors(), record.methods());
        }
        for it in interface.enum_definitions() {
            // Kotlin's `Side.BLACK` becomes `Side.Black` once any variant has a field.
            let kind = match (interface.is_name_used_as_error(it.name()), it.is_flat()) {
                (true, _) => "error",
                (false, true) if language == "kotlin" => "enum without fields",
                (false, _) => "enum",
            };
            self.facts.add(it.name(), [kind]);
            self.members(it.name(), it.constructors(), it.methods());
            for variant in it.variants() {
                let subject = format!("{}.{}", it.name(), variant.name());
                // A Swift pattern binds every field, and Kotlin's `object` would become a class.
                if language == "swift" || !variant.has_fields() {
                    self.facts
                        .add(&subject, [format!("exactly {} fields", variant.fields().len())]);
                }
                if variant.has_fields() {
                    self.fields(it.name(), &subject, variant.fields());
                }
            }
        }
    }

    fn fields(&mut self, owner: &str, subject: &str, fields: &[Field]) {
        let slots = fields.iter().map(|it| (it.name(), it.as_type(), it.default_value()));
        let required = self.slots(subject, slots);
        if self.built.contains(owner) {
            self.facts.require(&format!("{subject}()"), required);
        }
    }

    fn callables(&mut self, interface: &ComponentInterface) {
        for function in interface.function_definitions() {
            self.callable(function.name(), function);
        }
        for object in interface.object_definitions() {
            self.facts.add(object.name(), ["object"]);
            self.members(object.name(), object.constructors(), object.methods());
        }
        for (name, methods) in implemented_by_callers(interface) {
            self.members(name, [], methods.iter().copied());
            let demands = methods.iter().map(|method| {
                format!("{} with {} arguments", method.name(), method.arguments().len())
            });
            self.facts.require(&format!("implementing {name}"), demands);
        }
    }

    fn members<'a>(
        &mut self,
        owner: &str,
        constructors: impl IntoIterator<Item = &'a Constructor>,
        methods: impl IntoIterator<Item = &'a Method>,
    ) {
        for constructor in constructors {
            self.callable(&format!("{owner}.{}", constructor.name()), constructor);
        }
        for method in methods {
            self.callable(&format!("{owner}.{}", method.name()), method);
        }
    }

    fn callable(&mut self, name: &str, callable: &dyn Callable) {
        let subject = format!("{name}()");
        let name_of = |kind: Option<&Type>| kind.map_or("nothing".to_owned(), type_name);
        let (returns, throws) = (name_of(callable.return_type()), name_of(callable.throws_type()));
        let timing = if callable.is_async() { "async" } else { "sync" };
        let receiver = if callable.self_type().is_some() { "method" } else { "function" };
        self.facts
            .add(&subject, [format!("{timing} {receiver} returns {returns}, throws {throws}")]);
        let arguments = callable.arguments();
        let slots = arguments.iter().map(|it| (it.name(), it.as_type(), it.default_value()));
        let required = self.slots(&subject, slots);
        self.facts.require(&subject, required);
    }

    /// Fields or arguments. Both languages go by their order as well as by their names. Returns
    /// those that have no default.
    fn slots<'a>(
        &mut self,
        subject: &str,
        slots: impl Iterator<Item = (&'a str, Type, Option<&'a DefaultValue>)>,
    ) -> Vec<&'a str> {
        let mut required = Vec::new();
        for ((name, kind, default), place) in slots.zip(1..) {
            self.facts.add(subject, [format!("#{place} {name}: {}", type_name(&kind))]);
            match default {
                Some(_) => self.facts.add(subject, [format!("{name} has a default")]),
                None => required.push(name),
            }
        }
        required
    }
}

fn type_name(kind: &Type) -> String {
    match kind {
        Type::Box { inner_type } => type_name(inner_type),
        Type::Optional { inner_type } => format!("{}?", type_name(inner_type)),
        Type::Sequence { inner_type } => format!("[{}]", type_name(inner_type)),
        Type::Set { inner_type } => format!("Set<{}>", type_name(inner_type)),
        Type::Map { key_type, value_type } => {
            format!("[{}: {}]", type_name(key_type), type_name(value_type))
        }
        Type::Custom { name, builtin, .. } => format!("{name} as {}", type_name(builtin)),
        _ => kind.name().map_or_else(|| format!("{kind:?}"), String::from),
    }
}

fn implemented_by_callers(interface: &ComponentInterface) -> Vec<(&str, Vec<&Method>)> {
    let callbacks = interface.callback_interface_definitions().iter();
    let traits = interface.object_definitions().iter().filter(|it| it.has_callback_interface());
    let traits = traits.map(|it| (it.name(), it.methods()));
    callbacks.map(|it| (it.name(), it.methods())).chain(traits).collect()
}

/// The types that pass from a caller to the core, with all that they hold.
fn built_by_callers(interface: &ComponentInterface) -> BTreeSet<String> {
    let arguments = interface.iter_callables().flat_map(Callable::arguments);
    let mut pending: Vec<Type> = arguments.map(AsType::as_type).collect();
    for method in implemented_by_callers(interface).into_iter().flat_map(|(_, methods)| methods) {
        pending.extend(method.return_type().into_iter().chain(method.throws_type()).cloned());
    }
    let mut built = BTreeSet::new();
    while let Some(kind) = pending.pop() {
        for name in kind.iter_types().filter_map(Type::name) {
            if built.insert(name.to_owned()) {
                let record = interface.get_record_definition(name).map(|it| it.fields());
                let variants = interface.get_enum_definition(name).map(|it| it.variants());
                let variants = variants.into_iter().flatten().map(|variant| variant.fields());
                pending.extend(record.into_iter().chain(variants).flatten().map(AsType::as_type));
            }
        }
    }
    built
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::facts::plant;

    /// uniffi.toml, and then the interface in uniffi's own language.
    const RELEASE: &str = r#"
        bindings.kotlin = { package_name = "app.go", rename = { View = "AppView" } }
        bindings.swift = { rename = { View = "AppView" } }
        ---
        namespace go { bytes wave(Side side, u8 volume); };
        dictionary Viewport { float width; float height; };
        dictionary View { string title; Effect effect; };
        enum Side { "Black", "White" };
        [Enum] interface Event { Resize(Viewport viewport); Pass(); };
        [Enum] interface Effect { Say(string text); };
        callback interface Listener { void show(View view); };
        interface App { constructor(Listener listener); void dispatch(Event event); };"#;

    fn planted(language: &str, cases: &[(&str, &str, &str)]) {
        let facts_of = |source: &str| {
            let (config, interface) = source.split_once("---").unwrap();
            let interface = ComponentInterface::from_webidl(interface, "go").unwrap();
            facts(interface, &config.parse().unwrap(), language)
        };
        plant(RELEASE, cases, |now| facts_of(RELEASE).breaks(&facts_of(now)));
    }

    #[test]
    fn a_removal_a_rename_a_changed_signature_or_a_new_demand_fails() {
        let cases = [
            ("void dispatch(Event event);", "", "App.dispatch(): is gone"),
            (" Pass();", "", "Event.Pass: is gone"),
            ("title", "heading", "AppView: lost `#1 title: String`"),
            ("AppView", "Screen", "AppView: is gone"),
            ("u8 volume", "u8 gain", "wave(): lost `#2 volume: UInt8`"),
            ("Side side, u8 volume", "u8 volume, Side side", "wave(): lost `#1 side: Side`"),
            ("string title;", "string? title;", "AppView: lost `#1 title: String`"),
            ("string title;", "u8 icon; string title;", "AppView: lost `#1 title: String`"),
            ("bytes wave", "string wave", "wave(): lost `sync function returns Bytes"),
            ("u8 volume", "u8 volume, u8 pitch", "wave(): now requires pitch"),
            ("float height;", "float height; float scale;", "Viewport(): now requires scale"),
            ("Viewport viewport", "Viewport viewport, u8 id", "Event.Resize(): now requires id"),
            ("Pass()", "Pass(u8 id)", "Event.Pass: lost `exactly 0 fields`"),
            ("void show", "void hide(); void show", "implementing Listener: now requires hide"),
        ];
        planted("kotlin", &cases);
        planted("swift", &cases);
    }

    #[test]
    fn an_addition_passes() {
        let cases = [
            ("bytes wave", "void rest(u8 seconds); bytes wave", ""),
            ("u8 volume", "u8 volume, optional u8 pitch = 1", ""),
            ("float height;", "float height; float scale = 1.0;", ""),
            ("Effect effect;", "Effect effect; u8 icon;", ""),
            ("Resize(", "Seek(u8 moves); Resize(", ""),
            ("void dispatch", "void preview(View view); void dispatch", ""),
        ];
        planted("kotlin", &cases);
        planted("swift", &cases);
    }

    #[test]
    fn each_language_has_breaks_of_its_own() {
        let (flat, sealed) = (
            r#"enum Side { "Black", "White" }"#,
            "[Enum] interface Side { Black(); White(); Other(u8 id); }",
        );
        let (text, more) = ("string text", "string text, u8 id");
        planted(
            "kotlin",
            &[
                (flat, sealed, "Side: lost `enum without fields`"),
                ("app.go", "app.baduk", "settings: lost `package_name"),
                (text, more, ""),
            ],
        );
        planted(
            "swift",
            &[
                (flat, sealed, ""),
                (
                    "swift = {",
                    "swift = { omit_argument_labels = true,",
                    "now requires omit_argument",
                ),
                (text, more, "Effect.Say: lost `exactly 1 fields`"),
            ],
        );
    }
}
