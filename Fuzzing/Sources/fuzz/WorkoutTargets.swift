import Quantities
import Workouts

enum WorkoutTargets {
    private static let ftp = Watts(250)

    static func file(_ bytes: [UInt8], ending: String) throws {
        let workout = try WorkoutFile.read(bytes, fileName: "a." + ending).workout
        _ = Recipe(like: workout, ftp: ftp)
        let format = WorkoutFormat.all.picked(by: bytes)
        _ = format.file(of: workout, ftp: ftp)
    }
}
