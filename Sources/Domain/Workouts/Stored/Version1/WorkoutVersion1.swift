import Quantities

/// A workout as release 1 stored it, with no version key. The names in this folder are its keys, and never change.
struct WorkoutVersion1: Decodable {
    private enum Test: String, Decodable {
        case ramp
        case twentyMinutes = "20min"

        var test: FTPTest {
            switch self {
            case .ramp: .ramp
            case .twentyMinutes: .twentyMinutes
            }
        }
    }

    private struct CueVersion1: Decodable {
        let at: Double
        let text: String
        let seconds: Double
    }

    private let name: String
    private let description: String
    private let author: String
    private let tags: [String]
    private let ftpOverride: Int32?
    private let authorFTP: Int32?
    private let test: Test?
    private let blocks: [BlockVersion1]
    private let cues: [CueVersion1]

    var workout: Workout {
        var workout = Workout(
            name: name,
            description: description,
            author: author,
            blocks: blocks.map(\.block),
            cues: cues.map { Cue(at: $0.at, $0.text, seconds: $0.seconds) }
        )
        workout.tags = tags
        workout.ftpOverride = ftpOverride.map { Watts(Int($0)) }
        workout.authorFTP = authorFTP.map { Watts(Int($0)) }
        workout.test = test?.test
        return workout
    }
}
