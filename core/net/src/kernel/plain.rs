use super::Simd;

/// For any processor. The compiler makes of the arrays what it can.
#[derive(Clone, Copy)]
pub struct Plain;

type Vector = [f32; 4];

impl Simd for Plain {
    type Vector = Vector;
    const LANES: usize = 4;
    const ROWS: usize = 3;

    #[inline(always)]
    fn splat(self, value: f32) -> Vector {
        [value; 4]
    }

    #[inline(always)]
    fn add(self, a: Vector, b: Vector) -> Vector {
        [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
    }

    #[inline(always)]
    fn sub(self, a: Vector, b: Vector) -> Vector {
        [a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]]
    }

    #[inline(always)]
    fn max(self, a: Vector, b: Vector) -> Vector {
        [a[0].max(b[0]), a[1].max(b[1]), a[2].max(b[2]), a[3].max(b[3])]
    }

    #[inline(always)]
    fn mul_add(self, a: Vector, b: Vector, c: Vector) -> Vector {
        self.add([a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]], c)
    }
}
