import Quantities
import Sensors

/// Decides the trainer's load. ERG answers a slowing rider with more torque, so it has to know when to let go.
struct LoadGovernor: Sendable {
    enum Relief: Equatable {
        case none
        case letGo
        case easingIn(since: Instant)
    }

    private static let collapseCadence = 45.0
    private static let recoveryMargin = 10.0
    private static let (secondsToCollapse, secondsToRecover, secondsToEaseIn) = (3.0, 2.0, 6.0)

    private(set) var relief = Relief.none
    private(set) var match = PowerMatch()
    /// Since when the cadence has been on the far side of the threshold that would change `relief`.
    private var crossedSince: Instant?

    func load(for ride: Ride?, at now: Instant) -> TrainerLoad {
        guard let ride, ride.phase == .riding else { return .released }
        let setting = ride.progress.trainer
        if setting.mode == .resistance { return .resistance(Double(setting.resistancePercent) / 100) }
        guard setting.mode == .erg, let target = ride.target else {
            return .grade(percent: ride.trainerGradePercent)
        }
        switch relief {
        case .letGo: return .released
        case .none: return .power(target * match.gain)
        case .easingIn(let since):
            let start = Double(min(target, ride.plan.ftp * 0.5).value)
            let part = min(1, now.seconds(since: since).rounded(.down) / Self.secondsToEaseIn)
            return .power(Watts(rounding: (start + (Double(target.value) - start) * part) * match.gain))
        }
    }

    mutating func tick(_ ride: Ride, cadence: Double?, at now: Instant) {
        guard ride.phase == .riding else { return noteStop(of: ride, at: now) }
        guard ride.progress.trainer.mode == .erg, ride.target != nil else {
            return (relief, crossedSince) = (.none, nil)
        }
        if case .easingIn(let since) = relief, now.seconds(since: since) >= Self.secondsToEaseIn { relief = .none }

        // A step that asks for a slow grind moves the threshold down with it.
        let floor = min(Self.collapseCadence, Double(ride.step?.cadence?.lowerBound ?? .max) - 15)
        // Zero with power still coming is a frozen sensor; a true stop pauses the ride.
        let turning = cadence.flatMap { $0 > 0 ? $0 : nil }
        let isLetGo = relief == .letGo
        let hasCrossed = isLetGo ? turning ?? .infinity >= floor + Self.recoveryMargin : turning ?? .infinity < floor
        crossedSince = hasCrossed ? crossedSince ?? now : nil
        let wait = !isLetGo ? Self.secondsToCollapse : turning == nil ? 10 : Self.secondsToRecover
        if let since = crossedSince, now.seconds(since: since) >= wait {
            (relief, crossedSince) = (isLetGo ? .easingIn(since: now) : .letGo, nil)
        }
    }

    /// Keeps the ease-in at its beginning for as long as the ride stands still.
    mutating func noteStop(of ride: Ride, at now: Instant) {
        (relief, crossedSince) = (ride.phase == .ready ? .none : .easingIn(since: now), nil)
        match.observe(command: nil, meter: nil)
    }

    mutating func observe(command: Watts?, meter: Double?, hasMeter: Bool) {
        if hasMeter { match.observe(command: command, meter: meter) } else { match = PowerMatch() }
    }
}
