import Foundation
import Meshes

/// A towel hung over a bar that runs along z through x = 0. Its two tails are gathered where a hand holds them.
struct Towel: Sendable {
    /// A cut across one tail, in metres.
    private struct Section {
        /// Of its middle from the plane of the bar.
        let offset: Double
        let height: Double
        let halfWidth: Double
        /// How deep its pleats are.
        let pleat: Double
    }

    /// Where it is gathered.
    static let radius: Double = 0.014

    private static let cloth: Colour = Prop.accent
    private static let stripe: Colour = 0xFFF3E6
    private static let halfThickness: Double = 0.005
    private static let cornersPerRing: Int = 36
    private static let pleatsAcross: Double = 2.5

    let barHeight: Double
    let z: Double
    let gripHeight: Double

    var top: Vector { Vector(0, barHeight, z) }
    var grip: Vector { Vector(0, gripHeight, z) }

    var mesh: Mesh {
        Mesh(joining: [tail(toward: 1, hanging: 0.22), tail(toward: -1, hanging: 0.18)])
    }

    /// `sign` is that of its x, and it hangs on for `length` metres below the hand.
    private func tail(toward sign: Double, hanging length: Double) -> Mesh {
        let drop: Double = barHeight - gripHeight
        let hem: Double = gripHeight - length
        let body: [Section] = [
            Section(offset: 0, height: barHeight + 0.022, halfWidth: 0.11, pleat: 0),
            Section(offset: 0.014, height: barHeight + 0.015, halfWidth: 0.11, pleat: 0),
            Section(offset: 0.022, height: barHeight, halfWidth: 0.11, pleat: 0.001),
            Section(offset: 0.027, height: barHeight - drop * 0.3, halfWidth: 0.1, pleat: 0.01),
            Section(offset: 0.022, height: barHeight - drop * 0.65, halfWidth: 0.065, pleat: 0.013),
            Section(offset: 0.008, height: gripHeight + 0.05, halfWidth: 0.018, pleat: 0.005),
            Section(offset: 0.008, height: gripHeight - 0.05, halfWidth: 0.018, pleat: 0.005),
            Section(offset: 0.025, height: hem + 0.07, halfWidth: 0.06, pleat: 0.012),
        ]
        let stripeEnd: Section = Section(offset: 0.029, height: hem + 0.04, halfWidth: 0.068, pleat: 0.013)
        let end: Section = Section(offset: 0.033, height: hem, halfWidth: 0.075, pleat: 0.014)

        var mesh: Mesh = Mesh()
        mesh.addSkin(over: body.map { ring($0, sign) }, Self.cloth)
        mesh.addSkin(over: (body.suffix(1) + [stripeEnd]).map { ring($0, sign) }, Self.stripe)
        mesh.addSkin(over: [stripeEnd, end].map { ring($0, sign) }, Self.cloth)
        return mesh
    }

    private func ring(_ section: Section, _ sign: Double) -> [Vector] {
        (0..<Self.cornersPerRing).map { corner -> Vector in
            let angle: Double = 2 * Double.pi * Double(corner) / Double(Self.cornersPerRing)
            let across: Double = cos(angle)
            let wave: Double = section.pleat * sin(across * Self.pleatsAcross * Double.pi)
            let x: Double = section.offset * sign + wave - Self.halfThickness * sin(angle)
            return Vector(x, section.height, z + section.halfWidth * across)
        }
    }
}
