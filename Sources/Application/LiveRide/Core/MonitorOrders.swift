import Quantities
import Riding
import Sensors

/// What a ride has asked of its Concept2 monitor. It outlasts the link, which may drop.
struct MonitorOrders: Sendable {
    private static let secondsOfForceCurves = 10.0

    /// Nil unless the monitor is to be programmed.
    private(set) var programming: ProgrammingState?
    /// The workout has more steps than the monitor takes, so it got one piece as long as them all.
    private(set) var isOnePiece = false
    private var forceCurveShownUntil = Instant.zero

    /// A screen has asked for it just now.
    mutating func showForceCurve(at now: Instant) {
        forceCurveShownUntil = now.adding(seconds: Self.secondsOfForceCurves)
    }

    /// A program begins by ending what is on the monitor, so none is sent once the athlete has set off.
    mutating func carryOut(on machine: Garage.Device, in engine: inout RideEngine, at now: Instant) {
        guard let monitor = engine.link(to: machine.id)?.monitor else { return }

        engine.setForceCurveWanted(now < forceCurveShownUntil, on: machine.id)
        if let present = monitor.programming {
            programming = present
        } else if programming == .sending {
            // The link was lost on the way.
            programming = .failed
        }
        guard machine.setup.isProgrammed, machine.isReady, monitor.programming == nil, let ride = engine.ride else {
            return
        }

        guard ride.phase == .ready, !machine.motion.isTurning, let program = ride.monitorProgram else {
            programming = programming ?? .notSent
            return
        }
        if case .piece = program {
            isOnePiece = ride.timeline.entries.count > 1
        }
        engine.load(program, on: machine.id)
        programming = .sending
    }
}
