use crate::{Folder, snl};

fn commands() -> Vec<String> {
    let help = snl("--help").done();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").map(String::from).collect()
}

#[test]
fn without_a_terminal_bare_snl_gives_help() {
    assert_eq!(snl("").done(), snl("-h").done());
}

#[cfg(not(any(feature = "online", feature = "print")))]
#[test]
fn a_command_that_is_left_out_says_how_to_get_it() {
    for words in ["serve --lan", "join LINK", "host", "print -o a.pdf", "print --help"] {
        snl(words).refused(1, &["install snl again", "--no-default-features"]);
    }
}

#[test]
fn every_command_has_an_example_a_completion_and_a_man_page() {
    let (folder, commands) = (Folder::with(&[]), commands());
    let (completions, overview) = (snl("completions fish").done(), snl("man").done());
    folder.snl("man -o pages").done();
    assert!(commands.len() >= 14);
    for command in commands {
        if snl(&format!("{command} --help")).err.contains("built without") {
            continue;
        }
        let example = format!("  snl {command}");
        assert!(snl(&format!("{command} --help")).done().contains(&example), "{command}");
        assert!(folder.read(&format!("pages/snl-{command}.1")).contains(&example), "{command}");
        assert!(completions.contains(&format!("-a \"{command}\"")), "{command}");
        assert!(overview.contains(&format!("snl\\-{command}(1)")), "{command}");
    }
    folder.snl("man -o pages").refused(1, &["--force"]);
}
