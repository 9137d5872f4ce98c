//! Task result cards, and the digest of a day.

use serde_json::json;

use super::{KEY, MONDAY, converse, read_json};
use crate::client::Client;
use crate::sandbox::{Sandbox, assert_has, read, strings, write};

#[test]
fn cards_are_appended_and_filtered_by_local_day_and_status() {
    let sandbox = Sandbox::new().with("TZ", "CST-8");
    sandbox.when(MONDAY).ok(&["task", "add", "Morning"]);
    sandbox.when("2026-03-02T15:59:00Z").ok(&["task", "add", "Evening", "--status", "failed"]);
    sandbox.when("2026-03-02T16:01:00Z").ok(&["task", "add", "--goal", "Past midnight", "--status", "partial"]);
    let titles = |filter: &[&str]| strings(&sandbox.json(&[&["task", "list"], filter].concat())["tasks"], "title");

    assert_eq!(titles(&["--date", "2026-03-02"]), ["Morning", "Evening"]);
    assert_eq!(titles(&["--since", "2026-03-03"]), ["Past midnight"]);
    assert_eq!(titles(&["--status", "FAILED"]), ["Evening"]);
    assert_has(&read(&sandbox.store().join("structured/tasks/TEMPLATE.md")), "**artifact_paths**");
    assert_eq!(sandbox.run(&["task", "add", "x", "--status", "maybe"]).code, Some(2));
    assert_has(&sandbox.refused(&["task", "add", "x", "--next", KEY]), "credential");
}

#[test]
fn an_afternoons_card_joins_the_mornings_in_one_file() {
    let sandbox = Sandbox::new().when(MONDAY);
    sandbox.ok(&["task", "add", "Morning"]);
    let day = sandbox.store().join("structured/tasks/2026-03-02.md");
    let morning = format!("\u{feff}{}\n手写的一行", read(&day)).replace('\n', "\r\n");
    write(&day, &morning);
    let afternoon = Client::new(&sandbox.when("2026-03-02T15:00:00Z"));
    afternoon.try_call("memory_save", &json!({"kind": "task", "title": "Afternoon", "body": "status: done"})).unwrap();

    assert!(read(&day).starts_with(&format!("{morning}\r\n\r\n## Afternoon\r\n")));
    assert_eq!(strings(&sandbox.json(&["task", "list"])["tasks"], "title"), ["Morning", "Afternoon"]);
}

#[test]
fn results_that_an_edit_has_broken_are_not_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["task", "add", "Swap"]);
    let (results, edited) =
        (sandbox.store().join("structured/agent_results.json"), r#"{"results": [{"status": "mine"},]}"#);
    write(&results, edited);
    assert_has(&sandbox.refused(&["digest"]), "agent_results.json: trailing comma at line 1");
    assert_eq!(read(&results), edited);
}

#[test]
fn a_tool_call_names_the_keys_and_keeps_other_text() {
    let sandbox = Sandbox::new();
    let client = Client::new(&sandbox);
    let save =
        |body: &str| client.try_call("memory_save", &json!({"kind": "task", "title": "Split orders", "body": body}));
    assert_has(
        &save("Status: partial\nkey_actions:\n- added months\n- moved 2025\nIt was slow.").unwrap(),
        "next_step",
    );
    assert_has(&save("status: unsure").unwrap_err(), "done, partial or failed");
    assert_has(&save(&"key_actions: one more\n".repeat(6)).unwrap_err(), "limit is five");

    let listed = sandbox.json(&["task", "list"]);
    let [card] = listed["tasks"].as_array().unwrap().as_slice() else { panic!("{listed}") };
    assert_eq!(
        json!([card["goal"], card["status"], card["key_actions"], card["remark"]]),
        json!(["Split orders", "partial", ["added months", "moved 2025"], "It was slow."])
    );
}

#[test]
fn parallel_writers_lose_no_card() {
    let sandbox = Sandbox::new().when(MONDAY);
    let writers: Vec<_> =
        (0..12).map(|n| sandbox.command(&["task", "add", &format!("Part {n}")]).spawn().unwrap()).collect();
    assert!(writers.into_iter().all(|writer| writer.wait_with_output().unwrap().status.success()));
    assert_eq!(sandbox.json(&["task", "list"])["tasks"].as_array().unwrap().len(), 12);
}

#[test]
fn a_digest_extracts_the_day_and_earlier_days_stay_searchable() {
    let monday = Sandbox::new().when(MONDAY);
    monday.ok(&["task", "add", "Partition the ledger", "--status", "partial", "--next", "swap"]);
    monday.save("Dates are UTC", "Convert at the edge.", &[]);
    converse(&monday, "s", &["Why is the quokka export slow?", "Looking.", "And?", "An index was missing."]);
    monday.ok(&["collect"]);
    monday.ok(&["digest"]);
    let [page, results] =
        ["daily_digest.md", "agent_results.json"].map(|name| monday.store().join("structured").join(name));
    for part in
        ["partial: Partition the ledger; next: swap", "quokka export slow? → An index was", "new: Dates are UTC"]
    {
        assert_has(&read(&page), part);
    }

    write(&results, read(&results).replacen("pending", "absorbed", 1));
    let tuesday = monday.when("2026-03-03T09:00:00Z");
    tuesday.ok(&["task", "add", "Swap"]);
    tuesday.ok(&["digest"]);
    tuesday.ok(&["digest", "--date", "yesterday"]);
    assert!(!read(&page).contains("quokka"));
    assert_eq!(strings(&read_json(&results)["results"], "status"), ["absorbed", "pending", "done"]);
    assert_eq!(strings(&tuesday.json(&["search", "quokka", "--tier", "digest"])["hits"], "date"), ["2026-03-02"]);
}
