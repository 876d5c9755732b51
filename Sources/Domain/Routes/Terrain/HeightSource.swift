/// Something that knows how high the land is.
public protocol HeightSource {
    /// In metres above the sea. Nil where it does not know.
    func height(at place: Coordinate) -> Double?
}

/// A place that real land can be laid under.
public protocol Locatable {
    /// Spots all over it, at most a few hundred metres apart. Empty if it does not say where it lies.
    var footprint: [Coordinate] { get }
}

extension Route: Locatable {
    public var footprint: [Coordinate] {
        guard let places else { return [] }
        return stride(from: 0, to: places.count, by: 10).map { places[$0] } + places.suffix(1)
    }
}

extension City: Locatable {
    public var footprint: [Coordinate] {
        streets.streets.flatMap { street in
            [street.points[0], street.points[street.points.count / 2]].map(streets.origin.moved)
        }
    }
}
