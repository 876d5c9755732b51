import Quantities
import Sensors

/// A device that the rider has chosen: a known one, or the first whose name contains `name`.
public struct DeviceChoice: Hashable, Sendable {
    /// Nil until a device with such a name has been seen.
    public var device: DeviceID?
    public var name: String
    /// Those who have chosen it. With none, it is the house's.
    public var owners: Set<PersonID>

    public init(device: DeviceID?, name: String, owners: Set<PersonID> = []) {
        self.owners = owners
        self.device = device
        self.name = name
    }
}
