import Quantities
import Testing
import Workouts

extension WorkoutFile {
    static func read(text: String, fileName: String) throws -> WorkoutFile {
        try read(Array(text.utf8), fileName: fileName)
    }
}

extension Workout {
    /// The text must have no fault.
    init(typed text: String) throws {
        let read = WorkoutText(text)
        try #require(read.faults.map(\.message) == [])
        self = read.workout
    }

    /// For a rider with an FTP of 250 W.
    func written(as ending: String) throws -> WrittenWorkout {
        let format = try #require(WorkoutFormat.of(ending: ending))
        let file = format.file(of: self, ftp: WrittenWorkout.ftp)
        return WrittenWorkout(bytes: file.bytes, losses: file.losses)
    }
}

struct WrittenWorkout {
    static let ftp = Watts(250)

    let bytes: [UInt8]
    let losses: [String]

    var text: String {
        String(decoding: bytes, as: UTF8.self)
    }

    func admitsLosing(_ word: String) -> Bool {
        losses.contains { $0.lowercased().contains(word) }
    }
}
