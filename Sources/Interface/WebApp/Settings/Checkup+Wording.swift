import Quantities
import Upkeep

/// The terminal and the page say it in the same words.
extension Checkup {
    public var verdict: String {
        faultCount == 0 ? "All is well." : "\(Figure.count(faultCount, "thing")) to mend."
    }

    /// For a terminal or a bug report.
    public var text: String {
        ([system, ""] + findings.flatMap(\.lines) + ["", verdict]).joined(separator: "\n")
    }
}

extension Finding {
    private static let statusColumns = 8

    var title: String {
        switch subject {
        case .program: "paincave"
        case .bluetooth: "Bluetooth"
        case .clock: "Clock"
        case .localName: "The .local name"
        case .certificate: "Certificate"
        case .diskSpace: "Disk space"
        case .data: "Your data"
        case .backup: "Backup"
        }
    }

    var statusWord: String {
        switch status {
        case .ok: "OK"
        case .unused: "Unused"
        case .fault: "Fault"
        }
    }

    fileprivate var lines: [String] {
        let indent = String(repeating: " ", count: Self.statusColumns)
        let first = "\((statusWord + indent).prefix(Self.statusColumns))\(title): \(text)"
        guard let cure else { return [first] }
        return [first, indent + cure]
    }
}
