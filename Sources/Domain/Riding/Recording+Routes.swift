import Activities
import Quantities
import Routes

extension Recording {
    /// Where it went, in metres from its start.
    public var track: [Point] {
        let places = rows.compactMap(place)
        guard let start = places.first else { return [] }
        return places.map(start.offset)
    }

    /// The metres covered after each second, up to the end of the route.
    public func ghost(finishingAfter seconds: Double) -> [Double] {
        let lastSecond = max(0, Int(rounding: seconds.rounded(.up)))
        return rows.prefix(lastSecond).map { metres(at: $0) ?? 0 }
    }

    fileprivate func place(at row: Int) -> Coordinate? {
        Coordinate(latitude: latitudeDegrees(at: row), longitude: longitudeDegrees(at: row))
    }
}

extension Route {
    /// The way that an outdoor ride went. Each stretch between two pauses is a segment of its own.
    public init(name: String, following recording: Recording) throws {
        let segments = recording.timerSpans.map { span in
            span.compactMap { row -> Route.TrackPoint? in
                guard let place = recording.place(at: row) else { return nil }
                return Route.TrackPoint(place: place, elevation: recording.altitudeMetres(at: row))
            }
        }
        try self.init(name: name, segments: segments)
    }
}
