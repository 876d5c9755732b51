/// Names one thing of one kind, so that a workout's id cannot be passed for an activity's.
///
/// Its text is stored and appears in addresses, so it never changes. Nothing may be read into it.
public struct Identifier<Kind>: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// A new one, from the system's secure generator.
    public static func random(length: Int = 12) -> Identifier {
        Identifier(rawValue: .random(length: length))
    }
}

extension Identifier: CustomStringConvertible, ExpressibleByStringLiteral {
    public var description: String { rawValue }

    public init(stringLiteral text: String) {
        self.init(rawValue: text)
    }
}

/// The kinds of thing that have an id. They exist only to tell the types apart.
public enum IdentifierKind {
    public enum Activity {}
    public enum Course {}
    public enum Exercise {}
    public enum Import {}
    public enum Person {}
    public enum PlannedRide {}
    public enum Removal {}
    public enum Routine {}
    public enum Screen {}
    public enum Series {}
    public enum Set {}
    public enum Workout {}
}

/// Of a ride or any other activity in the history.
public typealias ActivityID = Identifier<IdentifierKind.Activity>
/// Of a route or a city.
public typealias CourseID = Identifier<IdentifierKind.Course>
/// Of a strength exercise: a ladder's step, or a person's own.
public typealias ExerciseID = Identifier<IdentifierKind.Exercise>
/// Of all that one import brought in.
public typealias ImportID = Identifier<IdentifierKind.Import>
/// Of one ride on the calendar.
public typealias PlannedRideID = Identifier<IdentifierKind.PlannedRide>
/// Shared by the planned rides that were taken off the calendar together, so that they can be brought back.
public typealias RemovalID = Identifier<IdentifierKind.Removal>
/// Of a strength routine.
public typealias RoutineID = Identifier<IdentifierKind.Routine>
/// Of a paired phone, tablet or TV.
public typealias ScreenID = Identifier<IdentifierKind.Screen>
/// Shared by the rides that were planned together.
public typealias SeriesID = Identifier<IdentifierKind.Series>
/// Of one logged set of a strength exercise.
public typealias SetID = Identifier<IdentifierKind.Set>
/// Of a workout in the library, built in or the person's own.
public typealias WorkoutID = Identifier<IdentifierKind.Workout>

/// Names a person for good, in any file and on any computer.
public typealias PersonUID = Identifier<IdentifierKind.Person>

/// A person's number in one database. A restore may give them another, so other files hold their `PersonUID`.
public struct PersonID: RawRepresentable, Hashable, Sendable, CustomStringConvertible {
    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }

    public var description: String { String(rawValue) }
}

extension String {
    /// Lower-case letters and digits from the system's secure generator, five bits each.
    public static func random(length: Int) -> String {
        let alphabet = "abcdefghijkmnpqrstuvwxyz23456789"
        return String((0..<length).compactMap { _ in alphabet.randomElement() })
    }
}
