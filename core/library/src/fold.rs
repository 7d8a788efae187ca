//! Text as a search compares it.

use icu_normalizer::uts46::Uts46MapperBorrowed;

/// Without case, accents, or the wide and narrow forms of East Asian keyboards.
///
/// It takes the mapping that host names get, whose tables the apps have already. Unicode's
/// decompositions would make the web app larger.
pub(crate) fn fold(text: &str) -> String {
    // By way of capitals, so that ß is ss and every sigma is the same.
    let (capitals, mapper) = (text.to_uppercase(), Uts46MapperBorrowed::new());
    let mapped = mapper.map_normalize(capitals.chars());
    mapped.filter(|c| !matches!(c, '\0' | '\u{300}'..='\u{36f}')).map(unaccented).collect()
}

/// For the small letters of European languages, Vietnamese, and romanised East Asian names.
fn unaccented(letter: char) -> char {
    match letter {
        'à'..='å' | 'ā'..='ą' | 'ǎ' | 'ạ'..='ặ' => 'a',
        'ç' | 'ć'..='č' => 'c',
        'ď'..='đ' => 'd',
        'è'..='ë' | 'ē'..='ě' | 'ẹ'..='ệ' => 'e',
        'ĝ'..='ģ' => 'g',
        'ì'..='ï' | 'ĩ'..='į' | 'ǐ' | 'ỉ'..='ị' => 'i',
        'ķ' => 'k',
        'ĺ'..='ł' => 'l',
        'ñ' | 'ń'..='ň' => 'n',
        'ò'..='ö' | 'ø' | 'ō'..='ő' | 'ơ' | 'ǒ' | 'ọ'..='ợ' => 'o',
        'ŕ'..='ř' => 'r',
        'ś'..='š' | 'ș' => 's',
        'ţ'..='ť' | 'ț' => 't',
        'ù'..='ü' | 'ũ'..='ų' | 'ư' | 'ǔ'..='ǜ' | 'ụ'..='ự' => 'u',
        'ý' | 'ÿ' | 'ỳ'..='ỹ' => 'y',
        'ź'..='ž' => 'z',
        'ά' => 'α',
        'έ' => 'ε',
        'ή' => 'η',
        'ί' | 'ϊ' => 'ι',
        'ό' => 'ο',
        'ύ' | 'ϋ' => 'υ',
        'ώ' => 'ω',
        'ё' => 'е',
        other => other,
    }
}
