import Quantities

/// A step's length and its target, as the editor's two fields show them and take them.
public struct TypedStep {
    /// A greater number alone may well mean watts.
    private static let mostShareWithoutUnit = 1.5

    private let step: Step
    private let sport: Sport

    public init(_ step: Step, in sport: Sport) {
        self.step = step
        self.sport = sport
    }

    /// "5:00" or "500mtr". Empty for a step that ends on a button.
    public var length: String {
        step.seconds.map(Figure.clock) ?? step.goal.map(ErgWords.text) ?? ""
    }

    /// "75%", "50-75%" or "200w". Empty for a step that has none.
    public var target: String {
        String((step.target?.text(in: sport) ?? "").trimmingPrefix("ramp "))
    }

    public func edit(length typed: String) throws(Problem) -> WorkoutEdit {
        let words = Word.all(in: typed)
        guard !words.isEmpty, words.allSatisfy(\.isLength) else {
            throw Problem("Write a time like 5:00, 30s or 1h, or a distance like 500mtr.")
        }
        let read = try Self.step(in: "\(typed) free")
        return .setLength(seconds: read.seconds, goal: read.goal)
    }

    /// A number alone is in the unit that the step has. Two numbers are a ramp.
    public func edit(target typed: String) throws(Problem) -> WorkoutEdit {
        let hasUnit = typed.contains { $0.isLetter || $0 == "%" || $0 == ":" }
        let written = hasUnit ? typed : (step.target ?? Target(.ftp, 0)).withUnit(typed)
        guard Word.all(in: written).contains(where: { StepWords.target(in: $0.plain) != nil }),
            let target = try Self.step(in: "1m ramp \(written)").target
        else {
            throw Problem("Write a target like 75%, 200w, 50-75% or 140bpm.")
        }
        guard hasUnit || target.unit != .ftp || max(target.from, target.to) <= Self.mostShareWithoutUnit else {
            throw Problem("Is that watts, or % of FTP? Write w or % after it.")
        }
        return .setTarget(target)
    }

    private static func step(in line: String) throws(Problem) -> Step {
        do {
            return try StepLine(Word.all(in: line)).step(headingKind: nil, isRepeated: false, restsStandStill: false)
        } catch {
            throw Problem(error.description.prefix(1).uppercased() + error.description.dropFirst())
        }
    }
}
