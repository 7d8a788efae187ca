//! The graph of the lead, in characters.

const MAX_WIDTH: usize = 66;
/// On each side of the axis. A row is two steps.
const ROWS: usize = 5;

/// `leads` are Black's, before the first move and after each. The mistakes are numbered beneath.
pub fn plot(leads: &[f32], mistakes: &[usize]) -> Vec<String> {
    let moves = leads.len().saturating_sub(1);
    let width = if leads.len() > MAX_WIDTH {
        MAX_WIDTH
    } else {
        leads.len() * (MAX_WIDTH / leads.len().max(1)).min(3)
    };
    let columns: Vec<f32> =
        (0..width).map(|column| leads[((2 * column + 1) * leads.len()) / (2 * width)]).collect();
    let largest = leads.iter().fold(0.0, |most: f32, lead| most.max(lead.abs()));
    let range = (largest / 10.0).ceil().max(1.0) * 10.0;
    let row = |(letter, sign, half): (char, f32, char), level: usize| {
        let cell = |lead: &f32| match (sign * lead / range * 2.0 * ROWS as f32).round()
            - 2.0 * level as f32
        {
            2.0.. => '█',
            1.0.. => half,
            _ => ' ',
        };
        let label = if level + 1 == ROWS { format!("{letter}+{range}") } else { String::new() };
        format!("{label:>7} │{}", String::from_iter(columns.iter().map(cell)))
    };
    let mut lines: Vec<String> = (0..ROWS).rev().map(|level| row(('B', 1.0, '▄'), level)).collect();
    lines.push(format!("{:>7} ┼{} {moves}", 0, "─".repeat(width)));
    lines.extend((0..ROWS).map(|level| row(('W', -1.0, '▀'), level)));
    let mut marks = vec![' '; width];
    for (index, &number) in mistakes.iter().enumerate().rev() {
        marks[number * width / leads.len()] = char::from(b'1' + index as u8);
    }
    lines.push(format!("{:9}{}", "", String::from_iter(marks)));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn black_rises_white_hangs_and_a_mistake_is_marked_where_the_lead_fell() {
        let lines = plot(&[1.0, 10.0, -4.0], &[2]);
        assert_eq!(lines[0], "   B+10 │   ███   ");
        assert_eq!(lines[4], "        │▄▄▄███   ");
        assert_eq!(lines[7], "        │      ███");
        assert_eq!(lines[11].trim_end(), "               1");
    }

    #[test]
    fn a_long_game_fits_eighty_columns() {
        assert!(plot(&[300.0; 1001], &[1000]).iter().all(|line| line.chars().count() <= 80));
    }
}
