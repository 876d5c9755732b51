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

    /// One for each of those laps, each counted from its own start.
    public func attempts(at laps: [LapTime]) -> [Attempt] {
        let starts = laps.map { $0.startSeconds.clamped(to: 0...count) }
        return zip(starts, starts.dropFirst() + [count]).map { start, end in
            let metresBefore = start > 0 ? metres(at: start - 1) ?? 0 : 0
            let covered = (start..<Swift.max(start, end)).map { (metres(at: $0) ?? 0) - metresBefore }
            return Attempt(metresEachSecond: covered.map { $0.rounded(places: 2) })
        }
    }

    /// Its heights, with the distance at which each was passed. Empty if it has none.
    public var heightProfile: [(metres: Double, height: Double)] {
        rows.compactMap { row in
            guard let metres = metres(at: row), let height = altitudeMetres(at: row) else { return nil }
            return (metres, height)
        }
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
