enum Help {
    private struct Row {
        let term: String
        let meaning: String
    }

    static var overview: String {
        let commands = Command.all.map { Row(term: $0.usage, meaning: $0.summary) }
        let options = Option.common + [Option("version", help: "Show the version")]
        return """
            paincave: guided rides, real places, bodyweight training and one history.

            Usage: paincave [COMMAND] [OPTIONS]

            \(table(commands))

            \(table(of: options))

            "paincave COMMAND --help" lists a command's own options.
            """
    }

    static func text(for command: Command) -> String {
        """
        Usage: paincave \(command.usage) [OPTIONS]

        \(command.summary).

        \(table(of: command.options + Option.common))
        """
    }

    private static func table(of options: [Option]) -> String {
        table(options.map { Row(term: $0.usage, meaning: $0.help) })
    }

    private static func table(_ rows: [Row]) -> String {
        let width = rows.map(\.term.count).max() ?? 0
        let lines = rows.map { row in
            let padding = String(repeating: " ", count: width - row.term.count)
            return "  \(row.term)\(padding)  \(row.meaning)"
        }
        return lines.joined(separator: "\n")
    }
}
