import LiveRide
import People
import Plots
import Quantities
import Riding
import Routes
import Synchronization
import TextFormats

/// Below the numbers: the route's profile, the workout with what has been ridden of it, or both.
struct RidePicture: View {
    private let ride: Ride
    private let rider: Person
    private let cache: RideChartCache

    /// Nil if there is no ride.
    init?(of snapshot: HubSnapshot, _ context: RequestContext) {
        guard let ride = context.hub.ride(of: .only(snapshot.person.id)) else { return nil }
        self.ride = ride
        rider = snapshot.person
        cache = context.app.rideChart
    }

    var body: Markup {
        if let profile {
            if ride.plan.workout == nil {
                profile.markup
            } else {
                profile.thumbnail
                cache.chart(of: ride, by: rider.id)
            }
        } else {
            cache.chart(of: ride, by: rider.id)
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
        return ProfileChart.make(route, units: rider.units, rider: riderMetres, ghost: ghostMetres)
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

    private let last = Mutex<[PersonID: Drawn]>([:])

    func chart(of ride: Ride, by rider: PersonID) -> Markup {
        last.withLock { last in
            if let drawn = last[rider], drawn.shows(ride) {
                return drawn.markup
            }
            let markup = Self.draw(ride)
            last[rider] = Drawn(rideOrigin: ride.origin, progress: ride.progress, markup: markup)
            return markup
        }
    }

    private static func draw(_ ride: Ride) -> Markup {
        let steps = ride.stepsAhead.map { step in
            PowerBlock.Outline(seconds: step.likelySeconds, from: step.fromPower, to: step.toPower)
        }
        let ahead = PowerBlock.row(steps, startingAt: Double(ride.recording.count))
        return RideChart.make(ride.recording, ahead: ahead, ftp: ride.plan.ftp).markup
    }
}
