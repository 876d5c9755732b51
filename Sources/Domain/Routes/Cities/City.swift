/// Streets to ride, and what stands beside them.
public struct City: Sendable {
    /// An outline, raised to a roof.
    public struct Building: Sendable {
        /// The raw values are stored.
        public enum Roof: String, Sendable {
            case flat
            case gabled
            case hipped
        }

        /// A ring inside another is a courtyard.
        public let rings: [[Point]]
        /// Metres from the ground to its underside, which is more than 0 for an arch or an overhang.
        public let base: Double
        /// Metres from the ground to its roof.
        public let height: Double
        /// Nil where the map does not say.
        public var roof: Roof?
    }

    /// A patch of ground that is not plain earth.
    public struct Area: Sendable {
        /// Later ones lie on top.
        public enum Kind: String, CaseIterable, Sendable {
            case square
            case grass
            case wood
            case water
        }

        public let kind: Kind
        /// A ring inside another is a hole.
        public let rings: [[Point]]
    }

    public var name: String
    public private(set) var streets: StreetMap
    public let buildings: [Building]
    public let areas: [Area]
    public let trees: [Point]
    /// Its rings run clockwise, and those of its islands anticlockwise. Empty inland.
    public internal(set) var sea: [[Point]] = []
    /// Nil in a city that is ridden flat.
    public private(set) var ground: Ground?

    /// With hills that the trainer feels. It stays the same city, with the same streets.
    public func standing(on ground: Ground) -> City {
        var city = self
        city.ground = ground
        city.streets.heights = StreetHeights(of: streets, on: ground, isBySea: !sea.isEmpty)
        return city
    }

    /// Of the sea within that box, in square metres.
    public func seaArea(within box: BoundingBox) -> Double {
        max(0, -sea.reduce(0) { $0 + $1.clipped(to: box).signedArea })
    }
}

extension City {
    /// Streets with nothing beside them, which is all that a capture holds.
    public init(bare streets: StreetMap) {
        self.init(name: "", streets: streets, buildings: [], areas: [], trees: [])
    }
}
