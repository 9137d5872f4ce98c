//! Links as people write them, with the bytes of each destination, so that one can be rewritten in place.
//!
//! Strict Markdown ends a destination at a space, and people's file names have spaces. So the parser only says where
//! code is, and the links are read here.

use std::ops::Range;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::text::markdown::destination;

/// No link is looked for further than this many bytes, so a line full of brackets stays cheap.
const REACH: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A link or an image, in Markdown or HTML, or a link definition.
    Path,
    /// `[[name]]`, or Serena's `mem:name`.
    Name,
    /// `@path` in an instruction file.
    Import,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub kind: Kind,
    pub range: Range<usize>,
    /// What the reader sees. Empty where that is the target.
    pub label: Range<usize>,
    /// The path or name as written, without an anchor.
    pub written: Range<usize>,
    /// The same with its escapes resolved.
    pub target: String,
}

/// Code, in order. With `comments`, HTML comments too.
pub fn code_ranges(text: &str, comments: bool) -> Vec<Range<usize>> {
    let is_hidden = |event: &Event, range: &Range<usize>| match event {
        Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => true,
        Event::InlineHtml(_) | Event::Start(Tag::HtmlBlock) => {
            comments && text[range.clone()].trim_start().starts_with("<!--")
        }
        _ => false,
    };
    let events = Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter();
    events.filter(|(event, range)| is_hidden(event, range)).map(|(_, range)| range).collect()
}

/// The line that closes a fence or a comment which `text` leaves open.
pub fn closing_line(text: &str) -> Option<String> {
    if !["```", "~~~", "<!--"].iter().any(|mark| text.contains(mark)) {
        return None;
    }
    let probe = format!("{text}\n\nmore");
    let open = code_ranges(&probe, true).pop().filter(|code| code.end == probe.len())?;
    let block = probe[open].trim_start();
    if block.starts_with("<!--") {
        return Some("-->\n".to_owned());
    }
    let fence = block.chars().take_while(|&mark| block.starts_with(mark) && "`~".contains(mark));
    Some(fence.chain(['\n']).collect())
}

/// Whether one of `ranges`, which are in order, holds `offset`.
pub fn covers(ranges: &[Range<usize>], offset: usize) -> bool {
    ranges.get(ranges.partition_point(|range| range.end <= offset)).is_some_and(|range| range.start <= offset)
}

/// The local links outside code, in order. URLs and bare anchors lead to no file, and are left out.
pub fn find(text: &str) -> Vec<Link> {
    if !["](", "[[", "]:", "`mem:", "<a", "<A", "<img", "<IMG"].iter().any(|mark| text.contains(mark)) {
        return Vec::new();
    }
    let code = code_ranges(text, true);
    let marks = |mark: &'static str| {
        text.match_indices(mark).map(|(at, _)| at).filter(|&at| !covers(&code, at) && !is_escaped(text, at))
    };
    let mut links: Vec<Link> = marks("](").filter_map(|at| inline(text, at)).collect();
    links.extend(marks("]:").filter_map(|at| definition(text, at)));
    links.extend(marks("[[").filter_map(|at| wikilink(text, at)));
    links.extend(marks("<").filter_map(|at| html(text, at)));
    links.extend(code.iter().filter_map(|range| serena_pointer(text, range.clone())));
    links.sort_by_key(|link| link.written.start);
    links.dedup_by(|next, kept| next.written.start < kept.written.end);
    links
}

/// The `@path` words outside code. Only the disk can tell one from a mention of a person.
pub fn imports(text: &str) -> Vec<Link> {
    let code = code_ranges(text, true);
    let import = |(at, _): (usize, &str)| {
        let starts_word = text[..at].chars().next_back().is_none_or(char::is_whitespace);
        let word =
            line_from(text, at + 1).split([' ', '\t', '，', '。']).next()?.trim_end_matches([',', '.', ';', ')']);
        let written = at + 1..at + 1 + word.len();
        (starts_word && !word.is_empty() && !covers(&code, at)).then(|| Link {
            kind: Kind::Import,
            range: at..written.end,
            label: at..at,
            written,
            target: word.into(),
        })
    };
    text.match_indices('@').filter_map(import).collect()
}

fn is_escaped(text: &str, at: usize) -> bool {
    text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}

fn line_from(text: &str, start: usize) -> &str {
    text[start..text.floor_char_boundary(start + REACH)].split('\n').next().unwrap_or_default()
}

/// The `[` that the `]` at `close` closes.
fn opening_bracket(text: &str, close: usize) -> Option<usize> {
    let mut depth = 0;
    let before = (close.saturating_sub(REACH)..close).rev().map(|at| (at, text.as_bytes()[at]));
    for (at, byte) in before.take_while(|&(at, _)| !text.as_bytes()[at..].starts_with(b"\n\n")) {
        match byte {
            b'[' | b']' if is_escaped(text, at) => {}
            b'[' if depth == 0 => return Some(at),
            b'[' => depth -= 1,
            b']' => depth += 1,
            _ => {}
        }
    }
    None
}

fn inline(text: &str, close: usize) -> Option<Link> {
    let (open, start) = (opening_bracket(text, close)?, close + 2);
    let rest = line_from(text, start);
    let after_angle = if rest.trim_start().starts_with('<') { rest.find('>')? } else { 0 };
    let mut depth = 0;
    let (length, _) = rest.char_indices().filter(|&(at, _)| at >= after_angle).find(|&(at, c)| {
        if matches!(c, '(' | ')') && !is_escaped(rest, at) {
            depth += if c == '(' { 1 } else { -1 };
        }
        depth < 0
    })?;
    path_link(text, open..start + length + 1, open + 1..close, start..start + length)
}

fn definition(text: &str, close: usize) -> Option<Link> {
    let open = opening_bracket(text, close)?;
    let starts_line = text[..open].trim_end_matches(' ').chars().next_back().is_none_or(|c| c == '\n');
    let end = close + 2 + line_from(text, close + 2).len();
    let link = path_link(text, open..end, open..open, close + 2..end)?;
    // `[Note]: some words` is a sentence, and `[^1]:` a footnote.
    let is_path = link.target.contains(['.', '/']) && !link.target.contains(' ');
    (starts_line && is_path && !text[open..].starts_with("[^")).then_some(link)
}

/// The `<a href="…">` or `<img src="…">` that starts at `open`.
fn html(text: &str, open: usize) -> Option<Link> {
    let rest = &text[open..text.floor_char_boundary(open + REACH)];
    let tag = rest[..=rest.find('>')?].to_ascii_lowercase();
    let attribute = match tag.split_ascii_whitespace().next()? {
        "<a" => "href=",
        "<img" => "src=",
        _ => return None,
    };
    let (name, _) = tag.match_indices(attribute).find(|&(at, _)| tag[..at].ends_with(char::is_whitespace))?;
    let quote = tag[name + attribute.len()..].chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let start = name + attribute.len() + 1;
    let length = tag[start..].find([quote, '?'])?;
    let closing = line_from(text, open + tag.len()).find("</a>").filter(|_| attribute == "href=");
    let end = open + tag.len() + closing.map_or(0, |at| at + "</a>".len());
    path_link(text, open..end, open..open, open + start..open + start + length)
}

fn path_link(text: &str, range: Range<usize>, label: Range<usize>, inside: Range<usize>) -> Option<Link> {
    let whole = text[inside.clone()].trim_start();
    let mut start = inside.end - whole.len();
    let whole = whole.trim_end();
    let path = if let Some(angled) = whole.strip_prefix('<') {
        start += 1;
        angled.split('>').next()?
    } else {
        let untitled =
            ['"', '\''].iter().find_map(|&quote| whole.strip_suffix(quote)?.split_once(&format!(" {quote}")));
        untitled.map_or(whole, |(path, _)| path.trim_end())
    };
    // In `C#-notes.md` the `#` is part of the name.
    let path = path
        .rsplit_once('#')
        .filter(|(name, _)| name.contains('.') || !path.contains('.') || name.is_empty())
        .map_or(path, |(name, _)| name);
    let is_scheme =
        |scheme: &str| scheme.len() > 1 && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-".contains(c));
    let is_url = path.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme))
        || path.starts_with("//")
        || path.starts_with("www.");
    let (written, target) = (start..start + path.len(), unescape(path));
    (!is_url && !path.is_empty()).then_some(Link { kind: Kind::Path, range, label, written, target })
}

/// A backslash before punctuation is Markdown's escape, and any other is Windows' separator.
fn unescape(path: &str) -> String {
    let mut plain = String::new();
    let mut chars = path.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped =
            (c == '\\').then(|| chars.next_if(|next| next.is_ascii_punctuation() || *next == ' ').unwrap_or('/'));
        plain.push(escaped.unwrap_or(c));
    }
    percent_decode_str(&plain).decode_utf8_lossy().into_owned()
}

fn wikilink(text: &str, at: usize) -> Option<Link> {
    let (inside, after) = line_from(text, at + 2).split_once("]]")?;
    let name = inside.split(['|', '#']).next()?.trim_end_matches('\\');
    let is_link = !name.trim().is_empty() && !inside.contains(['[', ']']) && !after.starts_with('(');
    let (range, written) = (at..at + inside.len() + 4, at + 2..at + 2 + name.len());
    is_link.then(|| Link { kind: Kind::Name, range, label: at..at, written, target: name.trim().to_owned() })
}

fn serena_pointer(text: &str, range: Range<usize>) -> Option<Link> {
    let name = text[range.clone()].strip_prefix("`mem:")?.strip_suffix('`')?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_/.".contains(c));
    let (written, label) = (range.end - 1 - name.len()..range.end - 1, range.start..range.start);
    is_name.then(|| Link { kind: Kind::Name, range, label, written, target: name.to_owned() })
}

impl Link {
    /// The edit that makes this link lead to `target`.
    pub fn leading_to(&self, target: &str) -> (Range<usize>, String) {
        (self.written.clone(), if self.kind == Kind::Path { destination(target) } else { target.to_owned() })
    }
}

/// `text` with each range replaced. Of two edits that overlap, the earlier one is made.
pub fn apply(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let (mut edited, mut copied) = (String::with_capacity(text.len()), 0);
    for (range, replacement) in edits {
        if range.start >= copied {
            edited.extend([&text[copied..range.start], &replacement]);
            copied = range.end;
        }
    }
    edited + &text[copied..]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::markdown::escape;

    const PIECES: &[&str] = &[
        "[",
        "]",
        "(",
        ")",
        "](",
        "[[",
        "]]",
        "]: ",
        "<",
        ">",
        "|",
        "@",
        "a.md",
        "%",
        "<a href=\"",
        "<IMG src='",
        "</a>",
        "`mem:",
    ];

    fn targets(text: &str) -> Vec<String> {
        find(text).into_iter().map(|link| link.target).collect()
    }

    #[test]
    fn names_may_hold_spaces_brackets_and_escapes() {
        let text = "[a [1]](my note (v2).md#top) [b](<c).md> \"t\") [c](a%20b.md 'x') [d](C#.md) [[e|f]] `mem:g`\n\n[h]: h.md\n";
        assert_eq!(targets(text), ["my note (v2).md", "c).md", "a b.md", "C#.md", "e", "g", "h.md"]);
    }

    #[test]
    fn code_comments_and_urls_hold_no_link() {
        let text =
            "`[a](a.md)` [u](https://x.y/z.md) [h](#v1.2) \\[b\\](b.md) <!-- [c](c.md) -->\n\n```\n[[ -f a ]]\n```\n";
        assert_eq!(targets(text), [""; 0]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn a_link_that_we_write_reads_back(title in "a[ -_a-~记]{0,20}", path in "[ -9;-_a-~记]{1,12}") {
            let path = format!("a{path}.md");
            let line = format!("- [{}]({})", escape(&title), destination(&path));
            prop_assert_eq!(find(&line).pop().map(|link| link.target), Some(path));
        }

        #[test]
        fn any_text_gives_ranges_that_can_be_cut(text in crate::testing::text_of(PIECES, 40)) {
            for link in find(&text).into_iter().chain(imports(&text)) {
                prop_assert!([link.range, link.label, link.written].into_iter().all(|range| text.get(range).is_some()));
            }
            let unchanged = find(&text).into_iter().map(|link| (link.written.clone(), text[link.written].to_owned()));
            prop_assert_eq!(apply(&text, unchanged.collect()), text);
        }
    }
}
