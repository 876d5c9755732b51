import Quantities
import Riding
import Sensors
import Workouts

/// A ride as the `Garage` sees it.
extension RideSession {
    var claimant: Claimant {
        var claimant = Claimant(
            person: person.id,
            claim: ticket.claim,
            sport: wantedSport,
            secondsRidden: secondsRidden,
            seekingSince: seekingSince
        )
        claimant.hasPicked = hasPicked
        claimant.strap = strap
        return claimant
    }

    /// Nil for a free ride that has not begun, which takes any machine.
    private var wantedSport: Sport? {
        guard let plan = station.engine.ride?.plan else { return nil }
        guard phase == .ready else { return plan.sport }
        if let workout = plan.workout {
            return workout.sport
        }
        return plan.course == nil ? nil : .cycling
    }

    /// What the garage has settled on.
    mutating func takeUp(_ settled: Claimant) {
        if settled.claim.machine != ticket.claim.machine {
            monitor = MonitorOrders()
        }
        ticket.claim = settled.claim
        seekingSince = settled.seekingSince
        if phase == .riding, let source = station.engine.candidates(for: .heartRate).first?.source {
            strap = source.device
        }
    }

    /// Nil leaves it to find one again.
    mutating func move(to machine: DeviceID?, at now: Instant) {
        ticket.claim = Claim(machine: machine)
        seekingSince = now
        hasPicked = false
        monitor = MonitorOrders()
    }
}
