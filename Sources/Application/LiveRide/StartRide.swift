import Activities
import Logbook
import People
import Quantities
import Riding
import Routes
import Workouts

/// A ride to set up. With nothing given, it is a free ride.
public struct StartRide: Sendable {
    /// Of the library.
    public var workoutID: WorkoutID?
    /// In place of the library's, as when it comes from a file.
    public var workout: Workout?
    public var courseID: CourseID?
    public var game = CityCourse.Game.explore
    public var company: CompanyWish?
    /// Each rider's speed follows their share of their own FTP.
    public var isRace = false
    /// In place of the person's own.
    public var ftp: Watts?
    /// Of the screen that asks, because an always-on box often has no time zone set. Nil is the hub's own.
    public var utcOffset: Int?
    public var isSimulated = false
    public var replay: Capture?
    public var endsWithWorkout = false
    public var endsAfterSeconds: Int?

    public init() {}

    /// Nil where nobody has given one. A replay keeps the one that it was ridden with, or that there was none.
    func knownFTP(of person: Person, in sport: Sport) -> ChosenFTP? {
        if let ftp { return ChosenFTP(ftp, from: .given) }
        guard let captured = replay?.plan else { return person.chosenFTP(in: sport) }
        return captured.isFTPAssumed == true ? nil : ChosenFTP(captured.ftp, from: .given)
    }

    /// A capture brings its own plan, which holds unless this says otherwise.
    func plan(for person: Person, workout: Workout?, start: Places.Start?) -> RidePlan {
        var plan = replay?.plan ?? usualPlan(for: person)
        plan.workout = workout ?? plan.workout
        plan.course = start?.course ?? plan.course
        plan.endsAfterSeconds = endsAfterSeconds ?? plan.endsAfterSeconds
        plan.sport = replay?.sport ?? workout?.sport ?? .cycling
        if let ftp = knownFTP(of: person, in: plan.sport) {
            plan.ftp = ftp.watts
            plan.isFTPAssumed = nil
        } else {
            plan.ftp = replay?.plan?.ftp ?? SportFTPs.assumed[plan.sport]
            plan.isFTPAssumed = true
        }
        if let start {
            plan.setOut(climbs: start.climbs, with: company, isRace: isRace)
        }
        return plan
    }

    private func usualPlan(for person: Person) -> RidePlan {
        var plan = RidePlan(workout: nil, ftp: Person.assumedFTP, kit: person.kit)
        plan.endsWithWorkout = endsWithWorkout
        return plan
    }
}

/// The hub cannot do that just now.
public enum RideError: Error, Equatable {
    case noRide
    /// One that has begun must be finished before another starts.
    case rideUnderWay
    /// With the name of whoever is on it.
    case machineInUse(by: String)
    /// A ride that has begun cannot move to another kind of machine.
    case otherSport
    /// A spin-down needs the ride to stand still.
    case notPaused
    case deviceOutOfRange
    /// None that is connected has asked to steer.
    case noApp
    case steeredByApp
}
