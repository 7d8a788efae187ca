use hoshi_rules::Size;

const EVEN: i32 = Size::MAX_AREA as i32;

/// How often the games of a search ended with each area lead for the player at the root.
#[derive(Clone)]
pub struct LeadHistogram {
    counts: Vec<u32>,
}

impl Default for LeadHistogram {
    fn default() -> LeadHistogram {
        LeadHistogram { counts: vec![0; 2 * Size::MAX_AREA + 1] }
    }
}

impl LeadHistogram {
    pub fn add(&mut self, lead: i32) {
        self.counts[(lead + EVEN) as usize] += 1;
    }

    pub fn merge(&mut self, other: &LeadHistogram) {
        self.counts.iter_mut().zip(&other.counts).for_each(|(count, more)| *count += more);
    }

    pub fn games(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// The lead that the given share of games did not exceed.
    pub fn quantile(&self, share: f32) -> f32 {
        let wanted = (share * self.games() as f32).max(1.0) as u32;
        let mut seen = 0;
        let reaches = |&count: &u32| {
            seen += count;
            seen >= wanted
        };
        self.counts.iter().position(reaches).map_or(0.0, |index| (index as i32 - EVEN) as f32)
    }
}
