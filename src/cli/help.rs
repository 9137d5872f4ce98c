//! The top-level help, with the commands grouped by job, and tips for those who guess instead.

use clap::Command;
use clap::error::{ContextKind, ContextValue};

/// A heading, and the functions that add its commands.
pub type Group = (&'static str, &'static [fn(Command) -> Command]);

/// Words that people try, and what they are after. The closest spelling would mislead.
const GUESSES: [(&[&str], &str); 8] = [
    (&["add", "new", "remember", "set", "update"], "memcard save TITLE --body TEXT"),
    (&["del", "delete", "remove", "rm", "archive"], "memcard forget TITLE"),
    (&["cat", "get", "show", "view"], "memcard read TITLE"),
    (&["find", "grep", "query"], "memcard search WORDS"),
    (&["ls"], "memcard list"),
    (&["unpin"], "memcard pin --remove TITLE"),
    (&["install", "connect"], "memcard setup"),
    (&["uninstall", "disconnect"], "memcard setup --remove"),
];

pub fn with_tip(mut error: clap::Error) -> clap::Error {
    let typed = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string).unwrap_or_default();
    let is_top_level =
        error.get(ContextKind::Usage).is_some_and(|usage| usage.to_string().contains("memcard [OPTIONS]"));
    if let Some((_, command)) = GUESSES.iter().find(|(words, _)| is_top_level && words.contains(&&*typed)) {
        error.remove(ContextKind::SuggestedSubcommand);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![format!("try `{command}`").into()]));
    }
    error
}

pub fn grouped(command: Command, groups: &[Group]) -> Command {
    // Listing the groups builds every command a second time, which only a request for help should pay for.
    let mut words = std::env::args_os().skip(1).peekable();
    if words.peek().is_some() && !words.any(|word| word == "-h" || word == "--help" || word == "help") {
        return command;
    }
    let (header, literal) = (*command.get_styles().get_header(), *command.get_styles().get_literal());
    let section = |(heading, adders): &Group| {
        let holder = adders.iter().fold(Command::new(""), |holder, add| add(holder));
        let line = |command: &Command| {
            let about = command.get_about().map(ToString::to_string).unwrap_or_default();
            format!("  {literal}{:<11}{literal:#} {about}\n", command.get_name())
        };
        let lines: String = holder.get_subcommands().filter(|command| !command.is_hide_set()).map(line).collect();
        format!("{header}{heading}:{header:#}\n{lines}\n")
    };
    let sections: String = groups.iter().map(section).collect();
    command.help_template(format!(
        "{{about}}\nTo start, run `memcard setup`, then tell your agent what to remember.\n\n\
         {{usage-heading}} {{usage}}\n\n{sections}{header}Options:{header:#}\n{{options}}"
    ))
}
