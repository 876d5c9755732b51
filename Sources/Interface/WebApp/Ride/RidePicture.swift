import Plots
import Quantities
import Riding
import Routes
import Synchronization
import TextFormats

/// Below the numbers: the route's profile, the workout with what has been ridden of it, or both.
struct RidePicture: View {
    let ride: Ride
    let units: UnitSystem
    let cache: RideChartCache

    var body: Markup {
        if let profile {
            if ride.plan.workout == nil {
                profile.markup
            } else {
                profile.thumbnail
                cache.chart(of: ride)
            }
        } else {
            cache.chart(of: ride)
        }
    }

    /// Nil unless the ride follows a route.
    private var profile: Chart? {
        guard let course = ride.plan.course, case .route(let route, _) = course, let journey = ride.progress.journey
        else {
            return nil
        }
        let ghostMetres = journey.ghost(on: course).map { min($0.metres, route.metres) }
        let riderMetres = route.along(afterRiding: journey.metres)
        return ProfileChart.make(route, units: units, rider: riderMetres, ghost: ghostMetres)
    }
}

/// Every screen asks for the same chart at the same moment, so it is drawn once.
final class RideChartCache: Sendable {
    private struct Drawn {
        let rideOrigin: Instant
        let progress: RideProgress
        let markup: Markup

        func shows(_ ride: Ride) -> Bool {
            ride.phase == .riding && rideOrigin == ride.origin && progress == ride.progress
        }
    }

    private let last = Mutex<Drawn?>(nil)

    func chart(of ride: Ride) -> Markup {
        last.withLock { last in
            if let last, last.shows(ride) {
                return last.markup
            }
            let markup = Self.draw(ride)
            last = Drawn(rideOrigin: ride.origin, progress: ride.progress, markup: markup)
            return markup
        }
    }

    private static func draw(_ ride: Ride) -> Markup {
        let steps = ride.stepsAhead.map { step in
            PowerBlock.Outline(seconds: step.seconds, from: step.fromPower, to: step.toPower)
        }
        let ahead = PowerBlock.row(steps, startingAt: Double(ride.recording.count))
        return RideChart.make(ride.recording, ahead: ahead, ftp: ride.plan.ftp).markup
    }
}
