/// One way through the crossing ahead: any short streets within it, and then the street that leaves it.
struct WayOn: Equatable {
    /// At least one.
    let legs: [Leg]
    /// Negative to the right.
    let degreesLeft: Double

    var exit: Leg { legs[legs.count - 1] }
}

extension StreetMap {
    private static let sharpTurnDegrees = 45.0
    /// Round an island and back is no way on.
    private static let uTurnDegrees = 150.0
    private static let mostLegsInACrossing = 5

    func isSharpTurn(from leg: Leg, to next: Leg) -> Bool {
        abs(turn(from: leg, to: next)) > Self.sharpTurnDegrees
    }

    /// From left to right. Junctions that are less than `crossingMetres` apart count as one.
    func waysThroughCrossing(after leg: Leg, crossingMetres: Double) -> [WayOn] {
        let direct = exits(after: leg).map { [$0] }
        var queue = direct[...]
        var reached: Set = [end(of: leg)]
        var ways: [WayOn] = []
        while let legs = queue.popFirst() {
            let way = way(by: legs, after: leg)
            let metres = legs.reduce(0) { $0 + length(of: $1) }
            let isWithin = length(of: way.exit) < crossingMetres && metres < 2 * crossingMetres
            if isWithin, legs.count < Self.mostLegsInACrossing {
                guard reached.insert(end(of: way.exit)).inserted else { continue }
                queue += waysOn(after: way.exit).map { legs + [$0] }
            } else if legs.count == 1 || abs(way.degreesLeft) < Self.uTurnDegrees {
                ways.append(way)
            }
        }
        guard !ways.isEmpty else { return direct.map { way(by: $0, after: leg) } }
        return ways.sorted { $0.degreesLeft > $1.degreesLeft }
    }

    /// The part of a path that leads through the crossing at its start. Nil if the path is empty.
    func wayThroughCrossing(along path: some Collection<Leg>, after leg: Leg, crossingMetres: Double) -> WayOn? {
        let within = path.prefix { length(of: $0) < crossingMetres }
        let legs = Array(path.prefix(min(within.count + 1, Self.mostLegsInACrossing)))
        return legs.isEmpty ? nil : way(by: legs, after: leg)
    }

    /// The one that a rider takes who does not steer.
    func straightest(of ways: [WayOn], after leg: Leg) -> WayOn? {
        let exit = straightest(of: ways.map(\.exit), after: leg)
        return ways.first { $0.exit == exit }
    }

    private func way(by legs: [Leg], after leg: Leg) -> WayOn {
        WayOn(legs: legs, degreesLeft: turn(from: leg, to: legs[legs.count - 1]))
    }
}
