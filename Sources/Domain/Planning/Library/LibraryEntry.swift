import Quantities
import TextFormats
import Workouts

/// A workout in a person's library: their own, one shared with them, or one that comes with the program.
public struct LibraryEntry: Sendable {
    public static let builtIn = Workout.builtIn.map {
        LibraryEntry(id: id(ofBuiltIn: $0.name), workout: $0, sharing: .builtIn)
    }
    /// What a new rider is offered.
    public static let firstRideID = id(ofBuiltIn: "First Spin")

    public let id: WorkoutID
    public let workout: Workout
    public let sharing: Sharing

    public init(id: WorkoutID, workout: Workout, sharing: Sharing = .personal) {
        self.sharing = sharing
        self.id = id
        self.workout = workout
    }

    public init(_ recipe: Recipe) {
        self.init(id: recipe.id, workout: recipe.workout, sharing: .builtIn)
    }

    /// Also one that is made to measure. Nil for any other id, such as that of a person's own workout.
    public static func builtIn(_ id: WorkoutID) -> LibraryEntry? {
        builtIn.first { $0.id == id } ?? Recipe(id: id).map(LibraryEntry.init)
    }

    /// Its own, or that of the made workout which is most like it. It gives its type and level. Nil for a test.
    public func recipe(ftp: Watts) -> Recipe? {
        Recipe(id: id) ?? Recipe(like: workout, ftp: ftp)
    }

    static func id(ofBuiltIn name: String) -> WorkoutID {
        WorkoutID(rawValue: "built-in-" + name.slug)
    }

    public var isBuiltIn: Bool { Self.builtIn(id) != nil }
}

/// What a list needs to sort and filter a workout, without its steps.
public struct WorkoutCard: Sendable {
    public let id: WorkoutID
    public let name: String
    public let seconds: Double
    public let type: WorkoutType
    /// TSS.
    public let stress: Double?
    /// In lower case, beginning with the name.
    public let searchText: String
    public var sport = Sport.cycling

    public init(id: WorkoutID, name: String, seconds: Double, type: WorkoutType, stress: Double?, searchText: String) {
        self.id = id
        self.name = name
        self.seconds = seconds
        self.type = type
        self.stress = stress
        self.searchText = searchText
    }

    public init(_ entry: LibraryEntry, ftps: SportFTPs) {
        let workout = entry.workout
        let ftp = ftps[workout.sport]
        let timeline = Timeline(workout.timed(ftp: ftp))
        let words =
            [workout.name, workout.author, String(workout.description.prefix(500))] + workout.tags
            + (workout.sport == .cycling ? [] : [workout.sport.rawValue])
        self.init(
            id: entry.id,
            name: workout.name,
            seconds: timeline.seconds,
            type: MainWork(of: timeline, ftp: ftp, isTest: workout.test != nil).type,
            stress: timeline.series(ftp: ftp).stress(ftp: ftp),
            searchText: words.joined(separator: " ").lowercased()
        )
        sport = workout.sport
    }
}

extension Workout {
    /// Changes with every edit, so that an editor can tell whether it began from what is stored now.
    public var revision: String { String(stableHashOf: text.utf8) }
}
