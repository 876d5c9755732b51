import Quantities
import TextFormats

/// Exercises that are done together, and on which days. Routines that share a weekday take turns on it.
public struct Routine: Equatable, Sendable {
    public enum Subject: Hashable, Sendable {
        /// Whichever step and level the person is on.
        case ladder(Ladder)
        case exercise(ExerciseID)

        /// From a ladder's id, or an exercise's.
        public init(id: String) {
            self = Ladder(rawValue: id).map(Subject.ladder) ?? .exercise(ExerciseID(rawValue: id))
        }

        public var id: String {
            switch self {
            case .ladder(let ladder): ladder.rawValue
            case .exercise(let id): id.rawValue
            }
        }
    }

    public struct Slot: Equatable, Sendable {
        public var subject: Subject
        /// Nil for a ladder, whose level sets it, and for an exercise with its usual one.
        public var goal: Goal?
        /// Nil for the person's usual rest.
        public var restSeconds: Int?
        public var isPairedWithNext: Bool

        public init(_ subject: Subject, goal: Goal? = nil, restSeconds: Int? = nil, isPairedWithNext: Bool = false) {
            self.subject = subject
            self.goal = goal
            self.restSeconds = restSeconds
            self.isPairedWithNext = isPairedWithNext
        }
    }

    public static let mostSlots = 40
    public static let mostNameCharacters = 60

    public let id: RoutineID
    /// Empty if it has been given none.
    public private(set) var name: String
    /// Monday first. With none, it is done whenever the person likes.
    public private(set) var weekdays: [Weekday]
    /// Each subject stands once.
    public private(set) var slots: [Slot]
    /// It decides whose turn it is.
    public var lastDone: Day?
    /// The time before that, in case the last one's sets are deleted.
    public var doneBefore: Day?

    public init(id: RoutineID, name: String = "", weekdays: [Weekday], slots: [Slot]) {
        var seen: Set<Subject> = []
        self.id = id
        self.name = String(name.singleLine.prefix(Self.mostNameCharacters))
        self.weekdays = Weekday.allCases.filter(weekdays.contains)
        self.slots = slots.filter { seen.insert($0.subject).inserted }
    }

    /// Its name, or else its days.
    public var title: String {
        guard name.isEmpty else { return name }
        return weekdays.isEmpty ? "Routine" : weekdays.map(\.name).joined(separator: ", ")
    }

    public var ladders: [Ladder] {
        slots.compactMap { slot in
            guard case .ladder(let ladder) = slot.subject else { return nil }
            return ladder
        }
    }

    public func renamed(_ name: String, on weekdays: [Weekday]) -> Routine {
        var renamed = Routine(id: id, name: name, weekdays: weekdays, slots: slots)
        renamed.lastDone = lastDone
        renamed.doneBefore = doneBefore
        return renamed
    }

    public mutating func add(_ subject: Subject) throws(Problem) {
        guard slots.count < Self.mostSlots else { throw Problem("A routine has at most \(Self.mostSlots) exercises.") }
        try checkLacks(subject)
        slots.append(Slot(subject))
    }

    public mutating func replace(_ subject: Subject, with slot: Slot) throws(Problem) {
        guard let index = slots.firstIndex(where: { $0.subject == subject }) else {
            throw Problem("That exercise is no longer in this routine.")
        }
        if slot.subject != subject {
            try checkLacks(slot.subject)
        }
        slots[index] = slot
        slots[index].isPairedWithNext = slot.isPairedWithNext && index + 1 < slots.count
    }

    public mutating func remove(_ subject: Subject) {
        arrange(slots.filter { $0.subject != subject })
    }

    /// Any that `order` leaves out, as a page that is out of date would, go last.
    public mutating func reorder(as order: [Subject]) {
        func position(of slot: Slot) -> Int {
            order.firstIndex(of: slot.subject) ?? order.count
        }
        arrange(slots.sorted { position(of: $0) < position(of: $1) })
    }

    /// A pair lasts only while the two stand side by side, in either order.
    private mutating func arrange(_ arranged: [Slot]) {
        let pairs = zip(slots, slots.dropFirst()).filter(\.0.isPairedWithNext).map { Set([$0.subject, $1.subject]) }
        slots = arranged.enumerated().map { index, slot in
            var moved = slot
            let next = arranged[safe: index + 1]
            moved.isPairedWithNext = next.map { pairs.contains([slot.subject, $0.subject]) } ?? false
            return moved
        }
    }

    private func checkLacks(_ subject: Subject) throws(Problem) {
        guard !slots.contains(where: { $0.subject == subject }) else {
            throw Problem("That exercise is in this routine already.")
        }
    }
}
