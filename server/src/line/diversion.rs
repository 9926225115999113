//! Sending a connection on to the node that owns its room.

use std::fmt;
use std::net::SocketAddr;

/// One of several servers that share a database.
#[derive(Clone)]
pub(crate) struct Node {
    pub(crate) id: i64,
    /// Where it takes relayed connections,
    pub(crate) address: SocketAddr,
    /// from whoever shows this, which only the database has told.
    pub(crate) secret: [u8; 32],
}

#[derive(Debug)]
pub(crate) struct Diversion {
    pub(crate) node: Node,
    /// The request that named the room, for that node to answer.
    pub(crate) request: String,
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node").field("id", &self.id).finish_non_exhaustive()
    }
}
