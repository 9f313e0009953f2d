//! Finds the server and the table in an invitation, however it was pasted.

use std::str::FromStr;

use url::{Host, Url};

/// What comes before a table's id in the page's address.
const TABLE_ROUTE: &str = "#/t/";

#[derive(Debug, Clone)]
pub struct Invitation {
    /// It ends with a slash, and may have a sub-path.
    pub server: Url,
    id: String,
}

impl Invitation {
    /// The address of one of the table's routes, such as `/join`.
    pub fn api(&self, route: &str) -> Url {
        let mut url = self.server.clone();
        url.set_path(&format!("{}api/tables/{}{route}", self.server.path(), self.id));
        url
    }
}

/// Words, brackets and quotes around the link are ignored, and so is the token in a personal link.
impl FromStr for Invitation {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Invitation, &'static str> {
        const NOT_A_LINK: &str = "an invitation is a link like https://example.org/#/t/ID; put it in quotes";
        let text = text.replace("%23/t/", TABLE_ROUTE);
        // Of a link in Markdown, the second half is the one that is never cut short.
        let (before, after) = text.rsplit_once(TABLE_ROUTE).ok_or(NOT_A_LINK)?;
        let id: String = after.chars().take_while(char::is_ascii_alphanumeric).collect();
        let last_word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let mut server = address_in(last_word).filter(|_| !id.is_empty()).ok_or(NOT_A_LINK)?;
        if !server.username().is_empty() || server.password().is_some() {
            return Err("a bot cannot join through a proxy that asks for a password");
        }
        server.set_query(None);
        server.set_fragment(None);
        let folder = server.path().trim_end_matches("index.html").trim_end_matches('/').to_owned();
        server.set_path(&format!("{folder}/"));
        Ok(Invitation { server, id })
    }
}

fn address_in(word: &str) -> Option<Url> {
    let lower_case = word.to_ascii_lowercase();
    if let Some(start) = lower_case.rfind("https://").max(lower_case.rfind("http://")) {
        return Url::parse(&word[start..]).ok();
    }
    if word.contains("://") {
        return None;
    }
    // A browser's address bar hides the scheme. Only a server on the local network goes without TLS.
    let bare = word.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    let plain = Url::parse(&format!("http://{bare}")).ok()?;
    let is_local = match plain.host()? {
        Host::Domain(name) => !name.contains('.') || name.ends_with(".local"),
        Host::Ipv4(_) | Host::Ipv6(_) => true,
    };
    if is_local { Some(plain) } else { Url::parse(&format!("https://{bare}")).ok() }
}

#[cfg(test)]
mod tests {
    use super::Invitation;

    #[test]
    fn a_link_survives_the_ways_in_which_people_paste_it() {
        for (pasted, server) in [
            ("https://example.org/#/t/ab12", "https://example.org/"),
            (" <https://example.org/spil/alkort/#/t/ab12>\n", "https://example.org/spil/alkort/"),
            ("Komdu: „HTTPS://Example.org/spil#/t/ab12“.", "https://example.org/spil/"),
            ("[example.org/#/t/a…](https://example.org/#/t/ab12)", "https://example.org/"),
            ("https://example.org/spil/index.html?from=chat#/t/ab12/secret", "https://example.org/spil/"),
            ("https://example.org/%23/t/ab12", "https://example.org/"),
            ("(http://[::1]:7427/#/t/ab12),", "http://[::1]:7427/"),
            ("(example.org/spil/#/t/ab12)", "https://example.org/spil/"),
            ("192.168.1.5:7427/#/t/ab12", "http://192.168.1.5:7427/"),
            ("localhost:7427/#/t/ab12", "http://localhost:7427/"),
        ] {
            let invitation: Invitation = pasted.parse().unwrap();
            assert_eq!(invitation.api("/join").as_str(), format!("{server}api/tables/ab12/join"), "{pasted}");
        }
    }

    #[test]
    fn other_text_is_refused() {
        for text in [
            "",
            "ab12",
            "#/t/ab12",
            "https://example.org/",
            "https://example.org/#/t/",
            "ftp://example.org/#/t/ab12",
            "https://me:secret@example.org/#/t/ab12",
        ] {
            assert!(text.parse::<Invitation>().is_err(), "{text}");
        }
    }
}
