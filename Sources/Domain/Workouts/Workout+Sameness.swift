extension Workout {
    /// Whether the two differ by no more than writing a workout to a file rounds away.
    ///
    /// Zwift's editor stores 75% as 0.75000006, and that comes back from our own export as 0.75.
    public func isSame(as other: Workout) -> Bool {
        if self == other {
            return true
        }
        // Reading back is slow, and most pairs can be told apart without it.
        guard name == other.name, blocks.count == other.blocks.count else { return false }
        return readBack == other.readBack
    }

    /// Text is the one format that holds every kind of step.
    private var readBack: Workout {
        let read = WorkoutText(text)
        return read.faults.isEmpty ? read.workout : self
    }
}
