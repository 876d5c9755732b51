import Foundation
import Quantities

/// One street ridden in one direction: twice its index, plus one if against the order of its points.
public typealias Leg = Int

/// A connected graph of streets, all of which can be ridden both ways.
public struct StreetMap: Equatable, Sendable {
    public struct Street: Equatable, Codable, Sendable {
        public let from: Int, to: Int
        public let points: [Point]
        public let name: String
        public let width: Double
    }

    public struct Place: Equatable, Codable, Sendable {
        public let name: String
        public let junction: Int
    }

    public let origin: Coordinate
    public let streets: [Street]
    public let places: [Place]
    public let lengths: [Double]
    public let metres: Double
    /// The legs that leave each junction.
    private let leaving: [[Leg]]

    init(origin: Coordinate, streets: [Street], places: [Place]) {
        (self.origin, self.streets, self.places) = (origin, streets, places)
        // No street is so short that a ride could go round and round without moving.
        lengths = streets.map { max(0.5, $0.points.length) }
        metres = lengths.reduce(0, +)
        var leaving = [[Leg]](repeating: [], count: (streets.map { max($0.from, $0.to) }.max() ?? 0) + 1)
        for (index, street) in streets.enumerated() {
            leaving[street.from].append(2 * index)
            leaving[street.to].append(2 * index + 1)
        }
        self.leaving = leaving
    }

    /// Where three or more streets meet.
    public var junctionCount: Int { leaving.count { $0.count >= 3 } }

    public func street(_ leg: Leg) -> Street { streets[leg / 2] }
    public func points(_ leg: Leg) -> [Point] {
        leg.isMultiple(of: 2) ? street(leg).points : street(leg).points.reversed()
    }
    public func end(of leg: Leg) -> Int { leg.isMultiple(of: 2) ? street(leg).to : street(leg).from }
    public func point(ofJunction junction: Int) -> Point? {
        leaving[safe: junction]?.first.flatMap { points($0).first }
    }

    /// From left to right. At a dead end the one way on is back.
    public func exits(after leg: Leg) -> [Leg] {
        let others = leaving[end(of: leg)].filter { $0 != leg ^ 1 }
        return others.isEmpty ? [leg ^ 1] : others.map { ($0, turn(from: leg, to: $0)) }.sorted { $0.1 > $1.1 }.map(\.0)
    }

    /// Degrees to the left, judged over a few metres, because streets often kink just at a junction.
    public func turn(from leg: Leg, to next: Leg) -> Double {
        let (back, ahead) = (points(leg ^ 1), points(next))
        let (arriving, going) = (back[0] - back.point(at: 12), ahead.point(at: 12) - ahead[0])
        return next == leg ^ 1 ? 180 : atan2(arriving.cross(going), arriving.dot(going)) * 180 / .pi
    }

    /// A long, wide street near the middle.
    var start: Leg {
        let middle = streets.map { $0.points[0] }.reduce(Point(0, 0), +) * (1 / Double(streets.count))
        func appeal(_ index: Int) -> Double {
            min(lengths[index], 150) * min(streets[index].width, 8) - (streets[index].points[0] - middle).length
        }
        return 2 * (streets.indices.max { appeal($0) < appeal($1) } ?? 0)
    }

    /// The shortest way from the end of `leg` to a leg that is wanted, with no turning back but at dead ends.
    func path(after leg: Leg, to isWanted: (Leg) -> Bool) -> [Leg]? {
        var cameFrom: [Leg: Leg] = [:]
        // Kept with the nearest last. A street map's frontier is short, so inserting into it is cheap.
        var frontier: [(metres: Double, leg: Leg, from: Leg)] = [(0, leg, -1)]
        while let (metres, current, previous) = frontier.popLast() {
            guard cameFrom[current] == nil else { continue }
            cameFrom[current] = previous
            if previous >= 0, isWanted(current) {
                return sequence(first: current) { cameFrom[$0].flatMap { $0 == leg ? nil : $0 } }.reversed()
            }
            let others = leaving[end(of: current)].filter { $0 != current ^ 1 }
            for next in others.isEmpty ? [current ^ 1] : others where cameFrom[next] == nil {
                let total = metres + lengths[next / 2]
                frontier.insert((total, next, current), at: (frontier.lastIndex { $0.metres > total } ?? -1) + 1)
            }
        }
        return nil
    }
}

extension StreetMap: Codable {
    private struct Stored: Codable {
        let origin: Coordinate
        let streets: [Street]
        let places: [Place]
    }

    public init(from decoder: any Decoder) throws {
        let stored = try Stored(from: decoder)
        let junctions = 0..<2 * stored.streets.count
        guard !stored.streets.isEmpty,
            stored.streets.allSatisfy({ $0.points.count >= 2 && junctions ~= $0.from && junctions ~= $0.to })
        else { throw Problem("Its streets do not join up.") }
        self.init(origin: stored.origin, streets: stored.streets, places: stored.places)
    }

    public func encode(to encoder: any Encoder) throws {
        try Stored(origin: origin, streets: streets, places: places).encode(to: encoder)
    }
}
