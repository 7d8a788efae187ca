//! The rows that choose a clock: its kind, a preset, or each of its parts.

use hoshi_game::Timing;

use crate::api::{GameChoice, Row, TimeControl};
use crate::ui::rows::{choice, chosen, stepper};
use crate::ui::texts::Texts;
use crate::ui::time;

const fn fischer(minutes: u32, increment: u32) -> Timing {
    Timing::Fischer { main: 60 * minutes, increment }
}

const fn byo_yomi(minutes: u32, periods: u32, period: u32) -> Timing {
    Timing::ByoYomi { main: 60 * minutes, period, periods }
}

const fn canadian(minutes: u32, stones: u32, period_minutes: u32) -> Timing {
    Timing::Canadian { main: 60 * minutes, period: 60 * period_minutes, stones }
}

/// Each kind with its id, its label and its presets.
const KINDS: [(&str, &str, [Timing; 3]); 5] = [
    ("none", "clock-none", [Timing::None; 3]),
    ("absolute", "time-absolute", [fischer(5, 0), fischer(15, 0), fischer(30, 0)]),
    ("fischer", "time-fischer", [fischer(3, 5), fischer(10, 10), fischer(40, 15)]),
    ("byo-yomi", "clock-byo-yomi", [byo_yomi(1, 3, 20), byo_yomi(10, 3, 30), byo_yomi(45, 5, 30)]),
    ("canadian", "time-canadian", [canadian(1, 20, 3), canadian(10, 20, 5), canadian(45, 15, 5)]),
];
const PRESETS: [(&str, &str); 3] =
    [("quick", "time-quick"), ("club", "time-club"), ("long", "time-long")];
pub const USUAL: Timing = KINDS[3].2[1];

const MINUTES: [u32; 18] = [0, 1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120, 180, 240];
const SECONDS: [u32; 12] = [1, 2, 3, 5, 10, 15, 20, 30, 40, 45, 60, 120];
const COUNTS: [u32; 10] = [1, 2, 3, 4, 5, 10, 15, 20, 25, 30];

#[derive(Clone, Copy)]
pub struct ClockForm {
    pub timing: Timing,
    is_custom: bool,
}

fn kind(timing: Timing) -> usize {
    match timing {
        Timing::None | Timing::Days { .. } => 0,
        Timing::Fischer { increment: 0, .. } => 1,
        Timing::Fischer { .. } => 2,
        Timing::ByoYomi { .. } => 3,
        Timing::Canadian { .. } => 4,
    }
}

fn pick(clock: impl Into<TimeControl>, is_custom: bool) -> GameChoice {
    GameChoice::Clock { clock: clock.into(), is_custom }
}

impl ClockForm {
    pub fn new(timing: Timing) -> ClockForm {
        ClockForm { timing, is_custom: !KINDS[kind(timing)].2.contains(&timing) }
    }

    pub fn choose(&mut self, clock: TimeControl, is_custom: bool) {
        if let Some(timing) = clock.timing() {
            *self = ClockForm::new(timing);
            self.is_custom |= is_custom;
        }
    }

    pub fn rows(&self, texts: Texts, may_be_none: bool) -> Vec<Row> {
        let (own, now) = (kind(self.timing), chosen(pick(self.timing, self.is_custom)));
        let kinds = KINDS.iter().enumerate().skip(usize::from(!may_be_none));
        let kinds = kinds.map(|(index, &(name, label, presets))| {
            (
                name,
                texts.get(label),
                if index == own { now.clone() } else { chosen(pick(presets[1], false)) },
            )
        });
        let mut rows = vec![choice(texts, "new-clock", &now, kinds)];
        if own == 0 {
            return rows;
        }
        let presets = PRESETS.into_iter().zip(KINDS[own].2);
        let presets = presets
            .map(|((name, label), timing)| (name, texts.get(label), chosen(pick(timing, false))));
        let custom = ("custom", texts.get("time-custom"), chosen(pick(self.timing, true)));
        rows.push(choice(texts, "new-pace", &now, presets.chain([custom])));
        if self.is_custom {
            rows.extend(self.steppers(texts));
        }
        rows.push(Row::Paragraph { text: time::timing(texts, self.timing) });
        rows
    }

    fn steppers(&self, texts: Texts) -> Vec<Row> {
        type Part = fn(&mut TimeControl) -> &mut u32;
        let (clock, minutes) = (TimeControl::from(self.timing), MINUTES.map(|it| 60 * it));
        let lengths = if clock.stones > 0 { &minutes[1..] } else { &SECONDS };
        let parts: [(&str, Part, &[u32]); 5] = [
            ("time-main", |it| &mut it.main, &minutes),
            ("time-increment", |it| &mut it.increment, &SECONDS),
            ("time-period", |it| &mut it.period, lengths),
            ("time-periods", |it| &mut it.periods, &COUNTS),
            ("time-stones", |it| &mut it.stones, &COUNTS),
        ];
        let row = |(index, (label, part, values)): (usize, (&str, Part, &[u32]))| {
            let value = *part(&mut { clock });
            let step = |to: Option<&u32>| {
                let mut changed = clock;
                *part(&mut changed) = *to.unwrap_or(&value);
                let keeps_kind = changed.timing().is_some_and(|it| kind(it) == kind(self.timing));
                (pick(changed, true), to.is_some() && keeps_kind)
            };
            let steps =
                [values.iter().rfind(|&&it| it < value), values.iter().find(|&&it| it > value)];
            let text = if index < 3 { time::duration(texts, value) } else { value.to_string() };
            (index == 0 || value > 0).then(|| stepper(texts, label, text, steps.map(step)))
        };
        parts.into_iter().enumerate().filter_map(row).collect()
    }
}
