import Quantities
import Sensors

extension RideEngine {
    /// On a road the speed is the road's, so that a watch counts the same distance.
    public var bikeReading: BikeReading {
        var reading = sources.bikeReading(at: now)
        if let roadSpeed = ride?.roadSpeed {
            reading.metresPerSecond = roadSpeed
        }
        return reading
    }

    /// For the engine with no ride, which holds all the house's free devices.
    public func bikeReading(from devices: Set<DeviceID>, preferring preferred: [Metric: SourceID]) -> BikeReading {
        var own = sources
        own.preferred = preferred
        for entry in links where !devices.contains(entry.device) {
            own.remove(entry.device)
        }
        return own.bikeReading(at: now)
    }
}
