import Foundation
import Quantities

/// On a bike that cannot be steered, learns which cadence makes a given power.
///
/// A fan's power goes with the cube of cadence, times a factor set by the damper. On other brakes the law differs,
/// but the advice still closes in on the right cadence as the rider follows it.
struct CadenceGuide: Sendable {
    private static let leastWatts = 20.0
    private static let leastCadence = 30.0
    private static let mostSteadyCadenceChange = 3.0
    private static let factorsKept = 11
    private static let factorsNeeded = 5
    private static let rideableCadences = 30...180

    private var factors: [Double] = []
    private var lastCadence: Double?

    /// Once a second. Only steady seconds count: speeding the flywheel up takes power of its own.
    mutating func observe(power: Double?, cadence: Double?) {
        defer { lastCadence = cadence }
        guard let power, power >= Self.leastWatts else { return }
        guard let cadence, cadence >= Self.leastCadence else { return }
        guard let lastCadence, abs(cadence - lastCadence) <= Self.mostSteadyCadenceChange else { return }

        factors.append(power / (cadence * cadence * cadence))
        if factors.count > Self.factorsKept {
            factors.removeFirst()
        }
    }

    /// The median follows a moved damper within six seconds and ignores a stray stroke.
    func cadence(for target: Watts) -> Int? {
        guard factors.count >= Self.factorsNeeded, target.value > 0 else { return nil }
        let median = factors.sorted()[factors.count / 2]
        let cadence = Int(rounding: cbrt(Double(target.value) / median))
        return Self.rideableCadences.contains(cadence) ? cadence : nil
    }
}
