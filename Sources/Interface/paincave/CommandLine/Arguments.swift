import Foundation
import Logbook
import Quantities
import TextFormats
import TrainingStore
import Workouts

/// A command line, taken apart. Options may stand anywhere, as "--name value" or "--name=value".
struct Arguments: Sendable {
    private(set) var operands: [String] = []
    private var options: [String: [String]] = [:]

    init(_ words: [String], knownOptions: [Option]) throws {
        var rest = words.map { $0 == "-h" ? "--help" : $0 }[...]
        while let word = rest.popFirst() {
            guard word != "--" else { break }
            guard word.hasPrefix("-"), word.count > 1 else {
                operands.append(word)
                continue
            }
            let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
            guard let option = knownOptions.first(where: { "--" + $0.name == parts.first }) else {
                throw WrongUsage("There is no option \(word.singleLine). See paincave --help.")
            }
            guard let value = parts[safe: 1] ?? (option.value == nil ? "" : rest.popFirst()),
                value.isEmpty == (option.value == nil)
            else { throw WrongUsage("Write that option as \(option.usage).") }
            options[option.name, default: []].append(value)
        }
        operands += rest
    }

    /// Without the command's own name.
    func checked(for command: Command) throws -> Arguments {
        var own = self
        own.operands = Array(operands.dropFirst(command.name.split(separator: " ").count))
        let allowed = (command.options + Option.common).map(\.name)
        if let stray = options.keys.sorted().first(where: { !allowed.contains($0) }) {
            throw WrongUsage("\(command.name) takes no --\(stray). See paincave \(command.name) --help.")
        }
        let most = command.operands.contains { $0.contains("...") } ? Int.max : command.operands.count
        guard command.operands.count(where: { !$0.hasPrefix("[") })...most ~= own.operands.count else {
            throw WrongUsage("Usage: paincave \(command.usage)")
        }
        return own
    }

    subscript(name: String) -> String? { options[name]?.last }

    /// One that `checked` has shown to be there.
    func operand(_ index: Int) -> String { operands[safe: index] ?? "" }

    func has(_ name: String) -> Bool { options[name] != nil }

    func all(_ name: String) -> [String] { options[name] ?? [] }

    func number(_ name: String, in range: ClosedRange<Double>) throws -> Double? {
        do {
            return try Fields([(name, self[name] ?? "")]).number(name, "--\(name)", in: range)
        } catch {
            throw WrongUsage("\(error)")
        }
    }

    func whole(_ name: String, in range: ClosedRange<Int>) throws -> Int? {
        try number(name, in: Double(range.lowerBound)...Double(range.upperBound)).map(Int.init(rounding:))
    }

    func ftp() throws -> Watts? { try whole("ftp", in: WorkoutLimits.ftp).map { Watts($0) } }

    func folder() throws -> DataFolder {
        try DataFolder(
            path: self["data"] ?? ProcessInfo.processInfo.environment["PAINCAVE_DATA"].flatMap { $0.isEmpty ? nil : $0 }
        )
    }

    /// Only a command that records something may bring a new person into being.
    func logbook(addingPerson: Bool = false) throws -> Logbook {
        try Logbook(store: Store(folder()), personNamed: self["person"], addingIfUnknown: addingPerson)
    }

    /// The result, as JSON or for people.
    func report(_ json: @autoclosure () -> JSON, _ text: @autoclosure () -> String) {
        Console.print(has("json") ? json().text : text())
    }
}
