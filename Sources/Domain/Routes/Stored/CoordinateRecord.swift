import Quantities

struct CoordinateRecord: Codable {
    private enum CodingKeys: String, CodingKey {
        case latitude
        case longitude
    }

    let coordinate: Coordinate

    init(_ coordinate: Coordinate) {
        self.coordinate = coordinate
    }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        let latitude = try values.decode(Double.self, forKey: .latitude)
        let longitude = try values.decode(Double.self, forKey: .longitude)
        coordinate = try Self.coordinate(latitude: latitude, longitude: longitude)
    }

    static func coordinate(latitude: Double, longitude: Double) throws -> Coordinate {
        guard let coordinate = Coordinate(latitude: latitude, longitude: longitude) else {
            throw Problem("It holds a position that is not on Earth.")
        }
        return coordinate
    }

    func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(coordinate.latitude, forKey: .latitude)
        try values.encode(coordinate.longitude, forKey: .longitude)
    }
}
