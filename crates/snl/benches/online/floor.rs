//! The floor: a server that answers each message with two sends, and does nothing else.

use anyhow::Result;
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, accept_async_with_config};

/// About as long as snl's event for a roll.
static MOVE: [u8; 260] = [b'x'; 260];

/// Serves until it is killed. Sockets pair up in the order in which they connect.
pub async fn serve() -> Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("PORT {}", listener.local_addr()?.port());
    let accept = async || -> Result<_> {
        let (stream, _) = listener.accept().await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(256);
        Ok(accept_async_with_config(stream, Some(config)).await?)
    };
    loop {
        tokio::spawn(play([accept().await?, accept().await?]));
    }
}

async fn play(mut sockets: [WebSocketStream<TcpStream>; 2]) -> Result<()> {
    for mover in [0, 1].into_iter().cycle() {
        let Some(Ok(_)) = sockets[mover].next().await else { break };
        for socket in &mut sockets {
            socket.send(Message::binary(&MOVE[..])).await?;
        }
    }
    Ok(())
}
