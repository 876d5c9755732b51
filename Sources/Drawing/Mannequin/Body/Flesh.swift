import Meshes

/// Finds where one part of the body lies in another.
struct Flesh {
    /// The deepest place at which two bones meet.
    struct Overlap {
        /// Places in `Skeleton.links`.
        let links: (first: Int, second: Int)
        let balls: (first: Ball, second: Ball)
        /// Metres.
        let depth: Double
    }

    /// Within so many metres of its joint, a limb is one flesh with the trunk.
    private static let rootLengths: [Bone: Double] = [.upperArm: 0.13, .thigh: 0.16]

    /// In the order of `Skeleton.links`, each in its bone's own frame.
    private static let balls: [[Ball]] = zip(Skeleton.links, Carving.spheres).map { link, spheres in
        let rootLength: Double = rootLengths[link.bone] ?? 0
        let clearOfRoot = spheres.filter { $0.centre.length >= rootLength }
        return clearOfRoot.map { Ball($0.centre, radius: $0.radius) }
    }

    private static let bounds: [Ball] = balls.map { $0.isEmpty ? Ball(.zero, radius: 0) : Ball(round: $0) }

    /// Bones of the same limb are kept apart by the ranges of their joints.
    private static let pairs: [(first: Int, second: Int)] = {
        let solid: [Int] = Skeleton.links.indices.filter { !balls[$0].isEmpty }
        return solid.flatMap { first in
            let others: [Int] = solid.filter { $0 > first && !areOfOneLimb(first, $0) }
            return others.map { (first: first, second: $0) }
        }
    }()

    private let posture: Posture
    private let placedBounds: [Ball]
    /// Only those that have been asked for.
    private var placedBalls: [[Ball]?]

    private init(_ posture: Posture) {
        self.posture = posture
        placedBounds = zip(Self.bounds, posture.bones).map { $0.placed(by: $1) }
        placedBalls = [[Ball]?](repeating: nil, count: Skeleton.links.count)
    }

    static func overlaps(in posture: Posture, deeperThan give: Double) -> [Overlap] {
        var flesh: Flesh = Flesh(posture)
        var overlaps: [Overlap] = []
        var index: Int = 0
        while index < pairs.count {
            if let overlap = flesh.overlap(of: pairs[index], deeperThan: give) {
                overlaps.append(overlap)
            }
            index += 1
        }
        return overlaps
    }

    private static func areOfOneLimb(_ first: Int, _ second: Int) -> Bool {
        let one: Skeleton.Link = Skeleton.links[first]
        let other: Skeleton.Link = Skeleton.links[second]
        return one.bone.limb == other.bone.limb && one.side == other.side
    }

    private mutating func overlap(of links: (first: Int, second: Int), deeperThan give: Double) -> Overlap? {
        guard placedBounds[links.first].depth(in: placedBounds[links.second]) > give else { return nil }
        let firstBalls: [Ball] = balls(of: links.first, near: links.second)
        guard !firstBalls.isEmpty else { return nil }
        let secondBalls: [Ball] = balls(of: links.second, near: links.first)

        var deepest: Overlap?
        var greatestDepth: Double = give
        for first in firstBalls {
            var index: Int = 0
            while index < secondBalls.count {
                let depth: Double = first.depth(in: secondBalls[index])
                if depth > greatestDepth {
                    greatestDepth = depth
                    deepest = Overlap(links: links, balls: (first, secondBalls[index]), depth: depth)
                }
                index += 1
            }
        }
        return deepest
    }

    private mutating func balls(of link: Int, near other: Int) -> [Ball] {
        let placement: Placement = posture.bones[link]
        let placed: [Ball] = placedBalls[link] ?? Self.balls[link].map { $0.placed(by: placement) }
        placedBalls[link] = placed
        let bound: Ball = placedBounds[other]
        return placed.filter { $0.depth(in: bound) > 0 }
    }
}
