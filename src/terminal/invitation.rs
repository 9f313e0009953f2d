//! Tells whoever starts a server how phones can join it.

use anstyle::{AnsiColor, Color, Style};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde_json::json;

use super::language::Language;
use super::screen::{NOTICE, STRONG, styled, wrapped};
use crate::words::joined;

/// Stated outright, so that the code scans on a light terminal as on a dark one.
const WHITE_ON_BLACK: Style =
    AnsiColor::BrightWhite.on_default().bg_color(Some(Color::Ansi(AnsiColor::Black)));

/// The first of `urls` with its QR code, and then the others.
pub fn invitation(urls: &[String], language: Language) -> String {
    let Some((first, others)) = urls.split_first() else {
        return styled(NOTICE, language.word("terminal-lan.unreachable"));
    };
    let mut lines = vec![format!("\n{}\n  {}\n", language.word("terminal-lan"), styled(STRONG, first))];
    lines.extend(qr_code(first));
    if !others.is_empty() {
        lines.push(language.text("terminal-lan.others", json!({ "urls": others.join(" ") })));
    }
    lines.push(wrapped(&language.word("terminal-lan.keep-address")));
    lines.push(language.word("terminal-lan.firewall"));
    lines.join("\n")
}

/// Why no phone may have connected.
pub fn usual_causes(language: Language) -> String {
    let causes = [
        language.word("terminal-no-phone.firewall"),
        language.word("terminal-no-phone.guest-network"),
        language.word("terminal-no-phone.no-internet"),
    ];
    let list = joined(causes.map(|cause| format!("  {cause}")), "\n\n");
    wrapped(&format!("\n{}\n\n{list}\n", styled(NOTICE, language.word("terminal-no-phone"))))
}

/// The blocks are the code's light modules, which is also right for a dark terminal without colours.
fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok()?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    Some(joined(picture.lines().map(|line| format!("  {}", styled(WHITE_ON_BLACK, line))), "\n"))
}
