use snl_draw::{Layout, Square};

use crate::blank;

#[test]
fn a_short_top_row_starts_where_the_row_below_ends() {
    let layout = Layout::of(blank(5, 3).board());
    let row = |row| [0, 1, 2].map(|column| layout.cell(Square { column, row }));
    assert_eq!(row(0), [None, Some(5), Some(4)]);
    assert_eq!(row(1), [Some(1), Some(2), Some(3)]);
    assert_eq!(row(2), [None; 3]);
    assert_eq!((layout.place(0), layout.place(6)), (None, None));
}

#[test]
fn every_cell_has_its_own_place_next_to_the_one_before() {
    let small = (2..=30).flat_map(|cells| (1..=cells).map(move |columns| (cells, columns)));
    for (cells, columns) in small.chain([(10_000, 1), (10_000, 9_999), (10_000, 10_000)]) {
        let layout = Layout::of(blank(cells, columns).board());
        for cell in 2..=layout.cells() {
            let (before, here) = (layout.place(cell - 1).unwrap(), layout.place(cell).unwrap());
            assert_eq!(layout.cell(here), Some(cell));
            assert_eq!(before.column.abs_diff(here.column) + (before.row - here.row), 1);
        }
    }
}
