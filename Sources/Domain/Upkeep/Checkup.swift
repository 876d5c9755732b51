/// What `paincave doctor` finds.
public struct Checkup: Sendable {
    /// Such as "paincave 0.1.0 on Debian GNU/Linux 13 (trixie), arm64".
    public let system: String
    public let findings: [Finding]

    public init(system: String, findings: [Finding]) {
        self.system = system
        self.findings = findings
    }

    public var faultCount: Int { findings.count { $0.status == .fault } }
}
