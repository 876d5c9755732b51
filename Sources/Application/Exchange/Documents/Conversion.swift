import Activities
import Quantities
import Workouts

/// A workout or an activity in another format.
public struct Conversion: Sendable {
    public let bytes: [UInt8]
    /// What that format could not hold.
    public let losses: [String]

    /// `ending` names the format.
    public init(of document: Document, to ending: String, ftp: Watts?) throws {
        switch document {
        case .workout(let file):
            try self.init(of: file.workout, to: ending, ftp: ftp)
        case .activities(let all, _):
            guard all.count == 1 else { throw Problem("It holds \(all.count) activities. Import it, and export each.") }
            try self.init(of: all[0], to: ending, ftp: ftp)
        case .concept2Season:
            throw Problem("It holds a season of results. Import it, and export each.")
        case .strengthLog, .capture, .health, .route, .city, .heights:
            throw Problem("Only workouts and activities can be converted.")
        }
    }

    private init(of workout: Workout, to ending: String, ftp: Watts?) throws {
        guard let format = WorkoutFormat.of(ending: ending) else {
            throw Problem("A workout is written as .zwo, .erg, .mrc, .fit or .txt.")
        }
        let written = format.file(of: workout, ftp: ftp ?? workout.authorFTP ?? SportFTPs.assumed[workout.sport])
        bytes = written.bytes
        losses = written.losses
    }

    private init(of original: Activity, to ending: String, ftp: Watts?) throws {
        try original.checkIsDated()
        var activity = original
        activity.header.ftp = ftp ?? original.header.stated.ftp
        let losesBeats = ending != "fit" && !activity.recording.beatIntervals.isEmpty
        bytes = try OutputFile(activity, ending: ending).bytes
        losses = losesBeats ? ["The times between heartbeats are left out."] : []
    }
}
