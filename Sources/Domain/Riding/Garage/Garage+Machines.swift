import Quantities
import Sensors

/// Who gets which machine.
extension Garage {
    /// What a rider's word that they are on a machine comes to.
    public enum Pick: Equatable, Sendable {
        case take
        /// Whoever had it gets that one in its place, or none.
        case takeFrom(PersonID, leaving: DeviceID?)
        case inUse(by: PersonID)
        /// A ride that has begun cannot change its sport.
        case otherSport
    }

    /// Those that the ride could take without being told to, whether they are switched on or not.
    public func freeMachines(for ride: Claimant, among rides: [Claimant]) -> [Device] {
        devices.filter { machine in
            suits(machine, ride) && !rides.contains { $0.claim.machine == machine.id }
        }
    }

    /// Whether only the rider can say which machine is theirs, or should say so before they start.
    public func mustAsk(_ ride: Claimant, among rides: [Claimant]) -> Bool {
        guard ride.isSeeking, ride.claim.sensors.isEmpty else { return false }
        return freeMachines(for: ride, among: rides).filter(\.isReady).contains { machine in
            // A monitor is programmed only while it stands still.
            machine.motion.isTurning || machine.setup.isProgrammed || isContested(machine, for: ride, among: rides)
        }
    }

    /// Someone whose ride has begun, if such rides hold all that another could be ridden on.
    public func riderInTheWay(among rides: [Claimant]) -> PersonID? {
        let begun = rides.filter(\.hasBegun)
        let isAnyLeft = devices.contains { machine in
            machine.mayBeMachine && !begun.contains { $0.claim.machine == machine.id }
        }
        return isAnyLeft ? nil : begun.first?.person
    }

    /// In a house with one machine, a ride that has not begun gives way to the next.
    public func ridersWhoGiveWay(among rides: [Claimant]) -> [PersonID] {
        hasRoomForTwo ? [] : rides.filter { !$0.hasBegun }.map(\.person)
    }

    /// The rider's word counts for more than any guess. Two who have begun on each other's machines change over.
    public func pick(_ machine: Device, for ride: Claimant, among rides: [Claimant]) -> Pick {
        guard !ride.hasBegun || machine.sport == ride.sport else { return .otherSport }
        guard let holder = rides.first(where: { $0.claim.machine == machine.id }) else { return .take }
        guard holder.hasBegun else { return .takeFrom(holder.person, leaving: nil) }
        guard ride.hasBegun, let own = ride.claim.machine else { return .inUse(by: holder.person) }
        return .takeFrom(holder.person, leaving: own)
    }

    /// A machine that was only assumed to be someone's is free again once another waits who could use it.
    func dropDoubtfulClaims(of rides: inout [Claimant]) {
        for index in rides.indices where !rides[index].hasBegun && !rides[index].hasPicked {
            guard let machine = device(rides[index].claim.machine), !machine.motion.isTurning else { continue }
            if rides.contains(where: { $0.isSeeking && suits(machine, $0) }) {
                rides[index].claim.machine = nil
            }
        }
    }

    func claimMachines(for rides: inout [Claimant]) {
        for index in rides.indices where rides[index].isSeeking {
            rides[index].claim.machine = machine(for: rides[index], among: rides)?.id
        }
    }

    private func machine(for ride: Claimant, among rides: [Claimant]) -> Device? {
        let free = freeMachines(for: ride, among: rides)
        let uncontested = free.filter { $0.isMachine && $0.isReady && !isContested($0, for: ride, among: rides) }
        if let started = uncontested.first(where: { $0.motion.hasStarted(since: ride.seekingSince) }) {
            return started
        }
        if hasOnePerson, let warmingUpOn = uncontested.first(where: \.motion.isTurning) {
            return warmingUpOn
        }
        guard free.count == 1, !ride.hasBegun, let only = uncontested.first else { return nil }

        // Otherwise whoever has just finished on it may still be spinning down.
        let wasFreeAtSetUp = (only.freedAt ?? .zero) <= ride.seekingSince
        return wasFreeAtSetUp || !only.motion.isTurning ? only : nil
    }

    private func suits(_ machine: Device, _ ride: Claimant) -> Bool {
        guard machine.mayBeMachine else { return false }
        guard let wanted = ride.sport, let sport = machine.sport, sport != wanted else { return true }

        // Someone with only a rower does bike workouts on that.
        return !ride.hasBegun && !sports.contains(wanted)
    }

    private func isContested(_ machine: Device, for ride: Claimant, among rides: [Claimant]) -> Bool {
        rides.contains { $0.person != ride.person && $0.isSeeking && suits(machine, $0) }
    }
}
