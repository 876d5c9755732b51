import Foundation
import Meshes

/// In metres.
private enum CarSize {
    static let axles = [-1.3, 1.3]
    static let halfTrack = 0.88
    static let wheelRadius = 0.33
    static let lamps = [-0.62, 0.62]
}

extension Mesh {
    mutating func addCar(on bay: Stand, _ paint: Colour) {
        addBlock(on: bay, ahead: -1.9...1.9, up: 0.15...0.3, left: -0.8...0.8, Palette.tyre)
        addBlock(on: bay, ahead: -2.1...2.1, up: 0.28...0.92, left: -0.86...0.86, taper: 0.1, paint)
        addBlock(
            on: bay, ahead: -1.7...1.1, up: 0.92...1.45, left: -0.8...0.8, taper: 0.55, Palette.carGlass, top: paint)
        for axle in CarSize.axles {
            addBlock(on: bay, ahead: (axle - 0.2)...(axle + 0.2), up: 0...0.3, left: -0.86...0.86, Palette.tyre)
            for side in [-1.0, 1.0] {
                addDisc(on: bay, axle: axle, left: side * CarSize.halfTrack, radius: CarSize.wheelRadius, Palette.tyre)
                addDisc(on: bay, axle: axle, left: side * (CarSize.halfTrack + 0.02), radius: 0.19, Palette.hubcap)
            }
        }
        for lamp in CarSize.lamps {
            let width = (lamp - 0.17)...(lamp + 0.17)
            addBlock(on: bay, ahead: -2.09...(-2), up: 0.66...0.8, left: width, Palette.tailLight)
            addBlock(on: bay, ahead: 2...2.09, up: 0.62...0.76, left: width, Palette.post)
        }
    }

    private mutating func addDisc(on bay: Stand, axle: Double, left: Double, radius: Double, _ colour: Colour) {
        let corners = (0..<10).map { (corner: Int) -> Vector in
            let radians = Double(corner) * .pi / 5
            return bay.place(
                ahead: axle + radius * cos(radians), up: CarSize.wheelRadius + radius * sin(radians), left: left)
        }
        addFace(corners, colour, facing: bay.place(left: left) - bay.foot)
    }
}
