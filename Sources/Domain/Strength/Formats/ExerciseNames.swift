import TextFormats

extension LadderStep {
    /// By our id or name, or another app's. Names match whole, because "(Assisted)" makes another exercise.
    public init?(named name: String) {
        guard let found = Self.byName[Self.key(for: name)] else { return nil }
        self = found
    }

    /// Some apps put added weight into the name.
    package init?(withOrWithoutWeight name: String) {
        self.init(named: name.lowercased().replacing("weighted", with: ""))
    }

    /// The first release took other apps' chin-ups and wide pull-ups for the ladder's pull-up.
    package func wasWronglyMatched(to writtenName: String) -> Bool {
        let name = writtenName.lowercased()
        return id == "pull-up-5" && (name.contains("chin") || name.contains("wide"))
    }

    /// Other apps' names, by our id. Matched to our steps by a model's judgement.
    private static let otherNames = [
        "push-up-3": ["Push Up (Knees)"],
        "push-up-5": ["Push Up"],
        "push-up-6": ["Diamond Push Up", "Push Up - Close Grip"],
        "squat-5": ["Squat (Bodyweight)"],
        "squat-9": ["Assisted Pistol Squat"],
        "squat-10": ["Pistol Squat"],
        "pull-up-2": ["Inverted Row", "Inverted Row (Bodyweight)"],
        "pull-up-5": ["Pull Up"],
        "leg-raise-2": ["Lying Knee Raise"],
        "leg-raise-5": ["Lying Leg Raise"],
        "leg-raise-10": ["Hanging Leg Raise"],
        "bridge-1": ["Glute Bridge"],
        "handstand-push-up-3": ["Handstand Hold"],
        "dip-6": ["Dip", "Chest Dip", "Triceps Dip"],
        "plank-3": ["Plank"],
    ]

    /// Where two exercises share a name, the earlier has it.
    private static let byName: [String: LadderStep] = {
        var exercises: [String: LadderStep] = [:]
        for step in all {
            let ownNames = [step.id, Catalogue.english.name(step)]
            let names = ownNames + otherNames[step.id, default: []]
            for key in names.map(key(for:)) where exercises[key] == nil {
                exercises[key] = step
            }
        }
        return exercises
    }()

    /// The same however a name is spaced or capitalised, and for its plural.
    private static func key(for name: String) -> String {
        let plain = name.essence
        return plain.hasSuffix("s") ? String(plain.dropLast()) : plain
    }
}
