import Foundation
import Meshes

/// The cyclist's bike, in metres.
enum RoadBike {
    static let bottomBracket = Vector(-0.09, 0.27, 0)
    static let saddle = Vector(-0.31, 0.93, 0)
    static let handlebar = Vector(0.52, 0.93, 0)
    static let crankLength = 0.17

    private static let rearHub = Vector(-0.5, 0.34, 0)
    private static let frontHub = Vector(0.51, 0.34, 0)
    private static let seatCluster = Vector(-0.26, 0.78, 0)
    private static let headTubeTop = Vector(0.35, 0.84, 0)
    private static let forkCrown = Vector(0.39, 0.71, 0)

    private static let paint = Colour(0xFFFFFF).finished(.jersey)
    private static let black: Colour = 0x2B2D31

    /// All but the cranks, which turn.
    static var mesh: Mesh {
        var mesh = Mesh()
        addMainTubes(to: &mesh)
        for side in Side.allCases {
            let hubEnd = Vector(0, 0, 0.05).on(side)
            addStaysAndFork(to: &mesh, hubEnd: hubEnd)
            addHalfOfHandlebar(to: &mesh, outward: hubEnd * 4.2)
        }
        addSeatPostAndStem(to: &mesh)
        addSaddle(to: &mesh)
        for hub in [rearHub, frontHub] {
            mesh.addSkin(over: tyreRings(round: hub), black)
        }
        return mesh
    }

    /// With their pedals, round the origin.
    static var cranks: Mesh {
        var mesh = Mesh()
        for side in Side.allCases {
            let axleEnd = Vector(0, 0, 0.06).on(side)
            let pedal = Vector(crankLength, 0, 0.075) * side.sign
            let pedalEnd = pedal + Vector(0, 0, 0.08).on(side)
            mesh.addRod(from: axleEnd, to: pedal, radius: 0.013, black)
            mesh.addRod(from: pedal, to: pedalEnd, radius: 0.014, black)
        }
        return mesh
    }

    private static func addMainTubes(to mesh: inout Mesh) {
        let radius = 0.021
        mesh.addRod(from: bottomBracket, to: seatCluster, radius: radius, paint)
        mesh.addRod(from: seatCluster, to: headTubeTop, radius: radius, paint)
        mesh.addRod(from: bottomBracket, to: forkCrown, radius: radius, paint)
        mesh.addRod(from: headTubeTop, to: forkCrown, radius: radius, paint)
    }

    private static func addStaysAndFork(to mesh: inout Mesh, hubEnd: Vector) {
        let radius = 0.012
        mesh.addRod(from: seatCluster, to: rearHub + hubEnd, radius: radius, paint)
        mesh.addRod(from: bottomBracket, to: rearHub + hubEnd, radius: radius, paint)
        mesh.addRod(from: forkCrown, to: frontHub + hubEnd, radius: radius, paint)
    }

    private static func addHalfOfHandlebar(to mesh: inout Mesh, outward: Vector) {
        let corner = handlebar + outward
        let drop = [Vector.zero, Vector(0.08, -0.02, 0), Vector(0.08, -0.11, 0), Vector(-0.04, -0.14, 0)]
        let bends = [handlebar] + drop.map { corner + $0 }
        for (start, end) in zip(bends, bends.dropFirst()) {
            mesh.addRod(from: start, to: end, radius: 0.014, black)
        }
    }

    private static func addSeatPostAndStem(to mesh: inout Mesh) {
        let radius = 0.015
        let steererTop = headTubeTop + Vector(-0.02, 0.07, 0)
        mesh.addRod(from: seatCluster, to: saddle, radius: radius, black)
        mesh.addRod(from: headTubeTop, to: steererTop, radius: radius, black)
        mesh.addRod(from: steererTop, to: handlebar, radius: radius, black)
    }

    private static func addSaddle(to mesh: inout Mesh) {
        let tail = Solid.Bead(saddle - Vector(0.08, 0, 0), 0.022, spread: 0.045)
        let nose = Solid.Bead(saddle + Vector(0.15, 0, 0), 0.016)
        mesh.add(Solid([tail, nose], black).mesh(sides: 12))
    }

    /// Cross-sections all the way round the wheel, the first again as the last.
    private static func tyreRings(round hub: Vector) -> [[Vector]] {
        (0...32).map { ring -> [Vector] in
            let roundWheel = Double(ring) * .pi / 16
            return (0..<8).map { corner -> Vector in
                let roundTyre = Double(corner) * .pi / 4
                let radius: Double = 0.312 + 0.028 * cos(roundTyre)
                let sideways: Double = -0.017 * sin(roundTyre)
                return hub + Vector(radius * cos(roundWheel), radius * sin(roundWheel), sideways)
            }
        }
    }
}
