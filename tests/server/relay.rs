//! Stands between a server and its PostgreSQL, and can stop passing a connection's bytes without closing it.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::cluster::Cluster;

#[derive(Default)]
struct Link {
    is_silent: AtomicBool,
    is_listener: AtomicBool,
}

#[derive(Default)]
struct Shared {
    links: Mutex<Vec<Arc<Link>>>,
    trigger: Mutex<Option<String>>,
    all_are_silent: AtomicBool,
}

pub struct Relay {
    pub url: String,
    shared: Arc<Shared>,
}

impl Relay {
    pub fn to(cluster: &Cluster) -> Relay {
        let (listener, mut url) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), url::Url::parse(&cluster.url()).unwrap());
        let port = url.port().unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let relay = Relay { url: url.into(), shared: Arc::default() };
        let shared = Arc::clone(&relay.shared);
        thread::spawn(move || {
            for node in listener.incoming().flatten() {
                let Ok(database) = TcpStream::connect(("127.0.0.1", port)) else { return };
                let link = Arc::new(Link::default());
                shared.links.lock().unwrap().push(Arc::clone(&link));
                for (from, to) in [(&node, &database), (&database, &node)] {
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    let (shared, link) = (Arc::clone(&shared), Arc::clone(&link));
                    thread::spawn(move || pass(&shared, &link, from, to));
                }
            }
        });
        relay
    }

    /// The next connection to carry `text` falls silent, before that is passed on.
    pub fn silence_at(&self, text: &str) {
        *self.shared.trigger.lock().unwrap() = Some(text.to_owned());
    }

    /// Says whether there were any.
    pub fn silence_listeners(&self) -> bool {
        let links = self.shared.links.lock().unwrap();
        let listeners: Vec<_> = links.iter().filter(|link| link.is_listener.load(Ordering::SeqCst)).collect();
        listeners.iter().for_each(|link| link.is_silent.store(true, Ordering::SeqCst));
        !listeners.is_empty()
    }

    /// While this is on, every connection that is used falls silent, new ones too.
    pub fn silence_all(&self, on: bool) {
        self.shared.all_are_silent.store(on, Ordering::SeqCst);
    }
}

fn pass(shared: &Shared, link: &Link, mut from: TcpStream, mut to: TcpStream) {
    to.set_nodelay(true).unwrap();
    let mut buffer = [0; 8192];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        let text = String::from_utf8_lossy(&buffer[..length]);
        link.is_listener.fetch_or(text.contains("LISTEN"), Ordering::SeqCst);
        let is_triggered =
            shared.trigger.lock().unwrap().take_if(|trigger| text.contains(&**trigger)).is_some();
        link.is_silent
            .fetch_or(is_triggered || shared.all_are_silent.load(Ordering::SeqCst), Ordering::SeqCst);
        if !link.is_silent.load(Ordering::SeqCst) && to.write_all(&buffer[..length]).is_err() {
            break;
        }
    }
    if !link.is_silent.load(Ordering::SeqCst) {
        let _ = to.shutdown(Shutdown::Both);
    }
}
