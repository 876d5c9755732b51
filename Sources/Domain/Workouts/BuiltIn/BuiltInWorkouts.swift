extension Workout {
    /// Histories and plans know these by their names, so a name must not change.
    public static let builtIn = (easyTexts + hardTexts).map { WorkoutText("Author: paincave\n" + $0).workout }
}
