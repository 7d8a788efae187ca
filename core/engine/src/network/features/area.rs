//! Whose each point would be if the game were counted by area at once.

use crate::position::{Cell, PerSpot, Position, Spot, SpotList};

/// The connected sets of the spots for which `member` holds.
fn regions(position: &Position, member: impl Fn(Cell) -> bool) -> Vec<Vec<Spot>> {
    let (mut regions, mut seen) = (Vec::new(), PerSpot::<bool>::default());
    let mut is_new =
        |spot: Spot| member(position.cell(spot)) && !std::mem::replace(&mut seen[spot], true);
    for start in position.layout.spots() {
        if !is_new(start) {
            continue;
        }
        let (mut region, mut next) = (vec![start], 0);
        while let Some(&spot) = region.get(next) {
            region.extend(position.layout.sides(spot).into_iter().filter(|&side| is_new(side)));
            next += 1;
        }
        regions.push(region);
    }
    regions
}

/// Every stone, and the empty areas that touch one colour only.
pub fn enclosed(position: &Position) -> PerSpot<Cell> {
    let mut owners = PerSpot::default();
    position.layout.spots().for_each(|spot| owners[spot] = position.cell(spot));
    for region in regions(position, |cell| cell == Cell::Empty) {
        let touches = |cell| region.iter().any(|&spot| position.around(spot).sides(cell) > 0);
        let owner = match (touches(Cell::Black), touches(Cell::White)) {
            (true, false) => Cell::Black,
            (false, true) => Cell::White,
            _ => Cell::Empty,
        };
        region.iter().for_each(|&spot| owners[spot] = owner);
    }
    owners
}

/// `enclosed`, but stones that cannot live inside an unconditionally alive group are its points.
pub fn owners(position: &Position, suicide: bool) -> PerSpot<Cell> {
    let mut owners = enclosed(position);
    for color in [Cell::Black, Cell::White] {
        for region in secure_regions(position, color, suicide) {
            region.into_iter().for_each(|spot| owners[spot] = color);
        }
    }
    owners
}

/// Benson's test, on the search's own board.
fn secure_regions(position: &Position, color: Cell, suicide: bool) -> Vec<Vec<Spot>> {
    let walls = |spot: Spot| {
        let sides = position.layout.sides(spot).into_iter();
        sides.filter(move |&side| position.cell(side) == color).map(|side| position.head(side))
    };
    // The strings that every point of the region, where an intruder could play, is a liberty of.
    let eye_of = |region: &Vec<Spot>| {
        let open = || region.iter().filter(|&&spot| suicide || position.cell(spot) == Cell::Empty);
        let mut strings = SpotList::<4>::default();
        for head in open().take(1).flat_map(|&spot| walls(spot)) {
            if open().all(|&spot| position.touches_string(spot, head)) {
                strings.insert(head);
            }
        }
        strings
    };
    let regions = regions(position, |cell| cell != color && cell != Cell::Edge);
    let mut regions: Vec<_> = regions.into_iter().map(|region| (eye_of(&region), region)).collect();
    loop {
        let (mut eyes, before) = (PerSpot::<u16>::default(), regions.len());
        regions.iter().flat_map(|(strings, _)| strings.iter()).for_each(|head| eyes[head] += 1);
        regions.retain(|(_, region)| region.iter().flat_map(|&at| walls(at)).all(|h| eyes[h] >= 2));
        if regions.len() == before {
            break;
        }
    }
    // An intruder's two eyes would need two points that touch no wall.
    let inner =
        |region: &Vec<Spot>| region.iter().filter(|&&at| walls(at).next().is_none()).count();
    let regions = regions.into_iter().map(|(_, region)| region);
    regions.filter(|region| inner(region) < region.len().min(2)).collect()
}
