/// Streets to ride, and what stands beside them.
public struct City: Sendable {
    /// An outline, raised to a flat roof.
    public struct Building: Sendable {
        /// A ring inside another is a courtyard.
        public let rings: [[Point]]
        /// Metres from the ground to its underside, which is more than 0 for an arch or an overhang.
        public let base: Double
        /// Metres from the ground to its roof.
        public let height: Double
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
    public let streets: StreetMap
    public let buildings: [Building]
    public let areas: [Area]
    public let trees: [Point]
}

extension City {
    /// Streets with nothing beside them, which is all that a capture holds.
    public init(bare streets: StreetMap) {
        self.init(name: "", streets: streets, buildings: [], areas: [], trees: [])
    }
}
