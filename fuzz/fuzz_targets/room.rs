//! Any messages from clients, among drops, timeouts, restarts and failed writes, keep a room sound.
#![no_main]

libfuzzer_sys::fuzz_target!(|schedule: &[u8]| {
    dicerace_server::run_schedule(schedule);
});
