//! `log` and `undo`.

use crate::sandbox::{Sandbox, assert_has, read, strings, tree, write};

#[test]
fn each_undo_walks_one_change_further_back_to_the_same_bytes() {
    let sandbox = Sandbox::new();
    sandbox.save("Dates are UTC", "Convert at the edge.", &[]);
    let changes: [&[&str]; 6] = [
        &["save", "Logs are JSON", "--body", "One object a line."],
        &["save", "Dates are UTC", "--summary", "Everywhere"],
        &["pin", "Logs"],
        &["save", "Times are UTC", "--body", "And dates.", "--replaces", "Dates are UTC"],
        &["forget", "Logs"],
        &["restore", "Logs"],
    ];
    let states: Vec<_> = changes.iter().map(|change| (tree(&sandbox.store()), sandbox.ok(change)).0).collect();
    for state in states.into_iter().rev() {
        sandbox.ok(&["undo"]);
        assert_eq!(tree(&sandbox.store()), state);
    }
}

#[test]
fn an_older_change_is_undone_around_newer_ones_and_an_undo_can_be_undone() {
    let sandbox = Sandbox::new();
    sandbox.save("Dates are UTC", "a", &[]);
    sandbox.save("Logs are JSON", "b", &[]);
    sandbox.ok(&["undo", "1"]);
    assert_eq!(read(&sandbox.store().join("MEMORY.md")), "- [Logs are JSON](rule-logs-are-json.md)\n");
    assert_has(&sandbox.refused(&["undo", "1"]), "already undone");

    sandbox.ok(&["undo", "3"]);
    assert_eq!(sandbox.titles(), ["Dates are UTC", "Logs are JSON"]);
    assert_eq!(sandbox.json(&["log"])["changes"][3]["undone"], false);
}

#[test]
fn undo_never_overwrites_a_later_edit_or_reaches_another_project() {
    let sandbox = Sandbox::new();
    let file = sandbox.save("Dates are UTC", "a", &[]);
    let other = sandbox.repo("other");
    assert_has(&other.refused(&["undo"]), "nothing to undo");
    other.save("Answer briefly", "b", &["--global"]);

    write(&file, "mine");
    assert_has(&sandbox.refused(&["undo"]), "has changed since");
    assert_eq!(read(&file), "mine");
    assert_eq!(strings(&other.json(&["log"])["changes"], "summary"), ["save [global] Answer briefly"]);
}

#[test]
fn undo_in_a_copied_or_moved_home_acts_on_that_home() {
    let sandbox = Sandbox::new();
    sandbox.save("Dates are UTC", "a", &[]);
    sandbox.save("Answer briefly", "b", &["--global"]);
    let (original, copy) = (tree(&sandbox.data), sandbox.with("MEMCARD_HOME", "~/copy"));
    for names_its_home in [true, false] {
        for (path, bytes) in &original {
            let is_record = path.starts_with(sandbox.data.join("state/journal")) && !names_its_home;
            let bytes =
                if is_record { read(path).replacen("\"home\":", "\"other\":", 1).into() } else { bytes.clone() };
            write(&sandbox.root.join("copy").join(path.strip_prefix(&sandbox.data).unwrap()), bytes);
        }
        copy.ok(&["undo"]);
        copy.ok(&["undo"]);
        assert!(copy.titles().is_empty() && tree(&sandbox.data) == original);
        std::fs::remove_dir_all(sandbox.root.join("copy")).unwrap();
    }

    std::fs::rename(&sandbox.data, sandbox.root.join("copy")).unwrap();
    assert_has(&copy.ok(&["history", "Dates are UTC"]), "save [shop] Dates are UTC");
    copy.ok(&["undo"]);
    assert_eq!(copy.titles(), ["Dates are UTC"]);
}

#[test]
fn a_dry_run_changes_nothing_and_the_journal_is_bounded() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["config", "set", "journal.changes", "2"]);
    for title in ["One", "Two", "Three"] {
        sandbox.save(title, title, &[]);
    }
    let before = tree(&sandbox.store());
    assert_has(&sandbox.ok(&["undo", "--dry-run"]), "rule-three.md");
    assert_eq!(tree(&sandbox.store()), before);
    assert_eq!(strings(&sandbox.json(&["log"])["changes"], "summary"), ["save [shop] Three", "save [shop] Two"]);
}
