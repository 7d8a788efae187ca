use hoshi_app::Clock;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

pub struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> i64 {
        self.now_millis() / 1000
    }

    fn now_millis(&self) -> i64 {
        js_sys::Date::now() as i64
    }

    fn steady_millis(&self) -> i64 {
        performance_now() as i64
    }
}
