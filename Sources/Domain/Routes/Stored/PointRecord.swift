import Quantities

/// A pair of whole decimetres, east and north. A city holds very many, so they have no keys.
struct PointRecord: Codable {
    private static let decimetresPerMetre = 10.0

    let point: Point

    init(_ point: Point) {
        self.point = point
    }

    init(from decoder: any Decoder) throws {
        var pair = try decoder.unkeyedContainer()
        let east = try Double(pair.decode(Int32.self))
        let north = try Double(pair.decode(Int32.self))
        point = Point(east / Self.decimetresPerMetre, north / Self.decimetresPerMetre)
    }

    func encode(to encoder: any Encoder) throws {
        var pair = encoder.unkeyedContainer()
        try pair.encode(Int32(rounding: point.x * Self.decimetresPerMetre))
        try pair.encode(Int32(rounding: point.y * Self.decimetresPerMetre))
    }
}
