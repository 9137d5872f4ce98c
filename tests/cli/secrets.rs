//! Credentials reach no file and no message.

use serde_json::json;

use crate::client::Client;
use crate::sandbox::{Sandbox, assert_has, holders, write};

const VALUE: &str = "q7Zk2LmV9xRt4BnW8cYh3JdF6sPa1GeU5oTi";

#[test]
fn a_credential_in_any_field_is_refused_by_every_door() {
    let sandbox = Sandbox::new();
    sandbox.save("Dates are UTC", "Convert at the edge.", &[]);
    let client = Client::new(&sandbox);
    let secrets = [
        format!("ghp_{VALUE}"),
        format!("export DEPLOY_TOKEN={VALUE}"),
        format!("https://ci:{VALUE}@example.com"),
        format!("密码是{VALUE}"),
        format!("密码改成了 {VALUE}"),
        format!("The password was changed to {VALUE}"),
        format!("密码：{VALUE}"),
        format!("use 3f2b8c1e9d4a4e7ba6c5.{VALUE}"),
    ];
    for (field, secret) in
        ["title", "body", "summary", "when", "cues", "paths", "commands", "tag"].iter().zip(secrets.iter().cycle())
    {
        let mut memory = json!({"title": "Access", "body": "How to get in."});
        memory[field] = json!(secret);
        let import = sandbox.run_with(&["import", "-"], memory.to_string()).stderr;
        let tools = ["memory_save", "memory_suggest"].map(|tool| client.try_call(tool, &memory).unwrap_err());
        for message in tools.iter().chain([&import]) {
            assert_has(message, &format!("is in the {field}"));
            assert!(!message.contains(VALUE));
        }
    }
    for command in [
        &["save", "--json", &secrets[0], "--body", "b"][..],
        &["save", "T", "--body", "b", "--replaces", &secrets[0]],
        &["read", &secrets[0]],
    ] {
        assert!(!sandbox.refused(command).contains(VALUE));
    }
    assert!(holders(&sandbox.root, VALUE).is_empty());
}

#[test]
fn what_only_looks_like_one_passes() {
    let body = "The token is in the team vault, as $DEPLOY_TOKEN; fixed in 9fceb02d0ae598e95dc970b74767f19372d61af8, \
        tenant 123e4567-e89b-12d3-a456-426614174000, key at ~/.ssh/id_ed25519, password: <your-password>.";
    assert_has(&Sandbox::new().ok(&["save", "Where access lives", "--body", body]), "Saved");
}

#[test]
fn one_typed_into_a_note_by_hand_is_masked_in_the_index_and_in_cards() {
    let sandbox = Sandbox::new();
    let file = sandbox.save("Staging access", "See the vault.", &[]);
    write(&file, format!("# Kafka staging access\n\nUse ghp_{VALUE} there.\n"));
    assert_has(&sandbox.prompt("s", "kafka staging access"), "Use [redacted] there.");
    assert_eq!(holders(&sandbox.root, VALUE), [file]);
}
