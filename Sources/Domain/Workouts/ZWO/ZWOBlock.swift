import Quantities
import TextFormats

/// Turns one block's tag into steps.
struct ZWOBlock {
    private static let kindsByTag: [String: Step.Kind] = [
        "warmup": .warmUp,
        "cooldown": .coolDown,
        "ramp": .ramp,
        "steadystate": .steady,
        "solidstate": .steady,
        "intervalst": .work,
        "freeride": .freeRide,
        "maxeffort": .maxEffort,
    ]

    private let kind: Step.Kind
    private let attributes: ZWOAttributes

    /// Nil for a tag that is no block.
    init?(_ tag: LenientXML.Tag) {
        guard let kind = Self.kindsByTag[tag.name] else { return nil }
        self.kind = kind
        attributes = ZWOAttributes(tag: tag)
    }

    /// After a lost quote or bracket the parser takes the next block for part of this tag, and it would go missing.
    static func isSwallowed(by tag: LenientXML.Tag) -> Bool {
        let pieces = tag.source.lowercased().split(separator: "<", omittingEmptySubsequences: false)
        // The first piece is what stands before the tag, and the second is the tag itself.
        return pieces.dropFirst(2).contains { piece in
            let name = String(piece.prefix(while: \.isLetter))
            return kindsByTag[name] != nil && piece.contains("=")
        }
    }

    /// Nil for a block of no length.
    func read(warn: (String) -> Void) throws(Problem) -> Block? {
        if kind == .work {
            return try intervals(warn: warn)
        }
        let step = try Step(kind, seconds: nil, target: target(), cadence: cadence(warn: warn))
        return try block(of: step, lasting: "Duration", warn: warn)
    }

    private func intervals(warn: (String) -> Void) throws(Problem) -> Block? {
        let restingCadence = attributes.cadence("CadenceResting", warn: warn).map { $0...$0 }
        let onTarget = try intervalTarget(half: "On")
        let offTarget = try intervalTarget(half: "Off")
        // Over-unders often put the harder half second.
        let offKind: Step.Kind = Self.isHarder(offTarget, than: onTarget) ? .work : .rest
        let on = Step(.work, seconds: nil, target: onTarget, cadence: cadence(warn: warn))
        let off = Step(offKind, seconds: nil, target: offTarget, cadence: restingCadence)

        let onBlock = try block(of: on, lasting: "OnDuration", warn: warn)
        let offBlock = try block(of: off, lasting: "OffDuration", warn: warn)
        let halves = [onBlock, offBlock].compactMap { $0 }
        let times = try attributes.repeatCount()
        guard times > 0, !halves.isEmpty else { return nil }
        return .repeating(times: times, blocks: halves)
    }

    private static func isHarder(_ target: Target?, than other: Target?) -> Bool {
        guard let target, let other else { return false }
        return target.unit == other.unit && target.from > other.from
    }

    /// Gives the step the length in the attribute named `duration`. Nil where there is nothing to ride.
    private func block(of step: Step, lasting duration: String, warn: (String) -> Void) throws(Problem) -> Block? {
        let line = attributes.tag.line
        guard let seconds = try attributes.seconds(duration) else {
            let isUnusedOffHalf = step.kind == .rest && step.target == nil
            if isUnusedOffHalf {
                return nil
            }
            throw Problem("Line \(line): the block has no \(duration). Give it one, in seconds.")
        }
        guard seconds > 0 else { return nil }

        var step = step
        step.seconds = seconds
        if step.target == nil, step.kind.needsTarget {
            warn("Line \(line): the block has no power, so it is a free ride.")
            step.kind = .freeRide
        }
        return .step(step)
    }

    private func target() throws(Problem) -> Target? {
        guard kind.needsTarget else { return try slope() }
        let single = try attributes.power("Power")
        let low = try attributes.power("PowerLow")
        let high = try attributes.power("PowerHigh")
        if kind == .coolDown, let low, let high {
            // Cool-downs are written in both orders, and their authors always mean "easier".
            return Target(.ftp, max(low, high), to: min(low, high))
        }
        if kind != .steady, let low, let high {
            return Target(.ftp, low, to: high)
        }
        if let share = single ?? Self.middle(low, high) {
            return Target(.ftp, share)
        }
        if let share = try attributes.zonePower("Zone") {
            return Target(.ftp, share)
        }
        return try slope()
    }

    /// `half` is "On" or "Off".
    private func intervalTarget(half: String) throws(Problem) -> Target? {
        let low = try attributes.power("Power\(half)Low")
        let high = try attributes.power("Power\(half)High")
        let single = try attributes.power("\(half)Power")
        if let share = single ?? Self.middle(low, high) {
            return Target(.ftp, share)
        }
        if let share = try attributes.zonePower("Power\(half)Zone") {
            return Target(.ftp, share)
        }
        if let grade = try attributes.gradePercent("\(half)Slope") {
            return Target(.grade, grade)
        }
        return nil
    }

    private func slope() throws(Problem) -> Target? {
        let low = try attributes.gradePercent("SlopeLow")
        let high = try attributes.gradePercent("SlopeHigh")
        let steady = try attributes.gradePercent("Slope")
        guard let start = low ?? steady else { return nil }
        return Target(.grade, start, to: high)
    }

    private func cadence(warn: (String) -> Void) -> ClosedRange<Int>? {
        let low = attributes.cadence("CadenceLow", warn: warn)
        let high = attributes.cadence("CadenceHigh", warn: warn)
        if let low, let high {
            return min(low, high)...max(low, high)
        }
        let single = attributes.cadence("Cadence", warn: warn)
        guard let rpm = single ?? low ?? high else { return nil }
        return rpm...rpm
    }

    /// Of those that are given.
    private static func middle(_ low: Double?, _ high: Double?) -> Double? {
        [low, high].compactMap { $0 }.mean
    }
}
