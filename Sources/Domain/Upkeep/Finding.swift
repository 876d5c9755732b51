/// How one thing stands on the computer that runs the hub.
///
/// People paste findings into bug reports, so none holds a name, a path, an address or a key.
public struct Finding: Equatable, Sendable {
    public enum Subject: String, CaseIterable, Sendable {
        case program
        case bluetooth
        case clock
        case localName = "local_name"
        case certificate
        case diskSpace = "disk_space"
        case data
        case backup
    }

    public enum Status: String, Sendable {
        case ok
        /// Nothing depends on it yet.
        case unused
        case fault
    }

    public let subject: Subject
    public let status: Status
    public let text: String
    /// Each fault has one, and nothing else has.
    public let cure: String?

    static func ok(_ subject: Subject, _ text: String) -> Finding {
        Finding(subject: subject, status: .ok, text: text, cure: nil)
    }

    static func unused(_ subject: Subject, _ text: String) -> Finding {
        Finding(subject: subject, status: .unused, text: text, cure: nil)
    }

    static func fault(_ subject: Subject, _ text: String, cure: String) -> Finding {
        Finding(subject: subject, status: .fault, text: text, cure: cure)
    }
}
