//! What travels, what stays, and which store it arrives in.

use std::fs;

use serde_json::json;

use super::{Remote, edit, file, settle, stores, sync};
use crate::sandbox::{Sandbox, assert_has, holders, read, write};

#[test]
fn a_memory_gives_a_card_on_the_other_machine_whatever_the_path() {
    let remote = Remote::new();
    let (laptop, desktop) = (remote.machine("shop"), remote.machine("code/webshop"));
    laptop.save("Never edit an applied migration", "Add a new one.", &["--cue", "add a column", "--cue", "schema"]);
    laptop.save("只用 pnpm", "锁文件是 pnpm 的。", &["--global"]);
    assert_has(&laptop.ok(&["sync"]), "Received 0 files, sent 5 files.");
    assert_has(&desktop.ok(&["sync"]), "Received 5 files, sent 0 files.");

    assert_has(&desktop.prompt("s", "add a column to the schema"), "[webshop] Never edit an applied migration");
    assert_eq!(desktop.repo("other").titles(), ["只用 pnpm"]);
    settle(&desktop, &laptop);
    let (commits, log) = (remote.0.git(&["rev-list", "main"]), laptop.ok(&["log"]));
    assert_eq!(laptop.ok(&["sync"]), "Already in sync.\n");
    assert_eq!((remote.0.git(&["rev-list", "main"]), laptop.ok(&["log"])), (commits, log));
}

#[test]
fn stores_that_two_machines_made_apart_become_one() {
    let remote = Remote::new();
    let (laptop, desktop) = (remote.machine("shop"), remote.machine("code/webshop"));
    for (machine, own) in [(&laptop, "Prices are in cents"), (&desktop, "Staging resets nightly")] {
        machine.save(own, "A fact.", &[]);
        machine.save("Use pnpm", "The lockfile is pnpm's.", &[]);
    }
    desktop.ok(&["config", "--project", "recall.eagerness", "0.25"]);
    let old_store = desktop.store();
    laptop.ok(&["sync"]);
    assert_has(&desktop.ok(&["sync"]), "are one project");
    laptop.ok(&["sync"]);

    for machine in [&laptop, &desktop] {
        assert_eq!(machine.titles(), ["Prices are in cents", "Staging resets nightly", "Use pnpm"]);
        assert_eq!(read(&machine.store().join("MEMORY.md")).lines().count(), 3);
    }
    assert_eq!(laptop.store().file_name(), desktop.store().file_name());
    assert!(!old_store.exists());
    assert_eq!(desktop.ok(&["config", "recall.eagerness"]), "0.25\n");
    assert_eq!(desktop.json(&["inbox"])["suggestions"], json!([]));
}

#[test]
fn stores_that_have_both_travelled_become_one_when_the_remote_is_added() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    let copy = desktop.repo("copy");
    copy.save("Prices are in cents", "A fact.", &[]);
    settle(&desktop, &laptop);
    copy.git(&["remote", "add", "origin", super::ORIGIN]);
    copy.save("Staging resets nightly", "A fact.", &[]);
    edit(&file(&laptop, "Deploy on Tuesday"), "Mondays", "Fridays");
    settle(&laptop, &desktop);
    for machine in [&laptop, &desktop, &copy] {
        assert_eq!(machine.titles(), ["Deploy on Tuesday", "Prices are in cents", "Staging resets nightly"]);
        assert_has(&machine.ok(&["read", "Deploy on Tuesday"]), "Fridays are busy.");
    }
    assert_eq!(remote.files().matches("store.toml").count(), 1);
}

#[test]
fn a_git_remote_that_was_added_after_the_last_save_still_finds_the_store() {
    let (remote, laptop) = (Remote::new(), Sandbox::new());
    laptop.save("Prices are in cents", "A fact.", &[]);
    laptop.git(&["remote", "add", "origin", super::ORIGIN]);
    laptop.ok(&["sync", "init", remote.path()]);
    let desktop = remote.machine("code/webshop");
    sync(&[&laptop.at("elsewhere"), &desktop]);
    assert_eq!(desktop.titles(), ["Prices are in cents"]);
}

#[test]
fn maintain_syncs_unless_it_is_told_not_to() {
    let remote = Remote::new();
    let laptop = remote.machine("shop");
    laptop.save("Prices are in cents", "A fact.", &[]);
    laptop.ok(&["config", "sync.scheduled", "false"]);
    laptop.when("2026-03-02T09:00:00Z").run(&["maintain"]);
    assert_eq!(remote.history(), "");
    laptop.ok(&["config", "sync.scheduled", "true"]);
    laptop.when("2026-03-03T09:00:00Z").run(&["maintain"]);
    assert_has(&remote.files(), "rule-prices-are-in-cents.md");
}

#[test]
fn records_travel_and_what_belongs_to_the_machine_does_not() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    let travelling = ["CURRENT_STATE.md", "structured/tasks/2026-03-02.md", "archive/old.md", "rule-x-detail/plot.png"];
    let staying = ["chats/2026-03-02/claude-1.md", "structured/memory_health.json", "note.md~", ".note.md.swp"];
    for path in travelling.iter().chain(&staying) {
        write(&laptop.store().join(path), format!("text of {path}\n"));
    }
    laptop.ok(&["config", "--project", "recall.eagerness", "0.25"]);
    laptop.ok(&["read", "Deploy on Tuesday"]);
    sync(&[&laptop, &desktop]);

    assert_eq!(travelling.map(|path| desktop.store().join(path).exists()), [true; 4]);
    assert_eq!(holders(&desktop.store().join(".track"), "| get").len(), 1);
    for part in ["chats", "memory_health", "note.md", "config.toml", "state/", "cache/"] {
        assert!(!remote.files().contains(part), "{part}");
    }

    laptop.ok(&["config", "sync.chats", "true"]);
    sync(&[&laptop, &desktop, &laptop]);
    assert!(laptop.store().join(staying[0]).exists() && !desktop.store().join(staying[0]).exists());
    desktop.ok(&["config", "sync.chats", "true"]);
    desktop.ok(&["sync"]);
    assert!(desktop.store().join(staying[0]).exists());
}

#[test]
fn a_project_that_is_kept_out_neither_sends_nor_receives_and_can_come_back() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    for (out, back) in [(&["sync", "exclude"][..], &["sync", "include"][..]), (&["off"], &["on"])] {
        let (private, news) = (format!("Private {}", out[0]), format!("News {}", back[0]));
        desktop.save(&private, "Stays here.", &["--distinct"]);
        desktop.ok(out);
        assert_has(&desktop.ok(&["sync", "status"]), "Kept out: shop");
        laptop.save(&news, "From the laptop.", &["--distinct"]);
        edit(&file(&laptop, "Deploy on Tuesday"), "busy", "very busy");
        let before = stores(&desktop);
        sync(&[&laptop, &desktop]);
        assert_eq!(stores(&desktop), before);
        assert!(!remote.history().contains(&private));

        desktop.ok(back);
        sync(&[&desktop, &laptop]);
        assert!(laptop.titles().contains(&private) && desktop.titles().contains(&news));
        assert_eq!(desktop.json(&["inbox"])["suggestions"], json!([]));
    }
}

#[test]
fn a_project_kept_out_before_the_first_sync_takes_nothing_from_its_twin() {
    let remote = Remote::new();
    let _others = remote.pair("Mondays are busy.");
    let private = remote.machine("shop");
    private.ok(&["sync", "exclude"]);
    private.save("Client names stay here", "A fact.", &[]);
    assert_eq!(private.ok(&["sync"]), "Already in sync.\n");
    assert_eq!(private.titles(), ["Client names stay here"]);
}

#[test]
fn a_purge_travels_but_a_store_that_went_missing_comes_back() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    fs::remove_dir_all(desktop.store()).unwrap();
    settle(&desktop, &laptop);
    assert_eq!(desktop.titles(), ["Deploy on Tuesday"]);

    desktop.ok(&["forget", "--purge", "Deploy on Tuesday"]);
    settle(&desktop, &laptop);
    assert!(holders(&laptop.store(), "Tuesday").is_empty());
}

#[test]
fn a_dry_run_changes_nothing_and_an_undone_sync_deletes_nothing_elsewhere() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    laptop.save("Prices are in cents", "A fact.", &[]);
    assert_has(&laptop.ok(&["sync", "--dry-run"]), "rule-prices-are-in-cents.md");
    assert!(!remote.files().contains("prices"));
    laptop.ok(&["sync"]);
    assert_eq!(desktop.json(&["sync", "--dry-run"])["received"].as_array().unwrap().len(), 2);
    assert_eq!(desktop.titles(), ["Deploy on Tuesday"]);

    desktop.ok(&["sync"]);
    desktop.ok(&["undo"]);
    assert_eq!(desktop.titles(), ["Deploy on Tuesday"]);
    settle(&desktop, &laptop);
    assert_eq!(desktop.titles(), ["Deploy on Tuesday", "Prices are in cents"]);
}

#[test]
fn a_deletion_is_named_on_both_machines_and_a_move_is_not() {
    let remote = Remote::new();
    let [laptop, desktop] = remote.pair("Mondays are busy.");
    let deleted = laptop.save("Prices are in cents", "A fact.", &[]);
    settle(&laptop, &desktop);
    std::fs::remove_file(&deleted).unwrap();
    laptop.ok(&["rename", "Deploy on Tuesday", "Release on Tuesday"]);
    for machine in [&laptop, &desktop] {
        assert_eq!(machine.json(&["sync"])["deleted"], json!([deleted.strip_prefix(&laptop.data).unwrap()]));
    }
}

#[test]
fn sync_says_how_to_set_it_up_and_can_be_stopped() {
    let (remote, machine) = (Remote::new(), Sandbox::new());
    assert_has(&machine.refused(&["sync"]), "memcard sync init");
    assert_has(&machine.refused(&["sync", "init", "../nowhere.git"]), "cannot fetch from");
    assert_eq!(machine.run(&["sync", "init", "--", "--upload-pack=x"]).code, Some(2));
    assert_eq!(machine.json(&["sync", "status"])["remote"], json!(null));

    machine.ok(&["sync", "init", remote.path()]);
    machine.when("2026-03-02T09:00:00Z").ok(&["sync"]);
    assert_has(&machine.ok(&["sync", "status"]), "Last sync: 2026-03-02 09:00");
    machine.ok(&["sync", "stop"]);
    assert_has(&machine.refused(&["sync"]), "not set up");
}

#[cfg(unix)]
#[test]
fn odd_file_names_travel_as_they_are_and_reach_no_commit_message() {
    let remote = Remote::new();
    let [laptop, desktop] = ["shop", "webshop"].map(|folder| remote.machine(folder));
    write(&laptop.data.join("state/machine"), "Ana's <laptop>\n");
    let names = ["\"quoted\" \\n $(x) %s.md", "Note: a|b] -->\u{2028}.md", "-rf.MD"];
    for name in names.iter().chain(&["two\nlines.md"]) {
        write(&laptop.data.join("global").join(name), "done\ndata 0\nD memcard.toml");
    }
    sync(&[&laptop, &desktop]);
    let mut sent = stores(&laptop);
    sent.remove("global/two\nlines.md");
    assert_eq!((sent.len(), &stores(&desktop)), (names.len(), &sent));
    assert_eq!(remote.0.git(&["log", "--format=%ce %B", "main"]), "anas-laptop@memcard.invalid Sync 3 files\n\n");
}
