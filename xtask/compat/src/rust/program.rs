//! Writes a program with a line for each thing that a caller of the crates may rely on.
//! sample/program.rs shows each kind of line. `$` stands for a number that keeps names apart.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail};
use rustdoc_types::{
    Attribute, Crate, Generics, Id, Impl, Item, ItemEnum, ItemKind, StructKind, Trait, VariantKind,
};

use super::exports::{Export, Exports, Unnameable, name, public};
use super::flow::Flow;
use super::signature::Signature;
use super::syntax::{Parameters, Syntax};

/// No stable program can name these, or gain anything by them.
const IGNORED_TRAITS: [&str; 5] = [
    "std::marker::Freeze",
    "std::marker::StructuralPartialEq",
    "std::marker::UnsafeUnpin",
    "std::ops::Drop",
    "uniffi_core::",
];

pub fn write(crates: &[Crate]) -> Result<String> {
    let exports = Exports::of(crates)?;
    let syntax = |krate| Syntax { exports: &exports, krate, own_type: "Self", elided: None };
    let mut program = Program::default();
    for Export { krate, path, id } in &exports.all {
        program.export(syntax(krate), path, *id).context(path.clone())?;
    }
    for krate in crates {
        for item in public(krate, &Vec::from_iter(krate.index.keys().copied())) {
            if let ItemEnum::Impl(block) = &item.inner {
                program.implementation(syntax(krate), block)?;
            }
        }
    }
    Ok(program.finish())
}

#[derive(Default)]
struct Program {
    /// Each after the item that it is about, which gives them their order.
    lines: BTreeSet<(String, String)>,
    /// Lines that count only if callers build the type.
    literals: Vec<(String, String)>,
    /// The traits of each type, by the type, its parameters and their bounds.
    traits: BTreeMap<[String; 3], BTreeSet<String>>,
    flow: Flow,
}

/// A struct, or one variant of an enum.
struct Shape<'a> {
    /// The path that builds and matches it.
    path: String,
    fields: Vec<&'a Item>,
    brackets: Brackets,
    /// Whether a caller can see all of its fields.
    is_whole: bool,
}

enum Brackets {
    None,
    Round,
    Curly,
}

impl Program {
    fn add(&mut self, item: &str, line: String) {
        self.lines.insert((item.to_owned(), line));
    }

    fn finish(mut self) -> String {
        let built = self.flow.built_by_callers();
        self.lines.extend(self.literals.into_iter().filter(|(owner, _)| built.contains(owner)));
        for ([kind, list, clause], traits) in self.traits {
            let traits = Vec::from_iter(traits).join(" + ");
            let line = format!("fn f${list}(it: {kind}) -> impl {traits}{clause} {{ it }}");
            self.lines.insert((kind, line));
        }
        let numbered = self.lines.into_iter().zip(1..);
        numbered.map(|((_, line), number)| line.replace('$', &number.to_string()) + "\n").collect()
    }

    fn export(&mut self, syntax: Syntax, path: &str, id: Id) -> Result<()> {
        let krate = syntax.krate;
        let Some(item) = krate.index.get(&id).filter(|item| item.crate_id == 0) else {
            let line = match krate.paths.get(&id).map(|summary| summary.kind) {
                Some(ItemKind::Struct | ItemKind::Enum) => {
                    format!("fn f$(it: {path}) -> {} {{ it }}", syntax.exports.path(krate, id)?)
                }
                _ => format!("use {path} as _;"),
            };
            self.add(path, line);
            return Ok(());
        };
        let shape = |item: &Item, path: String, brackets, ids: Vec<Option<Id>>, is_cut: bool| {
            let fields = public(krate, &Vec::from_iter(ids.iter().flatten().copied()));
            let is_open = is_cut || item.attrs.contains(&Attribute::NonExhaustive);
            Shape { path, is_whole: !is_open && fields.len() == ids.len(), fields, brackets }
        };
        let all = |ids: &[Id]| ids.iter().copied().map(Some).collect();
        match &item.inner {
            ItemEnum::Struct(it) => {
                let (brackets, ids, is_cut) = match &it.kind {
                    StructKind::Unit => (Brackets::None, Vec::new(), false),
                    StructKind::Tuple(ids) => (Brackets::Round, ids.clone(), false),
                    StructKind::Plain { fields, has_stripped_fields } => {
                        (Brackets::Curly, all(fields), *has_stripped_fields)
                    }
                };
                let shape = shape(item, path.to_owned(), brackets, ids, is_cut);
                self.shape(syntax, path, &it.generics, &shape)?;
            }
            ItemEnum::Enum(it) => {
                for item in public(krate, &it.variants) {
                    let ItemEnum::Variant(variant) = &item.inner else { continue };
                    let (brackets, ids, is_cut) = match &variant.kind {
                        VariantKind::Plain => (Brackets::None, Vec::new(), false),
                        VariantKind::Tuple(ids) => (Brackets::Round, ids.clone(), false),
                        VariantKind::Struct { fields, has_stripped_fields } => {
                            (Brackets::Curly, all(fields), *has_stripped_fields)
                        }
                    };
                    let shape =
                        shape(item, format!("{path}::{}", name(item)), brackets, ids, is_cut);
                    self.shape(syntax, path, &it.generics, &shape)?;
                }
            }
            ItemEnum::TypeAlias(alias) => {
                let list = syntax.parameters(&Parameters::default(), &alias.generics)?.list();
                let target = syntax.of_type(&alias.type_)?;
                self.add(path, format!("fn f${list}(it: {path}{list}) -> {target} {{ it }}"));
            }
            ItemEnum::Trait(it) => self.definition(syntax, path, it)?,
            ItemEnum::Macro(_) => self.add(path, format!("use {path} as _;")),
            _ => self.member(syntax, &Parameters::default(), path, item)?,
        }
        Ok(())
    }

    /// Reads each field by a pattern that allows for more, and builds the whole by a literal.
    fn shape(
        &mut self,
        syntax: Syntax,
        owner: &str,
        generics: &Generics,
        shape: &Shape,
    ) -> Result<()> {
        let parameters = syntax.parameters(&Parameters::default(), generics)?;
        let (path, list, clause) = (&shape.path, parameters.list(), parameters.clause());
        let own_type = &format!("{owner}{list}");
        let (mut arguments, mut values) = (Vec::new(), Vec::new());
        for field in &shape.fields {
            let ItemEnum::StructField(kind) = &field.inner else { continue };
            let (name, kind) = (name(field), Syntax { own_type, ..syntax }.of_type(kind)?);
            self.flow.holds(owner, &kind);
            // A raw pointer, since a reference would coerce to whatever the field derefs to.
            let read = format!(
                "if let {path} {{ {name}: x, .. }} = it {{ let _: *const {kind} = &raw const *x; }}"
            );
            self.add(owner, format!("fn f${list}(it: &{own_type}){clause} {{ {read} }}"));
            let value = if matches!(shape.brackets, Brackets::Round) {
                format!("a{name}")
            } else {
                name.to_owned()
            };
            arguments.push(format!("{value}: {kind}"));
            values.push(value);
        }
        if !shape.is_whole {
            if shape.fields.is_empty() && path != owner {
                let read = format!("if let {path} {{ .. }} = it {{}}");
                self.add(owner, format!("fn f${list}(it: &{own_type}){clause} {{ {read} }}"));
            }
            return Ok(());
        }
        let literal = match shape.brackets {
            Brackets::None => path.clone(),
            Brackets::Round => format!("{path}({})", values.join(", ")),
            Brackets::Curly => format!("{path} {{ {} }}", values.join(", ")),
        };
        let line =
            format!("fn f${list}({}) -> {own_type}{clause} {{ {literal} }}", arguments.join(", "));
        match shape.brackets {
            Brackets::Curly if !values.is_empty() => self.literals.push((owner.to_owned(), line)),
            _ => self.add(owner, line),
        }
        Ok(())
    }

    /// Calls a function, or reads a constant.
    fn member(
        &mut self,
        syntax: Syntax,
        outer: &Parameters,
        path: &str,
        item: &Item,
    ) -> Result<()> {
        let line = match &item.inner {
            ItemEnum::Function(function) => {
                let signature = Signature::of(syntax, outer, function)?;
                for (name, kind) in &signature.inputs {
                    if name != "self" {
                        self.flow.takes(kind);
                    }
                }
                for predicate in &signature.parameters.predicates {
                    self.flow.takes(predicate);
                }
                self.flow.gives(&signature.output);
                signature.call(path, outer, function)
            }
            ItemEnum::Constant { type_, .. } | ItemEnum::AssocConst { type_, .. } => {
                let kind = Syntax { elided: Some("'static"), ..syntax }.of_type(type_)?;
                self.flow.gives(&kind);
                format!("const fn f${}() -> {kind}{} {{ {path} }}", outer.list(), outer.clause())
            }
            other => bail!("cannot write a use of {:?}", other.item_kind()),
        };
        self.add(path.trim_start_matches('<'), line);
        Ok(())
    }

    fn implementation(&mut self, syntax: Syntax, block: &Impl) -> Result<()> {
        // An impl that names a private type or trait is private itself.
        let Ok(own_type) = &syntax.of_type(&block.for_) else { return Ok(()) };
        if block.is_negative || block.blanket_impl.is_some() {
            return Ok(());
        }
        let syntax = Syntax { own_type, ..syntax };
        let items = public(syntax.krate, &block.items);
        let Some(implemented) = &block.trait_ else {
            let parameters = syntax.parameters(&Parameters::default(), &block.generics)?;
            for item in items {
                let path = format!("<{own_type}>::{}", name(item));
                match self.member(syntax, &parameters, &path, item) {
                    Err(error) if error.is::<Unnameable>() => {
                        self.add(own_type, format!("// {path} is left out: {error}"))
                    }
                    outcome => outcome.context(path)?,
                }
            }
            return Ok(());
        };
        let bare = syntax.path(implemented, Vec::new());
        let Some(bare) =
            bare.ok().filter(|it| !IGNORED_TRAITS.iter().any(|name| it.starts_with(name)))
        else {
            return Ok(());
        };
        let mut bindings = Vec::new();
        for item in items {
            if let ItemEnum::AssocType { type_: Some(kind), .. } = &item.inner {
                bindings.push(format!("{} = {}", name(item), syntax.of_type(kind)?));
            }
        }
        self.flow.takes(&bare.replace(own_type, ""));
        self.flow.gives(&bindings.join(" "));
        let mut parameters = syntax.parameters(&Parameters::default(), &block.generics)?;
        // `impl From<&str>` must name its lifetime when it is a return type.
        let bound = Syntax { elided: Some("'any"), ..syntax }.path(implemented, bindings)?;
        parameters.names.extend(bound.contains("'any").then(|| "'any".to_owned()));
        let key = [own_type.clone(), parameters.list(), parameters.clause()];
        self.traits.entry(key).or_default().insert(bound);
        Ok(())
    }

    /// Uses a trait through a type parameter, and implements it with the fewest items and with all.
    fn definition(&mut self, syntax: Syntax, path: &str, definition: &Trait) -> Result<()> {
        if !definition.generics.params.is_empty() {
            bail!("cannot write a use of a generic trait");
        }
        let user = Syntax { own_type: "S", ..syntax };
        let outer = Parameters { names: vec!["S".into()], predicates: vec![format!("S: {path}")] };
        let mut implementer = Parameters { names: vec!["S".into()], predicates: Vec::new() };
        implementer.bound("Self", &syntax.bounds(&definition.bounds)?);
        let mut promises = vec![("S".to_owned(), user.bounds(&definition.bounds)?)];
        let (mut required, mut all) = (String::new(), String::new());
        for item in public(syntax.krate, &definition.items) {
            let name = name(item);
            let (text, has_default) = match &item.inner {
                ItemEnum::AssocType { bounds, type_, .. } => {
                    promises.push((format!("S::{name}"), user.bounds(bounds)?));
                    implementer.names.push(name.to_owned());
                    implementer.bound(name, &syntax.bounds(bounds)?);
                    (format!(" type {name} = {name};"), type_.is_some())
                }
                ItemEnum::AssocConst { type_, value } => {
                    self.member(user, &outer, &format!("<S as {path}>::{name}"), item)?;
                    let kind = Syntax { elided: Some("'static"), ..syntax }.of_type(type_)?;
                    (format!(" const {name}: {kind} = panic!();"), value.is_some())
                }
                ItemEnum::Function(function) => {
                    let call = Signature::of(user, &outer, function)?;
                    self.add(path, call.call(&format!("<S as {path}>::{name}"), &outer, function));
                    // The library calls it, so values go the other way.
                    self.flow.takes(&call.output);
                    for (_, kind) in &call.inputs {
                        self.flow.gives(kind);
                    }
                    let signature = Signature::of(syntax, &Parameters::default(), function)?;
                    (format!(" {} {{ loop {{}} }}", signature.head(name)), function.has_body)
                }
                other => bail!("cannot write a use of {:?}", other.item_kind()),
            };
            all += &text;
            required += if has_default { "" } else { &text };
        }
        for (kind, bounds) in promises.iter().filter(|(_, bounds)| !bounds.is_empty()) {
            self.add(
                path,
                format!("fn f$<S: {path}>(it: {kind}) -> impl Sized + {bounds} {{ it }}"),
            );
        }
        let (list, clause) = (implementer.list(), implementer.clause());
        let fields = implementer.names.join(", ");
        for items in [required, all] {
            let block = format!("impl{list} {path} for S${list}{clause} {{{items} }}");
            self.add(path, format!("struct S${list}({fields}); {block}"));
        }
        if definition.is_dyn_compatible {
            self.add(path, format!("fn f$(it: &dyn {path}) {{}}"));
        }
        Ok(())
    }
}
