use crate::tree::{Node, Tree};
use crate::value::escape;

const LINE_WIDTH: usize = 72;

/// The tree as SGF. `header` goes first in the root and replaces its properties of the same
/// names; an empty value only removes.
pub(crate) fn write(tree: &Tree, header: &[(&str, String)]) -> String {
    let mut out = String::from("(;");
    for (name, value) in header.iter().filter(|entry| !entry.1.is_empty()) {
        out.extend([name, "[", &escape(value), "]"]);
    }
    write_properties(&mut out, tree.root(), |name| header.iter().all(|entry| entry.0 != name));

    let mut line_start = None;
    // For each open variation, the one that comes after it.
    let mut waiting: Vec<Option<Node>> = Vec::new();
    let mut next = tree.root().children().next();
    loop {
        let (node, is_variation) = match next {
            Some(node) => (node, node.next_sibling().is_some()),
            None => {
                out.push(')');
                match waiting.pop() {
                    Some(Some(sibling)) => (sibling, true),
                    Some(None) => continue,
                    None => return out + "\n",
                }
            }
        };
        if is_variation || line_start.is_none_or(|start| out.len() - start >= LINE_WIDTH) {
            out.push('\n');
            line_start = Some(out.len());
        }
        if is_variation {
            out.push('(');
            waiting.push(node.next_sibling());
        }
        out.push(';');
        write_properties(&mut out, node, |_| true);
        next = node.children().next();
    }
}

fn write_properties(out: &mut String, node: Node, wanted: impl Fn(&str) -> bool) {
    for (name, values) in node.raw_properties().filter(|property| wanted(property.0)) {
        out.push_str(name);
        values.for_each(|value| write_value(out, value));
    }
}

/// A value keeps the escapes it was read with, and a bare `]` gains one.
fn write_value(out: &mut String, raw: &str) {
    out.push('[');
    let mut escaped = false;
    for c in raw.chars() {
        if c == ']' && !escaped {
            out.push('\\');
        }
        escaped = c == '\\' && !escaped;
        out.push(c);
    }
    out.push(']');
}
