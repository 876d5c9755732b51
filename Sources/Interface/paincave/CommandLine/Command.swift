import TextFormats

struct Command: Sendable {
    static let version = "0.1.0"
    static let all: [Command] = [
        .serve, .ride, .devices,
        .inspect, .convert, .importFiles, .undoImport, .history, .export,
        .planNew, .plan, .suggest,
        .strengthToday, .strengthLog, .strengthAdd, .strengthHistory, .strengthExport,
        .pair, .autostart, .backup, .restore, .doctor,
    ]

    /// One word, or two.
    let name: String
    /// As the help shows them: "[X]" may be left out, and "X..." repeated.
    var operands: [String] = []
    let summary: String
    var options: [Option] = []
    let action: @Sendable (Arguments) throws -> Void

    static func run(_ words: [String]) throws {
        guard words != ["--version"] else {
            Console.print("paincave \(version)")
            return
        }
        let arguments = try Arguments(words, knownOptions: Option.common + all.flatMap(\.options))
        let named = all.first { arguments.operands.starts(with: $0.nameWords) }
        if arguments.has("help") || arguments.operands == ["help"] {
            Console.print(named.map(Help.text) ?? Help.overview)
            return
        }
        guard named != nil || arguments.operands.isEmpty else {
            let typed = arguments.operands.prefix(2).joined(separator: " ").singleLine
            throw WrongUsage("\"\(typed)\" is not a command. See paincave --help.")
        }
        let command = named ?? serve
        try command.action(arguments.checked(for: command))
    }

    var nameWords: [String] { name.split(separator: " ").map(String.init) }

    var usage: String { ([name] + operands).joined(separator: " ") }

    /// How many operands it takes.
    var operandCounts: ClosedRange<Int> {
        let required = operands.count { !$0.hasPrefix("[") }
        let repeats = operands.contains { $0.contains("...") }
        return required...(repeats ? .max : operands.count)
    }
}
