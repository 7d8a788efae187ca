use hoshi_rules::{Point, Size};

/// Sets of points that exclude each other. Rows are bits, so rectangles are cheap.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layers<const N: usize>(Option<[[u32; Size::MAX_SIDE as usize]; N]>);

impl<const N: usize> Layers<N> {
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Puts a rectangle into one layer, and takes it out of the others.
    pub fn fill(&mut self, layer: usize, (from, to): (Point, Point)) {
        let columns: u32 = (2 << to.x) - (1 << from.x);
        let layers = self.0.get_or_insert_with(|| [Default::default(); N]);
        for (index, rows) in layers.iter_mut().enumerate() {
            for row in &mut rows[from.y.into()..=to.y.into()] {
                *row = if index == layer { *row | columns } else { *row & !columns };
            }
        }
    }

    /// Each point with its layer, a layer at a time.
    pub fn points(&self) -> impl Iterator<Item = (Point, usize)> {
        self.0.iter().flatten().enumerate().flat_map(|(layer, rows)| {
            (0..).zip(rows).flat_map(move |(y, &row)| {
                let columns =
                    (0..u32::BITS - row.leading_zeros()).filter(move |x| row >> x & 1 == 1);
                columns.map(move |x| (Point::new(x as u8, y), layer))
            })
        })
    }
}
