import Meshes
import Routes

/// Builds one piece of street: its tarmac and pavements, and the walls, deck or tube that it needs.
struct StreetMesh {
    /// One side of the street at one station.
    private struct Edge {
        let middle: Vector
        let gutter: Vector
        /// On top of the pavement, at its far edge.
        let back: Vector
        let outward: Vector
        /// A tunnel's, at its middle.
        let roof: Vector
    }

    private static let kerbWidth = 0.2
    private static let deckDepth = 1.1
    private static let parapetHeight = 0.95
    /// A street that stands this far above the land gets a parapet.
    private static let dropForParapet = 1.8
    private static let pierSpacing = 25.0
    private static let tunnelLampSpacing = 10.0
    private static let otherLevelMetres = 2.0
    private static let searchMetres = 15.0

    private let piece: StreetPiece
    private let layout: StreetLayout
    private let ground: CityGround
    private let carriageways: [Clearing]
    private let rooms: [Clearing]
    /// Those that a tunnel's roof gives way to: all but those of the tunnels that it joins.
    private let roomsOverhead: [Clearing]

    init(_ piece: StreetPiece, layout: StreetLayout, ground: CityGround) {
        self.piece = piece
        self.layout = layout
        self.ground = ground
        let near = layout.pieces(near: piece.middle, within: Self.searchMetres).filter { other in
            other.middle.distance(to: piece.middle) < other.reach + piece.reach + 5
        }
        carriageways = near.map(\.carriageway)
        rooms = near.map(\.room)
        roomsOverhead = near.filter {
            $0.structure != .tunnel || $0.near.height > piece.near.height + Self.otherLevelMetres
        }.map(\.room)
    }

    private var kerbHeight: Double { piece.isPath ? 0.03 : 0.13 }

    func add(to mesh: inout Mesh) {
        for side in [1.0, -1.0] {
            let edges = piece.stations.map { edge(of: $0, side: side) }
            for (near, far) in zip(edges, edges.dropFirst()) {
                addSurface(from: near, to: far, to: &mesh)
                switch piece.structure {
                case .open: addRetainingWall(from: near, to: far, to: &mesh)
                case .bridge: addDeck(from: near, to: far, to: &mesh)
                case .tunnel: addTube(from: near, to: far, to: &mesh)
                }
            }
        }
        if piece.structure == .bridge, passes(every: Self.pierSpacing) {
            addPier(to: &mesh)
        }
        if piece.structure == .tunnel, passes(every: Self.tunnelLampSpacing) {
            addTunnelLamp(to: &mesh)
        }
    }

    private func edge(of station: Centreline.Station, side: Double) -> Edge {
        let outward = (station.left * side).at(height: 0)
        // Where a path crosses a road, the road shows.
        let sink = Vector(0, piece.isPath ? -0.03 : 0, 0)
        let gutter = layout.surface(left: side * piece.halfWidth, of: station) + sink
        return Edge(
            middle: layout.surface(left: 0, of: station) + sink,
            gutter: gutter,
            back: gutter + outward * (piece.reach - piece.halfWidth) + Vector(0, kerbHeight, 0),
            outward: outward,
            roof: station.point.at(height: station.height + StreetPiece.headroom)
        )
    }

    private func addSurface(from near: Edge, to far: Edge, to mesh: inout Mesh) {
        let tarmac = [near.middle, far.middle, far.gutter, near.gutter]
        mesh.addLevelFace(tarmac, piece.isPath ? Palette.path : Palette.tarmac)

        let nearKerb = near.gutter + Vector(0, kerbHeight, 0)
        let farKerb = far.gutter + Vector(0, kerbHeight, 0)
        let nearJoint = nearKerb + near.outward * Self.kerbWidth
        let farJoint = farKerb + far.outward * Self.kerbWidth
        let below = Vector(0, -0.3, 0)
        let face = [near.gutter + below, far.gutter + below, farKerb, nearKerb]
        mesh.addFace(face, Palette.kerb, facing: -near.outward, outside: carriageways)
        for strip in carriageways.cut(from: [nearKerb, farKerb, farJoint, nearJoint]) {
            mesh.addLevelFace(strip, Palette.kerb)
        }
        for strip in carriageways.cut(from: [nearJoint, farJoint, far.back, near.back]) {
            mesh.addLevelFace(strip, Palette.pavement)
        }
    }

    // MARK: Under and over it

    private func addRetainingWall(from near: Edge, to far: Edge, to mesh: inout Mesh) {
        let foot = footing(from: near, to: far)
        addWall(from: near, to: far, bottom: { _ in foot }, top: \.back.y, Palette.masonry, to: &mesh)
        if ground.highest(at: near.back.onMap) < near.back.y - Self.dropForParapet {
            addParapet(from: near, to: far, to: &mesh)
        }
    }

    private func addDeck(from near: Edge, to far: Edge, to mesh: inout Mesh) {
        addWall(from: near, to: far, bottom: { $0.back.y - Self.deckDepth }, top: \.back.y, Palette.kerb, to: &mesh)
        let underside = [near.middle, far.middle, far.back, near.back].map { $0 - Vector(0, Self.deckDepth, 0) }
        mesh.addFace(underside, Palette.masonry, facing: .down, outside: rooms)
        addParapet(from: near, to: far, to: &mesh)
    }

    private func addTube(from near: Edge, to far: Edge, to mesh: inout Mesh) {
        let foot = footing(from: near, to: far)
        addWall(
            from: near, to: far, bottom: { _ in foot }, top: \.roof.y, Palette.tunnelWall, isSeenFromRoad: true,
            to: &mesh)
        let eaves = [far, near].map { $0.back.onMap.at(height: $0.roof.y) }
        let roof = [near.roof, far.roof] + eaves
        mesh.addFace(roof, Palette.tunnelRoof, facing: .down, outside: roomsOverhead)

        // It juts out, which also closes the cracks where two tunnels meet.
        let jut = (far.roof - near.roof).normalized * 0.3
        let farEave = eaves[0] + jut + far.outward * 0.3
        let nearEave = eaves[1] - jut + near.outward * 0.3
        let outline = [near.roof - jut, far.roof + jut, farEave, nearEave]
        let slab = outline.map { $0 + Vector(0, 0.15, 0) }
        mesh.addFace(slab, Palette.tunnelRoof, facing: .down, outside: roomsOverhead)
        mesh.addFace(slab, Palette.masonry, facing: .up, outside: roomsOverhead)
    }

    private func addParapet(from near: Edge, to far: Edge, to mesh: inout Mesh) {
        addWall(
            from: near, to: far, bottom: \.back.y, top: { $0.back.y + Self.parapetHeight }, Palette.pavement,
            isSeenFromRoad: true, to: &mesh)
    }

    /// Along the back of the pavement.
    private func addWall(
        from near: Edge,
        to far: Edge,
        bottom: (Edge) -> Double,
        top: (Edge) -> Double,
        _ colour: Colour,
        isSeenFromRoad: Bool = false,
        to mesh: inout Mesh
    ) {
        let corners = [
            near.back.onMap.at(height: bottom(near)),
            far.back.onMap.at(height: bottom(far)),
            far.back.onMap.at(height: top(far)),
            near.back.onMap.at(height: top(near)),
        ]
        for part in rooms.cut(from: corners) {
            mesh.addFace(part, colour, facing: near.outward)
            if isSeenFromRoad {
                mesh.addFace(part, colour, facing: -near.outward)
            }
        }
    }

    /// Below the land and the street all along.
    private func footing(from near: Edge, to far: Edge) -> Double {
        let places = [near.back, near.back.mixed(with: far.back, 0.5), far.back]
        return places.map { min(ground.lowest(at: $0.onMap), $0.y - 0.3) }.min() ?? 0
    }

    private func addPier(to mesh: inout Mesh) {
        let stand = Stand(piece.near.point.at(height: 0), facing: piece.segment.span.at(height: 0))
        let foot = ground.lowest(at: piece.near.point) - 1
        let top = piece.near.height - Self.deckDepth + 0.2
        let isInAStreet = stride(from: foot, to: top, by: 2).contains { height in
            rooms.contains { $0.holds(stand.place(up: min(height, top - 1))) }
        }
        guard foot < top, !isInAStreet else { return }
        mesh.addBlock(on: stand, ahead: -0.6...0.6, up: foot...top, left: -1.3...1.3, Palette.masonry)
    }

    private func addTunnelLamp(to mesh: inout Mesh) {
        let start = piece.near.point.at(height: piece.near.height)
        let stand = Stand(start, facing: piece.far.point.at(height: piece.far.height) - start)
        let up = StreetPiece.headroom - 0.2
        let corners = [(0, -0.2), (2.2, -0.2), (2.2, 0.2), (0, 0.2)].map { stand.place(ahead: $0, up: up, left: $1) }
        mesh.addFace(corners, Palette.lamplight, facing: .down)
    }

    /// Whether a whole number of those spacings from the street's start lies within this piece.
    private func passes(every spacing: Double) -> Bool {
        (piece.near.metres / spacing).rounded(.down) != (piece.far.metres / spacing).rounded(.down)
    }
}

extension Mesh {
    /// A convex face that is lit as if it were level, so that overlapping streets show no seams.
    fileprivate mutating func addLevelFace(_ corners: [Vector], _ colour: Colour) {
        let ordered = corners.map(\.onMap).signedArea > 0 ? corners : corners.reversed()
        let fan = (2..<ordered.count).flatMap { [0, $0 - 1, $0] }
        addTriangles(fan, of: ordered.map { Mesh.Vertex(position: $0, normal: .up, colour: colour) })
    }
}
