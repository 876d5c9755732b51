import Foundation
import Quantities

/// A road as it is ridden: samples at even distances, with smoothed heights.
///
/// A distance `along` is in metres from its start, and a grade is rise over run.
public struct Route: Equatable, Sendable {
    /// A place between two samples.
    public struct Location: Sendable {
        /// The sample before it.
        public let index: Int
        /// How much of the way to the next sample it has come, from 0 to 1.
        public let share: Double

        /// The value here, of something that has one for each sample.
        public func interpolate(_ values: [Double]) -> Double {
            values[index] + (values[index + 1] - values[index]) * share
        }
    }

    public static let mostMetres = 2_000_000.0
    static let leastMetres = 20.0
    /// Samples lie a little closer, so that the last falls on the end.
    static let usualSpacing = 10.0

    public var name: String
    public let metres: Double
    /// With the jumps between a file's segments closed up.
    public let points: [Point]
    /// In metres, one for each point.
    public let elevations: [Double]
    /// Where each sample really lies. A capture leaves them out, because a route may start at someone's door.
    public var places: [Coordinate]?

    /// The metres from one sample to the next.
    public var spacing: Double { metres / Double(points.count - 1) }

    /// The metres climbed from end to end.
    public var ascent: Double { ascent(from: 0, to: metres) }

    /// Uphill.
    public var steepestGrade: Double {
        let grades = zip(elevations, elevations.dropFirst()).map { before, after in (after - before) / spacing }
        return grades.max() ?? 0
    }

    /// Whether it can be ridden and drawn. For one that comes from outside, as in a capture.
    public var isSound: Bool {
        guard points.count >= 2, elevations.count == points.count else { return false }
        if let places, places.count != points.count { return false }
        guard (Self.leastMetres...Self.mostMetres).contains(metres) else { return false }
        guard spacing >= 1, spacing <= Self.usualSpacing + 0.1 else { return false }
        guard elevations.allSatisfy({ abs($0) < 1e6 }) else { return false }
        return points.segments.allSatisfy { $0.length < 1000 }
    }

    /// Past its end a route is ridden back the way it came, and so on.
    public func along(afterRiding ridden: Double) -> Double {
        abs(remainder(ridden, 2 * metres))
    }

    /// A distance beyond either end gives that end.
    public func locate(_ along: Double) -> Location {
        let samples = along / spacing
        let index = Int(rounding: samples.rounded(.down)).clamped(to: 0...(points.count - 2))
        let share = (samples - Double(index)).clamped(to: 0...1)
        return Location(index: index, share: share)
    }

    /// The point that many metres from the start. A distance beyond either end gives that end.
    public func point(at along: Double) -> Point {
        let location = locate(along)
        return points[location.index] + offset(of: location)
    }

    /// The height in metres, that many metres from the start. A distance beyond either end gives that end.
    public func elevation(at along: Double) -> Double {
        locate(along).interpolate(elevations)
    }

    /// Nil if the route does not say where it lies.
    public func place(at along: Double) -> Coordinate? {
        let location = locate(along)
        return places?[location.index].moved(by: offset(of: location))
    }

    /// In the direction of travel, so that the way back down a climb is negative.
    public func grade(afterRiding ridden: Double) -> Double {
        let before = max(0, ridden - spacing / 2)
        let after = ridden + spacing / 2
        let rise = elevation(at: along(afterRiding: after)) - elevation(at: along(afterRiding: before))
        return rise / (after - before)
    }

    /// The metres climbed between two distances along it.
    public func ascent(from start: Double, to end: Double) -> Double {
        let firstPassed = locate(start).index + 1
        let lastPassed = locate(end).index
        var total = 0.0
        var previous = elevation(at: start)
        for index in stride(from: firstPassed, through: lastPassed, by: 1) {
            total += max(0, elevations[index] - previous)
            previous = elevations[index]
        }
        return total + max(0, elevation(at: end) - previous)
    }

    /// From the sample before it.
    private func offset(of location: Location) -> Point {
        (points[location.index + 1] - points[location.index]) * location.share
    }
}
