//! Turns rustdoc's types, bounds and generics back into source.

use anyhow::{Result, bail};
use rustdoc_types::{
    AssocItemConstraintKind, Crate, GenericArg, GenericArgs, GenericBound, GenericParamDef,
    GenericParamDefKind, Generics, Path, PreciseCapturingArg, Term, TraitBoundModifier, Type,
    WherePredicate,
};

use super::exports::Exports;

#[derive(Clone, Copy)]
pub struct Syntax<'a> {
    pub exports: &'a Exports<'a>,
    pub krate: &'a Crate,
    /// What `Self` stands for.
    pub own_type: &'a str,
    /// What a lifetime that was left out stands for.
    pub elided: Option<&'a str>,
}

/// The parameters of an item, and those of the `impl` around it.
#[derive(Clone, Default)]
pub struct Parameters {
    pub names: Vec<String>,
    pub predicates: Vec<String>,
}

impl Parameters {
    /// `<'a, T>`, or nothing.
    pub fn list(&self) -> String {
        let mut names = self.names.clone();
        names.sort_by_key(|name| !name.starts_with('\''));
        angled(&names)
    }

    /// ` where T: Clone`, or nothing.
    pub fn clause(&self) -> String {
        if self.predicates.is_empty() {
            String::new()
        } else {
            format!(" where {}", self.predicates.join(", "))
        }
    }

    pub fn bound(&mut self, name: &str, bounds: &str) {
        self.predicates.extend((!bounds.is_empty()).then(|| format!("{name}: {bounds}")));
    }
}

pub fn angled(parts: &[String]) -> String {
    if parts.is_empty() { String::new() } else { format!("<{}>", parts.join(", ")) }
}

impl Syntax<'_> {
    pub fn of_type(self, kind: &Type) -> Result<String> {
        let mutability = |is_mutable: &bool| if *is_mutable { "mut " } else { "" };
        Ok(match kind {
            Type::ResolvedPath(path) => self.path(path, Vec::new())?,
            Type::Generic(name) if name == "Self" => self.own_type.to_owned(),
            Type::Primitive(name) if name == "never" => "!".to_owned(),
            Type::Generic(name) | Type::Primitive(name) => name.clone(),
            Type::Tuple(parts) if parts.len() == 1 => format!("({},)", self.types(parts)?),
            Type::Tuple(parts) => format!("({})", self.types(parts)?),
            Type::Slice(element) => format!("[{}]", self.of_type(element)?),
            Type::Array { type_, len } => format!("[{}; {len}]", self.of_type(type_)?),
            Type::ImplTrait(bounds) => format!("impl {}", self.bounds(bounds)?),
            Type::DynTrait(object) => {
                let traits = object.traits.iter().map(|it| self.path(&it.trait_, Vec::new()));
                let bounds =
                    traits.chain(object.lifetime.as_deref().map(|it| Ok(self.lifetime(it))));
                format!("(dyn {})", bounds.collect::<Result<Vec<_>>>()?.join(" + "))
            }
            Type::BorrowedRef { lifetime, is_mutable, type_ } => {
                let lifetime = lifetime.as_deref().or(self.elided).map(|it| format!("{it} "));
                let target = self.of_type(type_)?;
                format!("&{}{}{target}", lifetime.unwrap_or_default(), mutability(is_mutable))
            }
            Type::FunctionPointer(function) => {
                let inputs = function.sig.inputs.iter().map(|(_, kind)| kind);
                format!("fn{}", self.call(inputs, &function.sig.output)?)
            }
            Type::QualifiedPath { name, self_type, trait_: Some(owner), .. } => {
                format!(
                    "<{} as {}>::{name}",
                    self.of_type(self_type)?,
                    self.path(owner, Vec::new())?
                )
            }
            _ => bail!("cannot write the type {kind:?}"),
        })
    }

    /// `bindings` are associated types to add to its arguments, such as `Item = u8`.
    pub fn path(self, path: &Path, bindings: Vec<String>) -> Result<String> {
        let name = self.exports.path(self.krate, path.id)?;
        let mut parts = Vec::new();
        match path.args.as_deref() {
            Some(GenericArgs::Parenthesized { inputs, output }) => {
                return Ok(format!("{name}{}", self.call(inputs, output)?));
            }
            Some(GenericArgs::AngleBracketed { args, constraints }) => {
                for arg in args {
                    parts.push(match arg {
                        GenericArg::Lifetime(lifetime) => self.lifetime(lifetime),
                        GenericArg::Type(kind) => self.of_type(kind)?,
                        GenericArg::Const(constant) => constant.expr.clone(),
                        GenericArg::Infer => "_".to_owned(),
                    });
                }
                for it in constraints {
                    parts.push(match &it.binding {
                        AssocItemConstraintKind::Equality(Term::Type(kind)) => {
                            format!("{} = {}", it.name, self.of_type(kind)?)
                        }
                        AssocItemConstraintKind::Constraint(bounds) => {
                            format!("{}: {}", it.name, self.bounds(bounds)?)
                        }
                        other => bail!("cannot write the constraint {other:?}"),
                    });
                }
            }
            _ => {}
        }
        Ok(name + &angled(&[parts, bindings].concat()))
    }

    pub fn bounds(self, bounds: &[GenericBound]) -> Result<String> {
        let bound = |bound: &GenericBound| {
            Ok(match bound {
                GenericBound::TraitBound { trait_, generic_params, modifier } => {
                    let maybe = if *modifier == TraitBoundModifier::Maybe { "?" } else { "" };
                    format!("{}{maybe}{}", binder(generic_params), self.path(trait_, Vec::new())?)
                }
                GenericBound::Outlives(lifetime) => self.lifetime(lifetime),
                GenericBound::Use(captured) => {
                    let names = captured.iter().map(|it| match it {
                        PreciseCapturingArg::Lifetime(name) => self.lifetime(name),
                        PreciseCapturingArg::Param(name) => name.clone(),
                    });
                    format!("use<{}>", Vec::from_iter(names).join(", "))
                }
            })
        };
        Ok(bounds.iter().map(bound).collect::<Result<Vec<_>>>()?.join(" + "))
    }

    pub fn parameters(self, outer: &Parameters, generics: &Generics) -> Result<Parameters> {
        let mut all = outer.clone();
        for GenericParamDef { name, kind } in &generics.params {
            match kind {
                GenericParamDefKind::Type { is_synthetic: true, .. } => continue,
                GenericParamDefKind::Type { bounds, .. } => all.bound(name, &self.bounds(bounds)?),
                GenericParamDefKind::Lifetime { outlives } => {
                    all.bound(name, &outlives.join(" + "))
                }
                GenericParamDefKind::Const { .. } => {
                    bail!("cannot write the const parameter {name}")
                }
            }
            all.names.push(name.clone());
        }
        for predicate in &generics.where_predicates {
            let WherePredicate::BoundPredicate { type_, bounds, generic_params } = predicate else {
                bail!("cannot write the predicate {predicate:?}");
            };
            all.bound(&(binder(generic_params) + &self.of_type(type_)?), &self.bounds(bounds)?);
        }
        Ok(all)
    }

    /// `(A, B) -> C`. Lifetimes that are left out in it are its own.
    fn call<'t>(
        self,
        inputs: impl IntoIterator<Item = &'t Type>,
        output: &Option<Type>,
    ) -> Result<String> {
        let inner = Syntax { elided: None, ..self };
        Ok(format!("({}){}", inner.types(inputs)?, inner.output(output)?))
    }

    /// ` -> T`, or nothing.
    pub fn output(self, output: &Option<Type>) -> Result<String> {
        output.as_ref().map_or(Ok(String::new()), |it| Ok(format!(" -> {}", self.of_type(it)?)))
    }

    fn types<'t>(self, types: impl IntoIterator<Item = &'t Type>) -> Result<String> {
        Ok(types.into_iter().map(|it| self.of_type(it)).collect::<Result<Vec<_>>>()?.join(", "))
    }

    fn lifetime(self, name: &str) -> String {
        self.elided.filter(|_| name == "'_").unwrap_or(name).to_owned()
    }
}

/// `for<'a> `, or nothing.
fn binder(parameters: &[GenericParamDef]) -> String {
    let names: Vec<String> = parameters.iter().map(|it| it.name.clone()).collect();
    if names.is_empty() { String::new() } else { format!("for{} ", angled(&names)) }
}
