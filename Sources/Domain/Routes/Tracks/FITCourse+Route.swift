import FITCodec
import Quantities

extension Route {
    private static let degreesPerSemicircle = 180 / Double(Int64(1) << 31)
    private static let altitudeUnitsPerMetre = 5.0

    /// A FIT course. One that is damaged is refused, never ridden in part.
    public static func read(
        course fit: FITFile,
        fallbackName: String
    ) throws(Problem) -> (route: Route, warnings: [String]) {
        if let damage = fit.damage {
            throw Problem("\(damage). Download or save it again.")
        }
        let records = fit.messages(FITRecord.self)
        let points = records.compactMap(trackPoint)
        let names = fit.messages(FITCourse.self).map { $0.text(.name) }
        let file = TrackFile(
            name: names.first { !$0.isEmpty },
            segments: [points],
            badPointCount: records.count - points.count
        )
        return try file.route(fallbackName: fallbackName)
    }

    private static func trackPoint(of record: FITMessage<FITRecord>) -> TrackPoint? {
        let latitude = record[.latitude].map { Double($0) * degreesPerSemicircle }
        let longitude = record[.longitude].map { Double($0) * degreesPerSemicircle }
        guard let place = Coordinate(latitude: latitude, longitude: longitude) else { return nil }
        let altitude = record[.enhancedAltitude] ?? record[.altitude]
        let metres = altitude.map { (Double($0) - Double(FITRecord.altitudeOffset)) / altitudeUnitsPerMetre }
        return TrackPoint(place: place, elevation: TrackFile.elevation(metres: metres))
    }
}
