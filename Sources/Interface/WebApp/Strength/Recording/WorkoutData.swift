import Logbook
import Strength
import TextFormats

/// What the scripts of a workout read from their page.
struct WorkoutData {
    let briefings: StrengthWorkout.Briefings
    let words: SetWords
    /// Only in a page that a phone keeps.
    let pack: AwayPack?

    var attributes: Attribute {
        .all([
            .data("briefings", (briefings.all + ExerciseBriefing.blanks).map(words.json).json.text),
            .data("units", words.unitsJSON.text),
            .data("open-seconds", String(OpenWorkout.secondsOpen)),
            .attribute("data-pack", pack?.json.text),
        ])
    }
}
