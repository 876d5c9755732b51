struct Option: Sendable {
    /// Every command takes these.
    static let common = [
        Option("json", help: "Print one JSON value on standard output"),
        Option("person", "NAME", help: "Whose records to use"),
        Option("data", "DIR", help: "The data folder (else PAINCAVE_DATA, else the system's place for it)"),
        Option("help", help: "Show this"),
    ]

    let name: String
    /// What the help calls its value. Nil for a switch.
    let valueName: String?
    let help: String

    init(_ name: String, _ valueName: String? = nil, help: String) {
        self.name = name
        self.valueName = valueName
        self.help = help
    }

    var usage: String {
        guard let valueName else { return "--\(name)" }
        return "--\(name) \(valueName)"
    }
}
