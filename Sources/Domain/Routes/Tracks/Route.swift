import Foundation
import Quantities

/// A road as it is ridden: samples at even distances, with smoothed heights. The coded form is stored.
public struct Route: Equatable, Codable, Sendable {
    public typealias TrackPoint = (place: Coordinate, elevation: Double?)

    public static let mostMetres = 2_000_000.0
    private static let usualSpacing = 10.0
    /// The width of the bell curve that smooths the heights. Less leaves the steps of elevation models in the grade.
    private static let smoothingMetres = 70.0

    public var name: String
    public let metres: Double
    /// With the jumps between a file's segments closed up.
    public let points: [Point]
    public let elevations: [Double]
    /// Where each sample really lies. A capture leaves them out, because a route may start at someone's door.
    public var places: [Coordinate]?

    init(name: String, metres: Double, points: [Point], elevations: [Double], places: [Coordinate]?) {
        self.name = name
        self.metres = metres
        self.points = points
        self.elevations = elevations
        self.places = places
    }

    /// Missing heights are drawn between their neighbours; with none at all the road is flat.
    public init(name: String, segments: [[TrackPoint]]) throws(Problem) {
        var track: [(metres: Double, point: Point, place: Coordinate, elevation: Double?)] = []
        var lastHeight: Double?
        for segment in segments where segment.count > 1 {
            // Heights go on from the last segment's, so that a jump makes no cliff.
            let lift =
                lastHeight.flatMap { last in segment.lazy.compactMap(\.elevation).first.map { last - $0 } } ?? 0
            lastHeight = segment.compactMap(\.elevation).last.map { $0 + lift } ?? lastHeight
            for (index, sample) in segment.enumerated() {
                let (last, from) = (track.last, segment[max(0, index - 1)].place)
                let (step, point) = (
                    from.metres(to: sample.place), (last?.point ?? Point(0, 0)) + from.offset(of: sample.place)
                )
                track.append(((last?.metres ?? 0) + step, point, sample.place, sample.elevation.map { $0 + lift }))
            }
        }
        guard let total = track.last?.metres, total >= 20 else {
            throw Problem("It holds no route: that takes a track of at least 20 m.")
        }
        guard total <= Self.mostMetres else { throw Problem("It is over 2,000 km long. Split it into stages.") }
        let count = Int((total / Self.usualSpacing).rounded(.up))
        let marks = (0...count).map { total * Double($0) / Double(count) }
        let known = track.compactMap { sample in sample.elevation.map { (sample.metres, $0) } }
        let heights = known.isEmpty ? marks.map { _ in 0 } : Self.sample(known, at: marks) { $0 + ($1 - $0) * $2 }
        (self.name, metres) = (name, total)
        points = Self.sample(track.map { ($0.metres, $0.point) }, at: marks) { ($0 + ($1 - $0) * $2).stored }
        elevations = Self.smoothed(heights, width: Self.smoothingMetres / (total / Double(count))).map {
            $0.rounded(places: 3)
        }
        places = Self.sample(track.map { ($0.metres, $0.place) }, at: marks) { start, end, part in
            let place = start.moved(by: start.offset(of: end) * part)
            return Coordinate(place.latitude.rounded(places: 7), place.longitude.rounded(places: 7))
        }
    }

    public var spacing: Double { metres / Double(points.count - 1) }
    public var ascent: Double { ascent(from: 0, to: metres) }
    public var steepestGrade: Double { zip(elevations, elevations.dropFirst()).map { ($1 - $0) / spacing }.max() ?? 0 }

    /// For one that comes from outside, as in a capture.
    public var isSound: Bool {
        points.count >= 2 && elevations.count == points.count && places?.count ?? points.count == points.count
            && 20...Self.mostMetres ~= metres
            && 1...Self.usualSpacing + 0.1 ~= spacing && elevations.allSatisfy { abs($0) < 1e6 }
            && zip(points, points.dropFirst()).allSatisfy { ($1 - $0).length < 1000 }
    }

    /// Past its end a route is ridden back the way it came, and so on.
    public func along(afterRiding ridden: Double) -> Double { abs(remainder(ridden, 2 * metres)) }

    /// The sample before that place, and how far it is to the next one, from 0 to 1.
    public func locate(_ along: Double) -> (index: Int, part: Double) {
        let index = Int(rounding: (along / spacing).rounded(.down)).clamped(to: 0...points.count - 2)
        return (index, (along / spacing - Double(index)).clamped(to: 0...1))
    }

    public func point(at along: Double) -> Point {
        let (index, part) = locate(along)
        return points[index] + (points[index + 1] - points[index]) * part
    }

    public func elevation(at along: Double) -> Double {
        let (index, part) = locate(along)
        return elevations[index] + (elevations[index + 1] - elevations[index]) * part
    }

    public func place(at along: Double) -> Coordinate? {
        let (index, part) = locate(along)
        return places.map { $0[index].moved(by: (points[index + 1] - points[index]) * part) }
    }

    public func grade(afterRiding ridden: Double) -> Double {
        let (before, after) = (max(0, ridden - spacing / 2), ridden + spacing / 2)
        return (elevation(at: along(afterRiding: after)) - elevation(at: along(afterRiding: before))) / (after - before)
    }

    public func ascent(from start: Double, to end: Double) -> Double {
        var (total, last) = (0.0, elevation(at: start))
        for height in elevations[(locate(start).index + 1)...].prefix(max(0, locate(end).index - locate(start).index))
            + [elevation(at: end)]
        {
            (total, last) = (total + max(0, height - last), height)
        }
        return total
    }

    private static func sample<Value>(
        _ known: [(Double, Value)], at marks: [Double], mix: (Value, Value, Double) -> Value
    ) -> [Value] {
        var index = 0
        return marks.map { mark in
            while index + 2 < known.count, known[index + 1].0 < mark { index += 1 }
            let (before, after) = (known[index], known[min(index + 1, known.count - 1)])
            return mix(before.1, after.1, ((mark - before.0) / max(after.0 - before.0, 1e-9)).clamped(to: 0...1))
        }
    }

    /// Beyond each end the road goes on as its own mirror image, turned over, which keeps both ends at their height.
    private static func smoothed(_ values: [Double], width: Double) -> [Double] {
        let (reach, last) = (min(values.count - 1, Int(width * 3)), values.count - 1)
        let weights = (-reach...reach).map { exp(-Double($0 * $0) / (2 * width * width)) }
        let padded = (-reach...last + reach).map {
            $0 < 0 ? 2 * values[0] - values[-$0] : $0 > last ? 2 * values[last] - values[2 * last - $0] : values[$0]
        }
        let total = weights.reduce(0, +)
        return values.indices.map { index in zip(weights, padded[index...]).reduce(0) { $0 + $1.0 * $1.1 } / total }
    }
}
