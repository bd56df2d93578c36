//! An OpenDocument spreadsheet's cells, as they are shown.
//!
//! calamine would give 50% as 0.5, and lets a few repeated cells fill gigabytes.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::workbook::{Book, unreadable};
use crate::{Flaw, MAX_BYTES, rows::MONTHS};

pub(super) fn read(content: &str, book: &mut Book) -> Result<(), Flaw> {
    let mut xml = Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut row, mut rows, mut column) = (0_usize, 1, 0_usize);
    // The row's cells that are not empty, each with its columns.
    let mut cells = Vec::new();
    loop {
        match xml.read_event().map_err(unreadable)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    book.begin_sheet(attribute(&tag, "table:name").unwrap_or_default());
                    row = 0;
                }
                "table:table-row" => {
                    (rows, column) = (count(&tag, "table:number-rows-repeated"), 0)
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let end = column.saturating_add(count(&tag, "table:number-columns-repeated"));
                    let text = cell_text(&mut xml, &tag)?;
                    cells.extend((!text.trim().is_empty()).then_some((column..end, text)));
                    column = end;
                }
                _ => {}
            },
            Event::End(tag) if tag.name().as_ref() == "table:table-row" => {
                let end = row.saturating_add(rows);
                for row in (row..end).take_while(|_| !cells.is_empty()) {
                    for (columns, text) in &cells {
                        columns.clone().try_for_each(|column| book.put(row, column, text))?;
                    }
                }
                row = end;
                cells.clear();
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn cell_text(xml: &mut Reader<&[u8]>, cell: &BytesStart) -> Result<String, Flaw> {
    let mut text = String::new();
    loop {
        match xml.read_event().map_err(unreadable)? {
            Event::Text(words) => text += &words.xml10_content(),
            Event::GeneralRef(name) => {
                text += &html_escape::decode_html_entities(&format!("&{};", name.xml10_content()));
            }
            Event::Start(tag) => match tag.name().as_ref() {
                "office:annotation" => _ = xml.read_to_end(tag.name()).map_err(unreadable)?,
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                _ => {}
            },
            Event::End(tag) if tag.name() == cell.name() => break,
            Event::Eof => return Err(Flaw::NotText),
            _ => {}
        }
    }
    // A date without its century may have been typed as "3-22", and is shown as Excel shows those.
    let date =
        attribute(cell, "office:date-value").filter(|it| !text.contains(it.get(..4).unwrap_or("")));
    let unintended = date.and_then(|date| {
        let month = MONTHS.get(date.get(5..7)?.parse::<usize>().ok()?.checked_sub(1)?)?;
        Some(format!("{}-{month}", date.get(8..10)?))
    });
    let shown = Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    Ok(unintended.or(shown).or(attribute(cell, "office:value")).unwrap_or_default())
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = tag.try_get_attribute(name).ok()??.value;
    Some(html_escape::decode_html_entities(&value).into_owned())
}

fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).clamp(1, MAX_BYTES)
}
