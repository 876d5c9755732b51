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

    /// The bike that someone with no ride set up is on, with its sensors: the only one, or the first to turn.
    public var bikeInUse: Set<DeviceID> {
        let ready = bikes.filter(\.isReady)
        let turning = ready.filter(\.motion.isTurning)
        let firstToTurn = turning.min { $0.motion.startedAt ?? .zero < $1.motion.startedAt ?? .zero }
        let bike = ready.count == 1 ? ready.first : firstToTurn
        let sensors = devices.filter { sensor in
            guard isLoose(sensor) else { return bike != nil && sensor.setup.fittedTo == bike?.id }
            return bikes.count <= 1 || turning.isEmpty
        }
        return Set(sensors.map(\.id)).union(bike.map { [$0.id] } ?? [])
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

    /// Of two who have both chosen it, the one who is riding with it. Before that: one who wears no other, then one who
    /// is riding, then the one with fewer others to wear.
    private func wearer(of strap: Device, among rides: [Claimant]) -> Claimant? {
        var choosers = rides.filter { strap.owners.isEmpty || strap.owners.contains($0.person) }
        if let wearing = choosers.first(where: { $0.strap == strap.id }) {
            return wearing
        }

        let withoutAnother = choosers.filter { ride in !straps(of: ride).contains { $0.id == ride.strap } }
        if !withoutAnother.isEmpty {
            choosers = withoutAnother
        }
        if choosers.contains(where: \.hasBegun) {
            choosers = choosers.filter(\.hasBegun)
        }
        return choosers.min { straps(of: $0).count < straps(of: $1).count }
    }

    private func straps(of ride: Claimant) -> [Device] {
        devices.filter { $0.setup.kind?.role == .strap && $0.owners.contains(ride.person) }
    }

    private var bikes: [Device] {
        devices.filter { $0.mayBeMachine && $0.sport?.isStroked != true }
    }

    /// With one bike in the house, a loose sensor can only be theirs who is on a bike. Someone who lives alone also
    /// has it while they are on no machine, since it may be all that their bike has.
    private func onlyPossibleHolder(among rides: [Claimant]) -> Claimant? {
        let cyclists = rides.filter { sport(of: $0) == .cycling }
        if let onBike = cyclists.first(where: { $0.claim.machine != nil }) {
            return bikes.count <= 1 ? onBike : nil
        }
        guard bikes.count <= 1 || hasOnePerson, cyclists.count == 1 else { return nil }
        return cyclists.first
    }

    private func sport(of ride: Claimant) -> Sport {
        device(ride.claim.machine)?.sport ?? ride.sport ?? .cycling
    }

    /// It waits until no other bike can still start with the sensor. Meanwhile the machine's own readings serve.
    private func ride(startedWith sensor: Device, among rides: [Claimant], at now: Instant) -> Claimant? {
        guard let start = sensor.motion.startedAt, now.seconds(since: start) > Self.secondsToStartTogether else {
            return nil
        }
        var candidates = bikes.filter { bike in
            guard let bikeStart = bike.motion.startedAt else { return false }
            return abs(bikeStart.seconds(since: start)) <= Self.secondsToStartTogether
        }
        // It has connected late.
        if candidates.isEmpty, hasOnePerson {
            candidates = bikes.filter(\.motion.isTurning)
        }
        guard candidates.count == 1 else { return nil }
        return rides.first { $0.claim.machine == candidates.first?.id }
    }
}
