import Strength

/// A place on a ladder, as stored: `{"exercise": "push-up-5", "level": 2}`.
struct RungRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case exerciseID = "exercise"
        case level
    }

    let exerciseID: String
    let level: Int

    func rung() throws -> Rung {
        guard let step = LadderStep(id: exerciseID), let level = Level(rawValue: level) else { throw UnknownValue() }
        return Rung(step, level)
    }
}

extension RungRecord {
    init(_ rung: Rung) {
        self.init(exerciseID: rung.step.id, level: rung.level.rawValue)
    }
}
