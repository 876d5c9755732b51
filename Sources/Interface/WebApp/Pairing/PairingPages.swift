import HTTPServer
import Logbook
import Quantities
import Synchronization
import TextFormats
import TrainingStore

/// Both ends of pairing: the page that an unknown screen sees, and the settings that invite and revoke.
enum PairingPages {
    static let routes: [Endpoint] = [
        .get("/pair", for: .anyone) { form(code: $0.form["code"] ?? "") },
        .post("/pair", for: .anyone, mostBytes: 1000, pair),
        .get("/settings/invitation") { try .html(screens(for: $0, isInviting: true)) },
        .get("/settings/pair") { context in
            let content = try Widget.live("/settings/invitation", screens(for: context, isInviting: true))
            return context.page(
                "Pair a screen", in: .settings,
                "\(Widget.heading("Pair a screen", back: "/settings"))<div class=\"card\">\(content)</div>")
        },
        .post("/settings/network") { context in
            let isOpen = context.form["open"] == "yes"
            try context.app.listen(port: context.app.port, onNetwork: isOpen)
            try context.app.secrets.setNetworkOpen(isOpen)
            if !isOpen { context.app.accessControl.closeStreams() }
            return context.redirect(to: isOpen ? "/settings/pair" : "/settings")
        },
        .post("/settings/screens/:id/revoke") { context in
            try context.app.secrets.setScreen(context["id"], isRevoked: true)
            context.app.accessControl.closeStreams(of: context["id"])
            let undo = "/settings/screens/\(context["id"].urlEncoded)/restore"
            return context.redirect(to: "/settings", saying: Notice("That screen is no longer paired.", undo: undo))
        },
        .post("/settings/screens/:id/restore") { context in
            try context.app.secrets.setScreen(context["id"], isRevoked: false)
            return context.redirect(to: "/settings")
        },
    ]

    private static let (mostMissesPerAddress, mostMisses, secondsRemembered) = (5, 20, 600)
    private static let misses = Mutex<[(peer: String, time: Int)]>([])

    static func screens(for context: RequestContext, isInviting: Bool) throws -> Markup {
        guard context.app.isOnNetwork else {
            return """
                <p class="muted">Only this computer can see paincave now. Open it to your home network to use a phone,
                tablet or TV as the screen. Each one has to be paired first.</p>
                <div class="actions">\(Widget.action("Use other screens", posting: "/settings/network", ["open": "yes"], style: "primary"))</div>
                """
        }
        let rows = try context.app.secrets.screens().map { screen -> Markup in
            """
            <li><div class="grow"><b>\(screen.name)</b> \(if: screen.id == context.screen, Widget.tag("This screen"))
            <p class="muted">Paired \(LocalTime(unixTime: screen.pairedAt).day.text)</p></div>
            \(Widget.action("Revoke", posting: "/settings/screens/\(screen.id)/revoke"))</li>
            """
        }
        let buttons: Markup = """
            <div class="actions">\(Widget.link("Pair a screen", to: "/settings/pair", style: "primary"))
            \(Widget.action("Close to the network", posting: "/settings/network", ["open": "no"]))</div>
            """
        let top =
            try isInviting ? invitation(Invitation(secrets: context.app.secrets, port: context.app.port)) : buttons
        return "\(top)<ul class=\"rows\">\(rows)</ul>"
    }

    private static func invitation(_ invitation: Invitation) -> Markup {
        """
        <div class="invitation">\(QRCode(invitation.link).markup)<div class="stack">
        <p><b>On a phone or tablet,</b> scan this with the camera.</p>
        <p><b>On a TV,</b> open \(invitation.addresses.map { address -> Markup in "<code>\(address)</code>" }) and enter</p>
        <p class="code">\(invitation.spacedCode)</p>
        <p class="muted">A code works once. The screen stays paired until you revoke it.</p></div></div>
        """
    }

    private static func pair(_ context: RequestContext) throws -> Response {
        let (now, token) = (LocalTime.now.unixTime, randomID(length: 32))
        let code = (context.form["code"] ?? "").filter(\.isNumber)
        // The lock is held over the attempt, so that guesses sent at once cannot pass the count together.
        return try misses.withLock { misses in
            misses.removeAll { now - $0.time >= secondsRemembered }
            guard misses.count < mostMisses,
                misses.count(where: { $0.peer == context.head.peer }) < mostMissesPerAddress
            else {
                return form(code: "", complaint: "Too many wrong codes. Wait ten minutes, then try again.", status: 429)
            }
            let name = name(ofBrowser: context.head.headers["user-agent"] ?? "")
            guard try context.app.secrets.pairScreen(code: code, id: randomID(), token: token, name: name, now: now)
            else {
                misses.append((context.head.peer, now))
                return form(code: "", complaint: "That code is wrong, used or too old. Get a new one.", status: 403)
            }
            return context.redirect(to: "/").withCookie(AccessControl.cookie, token)
        }
    }

    private static func name(ofBrowser agent: String) -> String {
        let kinds = [
            ("TV", "TV"), ("iPhone", "iPhone"), ("iPad", "iPad"), ("Android", "Android"), ("Mac", "Mac or iPad"),
            ("Windows", "Windows"),
        ]
        return kinds.first { agent.contains($0.0) }?.1 ?? "Screen"
    }

    /// Complete in itself, because an unpaired screen is given no other file.
    private static func form(code: String, complaint: String = "", status: Int = 200) -> Response {
        let nonce = randomID(length: 24)
        let page: Markup = """
            <!doctype html><html lang="en"><head><meta charset="utf-8"><title>Pair this screen · paincave</title>
            <meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
            <style nonce="\(nonce)">\(pageStyle)</style></head><body><main><form method="post" action="/pair">
            <h1>Pair this screen</h1><label for="code">Enter the code from paincave's settings, or from
            <code>paincave pair</code>.</label>\(if: !complaint.isEmpty, "<p role=\"alert\">\(complaint)</p>")
            <input id="code" name="code" value="\(String(code.prefix(10)))" inputmode="numeric" autocomplete="one-time-code" required autofocus>
            <button>Pair</button></form></main></body></html>
            """
        let policy =
            "default-src 'none'; style-src 'nonce-\(nonce)'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
        return Response.html(page, status: status).with("Content-Security-Policy", policy)
    }

    private static let pageStyle: Markup = """
        html { background: light-dark(#f6f4f1, #131211) }
        body { font: 1.1rem/1.5 -apple-system, "Segoe UI", Inter, Roboto, system-ui, sans-serif }
        body { margin: 0; min-height: 90dvh; display: grid; place-items: center }
        form { display: grid; gap: 1rem; max-width: 20rem; padding: 1.5rem; text-align: center }
        h1, p { margin: 0 } p { font-weight: 600 }
        input, button { font: inherit; border-radius: 14px; padding: .7rem; min-width: 0 }
        input { font-size: 2rem; text-align: center; letter-spacing: .2em; border: 1px solid gray }
        button { background: #ff7a33; color: #1c0c02; font-weight: 700; border: 0 }
        """
}
