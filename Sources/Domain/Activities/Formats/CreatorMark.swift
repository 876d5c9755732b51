/// What must travel with a file, so that its ride counts for no more elsewhere than here.
enum CreatorMark: String, CaseIterable {
    case simulated
    case replay
    case estimated

    static let programName = "paincave"

    /// The name of the device that wrote the file, which is where FIT and TCX have room for the mark.
    var creator: String { "\(Self.programName) (\(rawValue))" }

    init?(creator: String) {
        guard let mark = Self.allCases.first(where: { $0.creator == creator }) else { return nil }
        self = mark
    }
}

extension ActivityHeader {
    /// Nil for a real ride with measured power.
    var mark: CreatorMark? {
        switch origin {
        case .simulated: .simulated
        case .replay: .replay
        case .live, .imported: hasEstimatedPower ? .estimated : nil
        }
    }

    var creator: String { mark?.creator ?? CreatorMark.programName }

    mutating func apply(_ mark: CreatorMark) {
        switch mark {
        case .simulated: origin = .simulated
        case .replay: origin = .replay
        case .estimated: hasEstimatedPower = true
        }
    }
}
