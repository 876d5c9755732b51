// For callers that code the domain's types directly. These are the parts that the compiler cannot synthesise.

extension Point: Codable {
    public init(from decoder: any Decoder) throws {
        self = try PointRecord(from: decoder).point
    }

    public func encode(to encoder: any Encoder) throws {
        try PointRecord(self).encode(to: encoder)
    }
}

extension StreetMap: Codable {
    public init(from decoder: any Decoder) throws {
        self = try StreetMapRecord(from: decoder).map
    }

    public func encode(to encoder: any Encoder) throws {
        try StreetMapRecord(self).encode(to: encoder)
    }
}

extension CityRide.Wish: Codable {
    init(from decoder: any Decoder) throws {
        self = try WishRecord(from: decoder).wish
    }

    func encode(to encoder: any Encoder) throws {
        try WishRecord(self).encode(to: encoder)
    }
}
