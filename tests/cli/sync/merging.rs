//! One store changed on two machines.

use std::fs;

use serde_json::json;

use super::{Remote, edit, file, settle};
use crate::client::Client;
use crate::sandbox::{Sandbox, assert_has, holders, read, strings, write};

const TITLE: &str = "Deploy on Tuesday";

fn inbox(machine: &Sandbox) -> Vec<String> {
    strings(&machine.json(&["inbox"])["suggestions"], "body")
}

fn index(machine: &Sandbox) -> String {
    read(&machine.store().join("MEMORY.md"))
}

#[test]
fn one_note_merges_by_field_in_any_encoding() {
    let saved_as: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| encoding_rs::GBK.encode(text).0.into(),
    ];
    for encode in saved_as {
        let remote = Remote::new();
        let [laptop, desktop] = remote.pair("First line.\n第二行：周一大家都很忙，不要发布。\nThird line.");
        let (here, there) = (file(&laptop, TITLE), file(&desktop, TITLE));
        edit(&here, "cues: [release]", "cues: [release, ship]\n# ask ops\nowner: ops");
        edit(&here, "First", "1st");
        write(&here, encode(&read(&here)));
        edit(&there, "cues: [release]", "cues:\n  - 上线\n  - release\nwhen: it is production");
        edit(&there, "第二行", "第2行");
        settle(&desktop, &laptop);

        let merged = read(&there);
        for part in ["[上线, release, ship]", "# ask ops", "owner: ops", "when: it is production", "1st line.\n第2行："]
        {
            assert_has(&merged, part);
        }
        assert_eq!(inbox(&laptop), [""; 0]);
    }
}

#[test]
fn a_clash_keeps_both_and_either_answer_reaches_the_other_machine() {
    for (answer, stays, goes) in [("accept", "Fridays", "Sundays"), ("reject", "Sundays", "Fridays")] {
        let remote = Remote::new();
        let [laptop, desktop] = remote.pair("Mondays are busy.");
        let id = laptop.json(&["list"])["memories"][0]["id"].clone();
        laptop.save(TITLE, "Sundays are busy.", &[]);
        desktop.save(TITLE, "Fridays are busy.", &[]);
        laptop.ok(&["sync"]);
        assert_has(&desktop.ok(&["sync"]), "Changed on two machines: 1 memory.\n  [shop] Deploy on Tuesday");
        assert_eq!(laptop.json(&["sync"])["clashes"][0]["title"], TITLE);
        assert_eq!(inbox(&laptop), ["Fridays are busy."]);
        assert_has(
            &laptop.ok(&["inbox", "list"]),
            "two machines) — Fridays are busy.\n        in use now: Sundays are busy.",
        );
        // A later suggestion of the same idea must not sweep the question away.
        laptop.when("2099-01-01T00:00:00Z").run(&["suggest", TITLE, "--body", "Fridays are busy."]);

        laptop.ok(&["inbox", answer, TITLE]);
        settle(&laptop, &desktop);
        let note = read(&file(&desktop, TITLE));
        assert!(note.contains(stays) && !note.contains(goes) && !note.contains("clash"), "{note}");
        assert_eq!(desktop.json(&["list"])["memories"][0]["id"], id);
        assert_eq!(holders(&desktop.store().join("inbox/rejected"), goes).len(), 1);
        assert_eq!(inbox(&desktop), [""; 0]);
    }
}

#[test]
fn one_title_saved_on_both_machines_is_one_memory_and_a_question() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    laptop.save("Package manager", "Use pnpm.", &[]);
    desktop.save("Package manager", "Use yarn.", &[]);
    settle(&laptop, &desktop);
    assert_eq!(laptop.titles(), [TITLE, "Package manager"]);

    laptop.ok(&["forget", "Package manager"]);
    laptop.ok(&["inbox", "accept", "Package manager"]);
    assert_has(&laptop.ok(&["read", "Package manager"]), "Use yarn.");
}

#[test]
fn a_suggestion_does_not_overwrite_what_was_saved_while_it_waited() {
    let machine = Sandbox::new();
    machine.ok(&["suggest", TITLE, "--body", "Mondays are busy."]);
    let note = machine.save(TITLE, "Fridays are busy.", &[]);
    assert_has(&machine.refused(&["inbox", "accept", TITLE]), "saved after this suggestion");
    assert_has(&read(&note), "Fridays");
    machine.ok(&["inbox", "accept", TITLE, "--replaces", TITLE]);
    assert_has(&read(&note), "Mondays");
}

#[test]
fn a_held_save_neither_overwrites_another_nor_outlives_a_forget() {
    let machine = Sandbox::new();
    machine.ok(&["config", "confirm", "always"]);
    let agent = Client::new(&machine);
    for (title, body) in [("[shop] New one", "first fact"), ("New one", "second different fact"), (TITLE, "Busy.")] {
        agent.call("memory_save", &json!({"title": title, "body": body}));
    }
    assert_has(&agent.call("memory_forget", &json!({"title": TITLE})), "now rejected");
    let ids = strings(&machine.json(&["inbox"])["suggestions"], "id");
    assert_eq!(ids.len(), 2);
    machine.ok(&["inbox", "accept", &ids[0]]);
    assert_has(&machine.refused(&["inbox", "accept", &ids[1]]), "saved after this suggestion");
}

#[test]
fn different_notes_with_one_file_name_both_stay() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    for (machine, title) in [(&laptop, "Use C++"), (&desktop, "Use C#")] {
        let note = machine.save(title, "See [more](rule-use-c-detail/why.md).", &[]);
        write(&note.with_file_name("rule-use-c-detail/why.md"), title);
    }
    settle(&laptop, &desktop);
    assert_has(&index(&laptop), "[Use C++](rule-use-c.md)");
    assert_has(&index(&laptop), "[Use C#](rule-use-c-2.md)");
    assert_has(&read(&file(&laptop, "Use C#")), "(rule-use-c-2-detail/why.md)");
    assert_eq!(read(&laptop.store().join("rule-use-c-2-detail/why.md")), "Use C#");
    assert_eq!(inbox(&laptop), [""; 0]);
}

#[test]
fn an_edit_outlives_a_forget_or_a_purge_whichever_syncs_first() {
    for (forget, is_edit_first) in
        [(&["forget", TITLE][..], true), (&["forget", TITLE], false), (&["forget", "--purge", TITLE], false)]
    {
        let remote = Remote::new();
        let [laptop, desktop] = remote.pair("Mondays are busy.");
        laptop.save(TITLE, "Fridays are busy.", &[]);
        desktop.ok(forget);
        let (first, second) = if is_edit_first { (&laptop, &desktop) } else { (&desktop, &laptop) };
        settle(first, second);
        let note = read(&file(&desktop, TITLE));
        assert!(note.contains("Fridays") && !note.contains("archived"), "{note}");
        assert!(holders(&desktop.store().join("archive"), TITLE).is_empty());
        assert_eq!(index(&desktop).matches(TITLE).count(), 1);
    }
}

#[test]
fn a_forget_holds_against_a_note_that_only_got_other_line_ends() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    let note = file(&laptop, TITLE);
    write(&note, read(&note).replace('\n', "\r\n"));
    desktop.ok(&["forget", TITLE]);
    settle(&laptop, &desktop);
    assert_eq!((laptop.titles(), index(&laptop)), (vec![], String::new()));
}

#[test]
fn a_rename_carries_the_other_sides_edit_and_detail() {
    for has_id in [true, false] {
        let remote = Remote::new();
        let [laptop, desktop] = remote.pair("Mondays are busy.");
        if !has_id {
            write(&file(&laptop, TITLE), "# Deploy on Tuesday\n\nMondays are busy.\n");
            settle(&laptop, &desktop);
        }
        let (old, edited) = (file(&laptop, TITLE), file(&desktop, TITLE));
        fs::rename(&old, old.with_file_name("rule-tuesday.md")).unwrap();
        edit(&edited, "Mondays", "Fridays");
        write(&edited.with_file_name("rule-deploy-on-tuesday-detail/log.md"), "Detail.");
        settle(&laptop, &desktop);

        assert_has(&read(&desktop.store().join("rule-tuesday.md")), "Fridays are busy.");
        assert!(desktop.store().join("rule-tuesday-detail/log.md").exists() && !edited.exists());
        assert_eq!(index(&desktop).lines().count(), 1);
        assert_has(&index(&desktop), "(rule-tuesday.md)");
    }
}

#[test]
fn a_new_title_carries_the_other_sides_edit() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    laptop.ok(&["rename", TITLE, "周二发布"]);
    desktop.save(TITLE, "Fridays are busy.", &["--summary", "Mornings only"]);
    settle(&desktop, &laptop);
    assert_eq!(desktop.titles(), ["周二发布"]);
    assert_has(&desktop.ok(&["read", TITLE]), "Fridays are busy.");
    assert_eq!(index(&desktop), "- [周二发布](（规则）周二发布.md) — Mornings only\n");
}

#[test]
fn the_index_is_rebuilt_around_hand_edits() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    let list = |machine: &Sandbox| machine.store().join("MEMORY.md");
    write(
        &list(&laptop),
        format!("# Shop\n\n{} (ask ops first)\n- Staging: resets nightly\n", index(&laptop).trim_end()),
    );
    laptop.save("Prices are in cents", "A fact.", &["--summary", "Never floats"]);
    edit(&file(&desktop, TITLE), "title: Deploy on Tuesday", "title: Deploy on Wednesday");
    write(&list(&desktop), index(&desktop) + "- 数据库：只读副本在东京\n");
    desktop.save("Logs go to stderr", "A fact.", &[]);
    settle(&laptop, &desktop);

    let text = index(&desktop);
    assert!(text.starts_with("# Shop\n\n- [Deploy on Wednesday](rule-deploy-on-tuesday.md)"), "{text}");
    for part in ["ask ops first", "resets nightly", "东京", "Never floats", "[Logs go to stderr]", "rule-deploy-on"] {
        assert_eq!(text.matches(part).count(), 1, "{part} in\n{text}");
    }
}

#[test]
fn lines_that_two_machines_add_stay_under_their_own_headings() {
    for is_ban_first in [true, false] {
        let remote = Remote::new();
        let [laptop, desktop] = remote.pair("Mondays are busy.");
        let start = index(&laptop);
        write(&laptop.store().join("MEMORY.md"), format!("{start}## Hosts\n- Beta\n## 禁止\n- 删除备份\n"));
        write(&desktop.store().join("MEMORY.md"), format!("{start}- Lunch: noon\n## Hosts\n- Alpha\n"));
        if is_ban_first {
            settle(&laptop, &desktop);
        } else {
            settle(&desktop, &laptop);
        }
        let text = index(&desktop);
        assert!(text.starts_with(&format!("{start}- Lunch: noon\n## Hosts\n")), "{text}");
        assert!(text.ends_with("\n## 禁止\n- 删除备份\n") && text.contains("Alpha") && text.contains("Beta"), "{text}");
    }
}

#[test]
fn what_is_written_on_a_line_outlives_a_forget_on_the_other_machine() {
    for (added, expected) in
        [(" — ask ops\n  - not in May\n", ") — ask ops\n  - not in May\n"), ("\n  - not in May\n", "- not in May\n")]
    {
        let remote = Remote::new();
        let [laptop, desktop] = remote.pair("Mondays are busy.");
        write(&laptop.store().join("MEMORY.md"), index(&laptop).replace('\n', added));
        desktop.ok(&["forget", TITLE]);
        settle(&laptop, &desktop);
        let text = index(&desktop);
        assert!(text.ends_with(expected) && text.starts_with("- "), "{text}");
    }
}

#[test]
fn task_cards_and_logs_are_united() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    let cue = |word: &str| json!({"id": "abcdef", "kind": "learned", "cues": [word]}).to_string() + "\n";
    for (machine, word) in [(&laptop, "alpha"), (&desktop, "beta")] {
        machine.when("2026-03-02T09:00:00Z").ok(&["task", "add", word]);
        write(&machine.store().join(".track/cues.jsonl"), cue(word));
    }
    settle(&laptop, &desktop);
    let tasks = read(&laptop.store().join("structured/tasks/2026-03-02.md"));
    assert_eq!(["## alpha", "## beta", "| done |"].map(|part| tasks.matches(part).count()), [1, 1, 2], "{tasks}");
    assert_eq!(laptop.ok(&["task", "list"]).matches("done").count(), 2);
    assert_eq!(read(&laptop.store().join(".track/cues.jsonl")), cue("alpha") + &cue("beta"));
}

#[test]
fn the_newer_workbench_stays_whichever_syncs_first() {
    for is_newer_first in [true, false] {
        let remote = Remote::new();
        let [laptop, desktop] = remote.pair("Mondays are busy.");
        let (laptop, desktop) = (laptop.when("2026-03-02T09:00:00Z"), desktop.when("2026-03-02T10:00:00Z"));
        laptop.with("LANG", "zh_CN.UTF-8").ok(&["state", "--goal", "Ship search", "--blocked", "No API key"]);
        desktop.ok(&["state", "--goal", "Fix checkout", "--next", "Write the test"]);
        let (first, second) = if is_newer_first { (&desktop, &laptop) } else { (&laptop, &desktop) };
        settle(first, second);
        let shown = laptop.ok(&["state"]);
        assert!(shown.contains("Fix checkout") && !shown.contains("No API key"), "{shown}");
        assert_eq!(holders(&laptop.store().join("archive"), "Ship search").len(), 1);
    }
}

#[test]
fn files_that_cannot_be_merged_are_both_kept() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    for (machine, word) in [(&laptop, "alpha"), (&desktop, "beta")] {
        write(&machine.store().join("x-detail/plot.png"), [b"\x89PNG\0\0\x01", word.as_bytes()].concat());
        write(&machine.store().join("broken.md"), format!("---\ntitle: Never closed\n{word}\n"));
    }
    settle(&laptop, &desktop);
    assert_eq!(["alpha", "beta"].map(|word| holders(&laptop.store().join("x-detail"), word).len()), [1, 1]);
    assert_has(&read(&laptop.store().join("broken.md")), "alpha");
    assert_has(&inbox(&laptop)[0], "beta");
}
