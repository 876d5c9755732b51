import Quantities
import TextFormats
import Workouts

/// A command line, taken apart. Options may stand anywhere, as "--name value" or "--name=value".
struct Arguments: Sendable {
    private(set) var operands: [String] = []
    private var options: [String: [String]] = [:]

    init(_ words: [String], knownOptions: [Option]) throws {
        var rest = words[...]
        // After "--" there are only operands.
        while let word = rest.popFirst(), word != "--" {
            if word.hasPrefix("-"), word != "-" {
                try readOption(word == "-h" ? "--help" : word, rest: &rest, knownOptions: knownOptions)
            } else {
                operands.append(word)
            }
        }
        operands += rest
    }

    /// Without the command's own name.
    func checked(for command: Command) throws -> Arguments {
        let allowed = (command.options + Option.common).map(\.name)
        if let stray = options.keys.sorted().first(where: { !allowed.contains($0) }) {
            throw WrongUsage("\(command.name) takes no --\(stray). See paincave \(command.name) --help.")
        }
        var own = self
        own.operands = Array(operands.dropFirst(command.nameWords.count))
        guard command.operandCounts.contains(own.operands.count) else {
            throw WrongUsage("Usage: paincave \(command.usage)")
        }
        return own
    }

    /// The last value of that option.
    subscript(name: String) -> String? { options[name]?.last }

    /// One that `checked` has shown to be there.
    func operand(_ index: Int) -> String {
        operands[safe: index] ?? ""
    }

    func has(_ name: String) -> Bool {
        options[name] != nil
    }

    func all(_ name: String) -> [String] {
        options[name] ?? []
    }

    func number(_ name: String, in range: ClosedRange<Double>) throws -> Double? {
        guard let text = self[name] else { return nil }
        do {
            return try TypedNumber("--\(name)", in: range).read(text)
        } catch {
            throw WrongUsage(error.description)
        }
    }

    func whole(_ name: String, in range: ClosedRange<Int>) throws -> Int? {
        try number(name, in: Double(range.lowerBound)...Double(range.upperBound)).map(Int.init(rounding:))
    }

    func ftp() throws -> Watts? {
        try whole("ftp", in: WorkoutLimits.ftp).map { Watts($0) }
    }

    /// Prints the result, as JSON or for people.
    func report(json: @autoclosure () -> JSON, text: @autoclosure () -> String) {
        Console.print(has("json") ? json().text : text())
    }

    private mutating func readOption(_ word: String, rest: inout ArraySlice<String>, knownOptions: [Option]) throws {
        let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
        guard let option = knownOptions.first(where: { "--\($0.name)" == parts.first }) else {
            throw WrongUsage("There is no option \(word.singleLine). See paincave --help.")
        }
        let takesValue = option.valueName != nil
        var value = parts[safe: 1]
        if takesValue, value == nil {
            value = rest.popFirst()
        }
        let hasValue = value?.isEmpty == false
        guard hasValue == takesValue else { throw WrongUsage("Write that option as \(option.usage).") }
        options[option.name, default: []].append(value ?? "")
    }
}
