import Quantities

/// What HTTPS is served with.
public enum CertificateState: Sendable {
    case none
    /// The hub is open to the network, and yet serves no HTTPS.
    case notServed
    /// A phone was set up for a name that this computer no longer has.
    case forAnotherName
    case own
    case ownUnreadable
    case owners(holds: ClosedRange<Day>)
    case ownersUnreadable
    /// A phone was set up for paincave's own.
    case ownersLeavesOutPhone

    private static let daysOfNotice = 14

    public func finding(today: Day) -> Finding {
        switch self {
        case .none:
            .unused(.certificate, "One is made when paincave is opened to other screens.")
        case .notServed:
            .fault(
                .certificate,
                "HTTPS did not start.",
                cure: "Settings says why. If another program has its port, close that one and restart paincave."
            )
        case .forAnotherName:
            .fault(
                .certificate,
                "A phone was set up for another name, and cannot reach paincave.",
                cure: "Give this computer its old name back, or revoke that phone in Settings and set it up again."
            )
        case .own:
            .ok(.certificate, "paincave's own is sound, and renews itself.")
        case .ownUnreadable:
            .fault(
                .certificate,
                "paincave's own is damaged.",
                cure: "Stop paincave, and move secrets.sqlite out of the data folder. Then pair each screen again."
            )
        case .owners(let days):
            Self.finding(ofOwnersThatHolds: days, today: today)
        case .ownersLeavesOutPhone:
            .fault(
                .certificate,
                "A phone was set up for paincave's own, and cannot use yours.",
                cure: "Start paincave without --tls-cert, or revoke that phone in Settings and set it up again."
            )
        case .ownersUnreadable:
            .fault(
                .certificate,
                "Yours cannot be read, or its key is not its own.",
                cure: "Check the files of --tls-cert and --tls-key, and that this user may open them."
            )
        }
    }

    private static func finding(ofOwnersThatHolds days: ClosedRange<Day>, today: Day) -> Finding {
        let renewal = "Renew it into the same files. paincave takes them up by itself."
        guard today >= days.lowerBound else {
            let cure = "Set this computer's clock right, or wait for that day."
            return .fault(.certificate, "Yours holds only from \(days.lowerBound.text).", cure: cure)
        }
        guard today <= days.upperBound else {
            return .fault(.certificate, "Yours ended on \(days.upperBound.text).", cure: renewal)
        }
        guard today.distance(to: days.upperBound) > daysOfNotice else {
            return .fault(.certificate, "Yours ends on \(days.upperBound.text).", cure: renewal)
        }
        return .ok(.certificate, "It is yours, and holds until \(days.upperBound.text).")
    }
}
