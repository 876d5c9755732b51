import Quantities
import TextFormats

/// The only repeat that Zwift has: two steady steps, the second with no band of cadence.
struct ZWOIntervals {
    let times: Int
    let on: Step
    let off: Step

    init?(_ block: Block) {
        guard case .repeating(let times, let blocks) = block, blocks.count == 2 else { return nil }
        guard case .step(let on) = blocks[0], case .step(let off) = blocks[1] else { return nil }
        guard on.target?.isRamp == false, off.target?.isRamp == false else { return nil }
        guard off.cadence?.lowerBound == off.cadence?.upperBound else { return nil }
        self.times = times
        self.on = on
        self.off = off
    }
}

/// One block as it is written in a Zwift file.
struct ZWOElement {
    private let name: String
    private var attributes: [Markup] = []

    /// Nil for a repeat that Zwift has no element for.
    init?(_ block: Block, test: FTPTest?) {
        if case .step(let step) = block {
            self.init(step, test: test)
        } else if let intervals = ZWOIntervals(block) {
            self.init(intervals)
        } else {
            return nil
        }
    }

    private init(_ intervals: ZWOIntervals) {
        name = "IntervalsT"
        add("Repeat", Double(intervals.times))
        add(intervals.on, asHalf: "On")
        add(intervals.off, asHalf: "Off")
        add(cadence: intervals.on.cadence)
        if let resting = intervals.off.cadence {
            add("CadenceResting", Double(resting.lowerBound))
        }
    }

    private init(_ step: Step, test: FTPTest?) {
        let isMeasured = test?.measures(step) ?? false
        name = Self.name(for: step, isMeasured: isMeasured)
        add("Duration", step.seconds)
        add(cadence: step.cadence)
        if isMeasured {
            add(test == .ramp ? "ramptest" : "ftptest", 1)
        }
        if let target = step.target {
            add(target)
        }
    }

    /// `cues` are timed from the block's start.
    func markup(with cues: [Cue]) -> Markup {
        guard !cues.isEmpty else { return "    <\(name)\(attributes)/>\n" }
        return """
                <\(name)\(attributes)>
            \(cues.map(Self.textEvent))    </\(name)>

            """
    }

    private static func textEvent(_ cue: Cue) -> Markup {
        let offset = number(cue.at)
        let duration = number(cue.seconds)
        return "      <textevent timeoffset=\"\(offset)\" duration=\"\(duration)\" message=\"\(cue.text)\"/>\n"
    }

    private static func name(for step: Step, isMeasured: Bool) -> String {
        guard let target = step.target else {
            // Zwift's own tests mark their effort on a free ride.
            return step.kind == .maxEffort && !isMeasured ? "MaxEffort" : "FreeRide"
        }
        guard target.isRamp else { return "SteadyState" }
        switch step.kind {
        case .warmUp where target.from < target.to: return "Warmup"
        case .coolDown where target.from > target.to: return "Cooldown"
        default: return "Ramp"
        }
    }

    private static func key(for target: Target) -> String {
        target.unit == .grade ? "Slope" : "Power"
    }

    private static func number(_ value: Double) -> String {
        Figure.exact(value, places: 6)
    }

    private mutating func add(_ step: Step, asHalf half: String) {
        add(half + "Duration", step.seconds)
        if let target = step.target {
            add(half + Self.key(for: target), target.from)
        }
    }

    private mutating func add(_ target: Target) {
        let key = Self.key(for: target)
        if target.isRamp {
            add(key + "Low", target.from)
            add(key + "High", target.to)
        } else {
            add(key, target.from)
        }
    }

    private mutating func add(cadence: ClosedRange<Int>?) {
        guard let cadence else { return }
        if cadence.lowerBound == cadence.upperBound {
            add("Cadence", Double(cadence.lowerBound))
        } else {
            add("CadenceLow", Double(cadence.lowerBound))
            add("CadenceHigh", Double(cadence.upperBound))
        }
    }

    private mutating func add(_ key: String, _ value: Double?) {
        guard let value else { return }
        attributes.append(" \(key)=\"\(Self.number(value))\"")
    }
}
