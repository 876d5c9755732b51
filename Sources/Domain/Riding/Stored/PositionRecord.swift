struct PositionRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case index = "step"
        case offsetSeconds = "offset_s"
        case remainingSeconds = "remaining_s"
        case addedSecondsByStep = "added_s"
    }

    private let index: Int
    private let offsetSeconds: Double
    private let remainingSeconds: Double?
    /// An object whose keys are the steps' indices.
    private let addedSecondsByStep: [Int: Double]

    init(_ position: Position) {
        index = position.index
        offsetSeconds = position.offset
        remainingSeconds = position.remaining
        addedSecondsByStep = position.extras
    }

    var position: Position {
        Position(index: index, offset: offsetSeconds, remaining: remainingSeconds, extras: addedSecondsByStep)
    }
}
