import Meshes
import Quantities
import Routes

extension City.Building {
    /// The corner that settles which tile it belongs to, and how it looks.
    var anchor: Point? { rings.first?.first }

    /// 1 if the open air lies to the left of that ring's sides, and -1 if to the right.
    fileprivate func outwardSign(ofRing index: Int) -> Double {
        let ring = rings[index]
        var others = rings
        others.remove(at: index)
        let isCourtyard = ring.first?.isInside(others) ?? false
        return (ring.signedArea > 0) == isCourtyard ? 1 : -1
    }
}

/// How a building stands on the land, and what its walls have in common. Heights are in metres.
private struct Facade {
    private static let corniceHeight = 0.5
    private static let mostExtraHeight = 0.3
    private static let mostInset = 0.05
    /// Its door is on a street that is nearer than this.
    private static let doorstepMetres = 14.0
    private static let shareWithShops = 0.6
    private static let lowestWithShops = 9.0

    let colour: Colour
    let front: Finish
    let hasShops: Bool
    /// Of its walls, which is under the land all round unless it is an arch.
    let bottom: Double
    /// Its ground floor, in whole decimetres.
    let floor: Double
    let top: Double
    let inset: Double

    var eaves: Double { max(bottom, top - Self.corniceHeight) }

    init(of building: City.Building, anchor: Point, roofRise: Double, ground: CityGround, layout: StreetLayout) {
        let outline = building.rings.flatMap(\.sides).flatMap { side in
            let steps = min(50, 1 + Int(side.length / CityGround.cellMetres))
            return (0..<steps).map { side.start.mixed(with: side.end, Double($0) / Double(steps)) }
        }
        let lowest = outline.map(ground.lowest).min() ?? 0
        let highest = outline.map(ground.highest).max() ?? 0
        let doorstep = Self.doorstep(of: outline, layout: layout) ?? lowest

        colour = anchor.pick(from: Palette.walls)
        front = anchor.pick(from: [.windows, .windows, .shutters, .balconies], .front)
        hasShops = building.height >= Self.lowestWithShops && anchor.chance(.groundFloor) < Self.shareWithShops
        floor = (doorstep.clamped(to: lowest...max(lowest, highest + 0.3)) + 0.1).rounded(places: 1)
        bottom = building.base > 0 ? floor + building.base : lowest - 0.5
        // On a slope it must still show a storey on its upper side.
        let wallHeight = max(building.height - roofRise, min(building.height, Colour.storeyMetres))
        let height = max(floor + wallHeight, highest + min(wallHeight, Colour.storeyMetres + 1))
        // Neighbours share walls and maps draw some houses twice, so no two may lie in exactly one plane.
        top = max(bottom + 0.5, height) + anchor.chance(.roofHeight) * Self.mostExtraHeight
        inset = Self.mostInset * anchor.chance(.wallInset)
    }

    /// The height of the lowest street that it stands on.
    private static func doorstep(of outline: [Point], layout: StreetLayout) -> Double? {
        let streets = layout.pieces(near: BoundingBox(around: outline), within: doorstepMetres)
        let beside = streets.filter { piece in
            piece.structure == .open && outline.contains { $0.distance(to: piece.middle) < doorstepMetres }
        }
        return beside.map(\.near.height).min()
    }
}

/// One wall of a building. Its parts lie a little before one another.
private struct Wall {
    private static let layerMetres = 0.05
    /// The land may stand this far above a floor, and still be under its windows.
    private static let sillMetres = 0.45

    let line: Segment
    let outward: Point
    let facade: Facade
    let ground: CityGround
    let bores: [Clearing]

    func add(to mesh: inout Mesh) {
        let whole = 0...line.length
        let plinthTop = max(facade.bottom, min(facade.floor, facade.eaves))
        add(along: whole, from: facade.bottom, to: plinthTop, layer: 0, Palette.plinth, to: &mesh)
        add(along: whole, from: plinthTop, to: facade.eaves, layer: 0, facade.colour, to: &mesh)
        add(along: whole, from: facade.eaves, to: facade.top, layer: 0, Palette.cornice, to: &mesh)

        for bays in stretchesOfWholeBays {
            addWindows(along: bays, above: plinthTop, to: &mesh)
        }
    }

    /// A storey that the land would cut through has none.
    private func addWindows(along bays: ClosedRange<Double>, above plinthTop: Double, to mesh: inout Mesh) {
        func height(ofStorey storey: Double) -> Double {
            min(facade.eaves, max(plinthTop, facade.floor + storey * Colour.storeyMetres))
        }
        let land = max(landHeight(at: bays.lowerBound), landHeight(at: bays.upperBound))
        let buried = max(0, ((land - facade.floor - Self.sillMetres) / Colour.storeyMetres).rounded(.up))
        let storeys = ((facade.eaves - facade.floor) / Colour.storeyMetres + 0.15).rounded(.down)
        let firstFloor = height(ofStorey: min(storeys, max(1, buried)))

        let shopfront = facade.colour.mixed(with: Palette.plinth, 0.45).finished(.shops, floor: facade.floor)
        let groundFloor = facade.hasShops ? shopfront : facade.colour.finished(.windows, floor: facade.floor)
        let upperFloors = facade.colour.finished(facade.front, floor: facade.floor)
        add(along: bays, from: height(ofStorey: buried), to: firstFloor, layer: 1, groundFloor, to: &mesh)
        add(along: bays, from: firstFloor, to: height(ofStorey: storeys), layer: 1, upperFloors, to: &mesh)
    }

    private func landHeight(at metres: Double) -> Double {
        let foot = line.start + line.direction * metres
        return (ground.lowest(at: foot) + ground.highest(at: foot)) / 2
    }

    /// On a slope the windows step up with the land.
    private var stretchesOfWholeBays: [ClosedRange<Double>] {
        guard let bays = wholeBays else { return [] }
        let step = 2 * Colour.bayMetres
        let starts = Array(stride(from: bays.lowerBound, to: bays.upperBound - 1, by: step).prefix(100))
        guard (starts + [bays.upperBound]).contains(where: { landHeight(at: $0) > facade.floor + Self.sillMetres })
        else {
            return [bays]
        }
        return zip(starts, starts.dropFirst() + [bays.upperBound]).map { $0...$1 }
    }

    /// The shader counts bays from the map's origin, so this is the part of the wall where no window is cut.
    private var wholeBays: ClosedRange<Double>? {
        let start = line.start.dot(line.direction)
        let first = (start / Colour.bayMetres - 0.1).rounded(.up) * Colour.bayMetres - start
        let last = ((start + line.length) / Colour.bayMetres + 0.1).rounded(.down) * Colour.bayMetres - start
        return last - first > 1 ? max(0, first)...min(line.length, last) : nil
    }

    private func add(
        along: ClosedRange<Double>, from bottom: Double, to top: Double, layer: Double, _ colour: Colour,
        to mesh: inout Mesh
    ) {
        guard top > bottom else { return }
        let shift = outward * (layer * Self.layerMetres - facade.inset)
        let start = line.start + line.direction * along.lowerBound + shift
        let end = line.start + line.direction * along.upperBound + shift
        let corners = [start.at(height: bottom), end.at(height: bottom), end.at(height: top), start.at(height: top)]
        mesh.addFace(corners, colour, facing: outward.at(height: 0), outside: bores)
    }
}

extension Mesh {
    mutating func add(_ building: City.Building, on ground: CityGround, layout: StreetLayout) {
        guard let anchor = building.anchor else { return }
        let roof = PitchedRoof(of: building, anchor: anchor)
        let facade = Facade(of: building, anchor: anchor, roofRise: roof?.rise ?? 0, ground: ground, layout: layout)
        let bores = layout.bores(near: BoundingBox(aroundRings: building.rings), within: 10)
        for (index, ring) in building.rings.enumerated() {
            let sign = building.outwardSign(ofRing: index)
            for line in ring.sides {
                let outward = line.direction.turnedLeft * sign
                Wall(line: line, outward: outward, facade: facade, ground: ground, bores: bores).add(to: &self)
            }
        }
        if let roof {
            let tiles = anchor.pick(from: Palette.pitchedRoofs, .roofColour)
            roof.add(eaves: facade.top, tiles: tiles, gables: facade.colour, to: &self)
        } else {
            addFlat(building.rings, height: facade.top, anchor.pick(from: Palette.flatRoofs, .roofColour))
        }
        if building.base > 0 {
            addFlat(building.rings, height: facade.bottom, facade.colour, facing: .down)
            addPillars(under: building.rings[0], upTo: facade.bottom, on: ground, layout: layout)
        }
    }

    /// What a raised building rests on is seldom on the map. No pillar stands in a street.
    private mutating func addPillars(
        under outline: [Point], upTo top: Double, on ground: CityGround, layout: StreetLayout
    ) {
        for side in outline.sides where side.length > 3 {
            let foot = side.start
            let isInAStreet = layout.pieces(near: foot, within: 10).contains {
                $0.segment.distance(to: foot) < $0.reach
            }
            let bottom = ground.lowest(at: foot)
            guard !isInAStreet, bottom < top else { continue }
            let stand = Stand(foot.at(height: 0), facing: side.direction.at(height: 0))
            addBlock(on: stand, ahead: -0.4...0.4, up: bottom...top, left: -0.4...0.4, Palette.cornice)
        }
    }
}
