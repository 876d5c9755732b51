extension Workout {
    /// The workouts that come with paincave. Histories and plans know them by name, so a name must not change.
    public static let builtIn: [Workout] = builtInTexts.map { text in
        WorkoutText("Author: paincave\n" + text).workout
    }

    static let builtInTexts = easyTexts + hardTexts + ergTexts
}
