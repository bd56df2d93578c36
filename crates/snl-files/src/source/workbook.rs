//! The sheets of a workbook, as tab-separated text.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use crate::{Flaw, MAX_BYTES, MAX_UNPACKED_BYTES, rows::MONTHS};

/// The name and text of each sheet that is shown and is not empty.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<(String, String)>, Flaw> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    // The sizes that an archive states may be false, so it is unpacked to measure it.
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or(Flaw::Unpacked { most: MAX_UNPACKED_BYTES >> 20 })?;
    }
    let mut book = Book::default();
    match archive.by_name("content.xml") {
        Ok(part) => super::ods::read(&io::read_to_string(part).map_err(unreadable)?, &mut book)?,
        Err(_) => read_xlsx(bytes, &mut book)?,
    }
    book.sheets.retain(|(_, text)| !text.is_empty());
    Ok(book.sheets)
}

pub(super) fn unreadable<E>(_: E) -> Flaw {
    Flaw::NotText
}

/// Sheets that are written a cell at a time, so that a far-off cell costs no memory.
#[derive(Default)]
pub(super) struct Book {
    sheets: Vec<(String, String)>,
    row: usize,
    column: usize,
    bytes: usize,
}

impl Book {
    pub fn begin_sheet(&mut self, name: String) {
        self.sheets.push((name, String::new()));
        (self.row, self.column) = (0, 0);
    }

    /// Cells must come in reading order. A row stays on one line, so that both have one number.
    pub fn put(&mut self, row: usize, column: usize, value: &str) -> Result<(), Flaw> {
        let Some((_, text)) = self.sheets.last_mut().filter(|_| !value.trim().is_empty()) else {
            return Ok(());
        };
        let down = row.checked_sub(self.row).ok_or(Flaw::NotText)?;
        let across = column.checked_sub(if down > 0 { 0 } else { self.column });
        let across = across.ok_or(Flaw::NotText)?;
        self.bytes =
            [down, across, value.len()].into_iter().fold(self.bytes, usize::saturating_add);
        if self.bytes > MAX_BYTES {
            return Err(Flaw::TooLarge { most: MAX_BYTES >> 20 });
        }
        *text += &"\n".repeat(down);
        *text += &"\t".repeat(across);
        let value = value.replace("\r\n", " ").replace(['\t', '\n', '\r'], " ");
        *text += &if value.contains('"') {
            format!("\"{}\"", value.replace('"', "\"\""))
        } else {
            value
        };
        (self.row, self.column) = (row, column);
        Ok(())
    }
}

fn read_xlsx(bytes: &[u8], book: &mut Book) -> Result<(), Flaw> {
    let mut xlsx = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = xlsx.sheets_metadata().to_vec();
    sheets.retain(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    if sheets.len() > crate::MAX_SHEETS {
        return Err(Flaw::TooManySheets { most: crate::MAX_SHEETS });
    }
    for sheet in sheets {
        let mut cells = xlsx.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
        book.begin_sheet(sheet.name);
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            let format = cells.styles().get(style).and_then(|it| it.number_format.as_ref());
            let shown = shown(cell.get_value(), format.map_or("", |it| &it.format_code));
            let (row, column) = cell.get_position();
            book.put(row as usize, column as usize, &shown)?;
        }
    }
    Ok(())
}

/// Much as Excel shows `value` under the number format `format`.
fn shown(value: &DataRef, format: &str) -> String {
    // Excel keeps 15 digits, which hides the error of binary fractions.
    let rounded = |number: f64| format!("{number:.14e}").parse().unwrap_or(number);
    match value {
        DataRef::Int(number) => shown(&DataRef::Float(*number as f64), format),
        DataRef::Float(share) if format.ends_with('%') => format!("{}%", rounded(share * 100.0)),
        DataRef::Float(number) => rounded(*number).to_string(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(date) => shown_date(date, &format.to_lowercase()),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

/// Excel gives a date that it made of "3-22" or "1/2" a format without a year or without a day.
fn shown_date(date: &ExcelDateTime, format: &str) -> String {
    const LAST_DAY: f64 = 2_958_465.0;
    let days = date.as_f64();
    if date.is_duration() || !(1.0..=LAST_DAY).contains(&days) {
        let minutes = (days * 24.0 * 60.0).round() as i64;
        return format!("{}:{:02}", minutes / 60, minutes % 60);
    }
    let (year, month, day, ..) = date.to_ymd_hms_milli();
    let name = MONTHS[usize::from(month).clamp(1, 12) - 1];
    match (format.contains('d'), format.contains('y')) {
        (true, true) => format!("{year}-{month:02}-{day:02}"),
        (false, true) => format!("{name}-{:02}", year % 100),
        _ => format!("{day}-{name}"),
    }
}
