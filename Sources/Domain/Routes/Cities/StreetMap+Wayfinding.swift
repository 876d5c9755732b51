extension StreetMap {
    /// A leg that a search has come to.
    private struct Arrival {
        let leg: Leg
        let previous: Leg
        let metres: Double
    }

    /// A wide street that bends is more "straight on" than a path that leaves it in line.
    private static let degreesPerMetreOfWidth = 5.0

    /// A long, wide street near the middle, in the open.
    var start: Leg {
        // Beyond these, only nearness to the middle counts.
        let longEnoughMetres = 150.0
        let wideEnoughMetres = 8.0
        let sum = streets.reduce(Point.zero) { $0 + $1.points[0] }
        let middle = sum * (1 / Double(streets.count))
        func appeal(ofStreet index: Int) -> Double {
            guard streets[index].structures.isEmpty else { return -.infinity }
            let area = min(lengths[index], longEnoughMetres) * min(streets[index].width, wideEnoughMetres)
            return area - streets[index].points[0].distance(to: middle)
        }
        let best = streets.indices.max { appeal(ofStreet: $0) < appeal(ofStreet: $1) }
        return .forward(onStreet: best ?? 0)
    }

    /// Where a rider goes who does not steer: the straightest exit, or a U-turn at a dead end.
    public func straightOn(after leg: Leg) -> Leg {
        straightest(of: exits(after: leg), after: leg) ?? leg.reversed
    }

    func straightest(of exits: [Leg], after leg: Leg) -> Leg? {
        func cost(of exit: Leg) -> Double {
            let degrees = abs(turn(from: leg, to: exit))
            let changeOfWidth = abs(street(exit).width - street(leg).width)
            return degrees + Self.degreesPerMetreOfWidth * changeOfWidth
        }
        return exits.min { cost(of: $0) < cost(of: $1) }
    }

    func path(after leg: Leg, toJunction junction: Int, metresPerTurn: Double) -> [Leg]? {
        path(after: leg, metresPerTurn: metresPerTurn) { end(of: $0) == junction }
    }

    /// The shortest way from the end of `first` to a leg that is wanted, with no turning back but at dead ends.
    /// A sharp turn counts as `metresPerTurn` more.
    func path(after first: Leg, metresPerTurn: Double = 0, to isWanted: (Leg) -> Bool) -> [Leg]? {
        var cameFrom: [Leg: Leg] = [:]
        // Kept with the nearest last. A street map's frontier is short, so inserting into it is cheap.
        var frontier = [Arrival(leg: first, previous: first, metres: 0)]
        while let nearest = frontier.popLast() {
            guard cameFrom[nearest.leg] == nil else { continue }
            cameFrom[nearest.leg] = nearest.previous
            if nearest.leg != first, isWanted(nearest.leg) {
                return Self.retrace(to: nearest.leg, after: first, cameFrom: cameFrom)
            }
            for next in waysOn(after: nearest.leg) where cameFrom[next] == nil {
                let isCharged = metresPerTurn > 0 && isSharpTurn(from: nearest.leg, to: next)
                let metres = nearest.metres + length(of: next) + (isCharged ? metresPerTurn : 0)
                let arrival = Arrival(leg: next, previous: nearest.leg, metres: metres)
                let lastFurther = frontier.lastIndex { $0.metres > arrival.metres } ?? -1
                frontier.insert(arrival, at: lastFurther + 1)
            }
        }
        return nil
    }

    private static func retrace(to last: Leg, after first: Leg, cameFrom: [Leg: Leg]) -> [Leg] {
        var path = [last]
        var leg = last
        while let previous = cameFrom[leg], previous != first {
            path.append(previous)
            leg = previous
        }
        return path.reversed()
    }
}
