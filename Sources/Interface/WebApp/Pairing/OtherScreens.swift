import People
import Quantities
import Seams
import TextFormats

/// Phones, tablets and TVs, as the settings show them.
enum OtherScreens: View {
    case closed
    case open(PairedScreens)
    case inviting(Invitation, QRCode?, PairedScreens)

    var body: Markup {
        switch self {
        case .closed:
            P(.class("muted")) {
                "Only this computer can see paincave now. Open it to your home network to use a phone, "
                "tablet or TV as the screen. Each one has to be paired first."
            }
            Actions {
                PostButton("Use other screens", to: "/settings/network", values: ["open": "yes"], style: .primary)
            }
        case .open(let list):
            Actions {
                LinkButton("Pair a screen", to: "/settings/pair", style: .primary)
                PostButton("Close to the network", to: "/settings/network", values: ["open": "no"])
            }
            list
        case .inviting(let invitation, let qrCode, let list):
            InvitationView(invitation: invitation, qrCode: qrCode)
            list
        }
    }
}

struct PairedScreens: View {
    let screens: [PairedScreen]
    let caller: Caller
    let clock: WallClock
    let secure: SecureAccess

    var body: Markup {
        SecureStatus(secure: secure, screens: screens)
        UL(.class("rows")) {
            for screen in screens {
                LI {
                    Div(.class("grow")) {
                        B { screen.name }
                        " "
                        if case .screen(screen.id) = caller {
                            Tag("This screen")
                        }
                        if screen.secureHost != nil {
                            Tag("Private", tone: .good)
                        }
                        MutedText("Paired \(clock.localTime(at: screen.pairedAt).day.text)")
                    }
                    PostButton("Revoke", to: "/settings/screens/\(screen.id)/revoke")
                }
            }
        }
    }
}

private struct InvitationView: View {
    let invitation: Invitation
    let qrCode: QRCode?

    var body: Markup {
        Div(.class("invitation")) {
            qrCode.map(QRCodePicture.init)
            Stack {
                if qrCode != nil {
                    P {
                        B { "On a phone or tablet," }
                        " scan this with the camera."
                    }
                }
                P {
                    B { qrCode == nil ? "On the other screen," : "On a TV," }
                    " open "
                    for address in invitation.addresses {
                        Code { address }
                    }
                    " and enter"
                }
                P(.class("code")) { invitation.spacedCode }
                MutedText("A code works once. The screen stays paired until you revoke it.")
            }
        }
    }
}

private struct QRCodePicture: View {
    let code: QRCode

    var body: Markup {
        let span = code.span
        let box = "\(span.lowerBound) \(span.lowerBound) \(span.count) \(span.count)"
        return """
            <svg class="qr" role="img" aria-label="QR code that pairs a screen" viewBox="\(box)">\
            <path d="\(darkSquares)"/>\
            </svg>
            """
    }

    private var darkSquares: String {
        var path = ""
        for y in code.span {
            for x in code.span where code.isDark(x: x, y: y) {
                path += "M\(x) \(y)h1v1h-1z"
            }
        }
        return path
    }
}
