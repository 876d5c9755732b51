import Meshes
import Quantities
import Routes

/// What stands along a route to ride for: boards on its climbs, the numbers of their hairpins, and the finish.
struct Waymarks: Sendable {
    private enum Kind {
        case board(String)
        case hairpin(Hairpin)
        case arch(String)
    }

    private struct Mark {
        let along: Double
        let kind: Kind
    }

    private static let verge = Roadbed.halfWidth + 1.1
    /// So that it is read on the way in.
    private static let hairpinNoticeMetres = 22.0

    private var marks: [Mark] = []

    init(of route: Route, units: UnitSystem) {
        for climb in route.climbs {
            marks += Self.boards(on: climb, units: units)
            marks += route.hairpins(on: climb).map {
                Mark(along: $0.metres - Self.hairpinNoticeMetres, kind: .hairpin($0))
            }
            if !route.ends(with: climb) {
                marks.append(Mark(along: climb.end, kind: .arch("TOP")))
            }
        }
        marks.append(Mark(along: route.metres, kind: .arch("FINISH")))
    }

    func add(within tile: Tile, beside road: Roadbed, to content: inout TileContent) {
        for mark in marks {
            let stand = road.stand(at: mark.along)
            guard tile.holds(stand.foot.onMap) else { continue }
            switch mark.kind {
            case .board(let text):
                content.addBoard(text, .distance, left: -Self.verge, of: stand)
            case .hairpin(let hairpin):
                let outside = hairpin.turnsLeft ? -Self.verge : Self.verge
                content.addBoard("Hairpin \(hairpin.number)", .hairpin, left: outside, of: stand)
            case .arch(let text):
                content.addArch(text, over: stand)
            }
        }
    }

    /// One at its foot, one for each whole kilometre or mile to its top, and one for the last half.
    private static func boards(on climb: Climb, units: UnitSystem) -> [Mark] {
        let length = units.distance(metres: climb.metres)
        let distances = ([0.5] + stride(from: 1, to: length, by: 1)).filter { $0 < length - 0.15 }
        let countdown = distances.map { left in
            let text = "Top \(Figure.exact(left, places: 1)) \(units.distanceUnit)"
            return Mark(along: climb.end - left / units.distance(metres: 1), kind: .board(text))
        }
        return [Mark(along: max(climb.start, 15), kind: .board(climb.facts(in: units)))] + countdown
    }
}

extension TileContent {
    fileprivate mutating func addBoard(_ text: String, _ style: Sign.Style, left: Double, of road: Stand) {
        let foot = Stand(road.place(left: left), facing: road.ahead)
        scenery.addPole(on: foot, height: 2.2, thickness: 0.09, Palette.iron)
        signs.append(
            Sign(text: text, style: style, centre: foot.place(up: 2.55), reading: road.ahead.onMap, height: 0.75))
    }

    /// With a chequered line under it, and barriers on the way in.
    fileprivate mutating func addArch(_ text: String, over road: Stand) {
        let reach = Roadbed.halfWidth + 0.9
        for side in [-reach, reach] {
            let leg = (side - 0.35)...(side + 0.35)
            scenery.addBlock(on: road, ahead: -0.35...0.35, up: -2...4.4, left: leg, Palette.archFace)
            for panel in 1...6 {
                let length = (-2.5 * Double(panel))...(-2.5 * Double(panel) + 2.3)
                let colour = panel.isMultiple(of: 2) ? Palette.arch : Palette.post
                scenery.addBlock(on: road, ahead: length, up: -0.8...1, left: (side - 0.04)...(side + 0.04), colour)
            }
        }
        scenery.addBlock(
            on: road, ahead: -0.35...0.35, up: 4.4...5.7, left: (-reach - 0.35)...(reach + 0.35), Palette.archFace)
        for face in [-0.45, 0.45] {
            let centre = road.place(ahead: face, up: 5.05)
            signs.append(Sign(text: text, style: .banner, centre: centre, reading: road.ahead.onMap, height: 1.15))
        }
        addChequers(across: road)
    }

    private mutating func addChequers(across road: Stand) {
        let columns = 12
        let side = 2 * Roadbed.halfWidth / Double(columns)
        for square in 0..<(2 * columns) {
            let row = square / columns
            let left = -Roadbed.halfWidth + side * (Double(square % columns) + 0.5)
            let start = road.place(ahead: side * Double(row - 1), up: 0.045, left: left)
            let colour = (square + row).isMultiple(of: 2) ? Palette.roadPaint : Palette.tyre
            scenery.addStripe(from: start, to: start + road.ahead * side, width: side, colour)
        }
    }
}
