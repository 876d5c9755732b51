import TextFormats

extension Exercise {
    /// By our id or name, or another app's. Names match whole, because "(Assisted)" makes another exercise.
    public init?(named name: String) {
        guard let found = Self.byName[Self.key(name)] else { return nil }
        self = found
    }

    private static func key(_ name: String) -> String {
        let plain = name.essence
        return plain.hasSuffix("s") ? String(plain.dropLast()) : plain
    }

    /// Matched to our steps by a model's judgement.
    private static let otherNames = [
        "push-up-3": ["Push Up (Knees)"], "push-up-5": ["Push Up"],
        "push-up-6": ["Diamond Push Up", "Push Up - Close Grip"],
        "squat-5": ["Squat (Bodyweight)"], "squat-9": ["Assisted Pistol Squat"], "squat-10": ["Pistol Squat"],
        "pull-up-2": ["Inverted Row", "Inverted Row (Bodyweight)"],
        "pull-up-5": ["Pull Up", "Chin Up", "Wide Pull Up", "Neutral Chin Up"], "leg-raise-2": ["Lying Knee Raise"],
        "leg-raise-5": ["Lying Leg Raise"], "leg-raise-10": ["Hanging Leg Raise"], "bridge-1": ["Glute Bridge"],
        "handstand-push-up-3": ["Handstand Hold"],
    ]

    private static let byName = Dictionary(
        all.flatMap { exercise in
            ([exercise.id, Catalogue.english.name(exercise)] + otherNames[exercise.id, default: []]).map {
                (key($0), exercise)
            }
        },
        uniquingKeysWith: { first, _ in first })
}
