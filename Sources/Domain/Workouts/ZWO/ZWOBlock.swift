import Quantities
import TextFormats

/// Turns one block's tag into steps.
struct ZWOBlock {
    private static let kinds: [String: Step.Kind] = [
        "warmup": .warmUp, "cooldown": .coolDown, "ramp": .ramp, "steadystate": .steady, "solidstate": .steady,
        "intervalst": .work, "freeride": .freeRide, "maxeffort": .maxEffort,
    ]

    private let kind: Step.Kind
    private let attributes: ZWOAttributes

    init?(_ tag: LenientXML.Tag) {
        guard let kind = Self.kinds[tag.name] else { return nil }
        self.kind = kind
        attributes = ZWOAttributes(tag: tag)
    }

    static func hasSwallowedAnother(_ tag: LenientXML.Tag) -> Bool {
        tag.source.lowercased().split(separator: "<", omittingEmptySubsequences: false).dropFirst(2).contains {
            kinds[String($0.prefix(while: \.isLetter))] != nil && $0.contains("=")
        }
    }

    /// Nil for a block of no length.
    func read(warn: (String) -> Void) throws(Problem) -> Block? {
        guard kind == .work else {
            return try step(kind, duration: "Duration", target: target(), cadence: cadence(warn), warn).map(Block.step)
        }
        let resting = attributes.cadence("CadenceResting", warn).map { $0...$0 }
        let (on, off) = try (intervalTarget("On"), intervalTarget("Off"))
        // Over-unders often put the harder half second.
        let isOffHarder = on?.unit == off?.unit && off?.from ?? 0 > on?.from ?? .infinity
        let parts = try [
            step(.work, duration: "OnDuration", target: on, cadence: cadence(warn), warn),
            step(isOffHarder ? .work : .rest, duration: "OffDuration", target: off, cadence: resting, warn),
        ].compactMap { $0.map(Block.step) }
        let times = try attributes.repeatCount()
        return parts.isEmpty || times == 0 ? nil : .repeating(times: times, blocks: parts)
    }

    private func step(
        _ kind: Step.Kind, duration: String, target: Target?, cadence: ClosedRange<Int>?, _ warn: (String) -> Void
    ) throws(Problem) -> Step? {
        guard let seconds = try attributes.seconds(duration) else {
            if kind == .rest, target == nil { return nil }
            throw Problem("Line \(attributes.tag.line): the block has no \(duration). Give it one, in seconds.")
        }
        guard seconds > 0 else { return nil }
        guard target == nil, kind != .freeRide, kind != .maxEffort else {
            return Step(kind, seconds: seconds, target: target, cadence: cadence)
        }
        warn("Line \(attributes.tag.line): the block has no power, so it is a free ride.")
        return Step(.freeRide, seconds: seconds, cadence: cadence)
    }

    private func target() throws(Problem) -> Target? {
        if kind == .freeRide || kind == .maxEffort { return try slope() }
        let single = try attributes.power("Power")
        let (low, high) = try (attributes.power("PowerLow"), attributes.power("PowerHigh"))
        if kind != .steady, let low, let high {
            // Cool-downs are written in both orders, and their authors always mean "easier".
            return kind == .coolDown ? Target(.ftp, max(low, high), to: min(low, high)) : Target(.ftp, low, to: high)
        }
        if let share = single ?? middle(low, high) { return Target(.ftp, share) }
        guard let share = try attributes.zone("Zone") else { return try slope() }
        return Target(.ftp, share)
    }

    private func intervalTarget(_ part: String) throws(Problem) -> Target? {
        let range = try middle(attributes.power("Power\(part)Low"), attributes.power("Power\(part)High"))
        if let share = try attributes.power("\(part)Power") ?? range { return Target(.ftp, share) }
        if let share = try attributes.zone("Power\(part)Zone") { return Target(.ftp, share) }
        return try attributes.grade("\(part)Slope").map { Target(.grade, $0) }
    }

    private func slope() throws(Problem) -> Target? {
        let (start, end) = try (attributes.grade("SlopeLow"), attributes.grade("SlopeHigh"))
        let steady = try attributes.grade("Slope")
        return (start ?? steady).map { Target(.grade, $0, to: end) }
    }

    private func cadence(_ warn: (String) -> Void) -> ClosedRange<Int>? {
        let band = [attributes.cadence("CadenceLow", warn), attributes.cadence("CadenceHigh", warn)].compactMap { $0 }
        if band.count == 2, let low = band.min(), let high = band.max() { return low...high }
        return (attributes.cadence("Cadence", warn) ?? band.first).map { $0...$0 }
    }

    private func middle(_ low: Double?, _ high: Double?) -> Double? { [low, high].compactMap { $0 }.mean }
}
