import TextFormats

struct WrongUsage: Error {
    let message: String

    init(_ message: String) { self.message = message }
}

struct Option: Sendable {
    static let common = [
        Option("json", "Print one JSON value on standard output"), Option("person", "NAME", "Whose records to use"),
        Option("data", "DIR", "The data folder (else PAINCAVE_DATA, else the system's place for it)"),
        Option("help", "Show this"),
    ]

    let name: String
    /// Nil for a switch.
    let value: String?
    let help: String

    init(_ name: String, _ help: String) { (self.name, value, self.help) = (name, nil, help) }

    init(_ name: String, _ value: String, _ help: String) { (self.name, self.value, self.help) = (name, value, help) }

    var usage: String { "--\(name)\(value.map { " " + $0 } ?? "")" }
}

struct Command: Sendable {
    static let version = "0.1.0"
    static let all: [Command] = [
        .serve, .ride, .devices, .inspect, .convert, .importFiles, .history, .export, .strengthToday, .strengthLog,
        .strengthExport, .pair, .backup, .restore,
    ]

    let name: String
    /// As the help shows them: "[X]" may be left out, and "X..." repeated.
    var operands: [String] = []
    let summary: String
    var options: [Option] = []
    let action: @Sendable (Arguments) throws -> Void

    static func run(_ words: [String]) throws {
        if words == ["--version"] { return Console.print("paincave \(version)") }
        let arguments = try Arguments(words, knownOptions: Option.common + all.flatMap(\.options))
        let named = all.first { arguments.operands.starts(with: $0.name.split(separator: " ").map(String.init)) }
        if arguments.has("help") || arguments.operands == ["help"] { return Console.print(named?.help ?? overview) }
        guard let command = named ?? (arguments.operands.isEmpty ? serve : nil) else {
            throw WrongUsage(
                "\"\(arguments.operands.prefix(2).joined(separator: " ").singleLine)\" is not a command. See paincave --help."
            )
        }
        try command.action(arguments.checked(for: command))
    }

    var usage: String { ([name] + operands).joined(separator: " ") }

    var help: String {
        "Usage: paincave \(usage) [OPTIONS]\n\n\(summary).\n\n"
            + Self.table((options + Option.common).map { ($0.usage, $0.help) })
    }

    private static var overview: String {
        """
        paincave: guided rides, real places, bodyweight training and one history.

        Usage: paincave [COMMAND] [OPTIONS]

        \(table(all.map { ($0.usage, $0.summary) }))

        \(table(Option.common.map { ($0.usage, $0.help) } + [("--version", "Show the version")]))

        "paincave COMMAND --help" lists a command's own options.
        """
    }

    private static func table(_ rows: [(String, String)]) -> String {
        let width = rows.map(\.0.count).max() ?? 0
        return rows.map { "  \($0.0)\(String(repeating: " ", count: width - $0.0.count))  \($0.1)" }.joined(
            separator: "\n")
    }
}
