import Quantities
import Routes
import Workouts

/// Everything that decides how a ride goes, besides packets and commands. It opens each capture.
public struct RidePlan: Equatable, Sendable {
    /// Nil for a free ride.
    public var workout: Workout?
    /// Of the machine, which need not be the workout's.
    public var sport: Sport
    /// In that sport.
    public var ftp: Watts
    /// The rider had given none, so a replay works out no load from it.
    public var isFTPAssumed: Bool?
    public var kit: Kit
    /// Nil for a ride that goes nowhere.
    public var course: Course?
    /// How the course is ridden.
    public var outing = Outing()
    /// The ride finishes by itself with the workout, or with the route if it has no workout.
    public var endsWithWorkout = false
    /// The ride finishes by itself after this much riding.
    public var endsAfterSeconds: Int?

    /// Pedalling does not start it: a command does.
    public var waitsForOthers = false

    public init(workout: Workout?, ftp: Watts, kit: Kit = Kit()) {
        self.workout = workout
        sport = workout?.sport ?? .cycling
        self.ftp = ftp
        self.kit = kit
    }

    /// Nil unless it is a test, by a rider who has an FTP.
    public var effortToBeat: (test: FTPTest, watts: Watts)? {
        guard let test = workout?.test, isFTPAssumed != true else { return nil }
        return (test, test.effort(giving: ftp))
    }

    /// Fits the course's rules and its company to this rider. Call it once the course, the FTP and the kit are set.
    public mutating func setOut(climbs: [TimedClimb], with wish: CompanyWish?, isRace: Bool) {
        outing.brakes = true
        outing.climbs = climbs
        outing.raceFTP = isRace ? ftp : nil
        let kilograms = kit.equipment.riderKilograms
        outing.company = wish.map { Company($0.kind, wattsPerKilogram: $0.wattsPerKilogram, riderKilograms: kilograms) }
        if case .city(var city) = course {
            city.rules = CityRules(ftp: ftp, kilograms: kit.physics.kilograms)
            course = .city(city)
        }
    }

    /// The names of the workout and the course.
    public var title: String {
        let names = [workout?.name, course?.name].compactMap(\.self)
        return names.isEmpty ? sport.freeTitle : names.joined(separator: " · ")
    }
}

/// The company that a rider asks for.
public struct CompanyWish: Equatable, Sendable {
    public let kind: Company.Kind
    public let wattsPerKilogram: Double

    public init(_ kind: Company.Kind, wattsPerKilogram: Double) {
        self.kind = kind
        self.wattsPerKilogram = wattsPerKilogram
    }
}
