import Foundation
import Quantities

/// On a bike that cannot be steered, learns which cadence makes a given power.
///
/// A fan's power goes with the cube of cadence, times a factor set by the damper. On other brakes the law differs,
/// but the advice still closes in on the right cadence as the rider follows it.
struct CadenceGuide: Sendable {
    private var factors: [Double] = []
    private var lastCadence: Double?

    /// Once a second. Only steady seconds count: speeding the flywheel up takes power of its own.
    mutating func observe(power: Double?, cadence: Double?) {
        defer { lastCadence = cadence }
        guard let power, let cadence, let lastCadence, power >= 20, cadence >= 30, abs(cadence - lastCadence) <= 3
        else { return }
        factors = factors.suffix(10) + [power / (cadence * cadence * cadence)]
    }

    /// The median follows a moved damper within six seconds and ignores a stray stroke.
    func cadence(for target: Watts) -> Int? {
        guard factors.count >= 5, target.value > 0 else { return nil }
        let rpm = Int(rounding: cbrt(Double(target.value) / factors.sorted()[factors.count / 2]))
        return 30...180 ~= rpm ? rpm : nil
    }
}
