use std::fmt;

/// An invite's code.
///
/// ```
/// use hoshi_protocol::Code;
/// assert_eq!(Code::read(" k7m-4xa ").unwrap().to_string(), "K7M4XA");
/// assert_eq!(Code::read("K7M4X0"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; 6]);

/// None of these is easily taken for another, or for one that is left out.
const SIGNS: &[u8] = b"34679ACDEFGHJKMNPQRTWXY";

impl Code {
    /// `pick` gives a random number below its argument.
    pub fn random(mut pick: impl FnMut(usize) -> usize) -> Code {
        Code(std::array::from_fn(|_| SIGNS[pick(SIGNS.len())]))
    }

    pub fn read(text: &str) -> Option<Code> {
        let typed = text.chars().filter(|&sign| !sign.is_whitespace() && sign != '-');
        let known = |sign: char| {
            u8::try_from(sign.to_ascii_uppercase()).ok().filter(|it| SIGNS.contains(it))
        };
        typed.take(7).map(known).collect::<Option<Vec<u8>>>()?.try_into().ok().map(Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}
