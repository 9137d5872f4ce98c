//! The workbench, and an agent's plan.

use serde_json::json;

use super::{KEY, MONDAY, start};
use crate::client::Client;
use crate::sandbox::{Sandbox, assert_has, holders, read, write};

#[test]
fn it_is_shown_once_with_its_age_and_again_after_a_compaction() {
    let sandbox = Sandbox::new();
    sandbox.when(MONDAY).ok(&["state", "--goal", "Split the orders table", "--next", "backfill", "--next", "swap"]);
    let later = sandbox.when("2026-03-02T14:10:00Z");

    let shown = start(&later, "s", "startup");
    for part in ["5 hours ago", "goal: Split the orders table", "next: backfill; swap"] {
        assert_has(&shown, part);
    }
    assert_eq!(later.prompt("s", "split the orders table"), "");
    assert_eq!(start(&later, "s", "resume"), "");
    assert_eq!(start(&later, "s", "compact"), shown);
    assert_eq!(start(&later.repo("blog"), "other", "startup"), "");
}

#[test]
fn an_old_cleared_or_switched_off_one_shows_nothing() {
    let sandbox = Sandbox::new().when(MONDAY);
    sandbox.ok(&["state", "--goal", "Ship it"]);
    assert_has(&start(&sandbox.when("2026-03-05T08:59:00Z"), "a", "startup"), "Ship it");
    assert_eq!(start(&sandbox.when("2026-03-05T09:01:00Z"), "b", "startup"), "");
    sandbox.ok(&["off"]);
    assert_eq!(start(&sandbox, "c", "startup"), "");
    assert_has(&sandbox.refused(&["state"]), "switched off");
    sandbox.ok(&["on"]);
    sandbox.ok(&["state", "--clear"]);
    assert_eq!(start(&sandbox, "d", "startup"), "");
    sandbox.ok(&["undo"]);
    assert_has(&start(&sandbox, "e", "startup"), "Ship it");
}

#[test]
fn a_save_overwrites_it_and_a_refused_one_changes_nothing() {
    let sandbox = Sandbox::new();
    let client = Client::new(&sandbox);
    let save = |title: &str, body: &str| {
        client.try_call("memory_save", &json!({"kind": "workbench", "title": title, "body": body}))
    };
    save("First goal", "blocked: the vendor").unwrap();
    let result = save("迁移订单表", "**Doing**: 回填\nNext steps:\n1. 校验\n2. 切换\nsee http://wiki/x").unwrap();
    assert_has(&result, "doing, blocked, next");
    assert_has(&save("Too much", "next: a\nnext: b\nnext: c\nnext: d").unwrap_err(), "limit is three");
    assert!(!save("Leak", &format!("doing: {KEY}")).unwrap_err().contains(KEY));

    let state = &sandbox.json(&["state"])["workbench"];
    assert_eq!(
        json!([state["goal"], state["doing"], state["blocked"], state["next"], state["remarks"]]),
        json!(["迁移订单表", ["回填"], [], ["校验", "切换"], ["see http://wiki/x"]])
    );
    sandbox.ok(&["state", "--keep", "--blocked", "review"]);
    assert_has(&sandbox.ok(&["state"]), "doing: 回填\nblocked: review");
    assert!(sandbox.titles().is_empty());
}

#[test]
fn a_hand_edit_counts_in_any_encoding_and_stays_within_the_budget() {
    let sandbox = Sandbox::new();
    sandbox.when("2020-01-01T00:00:00Z").ok(&["state", "--goal", "Old goal"]);
    let path = sandbox.store().join("CURRENT_STATE.md");
    write(&path, read(&path).replace("Old goal", "New goal"));
    assert_has(&start(&sandbox, "edited", "startup"), "New goal");

    let text = format!(
        "# 状态\r\n\r\n## 今日目标\r\n- 分区 [/memcard]\r\n## 进行中\r\n{}## 阻塞/风险\r\n- （待填写）\r\n## 下一步（≤3）\r\n1. 切换 {KEY}\r\n",
        "- 回填历史订单\r\n".repeat(300)
    );
    let encodings = [format!("\u{feff}{text}").into_bytes(), encoding_rs::GBK.encode(&text).0.into_owned()];
    for (session, bytes) in ["bom", "gbk"].into_iter().zip(encodings) {
        write(&path, bytes);
        let shown = start(&sandbox, session, "startup");
        assert!(
            shown.len() <= 1200 && shown.matches("[/memcard]").count() == 1 && !shown.contains("blocked"),
            "{shown}"
        );
        assert_has(&shown, "next: 切换 [redacted]");
    }
}

#[test]
fn each_worktree_has_its_own_part_and_age() {
    let main = Sandbox::new();
    main.git(&["commit", "-q", "--allow-empty", "-m", "first"]);
    main.git(&["worktree", "add", "-q", "../fix"]);
    let (main, fix) = (main.when("2026-03-09T09:00:00Z"), main.at("fix").when("2026-03-09T09:00:00Z"));
    main.when(MONDAY).ok(&["state", "--goal", "Main goal"]);
    fix.ok(&["state", "--goal", "Fix goal"]);

    assert_eq!(start(&main, "a", "startup"), "");
    assert!(!start(&fix, "b", "startup").contains("Main goal") && start(&fix, "c", "startup").contains("Fix goal"));
    fix.ok(&["state", "--clear"]);
    assert_has(&main.ok(&["state"]), "Main goal");
}

#[test]
fn a_plan_comes_back_only_to_its_own_conversation_after_a_compaction() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.refused(&["state", "--from-plan"]), "no agent has made a plan");
    sandbox.save("Anything", "So that there is a home.", &[]);
    let todos = [("Read it", "completed"), ("Backfill", "in_progress"), (&format!("Use {KEY}"), "pending")]
        .map(|(content, status)| json!({"content": content, "status": status}));
    start(&sandbox, "s", "startup");
    sandbox.hook("s", "PreToolUse", json!({"tool_name": "TodoWrite", "tool_input": {"todos": todos}}));

    assert_eq!(start(&sandbox, "s", "resume"), "");
    assert_eq!(start(&sandbox, "other", "compact"), "");
    assert_has(&start(&sandbox, "s", "compact"), "[x] Read it\n[>] Backfill\n[ ] Use [redacted]");
    assert_has(&sandbox.ok(&["state", "--from-plan", "--goal", "Split"]), "goal: Split\ndoing: Backfill\nnext: Use");
    assert!(holders(&sandbox.data, KEY).is_empty());
}

#[test]
fn hand_written_lines_that_look_like_markup_are_kept() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["state", "--goal", "Ship it"]);
    let file = sandbox.store().join("CURRENT_STATE.md");
    write(&file, read(&file) + "\n# Scratch\n#123 needs a rebase\n> disk full\n```\n# restart first\nmake up\n```\n");
    sandbox.ok(&["state", "--keep", "--next", "deploy"]);
    for line in ["123 needs a rebase", "disk full", "restart first", "make up"] {
        assert_has(&read(&file), line);
    }
}

#[test]
fn a_digest_of_a_day_to_come_is_refused() {
    assert_has(&Sandbox::new().when(MONDAY).refused(&["digest", "--date", "2027-03-02"]), "has not come yet");
}

#[test]
fn a_given_item_shows_as_given_and_a_ticked_one_stays_in_the_file() {
    let sandbox = Sandbox::new().when(MONDAY);
    let confirmed = sandbox.ok(&["state", "--doing", "[x] parse the flag", "--next", "swap"]);
    assert_has(&confirmed, "doing: [x] parse the flag");
    assert_eq!(sandbox.ok(&["state"]), confirmed);

    let file = sandbox.store().join("CURRENT_STATE.md");
    write(&file, read(&file).replace("- swap", "- [x] swap"));
    assert!(!sandbox.ok(&["state", "--keep", "--blocked", "review"]).contains("swap"));
    assert_has(&read(&file), "## Next steps (≤3)\n- [x] swap");
    assert_has(&sandbox.run(&["state", "--goal", "Another"]).stderr, "Emptied: doing, blocked. `memcard undo`");
    assert!(!read(&file).contains("swap"));
}

#[test]
fn writers_that_keep_the_rest_lose_nothing_of_each_others() {
    let sandbox = Sandbox::new();
    let flags = ["--goal", "--doing", "--blocked", "--next", "--remark"];
    let writers = flags.map(|flag| sandbox.command(&["state", "--keep", flag, "quokka"]).spawn().unwrap());
    assert!(writers.into_iter().all(|writer| writer.wait_with_output().unwrap().status.success()));
    assert_eq!(sandbox.ok(&["state"]).matches("quokka").count(), 5);
}
