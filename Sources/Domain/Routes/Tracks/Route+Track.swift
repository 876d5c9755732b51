import Quantities

extension Route {
    /// A point of a recorded or planned track.
    public struct TrackPoint: Sendable {
        public var place: Coordinate
        /// In metres. Nil where the track gives none.
        public var elevation: Double?

        public init(place: Coordinate, elevation: Double?) {
            self.place = place
            self.elevation = elevation
        }
    }

    /// The width of the bell curve that smooths the heights. Less leaves the steps of elevation models in the grade.
    private static let smoothingMetres = 70.0

    /// Stray points and false heights are left out. Missing heights are drawn between their neighbours; with none at
    /// all the road is flat.
    public init(name: String, segments: [[TrackPoint]]) throws(Problem) {
        try self.init(name: name, segmentsWithoutStrays: segments.map(StrayPoints.removed))
    }

    init(name: String, segmentsWithoutStrays segments: [[TrackPoint]]) throws(Problem) {
        let track = Track(joining: segments.map(FalseHeights.removed))
        guard track.metres >= Self.leastMetres else {
            throw Problem("It holds no route: that takes a track of at least 20 m.")
        }
        guard track.metres <= Self.mostMetres else {
            throw Problem("It is over 2,000 km long. Split it into stages.")
        }
        let steps = Int((track.metres / Self.usualSpacing).rounded(.up))
        let spacing = track.metres / Double(steps)
        let marks = (0...steps).map { track.metres * Double($0) / Double(steps) }
        let elevations = gaussianSmoothed(track.elevations(at: marks), width: Self.smoothingMetres / spacing)
        self.init(
            name: name,
            metres: track.metres,
            points: track.points(at: marks),
            elevations: elevations.map { $0.rounded(places: 3) },
            places: track.places(at: marks)
        )
        // Each segment's heights go on from the last one's, so they can add up to more than could be stored.
        guard isSound else {
            throw Problem("Its segments climb or fall over 1,000 km in all. Check its heights.")
        }
    }
}

/// A file's segments as one line, with the jumps between them closed up.
private struct Track {
    private(set) var metres = 0.0
    private var points = Profile<Point>()
    private var places = Profile<Coordinate>()
    private var elevations = Profile<Double>()

    init(joining segments: [[Route.TrackPoint]]) {
        for segment in segments where segment.count > 1 {
            append(segment)
        }
    }

    func points(at marks: [Double]) -> [Point] {
        points.values(at: marks) { start, end, share in
            start.mixed(with: end, share).roundedToDecimetres
        }
    }

    func places(at marks: [Double]) -> [Coordinate] {
        places.values(at: marks) { start, end, share in
            let place = start.moved(by: start.offset(of: end) * share)
            return Coordinate(place.latitude.rounded(places: 7), place.longitude.rounded(places: 7))
        }
    }

    func elevations(at marks: [Double]) -> [Double] {
        guard elevations.last != nil else { return Array(repeating: 0, count: marks.count) }
        return elevations.values(at: marks) { start, end, share in
            start + (end - start) * share
        }
    }

    private mutating func append(_ segment: [Route.TrackPoint]) {
        let lift = lift(of: segment)
        var point = points.last ?? .zero
        var previous = segment[0].place
        for trackPoint in segment {
            metres += previous.metres(to: trackPoint.place)
            point = point + previous.offset(of: trackPoint.place)
            previous = trackPoint.place
            points.append(point, at: metres)
            places.append(trackPoint.place, at: metres)
            if let elevation = trackPoint.elevation {
                elevations.append(elevation + lift, at: metres)
            }
        }
    }

    /// Heights go on from the last segment's, so that a jump makes no cliff.
    private func lift(of segment: [Route.TrackPoint]) -> Double {
        guard let last = elevations.last, let first = segment.lazy.compactMap(\.elevation).first else { return 0 }
        return last - first
    }
}

/// Values that are known at uneven distances along a track.
private struct Profile<Value> {
    private struct Known {
        let value: Value
        let metres: Double
    }

    private var known: [Known] = []

    var last: Value? { known.last?.value }

    mutating func append(_ value: Value, at metres: Double) {
        known.append(Known(value: value, metres: metres))
    }

    /// It must know at least one value, and the marks must rise.
    func values(at marks: [Double], mix: (_ start: Value, _ end: Value, _ share: Double) -> Value) -> [Value] {
        var index = 0
        return marks.map { mark in
            while index + 2 < known.count, known[index + 1].metres < mark {
                index += 1
            }
            let before = known[index]
            let after = known[min(index + 1, known.count - 1)]
            let share = (mark - before.metres) / max(after.metres - before.metres, 1e-9)
            return mix(before.value, after.value, share.clamped(to: 0...1))
        }
    }
}
