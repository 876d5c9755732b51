import Quantities

/// A connected graph of streets, all of which can be ridden both ways. Streets and junctions are known by number.
public struct StreetMap: Equatable, Sendable {
    /// How a stretch of street meets the ground.
    public enum Structure: Sendable {
        case open
        case bridge
        case tunnel
    }

    /// The stretch between two junctions.
    public struct Street: Equatable, Sendable {
        static let widestPath = 4.0

        /// The junction at its first point.
        public let from: Int
        /// The junction at its last point.
        public let to: Int
        public let points: [Point]
        /// Empty if it has none.
        public let name: String
        /// In metres.
        public let width: Double
        /// One for each segment, or none if it is open all along.
        var structures: [Structure] = []
        /// Nil in a capture, and in a city that release 1 stored.
        var source: StreetSource?

        /// Too narrow for cars.
        public var isPath: Bool { width <= Self.widestPath }

        /// Of the segment that begins at the point with that index.
        public func structure(ofSegment index: Int) -> Structure { structures[safe: index] ?? .open }

        /// That many metres from its first point.
        public func structure(at metres: Double) -> Structure {
            structures.isEmpty ? .open : samples(at: [metres])[0].structure
        }

        /// At each of those rising distances from its first point. It walks the street once.
        public func samples(at marks: [Double]) -> [(point: Point, structure: Structure)] {
            var index = 0
            var metresBefore = 0.0
            var segment: Segment { Segment(points[index], points[index + 1]) }
            return marks.map { mark in
                while index + 2 < points.count, metresBefore + segment.length < mark {
                    metresBefore += segment.length
                    index += 1
                }
                let along = (mark - metresBefore).clamped(to: 0...segment.length)
                return (segment.start + segment.direction * along, structure(ofSegment: index))
            }
        }
    }

    /// Somewhere that a courier can be sent.
    public struct Place: Equatable, Sendable {
        public let name: String
        public let junction: Int
    }

    /// Of all streets together.
    static let mostMetres = 5_000_000.0
    /// No street is so short that a ride could go round and round without moving.
    private static let shortestStreetMetres = 0.5
    /// A turn is judged over this much of each street, because streets often kink just at a junction.
    private static let turnSightMetres = 12.0

    /// Where on Earth the point (0, 0) lies.
    public let origin: Coordinate
    public let streets: [Street]
    public let places: [Place]
    /// In metres, one for each street.
    public let lengths: [Double]
    /// Of all the streets together.
    public let metres: Double
    /// Nil in a city that is ridden flat.
    public internal(set) var heights: StreetHeights?
    /// The legs that leave each junction.
    public let leaving: [[Leg]]

    init(origin: Coordinate, streets: [Street], places: [Place], heights: StreetHeights? = nil) {
        self.heights = heights
        self.origin = origin
        self.streets = streets
        self.places = places
        lengths = streets.map { max(Self.shortestStreetMetres, $0.points.length) }
        metres = lengths.reduce(0, +)
        leaving = Self.legsLeavingEachJunction(of: streets)
    }

    public var bounds: BoundingBox { BoundingBox(aroundRings: streets.map(\.points)) }

    /// Where three or more streets meet.
    public var junctionCount: Int {
        leaving.count { $0.count >= 3 }
    }

    /// The same streets and places out on the open sea, without their names or the map's ids.
    var anonymous: StreetMap {
        let unnamedStreets = streets.map {
            Street(from: $0.from, to: $0.to, points: $0.points, name: "", width: $0.width, structures: $0.structures)
        }
        let numberedPlaces = zip(1..., places).map { number, place in
            Place(name: "Place \(number)", junction: place.junction)
        }
        let rises = heights.map { StreetHeights(profiles: $0.profiles, base: 0) }
        return StreetMap(origin: .nowhere, streets: unnamedStreets, places: numberedPlaces, heights: rises)
    }

    /// Every street, both ways.
    public var legs: Range<Leg> { 0..<Leg.forward(onStreet: streets.count) }

    /// The leg must be of this map.
    public func street(_ leg: Leg) -> Street { streets[leg.streetIndex] }

    /// In metres.
    public func length(of leg: Leg) -> Double { lengths[leg.streetIndex] }

    /// Of those streets together. A number that the map does not have counts for nothing.
    public func metres(of streets: Set<Int>) -> Double {
        // Sorted, so that the sum is rounded alike every time.
        streets.sorted().reduce(0) { $0 + (lengths[safe: $1] ?? 0) }
    }

    /// In the order that they are ridden.
    public func points(_ leg: Leg) -> [Point] {
        let points = street(leg).points
        return leg.isForward ? points : points.reversed()
    }

    /// The junction that it leads to.
    public func end(of leg: Leg) -> Int {
        leg.isForward ? street(leg).to : street(leg).from
    }

    /// Nil if the map has no such junction.
    public func point(ofJunction junction: Int) -> Point? {
        guard let leg = leaving[safe: junction]?.first else { return nil }
        return points(leg).first
    }

    /// From left to right. At a dead end the one way on is back.
    public func exits(after leg: Leg) -> [Leg] {
        let turns = waysOn(after: leg).map { (exit: $0, degrees: turn(from: leg, to: $0)) }
        return turns.sorted { $0.degrees > $1.degrees }.map(\.exit)
    }

    /// Degrees to the left, so a right turn is negative. To turn back is 180.
    public func turn(from leg: Leg, to next: Leg) -> Double {
        guard next != leg.reversed else { return 180 }
        let back = points(leg.reversed)
        let ahead = points(next)
        let arriving = back[0] - back.point(at: Self.turnSightMetres)
        let departing = ahead.point(at: Self.turnSightMetres) - ahead[0]
        return arriving.radians(to: departing) * 180 / .pi
    }

    /// The exits, in no order.
    func waysOn(after leg: Leg) -> [Leg] {
        let others = leaving[end(of: leg)].filter { $0 != leg.reversed }
        return others.isEmpty ? [leg.reversed] : others
    }

    private static func legsLeavingEachJunction(of streets: [Street]) -> [[Leg]] {
        let lastJunction = streets.map { max($0.from, $0.to) }.max() ?? 0
        var leaving = [[Leg]](repeating: [], count: lastJunction + 1)
        for (index, street) in streets.enumerated() {
            let leg = Leg.forward(onStreet: index)
            leaving[street.from].append(leg)
            leaving[street.to].append(leg.reversed)
        }
        return leaving
    }
}
