import Quantities
import Sensors

/// Who gets the power meters, the speed and cadence sensors, and the straps.
extension Garage {
    /// A sensor and a machine that start within this of each other are turned by the same legs.
    private static let secondsToStartTogether = 15.0

    /// Whose ride each device feeds. One that is not here feeds none.
    public func holders(among rides: [Claimant]) -> [DeviceID: PersonID] {
        var holders: [DeviceID: PersonID] = [:]
        for device in devices {
            holders[device.id] = holder(of: device, among: rides)?.person
        }
        return holders
    }

    /// A sensor that nobody has said the machine of.
    func isLoose(_ sensor: Device) -> Bool {
        sensor.setup.kind?.role == .sensor && device(sensor.setup.fittedTo) == nil
    }

    func claimSensors(for rides: inout [Claimant], at now: Instant) {
        for sensor in devices where isLoose(sensor) && sensor.motion.isTurning {
            guard !rides.contains(where: { $0.claim.sensors.contains(sensor.id) }) else { continue }

            let ride = onlyPossibleHolder(among: rides) ?? ride(startedWith: sensor, among: rides, at: now)
            guard let ride, ride.hasBegun, let index = rides.firstIndex(where: { $0.person == ride.person }) else {
                continue
            }
            rides[index].claim.sensors.insert(sensor.id)
        }
    }

    private func holder(of device: Device, among rides: [Claimant]) -> Claimant? {
        if device.setup.kind?.role == .strap {
            return wearer(of: device, among: rides)
        }
        if let claimed = rides.first(where: { $0.claim.machine == device.id || $0.claim.sensors.contains(device.id) }) {
            return claimed
        }
        guard device.setup.kind?.role == .sensor else { return nil }
        guard isLoose(device) else { return rides.first { $0.claim.machine == device.setup.fittedTo } }
        return onlyPossibleHolder(among: rides)
    }

    /// Of two who have both chosen it, the one with fewer others to wear.
    private func wearer(of strap: Device, among rides: [Claimant]) -> Claimant? {
        func strapCount(of ride: Claimant) -> Int {
            devices.count { $0.setup.kind?.role == .strap && $0.owners.contains(ride.person) }
        }
        let choosers = rides.filter { strap.owners.isEmpty || strap.owners.contains($0.person) }
        return choosers.min { strapCount(of: $0) < strapCount(of: $1) }
    }

    /// With one bike in the house, or one person, a loose sensor can only be theirs who is on a bike.
    private func onlyPossibleHolder(among rides: [Claimant]) -> Claimant? {
        let bikeCount = devices.count { $0.mayBeMachine && $0.sport?.isStroked != true }
        guard isOnePersons || bikeCount <= 1 else { return nil }

        let cyclists = rides.filter { (device($0.claim.machine)?.sport ?? $0.sport ?? .cycling) == .cycling }
        return cyclists.first { $0.claim.machine != nil } ?? (cyclists.count == 1 ? cyclists.first : nil)
    }

    /// It waits until no other bike can still start with the sensor. Meanwhile the machine's own readings serve.
    private func ride(startedWith sensor: Device, among rides: [Claimant], at now: Instant) -> Claimant? {
        guard let start = sensor.motion.startedAt, now.seconds(since: start) > Self.secondsToStartTogether else {
            return nil
        }
        let together = machines.filter { machine in
            guard machine.sport == .cycling, let machineStart = machine.motion.startedAt else { return false }
            return abs(machineStart.seconds(since: start)) <= Self.secondsToStartTogether
        }
        guard together.count == 1 else { return nil }
        return rides.first { $0.claim.machine == together.first?.id }
    }
}
