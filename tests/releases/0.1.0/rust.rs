// Written by `./x freeze`, and never edited. See docs/compatibility.md.
fn f1<F>(it: F) -> impl hoshi_app::Clock where F: std::ops::Fn() -> i64 + Send { it }
fn f2<F>(it: F) -> impl hoshi_app::Observer where F: std::ops::Fn(hoshi_app::View, Vec<hoshi_app::Effect>) + Send + Sync { it }
const fn f3<S>() -> &'static str where S: hoshi_protocol::calls::Call { <S as hoshi_protocol::calls::Call>::ROUTE }
fn f4() -> hoshi_app::Answer { hoshi_app::Answer::Paused }
fn f5(a0: String) -> hoshi_app::Answer { hoshi_app::Answer::Failed(a0) }
fn f6(a0: String) -> hoshi_app::Answer { hoshi_app::Answer::NoNetwork(a0) }
fn f7(a0: Vec<hoshi_engine::Analysis>) -> hoshi_app::Answer { hoshi_app::Answer::Analysed(a0) }
fn f8(a0: Vec<hoshi_rules::Point>) -> hoshi_app::Answer { hoshi_app::Answer::Dead(a0) }
fn f9(a0: hoshi_engine::Decision) -> hoshi_app::Answer { hoshi_app::Answer::Decided(a0) }
fn f10(it: &hoshi_app::Answer) { if let hoshi_app::Answer::Analysed { 0: x, .. } = it { let _: *const Vec<hoshi_engine::Analysis> = &raw const *x; } }
fn f11(it: &hoshi_app::Answer) { if let hoshi_app::Answer::Dead { 0: x, .. } = it { let _: *const Vec<hoshi_rules::Point> = &raw const *x; } }
fn f12(it: &hoshi_app::Answer) { if let hoshi_app::Answer::Decided { 0: x, .. } = it { let _: *const hoshi_engine::Decision = &raw const *x; } }
fn f13(it: &hoshi_app::Answer) { if let hoshi_app::Answer::Failed { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f14(it: &hoshi_app::Answer) { if let hoshi_app::Answer::NoNetwork { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f15(it: hoshi_app::Answer) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f16(it: hoshi_app::App) -> impl Send + Sync + Unpin { it }
fn f17(a0: &hoshi_app::App, a1: hoshi_app::Event) { <hoshi_app::App>::dispatch(a0, a1) }
fn f18(a0: &hoshi_app::App, a1: hoshi_app::Event) -> hoshi_app::View { <hoshi_app::App>::dispatch_and_view(a0, a1) }
fn f19(a0: hoshi_app::Platform, a1: &hoshi_app::Options, a2: impl hoshi_app::Observer + 'static) -> hoshi_app::App { <hoshi_app::App>::on(a0, a1, a2) }
fn f20(a0: &std::path::Path, a1: &hoshi_app::Options, a2: impl hoshi_app::Observer + 'static) -> Result<hoshi_app::App, hoshi_app::OpenError> { <hoshi_app::App>::open(a0, a1, a2) }
fn f21(a0: &hoshi_app::App, a1: hoshi_app::Mishap) { <hoshi_app::App>::report(a0, a1) }
fn f22(a0: &hoshi_app::App) -> hoshi_app::View { <hoshi_app::App>::view(a0) }
fn f23(a0: &hoshi_app::App) { <hoshi_app::App>::wait_until_idle(a0) }
fn f24<'a>(it: hoshi_app::Argument<'a>) -> fluent_bundle::FluentValue<'a> { it }
fn f25(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { controls: x, .. } = it { let _: *const Vec<hoshi_app::PlacedControl> = &raw const *x; } }
fn f26(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { description: x, .. } = it { let _: *const String = &raw const *x; } }
fn f27(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { details: x, .. } = it { let _: *const Option<hoshi_app::Details> = &raw const *x; } }
fn f28(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { frame: x, .. } = it { let _: *const hoshi_app::Frame = &raw const *x; } }
fn f29(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { graph: x, .. } = it { let _: *const Option<hoshi_app::Graph> = &raw const *x; } }
fn f30(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { origin: x, .. } = it { let _: *const hoshi_app::Spot = &raw const *x; } }
fn f31(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { players: x, .. } = it { let _: *const Vec<hoshi_app::PlayerPanel> = &raw const *x; } }
fn f32(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { points: x, .. } = it { let _: *const Vec<hoshi_app::SpokenPoint> = &raw const *x; } }
fn f33(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { position: x, .. } = it { let _: *const hoshi_app::Position = &raw const *x; } }
fn f34(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { scrubber: x, .. } = it { let _: *const Option<hoshi_app::Scrubber> = &raw const *x; } }
fn f35(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { shapes: x, .. } = it { let _: *const Vec<hoshi_app::Shape> = &raw const *x; } }
fn f36(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { spacing: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f37(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { status: x, .. } = it { let _: *const hoshi_app::StatusLine = &raw const *x; } }
fn f38(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { text_size: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f39(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { title_frame: x, .. } = it { let _: *const hoshi_app::Frame = &raw const *x; } }
fn f40(it: &hoshi_app::BoardScreen) { if let hoshi_app::BoardScreen { toolbar: x, .. } = it { let _: *const Vec<hoshi_app::PlacedControl> = &raw const *x; } }
fn f41(it: hoshi_app::BoardScreen) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f42(it: &hoshi_app::Caption) { if let hoshi_app::Caption { anchor: x, .. } = it { let _: *const hoshi_app::Spot = &raw const *x; } }
fn f43(it: &hoshi_app::Caption) { if let hoshi_app::Caption { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f44(it: hoshi_app::Caption) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f45() -> hoshi_app::CaptionAlign { hoshi_app::CaptionAlign::Center }
fn f46() -> hoshi_app::CaptionAlign { hoshi_app::CaptionAlign::Left }
fn f47() -> hoshi_app::CaptionAlign { hoshi_app::CaptionAlign::Right }
fn f48(it: hoshi_app::CaptionAlign) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f49(it: &dyn hoshi_app::Clock) {}
fn f50<S: hoshi_app::Clock>(it: S) -> impl Sized + Send { it }
fn f51<S>(a0: &S) -> i64 where S: hoshi_app::Clock { <S as hoshi_app::Clock>::now(a0) }
fn f52<S>(a0: &S) -> i64 where S: hoshi_app::Clock { <S as hoshi_app::Clock>::now_millis(a0) }
struct S53<S>(S); impl<S> hoshi_app::Clock for S53<S> where Self: Send { fn now(self: &Self) -> i64 { loop {} } fn now_millis(self: &Self) -> i64 { loop {} } }
struct S54<S>(S); impl<S> hoshi_app::Clock for S54<S> where Self: Send { fn now(self: &Self) -> i64 { loop {} } }
fn f55() -> hoshi_app::CoachAction { hoshi_app::CoachAction::Estimate }
fn f56() -> hoshi_app::CoachAction { hoshi_app::CoachAction::Hint }
fn f57() -> hoshi_app::CoachAction { hoshi_app::CoachAction::KeepMistake }
fn f58() -> hoshi_app::CoachAction { hoshi_app::CoachAction::Next }
fn f59() -> hoshi_app::CoachAction { hoshi_app::CoachAction::Previous }
fn f60() -> hoshi_app::CoachAction { hoshi_app::CoachAction::ShareReview }
fn f61() -> hoshi_app::CoachAction { hoshi_app::CoachAction::ShowLine }
fn f62() -> hoshi_app::CoachAction { hoshi_app::CoachAction::StartOver }
fn f63() -> hoshi_app::CoachAction { hoshi_app::CoachAction::TryAgain }
fn f64(id: i64) -> hoshi_app::CoachAction { hoshi_app::CoachAction::AskDeleteSet { id } }
fn f65(id: i64) -> hoshi_app::CoachAction { hoshi_app::CoachAction::DeleteSet { id } }
fn f66(id: i64) -> hoshi_app::CoachAction { hoshi_app::CoachAction::Review { id } }
fn f67(it: &hoshi_app::CoachAction) { if let hoshi_app::CoachAction::Answer { number: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f68(it: &hoshi_app::CoachAction) { if let hoshi_app::CoachAction::AskDeleteSet { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f69(it: &hoshi_app::CoachAction) { if let hoshi_app::CoachAction::DeleteSet { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f70(it: &hoshi_app::CoachAction) { if let hoshi_app::CoachAction::OpenLesson { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f71(it: &hoshi_app::CoachAction) { if let hoshi_app::CoachAction::OpenProblems { shelf: x, .. } = it { let _: *const String = &raw const *x; } }
fn f72(it: &hoshi_app::CoachAction) { if let hoshi_app::CoachAction::Review { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f73(it: &hoshi_app::CoachAction) { if let hoshi_app::CoachAction::RunReview { on: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f74(it: &hoshi_app::CoachAction) { if let hoshi_app::CoachAction::ShowMistake { number: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f75(it: hoshi_app::CoachAction) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f76(name: String) -> hoshi_app::CoachAction { hoshi_app::CoachAction::OpenLesson { name } }
fn f77(number: i32) -> hoshi_app::CoachAction { hoshi_app::CoachAction::Answer { number } }
fn f78(number: i32) -> hoshi_app::CoachAction { hoshi_app::CoachAction::ShowMistake { number } }
fn f79(on: bool) -> hoshi_app::CoachAction { hoshi_app::CoachAction::RunReview { on } }
fn f80(shelf: String) -> hoshi_app::CoachAction { hoshi_app::CoachAction::OpenProblems { shelf } }
fn f81(it: &hoshi_app::ColorStop) { if let hoshi_app::ColorStop { color: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f82(it: &hoshi_app::ColorStop) { if let hoshi_app::ColorStop { offset: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f83(it: hoshi_app::ColorStop) -> impl Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f84(it: &hoshi_app::Control) { if let hoshi_app::Control { enabled: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f85(it: &hoshi_app::Control) { if let hoshi_app::Control { event: x, .. } = it { let _: *const hoshi_app::Event = &raw const *x; } }
fn f86(it: &hoshi_app::Control) { if let hoshi_app::Control { id: x, .. } = it { let _: *const String = &raw const *x; } }
fn f87(it: &hoshi_app::Control) { if let hoshi_app::Control { label: x, .. } = it { let _: *const String = &raw const *x; } }
fn f88(it: &hoshi_app::Control) { if let hoshi_app::Control { selected: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f89(it: &hoshi_app::Control) { if let hoshi_app::Control { style: x, .. } = it { let _: *const hoshi_app::ControlStyle = &raw const *x; } }
fn f90(it: hoshi_app::Control) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f91() -> hoshi_app::ControlStyle { hoshi_app::ControlStyle::Danger }
fn f92() -> hoshi_app::ControlStyle { hoshi_app::ControlStyle::Plain }
fn f93() -> hoshi_app::ControlStyle { hoshi_app::ControlStyle::Primary }
fn f94() -> hoshi_app::ControlStyle { hoshi_app::ControlStyle::Quiet }
fn f95(it: hoshi_app::ControlStyle) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f96(it: &hoshi_app::CourierOrder) { if let hoshi_app::CourierOrder::Abort { id: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f97(it: &hoshi_app::CourierOrder) { if let hoshi_app::CourierOrder::Fetch { call: x, .. } = it { let _: *const hoshi_app::HttpCall = &raw const *x; } }
fn f98(it: &hoshi_app::CourierOrder) { if let hoshi_app::CourierOrder::Wake { millis: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f99(it: hoshi_app::CourierOrder) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f100(it: &hoshi_app::Details) { if let hoshi_app::Details { frame: x, .. } = it { let _: *const hoshi_app::Frame = &raw const *x; } }
fn f101(it: &hoshi_app::Details) { if let hoshi_app::Details { groups: x, .. } = it { let _: *const Vec<hoshi_app::RowGroup> = &raw const *x; } }
fn f102(it: hoshi_app::Details) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f103() -> hoshi_app::Effect { hoshi_app::Effect::PickFile }
fn f104(it: &hoshi_app::Effect) { if let hoshi_app::Effect::Announce { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f105(it: &hoshi_app::Effect) { if let hoshi_app::Effect::Courier { order: x, .. } = it { let _: *const hoshi_app::CourierOrder = &raw const *x; } }
fn f106(it: &hoshi_app::Effect) { if let hoshi_app::Effect::Haptic { cue: x, .. } = it { let _: *const hoshi_app::HapticCue = &raw const *x; } }
fn f107(it: &hoshi_app::Effect) { if let hoshi_app::Effect::OpenLink { url: x, .. } = it { let _: *const String = &raw const *x; } }
fn f108(it: &hoshi_app::Effect) { if let hoshi_app::Effect::Share { file_name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f109(it: &hoshi_app::Effect) { if let hoshi_app::Effect::Share { media_type: x, .. } = it { let _: *const String = &raw const *x; } }
fn f110(it: &hoshi_app::Effect) { if let hoshi_app::Effect::Share { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f111(it: &hoshi_app::Effect) { if let hoshi_app::Effect::ShareLink { url: x, .. } = it { let _: *const String = &raw const *x; } }
fn f112(it: &hoshi_app::Effect) { if let hoshi_app::Effect::Sound { cue: x, .. } = it { let _: *const hoshi_app::SoundCue = &raw const *x; } }
fn f113(it: hoshi_app::Effect) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f114(it: &hoshi_app::Environment) { if let hoshi_app::Environment { dark: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f115(it: &hoshi_app::Environment) { if let hoshi_app::Environment { locale: x, .. } = it { let _: *const String = &raw const *x; } }
fn f116(it: &hoshi_app::Environment) { if let hoshi_app::Environment { screen_reader: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f117(it: &hoshi_app::Environment) { if let hoshi_app::Environment { utc_offset_minutes: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f118(it: hoshi_app::Environment) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f119(locale: String, dark: bool, screen_reader: bool, utc_offset_minutes: i32) -> hoshi_app::Environment { hoshi_app::Environment { locale, dark, screen_reader, utc_offset_minutes } }
fn f120() -> hoshi_app::Event { hoshi_app::Event::Accept }
fn f121() -> hoshi_app::Event { hoshi_app::Event::AskForNetwork }
fn f122() -> hoshi_app::Event { hoshi_app::Event::AskForRecord }
fn f123() -> hoshi_app::Event { hoshi_app::Event::AskResign }
fn f124() -> hoshi_app::Event { hoshi_app::Event::Back }
fn f125() -> hoshi_app::Event { hoshi_app::Event::Background }
fn f126() -> hoshi_app::Event { hoshi_app::Event::ContinueGame }
fn f127() -> hoshi_app::Event { hoshi_app::Event::Dismiss }
fn f128() -> hoshi_app::Event { hoshi_app::Event::Foreground }
fn f129() -> hoshi_app::Event { hoshi_app::Event::ForgetNetwork }
fn f130() -> hoshi_app::Event { hoshi_app::Event::Pass }
fn f131() -> hoshi_app::Event { hoshi_app::Event::PlayAgain }
fn f132() -> hoshi_app::Event { hoshi_app::Event::Resign }
fn f133() -> hoshi_app::Event { hoshi_app::Event::Restore }
fn f134() -> hoshi_app::Event { hoshi_app::Event::Resume }
fn f135() -> hoshi_app::Event { hoshi_app::Event::Retry }
fn f136() -> hoshi_app::Event { hoshi_app::Event::ShowMore }
fn f137() -> hoshi_app::Event { hoshi_app::Event::Start }
fn f138() -> hoshi_app::Event { hoshi_app::Event::Tick }
fn f139() -> hoshi_app::Event { hoshi_app::Event::Undo }
fn f140(action: hoshi_app::CoachAction) -> hoshi_app::Event { hoshi_app::Event::Coach { action } }
fn f141(action: hoshi_app::OnlineAction) -> hoshi_app::Event { hoshi_app::Event::Online { action } }
fn f142(address: String, is_own_site: bool) -> hoshi_app::Event { hoshi_app::Event::SupplyServer { address, is_own_site } }
fn f143(bytes: Vec<u8>) -> hoshi_app::Event { hoshi_app::Event::OpenRecord { bytes } }
fn f144(bytes: Vec<u8>, licence: String) -> hoshi_app::Event { hoshi_app::Event::SupplyNetwork { bytes, licence } }
fn f145(cause: String) -> hoshi_app::Event { hoshi_app::Event::FileFailed { cause } }
fn f146(cause: String) -> hoshi_app::Event { hoshi_app::Event::ShareFailed { cause } }
fn f147(choice: hoshi_app::GameChoice) -> hoshi_app::Event { hoshi_app::Event::Choose { choice } }
fn f148(environment: hoshi_app::Environment) -> hoshi_app::Event { hoshi_app::Event::Configure { environment } }
fn f149(field: hoshi_app::NameField, text: String) -> hoshi_app::Event { hoshi_app::Event::Edit { field, text } }
fn f150(id: i32, kind: hoshi_app::PointerKind, action: hoshi_app::PointerAction, at: hoshi_app::Spot) -> hoshi_app::Event { hoshi_app::Event::Pointer { id, kind, action, at } }
fn f151(id: i32, status: i32, body: String) -> hoshi_app::Event { hoshi_app::Event::Fetched { id, status, body } }
fn f152(id: i64) -> hoshi_app::Event { hoshi_app::Event::AskDelete { id } }
fn f153(id: i64) -> hoshi_app::Event { hoshi_app::Event::Delete { id } }
fn f154(id: i64) -> hoshi_app::Event { hoshi_app::Event::OpenGame { id } }
fn f155(id: i64) -> hoshi_app::Event { hoshi_app::Event::Replay { id } }
fn f156(id: i64) -> hoshi_app::Event { hoshi_app::Event::Share { id } }
fn f157(it: &hoshi_app::Event) { if let hoshi_app::Event::AskDelete { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f158(it: &hoshi_app::Event) { if let hoshi_app::Event::Browse { url: x, .. } = it { let _: *const String = &raw const *x; } }
fn f159(it: &hoshi_app::Event) { if let hoshi_app::Event::Choose { choice: x, .. } = it { let _: *const hoshi_app::GameChoice = &raw const *x; } }
fn f160(it: &hoshi_app::Event) { if let hoshi_app::Event::Click { point: x, .. } = it { let _: *const hoshi_app::Vertex = &raw const *x; } }
fn f161(it: &hoshi_app::Event) { if let hoshi_app::Event::Coach { action: x, .. } = it { let _: *const hoshi_app::CoachAction = &raw const *x; } }
fn f162(it: &hoshi_app::Event) { if let hoshi_app::Event::Configure { environment: x, .. } = it { let _: *const hoshi_app::Environment = &raw const *x; } }
fn f163(it: &hoshi_app::Event) { if let hoshi_app::Event::Delete { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f164(it: &hoshi_app::Event) { if let hoshi_app::Event::Edit { field: x, .. } = it { let _: *const hoshi_app::NameField = &raw const *x; } }
fn f165(it: &hoshi_app::Event) { if let hoshi_app::Event::Edit { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f166(it: &hoshi_app::Event) { if let hoshi_app::Event::Fetched { body: x, .. } = it { let _: *const String = &raw const *x; } }
fn f167(it: &hoshi_app::Event) { if let hoshi_app::Event::Fetched { id: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f168(it: &hoshi_app::Event) { if let hoshi_app::Event::Fetched { status: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f169(it: &hoshi_app::Event) { if let hoshi_app::Event::FileFailed { cause: x, .. } = it { let _: *const String = &raw const *x; } }
fn f170(it: &hoshi_app::Event) { if let hoshi_app::Event::FollowLink { url: x, .. } = it { let _: *const String = &raw const *x; } }
fn f171(it: &hoshi_app::Event) { if let hoshi_app::Event::Hover { point: x, .. } = it { let _: *const Option<hoshi_app::Vertex> = &raw const *x; } }
fn f172(it: &hoshi_app::Event) { if let hoshi_app::Event::Key { key: x, .. } = it { let _: *const hoshi_app::KeyPress = &raw const *x; } }
fn f173(it: &hoshi_app::Event) { if let hoshi_app::Event::NewGame { setup: x, .. } = it { let _: *const hoshi_app::GameSetup = &raw const *x; } }
fn f174(it: &hoshi_app::Event) { if let hoshi_app::Event::Online { action: x, .. } = it { let _: *const hoshi_app::OnlineAction = &raw const *x; } }
fn f175(it: &hoshi_app::Event) { if let hoshi_app::Event::Open { screen: x, .. } = it { let _: *const hoshi_app::Screen = &raw const *x; } }
fn f176(it: &hoshi_app::Event) { if let hoshi_app::Event::OpenGame { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f177(it: &hoshi_app::Event) { if let hoshi_app::Event::OpenRecord { bytes: x, .. } = it { let _: *const Vec<u8> = &raw const *x; } }
fn f178(it: &hoshi_app::Event) { if let hoshi_app::Event::Pointer { action: x, .. } = it { let _: *const hoshi_app::PointerAction = &raw const *x; } }
fn f179(it: &hoshi_app::Event) { if let hoshi_app::Event::Pointer { at: x, .. } = it { let _: *const hoshi_app::Spot = &raw const *x; } }
fn f180(it: &hoshi_app::Event) { if let hoshi_app::Event::Pointer { id: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f181(it: &hoshi_app::Event) { if let hoshi_app::Event::Pointer { kind: x, .. } = it { let _: *const hoshi_app::PointerKind = &raw const *x; } }
fn f182(it: &hoshi_app::Event) { if let hoshi_app::Event::Replay { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f183(it: &hoshi_app::Event) { if let hoshi_app::Event::Resize { viewport: x, .. } = it { let _: *const hoshi_app::Viewport = &raw const *x; } }
fn f184(it: &hoshi_app::Event) { if let hoshi_app::Event::Seek { moves: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f185(it: &hoshi_app::Event) { if let hoshi_app::Event::SetTheme { theme: x, .. } = it { let _: *const hoshi_app::Theme = &raw const *x; } }
fn f186(it: &hoshi_app::Event) { if let hoshi_app::Event::SetToggle { on: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f187(it: &hoshi_app::Event) { if let hoshi_app::Event::SetToggle { toggle: x, .. } = it { let _: *const hoshi_app::SettingToggle = &raw const *x; } }
fn f188(it: &hoshi_app::Event) { if let hoshi_app::Event::Share { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f189(it: &hoshi_app::Event) { if let hoshi_app::Event::ShareFailed { cause: x, .. } = it { let _: *const String = &raw const *x; } }
fn f190(it: &hoshi_app::Event) { if let hoshi_app::Event::SupplyNetwork { bytes: x, .. } = it { let _: *const Vec<u8> = &raw const *x; } }
fn f191(it: &hoshi_app::Event) { if let hoshi_app::Event::SupplyNetwork { licence: x, .. } = it { let _: *const String = &raw const *x; } }
fn f192(it: &hoshi_app::Event) { if let hoshi_app::Event::SupplyServer { address: x, .. } = it { let _: *const String = &raw const *x; } }
fn f193(it: &hoshi_app::Event) { if let hoshi_app::Event::SupplyServer { is_own_site: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f194(it: &hoshi_app::Event) { if let hoshi_app::Event::Tap { point: x, .. } = it { let _: *const hoshi_app::Vertex = &raw const *x; } }
fn f195(it: &hoshi_app::Event) { if let hoshi_app::Event::Zoom { end: x, .. } = it { let _: *const hoshi_app::Spot = &raw const *x; } }
fn f196(it: &hoshi_app::Event) { if let hoshi_app::Event::Zoom { factor: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f197(it: &hoshi_app::Event) { if let hoshi_app::Event::Zoom { start: x, .. } = it { let _: *const hoshi_app::Spot = &raw const *x; } }
fn f198(it: hoshi_app::Event) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f199(key: hoshi_app::KeyPress) -> hoshi_app::Event { hoshi_app::Event::Key { key } }
fn f200(moves: i32) -> hoshi_app::Event { hoshi_app::Event::Seek { moves } }
fn f201(point: Option<hoshi_app::Vertex>) -> hoshi_app::Event { hoshi_app::Event::Hover { point } }
fn f202(point: hoshi_app::Vertex) -> hoshi_app::Event { hoshi_app::Event::Click { point } }
fn f203(point: hoshi_app::Vertex) -> hoshi_app::Event { hoshi_app::Event::Tap { point } }
fn f204(screen: hoshi_app::Screen) -> hoshi_app::Event { hoshi_app::Event::Open { screen } }
fn f205(setup: hoshi_app::GameSetup) -> hoshi_app::Event { hoshi_app::Event::NewGame { setup } }
fn f206(start: hoshi_app::Spot, end: hoshi_app::Spot, factor: f32) -> hoshi_app::Event { hoshi_app::Event::Zoom { start, end, factor } }
fn f207(theme: hoshi_app::Theme) -> hoshi_app::Event { hoshi_app::Event::SetTheme { theme } }
fn f208(toggle: hoshi_app::SettingToggle, on: bool) -> hoshi_app::Event { hoshi_app::Event::SetToggle { toggle, on } }
fn f209(url: String) -> hoshi_app::Event { hoshi_app::Event::Browse { url } }
fn f210(url: String) -> hoshi_app::Event { hoshi_app::Event::FollowLink { url } }
fn f211(viewport: hoshi_app::Viewport) -> hoshi_app::Event { hoshi_app::Event::Resize { viewport } }
fn f212(it: &hoshi_app::Fill) { if let hoshi_app::Fill::Linear { end: x, .. } = it { let _: *const hoshi_app::Spot = &raw const *x; } }
fn f213(it: &hoshi_app::Fill) { if let hoshi_app::Fill::Linear { start: x, .. } = it { let _: *const hoshi_app::Spot = &raw const *x; } }
fn f214(it: &hoshi_app::Fill) { if let hoshi_app::Fill::Linear { stops: x, .. } = it { let _: *const Vec<hoshi_app::ColorStop> = &raw const *x; } }
fn f215(it: &hoshi_app::Fill) { if let hoshi_app::Fill::Radial { center: x, .. } = it { let _: *const hoshi_app::Spot = &raw const *x; } }
fn f216(it: &hoshi_app::Fill) { if let hoshi_app::Fill::Radial { radius: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f217(it: &hoshi_app::Fill) { if let hoshi_app::Fill::Radial { stops: x, .. } = it { let _: *const Vec<hoshi_app::ColorStop> = &raw const *x; } }
fn f218(it: &hoshi_app::Fill) { if let hoshi_app::Fill::Solid { color: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f219(it: hoshi_app::Fill) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f220(a0: fn() -> i64) -> hoshi_app::FineClock { hoshi_app::FineClock(a0) }
fn f221(it: &hoshi_app::FineClock) { if let hoshi_app::FineClock { 0: x, .. } = it { let _: *const fn() -> i64 = &raw const *x; } }
fn f222(it: hoshi_app::FineClock) -> impl Send + Sync + Unpin + hoshi_app::Clock + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f223(it: &hoshi_app::Frame) { if let hoshi_app::Frame { height: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f224(it: &hoshi_app::Frame) { if let hoshi_app::Frame { width: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f225(it: &hoshi_app::Frame) { if let hoshi_app::Frame { x: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f226(it: &hoshi_app::Frame) { if let hoshi_app::Frame { y: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f227(it: hoshi_app::Frame) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f228(a0: hoshi_app::Frame) -> f32 { <hoshi_app::Frame>::bottom(a0) }
fn f229(a0: hoshi_app::Frame) -> hoshi_app::Spot { <hoshi_app::Frame>::center(a0) }
fn f230(a0: hoshi_app::Frame, a1: hoshi_app::Spot) -> bool { <hoshi_app::Frame>::contains(a0, a1) }
const fn f231(a0: f32, a1: f32, a2: f32, a3: f32) -> hoshi_app::Frame { <hoshi_app::Frame>::new(a0, a1, a2, a3) }
fn f232(a0: hoshi_app::Frame) -> f32 { <hoshi_app::Frame>::right(a0) }
fn f233(it: &hoshi_app::GameChoice) { if let hoshi_app::GameChoice::BoardSize { side: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f234(it: &hoshi_app::GameChoice) { if let hoshi_app::GameChoice::Handicap { stones: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f235(it: &hoshi_app::GameChoice) { if let hoshi_app::GameChoice::Komi { points: x, .. } = it { let _: *const f64 = &raw const *x; } }
fn f236(it: &hoshi_app::GameChoice) { if let hoshi_app::GameChoice::Level { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f237(it: &hoshi_app::GameChoice) { if let hoshi_app::GameChoice::PlayAs { side: x, .. } = it { let _: *const Option<hoshi_app::Side> = &raw const *x; } }
fn f238(it: &hoshi_app::GameChoice) { if let hoshi_app::GameChoice::Players { lineup: x, .. } = it { let _: *const hoshi_app::Lineup = &raw const *x; } }
fn f239(it: &hoshi_app::GameChoice) { if let hoshi_app::GameChoice::Rules { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f240(it: hoshi_app::GameChoice) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f241(lineup: hoshi_app::Lineup) -> hoshi_app::GameChoice { hoshi_app::GameChoice::Players { lineup } }
fn f242(name: String) -> hoshi_app::GameChoice { hoshi_app::GameChoice::Level { name } }
fn f243(name: String) -> hoshi_app::GameChoice { hoshi_app::GameChoice::Rules { name } }
fn f244(points: f64) -> hoshi_app::GameChoice { hoshi_app::GameChoice::Komi { points } }
fn f245(side: Option<hoshi_app::Side>) -> hoshi_app::GameChoice { hoshi_app::GameChoice::PlayAs { side } }
fn f246(side: i32) -> hoshi_app::GameChoice { hoshi_app::GameChoice::BoardSize { side } }
fn f247(stones: i32) -> hoshi_app::GameChoice { hoshi_app::GameChoice::Handicap { stones } }
fn f248(it: &hoshi_app::GameSetup) { if let hoshi_app::GameSetup { black_level: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f249(it: &hoshi_app::GameSetup) { if let hoshi_app::GameSetup { handicap: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f250(it: &hoshi_app::GameSetup) { if let hoshi_app::GameSetup { height: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f251(it: &hoshi_app::GameSetup) { if let hoshi_app::GameSetup { komi: x, .. } = it { let _: *const Option<f64> = &raw const *x; } }
fn f252(it: &hoshi_app::GameSetup) { if let hoshi_app::GameSetup { rules: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f253(it: &hoshi_app::GameSetup) { if let hoshi_app::GameSetup { white_level: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f254(it: &hoshi_app::GameSetup) { if let hoshi_app::GameSetup { width: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f255(it: hoshi_app::GameSetup) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f256(width: i32, height: i32, black_level: Option<String>, white_level: Option<String>, handicap: i32, komi: Option<f64>, rules: Option<String>) -> hoshi_app::GameSetup { hoshi_app::GameSetup { width, height, black_level, white_level, handicap, komi, rules } }
fn f257(a0: &hoshi_app::GameSetup) -> Result<(), String> { <hoshi_app::GameSetup>::check(a0) }
fn f258(it: &hoshi_app::Graph) { if let hoshi_app::Graph { description: x, .. } = it { let _: *const String = &raw const *x; } }
fn f259(it: &hoshi_app::Graph) { if let hoshi_app::Graph { frame: x, .. } = it { let _: *const hoshi_app::Frame = &raw const *x; } }
fn f260(it: &hoshi_app::Graph) { if let hoshi_app::Graph { shapes: x, .. } = it { let _: *const Vec<hoshi_app::Shape> = &raw const *x; } }
fn f261(it: hoshi_app::Graph) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f262() -> hoshi_app::HapticCue { hoshi_app::HapticCue::Refusal }
fn f263() -> hoshi_app::HapticCue { hoshi_app::HapticCue::Stone }
fn f264() -> hoshi_app::HapticCue { hoshi_app::HapticCue::Tick }
fn f265(it: hoshi_app::HapticCue) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f266(it: &hoshi_app::HttpCall) { if let hoshi_app::HttpCall { authorization: x, .. } = it { let _: *const String = &raw const *x; } }
fn f267(it: &hoshi_app::HttpCall) { if let hoshi_app::HttpCall { body: x, .. } = it { let _: *const String = &raw const *x; } }
fn f268(it: &hoshi_app::HttpCall) { if let hoshi_app::HttpCall { delay_millis: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f269(it: &hoshi_app::HttpCall) { if let hoshi_app::HttpCall { id: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f270(it: &hoshi_app::HttpCall) { if let hoshi_app::HttpCall { timeout_millis: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f271(it: &hoshi_app::HttpCall) { if let hoshi_app::HttpCall { url: x, .. } = it { let _: *const String = &raw const *x; } }
fn f272(it: hoshi_app::HttpCall) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f273(it: hoshi_app::Job) -> impl Send + Unpin { it }
fn f274(a0: hoshi_app::Job, a1: hoshi_app::Answer) { <hoshi_app::Job>::finish(a0, a1) }
fn f275(a0: &hoshi_app::Job) -> bool { <hoshi_app::Job>::is_cancelled(a0) }
fn f276<'s>(a0: &'s hoshi_app::Job) -> Option<&'s std::sync::Arc<hoshi_app::NetworkFile>> { <hoshi_app::Job>::network(a0) }
fn f277(a0: &hoshi_app::Job, a1: &mut hoshi_engine::Engine) -> Option<hoshi_app::Answer> { <hoshi_app::Job>::solve(a0, a1) }
fn f278<'s>(a0: &'s hoshi_app::Job) -> (hoshi_app::Task, &'s [hoshi_rules::Game]) { <hoshi_app::Job>::work(a0) }
fn f279() -> hoshi_app::KeyPress { hoshi_app::KeyPress::Down }
fn f280() -> hoshi_app::KeyPress { hoshi_app::KeyPress::Enter }
fn f281() -> hoshi_app::KeyPress { hoshi_app::KeyPress::Escape }
fn f282() -> hoshi_app::KeyPress { hoshi_app::KeyPress::Left }
fn f283() -> hoshi_app::KeyPress { hoshi_app::KeyPress::Pass }
fn f284() -> hoshi_app::KeyPress { hoshi_app::KeyPress::Right }
fn f285() -> hoshi_app::KeyPress { hoshi_app::KeyPress::Up }
fn f286(it: hoshi_app::KeyPress) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f287() -> hoshi_app::Lineup { hoshi_app::Lineup::AgainstComputer }
fn f288() -> hoshi_app::Lineup { hoshi_app::Lineup::TwoComputers }
fn f289() -> hoshi_app::Lineup { hoshi_app::Lineup::TwoPeople }
fn f290(it: hoshi_app::Lineup) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f291(it: &hoshi_app::Margins) { if let hoshi_app::Margins { bottom: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f292(it: &hoshi_app::Margins) { if let hoshi_app::Margins { left: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f293(it: &hoshi_app::Margins) { if let hoshi_app::Margins { right: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f294(it: &hoshi_app::Margins) { if let hoshi_app::Margins { top: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f295(it: hoshi_app::Margins) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f296(left: f32, top: f32, right: f32, bottom: f32) -> hoshi_app::Margins { hoshi_app::Margins { left, top, right, bottom } }
fn f297(a0: String) -> hoshi_app::Mishap { hoshi_app::Mishap::Crashed(a0) }
fn f298(a0: String) -> hoshi_app::Mishap { hoshi_app::Mishap::NotKept(a0) }
fn f299(it: &hoshi_app::Mishap) { if let hoshi_app::Mishap::Crashed { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f300(it: &hoshi_app::Mishap) { if let hoshi_app::Mishap::NotKept { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f301(it: hoshi_app::Mishap) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f302() -> hoshi_app::NameField { hoshi_app::NameField::Account }
fn f303() -> hoshi_app::NameField { hoshi_app::NameField::Black }
fn f304() -> hoshi_app::NameField { hoshi_app::NameField::Code }
fn f305() -> hoshi_app::NameField { hoshi_app::NameField::Email }
fn f306() -> hoshi_app::NameField { hoshi_app::NameField::Own }
fn f307() -> hoshi_app::NameField { hoshi_app::NameField::Password }
fn f308() -> hoshi_app::NameField { hoshi_app::NameField::Reason }
fn f309() -> hoshi_app::NameField { hoshi_app::NameField::Search }
fn f310() -> hoshi_app::NameField { hoshi_app::NameField::Server }
fn f311() -> hoshi_app::NameField { hoshi_app::NameField::White }
fn f312(it: hoshi_app::NameField) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f313(it: hoshi_app::NetworkFile) -> impl Send + Sync + Unpin { it }
fn f314(a0: &hoshi_app::NetworkFile) -> bool { <hoshi_app::NetworkFile>::is_promised(a0) }
fn f315(a0: &hoshi_app::NetworkFile) -> Result<std::sync::Arc<hoshi_net::Network>, hoshi_net::NetError> { <hoshi_app::NetworkFile>::load(a0) }
fn f316<'s>(a0: &'s hoshi_app::NetworkFile) -> std::io::Result<Box<(dyn std::io::Read + 's)>> { <hoshi_app::NetworkFile>::open(a0) }
fn f317(it: &dyn hoshi_app::Observer) {}
fn f318<S: hoshi_app::Observer>(it: S) -> impl Sized + Send + Sync { it }
fn f319<S>(a0: &S, a1: hoshi_app::View, a2: Vec<hoshi_app::Effect>) where S: hoshi_app::Observer { <S as hoshi_app::Observer>::show(a0, a1, a2) }
struct S320<S>(S); impl<S> hoshi_app::Observer for S320<S> where Self: Send + Sync { fn show(self: &Self, a1: hoshi_app::View, a2: Vec<hoshi_app::Effect>) { loop {} } }
fn f321() -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::AskLogOut }
fn f322() -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::BeGuest }
fn f323() -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::Block }
fn f324() -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::CancelInvite }
fn f325() -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::Claim }
fn f326() -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::Export }
fn f327() -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::LogOut }
fn f328() -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::OpenInApp }
fn f329() -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::ShareInvite }
fn f330() -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::ShowMore }
fn f331() -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::Submit }
fn f332(address: String) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::UseServer { address } }
fn f333(agree: bool) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::AnswerUndo { agree } }
fn f334(code: String) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::ShowInvite { code } }
fn f335(id: i64) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::Download { id } }
fn f336(id: i64) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::OpenGame { id } }
fn f337(id: i64) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::Replay { id } }
fn f338(id: i64) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::Review { id } }
fn f339(id: i64) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::ShowGame { id } }
fn f340(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::AnswerUndo { agree: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f341(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::ChooseClock { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f342(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::Download { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f343(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::OpenGame { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f344(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::Publish { on: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f345(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::Replay { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f346(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::Review { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f347(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::Seek { on: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f348(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::ShowGame { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f349(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::ShowInvite { code: x, .. } = it { let _: *const String = &raw const *x; } }
fn f350(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::Unblock { player: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f351(it: &hoshi_app::OnlineAction) { if let hoshi_app::OnlineAction::UseServer { address: x, .. } = it { let _: *const String = &raw const *x; } }
fn f352(it: hoshi_app::OnlineAction) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f353(name: String) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::ChooseClock { name } }
fn f354(on: bool) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::Publish { on } }
fn f355(on: bool) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::Seek { on } }
fn f356(player: i64) -> hoshi_app::OnlineAction { hoshi_app::OnlineAction::Unblock { player } }
fn f357(it: &hoshi_app::OpenError) { if let hoshi_app::OpenError::NewerVersion { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f358(it: &hoshi_app::OpenError) { if let hoshi_app::OpenError::NewerVersion { title: x, .. } = it { let _: *const String = &raw const *x; } }
fn f359(it: &hoshi_app::OpenError) { if let hoshi_app::OpenError::Storage { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f360(it: &hoshi_app::OpenError) { if let hoshi_app::OpenError::Storage { title: x, .. } = it { let _: *const String = &raw const *x; } }
fn f361(it: hoshi_app::OpenError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f362(a0: hoshi_app::Texts, a1: &hoshi_store::StoreError) -> hoshi_app::OpenError { <hoshi_app::OpenError>::new(a0, a1) }
fn f363(it: &hoshi_app::Options) { if let hoshi_app::Options { always_spoken: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f364(it: &hoshi_app::Options) { if let hoshi_app::Options { engine: x, .. } = it { let _: *const hoshi_engine::Config = &raw const *x; } }
fn f365(it: &hoshi_app::Options) { if let hoshi_app::Options { locale: x, .. } = it { let _: *const String = &raw const *x; } }
fn f366(it: &hoshi_app::Options) { if let hoshi_app::Options { network: x, .. } = it { let _: *const Option<std::sync::Arc<hoshi_net::Network>> = &raw const *x; } }
fn f367(it: &hoshi_app::Options) { if let hoshi_app::Options { pace: x, .. } = it { let _: *const std::time::Duration = &raw const *x; } }
fn f368(it: &hoshi_app::Options) { if let hoshi_app::Options { playouts: x, .. } = it { let _: *const Option<u32> = &raw const *x; } }
fn f369(it: &hoshi_app::Options) { if let hoshi_app::Options { promised_network: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f370(it: &hoshi_app::Options) { if let hoshi_app::Options { shelf: x, .. } = it { let _: *const Option<std::sync::Arc<(dyn hoshi_app::Shelf)>> = &raw const *x; } }
fn f371(it: hoshi_app::Options) -> impl Clone + Default + Send + Sync + Unpin + std::fmt::Debug { it }
fn f372(it: &hoshi_app::Page) { if let hoshi_app::Page { footer: x, .. } = it { let _: *const Vec<hoshi_app::Control> = &raw const *x; } }
fn f373(it: &hoshi_app::Page) { if let hoshi_app::Page { frame: x, .. } = it { let _: *const hoshi_app::Frame = &raw const *x; } }
fn f374(it: &hoshi_app::Page) { if let hoshi_app::Page { groups: x, .. } = it { let _: *const Vec<hoshi_app::RowGroup> = &raw const *x; } }
fn f375(it: hoshi_app::Page) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f376(it: &hoshi_app::Palette) { if let hoshi_app::Palette { accent: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f377(it: &hoshi_app::Palette) { if let hoshi_app::Palette { background: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f378(it: &hoshi_app::Palette) { if let hoshi_app::Palette { danger: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f379(it: &hoshi_app::Palette) { if let hoshi_app::Palette { dark: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f380(it: &hoshi_app::Palette) { if let hoshi_app::Palette { muted: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f381(it: &hoshi_app::Palette) { if let hoshi_app::Palette { on_accent: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f382(it: &hoshi_app::Palette) { if let hoshi_app::Palette { outline: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f383(it: &hoshi_app::Palette) { if let hoshi_app::Palette { surface: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f384(it: &hoshi_app::Palette) { if let hoshi_app::Palette { text: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f385(it: hoshi_app::Palette) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f386() -> hoshi_app::Palette { <hoshi_app::Palette>::DARK }
const fn f387() -> hoshi_app::Palette { <hoshi_app::Palette>::LIGHT }
fn f388() -> hoshi_app::Phase { hoshi_app::Phase::Finished }
fn f389() -> hoshi_app::Phase { hoshi_app::Phase::Playing }
fn f390() -> hoshi_app::Phase { hoshi_app::Phase::Replay }
fn f391() -> hoshi_app::Phase { hoshi_app::Phase::Scoring }
fn f392(it: hoshi_app::Phase) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f393(it: &hoshi_app::Picture) { if let hoshi_app::Picture { height: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f394(it: &hoshi_app::Picture) { if let hoshi_app::Picture { shapes: x, .. } = it { let _: *const Vec<hoshi_app::Shape> = &raw const *x; } }
fn f395(it: &hoshi_app::Picture) { if let hoshi_app::Picture { width: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f396(it: hoshi_app::Picture) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f397(it: &hoshi_app::PictureStyle) { if let hoshi_app::PictureStyle { coordinates: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f398(it: &hoshi_app::PictureStyle) { if let hoshi_app::PictureStyle { dark: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f399(it: &hoshi_app::PictureStyle) { if let hoshi_app::PictureStyle { side: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f400(it: hoshi_app::PictureStyle) -> impl Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f401(side: f32, dark: bool, coordinates: bool) -> hoshi_app::PictureStyle { hoshi_app::PictureStyle { side, dark, coordinates } }
fn f402(it: &hoshi_app::PlacedControl) { if let hoshi_app::PlacedControl { control: x, .. } = it { let _: *const hoshi_app::Control = &raw const *x; } }
fn f403(it: &hoshi_app::PlacedControl) { if let hoshi_app::PlacedControl { frame: x, .. } = it { let _: *const hoshi_app::Frame = &raw const *x; } }
fn f404(it: hoshi_app::PlacedControl) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f405(it: &hoshi_app::Platform) { if let hoshi_app::Platform { clock: x, .. } = it { let _: *const Box<(dyn hoshi_app::Clock)> = &raw const *x; } }
fn f406(it: &hoshi_app::Platform) { if let hoshi_app::Platform { runner: x, .. } = it { let _: *const Box<(dyn hoshi_app::Runner)> = &raw const *x; } }
fn f407(it: &hoshi_app::Platform) { if let hoshi_app::Platform { store: x, .. } = it { let _: *const hoshi_store::Store = &raw const *x; } }
fn f408(it: hoshi_app::Platform) -> impl Send + Unpin { it }
fn f409(store: hoshi_store::Store, runner: Box<(dyn hoshi_app::Runner)>, clock: Box<(dyn hoshi_app::Clock)>) -> hoshi_app::Platform { hoshi_app::Platform { store, runner, clock } }
fn f410(it: &hoshi_app::PlayerPanel) { if let hoshi_app::PlayerPanel { captures: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f411(it: &hoshi_app::PlayerPanel) { if let hoshi_app::PlayerPanel { description: x, .. } = it { let _: *const String = &raw const *x; } }
fn f412(it: &hoshi_app::PlayerPanel) { if let hoshi_app::PlayerPanel { detail: x, .. } = it { let _: *const String = &raw const *x; } }
fn f413(it: &hoshi_app::PlayerPanel) { if let hoshi_app::PlayerPanel { frame: x, .. } = it { let _: *const hoshi_app::Frame = &raw const *x; } }
fn f414(it: &hoshi_app::PlayerPanel) { if let hoshi_app::PlayerPanel { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f415(it: &hoshi_app::PlayerPanel) { if let hoshi_app::PlayerPanel { shapes: x, .. } = it { let _: *const Vec<hoshi_app::Shape> = &raw const *x; } }
fn f416(it: &hoshi_app::PlayerPanel) { if let hoshi_app::PlayerPanel { side: x, .. } = it { let _: *const hoshi_app::Side = &raw const *x; } }
fn f417(it: &hoshi_app::PlayerPanel) { if let hoshi_app::PlayerPanel { to_move: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f418(it: &hoshi_app::PlayerPanel) { if let hoshi_app::PlayerPanel { upside_down: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f419(it: hoshi_app::PlayerPanel) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f420(it: &hoshi_app::PointSign) { if let hoshi_app::PointSign { point: x, .. } = it { let _: *const hoshi_app::Vertex = &raw const *x; } }
fn f421(it: &hoshi_app::PointSign) { if let hoshi_app::PointSign { symbol: x, .. } = it { let _: *const String = &raw const *x; } }
fn f422(it: hoshi_app::PointSign) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f423() -> hoshi_app::PointerAction { hoshi_app::PointerAction::Cancel }
fn f424() -> hoshi_app::PointerAction { hoshi_app::PointerAction::Down }
fn f425() -> hoshi_app::PointerAction { hoshi_app::PointerAction::Move }
fn f426() -> hoshi_app::PointerAction { hoshi_app::PointerAction::Up }
fn f427(it: hoshi_app::PointerAction) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f428() -> hoshi_app::PointerKind { hoshi_app::PointerKind::Finger }
fn f429() -> hoshi_app::PointerKind { hoshi_app::PointerKind::Mouse }
fn f430(it: hoshi_app::PointerKind) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f431(it: &hoshi_app::Position) { if let hoshi_app::Position { cursor: x, .. } = it { let _: *const Option<hoshi_app::Vertex> = &raw const *x; } }
fn f432(it: &hoshi_app::Position) { if let hoshi_app::Position { dead: x, .. } = it { let _: *const Vec<hoshi_app::Vertex> = &raw const *x; } }
fn f433(it: &hoshi_app::Position) { if let hoshi_app::Position { ghost: x, .. } = it { let _: *const Option<hoshi_app::Vertex> = &raw const *x; } }
fn f434(it: &hoshi_app::Position) { if let hoshi_app::Position { hover: x, .. } = it { let _: *const Option<hoshi_app::Vertex> = &raw const *x; } }
fn f435(it: &hoshi_app::Position) { if let hoshi_app::Position { ko: x, .. } = it { let _: *const Option<hoshi_app::Vertex> = &raw const *x; } }
fn f436(it: &hoshi_app::Position) { if let hoshi_app::Position { last_move: x, .. } = it { let _: *const Option<hoshi_app::Vertex> = &raw const *x; } }
fn f437(it: &hoshi_app::Position) { if let hoshi_app::Position { moves: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f438(it: &hoshi_app::Position) { if let hoshi_app::Position { open_borders: x, .. } = it { let _: *const Vec<hoshi_app::Vertex> = &raw const *x; } }
fn f439(it: &hoshi_app::Position) { if let hoshi_app::Position { owners: x, .. } = it { let _: *const Vec<String> = &raw const *x; } }
fn f440(it: &hoshi_app::Position) { if let hoshi_app::Position { phase: x, .. } = it { let _: *const hoshi_app::Phase = &raw const *x; } }
fn f441(it: &hoshi_app::Position) { if let hoshi_app::Position { refusal: x, .. } = it { let _: *const Option<hoshi_app::Refusal> = &raw const *x; } }
fn f442(it: &hoshi_app::Position) { if let hoshi_app::Position { result: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f443(it: &hoshi_app::Position) { if let hoshi_app::Position { seki: x, .. } = it { let _: *const Vec<hoshi_app::Vertex> = &raw const *x; } }
fn f444(it: &hoshi_app::Position) { if let hoshi_app::Position { signs: x, .. } = it { let _: *const Vec<hoshi_app::PointSign> = &raw const *x; } }
fn f445(it: &hoshi_app::Position) { if let hoshi_app::Position { stones: x, .. } = it { let _: *const Vec<String> = &raw const *x; } }
fn f446(it: &hoshi_app::Position) { if let hoshi_app::Position { thinking: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f447(it: &hoshi_app::Position) { if let hoshi_app::Position { to_move: x, .. } = it { let _: *const hoshi_app::Side = &raw const *x; } }
fn f448(it: hoshi_app::Position) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f449(a0: &hoshi_app::Position) -> Option<hoshi_rules::Size> { <hoshi_app::Position>::size(a0) }
fn f450(it: &hoshi_app::Prompt) { if let hoshi_app::Prompt { controls: x, .. } = it { let _: *const Vec<hoshi_app::Control> = &raw const *x; } }
fn f451(it: &hoshi_app::Prompt) { if let hoshi_app::Prompt { kind: x, .. } = it { let _: *const hoshi_app::PromptKind = &raw const *x; } }
fn f452(it: &hoshi_app::Prompt) { if let hoshi_app::Prompt { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f453(it: &hoshi_app::Prompt) { if let hoshi_app::Prompt { title: x, .. } = it { let _: *const String = &raw const *x; } }
fn f454(it: hoshi_app::Prompt) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f455() -> hoshi_app::PromptKind { hoshi_app::PromptKind::Failure }
fn f456() -> hoshi_app::PromptKind { hoshi_app::PromptKind::Notice }
fn f457() -> hoshi_app::PromptKind { hoshi_app::PromptKind::Question }
fn f458(it: hoshi_app::PromptKind) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f459(it: hoshi_app::QueuedApp) -> impl Send + Sync + Unpin { it }
fn f460(a0: &hoshi_app::QueuedApp, a1: hoshi_app::Event) { <hoshi_app::QueuedApp>::dispatch(a0, a1) }
fn f461(a0: &std::path::Path, a1: &hoshi_app::Options, a2: impl hoshi_app::Observer + 'static) -> Result<hoshi_app::QueuedApp, hoshi_app::OpenError> { <hoshi_app::QueuedApp>::open(a0, a1, a2) }
fn f462(a0: &hoshi_app::QueuedApp) -> hoshi_app::View { <hoshi_app::QueuedApp>::view(a0) }
fn f463(a0: &hoshi_app::QueuedApp) { <hoshi_app::QueuedApp>::wait_for_events(a0) }
fn f464(a0: &hoshi_app::QueuedApp) { <hoshi_app::QueuedApp>::wait_until_idle(a0) }
const fn f465() -> usize { hoshi_app::RECORD_READ_LIMIT }
fn f466() -> hoshi_app::Refusal { hoshi_app::Refusal::Ko }
fn f467() -> hoshi_app::Refusal { hoshi_app::Refusal::NotYourTurn }
fn f468() -> hoshi_app::Refusal { hoshi_app::Refusal::Occupied }
fn f469() -> hoshi_app::Refusal { hoshi_app::Refusal::Suicide }
fn f470() -> hoshi_app::Refusal { hoshi_app::Refusal::Superko }
fn f471(it: hoshi_app::Refusal) -> impl Clone + Copy + Eq + From<hoshi_rules::Illegal> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f472(it: &hoshi_app::Row) { if let hoshi_app::Row::Button { control: x, .. } = it { let _: *const hoshi_app::Control = &raw const *x; } }
fn f473(it: &hoshi_app::Row) { if let hoshi_app::Row::Choice { id: x, .. } = it { let _: *const String = &raw const *x; } }
fn f474(it: &hoshi_app::Row) { if let hoshi_app::Row::Choice { label: x, .. } = it { let _: *const String = &raw const *x; } }
fn f475(it: &hoshi_app::Row) { if let hoshi_app::Row::Choice { options: x, .. } = it { let _: *const Vec<hoshi_app::Control> = &raw const *x; } }
fn f476(it: &hoshi_app::Row) { if let hoshi_app::Row::Entry { actions: x, .. } = it { let _: *const Vec<hoshi_app::Control> = &raw const *x; } }
fn f477(it: &hoshi_app::Row) { if let hoshi_app::Row::Entry { control: x, .. } = it { let _: *const hoshi_app::Control = &raw const *x; } }
fn f478(it: &hoshi_app::Row) { if let hoshi_app::Row::Entry { detail: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f479(it: &hoshi_app::Row) { if let hoshi_app::Row::Entry { picture: x, .. } = it { let _: *const Option<hoshi_app::Picture> = &raw const *x; } }
fn f480(it: &hoshi_app::Row) { if let hoshi_app::Row::Illustration { description: x, .. } = it { let _: *const String = &raw const *x; } }
fn f481(it: &hoshi_app::Row) { if let hoshi_app::Row::Illustration { picture: x, .. } = it { let _: *const hoshi_app::Picture = &raw const *x; } }
fn f482(it: &hoshi_app::Row) { if let hoshi_app::Row::Paragraph { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f483(it: &hoshi_app::Row) { if let hoshi_app::Row::Stepper { decrease: x, .. } = it { let _: *const hoshi_app::Control = &raw const *x; } }
fn f484(it: &hoshi_app::Row) { if let hoshi_app::Row::Stepper { id: x, .. } = it { let _: *const String = &raw const *x; } }
fn f485(it: &hoshi_app::Row) { if let hoshi_app::Row::Stepper { increase: x, .. } = it { let _: *const hoshi_app::Control = &raw const *x; } }
fn f486(it: &hoshi_app::Row) { if let hoshi_app::Row::Stepper { label: x, .. } = it { let _: *const String = &raw const *x; } }
fn f487(it: &hoshi_app::Row) { if let hoshi_app::Row::Stepper { value: x, .. } = it { let _: *const String = &raw const *x; } }
fn f488(it: &hoshi_app::Row) { if let hoshi_app::Row::Switch { control: x, .. } = it { let _: *const hoshi_app::Control = &raw const *x; } }
fn f489(it: &hoshi_app::Row) { if let hoshi_app::Row::Switch { detail: x, .. } = it { let _: *const String = &raw const *x; } }
fn f490(it: &hoshi_app::Row) { if let hoshi_app::Row::Table { header: x, .. } = it { let _: *const Vec<String> = &raw const *x; } }
fn f491(it: &hoshi_app::Row) { if let hoshi_app::Row::Table { id: x, .. } = it { let _: *const String = &raw const *x; } }
fn f492(it: &hoshi_app::Row) { if let hoshi_app::Row::Table { lines: x, .. } = it { let _: *const Vec<hoshi_app::TableLine> = &raw const *x; } }
fn f493(it: &hoshi_app::Row) { if let hoshi_app::Row::TextField { field: x, .. } = it { let _: *const hoshi_app::NameField = &raw const *x; } }
fn f494(it: &hoshi_app::Row) { if let hoshi_app::Row::TextField { id: x, .. } = it { let _: *const String = &raw const *x; } }
fn f495(it: &hoshi_app::Row) { if let hoshi_app::Row::TextField { kind: x, .. } = it { let _: *const hoshi_app::TextKind = &raw const *x; } }
fn f496(it: &hoshi_app::Row) { if let hoshi_app::Row::TextField { label: x, .. } = it { let _: *const String = &raw const *x; } }
fn f497(it: &hoshi_app::Row) { if let hoshi_app::Row::TextField { max_length: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f498(it: &hoshi_app::Row) { if let hoshi_app::Row::TextField { placeholder: x, .. } = it { let _: *const String = &raw const *x; } }
fn f499(it: &hoshi_app::Row) { if let hoshi_app::Row::TextField { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f500(it: hoshi_app::Row) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f501<'s>(a0: &'s hoshi_app::Row) -> Vec<&'s hoshi_app::Control> { <hoshi_app::Row>::controls(a0) }
fn f502(it: &hoshi_app::RowGroup) { if let hoshi_app::RowGroup { heading: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f503(it: &hoshi_app::RowGroup) { if let hoshi_app::RowGroup { rows: x, .. } = it { let _: *const Vec<hoshi_app::Row> = &raw const *x; } }
fn f504(it: hoshi_app::RowGroup) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f505(it: &dyn hoshi_app::Runner) {}
fn f506<S: hoshi_app::Runner>(it: S) -> impl Sized + Send { it }
fn f507<S>(a0: &mut S) where S: hoshi_app::Runner { <S as hoshi_app::Runner>::rest(a0) }
fn f508<S>(a0: &mut S, a1: hoshi_app::Job) where S: hoshi_app::Runner { <S as hoshi_app::Runner>::start(a0, a1) }
struct S509<S>(S); impl<S> hoshi_app::Runner for S509<S> where Self: Send { fn start(self: &mut Self, a1: hoshi_app::Job) { loop {} } fn rest(self: &mut Self) { loop {} } }
struct S510<S>(S); impl<S> hoshi_app::Runner for S510<S> where Self: Send { fn start(self: &mut Self, a1: hoshi_app::Job) { loop {} } }
fn f511() -> hoshi_app::Screen { hoshi_app::Screen::Account }
fn f512() -> hoshi_app::Screen { hoshi_app::Screen::Archive }
fn f513() -> hoshi_app::Screen { hoshi_app::Screen::DeleteAccount }
fn f514() -> hoshi_app::Screen { hoshi_app::Screen::ForgotPassword }
fn f515() -> hoshi_app::Screen { hoshi_app::Screen::Game }
fn f516() -> hoshi_app::Screen { hoshi_app::Screen::Help }
fn f517() -> hoshi_app::Screen { hoshi_app::Screen::Home }
fn f518() -> hoshi_app::Screen { hoshi_app::Screen::HowToPlay }
fn f519() -> hoshi_app::Screen { hoshi_app::Screen::Invitation }
fn f520() -> hoshi_app::Screen { hoshi_app::Screen::Join }
fn f521() -> hoshi_app::Screen { hoshi_app::Screen::Learn }
fn f522() -> hoshi_app::Screen { hoshi_app::Screen::Lesson }
fn f523() -> hoshi_app::Screen { hoshi_app::Screen::LogIn }
fn f524() -> hoshi_app::Screen { hoshi_app::Screen::Mistake }
fn f525() -> hoshi_app::Screen { hoshi_app::Screen::NewGame }
fn f526() -> hoshi_app::Screen { hoshi_app::Screen::NewInvite }
fn f527() -> hoshi_app::Screen { hoshi_app::Screen::NewPassword }
fn f528() -> hoshi_app::Screen { hoshi_app::Screen::Online }
fn f529() -> hoshi_app::Screen { hoshi_app::Screen::OnlineGame }
fn f530() -> hoshi_app::Screen { hoshi_app::Screen::PlayedGames }
fn f531() -> hoshi_app::Screen { hoshi_app::Screen::Privacy }
fn f532() -> hoshi_app::Screen { hoshi_app::Screen::Problem }
fn f533() -> hoshi_app::Screen { hoshi_app::Screen::Problems }
fn f534() -> hoshi_app::Screen { hoshi_app::Screen::Questions }
fn f535() -> hoshi_app::Screen { hoshi_app::Screen::Register }
fn f536() -> hoshi_app::Screen { hoshi_app::Screen::Replay }
fn f537() -> hoshi_app::Screen { hoshi_app::Screen::Report }
fn f538() -> hoshi_app::Screen { hoshi_app::Screen::Review }
fn f539() -> hoshi_app::Screen { hoshi_app::Screen::Rules }
fn f540() -> hoshi_app::Screen { hoshi_app::Screen::SavedGames }
fn f541() -> hoshi_app::Screen { hoshi_app::Screen::Server }
fn f542() -> hoshi_app::Screen { hoshi_app::Screen::Settings }
fn f543() -> hoshi_app::Screen { hoshi_app::Screen::Statistics }
fn f544() -> hoshi_app::Screen { hoshi_app::Screen::Tips }
fn f545() -> hoshi_app::Screen { hoshi_app::Screen::Variation }
fn f546(it: hoshi_app::Screen) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f547(it: &hoshi_app::ScreenContent) { if let hoshi_app::ScreenContent::Board { board: x, .. } = it { let _: *const hoshi_app::BoardScreen = &raw const *x; } }
fn f548(it: &hoshi_app::ScreenContent) { if let hoshi_app::ScreenContent::Menu { page: x, .. } = it { let _: *const hoshi_app::Page = &raw const *x; } }
fn f549(it: hoshi_app::ScreenContent) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f550(it: &hoshi_app::Scrubber) { if let hoshi_app::Scrubber { frame: x, .. } = it { let _: *const hoshi_app::Frame = &raw const *x; } }
fn f551(it: &hoshi_app::Scrubber) { if let hoshi_app::Scrubber { label: x, .. } = it { let _: *const String = &raw const *x; } }
fn f552(it: &hoshi_app::Scrubber) { if let hoshi_app::Scrubber { max: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f553(it: &hoshi_app::Scrubber) { if let hoshi_app::Scrubber { value: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f554(it: hoshi_app::Scrubber) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f555(it: &hoshi_app::Segment) { if let hoshi_app::Segment { end: x, .. } = it { let _: *const hoshi_app::Spot = &raw const *x; } }
fn f556(it: &hoshi_app::Segment) { if let hoshi_app::Segment { start: x, .. } = it { let _: *const hoshi_app::Spot = &raw const *x; } }
fn f557(it: hoshi_app::Segment) -> impl Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f558() -> hoshi_app::SettingToggle { hoshi_app::SettingToggle::AtariWarning }
fn f559() -> hoshi_app::SettingToggle { hoshi_app::SettingToggle::BorderWarning }
fn f560() -> hoshi_app::SettingToggle { hoshi_app::SettingToggle::ConfirmTaps }
fn f561() -> hoshi_app::SettingToggle { hoshi_app::SettingToggle::Coordinates }
fn f562() -> hoshi_app::SettingToggle { hoshi_app::SettingToggle::FaceToFace }
fn f563() -> hoshi_app::SettingToggle { hoshi_app::SettingToggle::Haptics }
fn f564() -> hoshi_app::SettingToggle { hoshi_app::SettingToggle::Sound }
fn f565(it: hoshi_app::SettingToggle) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f566(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Captions { align: x, .. } = it { let _: *const hoshi_app::CaptionAlign = &raw const *x; } }
fn f567(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Captions { bold: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f568(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Captions { captions: x, .. } = it { let _: *const Vec<hoshi_app::Caption> = &raw const *x; } }
fn f569(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Captions { color: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f570(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Captions { max_width: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f571(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Captions { size: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f572(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Discs { centers: x, .. } = it { let _: *const Vec<hoshi_app::Spot> = &raw const *x; } }
fn f573(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Discs { fill: x, .. } = it { let _: *const hoshi_app::Fill = &raw const *x; } }
fn f574(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Discs { radius: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f575(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Lines { color: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f576(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Lines { segments: x, .. } = it { let _: *const Vec<hoshi_app::Segment> = &raw const *x; } }
fn f577(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Lines { width: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f578(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Rings { centers: x, .. } = it { let _: *const Vec<hoshi_app::Spot> = &raw const *x; } }
fn f579(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Rings { color: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f580(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Rings { radius: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f581(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Rings { width: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f582(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Slab { corner_radius: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f583(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Slab { fill: x, .. } = it { let _: *const hoshi_app::Fill = &raw const *x; } }
fn f584(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Slab { frame: x, .. } = it { let _: *const hoshi_app::Frame = &raw const *x; } }
fn f585(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Squares { centers: x, .. } = it { let _: *const Vec<hoshi_app::Spot> = &raw const *x; } }
fn f586(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Squares { color: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f587(it: &hoshi_app::Shape) { if let hoshi_app::Shape::Squares { side: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f588(it: hoshi_app::Shape) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f589(it: &dyn hoshi_app::Shelf) {}
fn f590<S: hoshi_app::Shelf>(it: S) -> impl Sized + std::fmt::Debug + Send + Sync { it }
fn f591<S>(a0: &S) -> std::io::Result<()> where S: hoshi_app::Shelf { <S as hoshi_app::Shelf>::clear(a0) }
fn f592<S>(a0: &S) -> std::io::Result<Box<(dyn std::io::Read)>> where S: hoshi_app::Shelf { <S as hoshi_app::Shelf>::open(a0) }
fn f593<S>(a0: &S, a1: &[u8]) -> std::io::Result<()> where S: hoshi_app::Shelf { <S as hoshi_app::Shelf>::keep(a0, a1) }
struct S594<S>(S); impl<S> hoshi_app::Shelf for S594<S> where Self: std::fmt::Debug + Send + Sync { fn open(self: &Self) -> std::io::Result<Box<(dyn std::io::Read)>> { loop {} } fn keep(self: &Self, a1: &[u8]) -> std::io::Result<()> { loop {} } fn clear(self: &Self) -> std::io::Result<()> { loop {} } }
fn f595() -> hoshi_app::Side { hoshi_app::Side::Black }
fn f596() -> hoshi_app::Side { hoshi_app::Side::White }
fn f597(it: hoshi_app::Side) -> impl Clone + Copy + Eq + From<hoshi_rules::Color> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f598() -> hoshi_app::SoundCue { hoshi_app::SoundCue::Capture }
fn f599() -> hoshi_app::SoundCue { hoshi_app::SoundCue::Pass }
fn f600() -> hoshi_app::SoundCue { hoshi_app::SoundCue::Stone }
fn f601(it: hoshi_app::SoundCue) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f602(a0: hoshi_app::SoundCue) -> Vec<u8> { <hoshi_app::SoundCue>::wave(a0) }
fn f603(it: &hoshi_app::SpokenPoint) { if let hoshi_app::SpokenPoint { frame: x, .. } = it { let _: *const hoshi_app::Frame = &raw const *x; } }
fn f604(it: &hoshi_app::SpokenPoint) { if let hoshi_app::SpokenPoint { label: x, .. } = it { let _: *const String = &raw const *x; } }
fn f605(it: &hoshi_app::SpokenPoint) { if let hoshi_app::SpokenPoint { point: x, .. } = it { let _: *const hoshi_app::Vertex = &raw const *x; } }
fn f606(it: hoshi_app::SpokenPoint) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f607(it: &hoshi_app::Spot) { if let hoshi_app::Spot { x: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f608(it: &hoshi_app::Spot) { if let hoshi_app::Spot { y: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f609(it: hoshi_app::Spot) -> impl Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f610(x: f32, y: f32) -> hoshi_app::Spot { hoshi_app::Spot { x, y } }
const fn f611(a0: f32, a1: f32) -> hoshi_app::Spot { <hoshi_app::Spot>::new(a0, a1) }
fn f612(it: &hoshi_app::StatusLine) { if let hoshi_app::StatusLine { alert: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f613(it: &hoshi_app::StatusLine) { if let hoshi_app::StatusLine { frame: x, .. } = it { let _: *const hoshi_app::Frame = &raw const *x; } }
fn f614(it: &hoshi_app::StatusLine) { if let hoshi_app::StatusLine { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f615(it: hoshi_app::StatusLine) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f616(it: &hoshi_app::TableLine) { if let hoshi_app::TableLine { bold: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f617(it: &hoshi_app::TableLine) { if let hoshi_app::TableLine { cells: x, .. } = it { let _: *const Vec<String> = &raw const *x; } }
fn f618(it: hoshi_app::TableLine) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f619() -> hoshi_app::Task { hoshi_app::Task::FindDead }
fn f620() -> hoshi_app::Task { hoshi_app::Task::Pause }
fn f621(it: &hoshi_app::Task) { if let hoshi_app::Task::Analyse { visits: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f622(it: &hoshi_app::Task) { if let hoshi_app::Task::Choose { level: x, .. } = it { let _: *const hoshi_engine::Level = &raw const *x; } }
fn f623(it: &hoshi_app::Task) { if let hoshi_app::Task::Choose { playouts: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f624(it: hoshi_app::Task) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f625(a0: hoshi_app::Task) -> Option<hoshi_engine::Budget> { <hoshi_app::Task>::budget(a0) }
fn f626(a0: hoshi_app::Task) -> bool { <hoshi_app::Task>::is_paced(a0) }
fn f627(a0: hoshi_app::Task, a1: &[hoshi_rules::Game], a2: &mut hoshi_engine::Engine, a3: &hoshi_engine::Cancel) -> Option<hoshi_app::Answer> { <hoshi_app::Task>::solve(a0, a1, a2, a3) }
fn f628() -> hoshi_app::TextKind { hoshi_app::TextKind::Email }
fn f629() -> hoshi_app::TextKind { hoshi_app::TextKind::Name }
fn f630() -> hoshi_app::TextKind { hoshi_app::TextKind::NewPassword }
fn f631() -> hoshi_app::TextKind { hoshi_app::TextKind::Password }
fn f632() -> hoshi_app::TextKind { hoshi_app::TextKind::Username }
fn f633() -> hoshi_app::TextKind { hoshi_app::TextKind::Verbatim }
fn f634(it: hoshi_app::TextKind) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f635(it: hoshi_app::Texts) -> impl Clone + Copy + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f636() -> impl std::iter::Iterator<Item = hoshi_app::Texts> { <hoshi_app::Texts>::all() }
fn f637(a0: hoshi_app::Texts, a1: hoshi_rules::Size, a2: &hoshi_coach::Mistake) -> String { <hoshi_app::Texts>::explanation(a0, a1, a2) }
fn f638(a0: &str) -> hoshi_app::Texts { <hoshi_app::Texts>::for_locale(a0) }
fn f639(a0: hoshi_app::Texts, a1: &str) -> String { <hoshi_app::Texts>::get(a0, a1) }
fn f640(a0: hoshi_app::Texts, a1: hoshi_rules::Size, a2: hoshi_coach::ReviewedMove) -> String { <hoshi_app::Texts>::loss(a0, a1, a2) }
fn f641(a0: hoshi_app::Texts, a1: f32) -> String { <hoshi_app::Texts>::rough_lead(a0, a1) }
fn f642(a0: hoshi_app::Texts) -> &'static str { <hoshi_app::Texts>::tag(a0) }
fn f643(a0: hoshi_app::Texts, a1: &str, a2: &[(&str, hoshi_app::Argument<'_>)]) -> String { <hoshi_app::Texts>::with(a0, a1, a2) }
fn f644() -> hoshi_app::Theme { hoshi_app::Theme::Dark }
fn f645() -> hoshi_app::Theme { hoshi_app::Theme::Light }
fn f646() -> hoshi_app::Theme { hoshi_app::Theme::System }
fn f647(it: hoshi_app::Theme) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f648(it: &hoshi_app::Vertex) { if let hoshi_app::Vertex { x: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f649(it: &hoshi_app::Vertex) { if let hoshi_app::Vertex { y: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f650(it: hoshi_app::Vertex) -> impl Clone + Copy + Eq + From<hoshi_rules::Point> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f651(x: i32, y: i32) -> hoshi_app::Vertex { hoshi_app::Vertex { x, y } }
fn f652(a0: hoshi_app::Vertex, a1: hoshi_rules::Size) -> Option<hoshi_rules::Point> { <hoshi_app::Vertex>::on(a0, a1) }
fn f653(it: &hoshi_app::View) { if let hoshi_app::View { back: x, .. } = it { let _: *const Option<hoshi_app::Control> = &raw const *x; } }
fn f654(it: &hoshi_app::View) { if let hoshi_app::View { content: x, .. } = it { let _: *const hoshi_app::ScreenContent = &raw const *x; } }
fn f655(it: &hoshi_app::View) { if let hoshi_app::View { language: x, .. } = it { let _: *const String = &raw const *x; } }
fn f656(it: &hoshi_app::View) { if let hoshi_app::View { palette: x, .. } = it { let _: *const hoshi_app::Palette = &raw const *x; } }
fn f657(it: &hoshi_app::View) { if let hoshi_app::View { prompt: x, .. } = it { let _: *const Option<hoshi_app::Prompt> = &raw const *x; } }
fn f658(it: &hoshi_app::View) { if let hoshi_app::View { screen: x, .. } = it { let _: *const hoshi_app::Screen = &raw const *x; } }
fn f659(it: &hoshi_app::View) { if let hoshi_app::View { title: x, .. } = it { let _: *const String = &raw const *x; } }
fn f660(it: &hoshi_app::View) { if let hoshi_app::View { wins: x, .. } = it { let _: *const Vec<hoshi_app::WinCount> = &raw const *x; } }
fn f661(it: hoshi_app::View) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f662<'s>(a0: &'s hoshi_app::View) -> Option<&'s hoshi_app::BoardScreen> { <hoshi_app::View>::board(a0) }
fn f663<'s>(a0: &'s hoshi_app::View) -> Vec<&'s hoshi_app::Control> { <hoshi_app::View>::controls(a0) }
fn f664<'s>(a0: &'s hoshi_app::View) -> impl std::iter::Iterator<Item = &'s hoshi_app::Row> { <hoshi_app::View>::rows(a0) }
fn f665(it: &hoshi_app::Viewport) { if let hoshi_app::Viewport { density: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f666(it: &hoshi_app::Viewport) { if let hoshi_app::Viewport { font_scale: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f667(it: &hoshi_app::Viewport) { if let hoshi_app::Viewport { height: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f668(it: &hoshi_app::Viewport) { if let hoshi_app::Viewport { insets: x, .. } = it { let _: *const hoshi_app::Margins = &raw const *x; } }
fn f669(it: &hoshi_app::Viewport) { if let hoshi_app::Viewport { pixel_ratio: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f670(it: &hoshi_app::Viewport) { if let hoshi_app::Viewport { width: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f671(it: hoshi_app::Viewport) -> impl Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f672(width: f32, height: f32, insets: hoshi_app::Margins, density: f32, pixel_ratio: f32, font_scale: f32) -> hoshi_app::Viewport { hoshi_app::Viewport { width, height, insets, density, pixel_ratio, font_scale } }
fn f673(a0: f32, a1: f32) -> hoshi_app::Viewport { <hoshi_app::Viewport>::plain(a0, a1) }
fn f674(it: &hoshi_app::WinCount) { if let hoshi_app::WinCount { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f675(it: &hoshi_app::WinCount) { if let hoshi_app::WinCount { wins: x, .. } = it { let _: *const i32 = &raw const *x; } }
fn f676(it: hoshi_app::WinCount) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f677(a0: hoshi_app::Texts, a1: &hoshi_coach::Review) -> hoshi_record::Record { hoshi_app::annotated_record(a0, a1) }
fn f678(a0: &hoshi_rules::Game, a1: Option<&hoshi_rules::Count>, a2: hoshi_app::PictureStyle) -> hoshi_app::Picture { hoshi_app::draw_position(a0, a1, a2) }
fn f679(a0: impl std::io::Read) -> Result<hoshi_net::Network, hoshi_net::NetError> { hoshi_app::read_network(a0) }
fn f680(it: hoshi_coach::Attempt) -> impl Send + Unpin { it }
fn f681(a0: &mut hoshi_coach::Attempt) -> Vec<hoshi_rules::Move> { <hoshi_coach::Attempt>::answers(a0) }
fn f682(a0: &hoshi_coach::Attempt) -> bool { <hoshi_coach::Attempt>::awaits_reply(a0) }
fn f683<'s>(a0: &'s hoshi_coach::Attempt) -> &'s str { <hoshi_coach::Attempt>::comment(a0) }
fn f684<'s>(a0: &'s hoshi_coach::Attempt) -> &'s hoshi_rules::Game { <hoshi_coach::Attempt>::game(a0) }
fn f685(a0: &hoshi_coach::Attempt) -> bool { <hoshi_coach::Attempt>::is_students_turn(a0) }
fn f686(a0: &hoshi_coach::Attempt) -> usize { <hoshi_coach::Attempt>::made(a0) }
fn f687(a0: hoshi_coach::Problem) -> Result<hoshi_coach::Attempt, hoshi_coach::NotEnclosed> { <hoshi_coach::Attempt>::new(a0) }
fn f688(a0: &mut hoshi_coach::Attempt, a1: hoshi_rules::Move) -> Result<(), hoshi_rules::Illegal> { <hoshi_coach::Attempt>::play(a0, a1) }
fn f689<'s>(a0: &'s hoshi_coach::Attempt) -> &'s hoshi_coach::Problem { <hoshi_coach::Attempt>::problem(a0) }
fn f690(a0: &mut hoshi_coach::Attempt) { <hoshi_coach::Attempt>::reply(a0) }
fn f691(a0: &mut hoshi_coach::Attempt) { <hoshi_coach::Attempt>::restart(a0) }
fn f692(a0: &hoshi_coach::Attempt) -> Option<hoshi_coach::Verdict> { <hoshi_coach::Attempt>::verdict(a0) }
fn f693(it: &hoshi_coach::Batch) { if let hoshi_coach::Batch { positions: x, .. } = it { let _: *const Vec<usize> = &raw const *x; } }
fn f694(it: &hoshi_coach::Batch) { if let hoshi_coach::Batch { visits: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f695(it: hoshi_coach::Batch) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f696() -> u32 { hoshi_coach::CLOSE_VISITS }
fn f697(it: &hoshi_coach::Finding) { if let hoshi_coach::Finding { analysis: x, .. } = it { let _: *const hoshi_engine::Analysis = &raw const *x; } }
fn f698(it: &hoshi_coach::Finding) { if let hoshi_coach::Finding { pass: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f699(it: hoshi_coach::Finding) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f700(pass: usize, analysis: hoshi_engine::Analysis) -> hoshi_coach::Finding { hoshi_coach::Finding { pass, analysis } }
fn f701(a0: &hoshi_coach::Finding) -> bool { <hoshi_coach::Finding>::is_close_look(a0) }
const fn f702() -> usize { hoshi_coach::GRADES }
fn f703() -> hoshi_coach::Goal { hoshi_coach::Goal::Explore }
fn f704(a0: hoshi_coach::Lines) -> hoshi_coach::Goal { hoshi_coach::Goal::Follow(a0) }
fn f705(a0: hoshi_rules::Point) -> hoshi_coach::Goal { hoshi_coach::Goal::Capture(a0) }
fn f706(a0: hoshi_rules::Point) -> hoshi_coach::Goal { hoshi_coach::Goal::Kill(a0) }
fn f707(a0: hoshi_rules::Point) -> hoshi_coach::Goal { hoshi_coach::Goal::Live(a0) }
fn f708(it: &hoshi_coach::Goal) { if let hoshi_coach::Goal::Capture { 0: x, .. } = it { let _: *const hoshi_rules::Point = &raw const *x; } }
fn f709(it: &hoshi_coach::Goal) { if let hoshi_coach::Goal::FirstCapture { seed: x, .. } = it { let _: *const u64 = &raw const *x; } }
fn f710(it: &hoshi_coach::Goal) { if let hoshi_coach::Goal::Follow { 0: x, .. } = it { let _: *const hoshi_coach::Lines = &raw const *x; } }
fn f711(it: &hoshi_coach::Goal) { if let hoshi_coach::Goal::Kill { 0: x, .. } = it { let _: *const hoshi_rules::Point = &raw const *x; } }
fn f712(it: &hoshi_coach::Goal) { if let hoshi_coach::Goal::Live { 0: x, .. } = it { let _: *const hoshi_rules::Point = &raw const *x; } }
fn f713(it: hoshi_coach::Goal) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f714(seed: u64) -> hoshi_coach::Goal { hoshi_coach::Goal::FirstCapture { seed } }
fn f715(it: &hoshi_coach::Graded) { if let hoshi_coach::Graded { grade: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f716(it: &hoshi_coach::Graded) { if let hoshi_coach::Graded { id: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f717(it: hoshi_coach::Graded) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f718(a0: &hoshi_coach::Graded) -> hoshi_coach::Problem { <hoshi_coach::Graded>::problem(a0) }
const fn f719() -> usize { hoshi_coach::LONGEST_COMMENT }
fn f720(it: hoshi_coach::Life) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f721(a0: &mut hoshi_coach::Life, a1: &hoshi_rules::Game) -> usize { <hoshi_coach::Life>::decoys(a0, a1) }
fn f722(a0: &hoshi_coach::Life) -> usize { <hoshi_coach::Life>::effort(a0) }
fn f723(a0: &mut hoshi_coach::Life, a1: usize) { <hoshi_coach::Life>::limit_effort(a0, a1) }
fn f724(a0: &hoshi_rules::Board, a1: hoshi_rules::Point) -> Result<hoshi_coach::Life, hoshi_coach::NotEnclosed> { <hoshi_coach::Life>::new(a0, a1) }
fn f725(a0: &hoshi_coach::Life) -> Vec<hoshi_rules::Point> { <hoshi_coach::Life>::points(a0) }
fn f726(a0: &mut hoshi_coach::Life, a1: &hoshi_rules::Game) -> Vec<hoshi_rules::Point> { <hoshi_coach::Life>::winning_moves(a0, a1) }
fn f727(a0: &mut hoshi_coach::Life, a1: &hoshi_rules::Game, a2: hoshi_rules::Color, a3: hoshi_rules::Color) -> bool { <hoshi_coach::Life>::wins(a0, a1, a2, a3) }
fn f728(it: hoshi_coach::Lines) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f729(a0: &hoshi_coach::Lines) -> bool { <hoshi_coach::Lines>::needs_pass(a0) }
fn f730(a0: hoshi_rules::Size, a1: &str) -> Result<hoshi_coach::Lines, hoshi_rules::VertexError> { <hoshi_coach::Lines>::parse(a0, a1) }
const fn f731() -> usize { hoshi_coach::MOST_MOVES }
const fn f732() -> usize { hoshi_coach::MOST_PROBLEMS }
fn f733(it: &hoshi_coach::Mistake) { if let hoshi_coach::Mistake { line: x, .. } = it { let _: *const Vec<hoshi_rules::Move> = &raw const *x; } }
fn f734(it: &hoshi_coach::Mistake) { if let hoshi_coach::Mistake { made: x, .. } = it { let _: *const hoshi_coach::ReviewedMove = &raw const *x; } }
fn f735(it: &hoshi_coach::Mistake) { if let hoshi_coach::Mistake { reason: x, .. } = it { let _: *const hoshi_coach::Reason = &raw const *x; } }
fn f736(it: &hoshi_coach::Mistake) { if let hoshi_coach::Mistake { stones: x, .. } = it { let _: *const Vec<hoshi_rules::Point> = &raw const *x; } }
fn f737(it: hoshi_coach::Mistake) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f738() -> hoshi_coach::NotEnclosed { hoshi_coach::NotEnclosed }
fn f739(it: hoshi_coach::NotEnclosed) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f740(it: &hoshi_coach::Problem) { if let hoshi_coach::Problem { goal: x, .. } = it { let _: *const hoshi_coach::Goal = &raw const *x; } }
fn f741(it: &hoshi_coach::Problem) { if let hoshi_coach::Problem { start: x, .. } = it { let _: *const hoshi_rules::Game = &raw const *x; } }
fn f742(it: &hoshi_coach::Problem) { if let hoshi_coach::Problem { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f743(it: hoshi_coach::Problem) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f744(start: hoshi_rules::Game, goal: hoshi_coach::Goal, text: String) -> hoshi_coach::Problem { hoshi_coach::Problem { start, goal, text } }
fn f745(a0: hoshi_rules::Game, a1: hoshi_coach::Goal) -> hoshi_coach::Problem { <hoshi_coach::Problem>::new(a0, a1) }
fn f746(a0: &hoshi_coach::Problem) -> bool { <hoshi_coach::Problem>::offers_pass(a0) }
fn f747(a0: &hoshi_coach::Problem) -> Vec<hoshi_rules::Point> { <hoshi_coach::Problem>::target(a0) }
fn f748() -> hoshi_coach::Reason { hoshi_coach::Reason::Doomed }
fn f749() -> hoshi_coach::Reason { hoshi_coach::Reason::Elsewhere }
fn f750() -> hoshi_coach::Reason { hoshi_coach::Reason::Nearby }
fn f751() -> hoshi_coach::Reason { hoshi_coach::Reason::Needless }
fn f752() -> hoshi_coach::Reason { hoshi_coach::Reason::OnEdge }
fn f753() -> hoshi_coach::Reason { hoshi_coach::Reason::Passed }
fn f754() -> hoshi_coach::Reason { hoshi_coach::Reason::ShouldPass }
fn f755(around: hoshi_rules::Point) -> hoshi_coach::Reason { hoshi_coach::Reason::LostGround { around } }
fn f756(it: &hoshi_coach::Reason) { if let hoshi_coach::Reason::Forestalled { reply: x, .. } = it { let _: *const hoshi_rules::Point = &raw const *x; } }
fn f757(it: &hoshi_coach::Reason) { if let hoshi_coach::Reason::LeftInAtari { at: x, .. } = it { let _: *const hoshi_rules::Point = &raw const *x; } }
fn f758(it: &hoshi_coach::Reason) { if let hoshi_coach::Reason::LeftInAtari { stones: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f759(it: &hoshi_coach::Reason) { if let hoshi_coach::Reason::LostGround { around: x, .. } = it { let _: *const hoshi_rules::Point = &raw const *x; } }
fn f760(it: &hoshi_coach::Reason) { if let hoshi_coach::Reason::LostGroup { at: x, .. } = it { let _: *const hoshi_rules::Point = &raw const *x; } }
fn f761(it: &hoshi_coach::Reason) { if let hoshi_coach::Reason::LostGroup { stones: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f762(it: &hoshi_coach::Reason) { if let hoshi_coach::Reason::MissedCapture { at: x, .. } = it { let _: *const hoshi_rules::Point = &raw const *x; } }
fn f763(it: &hoshi_coach::Reason) { if let hoshi_coach::Reason::MissedCapture { stones: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f764(it: &hoshi_coach::Reason) { if let hoshi_coach::Reason::SparedGroup { at: x, .. } = it { let _: *const hoshi_rules::Point = &raw const *x; } }
fn f765(it: &hoshi_coach::Reason) { if let hoshi_coach::Reason::SparedGroup { stones: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f766(it: hoshi_coach::Reason) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f767(reply: hoshi_rules::Point) -> hoshi_coach::Reason { hoshi_coach::Reason::Forestalled { reply } }
fn f768(stones: usize, at: hoshi_rules::Point) -> hoshi_coach::Reason { hoshi_coach::Reason::LeftInAtari { stones, at } }
fn f769(stones: usize, at: hoshi_rules::Point) -> hoshi_coach::Reason { hoshi_coach::Reason::LostGroup { stones, at } }
fn f770(stones: usize, at: hoshi_rules::Point) -> hoshi_coach::Reason { hoshi_coach::Reason::MissedCapture { stones, at } }
fn f771(stones: usize, at: hoshi_rules::Point) -> hoshi_coach::Reason { hoshi_coach::Reason::SparedGroup { stones, at } }
fn f772(a0: &hoshi_rules::Game, a1: hoshi_rules::Move, a2: &hoshi_engine::Analysis, a3: &hoshi_engine::Analysis) -> (hoshi_coach::Reason, Vec<hoshi_rules::Point>) { <hoshi_coach::Reason>::find(a0, a1, a2, a3) }
const fn f773(a0: hoshi_coach::Reason) -> &'static str { <hoshi_coach::Reason>::name(a0) }
fn f774(it: hoshi_coach::Review) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f775(a0: &hoshi_coach::Review, a1: usize) -> Option<f32> { <hoshi_coach::Review>::black_lead(a0, a1) }
fn f776<'s>(a0: &'s hoshi_coach::Review, a1: usize) -> Option<&'s hoshi_coach::Finding> { <hoshi_coach::Review>::finding(a0, a1) }
fn f777(a0: &hoshi_coach::Review, a1: usize) -> Option<u64> { <hoshi_coach::Review>::fingerprint(a0, a1) }
fn f778(a0: &hoshi_coach::Review, a1: usize) -> hoshi_rules::Game { <hoshi_coach::Review>::game(a0, a1) }
fn f779(a0: &hoshi_coach::Review, a1: &[usize]) -> Vec<hoshi_rules::Game> { <hoshi_coach::Review>::games(a0, a1) }
fn f780<'s>(a0: &'s hoshi_coach::Review) -> &'s [hoshi_coach::Mistake] { <hoshi_coach::Review>::mistakes(a0) }
fn f781(a0: &hoshi_coach::Review) -> usize { <hoshi_coach::Review>::move_count(a0) }
fn f782(a0: hoshi_record::Record, a1: Option<hoshi_rules::Color>) -> Result<hoshi_coach::Review, hoshi_coach::TooLong> { <hoshi_coach::Review>::new(a0, a1) }
fn f783(a0: &hoshi_coach::Review) -> Option<hoshi_coach::Batch> { <hoshi_coach::Review>::next_batch(a0) }
fn f784(a0: &hoshi_coach::Review) -> f32 { <hoshi_coach::Review>::progress(a0) }
fn f785<'s>(a0: &'s hoshi_coach::Review) -> &'s hoshi_record::Record { <hoshi_coach::Review>::record(a0) }
fn f786(a0: &mut hoshi_coach::Review, a1: impl std::iter::IntoIterator<Item = (usize, hoshi_coach::Finding)>) { <hoshi_coach::Review>::restore(a0, a1) }
fn f787(a0: &hoshi_coach::Review, a1: usize) -> Option<hoshi_coach::ReviewedMove> { <hoshi_coach::Review>::reviewed(a0, a1) }
fn f788(a0: &hoshi_coach::Review) -> Option<hoshi_rules::Color> { <hoshi_coach::Review>::side(a0) }
fn f789(a0: &mut hoshi_coach::Review, a1: &hoshi_coach::Batch, a2: Vec<hoshi_engine::Analysis>) { <hoshi_coach::Review>::take(a0, a1, a2) }
fn f790(a0: &hoshi_coach::Review) -> usize { <hoshi_coach::Review>::visits(a0) }
fn f791(it: &hoshi_coach::ReviewedMove) { if let hoshi_coach::ReviewedMove { best: x, .. } = it { let _: *const hoshi_rules::Move = &raw const *x; } }
fn f792(it: &hoshi_coach::ReviewedMove) { if let hoshi_coach::ReviewedMove { black_lead: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f793(it: &hoshi_coach::ReviewedMove) { if let hoshi_coach::ReviewedMove { color: x, .. } = it { let _: *const hoshi_rules::Color = &raw const *x; } }
fn f794(it: &hoshi_coach::ReviewedMove) { if let hoshi_coach::ReviewedMove { number: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f795(it: &hoshi_coach::ReviewedMove) { if let hoshi_coach::ReviewedMove { played: x, .. } = it { let _: *const hoshi_rules::Move = &raw const *x; } }
fn f796(it: &hoshi_coach::ReviewedMove) { if let hoshi_coach::ReviewedMove { points_lost: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f797(it: hoshi_coach::ReviewedMove) -> impl Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f798() -> hoshi_coach::SetError { hoshi_coach::SetError::Empty }
fn f799() -> hoshi_coach::SetError { hoshi_coach::SetError::TooMany }
fn f800(a0: hoshi_record::ReadError) -> hoshi_coach::SetError { hoshi_coach::SetError::Unreadable(a0) }
fn f801(it: &hoshi_coach::SetError) { if let hoshi_coach::SetError::Unreadable { 0: x, .. } = it { let _: *const hoshi_record::ReadError = &raw const *x; } }
fn f802(it: hoshi_coach::SetError) -> impl From<hoshi_record::ReadError> + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
fn f803(a0: usize) -> hoshi_coach::TooLong { hoshi_coach::TooLong(a0) }
fn f804(it: &hoshi_coach::TooLong) { if let hoshi_coach::TooLong { 0: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f805(it: hoshi_coach::TooLong) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f806() -> hoshi_coach::Verdict { hoshi_coach::Verdict::Failed }
fn f807() -> hoshi_coach::Verdict { hoshi_coach::Verdict::Ko }
fn f808() -> hoshi_coach::Verdict { hoshi_coach::Verdict::Solved }
fn f809() -> hoshi_coach::Verdict { hoshi_coach::Verdict::Unlisted }
fn f810(it: hoshi_coach::Verdict) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f811() -> &'static [hoshi_coach::Graded] { hoshi_coach::collection() }
fn f812(a0: &hoshi_rules::Game, a1: hoshi_rules::Move, a2: hoshi_rules::Move, a3: &str, a4: &str) -> String { hoshi_coach::problem_sgf(a0, a1, a2, a3, a4) }
fn f813(a0: &[u8]) -> Result<Vec<hoshi_coach::Problem>, hoshi_coach::SetError> { hoshi_coach::read_problems(a0) }
fn f814(a0: hoshi_rules::Color, a1: &hoshi_engine::Analysis, a2: &hoshi_engine::Analysis) -> f32 { hoshi_coach::swing(a0, a1, a2) }
fn f815(black_lead: f32, line: Vec<hoshi_rules::Move>, ownership: Option<hoshi_rules::Grid<f32>>) -> hoshi_engine::Analysis { hoshi_engine::Analysis { black_lead, line, ownership } }
fn f816(it: &hoshi_engine::Analysis) { if let hoshi_engine::Analysis { black_lead: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f817(it: &hoshi_engine::Analysis) { if let hoshi_engine::Analysis { line: x, .. } = it { let _: *const Vec<hoshi_rules::Move> = &raw const *x; } }
fn f818(it: &hoshi_engine::Analysis) { if let hoshi_engine::Analysis { ownership: x, .. } = it { let _: *const Option<hoshi_rules::Grid<f32>> = &raw const *x; } }
fn f819(it: hoshi_engine::Analysis) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f820(a0: &hoshi_engine::Analysis) -> hoshi_rules::Move { <hoshi_engine::Analysis>::best(a0) }
fn f821(it: &hoshi_engine::Appraisal) { if let hoshi_engine::Appraisal { pass: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f822(it: &hoshi_engine::Appraisal) { if let hoshi_engine::Appraisal { policy: x, .. } = it { let _: *const hoshi_rules::Grid<f32> = &raw const *x; } }
fn f823(it: &hoshi_engine::Appraisal) { if let hoshi_engine::Appraisal { white_lead: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f824(it: &hoshi_engine::Appraisal) { if let hoshi_engine::Appraisal { white_loss: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f825(it: &hoshi_engine::Appraisal) { if let hoshi_engine::Appraisal { white_ownership: x, .. } = it { let _: *const hoshi_rules::Grid<f32> = &raw const *x; } }
fn f826(it: &hoshi_engine::Appraisal) { if let hoshi_engine::Appraisal { white_score: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f827(it: &hoshi_engine::Appraisal) { if let hoshi_engine::Appraisal { white_win: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f828(it: hoshi_engine::Appraisal) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f829(it: hoshi_engine::Budget) -> impl Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f830() -> u32 { <hoshi_engine::Budget>::MAX_PLAYOUTS }
const fn f831() -> std::time::Duration { <hoshi_engine::Budget>::MAX_TIME }
fn f832(a0: hoshi_engine::Budget, a1: u32) -> hoshi_engine::Budget { <hoshi_engine::Budget>::at_most_playouts(a0, a1) }
fn f833(a0: hoshi_engine::Budget, a1: std::time::Duration) -> hoshi_engine::Budget { <hoshi_engine::Budget>::at_most_time(a0, a1) }
fn f834(a0: u32) -> hoshi_engine::Budget { <hoshi_engine::Budget>::playouts(a0) }
fn f835(a0: std::time::Duration) -> hoshi_engine::Budget { <hoshi_engine::Budget>::time(a0) }
fn f836(a0: hoshi_engine::Budget) -> bool { <hoshi_engine::Budget>::wants_every_core(a0) }
fn f837(a0: hoshi_engine::Budget) -> bool { <hoshi_engine::Budget>::wants_network(a0) }
fn f838(a0: hoshi_engine::Budget) -> hoshi_engine::Budget { <hoshi_engine::Budget>::with_network(a0) }
fn f839(it: hoshi_engine::Cancel) -> impl Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f840(a0: &hoshi_engine::Cancel) { <hoshi_engine::Cancel>::cancel(a0) }
fn f841(a0: &hoshi_engine::Cancel) -> bool { <hoshi_engine::Cancel>::is_cancelled(a0) }
fn f842(it: &hoshi_engine::Config) { if let hoshi_engine::Config { seed: x, .. } = it { let _: *const u64 = &raw const *x; } }
fn f843(it: &hoshi_engine::Config) { if let hoshi_engine::Config { threads: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f844(it: hoshi_engine::Config) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f845(threads: usize, seed: u64) -> hoshi_engine::Config { hoshi_engine::Config { threads, seed } }
fn f846() -> usize { <hoshi_engine::Config>::default_threads() }
fn f847() -> hoshi_engine::Decision { hoshi_engine::Decision::Resign }
fn f848(a0: hoshi_rules::Move) -> hoshi_engine::Decision { hoshi_engine::Decision::Move(a0) }
fn f849(it: &hoshi_engine::Decision) { if let hoshi_engine::Decision::Move { 0: x, .. } = it { let _: *const hoshi_rules::Move = &raw const *x; } }
fn f850(it: hoshi_engine::Decision) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f851(a0: &[hoshi_engine::Decision]) -> Option<hoshi_engine::Decision> { <hoshi_engine::Decision>::majority(a0) }
fn f852(it: hoshi_engine::Engine) -> impl Send + Sync + Unpin { it }
fn f853(a0: &hoshi_engine::Engine, a1: &[hoshi_rules::Game], a2: u32, a3: &hoshi_engine::Cancel) -> Option<Vec<hoshi_engine::Analysis>> { <hoshi_engine::Engine>::analyse(a0, a1, a2, a3) }
fn f854(a0: &mut hoshi_engine::Engine, a1: &hoshi_rules::Game, a2: hoshi_rules::Color, a3: hoshi_engine::Budget, a4: &hoshi_engine::Cancel) -> Option<hoshi_engine::Decision> { <hoshi_engine::Engine>::choose(a0, a1, a2, a3, a4) }
fn f855(a0: &mut hoshi_engine::Engine, a1: &hoshi_rules::Game, a2: &hoshi_engine::Cancel) -> Option<Vec<hoshi_rules::Point>> { <hoshi_engine::Engine>::dead_stones(a0, a1, a2) }
fn f856<'s>(a0: &'s hoshi_engine::Engine) -> Option<&'s std::sync::Arc<hoshi_net::Network>> { <hoshi_engine::Engine>::network(a0) }
fn f857(a0: hoshi_engine::Config) -> hoshi_engine::Engine { <hoshi_engine::Engine>::new(a0) }
fn f858(a0: &mut hoshi_engine::Engine) { <hoshi_engine::Engine>::release_memory(a0) }
fn f859(a0: &mut hoshi_engine::Engine, a1: Option<std::sync::Arc<hoshi_net::Network>>) { <hoshi_engine::Engine>::set_network(a0, a1) }
fn f860(it: hoshi_engine::Kernel) -> hoshi_net::Kernel { it }
fn f861() -> hoshi_engine::Level { hoshi_engine::Level::Easy }
fn f862() -> hoshi_engine::Level { hoshi_engine::Level::Hard }
fn f863() -> hoshi_engine::Level { hoshi_engine::Level::Max }
fn f864() -> hoshi_engine::Level { hoshi_engine::Level::Normal }
fn f865(a0: hoshi_engine::Rank) -> hoshi_engine::Level { hoshi_engine::Level::Rank(a0) }
fn f866(it: &hoshi_engine::Level) { if let hoshi_engine::Level::Rank { 0: x, .. } = it { let _: *const hoshi_engine::Rank = &raw const *x; } }
fn f867(it: hoshi_engine::Level) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = hoshi_engine::UnknownLevel> { it }
const fn f868() -> [hoshi_engine::Level; 3] { <hoshi_engine::Level>::ALL }
fn f869(a0: hoshi_engine::Level) -> hoshi_engine::Budget { <hoshi_engine::Level>::budget(a0) }
const fn f870(a0: hoshi_engine::Level) -> &'static str { <hoshi_engine::Level>::name(a0) }
const fn f871(a0: hoshi_engine::Level) -> bool { <hoshi_engine::Level>::needs_network(a0) }
fn f872(it: hoshi_engine::NetError) -> hoshi_net::NetError { it }
fn f873(it: hoshi_engine::Network) -> hoshi_net::Network { it }
fn f874(it: hoshi_engine::Rank) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f875() -> [hoshi_engine::Rank; 10] { <hoshi_engine::Rank>::LADDER }
fn f876(a0: u8) -> Option<hoshi_engine::Rank> { <hoshi_engine::Rank>::dan(a0) }
const fn f877(a0: hoshi_engine::Rank) -> bool { <hoshi_engine::Rank>::is_dan(a0) }
fn f878(a0: u8) -> Option<hoshi_engine::Rank> { <hoshi_engine::Rank>::kyu(a0) }
const fn f879(a0: hoshi_engine::Rank) -> &'static str { <hoshi_engine::Rank>::name(a0) }
const fn f880(a0: hoshi_engine::Rank) -> u8 { <hoshi_engine::Rank>::number(a0) }
fn f881(a0: String) -> hoshi_engine::UnknownLevel { hoshi_engine::UnknownLevel(a0) }
fn f882(it: &hoshi_engine::UnknownLevel) { if let hoshi_engine::UnknownLevel { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f883(it: hoshi_engine::UnknownLevel) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f884(a0: &hoshi_net::Network, a1: &hoshi_rules::Game) -> hoshi_engine::Appraisal { hoshi_engine::appraise(a0, a1) }
fn f885(a0: hoshi_rules::Size, a1: usize) -> Vec<hoshi_rules::Point> { hoshi_engine::free_handicap(a0, a1) }
fn f886(a0: hoshi_rules::Size, a1: u32, a2: hoshi_engine::Config) -> u64 { hoshi_engine::search_empty_board(a0, a1, a2) }
fn f887(a0: &std::sync::Arc<hoshi_net::Network>, a1: hoshi_rules::Size, a2: u32, a3: hoshi_engine::Config) -> u32 { hoshi_engine::search_empty_board_with(a0, a1, a2, a3) }
fn f888(it: hoshi_ffi::Hoshi) -> impl Send + Sync + Unpin { it }
fn f889(a0: &hoshi_ffi::Hoshi, a1: hoshi_app::Event) { <hoshi_ffi::Hoshi>::dispatch(a0, a1) }
fn f890(a0: &str, a1: hoshi_ffi::LaunchOptions, a2: Box<(dyn hoshi_ffi::ViewListener)>) -> Result<hoshi_ffi::Hoshi, hoshi_app::OpenError> { <hoshi_ffi::Hoshi>::new(a0, a1, a2) }
fn f891(a0: &hoshi_ffi::Hoshi) -> hoshi_app::View { <hoshi_ffi::Hoshi>::view(a0) }
fn f892(a0: &hoshi_ffi::Hoshi) { <hoshi_ffi::Hoshi>::wait_for_events(a0) }
fn f893(a0: &hoshi_ffi::Hoshi) { <hoshi_ffi::Hoshi>::wait_until_idle(a0) }
fn f894(it: &hoshi_ffi::LaunchOptions) { if let hoshi_ffi::LaunchOptions { locale: x, .. } = it { let _: *const String = &raw const *x; } }
fn f895(it: &hoshi_ffi::LaunchOptions) { if let hoshi_ffi::LaunchOptions { pace_millis: x, .. } = it { let _: *const Option<u32> = &raw const *x; } }
fn f896(it: &hoshi_ffi::LaunchOptions) { if let hoshi_ffi::LaunchOptions { playouts: x, .. } = it { let _: *const Option<u32> = &raw const *x; } }
fn f897(it: &hoshi_ffi::LaunchOptions) { if let hoshi_ffi::LaunchOptions { seed: x, .. } = it { let _: *const Option<u64> = &raw const *x; } }
fn f898(it: &hoshi_ffi::LaunchOptions) { if let hoshi_ffi::LaunchOptions { threads: x, .. } = it { let _: *const Option<u8> = &raw const *x; } }
fn f899(it: hoshi_ffi::LaunchOptions) -> impl Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f900(locale: String, seed: Option<u64>, threads: Option<u8>, playouts: Option<u32>, pace_millis: Option<u32>) -> hoshi_ffi::LaunchOptions { hoshi_ffi::LaunchOptions { locale, seed, threads, playouts, pace_millis } }
fn f901(it: &dyn hoshi_ffi::ViewListener) {}
fn f902<S: hoshi_ffi::ViewListener>(it: S) -> impl Sized + Send + Sync { it }
fn f903<S>(a0: &S, a1: hoshi_app::View, a2: Vec<hoshi_app::Effect>) where S: hoshi_ffi::ViewListener { <S as hoshi_ffi::ViewListener>::show(a0, a1, a2) }
struct S904<S>(S); impl<S> hoshi_ffi::ViewListener for S904<S> where Self: Send + Sync { fn show(self: &Self, a1: hoshi_app::View, a2: Vec<hoshi_app::Effect>) { loop {} } }
fn f905() -> String { hoshi_ffi::built_in_server() }
fn f906() -> i32 { hoshi_ffi::record_read_limit() }
fn f907(a0: hoshi_app::SoundCue) -> Vec<u8> { hoshi_ffi::sound_wave(a0) }
const fn f908() -> usize { hoshi_net::GLOBAL_FEATURES }
fn f909(it: &hoshi_net::Input) { if let hoshi_net::Input { globals: x, .. } = it { let _: *const [f32; 19] = &raw const *x; } }
fn f910(it: &hoshi_net::Input) { if let hoshi_net::Input { points: x, .. } = it { let _: *const Vec<u32> = &raw const *x; } }
fn f911(it: &hoshi_net::Input) { if let hoshi_net::Input { width: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f912(it: hoshi_net::Input) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f913(width: usize, points: Vec<u32>, globals: [f32; 19]) -> hoshi_net::Input { hoshi_net::Input { width, points, globals } }
fn f914(it: hoshi_net::Kernel) -> impl Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f915() -> Vec<hoshi_net::Kernel> { <hoshi_net::Kernel>::available() }
fn f916() -> hoshi_net::Kernel { <hoshi_net::Kernel>::fastest() }
fn f917(a0: hoshi_net::Kernel) -> &'static str { <hoshi_net::Kernel>::name(a0) }
fn f918() -> hoshi_net::NetError { hoshi_net::NetError::NotANetwork }
fn f919() -> hoshi_net::NetError { hoshi_net::NetError::Truncated }
fn f920(a0: String) -> hoshi_net::NetError { hoshi_net::NetError::Damaged(a0) }
fn f921(a0: String) -> hoshi_net::NetError { hoshi_net::NetError::Unsupported(a0) }
fn f922(a0: std::io::Error) -> hoshi_net::NetError { hoshi_net::NetError::Io(a0) }
fn f923(a0: usize) -> hoshi_net::NetError { hoshi_net::NetError::TooLarge(a0) }
fn f924(it: &hoshi_net::NetError) { if let hoshi_net::NetError::Damaged { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f925(it: &hoshi_net::NetError) { if let hoshi_net::NetError::Io { 0: x, .. } = it { let _: *const std::io::Error = &raw const *x; } }
fn f926(it: &hoshi_net::NetError) { if let hoshi_net::NetError::TooLarge { 0: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f927(it: &hoshi_net::NetError) { if let hoshi_net::NetError::Unsupported { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f928(it: hoshi_net::NetError) -> impl From<std::io::Error> + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
fn f929(it: hoshi_net::Network) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f930() -> usize { <hoshi_net::Network>::MOST_WEIGHTS }
fn f931(a0: &hoshi_net::Network) -> bool { <hoshi_net::Network>::assumes_suicide(a0) }
fn f932(a0: &hoshi_net::Network) -> hoshi_net::Kernel { <hoshi_net::Network>::kernel(a0) }
fn f933<'s>(a0: &'s hoshi_net::Network) -> &'s str { <hoshi_net::Network>::name(a0) }
fn f934(a0: impl std::convert::AsRef<std::path::Path>) -> Result<hoshi_net::Network, hoshi_net::NetError> { <hoshi_net::Network>::open(a0) }
fn f935(a0: &hoshi_net::Network, a1: usize, a2: usize) -> usize { <hoshi_net::Network>::operations(a0, a1, a2) }
fn f936(a0: impl std::io::Read, a1: hoshi_net::Kernel, a2: usize) -> Result<hoshi_net::Network, hoshi_net::NetError> { <hoshi_net::Network>::read(a0, a1, a2) }
fn f937(a0: &hoshi_net::Network, a1: &hoshi_net::Input, a2: &mut hoshi_net::Workspace) -> hoshi_net::Output { <hoshi_net::Network>::run(a0, a1, a2) }
fn f938(a0: &hoshi_net::Network) -> usize { <hoshi_net::Network>::version(a0) }
fn f939(a0: &hoshi_net::Network) -> usize { <hoshi_net::Network>::weights(a0) }
fn f940(it: &hoshi_net::Output) { if let hoshi_net::Output { deviation: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f941(it: &hoshi_net::Output) { if let hoshi_net::Output { lead: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f942(it: &hoshi_net::Output) { if let hoshi_net::Output { outcome: x, .. } = it { let _: *const [f32; 3] = &raw const *x; } }
fn f943(it: &hoshi_net::Output) { if let hoshi_net::Output { ownership: x, .. } = it { let _: *const Vec<f32> = &raw const *x; } }
fn f944(it: &hoshi_net::Output) { if let hoshi_net::Output { pass: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f945(it: &hoshi_net::Output) { if let hoshi_net::Output { policy: x, .. } = it { let _: *const Vec<f32> = &raw const *x; } }
fn f946(it: &hoshi_net::Output) { if let hoshi_net::Output { score: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f947(it: hoshi_net::Output) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f948() -> usize { hoshi_net::POINT_FEATURES }
fn f949(it: hoshi_net::Workspace) -> impl Default + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f950() -> hoshi_protocol::Action { hoshi_protocol::Action::Accept }
fn f951() -> hoshi_protocol::Action { hoshi_protocol::Action::AskUndo }
fn f952() -> hoshi_protocol::Action { hoshi_protocol::Action::Claim }
fn f953() -> hoshi_protocol::Action { hoshi_protocol::Action::Rematch }
fn f954() -> hoshi_protocol::Action { hoshi_protocol::Action::Resign }
fn f955() -> hoshi_protocol::Action { hoshi_protocol::Action::Resume }
fn f956(agree: bool) -> hoshi_protocol::Action { hoshi_protocol::Action::AnswerUndo { agree } }
fn f957(dead: Vec<String>) -> hoshi_protocol::Action { hoshi_protocol::Action::Propose { dead } }
fn f958(it: &hoshi_protocol::Action) { if let hoshi_protocol::Action::AnswerUndo { agree: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f959(it: &hoshi_protocol::Action) { if let hoshi_protocol::Action::Play { point: x, .. } = it { let _: *const String = &raw const *x; } }
fn f960(it: &hoshi_protocol::Action) { if let hoshi_protocol::Action::Propose { dead: x, .. } = it { let _: *const Vec<String> = &raw const *x; } }
fn f961(it: &hoshi_protocol::Action) { if let hoshi_protocol::Action::Toggle { point: x, .. } = it { let _: *const String = &raw const *x; } }
fn f962(it: hoshi_protocol::Action) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f963(point: String) -> hoshi_protocol::Action { hoshi_protocol::Action::Play { point } }
fn f964(point: String) -> hoshi_protocol::Action { hoshi_protocol::Action::Toggle { point } }
fn f965<'de>(it: hoshi_protocol::Action) -> impl serde::de::Deserialize<'de> { it }
fn f966(it: hoshi_protocol::Code) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f967(a0: impl std::ops::FnMut(usize) -> usize) -> hoshi_protocol::Code { <hoshi_protocol::Code>::random(a0) }
fn f968(a0: &str) -> Option<hoshi_protocol::Code> { <hoshi_protocol::Code>::read(a0) }
const fn f969() -> i64 { hoshi_protocol::DAY }
fn f970(at: i64, by: hoshi_protocol::Seat, fact: hoshi_protocol::Fact) -> hoshi_protocol::Entry { hoshi_protocol::Entry { at, by, fact } }
fn f971(it: &hoshi_protocol::Entry) { if let hoshi_protocol::Entry { at: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f972(it: &hoshi_protocol::Entry) { if let hoshi_protocol::Entry { by: x, .. } = it { let _: *const hoshi_protocol::Seat = &raw const *x; } }
fn f973(it: &hoshi_protocol::Entry) { if let hoshi_protocol::Entry { fact: x, .. } = it { let _: *const hoshi_protocol::Fact = &raw const *x; } }
fn f974(it: hoshi_protocol::Entry) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f975<'de>(it: hoshi_protocol::Entry) -> impl serde::de::Deserialize<'de> { it }
fn f976() -> hoshi_protocol::Fact { hoshi_protocol::Fact::Accepted }
fn f977() -> hoshi_protocol::Fact { hoshi_protocol::Fact::RematchAsked }
fn f978() -> hoshi_protocol::Fact { hoshi_protocol::Fact::Resumed }
fn f979() -> hoshi_protocol::Fact { hoshi_protocol::Fact::UndoAsked }
fn f980() -> hoshi_protocol::Fact { hoshi_protocol::Fact::UndoRefused }
fn f981(dead: Vec<String>) -> hoshi_protocol::Fact { hoshi_protocol::Fact::Marked { dead } }
fn f982(game: i64) -> hoshi_protocol::Fact { hoshi_protocol::Fact::Rematched { game } }
fn f983(it: &hoshi_protocol::Fact) { if let hoshi_protocol::Fact::Ended { result: x, .. } = it { let _: *const String = &raw const *x; } }
fn f984(it: &hoshi_protocol::Fact) { if let hoshi_protocol::Fact::Marked { dead: x, .. } = it { let _: *const Vec<String> = &raw const *x; } }
fn f985(it: &hoshi_protocol::Fact) { if let hoshi_protocol::Fact::Paused { millis: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f986(it: &hoshi_protocol::Fact) { if let hoshi_protocol::Fact::Played { point: x, .. } = it { let _: *const String = &raw const *x; } }
fn f987(it: &hoshi_protocol::Fact) { if let hoshi_protocol::Fact::Rematched { game: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f988(it: &hoshi_protocol::Fact) { if let hoshi_protocol::Fact::TakenBack { keep: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f989(it: hoshi_protocol::Fact) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f990(keep: u32) -> hoshi_protocol::Fact { hoshi_protocol::Fact::TakenBack { keep } }
fn f991(millis: i64) -> hoshi_protocol::Fact { hoshi_protocol::Fact::Paused { millis } }
fn f992(point: String) -> hoshi_protocol::Fact { hoshi_protocol::Fact::Played { point } }
fn f993(result: String) -> hoshi_protocol::Fact { hoshi_protocol::Fact::Ended { result } }
fn f994<'de>(it: hoshi_protocol::Fact) -> impl serde::de::Deserialize<'de> { it }
fn f995(a0: hoshi_rules::Color, a1: char) -> hoshi_protocol::Fact { <hoshi_protocol::Fact>::lost_by(a0, a1) }
fn f996(it: &hoshi_protocol::Fault) { if let hoshi_protocol::Fault { message: x, .. } = it { let _: *const String = &raw const *x; } }
fn f997(it: &hoshi_protocol::Fault) { if let hoshi_protocol::Fault { reason: x, .. } = it { let _: *const hoshi_protocol::Reason = &raw const *x; } }
fn f998(it: hoshi_protocol::Fault) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f999<'de>(it: hoshi_protocol::Fault) -> impl serde::de::Deserialize<'de> { it }
const fn f1000() -> usize { hoshi_protocol::LONGEST_EMAIL }
const fn f1001() -> usize { hoshi_protocol::LONGEST_NAME }
const fn f1002() -> usize { hoshi_protocol::LONGEST_PASSWORD }
const fn f1003() -> usize { hoshi_protocol::LONGEST_REASON }
const fn f1004() -> std::time::Duration { hoshi_protocol::LONGEST_WATCH }
const fn f1005() -> i64 { hoshi_protocol::MINUTE }
const fn f1006() -> u32 { hoshi_protocol::MOST_ENTRIES }
fn f1007(it: &hoshi_protocol::Presence) { if let hoshi_protocol::Presence { is_caller: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1008(it: &hoshi_protocol::Presence) { if let hoshi_protocol::Presence { seen_at: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1009(it: &hoshi_protocol::Presence) { if let hoshi_protocol::Presence { with_guest: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1010(it: hoshi_protocol::Presence) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1011(with_guest: bool, seen_at: i64, is_caller: bool) -> hoshi_protocol::Presence { hoshi_protocol::Presence { with_guest, seen_at, is_caller } }
fn f1012<'de>(it: hoshi_protocol::Presence) -> impl serde::de::Deserialize<'de> { it }
fn f1013(it: &hoshi_protocol::Reading) { if let hoshi_protocol::Reading { millis: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1014(it: &hoshi_protocol::Reading) { if let hoshi_protocol::Reading { periods: x, .. } = it { let _: *const Option<i64> = &raw const *x; } }
fn f1015(it: hoshi_protocol::Reading) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1016() -> hoshi_protocol::Reason { hoshi_protocol::Reason::BadEmail }
fn f1017() -> hoshi_protocol::Reason { hoshi_protocol::Reason::BadName }
fn f1018() -> hoshi_protocol::Reason { hoshi_protocol::Reason::BadPassword }
fn f1019() -> hoshi_protocol::Reason { hoshi_protocol::Reason::BadRequest }
fn f1020() -> hoshi_protocol::Reason { hoshi_protocol::Reason::BadResetLink }
fn f1021() -> hoshi_protocol::Reason { hoshi_protocol::Reason::Banned }
fn f1022() -> hoshi_protocol::Reason { hoshi_protocol::Reason::ForeignOrigin }
fn f1023() -> hoshi_protocol::Reason { hoshi_protocol::Reason::Illegal }
fn f1024() -> hoshi_protocol::Reason { hoshi_protocol::Reason::InviteTaken }
fn f1025() -> hoshi_protocol::Reason { hoshi_protocol::Reason::LoggedOut }
fn f1026() -> hoshi_protocol::Reason { hoshi_protocol::Reason::NameTaken }
fn f1027() -> hoshi_protocol::Reason { hoshi_protocol::Reason::NeedsAccount }
fn f1028() -> hoshi_protocol::Reason { hoshi_protocol::Reason::NoReset }
fn f1029() -> hoshi_protocol::Reason { hoshi_protocol::Reason::NotFound }
fn f1030() -> hoshi_protocol::Reason { hoshi_protocol::Reason::Other }
fn f1031() -> hoshi_protocol::Reason { hoshi_protocol::Reason::Stale }
fn f1032() -> hoshi_protocol::Reason { hoshi_protocol::Reason::TooFast }
fn f1033() -> hoshi_protocol::Reason { hoshi_protocol::Reason::TooLarge }
fn f1034() -> hoshi_protocol::Reason { hoshi_protocol::Reason::TooManyGames }
fn f1035() -> hoshi_protocol::Reason { hoshi_protocol::Reason::Unavailable }
fn f1036() -> hoshi_protocol::Reason { hoshi_protocol::Reason::WrongPassword }
fn f1037(it: hoshi_protocol::Reason) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1038<'de>(it: hoshi_protocol::Reason) -> impl serde::de::Deserialize<'de> { it }
fn f1039(a0: hoshi_protocol::Reason, a1: impl std::string::ToString) -> hoshi_protocol::Fault { <hoshi_protocol::Reason>::because(a0, a1) }
fn f1040(a0: hoshi_protocol::Reason) -> u16 { <hoshi_protocol::Reason>::status(a0) }
fn f1041(a0: hoshi_protocol::Reason, a1: bool, a2: &str) -> Result<(), hoshi_protocol::Fault> { <hoshi_protocol::Reason>::unless(a0, a1, a2) }
const fn f1042() -> i64 { hoshi_protocol::SECOND }
fn f1043() -> hoshi_protocol::Seat { hoshi_protocol::Seat::Black }
fn f1044() -> hoshi_protocol::Seat { hoshi_protocol::Seat::White }
fn f1045(it: hoshi_protocol::Seat) -> impl Clone + Copy + Eq + From<hoshi_rules::Color> + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1046<'de>(it: hoshi_protocol::Seat) -> impl serde::de::Deserialize<'de> { it }
fn f1047(it: &hoshi_protocol::Table) { if let hoshi_protocol::Table { accepted: x, .. } = it { let _: *const [bool; 2] = &raw const *x; } }
fn f1048(it: &hoshi_protocol::Table) { if let hoshi_protocol::Table { dead: x, .. } = it { let _: *const Option<Vec<hoshi_rules::Point>> = &raw const *x; } }
fn f1049(it: &hoshi_protocol::Table) { if let hoshi_protocol::Table { game: x, .. } = it { let _: *const hoshi_rules::Game = &raw const *x; } }
fn f1050(it: &hoshi_protocol::Table) { if let hoshi_protocol::Table { length: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1051(it: &hoshi_protocol::Table) { if let hoshi_protocol::Table { refused: x, .. } = it { let _: *const [bool; 2] = &raw const *x; } }
fn f1052(it: &hoshi_protocol::Table) { if let hoshi_protocol::Table { rematch: x, .. } = it { let _: *const Option<i64> = &raw const *x; } }
fn f1053(it: &hoshi_protocol::Table) { if let hoshi_protocol::Table { rematch_asked: x, .. } = it { let _: *const Option<hoshi_rules::Color> = &raw const *x; } }
fn f1054(it: &hoshi_protocol::Table) { if let hoshi_protocol::Table { result: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f1055(it: &hoshi_protocol::Table) { if let hoshi_protocol::Table { resumed_at: x, .. } = it { let _: *const Vec<usize> = &raw const *x; } }
fn f1056(it: &hoshi_protocol::Table) { if let hoshi_protocol::Table { timing: x, .. } = it { let _: *const hoshi_protocol::Timing = &raw const *x; } }
fn f1057(it: &hoshi_protocol::Table) { if let hoshi_protocol::Table { undo_asked: x, .. } = it { let _: *const Option<hoshi_rules::Color> = &raw const *x; } }
fn f1058(it: hoshi_protocol::Table) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1059(a0: &mut hoshi_protocol::Table, a1: &hoshi_protocol::Entry) -> Result<(), hoshi_protocol::Fault> { <hoshi_protocol::Table>::apply(a0, a1) }
fn f1060(a0: &hoshi_protocol::Table, a1: hoshi_rules::Color, a2: hoshi_protocol::Presence) -> Option<i64> { <hoshi_protocol::Table>::claim_at(a0, a1, a2) }
fn f1061(a0: &hoshi_protocol::Table, a1: hoshi_rules::Color, a2: i64) -> Option<hoshi_protocol::Reading> { <hoshi_protocol::Table>::clock(a0, a1, a2) }
fn f1062(a0: &hoshi_protocol::Table) -> Option<i64> { <hoshi_protocol::Table>::deadline(a0) }
fn f1063(a0: &hoshi_protocol::Table) -> bool { <hoshi_protocol::Table>::has_begun(a0) }
fn f1064(a0: &hoshi_protocol::Table) -> bool { <hoshi_protocol::Table>::is_last_round(a0) }
fn f1065(a0: &hoshi_protocol::Table, a1: hoshi_rules::Color, a2: &hoshi_protocol::Action, a3: u32, a4: hoshi_protocol::Presence, a5: i64) -> Result<Vec<hoshi_protocol::Fact>, hoshi_protocol::Fault> { <hoshi_protocol::Table>::judge(a0, a1, a2, a3, a4, a5) }
fn f1066(a0: &hoshi_protocol::Table, a1: hoshi_rules::Color) -> bool { <hoshi_protocol::Table>::may_ask_undo(a0, a1) }
fn f1067(a0: &hoshi_protocol::Terms, a1: i64) -> Result<hoshi_protocol::Table, hoshi_protocol::Fault> { <hoshi_protocol::Table>::new(a0, a1) }
fn f1068(a0: &hoshi_protocol::Table, a1: hoshi_rules::Color) -> bool { <hoshi_protocol::Table>::waits_for(a0, a1) }
fn f1069(it: &hoshi_protocol::Terms) { if let hoshi_protocol::Terms { handicap: x, .. } = it { let _: *const u8 = &raw const *x; } }
fn f1070(it: &hoshi_protocol::Terms) { if let hoshi_protocol::Terms { komi: x, .. } = it { let _: *const f64 = &raw const *x; } }
fn f1071(it: &hoshi_protocol::Terms) { if let hoshi_protocol::Terms { rules: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1072(it: &hoshi_protocol::Terms) { if let hoshi_protocol::Terms { size: x, .. } = it { let _: *const u8 = &raw const *x; } }
fn f1073(it: &hoshi_protocol::Terms) { if let hoshi_protocol::Terms { timing: x, .. } = it { let _: *const hoshi_protocol::Timing = &raw const *x; } }
fn f1074(it: hoshi_protocol::Terms) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1075(size: u8, rules: String, komi: f64, handicap: u8, timing: hoshi_protocol::Timing) -> hoshi_protocol::Terms { hoshi_protocol::Terms { size, rules, komi, handicap, timing } }
fn f1076<'de>(it: hoshi_protocol::Terms) -> impl serde::de::Deserialize<'de> { it }
fn f1077(a0: &hoshi_protocol::Terms) -> Result<hoshi_rules::Preset, hoshi_protocol::Fault> { <hoshi_protocol::Terms>::preset(a0) }
fn f1078(a0: u8) -> hoshi_protocol::Terms { <hoshi_protocol::Terms>::quick_match(a0) }
fn f1079(a0: &hoshi_protocol::Terms) -> Result<hoshi_rules::Game, hoshi_protocol::Fault> { <hoshi_protocol::Terms>::start(a0) }
fn f1080() -> hoshi_protocol::Timing { hoshi_protocol::Timing::None }
fn f1081(days: u32) -> hoshi_protocol::Timing { hoshi_protocol::Timing::Days { days } }
fn f1082(it: &hoshi_protocol::Timing) { if let hoshi_protocol::Timing::ByoYomi { main: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1083(it: &hoshi_protocol::Timing) { if let hoshi_protocol::Timing::ByoYomi { period: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1084(it: &hoshi_protocol::Timing) { if let hoshi_protocol::Timing::ByoYomi { periods: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1085(it: &hoshi_protocol::Timing) { if let hoshi_protocol::Timing::Days { days: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1086(it: &hoshi_protocol::Timing) { if let hoshi_protocol::Timing::Fischer { increment: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1087(it: &hoshi_protocol::Timing) { if let hoshi_protocol::Timing::Fischer { main: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1088(it: hoshi_protocol::Timing) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1089(main: u32, increment: u32) -> hoshi_protocol::Timing { hoshi_protocol::Timing::Fischer { main, increment } }
fn f1090(main: u32, period: u32, periods: u32) -> hoshi_protocol::Timing { hoshi_protocol::Timing::ByoYomi { main, period, periods } }
fn f1091<'de>(it: hoshi_protocol::Timing) -> impl serde::de::Deserialize<'de> { it }
fn f1092(code: String) -> hoshi_protocol::calls::AcceptInvite { hoshi_protocol::calls::AcceptInvite { code } }
fn f1093(it: &hoshi_protocol::calls::AcceptInvite) { if let hoshi_protocol::calls::AcceptInvite { code: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1094(it: hoshi_protocol::calls::AcceptInvite) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Started> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1095<'de>(it: hoshi_protocol::calls::AcceptInvite) -> impl serde::de::Deserialize<'de> { it }
fn f1096(game: i64, key: String, seen: u32, seat: hoshi_protocol::Seat, action: hoshi_protocol::Action) -> hoshi_protocol::calls::Act { hoshi_protocol::calls::Act { game, key, seen, seat, action } }
fn f1097(it: &hoshi_protocol::calls::Act) { if let hoshi_protocol::calls::Act { action: x, .. } = it { let _: *const hoshi_protocol::Action = &raw const *x; } }
fn f1098(it: &hoshi_protocol::calls::Act) { if let hoshi_protocol::calls::Act { game: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1099(it: &hoshi_protocol::calls::Act) { if let hoshi_protocol::calls::Act { key: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1100(it: &hoshi_protocol::calls::Act) { if let hoshi_protocol::calls::Act { seat: x, .. } = it { let _: *const hoshi_protocol::Seat = &raw const *x; } }
fn f1101(it: &hoshi_protocol::calls::Act) { if let hoshi_protocol::calls::Act { seen: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1102(it: hoshi_protocol::calls::Act) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Log> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1103<'de>(it: hoshi_protocol::calls::Act) -> impl serde::de::Deserialize<'de> { it }
fn f1104(it: &hoshi_protocol::calls::Admission) { if let hoshi_protocol::calls::Admission { player: x, .. } = it { let _: *const hoshi_protocol::calls::Player = &raw const *x; } }
fn f1105(it: &hoshi_protocol::calls::Admission) { if let hoshi_protocol::calls::Admission { token: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1106(it: hoshi_protocol::calls::Admission) -> impl Clone + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1107<'de>(it: hoshi_protocol::calls::Admission) -> impl serde::de::Deserialize<'de> { it }
fn f1108(it: &hoshi_protocol::calls::AskReset) { if let hoshi_protocol::calls::AskReset { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1109(it: hoshi_protocol::calls::AskReset) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Done> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1110(name: String) -> hoshi_protocol::calls::AskReset { hoshi_protocol::calls::AskReset { name } }
fn f1111<'de>(it: hoshi_protocol::calls::AskReset) -> impl serde::de::Deserialize<'de> { it }
fn f1112() -> hoshi_protocol::calls::BeGuest { hoshi_protocol::calls::BeGuest {  } }
fn f1113(it: hoshi_protocol::calls::BeGuest) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Admission> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1114<'de>(it: hoshi_protocol::calls::BeGuest) -> impl serde::de::Deserialize<'de> { it }
fn f1115(game: i64) -> hoshi_protocol::calls::Block { hoshi_protocol::calls::Block { game } }
fn f1116(it: &hoshi_protocol::calls::Block) { if let hoshi_protocol::calls::Block { game: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1117(it: hoshi_protocol::calls::Block) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Done> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1118<'de>(it: hoshi_protocol::calls::Block) -> impl serde::de::Deserialize<'de> { it }
fn f1119<S: hoshi_protocol::calls::Call>(it: S) -> impl Sized + serde::ser::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema + Send + 'static { it }
fn f1120<S: hoshi_protocol::calls::Call>(it: S::Reply) -> impl Sized + serde::ser::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema + Send + 'static { it }
struct S1121<S, Reply>(S, Reply); impl<S, Reply> hoshi_protocol::calls::Call for S1121<S, Reply> where Self: serde::ser::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema + Send + 'static, Reply: serde::ser::Serialize + serde::de::DeserializeOwned + schemars::JsonSchema + Send + 'static { const ROUTE: &'static str = panic!(); type Reply = Reply; }
fn f1122(code: String) -> hoshi_protocol::calls::CancelInvite { hoshi_protocol::calls::CancelInvite { code } }
fn f1123(it: &hoshi_protocol::calls::CancelInvite) { if let hoshi_protocol::calls::CancelInvite { code: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1124(it: hoshi_protocol::calls::CancelInvite) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Done> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1125<'de>(it: hoshi_protocol::calls::CancelInvite) -> impl serde::de::Deserialize<'de> { it }
fn f1126(it: &hoshi_protocol::calls::CreateInvite) { if let hoshi_protocol::calls::CreateInvite { seat: x, .. } = it { let _: *const Option<hoshi_protocol::Seat> = &raw const *x; } }
fn f1127(it: &hoshi_protocol::calls::CreateInvite) { if let hoshi_protocol::calls::CreateInvite { terms: x, .. } = it { let _: *const hoshi_protocol::Terms = &raw const *x; } }
fn f1128(it: hoshi_protocol::calls::CreateInvite) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Invite> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1129(terms: hoshi_protocol::Terms, seat: Option<hoshi_protocol::Seat>) -> hoshi_protocol::calls::CreateInvite { hoshi_protocol::calls::CreateInvite { terms, seat } }
fn f1130<'de>(it: hoshi_protocol::calls::CreateInvite) -> impl serde::de::Deserialize<'de> { it }
fn f1131(it: &hoshi_protocol::calls::DeleteAccount) { if let hoshi_protocol::calls::DeleteAccount { password: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1132(it: hoshi_protocol::calls::DeleteAccount) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Done> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1133(password: String) -> hoshi_protocol::calls::DeleteAccount { hoshi_protocol::calls::DeleteAccount { password } }
fn f1134<'de>(it: hoshi_protocol::calls::DeleteAccount) -> impl serde::de::Deserialize<'de> { it }
fn f1135() -> hoshi_protocol::calls::Done { hoshi_protocol::calls::Done {  } }
fn f1136(it: hoshi_protocol::calls::Done) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1137<'de>(it: hoshi_protocol::calls::Done) -> impl serde::de::Deserialize<'de> { it }
fn f1138(it: &hoshi_protocol::calls::Export) { if let hoshi_protocol::calls::Export { created_at: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1139(it: &hoshi_protocol::calls::Export) { if let hoshi_protocol::calls::Export { email: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f1140(it: &hoshi_protocol::calls::Export) { if let hoshi_protocol::calls::Export { games: x, .. } = it { let _: *const Vec<(hoshi_protocol::calls::Summary, String)> = &raw const *x; } }
fn f1141(it: &hoshi_protocol::calls::Export) { if let hoshi_protocol::calls::Export { lobby: x, .. } = it { let _: *const hoshi_protocol::calls::Lobby = &raw const *x; } }
fn f1142(it: &hoshi_protocol::calls::Export) { if let hoshi_protocol::calls::Export { reports: x, .. } = it { let _: *const Vec<(i64, String)> = &raw const *x; } }
fn f1143(it: &hoshi_protocol::calls::Export) { if let hoshi_protocol::calls::Export { seen_at: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1144(it: &hoshi_protocol::calls::Export) { if let hoshi_protocol::calls::Export { sessions: x, .. } = it { let _: *const Vec<i64> = &raw const *x; } }
fn f1145(it: hoshi_protocol::calls::Export) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1146<'de>(it: hoshi_protocol::calls::Export) -> impl serde::de::Deserialize<'de> { it }
fn f1147() -> hoshi_protocol::calls::ExportAccount { hoshi_protocol::calls::ExportAccount {  } }
fn f1148(it: hoshi_protocol::calls::ExportAccount) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Export> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1149<'de>(it: hoshi_protocol::calls::ExportAccount) -> impl serde::de::Deserialize<'de> { it }
fn f1150(it: &hoshi_protocol::calls::FinishReset) { if let hoshi_protocol::calls::FinishReset { password: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1151(it: &hoshi_protocol::calls::FinishReset) { if let hoshi_protocol::calls::FinishReset { secret: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1152(it: hoshi_protocol::calls::FinishReset) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Admission> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1153(secret: String, password: String) -> hoshi_protocol::calls::FinishReset { hoshi_protocol::calls::FinishReset { secret, password } }
fn f1154<'de>(it: hoshi_protocol::calls::FinishReset) -> impl serde::de::Deserialize<'de> { it }
fn f1155(it: &hoshi_protocol::calls::Games) { if let hoshi_protocol::calls::Games { games: x, .. } = it { let _: *const Vec<hoshi_protocol::calls::Summary> = &raw const *x; } }
fn f1156(it: &hoshi_protocol::calls::Games) { if let hoshi_protocol::calls::Games { has_more: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1157(it: hoshi_protocol::calls::Games) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1158<'de>(it: hoshi_protocol::calls::Games) -> impl serde::de::Deserialize<'de> { it }
fn f1159(game: i64) -> hoshi_protocol::calls::GetRecord { hoshi_protocol::calls::GetRecord { game } }
fn f1160(it: &hoshi_protocol::calls::GetRecord) { if let hoshi_protocol::calls::GetRecord { game: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1161(it: hoshi_protocol::calls::GetRecord) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Record> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1162<'de>(it: hoshi_protocol::calls::GetRecord) -> impl serde::de::Deserialize<'de> { it }
fn f1163(it: &hoshi_protocol::calls::Invite) { if let hoshi_protocol::calls::Invite { code: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1164(it: &hoshi_protocol::calls::Invite) { if let hoshi_protocol::calls::Invite { expires_at: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1165(it: &hoshi_protocol::calls::Invite) { if let hoshi_protocol::calls::Invite { game: x, .. } = it { let _: *const Option<i64> = &raw const *x; } }
fn f1166(it: &hoshi_protocol::calls::Invite) { if let hoshi_protocol::calls::Invite { seat: x, .. } = it { let _: *const Option<hoshi_protocol::Seat> = &raw const *x; } }
fn f1167(it: &hoshi_protocol::calls::Invite) { if let hoshi_protocol::calls::Invite { terms: x, .. } = it { let _: *const hoshi_protocol::Terms = &raw const *x; } }
fn f1168(it: hoshi_protocol::calls::Invite) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1169<'de>(it: hoshi_protocol::calls::Invite) -> impl serde::de::Deserialize<'de> { it }
fn f1170(before: Option<i64>) -> hoshi_protocol::calls::ListPlayed { hoshi_protocol::calls::ListPlayed { before } }
fn f1171(it: &hoshi_protocol::calls::ListPlayed) { if let hoshi_protocol::calls::ListPlayed { before: x, .. } = it { let _: *const Option<i64> = &raw const *x; } }
fn f1172(it: hoshi_protocol::calls::ListPlayed) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Games> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1173<'de>(it: hoshi_protocol::calls::ListPlayed) -> impl serde::de::Deserialize<'de> { it }
fn f1174(it: &hoshi_protocol::calls::Lobby) { if let hoshi_protocol::calls::Lobby { blocked: x, .. } = it { let _: *const Vec<hoshi_protocol::calls::Player> = &raw const *x; } }
fn f1175(it: &hoshi_protocol::calls::Lobby) { if let hoshi_protocol::calls::Lobby { games: x, .. } = it { let _: *const Vec<hoshi_protocol::calls::Summary> = &raw const *x; } }
fn f1176(it: &hoshi_protocol::calls::Lobby) { if let hoshi_protocol::calls::Lobby { invites: x, .. } = it { let _: *const Vec<hoshi_protocol::calls::Invite> = &raw const *x; } }
fn f1177(it: &hoshi_protocol::calls::Lobby) { if let hoshi_protocol::calls::Lobby { player: x, .. } = it { let _: *const hoshi_protocol::calls::Player = &raw const *x; } }
fn f1178(it: &hoshi_protocol::calls::Lobby) { if let hoshi_protocol::calls::Lobby { seeking: x, .. } = it { let _: *const Option<u8> = &raw const *x; } }
fn f1179(it: &hoshi_protocol::calls::Lobby) { if let hoshi_protocol::calls::Lobby { version: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1180(it: hoshi_protocol::calls::Lobby) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1181<'de>(it: hoshi_protocol::calls::Lobby) -> impl serde::de::Deserialize<'de> { it }
fn f1182(it: &hoshi_protocol::calls::Log) { if let hoshi_protocol::calls::Log { after: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1183(it: &hoshi_protocol::calls::Log) { if let hoshi_protocol::calls::Log { entries: x, .. } = it { let _: *const Vec<hoshi_protocol::Entry> = &raw const *x; } }
fn f1184(it: &hoshi_protocol::calls::Log) { if let hoshi_protocol::calls::Log { game: x, .. } = it { let _: *const hoshi_protocol::calls::Summary = &raw const *x; } }
fn f1185(it: &hoshi_protocol::calls::Log) { if let hoshi_protocol::calls::Log { now: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1186(it: &hoshi_protocol::calls::Log) { if let hoshi_protocol::calls::Log { opponent: x, .. } = it { let _: *const hoshi_protocol::Presence = &raw const *x; } }
fn f1187(it: hoshi_protocol::calls::Log) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1188<'de>(it: hoshi_protocol::calls::Log) -> impl serde::de::Deserialize<'de> { it }
fn f1189(it: &hoshi_protocol::calls::LogIn) { if let hoshi_protocol::calls::LogIn { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1190(it: &hoshi_protocol::calls::LogIn) { if let hoshi_protocol::calls::LogIn { password: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1191(it: hoshi_protocol::calls::LogIn) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Admission> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1192(name: String, password: String) -> hoshi_protocol::calls::LogIn { hoshi_protocol::calls::LogIn { name, password } }
fn f1193<'de>(it: hoshi_protocol::calls::LogIn) -> impl serde::de::Deserialize<'de> { it }
fn f1194() -> hoshi_protocol::calls::LogOut { hoshi_protocol::calls::LogOut {  } }
fn f1195(it: hoshi_protocol::calls::LogOut) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Done> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1196<'de>(it: hoshi_protocol::calls::LogOut) -> impl serde::de::Deserialize<'de> { it }
fn f1197(it: &hoshi_protocol::calls::Player) { if let hoshi_protocol::calls::Player { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1198(it: &hoshi_protocol::calls::Player) { if let hoshi_protocol::calls::Player { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1199(it: hoshi_protocol::calls::Player) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1200<'de>(it: hoshi_protocol::calls::Player) -> impl serde::de::Deserialize<'de> { it }
fn f1201(game: i64, on: bool) -> hoshi_protocol::calls::Publish { hoshi_protocol::calls::Publish { game, on } }
fn f1202(it: &hoshi_protocol::calls::Publish) { if let hoshi_protocol::calls::Publish { game: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1203(it: &hoshi_protocol::calls::Publish) { if let hoshi_protocol::calls::Publish { on: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1204(it: hoshi_protocol::calls::Publish) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Done> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1205<'de>(it: hoshi_protocol::calls::Publish) -> impl serde::de::Deserialize<'de> { it }
fn f1206(it: &hoshi_protocol::calls::Record) { if let hoshi_protocol::calls::Record { sgf: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1207(it: hoshi_protocol::calls::Record) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1208<'de>(it: hoshi_protocol::calls::Record) -> impl serde::de::Deserialize<'de> { it }
fn f1209(it: &hoshi_protocol::calls::Register) { if let hoshi_protocol::calls::Register { email: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f1210(it: &hoshi_protocol::calls::Register) { if let hoshi_protocol::calls::Register { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1211(it: &hoshi_protocol::calls::Register) { if let hoshi_protocol::calls::Register { password: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1212(it: hoshi_protocol::calls::Register) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Admission> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1213(name: String, password: String, email: Option<String>) -> hoshi_protocol::calls::Register { hoshi_protocol::calls::Register { name, password, email } }
fn f1214<'de>(it: hoshi_protocol::calls::Register) -> impl serde::de::Deserialize<'de> { it }
fn f1215(game: i64, reason: String) -> hoshi_protocol::calls::Report { hoshi_protocol::calls::Report { game, reason } }
fn f1216(it: &hoshi_protocol::calls::Report) { if let hoshi_protocol::calls::Report { game: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1217(it: &hoshi_protocol::calls::Report) { if let hoshi_protocol::calls::Report { reason: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1218(it: hoshi_protocol::calls::Report) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Done> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1219<'de>(it: hoshi_protocol::calls::Report) -> impl serde::de::Deserialize<'de> { it }
fn f1220(it: &hoshi_protocol::calls::SearchArchive) { if let hoshi_protocol::calls::SearchArchive { before: x, .. } = it { let _: *const Option<i64> = &raw const *x; } }
fn f1221(it: &hoshi_protocol::calls::SearchArchive) { if let hoshi_protocol::calls::SearchArchive { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1222(it: hoshi_protocol::calls::SearchArchive) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Games> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1223(text: String, before: Option<i64>) -> hoshi_protocol::calls::SearchArchive { hoshi_protocol::calls::SearchArchive { text, before } }
fn f1224<'de>(it: hoshi_protocol::calls::SearchArchive) -> impl serde::de::Deserialize<'de> { it }
fn f1225(it: &hoshi_protocol::calls::Seek) { if let hoshi_protocol::calls::Seek { size: x, .. } = it { let _: *const Option<u8> = &raw const *x; } }
fn f1226(it: hoshi_protocol::calls::Seek) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Done> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1227(size: Option<u8>) -> hoshi_protocol::calls::Seek { hoshi_protocol::calls::Seek { size } }
fn f1228<'de>(it: hoshi_protocol::calls::Seek) -> impl serde::de::Deserialize<'de> { it }
fn f1229(it: &hoshi_protocol::calls::Started) { if let hoshi_protocol::calls::Started { game: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1230(it: hoshi_protocol::calls::Started) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1231<'de>(it: hoshi_protocol::calls::Started) -> impl serde::de::Deserialize<'de> { it }
fn f1232(it: &hoshi_protocol::calls::Summary) { if let hoshi_protocol::calls::Summary { began_at: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1233(it: &hoshi_protocol::calls::Summary) { if let hoshi_protocol::calls::Summary { board: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1234(it: &hoshi_protocol::calls::Summary) { if let hoshi_protocol::calls::Summary { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1235(it: &hoshi_protocol::calls::Summary) { if let hoshi_protocol::calls::Summary { moves: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1236(it: &hoshi_protocol::calls::Summary) { if let hoshi_protocol::calls::Summary { names: x, .. } = it { let _: *const [String; 2] = &raw const *x; } }
fn f1237(it: &hoshi_protocol::calls::Summary) { if let hoshi_protocol::calls::Summary { published: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1238(it: &hoshi_protocol::calls::Summary) { if let hoshi_protocol::calls::Summary { result: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f1239(it: &hoshi_protocol::calls::Summary) { if let hoshi_protocol::calls::Summary { terms: x, .. } = it { let _: *const hoshi_protocol::Terms = &raw const *x; } }
fn f1240(it: &hoshi_protocol::calls::Summary) { if let hoshi_protocol::calls::Summary { updated_at: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1241(it: &hoshi_protocol::calls::Summary) { if let hoshi_protocol::calls::Summary { your_turn: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1242(it: &hoshi_protocol::calls::Summary) { if let hoshi_protocol::calls::Summary { yours: x, .. } = it { let _: *const [bool; 2] = &raw const *x; } }
fn f1243(it: hoshi_protocol::calls::Summary) -> impl Clone + PartialEq + Send + Sync + Unpin + schemars::JsonSchema + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1244<'de>(it: hoshi_protocol::calls::Summary) -> impl serde::de::Deserialize<'de> { it }
fn f1245(it: &hoshi_protocol::calls::Unblock) { if let hoshi_protocol::calls::Unblock { player: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1246(it: hoshi_protocol::calls::Unblock) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Done> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1247(player: i64) -> hoshi_protocol::calls::Unblock { hoshi_protocol::calls::Unblock { player } }
fn f1248<'de>(it: hoshi_protocol::calls::Unblock) -> impl serde::de::Deserialize<'de> { it }
fn f1249(game: i64, after: u32, wait: bool) -> hoshi_protocol::calls::WatchGame { hoshi_protocol::calls::WatchGame { game, after, wait } }
fn f1250(it: &hoshi_protocol::calls::WatchGame) { if let hoshi_protocol::calls::WatchGame { after: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1251(it: &hoshi_protocol::calls::WatchGame) { if let hoshi_protocol::calls::WatchGame { game: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1252(it: &hoshi_protocol::calls::WatchGame) { if let hoshi_protocol::calls::WatchGame { wait: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1253(it: hoshi_protocol::calls::WatchGame) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Log> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1254<'de>(it: hoshi_protocol::calls::WatchGame) -> impl serde::de::Deserialize<'de> { it }
fn f1255(it: &hoshi_protocol::calls::WatchLobby) { if let hoshi_protocol::calls::WatchLobby { version: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f1256(it: hoshi_protocol::calls::WatchLobby) -> impl Clone + Send + Sync + Unpin + hoshi_protocol::calls::Call<Reply = hoshi_protocol::calls::Lobby> + schemars::JsonSchema + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1257(version: Option<String>) -> hoshi_protocol::calls::WatchLobby { hoshi_protocol::calls::WatchLobby { version } }
fn f1258<'de>(it: hoshi_protocol::calls::WatchLobby) -> impl serde::de::Deserialize<'de> { it }
fn f1259() -> hoshi_record::Cause { hoshi_record::Cause::Empty }
fn f1260() -> hoshi_record::Cause { hoshi_record::Cause::Encrypted }
fn f1261() -> hoshi_record::Cause { hoshi_record::Cause::NotARecord }
fn f1262() -> hoshi_record::Cause { hoshi_record::Cause::TooDeep }
fn f1263() -> hoshi_record::Cause { hoshi_record::Cause::TooLarge }
fn f1264() -> hoshi_record::Cause { hoshi_record::Cause::TooManyGames }
fn f1265() -> hoshi_record::Cause { hoshi_record::Cause::TooManyNodes }
fn f1266() -> hoshi_record::Cause { hoshi_record::Cause::TooMuchSetup }
fn f1267(a0: &'static str) -> hoshi_record::Cause { hoshi_record::Cause::MissingSection(a0) }
fn f1268(a0: &'static str) -> hoshi_record::Cause { hoshi_record::Cause::OtherFormat(a0) }
fn f1269(a0: String) -> hoshi_record::Cause { hoshi_record::Cause::NoValue(a0) }
fn f1270(a0: String) -> hoshi_record::Cause { hoshi_record::Cause::NotGo(a0) }
fn f1271(a0: String) -> hoshi_record::Cause { hoshi_record::Cause::UnclosedValue(a0) }
fn f1272(a0: String) -> hoshi_record::Cause { hoshi_record::Cause::UnreadableMove(a0) }
fn f1273(a0: String) -> hoshi_record::Cause { hoshi_record::Cause::UnreadableSize(a0) }
fn f1274(a0: char) -> hoshi_record::Cause { hoshi_record::Cause::Unexpected(a0) }
fn f1275(a0: hoshi_rules::SizeError) -> hoshi_record::Cause { hoshi_record::Cause::Size(a0) }
fn f1276(a0: std::io::Error) -> hoshi_record::Cause { hoshi_record::Cause::Io(a0) }
fn f1277(it: &hoshi_record::Cause) { if let hoshi_record::Cause::Io { 0: x, .. } = it { let _: *const std::io::Error = &raw const *x; } }
fn f1278(it: &hoshi_record::Cause) { if let hoshi_record::Cause::MissingSection { 0: x, .. } = it { let _: *const &'static str = &raw const *x; } }
fn f1279(it: &hoshi_record::Cause) { if let hoshi_record::Cause::NoValue { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1280(it: &hoshi_record::Cause) { if let hoshi_record::Cause::NotGo { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1281(it: &hoshi_record::Cause) { if let hoshi_record::Cause::OtherFormat { 0: x, .. } = it { let _: *const &'static str = &raw const *x; } }
fn f1282(it: &hoshi_record::Cause) { if let hoshi_record::Cause::Size { 0: x, .. } = it { let _: *const hoshi_rules::SizeError = &raw const *x; } }
fn f1283(it: &hoshi_record::Cause) { if let hoshi_record::Cause::UnclosedValue { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1284(it: &hoshi_record::Cause) { if let hoshi_record::Cause::Unexpected { 0: x, .. } = it { let _: *const char = &raw const *x; } }
fn f1285(it: &hoshi_record::Cause) { if let hoshi_record::Cause::UnreadableMove { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1286(it: &hoshi_record::Cause) { if let hoshi_record::Cause::UnreadableSize { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1287(it: hoshi_record::Cause) -> impl Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
fn f1288(it: &hoshi_record::Info) { if let hoshi_record::Info { date: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1289(it: &hoshi_record::Info) { if let hoshi_record::Info { handicap: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1290(it: &hoshi_record::Info) { if let hoshi_record::Info { komi: x, .. } = it { let _: *const hoshi_rules::Score = &raw const *x; } }
fn f1291(it: &hoshi_record::Info) { if let hoshi_record::Info { names: x, .. } = it { let _: *const [String; 2] = &raw const *x; } }
fn f1292(it: &hoshi_record::Info) { if let hoshi_record::Info { ranks: x, .. } = it { let _: *const [String; 2] = &raw const *x; } }
fn f1293(it: &hoshi_record::Info) { if let hoshi_record::Info { result: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1294(it: &hoshi_record::Info) { if let hoshi_record::Info { rules: x, .. } = it { let _: *const hoshi_rules::Preset = &raw const *x; } }
fn f1295(it: &hoshi_record::Info) { if let hoshi_record::Info { size: x, .. } = it { let _: *const hoshi_rules::Size = &raw const *x; } }
fn f1296(it: hoshi_record::Info) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1297(size: hoshi_rules::Size, komi: hoshi_rules::Score, handicap: usize, rules: hoshi_rules::Preset, names: [String; 2], ranks: [String; 2], date: String, result: String) -> hoshi_record::Info { hoshi_record::Info { size, komi, handicap, rules, names, ranks, date, result } }
const fn f1298() -> usize { hoshi_record::MAX_BYTES }
const fn f1299() -> usize { hoshi_record::MAX_GAMES }
const fn f1300() -> usize { hoshi_record::MAX_NODES }
fn f1301(a0: hoshi_record::Node<'_>, a1: hoshi_rules::Size) -> Option<(hoshi_rules::Color, hoshi_rules::Move)> { <hoshi_record::Node<'_>>::played(a0, a1) }
fn f1302(a0: hoshi_record::Node<'_>, a1: &mut hoshi_rules::Board) -> bool { <hoshi_record::Node<'_>>::set_up(a0, a1) }
fn f1303<'a>(it: hoshi_record::Node<'a>) -> impl Clone + Copy + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1304<'a>(a0: hoshi_record::Node<'a>) -> impl std::iter::Iterator<Item = hoshi_record::Node<'a>> { <hoshi_record::Node<'a>>::children(a0) }
fn f1305<'a>(a0: hoshi_record::Node<'a>, a1: &str) -> Option<String> { <hoshi_record::Node<'a>>::value(a0, a1) }
fn f1306<'a>(a0: hoshi_record::Node<'a>, a1: &str) -> impl std::iter::Iterator<Item = String> { <hoshi_record::Node<'a>>::values(a0, a1) }
fn f1307(it: &hoshi_record::Note) { if let hoshi_record::Note { better: x, .. } = it { let _: *const Option<(Vec<(hoshi_rules::Color, hoshi_rules::Move)>, String)> = &raw const *x; } }
fn f1308(it: &hoshi_record::Note) { if let hoshi_record::Note { comment: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1309(it: &hoshi_record::Note) { if let hoshi_record::Note { number: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1310(it: hoshi_record::Note) -> impl Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1311(number: usize, comment: String, better: Option<(Vec<(hoshi_rules::Color, hoshi_rules::Move)>, String)>) -> hoshi_record::Note { hoshi_record::Note { number, comment, better } }
fn f1312(it: &hoshi_record::Place) { if let hoshi_record::Place { column: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1313(it: &hoshi_record::Place) { if let hoshi_record::Place { line: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1314(it: hoshi_record::Place) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1315(line: usize, column: usize) -> hoshi_record::Place { hoshi_record::Place { line, column } }
fn f1316(it: &hoshi_record::ReadError) { if let hoshi_record::ReadError { cause: x, .. } = it { let _: *const hoshi_record::Cause = &raw const *x; } }
fn f1317(it: &hoshi_record::ReadError) { if let hoshi_record::ReadError { place: x, .. } = it { let _: *const Option<hoshi_record::Place> = &raw const *x; } }
fn f1318(it: hoshi_record::ReadError) -> impl From<hoshi_record::Cause> + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display { it }
fn f1319(it: &hoshi_record::Record) { if let hoshi_record::Record { info: x, .. } = it { let _: *const hoshi_record::Info = &raw const *x; } }
fn f1320(it: &hoshi_record::Record) { if let hoshi_record::Record { tree: x, .. } = it { let _: *const hoshi_record::Tree = &raw const *x; } }
fn f1321(it: &hoshi_record::Record) { if let hoshi_record::Record { warnings: x, .. } = it { let _: *const Vec<hoshi_record::Warning> = &raw const *x; } }
fn f1322(it: hoshi_record::Record) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1323(a0: &mut hoshi_record::Record, a1: &[hoshi_record::Note]) { <hoshi_record::Record>::annotate(a0, a1) }
fn f1324(a0: &hoshi_rules::Game, a1: hoshi_record::Info) -> hoshi_record::Record { <hoshi_record::Record>::from_game(a0, a1) }
fn f1325(a0: &hoshi_record::Record) -> usize { <hoshi_record::Record>::move_count(a0) }
fn f1326(a0: &hoshi_record::Record) -> hoshi_rules::Game { <hoshi_record::Record>::replay(a0) }
fn f1327(a0: &hoshi_record::Record, a1: usize) -> hoshi_rules::Game { <hoshi_record::Record>::replay_to(a0, a1) }
fn f1328(a0: &hoshi_record::Record, a1: impl std::ops::FnMut(&hoshi_rules::Game, hoshi_rules::Color, hoshi_rules::Move)) -> hoshi_rules::Game { <hoshi_record::Record>::replay_with(a0, a1) }
fn f1329(a0: &mut hoshi_record::Record, a1: &str) { <hoshi_record::Record>::set_comment(a0, a1) }
fn f1330(a0: &hoshi_record::Record) -> String { <hoshi_record::Record>::to_sgf(a0) }
fn f1331(it: hoshi_record::Tree) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1332<'s>(a0: &'s hoshi_record::Tree) -> impl std::iter::Iterator<Item = hoshi_record::Node<'s>> { <hoshi_record::Tree>::main_line(a0) }
fn f1333(a0: &hoshi_record::Tree) -> usize { <hoshi_record::Tree>::node_count(a0) }
fn f1334<'s>(a0: &'s hoshi_record::Tree) -> hoshi_record::Node<'s> { <hoshi_record::Tree>::root(a0) }
fn f1335() -> hoshi_record::Warning { hoshi_record::Warning::CapitalCoordinates }
fn f1336() -> hoshi_record::Warning { hoshi_record::Warning::CutShort }
fn f1337() -> hoshi_record::Warning { hoshi_record::Warning::MissingSemicolon }
fn f1338() -> hoshi_record::Warning { hoshi_record::Warning::More }
fn f1339() -> hoshi_record::Warning { hoshi_record::Warning::TextAfter }
fn f1340() -> hoshi_record::Warning { hoshi_record::Warning::TextBefore }
fn f1341(a0: &'static str) -> hoshi_record::Warning { hoshi_record::Warning::DamagedText(a0) }
fn f1342(a0: &'static str) -> hoshi_record::Warning { hoshi_record::Warning::GuessedCharset(a0) }
fn f1343(a0: String) -> hoshi_record::Warning { hoshi_record::Warning::ExtraKomi(a0) }
fn f1344(a0: String) -> hoshi_record::Warning { hoshi_record::Warning::HandicapIgnored(a0) }
fn f1345(a0: String) -> hoshi_record::Warning { hoshi_record::Warning::StoneOffBoard(a0) }
fn f1346(a0: String) -> hoshi_record::Warning { hoshi_record::Warning::UnescapedBracket(a0) }
fn f1347(a0: String) -> hoshi_record::Warning { hoshi_record::Warning::UnreadableKomi(a0) }
fn f1348(a0: hoshi_rules::Preset) -> hoshi_record::Warning { hoshi_record::Warning::GuessedRules(a0) }
fn f1349(a0: usize) -> hoshi_record::Warning { hoshi_record::Warning::Collection(a0) }
fn f1350(a0: usize) -> hoshi_record::Warning { hoshi_record::Warning::HandicapInferred(a0) }
fn f1351(a0: usize) -> hoshi_record::Warning { hoshi_record::Warning::HandicapPlaced(a0) }
fn f1352(it: &hoshi_record::Warning) { if let hoshi_record::Warning::Collection { 0: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1353(it: &hoshi_record::Warning) { if let hoshi_record::Warning::DamagedText { 0: x, .. } = it { let _: *const &'static str = &raw const *x; } }
fn f1354(it: &hoshi_record::Warning) { if let hoshi_record::Warning::ExtraKomi { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1355(it: &hoshi_record::Warning) { if let hoshi_record::Warning::GuessedCharset { 0: x, .. } = it { let _: *const &'static str = &raw const *x; } }
fn f1356(it: &hoshi_record::Warning) { if let hoshi_record::Warning::GuessedRules { 0: x, .. } = it { let _: *const hoshi_rules::Preset = &raw const *x; } }
fn f1357(it: &hoshi_record::Warning) { if let hoshi_record::Warning::HandicapIgnored { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1358(it: &hoshi_record::Warning) { if let hoshi_record::Warning::HandicapInferred { 0: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1359(it: &hoshi_record::Warning) { if let hoshi_record::Warning::HandicapPlaced { 0: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1360(it: &hoshi_record::Warning) { if let hoshi_record::Warning::IllegalMove { color: x, .. } = it { let _: *const hoshi_rules::Color = &raw const *x; } }
fn f1361(it: &hoshi_record::Warning) { if let hoshi_record::Warning::IllegalMove { number: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1362(it: &hoshi_record::Warning) { if let hoshi_record::Warning::IllegalMove { vertex: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1363(it: &hoshi_record::Warning) { if let hoshi_record::Warning::IllegalMove { why: x, .. } = it { let _: *const hoshi_rules::Illegal = &raw const *x; } }
fn f1364(it: &hoshi_record::Warning) { if let hoshi_record::Warning::Komi { read: x, .. } = it { let _: *const hoshi_rules::Score = &raw const *x; } }
fn f1365(it: &hoshi_record::Warning) { if let hoshi_record::Warning::Komi { written: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1366(it: &hoshi_record::Warning) { if let hoshi_record::Warning::MoveOffBoard { number: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1367(it: &hoshi_record::Warning) { if let hoshi_record::Warning::MoveOffBoard { written: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1368(it: &hoshi_record::Warning) { if let hoshi_record::Warning::PropertyName { read: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1369(it: &hoshi_record::Warning) { if let hoshi_record::Warning::PropertyName { written: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1370(it: &hoshi_record::Warning) { if let hoshi_record::Warning::StoneOffBoard { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1371(it: &hoshi_record::Warning) { if let hoshi_record::Warning::UnescapedBracket { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1372(it: &hoshi_record::Warning) { if let hoshi_record::Warning::UnknownRules { used: x, .. } = it { let _: *const hoshi_rules::Preset = &raw const *x; } }
fn f1373(it: &hoshi_record::Warning) { if let hoshi_record::Warning::UnknownRules { written: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1374(it: &hoshi_record::Warning) { if let hoshi_record::Warning::UnreadableKomi { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1375(it: &hoshi_record::Warning) { if let hoshi_record::Warning::WrongCharset { named: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1376(it: &hoshi_record::Warning) { if let hoshi_record::Warning::WrongCharset { used: x, .. } = it { let _: *const &'static str = &raw const *x; } }
fn f1377(it: hoshi_record::Warning) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1378(named: String, used: &'static str) -> hoshi_record::Warning { hoshi_record::Warning::WrongCharset { named, used } }
fn f1379(number: usize, color: hoshi_rules::Color, vertex: String, why: hoshi_rules::Illegal) -> hoshi_record::Warning { hoshi_record::Warning::IllegalMove { number, color, vertex, why } }
fn f1380(number: usize, written: String) -> hoshi_record::Warning { hoshi_record::Warning::MoveOffBoard { number, written } }
fn f1381(written: String, read: String) -> hoshi_record::Warning { hoshi_record::Warning::PropertyName { written, read } }
fn f1382(written: String, read: hoshi_rules::Score) -> hoshi_record::Warning { hoshi_record::Warning::Komi { written, read } }
fn f1383(written: String, used: hoshi_rules::Preset) -> hoshi_record::Warning { hoshi_record::Warning::UnknownRules { written, used } }
fn f1384(a0: impl std::io::Read) -> Result<Vec<u8>, hoshi_record::ReadError> { hoshi_record::load(a0) }
fn f1385(a0: &[u8]) -> Result<hoshi_record::Record, hoshi_record::ReadError> { hoshi_record::read(a0) }
fn f1386(a0: &[u8]) -> Result<Vec<hoshi_record::Record>, hoshi_record::ReadError> { hoshi_record::read_all(a0) }
fn f1387(a0: impl std::convert::AsRef<std::path::Path>) -> Result<hoshi_record::Record, hoshi_record::ReadError> { hoshi_record::read_file(a0) }
fn f1388(it: hoshi_rules::Board) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::ops::Index<hoshi_rules::Point, Output = Option<hoshi_rules::Color>> + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = hoshi_rules::DiagramError> { it }
fn f1389(a0: hoshi_rules::Size) -> hoshi_rules::Board { <hoshi_rules::Board>::empty(a0) }
fn f1390(a0: &hoshi_rules::Board) -> u64 { <hoshi_rules::Board>::hash(a0) }
fn f1391(a0: &hoshi_rules::Board, a1: hoshi_rules::Point) -> Vec<hoshi_rules::Point> { <hoshi_rules::Board>::liberties(a0, a1) }
fn f1392(a0: &hoshi_rules::Board) -> hoshi_rules::Grid<Option<hoshi_rules::Color>> { <hoshi_rules::Board>::pass_alive(a0) }
fn f1393(a0: &hoshi_rules::Board) -> Vec<String> { <hoshi_rules::Board>::rows(a0) }
fn f1394(a0: &mut hoshi_rules::Board, a1: hoshi_rules::Point, a2: Option<hoshi_rules::Color>) { <hoshi_rules::Board>::set(a0, a1, a2) }
fn f1395(a0: &hoshi_rules::Board) -> hoshi_rules::Size { <hoshi_rules::Board>::size(a0) }
fn f1396(a0: &hoshi_rules::Board) -> impl std::iter::Iterator<Item = (hoshi_rules::Point, hoshi_rules::Color)> { <hoshi_rules::Board>::stones(a0) }
fn f1397(a0: &hoshi_rules::Board, a1: hoshi_rules::Point) -> Vec<hoshi_rules::Point> { <hoshi_rules::Board>::string(a0, a1) }
fn f1398(a0: &hoshi_rules::Board) -> Vec<Vec<hoshi_rules::Point>> { <hoshi_rules::Board>::strings(a0) }
fn f1399() -> hoshi_rules::Color { hoshi_rules::Color::Black }
fn f1400() -> hoshi_rules::Color { hoshi_rules::Color::White }
fn f1401(it: hoshi_rules::Color) -> impl Clone + Copy + Eq + From<hoshi_app::Side> + From<hoshi_protocol::Seat> + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f1402() -> [hoshi_rules::Color; 2] { <hoshi_rules::Color>::BOTH }
const fn f1403(a0: hoshi_rules::Color) -> usize { <hoshi_rules::Color>::index(a0) }
const fn f1404(a0: hoshi_rules::Color) -> char { <hoshi_rules::Color>::letter(a0) }
const fn f1405(a0: hoshi_rules::Color) -> &'static str { <hoshi_rules::Color>::name(a0) }
const fn f1406(a0: hoshi_rules::Color) -> hoshi_rules::Color { <hoshi_rules::Color>::opponent(a0) }
fn f1407(it: &hoshi_rules::Count) { if let hoshi_rules::Count { chinese: x, .. } = it { let _: *const hoshi_rules::Table = &raw const *x; } }
fn f1408(it: &hoshi_rules::Count) { if let hoshi_rules::Count { dead: x, .. } = it { let _: *const Vec<hoshi_rules::Point> = &raw const *x; } }
fn f1409(it: &hoshi_rules::Count) { if let hoshi_rules::Count { japanese: x, .. } = it { let _: *const hoshi_rules::Table = &raw const *x; } }
fn f1410(it: &hoshi_rules::Count) { if let hoshi_rules::Count { margin: x, .. } = it { let _: *const hoshi_rules::Score = &raw const *x; } }
fn f1411(it: &hoshi_rules::Count) { if let hoshi_rules::Count { open_borders: x, .. } = it { let _: *const Vec<hoshi_rules::Point> = &raw const *x; } }
fn f1412(it: &hoshi_rules::Count) { if let hoshi_rules::Count { shapes: x, .. } = it { let _: *const Vec<hoshi_rules::Shape> = &raw const *x; } }
fn f1413(it: hoshi_rules::Count) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1414<'s>(a0: &'s hoshi_rules::Count, a1: hoshi_rules::Scoring) -> &'s hoshi_rules::Table { <hoshi_rules::Count>::table(a0, a1) }
fn f1415() -> hoshi_rules::DiagramError { hoshi_rules::DiagramError::Ragged }
fn f1416(a0: char) -> hoshi_rules::DiagramError { hoshi_rules::DiagramError::Symbol(a0) }
fn f1417(a0: hoshi_rules::SizeError) -> hoshi_rules::DiagramError { hoshi_rules::DiagramError::Size(a0) }
fn f1418(it: &hoshi_rules::DiagramError) { if let hoshi_rules::DiagramError::Size { 0: x, .. } = it { let _: *const hoshi_rules::SizeError = &raw const *x; } }
fn f1419(it: &hoshi_rules::DiagramError) { if let hoshi_rules::DiagramError::Symbol { 0: x, .. } = it { let _: *const char = &raw const *x; } }
fn f1420(it: hoshi_rules::DiagramError) -> impl Clone + Eq + From<hoshi_rules::SizeError> + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1421(it: &hoshi_rules::Game) { if let hoshi_rules::Game { handicap: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1422(it: &hoshi_rules::Game) { if let hoshi_rules::Game { komi: x, .. } = it { let _: *const hoshi_rules::Score = &raw const *x; } }
fn f1423(it: &hoshi_rules::Game) { if let hoshi_rules::Game { rules: x, .. } = it { let _: *const hoshi_rules::Rules = &raw const *x; } }
fn f1424(it: hoshi_rules::Game) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1425<'s>(a0: &'s hoshi_rules::Game) -> &'s hoshi_rules::Board { <hoshi_rules::Game>::board(a0) }
fn f1426(a0: &hoshi_rules::Game, a1: hoshi_rules::Color) -> usize { <hoshi_rules::Game>::captures(a0, a1) }
fn f1427(a0: &hoshi_rules::Game, a1: hoshi_rules::Color, a2: impl Into<hoshi_rules::Move>) -> Result<(), hoshi_rules::Illegal> { <hoshi_rules::Game>::check(a0, a1, a2) }
fn f1428(a0: hoshi_rules::Board, a1: hoshi_rules::Color, a2: hoshi_rules::Rules, a3: hoshi_rules::Score) -> hoshi_rules::Game { <hoshi_rules::Game>::from_position(a0, a1, a2, a3) }
fn f1429(a0: &hoshi_rules::Game) -> bool { <hoshi_rules::Game>::is_over(a0) }
fn f1430(a0: &hoshi_rules::Game) -> Option<hoshi_rules::Point> { <hoshi_rules::Game>::ko(a0) }
fn f1431(a0: hoshi_rules::Size, a1: hoshi_rules::Rules, a2: hoshi_rules::Score) -> hoshi_rules::Game { <hoshi_rules::Game>::new(a0, a1, a2) }
fn f1432(a0: &hoshi_rules::Game) -> usize { <hoshi_rules::Game>::passes(a0) }
fn f1433(a0: &mut hoshi_rules::Game, a1: hoshi_rules::Color, a2: impl Into<hoshi_rules::Move>) -> Result<(), hoshi_rules::Illegal> { <hoshi_rules::Game>::play(a0, a1, a2) }
fn f1434(a0: &mut hoshi_rules::Game, a1: hoshi_rules::Color, a2: impl Into<hoshi_rules::Move>) { <hoshi_rules::Game>::play_unchecked(a0, a1, a2) }
fn f1435(a0: &mut hoshi_rules::Game, a1: impl std::iter::IntoIterator<Item = (hoshi_rules::Point, Option<hoshi_rules::Color>)>, a2: hoshi_rules::Color) { <hoshi_rules::Game>::rearrange(a0, a1, a2) }
fn f1436(a0: &hoshi_rules::Game, a1: hoshi_rules::Color, a2: hoshi_rules::Point) -> bool { <hoshi_rules::Game>::repeats(a0, a1, a2) }
fn f1437(a0: &mut hoshi_rules::Game) { <hoshi_rules::Game>::resume(a0) }
fn f1438(a0: &hoshi_rules::Game) -> hoshi_rules::Size { <hoshi_rules::Game>::size(a0) }
fn f1439(a0: &hoshi_rules::Game) -> hoshi_rules::Color { <hoshi_rules::Game>::to_move(a0) }
fn f1440<'s>(a0: &'s hoshi_rules::Game) -> &'s [hoshi_rules::Turn] { <hoshi_rules::Game>::turns(a0) }
fn f1441(a0: &mut hoshi_rules::Game) -> Option<hoshi_rules::Turn> { <hoshi_rules::Game>::undo(a0) }
fn f1442(a0: hoshi_rules::Size, a1: usize, a2: hoshi_rules::Rules, a3: hoshi_rules::Score) -> Result<hoshi_rules::Game, hoshi_rules::HandicapError> { <hoshi_rules::Game>::with_handicap(a0, a1, a2, a3) }
fn f1443(a0: hoshi_rules::Size, a1: &[hoshi_rules::Point], a2: hoshi_rules::Rules, a3: hoshi_rules::Score) -> hoshi_rules::Game { <hoshi_rules::Game>::with_handicap_at(a0, a1, a2, a3) }
fn f1444<T>(it: hoshi_rules::Grid<T>) -> impl Clone where T: Clone { it }
fn f1445<T>(it: hoshi_rules::Grid<T>) -> impl Eq where T: Eq { it }
fn f1446<T>(it: hoshi_rules::Grid<T>) -> impl PartialEq where T: PartialEq { it }
fn f1447<T>(it: hoshi_rules::Grid<T>) -> impl Send where T: Send { it }
fn f1448<T>(it: hoshi_rules::Grid<T>) -> impl Sync where T: Sync { it }
fn f1449<T>(it: hoshi_rules::Grid<T>) -> impl Unpin where T: Unpin { it }
fn f1450<T>(it: hoshi_rules::Grid<T>) -> impl std::fmt::Debug where T: std::fmt::Debug { it }
fn f1451<T>(it: hoshi_rules::Grid<T>) -> impl std::ops::Index<hoshi_rules::Point, Output = T> + std::ops::IndexMut<hoshi_rules::Point> { it }
fn f1452<T>(it: hoshi_rules::Grid<T>) -> impl std::panic::RefUnwindSafe where T: std::panic::RefUnwindSafe { it }
fn f1453<T>(it: hoshi_rules::Grid<T>) -> impl std::panic::UnwindSafe where T: std::panic::UnwindSafe { it }
fn f1454<T>(a0: hoshi_rules::Size, a1: T) -> hoshi_rules::Grid<T> where T: Clone { <hoshi_rules::Grid<T>>::filled(a0, a1) }
fn f1455<T>(a0: hoshi_rules::Size, a1: impl std::ops::FnMut(hoshi_rules::Point) -> T) -> hoshi_rules::Grid<T> { <hoshi_rules::Grid<T>>::from_fn(a0, a1) }
fn f1456<'s, T>(a0: &'s hoshi_rules::Grid<T>) -> impl std::iter::Iterator<Item = (hoshi_rules::Point, &'s T)> { <hoshi_rules::Grid<T>>::iter(a0) }
fn f1457<T>(a0: &hoshi_rules::Grid<T>, a1: impl std::ops::Fn(&T) -> char) -> Vec<String> { <hoshi_rules::Grid<T>>::rows(a0, a1) }
fn f1458<T>(a0: &hoshi_rules::Grid<T>) -> hoshi_rules::Size { <hoshi_rules::Grid<T>>::size(a0) }
fn f1459() -> hoshi_rules::HandicapBonus { hoshi_rules::HandicapBonus::EachStone }
fn f1460() -> hoshi_rules::HandicapBonus { hoshi_rules::HandicapBonus::EachStoneAfterFirst }
fn f1461() -> hoshi_rules::HandicapBonus { hoshi_rules::HandicapBonus::None }
fn f1462(it: hoshi_rules::HandicapBonus) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1463(it: &hoshi_rules::HandicapError) { if let hoshi_rules::HandicapError { size: x, .. } = it { let _: *const hoshi_rules::Size = &raw const *x; } }
fn f1464(it: &hoshi_rules::HandicapError) { if let hoshi_rules::HandicapError { stones: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1465(it: hoshi_rules::HandicapError) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1466() -> hoshi_rules::Illegal { hoshi_rules::Illegal::Ko }
fn f1467() -> hoshi_rules::Illegal { hoshi_rules::Illegal::Occupied }
fn f1468() -> hoshi_rules::Illegal { hoshi_rules::Illegal::OffBoard }
fn f1469() -> hoshi_rules::Illegal { hoshi_rules::Illegal::Suicide }
fn f1470() -> hoshi_rules::Illegal { hoshi_rules::Illegal::Superko }
fn f1471(it: hoshi_rules::Illegal) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1472() -> hoshi_rules::KoRule { hoshi_rules::KoRule::Positional }
fn f1473() -> hoshi_rules::KoRule { hoshi_rules::KoRule::Simple }
fn f1474() -> hoshi_rules::KoRule { hoshi_rules::KoRule::Situational }
fn f1475(it: hoshi_rules::KoRule) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1476() -> hoshi_rules::Line { hoshi_rules::Line::Area }
fn f1477() -> hoshi_rules::Line { hoshi_rules::Line::Handicap }
fn f1478() -> hoshi_rules::Line { hoshi_rules::Line::Komi }
fn f1479() -> hoshi_rules::Line { hoshi_rules::Line::PassStones }
fn f1480() -> hoshi_rules::Line { hoshi_rules::Line::Prisoners }
fn f1481() -> hoshi_rules::Line { hoshi_rules::Line::Stones }
fn f1482(it: hoshi_rules::Line) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f1483(a0: hoshi_rules::Line) -> &'static str { <hoshi_rules::Line>::name(a0) }
fn f1484() -> hoshi_rules::Move { hoshi_rules::Move::Pass }
fn f1485(a0: hoshi_rules::Point) -> hoshi_rules::Move { hoshi_rules::Move::Play(a0) }
fn f1486(it: &hoshi_rules::Move) { if let hoshi_rules::Move::Play { 0: x, .. } = it { let _: *const hoshi_rules::Point = &raw const *x; } }
fn f1487(it: hoshi_rules::Move) -> impl Clone + Copy + Eq + From<hoshi_rules::Point> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f1488(a0: hoshi_rules::Move) -> Option<hoshi_rules::Point> { <hoshi_rules::Move>::point(a0) }
fn f1489(it: &hoshi_rules::Point) { if let hoshi_rules::Point { x: x, .. } = it { let _: *const u8 = &raw const *x; } }
fn f1490(it: &hoshi_rules::Point) { if let hoshi_rules::Point { y: x, .. } = it { let _: *const u8 = &raw const *x; } }
fn f1491(it: hoshi_rules::Point) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1492(y: u8, x: u8) -> hoshi_rules::Point { hoshi_rules::Point { y, x } }
const fn f1493(a0: hoshi_rules::Point, a1: hoshi_rules::Point) -> u8 { <hoshi_rules::Point>::distance(a0, a1) }
const fn f1494(a0: u8, a1: u8) -> hoshi_rules::Point { <hoshi_rules::Point>::new(a0, a1) }
fn f1495(a0: hoshi_rules::Point, a1: hoshi_rules::Point) -> u8 { <hoshi_rules::Point>::reach(a0, a1) }
fn f1496() -> hoshi_rules::Preset { hoshi_rules::Preset::Aga }
fn f1497() -> hoshi_rules::Preset { hoshi_rules::Preset::Chinese }
fn f1498() -> hoshi_rules::Preset { hoshi_rules::Preset::Japanese }
fn f1499() -> hoshi_rules::Preset { hoshi_rules::Preset::Korean }
fn f1500() -> hoshi_rules::Preset { hoshi_rules::Preset::NewZealand }
fn f1501() -> hoshi_rules::Preset { hoshi_rules::Preset::TrompTaylor }
fn f1502(it: hoshi_rules::Preset) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = hoshi_rules::UnknownRules> { it }
const fn f1503() -> [hoshi_rules::Preset; 6] { <hoshi_rules::Preset>::ALL }
const fn f1504(a0: hoshi_rules::Preset, a1: usize) -> hoshi_rules::Score { <hoshi_rules::Preset>::komi(a0, a1) }
const fn f1505(a0: hoshi_rules::Preset) -> &'static str { <hoshi_rules::Preset>::name(a0) }
const fn f1506(a0: hoshi_rules::Preset) -> hoshi_rules::Rules { <hoshi_rules::Preset>::rules(a0) }
fn f1507(it: &hoshi_rules::Rules) { if let hoshi_rules::Rules { handicap_bonus: x, .. } = it { let _: *const hoshi_rules::HandicapBonus = &raw const *x; } }
fn f1508(it: &hoshi_rules::Rules) { if let hoshi_rules::Rules { ko: x, .. } = it { let _: *const hoshi_rules::KoRule = &raw const *x; } }
fn f1509(it: &hoshi_rules::Rules) { if let hoshi_rules::Rules { pass_stones: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1510(it: &hoshi_rules::Rules) { if let hoshi_rules::Rules { removes_dead: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1511(it: &hoshi_rules::Rules) { if let hoshi_rules::Rules { scoring: x, .. } = it { let _: *const hoshi_rules::Scoring = &raw const *x; } }
fn f1512(it: &hoshi_rules::Rules) { if let hoshi_rules::Rules { suicide: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1513(it: hoshi_rules::Rules) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1514(scoring: hoshi_rules::Scoring, ko: hoshi_rules::KoRule, suicide: bool, handicap_bonus: hoshi_rules::HandicapBonus, pass_stones: bool, removes_dead: bool) -> hoshi_rules::Rules { hoshi_rules::Rules { scoring, ko, suicide, handicap_bonus, pass_stones, removes_dead } }
fn f1515(a0: hoshi_rules::Rules, a1: usize) -> hoshi_rules::Score { <hoshi_rules::Rules>::handicap_compensation(a0, a1) }
fn f1516(it: hoshi_rules::Score) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::ops::Add<Output = hoshi_rules::Score> + std::ops::Neg<Output = hoshi_rules::Score> + std::ops::Sub<Output = hoshi_rules::Score> + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f1517() -> hoshi_rules::Score { <hoshi_rules::Score>::ZERO }
const fn f1518(a0: hoshi_rules::Score) -> hoshi_rules::Score { <hoshi_rules::Score>::abs(a0) }
fn f1519(a0: f64) -> Result<hoshi_rules::Score, hoshi_rules::ScoreError> { <hoshi_rules::Score>::from_f64(a0) }
const fn f1520(a0: i32) -> hoshi_rules::Score { <hoshi_rules::Score>::half_points(a0) }
const fn f1521(a0: i32) -> hoshi_rules::Score { <hoshi_rules::Score>::points(a0) }
fn f1522(a0: hoshi_rules::Score) -> String { <hoshi_rules::Score>::result(a0) }
fn f1523(a0: hoshi_rules::Score) -> f64 { <hoshi_rules::Score>::to_f64(a0) }
const fn f1524(a0: hoshi_rules::Score) -> Option<hoshi_rules::Color> { <hoshi_rules::Score>::winner(a0) }
fn f1525(a0: f64) -> hoshi_rules::ScoreError { hoshi_rules::ScoreError(a0) }
fn f1526(it: &hoshi_rules::ScoreError) { if let hoshi_rules::ScoreError { 0: x, .. } = it { let _: *const f64 = &raw const *x; } }
fn f1527(it: hoshi_rules::ScoreError) -> impl Clone + Copy + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1528() -> hoshi_rules::Scoring { hoshi_rules::Scoring::Area }
fn f1529() -> hoshi_rules::Scoring { hoshi_rules::Scoring::Territory }
fn f1530(it: hoshi_rules::Scoring) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1531(it: &hoshi_rules::Shape) { if let hoshi_rules::Shape { color: x, .. } = it { let _: *const hoshi_rules::Color = &raw const *x; } }
fn f1532(it: &hoshi_rules::Shape) { if let hoshi_rules::Shape { status: x, .. } = it { let _: *const hoshi_rules::Status = &raw const *x; } }
fn f1533(it: &hoshi_rules::Shape) { if let hoshi_rules::Shape { stones: x, .. } = it { let _: *const Vec<hoshi_rules::Point> = &raw const *x; } }
fn f1534(it: hoshi_rules::Shape) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1535(it: hoshi_rules::Size) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f1536() -> usize { <hoshi_rules::Size>::MAX_AREA }
const fn f1537() -> u8 { <hoshi_rules::Size>::MAX_SIDE }
const fn f1538() -> hoshi_rules::Size { <hoshi_rules::Size>::NINE }
const fn f1539() -> hoshi_rules::Size { <hoshi_rules::Size>::NINETEEN }
const fn f1540() -> hoshi_rules::Size { <hoshi_rules::Size>::THIRTEEN }
const fn f1541(a0: hoshi_rules::Size) -> usize { <hoshi_rules::Size>::area(a0) }
fn f1542(a0: u8) -> char { <hoshi_rules::Size>::column_letter(a0) }
fn f1543(a0: hoshi_rules::Size, a1: impl std::ops::Fn(hoshi_rules::Point) -> bool) -> Vec<Vec<hoshi_rules::Point>> { <hoshi_rules::Size>::components(a0, a1) }
const fn f1544(a0: hoshi_rules::Size, a1: hoshi_rules::Point) -> bool { <hoshi_rules::Size>::contains(a0, a1) }
fn f1545(a0: hoshi_rules::Size, a1: hoshi_rules::Point, a2: impl std::ops::FnMut(hoshi_rules::Point) -> bool) -> Vec<hoshi_rules::Point> { <hoshi_rules::Size>::flood(a0, a1, a2) }
fn f1546(a0: hoshi_rules::Size, a1: usize) -> Result<Vec<hoshi_rules::Point>, hoshi_rules::HandicapError> { <hoshi_rules::Size>::handicap_points(a0, a1) }
const fn f1547(a0: hoshi_rules::Size) -> u8 { <hoshi_rules::Size>::height(a0) }
const fn f1548(a0: hoshi_rules::Size, a1: hoshi_rules::Point) -> usize { <hoshi_rules::Size>::index(a0, a1) }
fn f1549(a0: hoshi_rules::Size) -> usize { <hoshi_rules::Size>::max_handicap(a0) }
fn f1550(a0: hoshi_rules::Size, a1: hoshi_rules::Move) -> String { <hoshi_rules::Size>::move_name(a0, a1) }
fn f1551(a0: hoshi_rules::Size, a1: hoshi_rules::Point) -> impl std::iter::Iterator<Item = hoshi_rules::Point> + Clone { <hoshi_rules::Size>::neighbors(a0, a1) }
fn f1552(a0: usize, a1: usize) -> Result<hoshi_rules::Size, hoshi_rules::SizeError> { <hoshi_rules::Size>::new(a0, a1) }
fn f1553(a0: hoshi_rules::Size, a1: hoshi_rules::Point, a2: i8, a3: i8) -> Option<hoshi_rules::Point> { <hoshi_rules::Size>::offset(a0, a1, a2, a3) }
fn f1554(a0: hoshi_rules::Size, a1: &str) -> Result<hoshi_rules::Move, hoshi_rules::VertexError> { <hoshi_rules::Size>::parse_move(a0, a1) }
fn f1555(a0: hoshi_rules::Size, a1: &str) -> Result<hoshi_rules::Point, hoshi_rules::VertexError> { <hoshi_rules::Size>::parse_vertex(a0, a1) }
fn f1556(a0: hoshi_rules::Size) -> impl std::iter::Iterator<Item = hoshi_rules::Point> + Clone { <hoshi_rules::Size>::points(a0) }
fn f1557(a0: usize) -> Result<hoshi_rules::Size, hoshi_rules::SizeError> { <hoshi_rules::Size>::square(a0) }
fn f1558(a0: hoshi_rules::Size) -> Vec<hoshi_rules::Point> { <hoshi_rules::Size>::star_points(a0) }
fn f1559(a0: hoshi_rules::Size, a1: hoshi_rules::Point) -> String { <hoshi_rules::Size>::vertex(a0, a1) }
const fn f1560(a0: hoshi_rules::Size) -> u8 { <hoshi_rules::Size>::width(a0) }
fn f1561(it: &hoshi_rules::SizeError) { if let hoshi_rules::SizeError { height: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1562(it: &hoshi_rules::SizeError) { if let hoshi_rules::SizeError { width: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1563(it: hoshi_rules::SizeError) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1564(width: usize, height: usize) -> hoshi_rules::SizeError { hoshi_rules::SizeError { width, height } }
fn f1565() -> hoshi_rules::Status { hoshi_rules::Status::Alive }
fn f1566() -> hoshi_rules::Status { hoshi_rules::Status::Dead }
fn f1567() -> hoshi_rules::Status { hoshi_rules::Status::Seki }
fn f1568() -> hoshi_rules::Status { hoshi_rules::Status::UnconditionallyAlive }
fn f1569(it: hoshi_rules::Status) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f1570(a0: hoshi_rules::Status) -> &'static str { <hoshi_rules::Status>::name(a0) }
fn f1571(it: &hoshi_rules::Table) { if let hoshi_rules::Table { black: x, .. } = it { let _: *const hoshi_rules::Tally = &raw const *x; } }
fn f1572(it: &hoshi_rules::Table) { if let hoshi_rules::Table { margin: x, .. } = it { let _: *const hoshi_rules::Score = &raw const *x; } }
fn f1573(it: &hoshi_rules::Table) { if let hoshi_rules::Table { owners: x, .. } = it { let _: *const hoshi_rules::Grid<Option<hoshi_rules::Color>> = &raw const *x; } }
fn f1574(it: &hoshi_rules::Table) { if let hoshi_rules::Table { white: x, .. } = it { let _: *const hoshi_rules::Tally = &raw const *x; } }
fn f1575(it: hoshi_rules::Table) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1576<'s>(a0: &'s hoshi_rules::Table, a1: hoshi_rules::Color) -> &'s hoshi_rules::Tally { <hoshi_rules::Table>::tally(a0, a1) }
fn f1577(it: &hoshi_rules::Tally) { if let hoshi_rules::Tally { lines: x, .. } = it { let _: *const Vec<(hoshi_rules::Line, hoshi_rules::Score)> = &raw const *x; } }
fn f1578(it: &hoshi_rules::Tally) { if let hoshi_rules::Tally { total: x, .. } = it { let _: *const hoshi_rules::Score = &raw const *x; } }
fn f1579(it: hoshi_rules::Tally) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1580(a0: &hoshi_rules::Tally, a1: hoshi_rules::Line) -> Option<hoshi_rules::Score> { <hoshi_rules::Tally>::get(a0, a1) }
fn f1581(it: &hoshi_rules::Turn) { if let hoshi_rules::Turn { color: x, .. } = it { let _: *const hoshi_rules::Color = &raw const *x; } }
fn f1582(it: &hoshi_rules::Turn) { if let hoshi_rules::Turn { played: x, .. } = it { let _: *const hoshi_rules::Move = &raw const *x; } }
fn f1583(it: &hoshi_rules::Turn) { if let hoshi_rules::Turn { removed: x, .. } = it { let _: *const Vec<(hoshi_rules::Point, hoshi_rules::Color)> = &raw const *x; } }
fn f1584(it: hoshi_rules::Turn) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1585(a0: String) -> hoshi_rules::UnknownRules { hoshi_rules::UnknownRules(a0) }
fn f1586(it: &hoshi_rules::UnknownRules) { if let hoshi_rules::UnknownRules { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1587(it: hoshi_rules::UnknownRules) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1588(it: &hoshi_rules::VertexError) { if let hoshi_rules::VertexError { size: x, .. } = it { let _: *const hoshi_rules::Size = &raw const *x; } }
fn f1589(it: &hoshi_rules::VertexError) { if let hoshi_rules::VertexError { text: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1590(it: hoshi_rules::VertexError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1591(a0: &hoshi_rules::Game, a1: &[hoshi_rules::Point]) -> hoshi_rules::Count { hoshi_rules::count(a0, a1) }
fn f1592(a0: &hoshi_rules::Board, a1: &[hoshi_rules::Point], a2: hoshi_rules::Point) -> Vec<hoshi_rules::Point> { hoshi_rules::toggle_dead(a0, a1, a2) }
// <hoshi_server::Address>::transact is left out: it names a private or hidden type
fn f1594(a0: String) -> hoshi_server::Address { hoshi_server::Address::Postgres(a0) }
fn f1595(a0: std::path::PathBuf) -> hoshi_server::Address { hoshi_server::Address::Sqlite(a0) }
fn f1596(it: &hoshi_server::Address) { if let hoshi_server::Address::Postgres { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1597(it: &hoshi_server::Address) { if let hoshi_server::Address::Sqlite { 0: x, .. } = it { let _: *const std::path::PathBuf = &raw const *x; } }
fn f1598(it: hoshi_server::Address) -> impl Clone + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1599<'any>(it: hoshi_server::Address) -> impl From<&'any str> { it }
fn f1600(it: &hoshi_server::Config) { if let hoshi_server::Config { database: x, .. } = it { let _: *const hoshi_server::Address = &raw const *x; } }
fn f1601(it: &hoshi_server::Config) { if let hoshi_server::Config { mailer: x, .. } = it { let _: *const Option<hoshi_server::Mailer> = &raw const *x; } }
fn f1602(it: &hoshi_server::Config) { if let hoshi_server::Config { most_connections: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1603(it: &hoshi_server::Config) { if let hoshi_server::Config { patience: x, .. } = it { let _: *const std::time::Duration = &raw const *x; } }
fn f1604(it: &hoshi_server::Config) { if let hoshi_server::Config { public_url: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f1605(it: &hoshi_server::Config) { if let hoshi_server::Config { site: x, .. } = it { let _: *const hoshi_server::Site = &raw const *x; } }
fn f1606(it: &hoshi_server::Config) { if let hoshi_server::Config { trusted_proxies: x, .. } = it { let _: *const Vec<std::net::IpAddr> = &raw const *x; } }
fn f1607(it: hoshi_server::Config) -> impl Send + Sync + Unpin { it }
fn f1608(a0: hoshi_server::Site, a1: hoshi_server::Address) -> hoshi_server::Config { <hoshi_server::Config>::new(a0, a1) }
fn f1609(it: hoshi_server::Mailer) -> impl Clone + Send + Sync + Unpin { it }
fn f1610(a0: &str, a1: &str, a2: &str) -> Result<hoshi_server::Mailer, hoshi_protocol::Fault> { <hoshi_server::Mailer>::new(a0, a1, a2) }
fn f1611(it: hoshi_server::Operator) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1612(a0: &hoshi_server::Operator, a1: &std::path::Path) -> Result<(), hoshi_protocol::Fault> { <hoshi_server::Operator>::back_up(a0, a1) }
fn f1613(a0: &hoshi_server::Operator, a1: &str, a2: bool) -> Result<(), hoshi_protocol::Fault> { <hoshi_server::Operator>::ban(a0, a1, a2) }
fn f1614(a0: &hoshi_server::Operator, a1: i64, a2: bool) -> Result<(), hoshi_protocol::Fault> { <hoshi_server::Operator>::hide(a0, a1, a2) }
fn f1615(a0: hoshi_server::Address) -> Result<hoshi_server::Operator, hoshi_protocol::Fault> { <hoshi_server::Operator>::of(a0) }
fn f1616(a0: &hoshi_server::Operator, a1: i64) -> Result<String, hoshi_protocol::Fault> { <hoshi_server::Operator>::record(a0, a1) }
fn f1617(a0: &hoshi_server::Operator) -> Result<Vec<hoshi_server::Report>, hoshi_protocol::Fault> { <hoshi_server::Operator>::reports(a0) }
fn f1618(it: &hoshi_server::Report) { if let hoshi_server::Report { game: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1619(it: &hoshi_server::Report) { if let hoshi_server::Report { players: x, .. } = it { let _: *const [String; 2] = &raw const *x; } }
fn f1620(it: &hoshi_server::Report) { if let hoshi_server::Report { reason: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1621(it: &hoshi_server::Report) { if let hoshi_server::Report { reporter: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1622(it: hoshi_server::Report) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1623(it: hoshi_server::Site) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1624() -> hoshi_server::Site { <hoshi_server::Site>::built_in() }
fn f1625(a0: &std::path::Path) -> std::io::Result<hoshi_server::Site> { <hoshi_server::Site>::read(a0) }
fn f1626(a0: std::net::SocketAddr, a1: hoshi_server::Config, a2: impl std::ops::FnOnce(std::net::SocketAddr)) -> std::io::Result<()> { hoshi_server::serve(a0, a1, a2) }
use hoshi_server::values as _;
fn f1628() -> hoshi_store::Change { hoshi_store::Change::Help }
fn f1629() -> hoshi_store::Change { hoshi_store::Change::Resume }
fn f1630(a0: Vec<hoshi_rules::Point>) -> hoshi_store::Change { hoshi_store::Change::MarkDead(a0) }
fn f1631(a0: hoshi_rules::Color, a1: hoshi_rules::Move) -> hoshi_store::Change { hoshi_store::Change::Play(a0, a1) }
fn f1632(a0: hoshi_store::Outcome) -> hoshi_store::Change { hoshi_store::Change::Finish(a0) }
fn f1633(it: &hoshi_store::Change) { if let hoshi_store::Change::Finish { 0: x, .. } = it { let _: *const hoshi_store::Outcome = &raw const *x; } }
fn f1634(it: &hoshi_store::Change) { if let hoshi_store::Change::MarkDead { 0: x, .. } = it { let _: *const Vec<hoshi_rules::Point> = &raw const *x; } }
fn f1635(it: &hoshi_store::Change) { if let hoshi_store::Change::Play { 0: x, .. } = it { let _: *const hoshi_rules::Color = &raw const *x; } }
fn f1636(it: &hoshi_store::Change) { if let hoshi_store::Change::Play { 1: x, .. } = it { let _: *const hoshi_rules::Move = &raw const *x; } }
fn f1637(it: &hoshi_store::Change) { if let hoshi_store::Change::TakeBack { keep: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1638(it: hoshi_store::Change) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1639(keep: usize) -> hoshi_store::Change { hoshi_store::Change::TakeBack { keep } }
fn f1640(a0: hoshi_store::SavedGame) -> hoshi_store::Entry { hoshi_store::Entry::Played(a0) }
fn f1641(it: &hoshi_store::Entry) { if let hoshi_store::Entry::Imported { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1642(it: &hoshi_store::Entry) { if let hoshi_store::Entry::Imported { summary: x, .. } = it { let _: *const hoshi_store::Imported = &raw const *x; } }
fn f1643(it: &hoshi_store::Entry) { if let hoshi_store::Entry::Imported { updated_at: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1644(it: &hoshi_store::Entry) { if let hoshi_store::Entry::Played { 0: x, .. } = it { let _: *const hoshi_store::SavedGame = &raw const *x; } }
fn f1645(it: &hoshi_store::Entry) { if let hoshi_store::Entry::Unreadable { cause: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1646(it: &hoshi_store::Entry) { if let hoshi_store::Entry::Unreadable { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1647(it: hoshi_store::Entry) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
const fn f1648() -> &'static str { hoshi_store::FILE_NAME }
fn f1649(it: &hoshi_store::Imported) { if let hoshi_store::Imported { board: x, .. } = it { let _: *const hoshi_rules::Board = &raw const *x; } }
fn f1650(it: &hoshi_store::Imported) { if let hoshi_store::Imported { moves: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1651(it: &hoshi_store::Imported) { if let hoshi_store::Imported { names: x, .. } = it { let _: *const [String; 2] = &raw const *x; } }
fn f1652(it: &hoshi_store::Imported) { if let hoshi_store::Imported { result: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f1653(it: hoshi_store::Imported) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1654(names: [String; 2], result: Option<String>, moves: usize, board: hoshi_rules::Board) -> hoshi_store::Imported { hoshi_store::Imported { names, result, moves, board } }
fn f1655() -> hoshi_store::Outcome { hoshi_store::Outcome::Void }
fn f1656(a0: hoshi_rules::Score) -> hoshi_store::Outcome { hoshi_store::Outcome::Margin(a0) }
fn f1657(it: &hoshi_store::Outcome) { if let hoshi_store::Outcome::Forfeit { winner: x, .. } = it { let _: *const hoshi_rules::Color = &raw const *x; } }
fn f1658(it: &hoshi_store::Outcome) { if let hoshi_store::Outcome::Margin { 0: x, .. } = it { let _: *const hoshi_rules::Score = &raw const *x; } }
fn f1659(it: &hoshi_store::Outcome) { if let hoshi_store::Outcome::Resignation { winner: x, .. } = it { let _: *const hoshi_rules::Color = &raw const *x; } }
fn f1660(it: &hoshi_store::Outcome) { if let hoshi_store::Outcome::Time { winner: x, .. } = it { let _: *const hoshi_rules::Color = &raw const *x; } }
fn f1661(it: hoshi_store::Outcome) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = hoshi_store::StoreError> { it }
fn f1662(winner: hoshi_rules::Color) -> hoshi_store::Outcome { hoshi_store::Outcome::Forfeit { winner } }
fn f1663(winner: hoshi_rules::Color) -> hoshi_store::Outcome { hoshi_store::Outcome::Resignation { winner } }
fn f1664(winner: hoshi_rules::Color) -> hoshi_store::Outcome { hoshi_store::Outcome::Time { winner } }
fn f1665(a0: hoshi_store::Outcome) -> Option<hoshi_rules::Color> { <hoshi_store::Outcome>::winner(a0) }
fn f1666(it: &hoshi_store::Player) { if let hoshi_store::Player { level: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f1667(it: &hoshi_store::Player) { if let hoshi_store::Player { name: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1668(it: hoshi_store::Player) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1669(name: String, level: Option<String>) -> hoshi_store::Player { hoshi_store::Player { name, level } }
fn f1670(it: &hoshi_store::ProblemSet) { if let hoshi_store::ProblemSet { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1671(it: &hoshi_store::ProblemSet) { if let hoshi_store::ProblemSet { name: x, .. } = it { let _: *const Option<String> = &raw const *x; } }
fn f1672(it: &hoshi_store::ProblemSet) { if let hoshi_store::ProblemSet { problems: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1673(it: hoshi_store::ProblemSet) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1674(a0: i64, a1: usize) -> String { <hoshi_store::ProblemSet>::item(a0, a1) }
fn f1675(done: u32, streak: u32, due: Option<i64>) -> hoshi_store::Progress { hoshi_store::Progress { done, streak, due } }
fn f1676(it: &hoshi_store::Progress) { if let hoshi_store::Progress { done: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1677(it: &hoshi_store::Progress) { if let hoshi_store::Progress { due: x, .. } = it { let _: *const Option<i64> = &raw const *x; } }
fn f1678(it: &hoshi_store::Progress) { if let hoshi_store::Progress { streak: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1679(it: hoshi_store::Progress) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1680(it: &hoshi_store::SavedFinding) { if let hoshi_store::SavedFinding { basis: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1681(it: &hoshi_store::SavedFinding) { if let hoshi_store::SavedFinding { black_lead: x, .. } = it { let _: *const f32 = &raw const *x; } }
fn f1682(it: &hoshi_store::SavedFinding) { if let hoshi_store::SavedFinding { line: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1683(it: &hoshi_store::SavedFinding) { if let hoshi_store::SavedFinding { ownership: x, .. } = it { let _: *const Option<Vec<u8>> = &raw const *x; } }
fn f1684(it: &hoshi_store::SavedFinding) { if let hoshi_store::SavedFinding { pass: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1685(it: &hoshi_store::SavedFinding) { if let hoshi_store::SavedFinding { position: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1686(it: hoshi_store::SavedFinding) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1687(position: u32, basis: String, pass: u32, black_lead: f32, line: String, ownership: Option<Vec<u8>>) -> hoshi_store::SavedFinding { hoshi_store::SavedFinding { position, basis, pass, black_lead, line, ownership } }
fn f1688(id: i64, revision: i64, created_at: i64, updated_at: i64, setup: hoshi_store::Setup, moves: Vec<hoshi_store::SavedMove>, dead: Option<Vec<hoshi_rules::Point>>, outcome: Option<hoshi_store::Outcome>, helped: bool) -> hoshi_store::SavedGame { hoshi_store::SavedGame { id, revision, created_at, updated_at, setup, moves, dead, outcome, helped } }
fn f1689(it: &hoshi_store::SavedGame) { if let hoshi_store::SavedGame { created_at: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1690(it: &hoshi_store::SavedGame) { if let hoshi_store::SavedGame { dead: x, .. } = it { let _: *const Option<Vec<hoshi_rules::Point>> = &raw const *x; } }
fn f1691(it: &hoshi_store::SavedGame) { if let hoshi_store::SavedGame { helped: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1692(it: &hoshi_store::SavedGame) { if let hoshi_store::SavedGame { id: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1693(it: &hoshi_store::SavedGame) { if let hoshi_store::SavedGame { moves: x, .. } = it { let _: *const Vec<hoshi_store::SavedMove> = &raw const *x; } }
fn f1694(it: &hoshi_store::SavedGame) { if let hoshi_store::SavedGame { outcome: x, .. } = it { let _: *const Option<hoshi_store::Outcome> = &raw const *x; } }
fn f1695(it: &hoshi_store::SavedGame) { if let hoshi_store::SavedGame { revision: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1696(it: &hoshi_store::SavedGame) { if let hoshi_store::SavedGame { setup: x, .. } = it { let _: *const hoshi_store::Setup = &raw const *x; } }
fn f1697(it: &hoshi_store::SavedGame) { if let hoshi_store::SavedGame { updated_at: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1698(it: hoshi_store::SavedGame) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1699(a0: &hoshi_store::SavedGame) -> Result<hoshi_rules::Game, hoshi_store::StoreError> { <hoshi_store::SavedGame>::replay(a0) }
fn f1700(color: hoshi_rules::Color, played: hoshi_rules::Move, resumed: bool) -> hoshi_store::SavedMove { hoshi_store::SavedMove { color, played, resumed } }
fn f1701(it: &hoshi_store::SavedMove) { if let hoshi_store::SavedMove { color: x, .. } = it { let _: *const hoshi_rules::Color = &raw const *x; } }
fn f1702(it: &hoshi_store::SavedMove) { if let hoshi_store::SavedMove { played: x, .. } = it { let _: *const hoshi_rules::Move = &raw const *x; } }
fn f1703(it: &hoshi_store::SavedMove) { if let hoshi_store::SavedMove { resumed: x, .. } = it { let _: *const bool = &raw const *x; } }
fn f1704(it: hoshi_store::SavedMove) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1705(it: &hoshi_store::Setup) { if let hoshi_store::Setup { handicap: x, .. } = it { let _: *const usize = &raw const *x; } }
fn f1706(it: &hoshi_store::Setup) { if let hoshi_store::Setup { komi: x, .. } = it { let _: *const hoshi_rules::Score = &raw const *x; } }
fn f1707(it: &hoshi_store::Setup) { if let hoshi_store::Setup { players: x, .. } = it { let _: *const [hoshi_store::Player; 2] = &raw const *x; } }
fn f1708(it: &hoshi_store::Setup) { if let hoshi_store::Setup { rules: x, .. } = it { let _: *const hoshi_rules::Preset = &raw const *x; } }
fn f1709(it: &hoshi_store::Setup) { if let hoshi_store::Setup { size: x, .. } = it { let _: *const hoshi_rules::Size = &raw const *x; } }
fn f1710(it: hoshi_store::Setup) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1711(size: hoshi_rules::Size, rules: hoshi_rules::Preset, komi: hoshi_rules::Score, handicap: usize, players: [hoshi_store::Player; 2]) -> hoshi_store::Setup { hoshi_store::Setup { size, rules, komi, handicap, players } }
fn f1712(a0: hoshi_rules::Size) -> hoshi_store::Setup { <hoshi_store::Setup>::even(a0) }
fn f1713(it: &hoshi_store::Statistics) { if let hoshi_store::Statistics { helped: x, .. } = it { let _: *const std::collections::BTreeMap<String, u32> = &raw const *x; } }
fn f1714(it: &hoshi_store::Statistics) { if let hoshi_store::Statistics { levels: x, .. } = it { let _: *const std::collections::BTreeMap<String, hoshi_store::Tally> = &raw const *x; } }
fn f1715(it: &hoshi_store::Statistics) { if let hoshi_store::Statistics { same_screen: x, .. } = it { let _: *const hoshi_store::Tally = &raw const *x; } }
fn f1716(it: &hoshi_store::Statistics) { if let hoshi_store::Statistics { same_screen_helped: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1717(it: hoshi_store::Statistics) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1718(a0: &hoshi_store::Statistics, a1: &str) -> hoshi_store::Tally { <hoshi_store::Statistics>::against(a0, a1) }
fn f1719(it: hoshi_store::Store) -> impl Send + Unpin + std::fmt::Debug { it }
fn f1720(a0: &mut hoshi_store::Store, a1: &str, a2: u32, a3: &[u8]) -> Result<i64, hoshi_store::StoreError> { <hoshi_store::Store>::add_problem_set(a0, a1, a2, a3) }
fn f1721(a0: &mut hoshi_store::Store, a1: &mut hoshi_store::SavedGame, a2: hoshi_store::Change, a3: i64) -> Result<(), hoshi_store::StoreError> { <hoshi_store::Store>::change(a0, a1, a2, a3) }
fn f1722(a0: &mut hoshi_store::Store, a1: hoshi_store::Setup, a2: i64) -> Result<hoshi_store::SavedGame, hoshi_store::StoreError> { <hoshi_store::Store>::create(a0, a1, a2) }
fn f1723(a0: &mut hoshi_store::Store, a1: i64) -> Result<(), hoshi_store::StoreError> { <hoshi_store::Store>::delete(a0, a1) }
fn f1724(a0: &mut hoshi_store::Store, a1: i64) -> Result<(), hoshi_store::StoreError> { <hoshi_store::Store>::delete_problem_set(a0, a1) }
fn f1725(a0: &hoshi_store::Store, a1: i64) -> Result<hoshi_store::Entry, hoshi_store::StoreError> { <hoshi_store::Store>::entry(a0, a1) }
fn f1726(a0: &hoshi_store::Store, a1: i64) -> Result<Vec<hoshi_store::SavedFinding>, hoshi_store::StoreError> { <hoshi_store::Store>::findings(a0, a1) }
fn f1727(a0: &hoshi_store::Store, a1: i64) -> Result<hoshi_store::SavedGame, hoshi_store::StoreError> { <hoshi_store::Store>::game(a0, a1) }
fn f1728(a0: &mut hoshi_store::Store, a1: &[u8], a2: &hoshi_store::Imported, a3: i64) -> Result<i64, hoshi_store::StoreError> { <hoshi_store::Store>::import(a0, a1, a2, a3) }
fn f1729(a0: &hoshi_store::Store, a1: i64) -> Result<Vec<u8>, hoshi_store::StoreError> { <hoshi_store::Store>::imported_file(a0, a1) }
fn f1730() -> Result<hoshi_store::Store, hoshi_store::StoreError> { <hoshi_store::Store>::in_memory() }
fn f1731(a0: &mut hoshi_store::Store, a1: &str, a2: u32) -> Result<(), hoshi_store::StoreError> { <hoshi_store::Store>::keep_problem(a0, a1, a2) }
fn f1732(a0: &hoshi_store::Store) -> Result<Option<i64>, hoshi_store::StoreError> { <hoshi_store::Store>::last_game(a0) }
fn f1733(a0: &hoshi_store::Store, a1: usize) -> Result<Vec<hoshi_store::Entry>, hoshi_store::StoreError> { <hoshi_store::Store>::list(a0, a1) }
fn f1734(a0: &std::path::Path) -> Result<hoshi_store::Store, hoshi_store::StoreError> { <hoshi_store::Store>::open(a0) }
fn f1735(a0: &std::path::Path, a1: impl std::ops::Fn(&std::path::Path) -> bool) -> Result<hoshi_store::Store, hoshi_store::StoreError> { <hoshi_store::Store>::open_alone(a0, a1) }
fn f1736(a0: &hoshi_store::Store, a1: i64) -> Result<Vec<u8>, hoshi_store::StoreError> { <hoshi_store::Store>::problem_set_file(a0, a1) }
fn f1737(a0: &hoshi_store::Store) -> Result<Vec<hoshi_store::ProblemSet>, hoshi_store::StoreError> { <hoshi_store::Store>::problem_sets(a0) }
fn f1738(a0: &hoshi_store::Store) -> Result<std::collections::BTreeMap<String, hoshi_store::Progress>, hoshi_store::StoreError> { <hoshi_store::Store>::progress(a0) }
fn f1739(a0: &mut hoshi_store::Store, a1: i64, a2: &[hoshi_store::SavedFinding]) -> Result<(), hoshi_store::StoreError> { <hoshi_store::Store>::save_findings(a0, a1, a2) }
fn f1740(a0: &mut hoshi_store::Store, a1: &str, a2: hoshi_store::Progress) -> Result<(), hoshi_store::StoreError> { <hoshi_store::Store>::save_progress(a0, a1, a2) }
fn f1741(a0: &mut hoshi_store::Store, a1: &[(&str, String)]) -> Result<(), hoshi_store::StoreError> { <hoshi_store::Store>::save_settings(a0, a1) }
fn f1742<'s>(a0: &'s hoshi_store::Store) -> Option<&'s std::path::Path> { <hoshi_store::Store>::set_aside(a0) }
fn f1743(a0: &mut hoshi_store::Store, a1: i64) -> Result<(), hoshi_store::StoreError> { <hoshi_store::Store>::set_last_game(a0, a1) }
fn f1744(a0: &hoshi_store::Store) -> Result<std::collections::BTreeMap<String, String>, hoshi_store::StoreError> { <hoshi_store::Store>::settings(a0) }
fn f1745(a0: &hoshi_store::Store) -> Result<hoshi_store::Statistics, hoshi_store::StoreError> { <hoshi_store::Store>::statistics(a0) }
fn f1746() -> hoshi_store::StoreError { hoshi_store::StoreError::Finished }
fn f1747() -> hoshi_store::StoreError { hoshi_store::StoreError::Full }
fn f1748() -> hoshi_store::StoreError { hoshi_store::StoreError::Missing }
fn f1749() -> hoshi_store::StoreError { hoshi_store::StoreError::Stale }
fn f1750(a0: String) -> hoshi_store::StoreError { hoshi_store::StoreError::Damaged(a0) }
fn f1751(a0: String) -> hoshi_store::StoreError { hoshi_store::StoreError::Io(a0) }
fn f1752(a0: String) -> hoshi_store::StoreError { hoshi_store::StoreError::Unreadable(a0) }
fn f1753(found: i64, known: i64) -> hoshi_store::StoreError { hoshi_store::StoreError::NewerVersion { found, known } }
fn f1754(it: &hoshi_store::StoreError) { if let hoshi_store::StoreError::Damaged { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1755(it: &hoshi_store::StoreError) { if let hoshi_store::StoreError::Io { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1756(it: &hoshi_store::StoreError) { if let hoshi_store::StoreError::NewerVersion { found: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1757(it: &hoshi_store::StoreError) { if let hoshi_store::StoreError::NewerVersion { known: x, .. } = it { let _: *const i64 = &raw const *x; } }
fn f1758(it: &hoshi_store::StoreError) { if let hoshi_store::StoreError::Unreadable { 0: x, .. } = it { let _: *const String = &raw const *x; } }
fn f1759(it: hoshi_store::StoreError) -> impl Clone + Eq + From<rusqlite::Error> + From<std::io::Error> + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1760(it: &hoshi_store::Tally) { if let hoshi_store::Tally { drawn: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1761(it: &hoshi_store::Tally) { if let hoshi_store::Tally { lost: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1762(it: &hoshi_store::Tally) { if let hoshi_store::Tally { won: x, .. } = it { let _: *const u32 = &raw const *x; } }
fn f1763(it: hoshi_store::Tally) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn f1764(it: std::path::PathBuf) -> impl hoshi_app::Shelf { it }
