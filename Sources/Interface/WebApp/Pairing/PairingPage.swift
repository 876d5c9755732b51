import Foundation
import HTTPMessages
import Quantities
import TextFormats

/// Complete in itself, because an unpaired screen is given no other file.
struct PairingPage: View {
    private static let style = asset("css/pair.css")
    private static let tooOldScript = asset("js/too-old.js")
    private static let forgettingScript = asset("js/unpaired.js")
    private static let longestCode = 10

    /// As the link had it.
    var code = ""
    var complaint: String?
    /// A screen that is paired may come here by its Back button, and must forget nothing.
    var isPaired = false
    /// Lets its own style and scripts past the content policy.
    let nonce = String.random(length: 24)

    var body: Markup {
        Markup.doctype
        HTML(.attribute("lang", "en")) {
            Head {
                Meta(.attribute("charset", "utf-8"))
                Title { "Pair this screen · paincave" }
                NamedMeta("viewport", "width=device-width, initial-scale=1")
                NamedMeta("color-scheme", "light dark")
                Style(.attribute("nonce", nonce)) { Self.style }
            }
            Body {
                Main { form }
                Script(.attribute("nonce", nonce)) { Self.tooOldScript }
                if !isPaired {
                    Script(.attribute("nonce", nonce)) { Self.forgettingScript }
                }
            }
        }
    }

    func response(status: Int) -> Response {
        let policy = """
            default-src 'none'; style-src 'nonce-\(nonce)'; script-src 'nonce-\(nonce)'; \
            form-action 'self'; base-uri 'none'; frame-ancestors 'none'
            """
        return Response.html(self, status: status).with("Content-Security-Policy", policy)
    }

    private var form: some View {
        Form(.posts(to: "/pair")) {
            H1 { "Pair this screen" }
            Label(.attribute("for", "code")) {
                "Enter the code from paincave's settings, or from "
                Code { "paincave pair" }
                "."
            }
            if let complaint {
                P(.role("alert")) { complaint }
            }
            Input(
                .id("code"),
                .name("code"),
                .value(String(code.prefix(Self.longestCode))),
                .attribute("inputmode", "numeric"),
                .attribute("autocomplete", "one-time-code"),
                .flag("required"),
                .flag("autofocus")
            )
            Button { "Pair" }
            P(.id("waiting-note"), .flag("hidden")) {
                "Your sets wait on this screen. They are saved once it is paired."
            }
        }
    }

    private static func asset(_ name: String) -> Markup {
        Markup(ownAsset: String(decoding: embeddedAsset(name) ?? Data(), as: UTF8.self))
    }
}
