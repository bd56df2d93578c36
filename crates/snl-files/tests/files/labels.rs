use snl_files::{Source, labels};

fn summary(name: &str, text: &str) -> String {
    labels::read(Source::new(name, text.as_bytes()))
        .map_or_else(|it| it.to_string(), |it| format!("{it:?}"))
}

#[test]
fn a_line_is_a_cell() {
    for (name, text) in [
        ("", "cat, small\n\n7 × 8\n\n"),
        ("", "1. cat, small\r\n \r\n3. 7 × 8"),
        ("a.csv", "Label\n\"cat, small\"\n\n7 × 8"),
        ("a.csv", "Cell,Word\n3,7 × 8\n2,\n1,\"cat, small\""),
        ("a.csv", "Week 3,,\nLabel,Note,Square\n7 × 8,,3.0\n\"cat, small\",easy,1"),
        ("a.csv", "Word;\ncat, small;\n;\n7 × 8;"),
        ("a.csv", "cat, small\n\n7 × 8"),
        ("", "Labels\n3) 7 × 8\n1, cat, small"),
        ("", "1\tcat, small\n3\t7 × 8"),
    ] {
        assert_eq!(summary(name, text), r#"{1: "cat, small", 3: "7 × 8"}"#, "{text}");
    }
    assert_eq!(summary("", "5, 10, ?\n3:45"), r#"{1: "5, 10, ?", 2: "3:45"}"#);
    assert_eq!(summary("", "\n10\n# 20\n\"30\""), r##"{2: "10", 3: "# 20", 4: "\"30\""}"##);
}

#[test]
fn what_is_unclear_is_refused() {
    assert!(summary("", "cat\tgato").contains("not one label"));
    assert!(summary("a.csv", "cat,gato\ndog,perro").contains("not one label"));
    assert!(summary("a.json", "[\"cat\"]").contains("not one label"));
    assert!(summary("a.csv", "cat\n2-Jan").contains("changed a cell"));
    assert!(summary("", "1\tcat\n1\tdog").contains("two labels"));
    assert!(summary("", "\n").contains("no labels"));
    assert!(summary("", &"a\n".repeat(10_001)).contains("more labels"));
}
