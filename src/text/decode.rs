//! Files as people really save them, to plain `\n` text and back to the same bytes.

use std::borrow::Cow;
use std::collections::{HashMap, VecDeque};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE};

/// A byte that is not UTF-8 is carried as this plus its value, in a private-use plane, and written back as it was.
const STRAY_BYTES: u32 = 0x10_FF00;

/// Below this many non-ASCII bytes the detector takes GBK for Korean or Cyrillic.
const SHORT_SAMPLE: usize = 80;

#[derive(Clone, Debug)]
pub struct Decoded {
    pub text: String,
    pub style: Style,
}

/// How a file was saved.
#[derive(Clone, Debug)]
pub struct Style {
    encoding: &'static Encoding,
    bom: bool,
    stray_bytes: bool,
    ending: &'static str,
    /// In a file that mixes line ends, those of each line, in order of appearance.
    mixed_endings: HashMap<String, VecDeque<&'static str>>,
}

impl Default for Style {
    fn default() -> Self {
        Self { encoding: UTF_8, bom: false, stray_bytes: false, ending: "\n", mixed_endings: HashMap::new() }
    }
}

/// `None` for bytes that are not text.
pub fn decode(bytes: &[u8]) -> Option<Decoded> {
    let (marked, bom_length) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[bom_length.unwrap_or(0)..];
    let mut style = Style { bom: marked.is_some(), ..Style::default() };
    style.encoding = marked.or_else(|| unmarked_utf16(bytes)).unwrap_or_else(|| guess(bytes));
    let is_utf16 = style.encoding == UTF_16LE || style.encoding == UTF_16BE;
    let text = match style.encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) if is_utf16 || style.encoding.encode(&text).0 == bytes => {
            if has_carriers(&text) {
                carry_stray_bytes(text.as_bytes()).into()
            } else {
                text
            }
        }
        _ if is_utf16 => return None,
        _ => {
            (style.encoding, style.stray_bytes) = (UTF_8, true);
            Cow::Owned(carry_stray_bytes(bytes))
        }
    };
    (!text.contains('\0')).then(|| Decoded { text: style.learn_endings(text), style })
}

fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if !bytes.contains(&0) {
        return None;
    }
    let zeros = |parity| bytes.iter().skip(parity).step_by(2).take(512).filter(|&&byte| byte == 0).count();
    let enough = (bytes.len().min(1024) / 8).max(2);
    match (zeros(0), zeros(1)) {
        (even, odd) if odd >= enough && even * 8 <= odd => Some(UTF_16LE),
        (even, odd) if even >= enough && odd * 8 <= even => Some(UTF_16BE),
        _ => None,
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() || is_damaged_utf8(bytes) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // GB18030 extends GBK to all of Unicode, so whatever is added can be written.
    if guess == GBK || is_short_common_chinese(bytes) { GB18030 } else { guess }
}

/// Whether the sound characters outweigh the faults. The detector would turn all of them into nonsense.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    const FAULT: usize = 4;
    // Two-byte sequences turn up in GBK by chance. Longer ones and accented letters hardly do.
    let weight = |c: char| match c {
        '\0'..='\x7f' => 0,
        'À'..='ÿ' | '\u{800}'.. => FAULT,
        _ => 1,
    };
    let sound: usize = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).map(weight).sum();
    sound >= FAULT * bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
}

fn is_short_common_chinese(bytes: &[u8]) -> bool {
    let is_common = |pair: &[u8]| matches!(pair, [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe]);
    bytes.iter().filter(|byte| !byte.is_ascii()).count() < SHORT_SAMPLE
        && bytes.split(u8::is_ascii).all(|run| run.chunks(2).all(is_common))
}

fn carry_stray_bytes(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            // The file's own use of the carrying range is carried too, or it would come back as one byte.
            if stray_byte(c).is_some() {
                text.extend(c.to_string().bytes().filter_map(carry));
            } else {
                text.push(c);
            }
        }
        text.extend(chunk.invalid().iter().copied().filter_map(carry));
    }
    text
}

fn carry(byte: u8) -> Option<char> {
    char::from_u32(STRAY_BYTES + u32::from(byte))
}

pub(super) fn stray_byte(c: char) -> Option<u8> {
    u8::try_from(u32::from(c).checked_sub(STRAY_BYTES)?).ok().filter(|byte| !byte.is_ascii())
}

fn has_carriers(text: &str) -> bool {
    // Only the last plane's characters start with this byte, and looking for a byte is quick.
    text.as_bytes().contains(&0xf4) && text.contains(|c| stray_byte(c).is_some())
}

/// UTF-8, with each carried byte as itself again.
fn put_down_stray_bytes(text: String) -> Vec<u8> {
    if !has_carriers(&text) {
        return text.into_bytes();
    }
    let mut bytes = Vec::with_capacity(text.len());
    for c in text.chars() {
        match stray_byte(c) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(c.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes
}

impl Style {
    /// Whether the file held bytes that belong to no encoding that was tried.
    pub fn has_stray_bytes(&self) -> bool {
        self.stray_bytes
    }

    fn learn_endings(&mut self, text: Cow<str>) -> String {
        if !text.contains('\r') {
            return text.into_owned();
        }
        let (crlf, all) = (text.matches("\r\n").count(), text.matches('\n').count());
        if all == 0 {
            self.ending = "\r";
            return text.replace('\r', "\n");
        }
        self.ending = if crlf * 2 > all { "\r\n" } else { "\n" };
        if crlf != all {
            for line in text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')) {
                let (line, ending) = line.strip_suffix('\r').map_or((line, "\n"), |line| (line, "\r\n"));
                self.mixed_endings.entry(line.to_owned()).or_default().push_back(ending);
            }
        }
        text.replace("\r\n", "\n")
    }

    /// Text that the file's encoding cannot hold turns the file into UTF-8, which loses nothing. So do stray bytes
    /// that came from another file.
    pub fn encode(mut self, text: &str) -> Vec<u8> {
        let mut whole = String::from(if self.bom { "\u{feff}" } else { "" });
        for line in text.split_inclusive('\n') {
            let bare = line.strip_suffix('\n');
            whole.push_str(bare.unwrap_or(line));
            if let Some(bare) = bare {
                whole.push_str(self.mixed_endings.get_mut(bare).and_then(VecDeque::pop_front).unwrap_or(self.ending));
            }
        }
        let utf8 = put_down_stray_bytes(whole);
        let Ok(whole) = str::from_utf8(&utf8) else { return utf8 };
        if self.encoding == UTF_16LE {
            whole.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            whole.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            let (bytes, _, unmappable) = self.encoding.encode(whole);
            if unmappable { utf8 } else { bytes.into_owned() }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn text_of(bytes: &[u8]) -> String {
        decode(bytes).unwrap().text
    }

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let text = "# 缓存\n\nline\n";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(text_of(&GBK.encode(text).0), text);
        assert_eq!(text_of(&utf16), text);
        assert_eq!(text_of(&[&[0xff, 0xfe], &utf16[..]].concat()), text);
        assert_eq!(text_of("\u{feff}# 缓存\r\n\r\nline\r\n".as_bytes()), text);
        assert_eq!(text_of("# 缓存\r\rline\r".as_bytes()), text);
        assert_eq!(text_of(b"it\x92s here"), "it’s here");
        assert!(decode(b"\x89PNG\0\0\0\rIHDR\0\0\x01\0").is_none());
    }

    #[test]
    fn an_edit_keeps_stray_bytes_and_each_line_end() {
        let Decoded { text, style } = decode(b"a \xe2\x80\x94 \x92\r\nb\nc\r\n").unwrap();
        assert_eq!(style.encode(&format!("{text}d\n")), b"a \xe2\x80\x94 \x92\r\nb\nc\r\nd\r\n");
    }

    /// UTF-8, with a BOM, UTF-16 in both orders, and GB18030.
    fn ways_to_save(text: &str) -> [Vec<u8>; 5] {
        let marked = format!("\u{feff}{text}");
        [
            text.into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            GB18030.encode(text).0.into(),
        ]
    }

    #[test]
    fn stray_bytes_that_move_to_another_file_arrive_as_themselves() {
        let broken = ["订单".as_bytes(), b"\xe6\xb5\n"].concat();
        for file in ways_to_save("# 缓存\n") {
            let Decoded { text, style } = decode(&file).unwrap();
            let written = style.encode(&(text + &text_of(&broken)));
            assert!(written.ends_with(&["# 缓存\n".as_bytes(), &broken].concat()), "{written:x?}");
        }
    }

    #[test]
    fn no_character_is_written_as_a_line_end_or_a_nul() {
        let Decoded { style, .. } = decode(b"\xe2\x80\x94\x92").unwrap();
        assert_eq!(style.encode("\u{10ff0a}\u{10ff00}"), "\u{10ff0a}\u{10ff00}".as_bytes());
    }

    #[test]
    fn one_bad_byte_does_not_garble_the_rest_in_any_script() {
        for sound in ["café ", "сначала тесты ", "先跑测试"] {
            for fault in [&b"\x92"[..], b"\xe8\xae"] {
                assert!(text_of(&[sound.as_bytes(), fault, b" end"].concat()).starts_with(sound), "{sound}");
            }
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn unchanged_text_comes_back_byte_for_byte(
            bytes in prop::collection::vec(prop_oneof![any::<u8>(), Just(b'\r'), Just(b'\n'), Just(b'a')], 0..48)
        ) {
            if let Some(Decoded { text, style }) = decode(&bytes) {
                prop_assert_eq!(style.encode(&text), bytes);
            }
        }

        #[test]
        fn so_does_text_in_every_encoding(text in crate::testing::text_of(&["缓存", "line", "\r\n", "é", "\u{10ff92}"], 16)) {
            for bytes in ways_to_save(&text) {
                match decode(&bytes) {
                    Some(Decoded { text, style }) => prop_assert_eq!(style.encode(&text), bytes),
                    None => prop_assert!(text.contains('\0')),
                }
            }
        }
    }
}
