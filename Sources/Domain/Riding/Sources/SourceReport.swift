import Quantities
import Sensors

/// A reading, and where it came from.
struct SourceReport {
    var reading: Reading
    let source: SourceID
    /// From a whole bike or trainer, and not from a sensor fitted to one.
    let isOnBike: Bool
    /// Still true with no new packet, as against newly measured.
    let isHeld: Bool
}

extension Kit {
    /// With one leg's power doubled, where the rider's meter needs that.
    func corrected(_ report: SourceReport) -> SourceReport {
        guard doublesMeter == true, !report.isOnBike, let watts = report.reading[.power] else { return report }
        var doubled = report
        doubled.reading.values[.power] = watts * 2
        return doubled
    }

    /// The power that the trainer's curve gives for a speed sensor's reading.
    func estimatedPower(from report: SourceReport) -> SourceReport? {
        // Never for a bike or a meter: they measure power, and their speed can run on without effort.
        guard !report.isOnBike, report.source.protocolID == SensorProtocol.speedCadence.id else { return nil }
        guard let curve, let speed = report.reading[.speed] else { return nil }
        return SourceReport(
            reading: Reading(power: Int(rounding: curve.watts(atMetresPerSecond: speed))),
            source: SourceID(device: report.source.device, protocolID: SourceID.estimateID),
            isOnBike: false,
            isHeld: report.isHeld
        )
    }
}
