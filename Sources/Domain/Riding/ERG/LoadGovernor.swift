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
    /// How far under a step's own cadence the rider may fall.
    private static let grindMargin = 15.0
    private static let recoveryMargin = 10.0
    private static let secondsToCollapse = 3.0
    private static let secondsToRecover = 2.0
    private static let secondsToRecoverWithoutCadence = 10.0
    private static let secondsToEaseIn = 6.0
    private static let shareOfFTPToEaseInFrom = 0.5

    private(set) var relief = Relief.none
    /// What another app asks of the trainer. Nil while paincave steers.
    private(set) var appLoad: TrainerLoad?
    private var match = PowerMatch()
    /// Since when the cadence has been on the far side of the threshold that would change `relief`.
    private var crossedSince: Instant?

    func load(for ride: Ride?, at now: Instant) -> TrainerLoad {
        guard let ride, ride.phase == .riding else { return .released }
        guard let target = ergTarget(of: ride) else { return loadWithoutERG(in: ride) }

        switch relief {
        case .none:
            return .power(target * match.gain)
        case .letGo:
            return .released
        case .easingIn(let since):
            let watts = Self.easedWatts(toward: target, ftp: ride.plan.ftp, after: now.seconds(since: since))
            return .power(Watts(rounding: watts * match.gain))
        }
    }

    mutating func tick(_ ride: Ride, cadence: Double?, at now: Instant) {
        guard ride.phase == .riding else {
            noteStop(of: ride, at: now)
            return
        }
        guard ergTarget(of: ride) != nil else {
            change(to: .none)
            return
        }
        if case .easingIn(let since) = relief, now.seconds(since: since) >= Self.secondsToEaseIn {
            relief = .none
        }
        // Zero with power still coming is a frozen sensor; a true stop pauses the ride.
        let trustedCadence = cadence == 0 ? nil : cadence
        watch(cadence: trustedCadence, floor: Self.cadenceFloor(in: ride), at: now)
    }

    /// The workout's load eases in when the rider takes the trainer back.
    mutating func setAppLoad(_ load: TrainerLoad?, at now: Instant) {
        if load == nil, appLoad != nil {
            change(to: .easingIn(since: now))
        }
        appLoad = load
        forgetMeter()
    }

    /// Keeps the ease-in at its beginning for as long as the ride stands still.
    mutating func noteStop(of ride: Ride, at now: Instant) {
        change(to: ride.phase == .ready ? .none : .easingIn(since: now))
        match.interrupt()
    }

    /// Once a second, while the power comes from a separate meter. `command` is what the trainer was holding.
    mutating func matchMeter(reading watts: Double?, to command: Watts?) {
        match.observe(command: command, meter: watts)
    }

    mutating func forgetMeter() {
        match = PowerMatch()
    }

    /// An app's watts can pin a tired rider as a workout's can, so they get the same relief.
    private func ergTarget(of ride: Ride) -> Watts? {
        guard let appLoad else { return ride.ergTarget }
        guard case .power(let watts) = appLoad else { return nil }
        return watts
    }

    private func loadWithoutERG(in ride: Ride) -> TrainerLoad {
        if let appLoad {
            return appLoad
        }
        let setting = ride.progress.trainer
        guard setting.mode == .resistance else { return .grade(percent: ride.trainerGradePercent) }
        return .resistance(Double(setting.resistancePercent) / 100)
    }

    /// Rises in whole seconds.
    private static func easedWatts(toward target: Watts, ftp: Watts, after seconds: Double) -> Double {
        let start = Double(min(target, ftp * shareOfFTPToEaseInFrom).value)
        let part = min(1, seconds.rounded(.down) / secondsToEaseIn)
        return start + (Double(target.value) - start) * part
    }

    /// A step that asks for a slow grind moves the floor down with it.
    private static func cadenceFloor(in ride: Ride) -> Double {
        guard let slowestAsked = ride.step?.cadence?.lowerBound else { return collapseCadence }
        return min(collapseCadence, Double(slowestAsked) - grindMargin)
    }

    private mutating func watch(cadence: Double?, floor: Double, at now: Instant) {
        guard shouldChangeRelief(cadence: cadence, floor: floor) else {
            crossedSince = nil
            return
        }
        let since = crossedSince ?? now
        crossedSince = since
        guard now.seconds(since: since) >= secondsToChangeRelief(hasCadence: cadence != nil) else { return }
        change(to: relief == .letGo ? .easingIn(since: now) : .letGo)
    }

    /// With no cadence to judge by, the load stays on, or comes back.
    private func shouldChangeRelief(cadence: Double?, floor: Double) -> Bool {
        switch relief {
        case .letGo:
            guard let cadence else { return true }
            return cadence >= floor + Self.recoveryMargin
        case .none, .easingIn:
            guard let cadence else { return false }
            return cadence < floor
        }
    }

    private func secondsToChangeRelief(hasCadence: Bool) -> Double {
        guard relief == .letGo else { return Self.secondsToCollapse }
        return hasCadence ? Self.secondsToRecover : Self.secondsToRecoverWithoutCadence
    }

    private mutating func change(to newRelief: Relief) {
        relief = newRelief
        crossedSince = nil
    }
}
