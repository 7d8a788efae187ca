//! Keeps the computer's thinking from competing with the drawing of the screen.

/// Puts the calling thread below the one that made it, and below an ordinary thread. The threads
/// that it makes inherit this.
///
/// Android raises an app's main thread, and on Linux a new thread starts with its maker's priority.
#[cfg(any(target_os = "android", target_os = "linux"))]
#[allow(unsafe_code)]
pub fn lower_this_thread() {
    // SAFETY: both calls take and give only numbers. On Linux, process 0 is the calling thread.
    unsafe {
        let niceness = libc::getpriority(libc::PRIO_PROCESS, 0);
        libc::setpriority(libc::PRIO_PROCESS, 0, niceness.max(0) + 1);
    }
}

/// Elsewhere a new thread starts at the default, which on iOS is below the main thread.
#[cfg(not(any(target_os = "android", target_os = "linux")))]
pub fn lower_this_thread() {}
