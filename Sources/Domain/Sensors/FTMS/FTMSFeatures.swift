import ByteCoding

/// The first word of the Feature characteristic: what a machine measures.
package struct FTMSMeasurements: OptionSet, Sendable {
    package static let cadence = FTMSMeasurements(rawValue: 1 << 1)
    package static let power = FTMSMeasurements(rawValue: 1 << 14)

    package let rawValue: Int

    package init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

/// The second word of the Feature characteristic: what can be set.
package struct FTMSTargets: OptionSet, Sendable {
    package static let resistance = FTMSTargets(rawValue: 1 << 2)
    package static let power = FTMSTargets(rawValue: 1 << 3)
    package static let simulation = FTMSTargets(rawValue: 1 << 13)
    package static let spinDown = FTMSTargets(rawValue: 1 << 15)

    private static let measurementsSize = 4

    package let rawValue: Int

    package init(rawValue: Int) {
        self.rawValue = rawValue
    }

    /// Passes over what the machine says it measures: each packet's own flags are the better guide.
    init(features bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        try cursor.skip(Self.measurementsSize)
        rawValue = try cursor.uint32()
    }
}

/// A Supported Range characteristic: watts for power, tenths of a level for resistance.
struct FTMSRange {
    let minimum: Int
    let maximum: Int
    let step: Int

    init(_ bytes: [UInt8]) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        minimum = try cursor.int16()
        maximum = try cursor.int16()
        step = try cursor.uint16()
    }

    /// The part from zero up. Nil for the empty or upside-down ranges that some consoles give.
    var usable: ClosedRange<Int>? {
        let lowest = max(0, minimum)
        guard maximum > lowest else { return nil }
        return lowest...maximum
    }
}
