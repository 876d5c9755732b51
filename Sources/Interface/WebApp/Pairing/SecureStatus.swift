import People
import TextFormats

/// Where phones reach the hub over HTTPS, or why they cannot.
struct SecureStatus: View {
    let secure: SecureAccess
    let screens: [PairedScreen]

    var body: Markup {
        if let warning = secure.warning(about: screens) {
            Div(.class("banner alarm")) { warning }
        }
        if let running = secure.running {
            Details {
                DetailsSummary { "Keep a phone awake, private and working away from home" }
                Stack {
                    P { "On a paired phone, this takes it to \(running.address)." }
                    Actions {
                        LinkButton("Set up this phone", to: PhoneSetupRoutes.path)
                    }
                    if let root = running.certificates.root {
                        MutedText("The certificate's SHA-256 fingerprint:")
                        Fingerprint(root: root)
                    }
                }
            }
        }
    }
}

extension SecureAccess {
    /// Nil if all is well.
    public func warning(about screens: [PairedScreen]) -> String? {
        guard let running else { return failure.map { "HTTPS is off. \($0)" } }
        guard let former = screens.formerLocalName(served: running.certificates.covers) else { return nil }
        let wayBack =
            running.certificates.root == nil ? "Start it without --tls-cert" : "Give this computer its old name back"
        return """
            paincave is now at \(running.certificates.hostName), so phones that were set up for \(former) cannot \
            reach it. \(wayBack), which also brings in any sets that wait on them. \
            Or revoke them here, and pair and set them up again.
            """
    }
}
