import Meshes

extension Prop {
    /// Of a chair or a bench.
    static let seatHeight: Double = 0.45

    static func table(x: ClosedRange<Double>, height: Double, halfWidth: Double = 0.45) -> [Prop] {
        let thickness = 0.04
        let underside = height - thickness
        // Each leg stands 2 cm in from the edges.
        let legXs = [x.lowerBound + 0.02, x.upperBound - 0.06]
        let legZs = [-halfWidth + 0.02, halfWidth - 0.06]

        var parts: [Prop] = []
        for legX in legXs {
            for legZ in legZs {
                let foot = Vector(legX, 0, legZ)
                parts.append(.box(low: foot, high: Vector(legX + thickness, underside, legZ + thickness)))
            }
        }
        let top = box(low: Vector(x.lowerBound, underside, -halfWidth), high: Vector(x.upperBound, height, halfWidth))
        return parts + [top]
    }

    /// `front` and `back` are the x of its seat's edges. It may face either way.
    static func chair(front: Double, back: Double, height: Double = 0.82) -> [Prop] {
        let halfWidth = 0.26
        let seat = table(x: min(front, back)...max(front, back), height: seatHeight, halfWidth: halfWidth)

        let thickness = 0.03
        let backX = back < front ? back : back - thickness
        let topCorner: Vector = Vector(backX + thickness, height, halfWidth)
        let backrest = box(low: Vector(backX, seatHeight, -halfWidth), high: topCorner)
        return seat + [backrest]
    }

    /// A pull-up bar on two posts, across the origin.
    static func bar(height: Double) -> [Prop] {
        let halfWidth = 0.75
        let postRadius = 0.02
        let posts = [-halfWidth, halfWidth].map { z in
            rod(start: Vector(0, postRadius, z), end: Vector(0, height, z), radius: postRadius)
        }
        let bar = rod(start: Vector(0, height, -halfWidth), end: Vector(0, height, halfWidth), radius: 0.014)
        return posts + [bar]
    }

    /// Two rails that run along x, `z` to each side of the origin, each on two posts.
    static func parallelBars(height: Double, z: Double) -> [Prop] {
        let halfLength: Double = 0.55
        let postRadius: Double = 0.02
        var parts: [Prop] = []
        for railZ in [-z, z] {
            let back: Vector = Vector(-halfLength, height, railZ)
            let front: Vector = Vector(halfLength, height, railZ)
            parts.append(.rod(start: back, end: front, radius: 0.014))
            for top in [back, front] {
                parts.append(.rod(start: Vector(top.x, postRadius, railZ), end: top, radius: postRadius))
            }
        }
        return parts
    }

    /// A box to put the feet on.
    static func block(x: ClosedRange<Double>, height: Double) -> Prop {
        let halfWidth: Double = 0.22
        return box(low: Vector(x.lowerBound, 0, -halfWidth), high: Vector(x.upperBound, height, halfWidth))
    }

    /// A part of a piece of furniture, somewhere else. The floor, a wall and the ball stay where they are.
    func shifted(by offset: Vector) -> Prop {
        switch self {
        case .box(let low, let high, let colour):
            .box(low: low + offset, high: high + offset, colour: colour)
        case .rod(let start, let end, let radius, let colour):
            .rod(start: start + offset, end: end + offset, radius: radius, colour: colour)
        default:
            self
        }
    }
}
