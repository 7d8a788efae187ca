const fn f1<S>() -> &'static str where S: go::Call { <S as go::Call>::ROUTE }
fn f2<S: go::Call>(it: S::Reply) -> impl Sized + Clone { it }
struct S3<S, Reply>(S, Reply); impl<S, Reply> go::Call for S3<S, Reply> where Reply: Clone { const ROUTE: &'static str = panic!(); type Reply = Reply; }
fn f4(it: &go::Control) { if let go::Control { label: x, .. } = it { let _: *const String = &raw const *x; } }
fn f5(it: go::Control) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f6(it: &go::Effect) { if let go::Effect::Say { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f7(it: go::Effect) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f8() -> go::Event { go::Event::Pass }
fn f9(a0: go::Point) -> go::Event { go::Event::Tap(a0) }
fn f10(it: &go::Event) { if let go::Event::Start { setup: x, .. } = it { let _: *const go::Setup = &raw const *x; } }
fn f11(it: &go::Event) { if let go::Event::Tap { 0: x, .. } = it { let _: *const go::Point = &raw const *x; } }
fn f12(it: go::Event) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f13(setup: go::Setup) -> go::Event { go::Event::Start { setup } }
fn f14<T>(it: go::Grid<T>) -> impl Clone where T: Clone { it }
fn f15<T>(it: go::Grid<T>) -> impl Send where T: Send { it }
fn f16<T>(it: go::Grid<T>) -> impl Sync where T: Sync { it }
fn f17<T>(it: go::Grid<T>) -> impl Unpin where T: Unpin { it }
fn f18<T>(it: go::Grid<T>) -> impl std::panic::RefUnwindSafe where T: std::panic::RefUnwindSafe { it }
fn f19<T>(it: go::Grid<T>) -> impl std::panic::UnwindSafe where T: std::panic::UnwindSafe { it }
fn f20(it: &go::LogIn) { if let go::LogIn { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f21(it: go::LogIn) -> impl Send + Sync + Unpin + go::Call<Reply = u32> + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f22(name: String) -> go::LogIn { go::LogIn { name } }
const fn f23() -> u8 { go::MAX_SIZE }
fn f24(a0: u8, a1: u8) -> go::Point { go::Point(a0, a1) }
fn f25(it: &go::Point) { if let go::Point { 0: x, .. } = it { let _: *const u8 = &raw const *x; } }
fn f26(it: &go::Point) { if let go::Point { 1: x, .. } = it { let _: *const u8 = &raw const *x; } }
fn f27(it: go::Point) -> impl Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = String> { it }
fn f28(it: &go::Rules) { if let go::Rules { komi: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f29(it: go::Rules) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f30(komi: f32) -> go::Rules { go::Rules { komi } }
fn f31(it: &go::Setup) { if let go::Setup { handicap: x, .. } = it { let _: *const u8 = &raw const *x; } }
fn f32(it: &go::Setup) { if let go::Setup { rules: x, .. } = it { let _: *const go::Rules = &raw const *x; } }
fn f33(it: go::Setup) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f34(rules: go::Rules, handicap: u8) -> go::Setup { go::Setup { rules, handicap } }
fn f35(it: &dyn go::Shelf) {}
fn f36<S: go::Shelf>(it: S) -> impl Sized + Send { it }
fn f37<S>(a0: &S, a1: &[u8]) where S: go::Shelf { <S as go::Shelf>::keep(a0, a1) }
fn f38<S>(a0: &mut S) where S: go::Shelf { <S as go::Shelf>::rest(a0) }
struct S39<S>(S); impl<S> go::Shelf for S39<S> where Self: Send { fn keep(self: &Self, a1: &[u8]) { loop {} } fn rest(self: &mut Self) { loop {} } }
struct S40<S>(S); impl<S> go::Shelf for S40<S> where Self: Send { fn keep(self: &Self, a1: &[u8]) { loop {} } }
fn f41(it: go::Table) -> impl Default + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f42<'s>(a0: &'s go::Table, a1: &str) -> &'s [go::Point] { <go::Table>::moves(a0, a1) }
const fn f43() -> go::Table { <go::Table>::new() }
fn f44(a0: &mut go::Table, a1: go::Event) -> Vec<go::Effect> { <go::Table>::send(a0, a1) }
fn f45<F>(a0: &go::Table, a1: F) where F: std::ops::Fn(go::View) { <go::Table>::watch::<F>(a0, a1) }
fn f46(it: &go::View) { if let go::View { controls: x, .. } = it { let _: *const Vec<go::Control> = &raw const *x; } }
fn f47(it: go::View) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
