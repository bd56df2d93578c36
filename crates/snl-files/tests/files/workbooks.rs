//! Workbooks, made here from the least that their formats ask for.

use std::io::{Cursor, Write};

use snl_files::MAX_UNPACKED_BYTES;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{questions, summary};

pub fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(name.as_str(), SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each sheet is a name and lines of cells between bars. After `@`, a number has that style.
pub fn xlsx_parts(sheets: &[(&str, &str)]) -> Vec<(String, String)> {
    let cell = |row: usize, (text, column): (&str, char)| match text.split_once('@') {
        Some((number, style)) => format!(r#"<c r="{column}{row}" s="{style}"><v>{number}</v></c>"#),
        None => format!(r#"<c r="{column}{row}" t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let row = |(line, row): (&str, usize)| {
        let cells: String = line.split('|').zip('A'..).map(|it| cell(row, it)).collect();
        format!(r#"<row r="{row}">{cells}</row>"#)
    };
    let (mut parts, mut list, mut links) = (Vec::new(), String::new(), String::new());
    for (at, (name, lines)) in sheets.iter().enumerate() {
        let rows: String = lines.lines().zip(1..).map(row).collect();
        parts.push((
            format!("xl/worksheets/{at}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
        list += &format!(r#"<sheet name="{name}" sheetId="{at}" r:id="r{at}"/>"#);
        links += &format!(
            r#"<Relationship Id="r{at}" Type="{RELATION}/worksheet" Target="worksheets/{at}.xml"/>"#
        );
    }
    const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    // Plain, day and month, and per cent.
    let styles = r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/></cellXfs></styleSheet>"#;
    parts.extend([
        ("_rels/.rels".into(), format!(r#"<Relationships><Relationship Id="r" Type="{RELATION}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#)),
        ("xl/workbook.xml".into(), format!(r#"<workbook xmlns:r="{RELATION}"><sheets>{list}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".into(), styles.into()),
    ]);
    parts
}

fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    zipped(&xlsx_parts(sheets))
}

pub fn ods_parts(rows: &str) -> Vec<(String, String)> {
    let rows = rows.replace("<row", "<table:table-row").replace("</row", "</table:table-row");
    let rows = rows
        .replace("<c", "<table:table-cell")
        .replace("</c>", "</text:p></table:table-cell>")
        .replace('|', "><text:p>");
    vec![("content.xml".into(), format!(r#"<table:table table:name="One">{rows}</table:table>"#))]
}

pub const ODS_BOARD: &str = r#"<row><c|To</c><c table:number-columns-repeated="2"/><c|From</c></row><row table:number-rows-repeated="3"><c/></row><row><c|27</c><c/><c/><c|5<office:annotation><text:p>9</text:p></office:annotation></c></row><row table:number-rows-repeated="1048000"><c table:number-columns-repeated="16384"/></row>"#;

#[test]
fn a_board_is_read_from_each_sheet() {
    let book = xlsx(&[
        ("Snakes", "Our board\n\ntop|bottom\n34@0|8@0"),
        ("Empty", ""),
        ("More", "7@0|miss a turn\n5@0|27@0"),
    ]);
    assert_eq!(summary("a.xlsx", book), "100: ladder 5 27, miss-a-turn 7, snake 34 8");
    assert_eq!(summary("a.ods", zipped(&ods_parts(ODS_BOARD))), "100: ladder 5 27");
}

#[test]
fn a_jump_that_became_a_date_is_named_with_its_row() {
    let refusal = summary("a.xlsx", xlsx(&[("One", "Ladders\n\n46103@1\n41-58")]));
    assert!(refusal.contains("line 3: \"22-Mar\" is a date"), "{refusal}");
    let ods = ods_parts(
        r#"<row><c office:date-value="2026-03-22"|03/22/26</c></row><row><c|41-58</c></row>"#,
    );
    assert!(summary("a.ods", zipped(&ods)).contains("\"22-Mar\" is a date"));
}

#[test]
fn answers_are_as_the_sheet_shows_them() {
    let rows = "Sums\n\n|Question|Answer\n|\"Half\", in per cent?|0.5@2\n|0.1 + 0.2?|0.30000000000000004@0\n|Half?|46024@1";
    let read =
        questions::summary("a.xlsx", xlsx(&[("Help", "Fill in the next sheet."), ("Quiz", rows)]));
    assert!(
        read.starts_with("\"Half\", in per cent? = 50%\n0.1 + 0.2? = 0.3\nthis sheet is left out")
            && read.contains("2-Jan"),
        "{read}"
    );
    let ods = ods_parts(r#"<row><c|Half &amp; no more?</c><c office:value="0.5"|50%</c></row>"#);
    assert_eq!(questions::summary("a.ods", zipped(&ods)), "Half & no more? = 50%");
}

#[test]
fn a_workbook_has_limits() {
    let large = zipped(&[("a".into(), " ".repeat(MAX_UNPACKED_BYTES + 1))]);
    assert!(summary("a.xlsx", large).contains("unpacks to over 32 MiB"));
    let repeated = r#"<row table:number-rows-repeated="1000000"><c table:number-columns-repeated="16384"|1</c></row>"#;
    assert!(summary("a.ods", zipped(&ods_parts(repeated))).contains("over 4 MiB"));
    assert!(
        summary("a.docx", zipped(&[("word/document.xml".into(), "<a/>".into())]))
            .contains("nor a workbook")
    );
}
