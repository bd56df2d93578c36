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

#[test]
fn every_command_has_an_example_a_completion_and_a_man_page() {
    let (folder, commands) = (Folder::with(&[]), commands());
    let (completions, overview) = (snl("completions fish").done(), snl("man").done());
    folder.snl("man -o pages").done();
    assert_eq!(commands.len(), 14);
    for command in commands {
        let example = format!("  snl {command}");
        assert!(snl(&format!("{command} --help")).done().contains(&example), "{command}");
        assert!(folder.read(&format!("pages/snl-{command}.1")).contains(&example), "{command}");
        assert!(completions.contains(&format!("-a \"{command}\"")), "{command}");
        assert!(overview.contains(&format!("snl\\-{command}(1)")), "{command}");
    }
    folder.snl("man -o pages").refused(1, &["--force"]);
}
