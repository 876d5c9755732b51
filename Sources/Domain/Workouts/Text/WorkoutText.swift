import Quantities

extension WorkoutFormat {
    static let text = WorkoutFormat(ending: "txt", reader: .text(WorkoutText.read)) { conversion in
        Array(conversion.workout.text.utf8)
    }
}

/// A whole workout as text. A repeat runs to the next empty line; one that is indented lies inside the one above.
/// No words are dropped: a heading becomes its block's cue, and other prose joins the description.
///
///     Name: Short Fours
///     - 10m ramp 50-75% warmup
///
///     4x
///     - 4m 110% 95rpm
///     - 4m 50%
public struct WorkoutText {
    /// Something that is wrong with one line.
    public struct Fault: Sendable {
        /// Counting from 1.
        public let line: Int
        /// Written to follow "Line 3: ".
        public let message: String
    }

    /// What could be read.
    public let workout: Workout
    /// With any of these the workout is not whole.
    public let faults: [Fault]

    /// Reads on past a fault, so that an editor can mark them all at once.
    public init(_ text: String) {
        var reader = WorkoutTextReader()
        reader.read(text)
        workout = reader.workout
        faults = reader.faults
    }

    /// What is ridden as it is written, and was probably meant otherwise.
    public var warnings: [String] {
        let minutes = workout.blocks.steps.compactMap(\.seconds).map { $0 / 60 }
        let likeMetres = minutes.first { $0 >= 250 && $0.truncatingRemainder(dividingBy: 250) == 0 }
        guard let number = likeMetres.map(Figure.whole) else { return [] }
        return ["\(number)m is \(number) minutes. For metres, write \(number)mtr."]
    }

    @Sendable static func read(_ text: String) throws(Problem) -> WorkoutFile {
        let read = WorkoutText(text)
        if let fault = read.faults.first {
            throw Problem("Line \(fault.line): \(fault.message)")
        }
        return WorkoutFile(workout: read.workout, warnings: read.warnings)
    }
}
