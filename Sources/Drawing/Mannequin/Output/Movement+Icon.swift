import Foundation
import Meshes
import TextFormats

extension Movement {
    /// A square SVG picture of the pose that stands for the exercise.
    public var icon: Markup {
        let posture = Solver.solve(iconPose, among: props, isNearlySolved: false)
        let drawing: IconDrawing = IconDrawing(
            posture: posture,
            props: props + iconPose.props,
            cameraDegrees: iconCamera ?? camera,
            cropsLegs: iconPose.hangsWithIdleLegs
        )
        return drawing.markup
    }
}

extension KeyPose {
    /// Such poses differ only in the arms, which are too small to tell apart in a picture of the whole body.
    fileprivate var hangsWithIdleLegs: Bool {
        let mostIdleBend: Double = radians(degrees: 30)
        let isGripping: Bool = contacts.contains { $0.spot == .grip }
        let areFeetFree: Bool = contacts.allSatisfy { $0.spot.bone.limb != .leg }
        let bends: [Double] = [Joint.hip, .knee].map { values[$0.index(.right)] }
        return isGripping && areFeetFree && bends.allSatisfy { $0 < mostIdleBend }
    }
}

/// The outline of each part of a figure, drawn from the back to the front.
private struct IconDrawing {
    /// A convex thing as the camera sees it, with y pointing down.
    private struct Outline {
        let corners: [PlanePoint]
        /// Greater for what is nearer.
        let depth: Double

        init(of points: [Vector], seenThrough view: Rotation) {
            let seen = points.map(view.turn)
            corners = convexHull(of: seen.map { PlanePoint($0.x, -$0.y) })
            depth = seen.map(\.z).reduce(0, +) / Double(max(1, seen.count))
        }
    }

    private struct BodyPart {
        let outline: Outline
        let link: Skeleton.Link
    }

    private static let pixels = 400
    /// The picture's width as a multiple of the figure's.
    private static let margin = 1.14
    /// The camera looks down by this many radians.
    private static let tilt = 0.12

    private let view: Rotation
    private let props: [Prop]
    private let parts: [BodyPart]
    /// What the picture shows: a square of that many metres round that point.
    private let width: Double
    private let middle: PlanePoint

    init(posture: Posture, props: [Prop], cameraDegrees: Double, cropsLegs: Bool) {
        self.props = props
        view = Rotation.about(.unitX, radians: Self.tilt) * .about(.up, radians: radians(degrees: -cameraDegrees))
        parts = Self.bodyParts(in: posture, seenThrough: view)
        let framed: [BodyPart] = cropsLegs ? parts.filter { $0.link.bone.limb != .leg } : parts
        let bounds = Bounds(of: framed.flatMap(\.outline.corners))
        width = bounds.size.max() * Self.margin
        middle = bounds.middle
    }

    var markup: Markup {
        """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 \(Self.pixels) \(Self.pixels)">\
        <path d="\(pathData(of: mat))" fill="#8b96a3" opacity=".22"/>\
        <g fill="#8b96a3" opacity=".55">\(props.map(path(ofProp:)))</g>\
        <g stroke="#8f4110" stroke-width="2.5" stroke-linejoin="round">\(parts.map(path(ofPart:)))</g>\
        </svg>
        """
    }

    private static func bodyParts(in posture: Posture, seenThrough view: Rotation) -> [BodyPart] {
        var parts: [BodyPart] = []
        for (index, link) in Skeleton.links.enumerated() {
            let placement = posture.bones[index]
            for solid in Carving.solids[index] {
                let points = solid.mesh(sides: 12).vertices.map { placement.place($0.position) }
                parts.append(BodyPart(outline: Outline(of: points, seenThrough: view), link: link))
            }
        }
        return parts.sorted { $0.outline.depth < $1.outline.depth }
    }

    /// An ellipse on the floor, nearly as wide as the picture from whatever side it is seen.
    private var mat: Outline {
        let cornerCount = 24
        let ontoFloor = Vector(1, 0, 1)
        let rim = (0..<cornerCount).map { corner -> Vector in
            let angle = Double(corner) * .pi / Double(cornerCount / 2)
            let across: Double = middle.x + cos(angle) * width * 0.47
            let toward: Double = sin(angle) * 0.4
            return view.inverse.turn(Vector(across, 0, toward)) * ontoFloor
        }
        return Outline(of: rim, seenThrough: view)
    }

    private func path(ofProp prop: Prop) -> Markup {
        let outline = Outline(of: prop.mesh.vertices.map(\.position), seenThrough: view)
        return "<path d=\"\(pathData(of: outline))\"/>"
    }

    /// The left limbs are the far ones, and darker.
    private func path(ofPart part: BodyPart) -> Markup {
        let fill = part.link.side == .left ? "#d9722b" : "#ff9a4d"
        return "<path d=\"\(pathData(of: part.outline))\" fill=\"\(fill)\"/>"
    }

    private func pathData(of outline: Outline) -> String {
        let corners = outline.corners.map { corner -> String in
            let fromMiddle: PlanePoint = (corner - middle) / width
            let pixel: PlanePoint = (fromMiddle + 0.5) * Double(Self.pixels)
            return "\(Int(pixel.x)) \(Int(pixel.y))"
        }
        return "M\(corners.joined(separator: " "))z"
    }
}
