import Foundation

/// A recorded position.
struct Place: Equatable {
    private static let radiansPerSemicircle = Double.pi / 180 / Channel.semicirclesPerDegree
    private static let earthRadiusMetres = 6_371_008.8

    /// In radians.
    private let latitude: Double
    private let longitude: Double

    /// Takes semicircles. Nil also for two zeros, which a device writes when it has no fix.
    init?(latitude: Int?, longitude: Int?) {
        guard let latitude, let longitude, latitude != 0 || longitude != 0 else { return nil }
        self.latitude = Double(latitude) * Self.radiansPerSemicircle
        self.longitude = Double(longitude) * Self.radiansPerSemicircle
    }

    init?(in recording: Recording, at row: Int) {
        self.init(latitude: recording[.latitude][row], longitude: recording[.longitude][row])
    }

    /// It takes the earth as flat, which over a few kilometres is as good as true.
    func metres(from other: Place) -> Double {
        let north = latitude - other.latitude
        let turnTheShortWay = remainder(longitude - other.longitude, 2 * .pi)
        let east = turnTheShortWay * cos(latitude)
        return Self.earthRadiusMetres * hypot(north, east)
    }
}
