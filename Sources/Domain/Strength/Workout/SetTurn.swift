/// One go at an exercise. A set takes one turn, or one for each side.
public struct SetTurn: Equatable, Sendable {
    /// Nil for both sides at once.
    public let side: LoggedSet.Side?
    public let isFollowedByRest: Bool
}

extension Exercise {
    /// The turns of one set, in order. The right side goes first, and the rest comes after the pair.
    public var turns: [SetTurn] {
        guard isPerSide else { return [SetTurn(side: nil, isFollowedByRest: true)] }
        return [
            SetTurn(side: .right, isFollowedByRest: false),
            SetTurn(side: .left, isFollowedByRest: true),
        ]
    }
}
