//! A function's signature as source, to call the function by or to implement it.

use anyhow::Result;
use rustdoc_types::{Function, Type};

use super::syntax::{Parameters, Syntax, angled};

#[derive(Clone)]
pub struct Signature {
    pub parameters: Parameters,
    /// Names and types.
    pub inputs: Vec<(String, String)>,
    pub output: String,
}

impl Signature {
    pub fn of(syntax: Syntax, outer: &Parameters, function: &Function) -> Result<Signature> {
        let mut parameters = syntax.parameters(outer, &function.generics)?;
        let mut output = syntax.output(&function.sig.output)?;
        let mut inputs = Vec::new();
        for ((name, kind), place) in function.sig.inputs.iter().zip(0..) {
            let mut text = syntax.of_type(kind)?;
            // A free function has no `self` for its result to borrow from, unless it says so.
            if name == "self" && matches!(kind, Type::BorrowedRef { lifetime: None, .. }) {
                let borrowed =
                    Syntax { elided: Some("'s"), ..syntax }.output(&function.sig.output)?;
                if borrowed != output {
                    (output, text) = (borrowed, text.replacen('&', "&'s ", 1));
                    parameters.names.push("'s".to_owned());
                }
            }
            inputs.push((if name == "self" { name.clone() } else { format!("a{place}") }, text));
        }
        Ok(Signature { parameters, inputs, output })
    }

    pub fn head(&self, name: &str) -> String {
        let inputs =
            Vec::from_iter(self.inputs.iter().map(|(name, kind)| format!("{name}: {kind}")));
        let (list, clause) = (self.parameters.list(), self.parameters.clause());
        format!("fn {name}{list}({}){}{clause}", inputs.join(", "), self.output)
    }

    /// A function with this signature that hands its arguments to `path`.
    pub fn call(&self, path: &str, outer: &Parameters, function: &Function) -> String {
        let mut caller = self.clone();
        if let Some((name, _)) = caller.inputs.first_mut() {
            *name = "a0".to_owned();
        }
        let own = self.parameters.names[outer.names.len()..].iter();
        let own: Vec<String> = own.filter(|name| !name.starts_with('\'')).cloned().collect();
        let turbofish = if own.is_empty() { String::new() } else { format!("::{}", angled(&own)) };
        let arguments =
            Vec::from_iter(caller.inputs.iter().map(|(name, _)| name.as_str())).join(", ");
        let (before, after) = match &function.header {
            header if header.is_const => ("const ", ""),
            header if header.is_async => ("async ", ".await"),
            _ => ("", ""),
        };
        format!("{before}{} {{ {path}{turbofish}({arguments}){after} }}", caller.head("f$"))
    }
}
