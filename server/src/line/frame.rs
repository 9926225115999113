//! Messages as the bytes that go on the wire.

use std::sync::Arc;

use serde::Serialize;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

/// A server's frames are not masked, so every receiver shares the same bytes.
pub(crate) type Frame = Arc<[u8]>;

/// A final frame with the opcode for a ping, and nothing in it.
pub(super) const PING: &[u8] = &[0x89, 0];

/// Keeps its buffers from one message to the next.
#[derive(Default)]
pub(crate) struct Encoder {
    json: Vec<u8>,
    frame: Vec<u8>,
}

impl Encoder {
    pub(crate) fn text_frame(&mut self, message: &impl Serialize) -> Frame {
        self.json.clear();
        // It cannot fail: messages are numbers, strings and lists, and this is only memory.
        let _ = serde_json::to_writer(&mut self.json, message);
        framed(&self.json, &mut self.frame)
    }

    /// For a message that another node has encoded.
    pub(crate) fn reframe(&mut self, json: &str) -> Frame {
        framed(json.as_bytes(), &mut self.frame)
    }
}

fn framed(json: &[u8], frame: &mut Vec<u8>) -> Frame {
    frame.clear();
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
    let _ = header.format(json.len() as u64, frame);
    frame.extend_from_slice(json);
    frame.as_slice().into()
}
