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
    private let isZoomed: Bool

    /// Nil if there is no ride.
    init?(of snapshot: HubSnapshot, _ context: RequestContext) {
        guard let ride = context.hub.ride(of: .only(snapshot.person.id)) else { return nil }
        self.ride = ride
        rider = snapshot.person
        cache = context.app.rideChart
        isZoomed = context.form.isYes("zoom")
    }

    var body: Markup {
        if let profile {
            if ride.plan.workout == nil {
                profile.markup
            } else {
                profile.thumbnail
                cache.chart(of: ride, by: rider.id)
            }
        } else if isZoomed {
            RideChart.make(ride, isZoomed: true).markup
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
        let riderMetres = route.along(afterRiding: journey.lapMetres)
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
            let markup = RideChart.make(ride, isZoomed: false).markup
            last[rider] = Drawn(rideOrigin: ride.origin, progress: ride.progress, markup: markup)
            return markup
        }
    }
}

extension RideChart {
    fileprivate static func make(_ ride: Ride, isZoomed: Bool) -> Chart {
        let steps = ride.stepsAhead.map { step in
            PowerBlock.Outline(seconds: step.likelySeconds, from: step.fromPower, to: step.toPower)
        }
        return make(
            ride.recording,
            ahead: PowerBlock.row(steps, startingAt: Double(ride.recording.count)),
            ftp: ride.plan.ftp,
            toBeat: ride.plan.effortToBeat?.watts,
            isZoomed: isZoomed
        )
    }
}
