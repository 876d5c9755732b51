import Meshes
import Routes

/// What is painted on one street, and what stands along it.
struct StreetFurniture {
    private static let paintLift = 0.035
    private static let narrowestWithCentreLine = 6.0
    private static let dashSpacing = 7.0
    private static let lampSpacing = 27.0
    private static let parkingSpacing = 5.8
    private static let narrowestWithCars = 5.5
    private static let shareOfBaysTaken = 0.45
    /// A shorter street is only part of a junction.
    private static let shortestWithCrossings = 40.0

    private let index: Int
    private let map: StreetMap
    private let layout: StreetLayout
    private let houses: [City.Building]

    /// `houses` are those that might be in the way.
    init(ofStreet index: Int, in map: StreetMap, layout: StreetLayout, houses: [City.Building]) {
        self.index = index
        self.map = map
        self.layout = layout
        self.houses = houses
    }

    private var street: StreetMap.Street { map.streets[index] }
    private var length: Double { map.lengths[index] }
    private var halfWidth: Double { street.width / 2 }

    func add(within tile: Tile, to content: inout TileContent) {
        guard !street.isPath else { return }
        func marks(every spacing: Double, margin: Double) -> [Double] {
            stride(from: margin, to: length - margin, by: spacing).filter { tile.holds(station(at: $0).point) }
        }
        if street.width >= Self.narrowestWithCentreLine {
            for metres in marks(every: Self.dashSpacing, margin: 13) {
                paint(from: metres, length: 2.5, left: 0, width: 0.13, on: &content.scenery)
            }
        }
        for metres in marks(every: Self.lampSpacing, margin: 11) {
            addLamp(at: metres, to: &content.details)
        }
        if street.width >= Self.narrowestWithCars {
            for metres in marks(every: Self.parkingSpacing, margin: 17) {
                addCar(at: metres, to: &content.details)
            }
        }
        guard length >= Self.shortestWithCrossings else { return }
        for (junction, metres, side) in [(street.from, 7.5, -1.0), (street.to, length - 10, 1.0)] {
            guard map.leaving[junction].count >= 3, tile.holds(station(at: metres).point) else { continue }
            addCrossing(at: metres, to: &content.scenery)
            addNameSign(at: metres - side * 4, side: side, to: &content)
        }
    }

    // MARK: Paint

    private func paint(from metres: Double, length: Double, left: Double, width: Double, on mesh: inout Mesh) {
        let ends = [metres, metres + length].map { layout.surface(left: left, of: station(at: $0)) }
        let lift = Vector(0, Self.paintLift, 0)
        mesh.addStripe(from: ends[0] + lift, to: ends[1] + lift, width: width, Palette.roadPaint)
    }

    private func addCrossing(at metres: Double, to mesh: inout Mesh) {
        guard street.structure(at: metres) == .open, isFree(stand(at: metres, left: halfWidth + 0.3).foot) else {
            return
        }
        let stripes = Int(street.width - 0.5)
        for stripe in 0..<stripes {
            paint(from: metres, length: 2.5, left: Double(stripe) - Double(stripes - 1) / 2, width: 0.5, on: &mesh)
        }
    }

    // MARK: Things

    /// They take turns on the two sides, and lean over the road.
    private func addLamp(at metres: Double, to mesh: inout Mesh) {
        let side: Double = Int(metres / Self.lampSpacing).isMultiple(of: 2) ? 1 : -1
        let foot = stand(at: metres, left: side * (halfWidth + 1.45))
        guard street.structure(at: metres) != .tunnel, isFree(foot.foot) else { return }
        let arm = Stand(foot.foot, facing: (foot.ahead.onMap.turnedLeft * -side).at(height: 0))
        mesh.addPole(on: arm, height: 6.2, thickness: 0.12, Palette.iron)
        mesh.addBlock(on: arm, ahead: 0...1.7, up: 6.1...6.2, left: -0.06...0.06, Palette.iron)
        mesh.addBlock(on: arm, ahead: 1.1...1.8, up: 5.92...6.1, left: -0.14...0.14, Palette.lamplight)
    }

    /// Half on the pavement, which leaves the riders their lanes.
    private func addCar(at metres: Double, to mesh: inout Mesh) {
        let side: Double = street.points[0].chance(.hasCar) < 0.5 ? 1 : -1
        let bay = stand(at: metres, left: side * (halfWidth + 0.35))
        let point = bay.foot.onMap
        guard street.structure(at: metres) == .open, point.chance(.hasCar) < Self.shareOfBaysTaken else { return }
        let isStraight = station(at: metres - 3).left.dot(station(at: metres + 3).left) > 0.99
        let flanks = [-2.2, 2.2].map { bay.place(ahead: $0, left: side * 0.9) }
        guard isStraight, (flanks + [bay.foot]).allSatisfy(isFree) else { return }
        mesh.addCar(on: bay, point.pick(from: Palette.cars))
    }

    /// On the right of a rider who comes into the street.
    private func addNameSign(at metres: Double, side: Double, to content: inout TileContent) {
        let foot = stand(at: metres, left: side * (halfWidth + 0.6))
        guard !street.name.isEmpty, street.structure(at: metres) == .open, isFree(foot.foot) else { return }
        content.scenery.addPole(on: foot, height: 2.4, thickness: 0.07, Palette.iron)
        let sign = Sign(
            text: street.name, style: .street, centre: foot.place(up: 2.55), reading: foot.ahead.onMap, height: 0.32)
        content.signs.append(sign)
    }

    // MARK: Places

    private func station(at metres: Double) -> Centreline.Station {
        layout.centrelines[index].station(at: metres)
    }

    private func stand(at metres: Double, left: Double) -> Stand {
        let behind = layout.surface(left: left, of: station(at: metres - 1))
        let ahead = layout.surface(left: left, of: station(at: metres + 1))
        return Stand(behind.mixed(with: ahead, 0.5), facing: ahead - behind)
    }

    /// It is in no street and no house.
    private func isFree(_ place: Vector) -> Bool {
        let isInAStreet = layout.pieces(near: place.onMap, within: 10).contains { piece in
            abs(piece.near.height - place.y) < 6 && piece.segment.distance(to: place.onMap) < piece.halfWidth
        }
        return !isInAStreet && !houses.contains { place.onMap.isInside($0.rings) }
    }
}
