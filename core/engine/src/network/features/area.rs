//! Whose each point would be if the game were counted by area at once.

use crate::position::{Cell, Loc, LocList, PerLoc, Position};

/// The connected sets of the locations for which `member` holds.
fn regions(position: &Position, member: impl Fn(Cell) -> bool) -> Vec<Vec<Loc>> {
    let (mut regions, mut seen) = (Vec::new(), PerLoc::<bool>::default());
    let mut is_new =
        |loc: Loc| member(position.cell(loc)) && !std::mem::replace(&mut seen[loc], true);
    for start in position.layout.locs() {
        if !is_new(start) {
            continue;
        }
        let (mut region, mut next) = (vec![start], 0);
        while let Some(&loc) = region.get(next) {
            region.extend(position.layout.sides(loc).into_iter().filter(|&side| is_new(side)));
            next += 1;
        }
        regions.push(region);
    }
    regions
}

/// Every stone, and the empty areas that touch one colour only.
pub fn enclosed(position: &Position) -> PerLoc<Cell> {
    let mut owners = PerLoc::default();
    position.layout.locs().for_each(|loc| owners[loc] = position.cell(loc));
    for region in regions(position, |cell| cell == Cell::Empty) {
        let touches = |cell| region.iter().any(|&loc| position.around(loc).sides(cell) > 0);
        let owner = match (touches(Cell::Black), touches(Cell::White)) {
            (true, false) => Cell::Black,
            (false, true) => Cell::White,
            _ => Cell::Empty,
        };
        region.iter().for_each(|&loc| owners[loc] = owner);
    }
    owners
}

/// `enclosed`, but stones that cannot live inside an unconditionally alive group are its points.
pub fn owners(position: &Position, suicide: bool) -> PerLoc<Cell> {
    let mut owners = enclosed(position);
    for color in [Cell::Black, Cell::White] {
        for region in secure_regions(position, color, suicide) {
            region.into_iter().for_each(|loc| owners[loc] = color);
        }
    }
    owners
}

/// Benson's test, on the search's own board.
fn secure_regions(position: &Position, color: Cell, suicide: bool) -> Vec<Vec<Loc>> {
    let walls = |loc: Loc| {
        let sides = position.layout.sides(loc).into_iter();
        sides.filter(move |&side| position.cell(side) == color).map(|side| position.head(side))
    };
    // The strings that every point of the region, where an intruder could play, is a liberty of.
    let eye_of = |region: &Vec<Loc>| {
        let open = || region.iter().filter(|&&loc| suicide || position.cell(loc) == Cell::Empty);
        let mut strings = LocList::<4>::default();
        for head in open().take(1).flat_map(|&loc| walls(loc)) {
            if open().all(|&loc| position.touches_string(loc, head)) {
                strings.insert(head);
            }
        }
        strings
    };
    let regions = regions(position, |cell| cell != color && cell != Cell::Edge);
    let mut regions: Vec<_> = regions.into_iter().map(|region| (eye_of(&region), region)).collect();
    loop {
        let (mut eyes, before) = (PerLoc::<u16>::default(), regions.len());
        regions.iter().flat_map(|(strings, _)| strings.iter()).for_each(|head| eyes[head] += 1);
        regions.retain(|(_, region)| region.iter().flat_map(|&at| walls(at)).all(|h| eyes[h] >= 2));
        if regions.len() == before {
            break;
        }
    }
    // An intruder's two eyes would need two points that touch no wall.
    let inner = |region: &Vec<Loc>| region.iter().filter(|&&at| walls(at).next().is_none()).count();
    let regions = regions.into_iter().map(|(_, region)| region);
    regions.filter(|region| inner(region) < region.len().min(2)).collect()
}
