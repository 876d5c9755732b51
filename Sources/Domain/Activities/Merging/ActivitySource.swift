import Quantities
import TextFormats

/// One record of an activity, as it came: a ride made here, or what a file or Apple Health holds.
///
/// Sources are kept for good. The activities that a person sees are worked out from them.
public struct ActivitySource: Equatable, Sendable {
    /// What made it. The raw values are stored.
    public enum Kind: String, Sendable {
        /// A ride made here, real or not.
        case ridden
        case file
        /// A workout from Apple Health.
        case health
        /// A result from Concept2's Logbook.
        case concept2
        /// Readings from Apple Health. They fill an activity, and never make one.
        case heartRate = "heart_rate"
    }

    /// Only one that is kept counts. The raw values are stored.
    public enum State: String, Sendable {
        case kept
        /// Its activity was deleted. It stays away when its archive is imported again.
        case deleted
        /// Its import was undone.
        case withdrawn
    }

    /// The file that it was read from.
    public struct File: Equatable, Sendable {
        /// Among the activities in that file, from 0.
        public let position: Int
        /// As the rider knows it. It may be empty.
        public let name: String

        public init(position: Int, name: String) {
            self.position = position
            self.name = name
        }
    }

    /// Of the readers and of the rules for figures. Raise it when one changes, and all is worked out again.
    public static let currentVersion = 2

    /// A year, as when it was typed in under the last one. Further apart, someone has numbered a file's rows anew.
    private static let mostSecondsMovedByEdit = 367 * 86_400

    public var header: ActivityHeader
    public var kind: Kind
    public var state = State.kept
    public var version = ActivitySource.currentVersion
    /// The same for the same file or readings, however often they are imported.
    public var fingerprint: String
    public var file: File?
    /// What Concept2's Logbook calls it.
    public var resultID: String?
    /// The import that brought it.
    public var importID: ImportID?
    /// The library's workout that was ridden.
    public var workoutID: WorkoutID?
    /// When it was recording, in seconds from its start. Only a long pause parts two of them.
    public var stretches: [Range<Int>]
    /// What the rider has added to the time that its clock gave.
    public var correctionSeconds = 0
    /// What the rider has said that it was, in place of its header's sport.
    public var correctedSport: Sport?
    /// The first release called every ride cycling, also one on a rower.
    public var isSportAssumed = false
    /// Its title, notes and effort are the rider's own words, which nothing that is imported replaces.
    public var isDescribed = false
    /// The records that the rider has separated it from.
    public var keptApartFrom: [ActivityID] = []
    /// It is one stretch of a record that covered several activities.
    public var isPart = false
    /// It came into someone else's history first.
    public var isMoved = false
    /// It rises with each source that is stored.
    public var arrivalNumber = 0

    public init(header: ActivityHeader, kind: Kind, fingerprint: String, stretches: [Range<Int>]) {
        self.header = header
        self.kind = kind
        self.fingerprint = fingerprint
        self.stretches = stretches
    }

    public init(_ activity: Activity, kind: Kind, fingerprint: String) {
        self.init(
            header: activity.header, kind: kind, fingerprint: fingerprint, stretches: activity.recording.stretches)
    }

    /// For a record that came in no file of its own, and is known again by what it holds.
    public init(_ activity: Activity, kind: Kind) {
        let content = "\(activity.header.sport.rawValue) \(String(stableHashOf: activity.recording.encoded))"
        self.init(activity, kind: kind, fingerprint: "\(activity.header.start) \(content)")
    }

    /// The Logbook drops the seconds of a result's date, so it may have ended up to a minute later.
    public init(_ result: Concept2Result, as activity: Activity) {
        let stretch = 0..<activity.recording.elapsedSeconds + Activity.mostClockErrorSeconds
        self.init(header: activity.header, kind: .concept2, fingerprint: result.fingerprint, stretches: [stretch])
        resultID = result.id
    }

    /// Whether it is the same result of the Logbook, with another date, time or distance.
    public func isEdit(of other: ActivitySource) -> Bool {
        let isNear = abs(header.start - other.header.start) <= Self.mostSecondsMovedByEdit
        return resultID != nil && resultID == other.resultID && fingerprint != other.fingerprint && isNear
    }

    /// With that one's date and figures, and all that the rider has said of it here.
    public func taking(edit: ActivitySource) -> ActivitySource {
        var edited = self
        edited.header = edit.header
        edited.header.id = id
        edited.fingerprint = edit.fingerprint
        edited.stretches = edit.stretches
        edited.correctionSeconds = 0
        if isDescribed {
            edited.describe(title: header.title, notes: header.notes, effort: header.effort)
        }
        return edited
    }

    /// An activity has the id of one of its sources.
    public var id: ActivityID { header.id }

    /// From the start to the end, with pauses.
    public var elapsedSeconds: Int { stretches.last?.upperBound ?? 0 }

    /// Whether the two were recording at the same time.
    public func overlaps(_ other: ActivitySource) -> Bool {
        let shift = other.header.start - header.start
        return other.stretches.contains { theirs in
            let shifted = theirs.lowerBound + shift..<theirs.upperBound + shift
            return stretches.contains { $0.overlaps(shifted) }
        }
    }

    /// Whether the two may be records of one activity, as far as their times tell.
    public func mayCoincide(with other: ActivitySource) -> Bool {
        let isEitherAResult = kind == .concept2 || other.kind == .concept2
        return (isEitherAResult || span.coversHalfOfShorter(other.span)) && overlaps(other)
    }

    var span: Range<Int> { header.start..<header.start + max(0, elapsedSeconds) }

    /// Takes the header and the times of another reading of it.
    public mutating func replaceRecord(with activity: Activity) {
        header = activity.header
        stretches = kind == .concept2 ? stretches : activity.recording.stretches
    }

    /// It is then read and worked out again, with all that an earlier version has stored.
    public mutating func markOutdated() {
        version = 0
    }

    /// Moves it to when it really took place.
    public mutating func correctClock(bySeconds seconds: Int) {
        header.start += seconds
        correctionSeconds += seconds
    }

    /// With the rider's own words.
    public mutating func describe(title: String, notes: String, effort: Int?) {
        isDescribed = true
        header.title = title
        header.notes = notes
        header.effort = effort
    }

    /// Takes what an archive's index says of it. The index is newer than the file, so its words come first.
    public mutating func takeListing(title: String, notes: String, effort: Int?, sport: Sport?) {
        let hadUsualTitle = header.hasUsualTitle
        header.sport = sport ?? header.sport
        if hadUsualTitle {
            header.title = header.usualTitle
        }

        guard !isDescribed else {
            header.complete(title: title, notes: notes, effort: effort)
            return
        }
        header.title = title.isEmpty ? header.title : title
        header.notes = notes.isEmpty ? header.notes : notes
        header.effort = effort ?? header.effort
    }
}

extension Recording {
    private static let longestPauseInStretch = 3600

    fileprivate var stretches: [Range<Int>] {
        var stretches: [Range<Int>] = []
        for span in timerSpans {
            let start = time(at: span.lowerBound)
            let end = start + span.count
            if let last = stretches.last, start - last.upperBound <= Self.longestPauseInStretch {
                stretches[stretches.count - 1] = last.lowerBound..<Swift.max(last.upperBound, end)
            } else {
                stretches.append(start..<end)
            }
        }
        return stretches
    }
}
