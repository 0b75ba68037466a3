//! Just enough HTTP to talk to the review, and to chromedriver, with any headers.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

pub struct Reply {
    pub status: u16,
    /// The headers, in lower case.
    pub head: String,
    pub body: String,
}

/// Sends a request to a port of this machine. `headers` has a line for each, `Host` included.
pub fn send(port: u16, request: &str, headers: &str, body: &str) -> Reply {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    let headers = headers.replace('\n', "\r\n");
    let length = body.len();
    let message =
        format!("{request} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}");
    stream.write_all(message.as_bytes()).unwrap();

    let mut reader = BufReader::new(stream);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        assert!(
            reader.read_line(&mut head).unwrap() > 0,
            "no reply to {request}"
        );
    }
    let head = head.to_lowercase();
    let length = head
        .lines()
        .find_map(|line| line.strip_prefix("content-length:"));
    let mut body = vec![0; length.map_or(0, |length| length.trim().parse().unwrap())];
    reader.read_exact(&mut body).unwrap();
    Reply {
        status: head.split(' ').nth(1).unwrap().parse().unwrap(),
        body: String::from_utf8_lossy(&body).into_owned(),
        head,
    }
}
