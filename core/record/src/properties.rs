//! The properties of all of a tree's nodes, in two flat arrays.

use std::ops::Range;

/// Less waste than this is not worth a pass over the tree.
const MIN_WASTE: usize = 4096;

/// Where one node's values lie. They are side by side, in the file's order.
pub(crate) type Span = Range<u32>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Properties {
    entries: Vec<Entry>,
    /// Names and values end to end. Values keep SGF's escapes, so unknown ones survive exactly.
    text: String,
    /// How many bytes the values in use take in a file.
    file_bytes: usize,
    /// How many bytes of the arrays edits have left behind.
    waste: usize,
}

/// One value of a property.
#[derive(Clone, Debug)]
struct Entry {
    name: Range<u32>,
    value: Range<u32>,
}

/// How many bytes a property takes in a file.
pub(crate) fn file_bytes<S: AsRef<str>>(name: &str, values: impl IntoIterator<Item = S>) -> usize {
    let bytes: usize = values.into_iter().map(|value| value.as_ref().len() + "[]".len()).sum();
    if bytes == 0 { 0 } else { name.len() + bytes }
}

impl Properties {
    /// The name and the escaped text of every value.
    pub fn values(&self, span: &Span) -> impl Iterator<Item = (&str, &str)> + use<'_> {
        self.entries(span).iter().map(|entry| (self.slice(&entry.name), self.slice(&entry.value)))
    }

    /// Each property's name, with its escaped values.
    pub fn grouped(
        &self,
        span: &Span,
    ) -> impl Iterator<Item = (&str, impl Iterator<Item = &str> + use<'_>)> + use<'_> {
        self.entries(span).chunk_by(|a, b| a.name == b.name).map(|property| {
            (self.slice(&property[0].name), property.iter().map(|entry| self.slice(&entry.value)))
        })
    }

    pub fn file_bytes(&self) -> usize {
        self.file_bytes
    }

    /// Adds values that are already escaped.
    pub fn add<S: AsRef<str>>(
        &mut self,
        span: &mut Span,
        name: &str,
        values: impl IntoIterator<Item = S>,
    ) {
        let mut values = values.into_iter().peekable();
        if values.peek().is_none() {
            return;
        }
        // Only the last span has room to grow.
        if span.end as usize != self.entries.len() {
            let start = self.entries.len() as u32;
            self.entries.extend_from_within(span.start as usize..span.end as usize);
            self.waste += span.len() * size_of::<Entry>();
            span.start = start;
        }
        self.file_bytes += name.len();
        let name = self.store(name);
        for value in values {
            self.file_bytes += value.as_ref().len() + "[]".len();
            let value = self.store(value.as_ref());
            self.entries.push(Entry { name: name.clone(), value });
        }
        span.end = self.entries.len() as u32;
    }

    /// Removes each value for whose name `goes` says so. It is asked once a value, in order.
    pub fn remove(&mut self, span: &mut Span, mut goes: impl FnMut(&str) -> bool) {
        let before = self.file_bytes_of(span);
        let mut kept = span.start as usize;
        for index in span.start as usize..span.end as usize {
            if !goes(self.slice(&self.entries[index].name)) {
                self.entries.swap(kept, index);
                kept += 1;
            }
        }
        let removed = span.end as usize - kept;
        span.end = kept as u32;
        let freed = before - self.file_bytes_of(span);
        self.file_bytes -= freed;
        self.waste += freed + removed * size_of::<Entry>();
    }

    /// Drops the waste once it is half of all. `spans` are all that are in use.
    pub fn compact<'a>(&mut self, spans: impl ExactSizeIterator<Item = &'a mut Span>) {
        let work = self.text.len() + size_of_val(&self.entries[..]) + spans.len();
        if self.waste < MIN_WASTE.max(work / 2) {
            return;
        }
        let old = std::mem::take(self);
        for span in spans {
            for (name, values) in old.grouped(&std::mem::take(span)) {
                self.add(span, name, values);
            }
        }
    }

    fn file_bytes_of(&self, span: &Span) -> usize {
        self.grouped(span).map(|(name, values)| file_bytes(name, values)).sum()
    }

    fn entries(&self, span: &Span) -> &[Entry] {
        &self.entries[span.start as usize..span.end as usize]
    }

    fn store(&mut self, text: &str) -> Range<u32> {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        start..self.text.len() as u32
    }

    fn slice(&self, range: &Range<u32>) -> &str {
        &self.text[range.start as usize..range.end as usize]
    }
}
