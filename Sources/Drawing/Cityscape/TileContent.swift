import Foundation
import Meshes
import Quantities
import Routes
import TextFormats

/// What is being built for one tile.
struct TileContent {
    var scenery = Mesh()
    /// Lamps, cars and the like.
    var details = Mesh()
    var signs: [Sign] = []

    func model(flatMap: JSON) -> Model {
        let nodes = [Model.Node("tile", mesh: scenery), Model.Node("details", mesh: details)]
        return Model(nodes: nodes, extras: flatMap.merging(["signs": signs.map(\.json)]))
    }
}

/// An upright board with words on it. The page letters it, since only the page has a font.
struct Sign {
    /// The page knows each one's colours by its raw value.
    enum Style: String {
        case street
        case distance
        case hairpin
        case banner
    }

    let text: String
    let style: Style
    let centre: Vector
    /// The way that a rider goes who reads it.
    let reading: Point
    /// In metres. Its width follows from its words.
    let height: Double

    fileprivate var json: JSON {
        [
            "text": text,
            "style": style.rawValue,
            "place": [centre.x, centre.y, centre.z].map { $0.rounded(places: 2) },
            "heading": atan2(reading.y, reading.x).rounded(places: 3),
            "height": height,
        ]
    }
}
