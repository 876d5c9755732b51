import Logbook
import TextFormats

/// One screen of the way to a phone that trusts the hub.
struct PhoneSetupPage: View {
    enum Stage: String, CaseIterable {
        case get
        case compare
        case trust
        case homeScreen = "home-screen"
    }

    let phone: PhoneKind
    let stage: Stage
    let running: SecureAccess.Running?
    let failure: String?

    var body: Markup {
        Div(.class("card narrow phone-setup")) {
            if stage == .homeScreen {
                homeScreen
            } else if let running {
                steps(to: running)
            } else {
                H1 { "Set up this phone" }
                P { failure ?? "First open paincave to other screens, in its settings." }
                LinkButton("Settings", to: "/settings")
            }
        }
    }

    @ViewBuilder private func steps(to running: SecureAccess.Running) -> Markup {
        if let root = running.certificates.root {
            switch stage {
            case .get: get(hostName: running.certificates.hostName)
            case .compare: compare(root)
            case .trust, .homeScreen: trust
            }
        } else {
            H1 { "Set up this phone" }
            P { "Over a private connection the screen stays on, and strength works away from home." }
        }
        // No sooner, since an Android shows the fingerprint only once it trusts the certificate.
        if stage == .trust {
            TrustWatch(address: running.address)
        }
        Actions {
            LinkButton("Not now", to: "/", style: .quiet)
            if stage == .get {
                let other: PhoneKind = phone == .iPhone ? .android : .iPhone
                LinkButton(
                    other == .android ? "This is an Android" : "This is an iPhone", to: path(.get, other), style: .quiet
                )
            }
        }
    }

    @ViewBuilder private func get(hostName: String) -> Markup {
        heading("Get the certificate")
        P {
            "With paincave's certificate this phone stays on in a ride, nobody on your network can listen in,"
            " and strength works away from home. It takes two minutes."
        }
        MutedText("It can vouch for \(hostName) and nothing else, so trusting it puts no other site at risk.")
        switch phone {
        case .iPhone:
            P { "In Safari, tap the button, and then Allow and Close." }
            LinkButton("Get the certificate", to: "/certificate", style: .primary, icon: .download)
        case .android:
            DownloadButton("Get the certificate", from: "/certificate?download=yes", style: .primary)
        }
        LinkButton("I have it", to: path(.compare, phone))
    }

    @ViewBuilder private func compare(_ root: HubCertificates.Root) -> Markup {
        heading("Check it and install it")
        switch phone {
        case .iPhone:
            NumberedSteps(
                "Open the Settings app, and tap Profile Downloaded.",
                "Tap More Details, and then the certificate. Its SHA-256 fingerprint is at the bottom.",
                "If it is the same as paincave's, go back and tap Install."
            )
        case .android:
            NumberedSteps(
                "Open the Settings app, and search for CA certificate.",
                "Tap Install anyway, and choose paincave.crt.",
                "Under Trusted credentials, then User, tap paincave to see its SHA-256 fingerprint. "
                    + "If it is not the same as paincave's, remove it."
            )
        }
        Fingerprint(root: root)
        MutedText(
            "To be sure, compare with paincave's own computer: it is in the settings there, and in \"paincave pair\".")
        LinkButton("It is the same, and installed", to: path(.trust, phone), style: .primary)
    }

    @ViewBuilder private var trust: Markup {
        heading("Trust it")
        switch phone {
        case .iPhone:
            NumberedSteps(
                "In the Settings app, go to General, About, and at the bottom Certificate Trust Settings.",
                "Switch paincave on, and come back here."
            )
        case .android:
            P { "Installing it has done that. If nothing happens below, close Chrome and open this page again." }
        }
    }

    @ViewBuilder private var homeScreen: Markup {
        heading("Add it to your home screen")
        Div(.class("banner")) { "It has worked. This connection is private, and the phone is still paired." }
        switch phone {
        case .iPhone:
            NumberedSteps("Tap Share, and then Add to Home Screen.", "Open it from there once while you are at home.")
        case .android:
            NumberedSteps("In Chrome's menu, tap Add to Home screen.", "Open it from there once while you are at home.")
        }
        MutedText("If it asks for a code, pair it once more.")
        MutedText("If you have an older paincave icon, open it once to save what waits there, and then remove it.")
        LinkButton("Done", to: "/", style: .primary)
    }

    @ViewBuilder private func heading(_ title: String) -> Markup {
        let number = (Stage.allCases.firstIndex(of: stage) ?? 0) + 1
        MutedText("Set up this phone, \(number) of \(Stage.allCases.count)")
        H1 { title }
    }

    private func path(_ stage: Stage, _ phone: PhoneKind) -> String {
        "\(PhoneSetupRoutes.path)?stage=\(stage.rawValue)&phone=\(phone.rawValue)"
    }
}

/// Its script sends the form as soon as the phone trusts that address.
private struct TrustWatch: View {
    let address: String

    var body: Markup {
        Form(.posts(to: "\(PhoneSetupRoutes.path)/secure"), .data("secure-address", address)) {
            P(.class("waiting"), .role("status")) { "This page goes on by itself when it has worked." }
            MutedText("If it never does, the phone may not find \(address). On Linux, that name needs Avahi.")
            Button(.flag("hidden")) { "Go on" }
        }
    }
}

struct Fingerprint: View {
    let root: HubCertificates.Root

    var body: Markup {
        Code(.class("fingerprint")) { root.fingerprint }
    }
}
