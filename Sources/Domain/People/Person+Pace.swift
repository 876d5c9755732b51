import Quantities
import Riding
import Sensors

extension Person {
    /// Three quarters of their FTP, which can be held for hours.
    public var steadyWattsPerKilogram: Double {
        0.75 * Double(ftpForTargets.value) / kit.equipment.riderKilograms
    }
}
