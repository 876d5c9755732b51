import Quantities

extension City {
    init(_ data: MapData, name: String) throws(Problem) {
        let shapes = data.shapes
        let buildings = shapes.compactMap(Building.init)
        let areas = shapes.compactMap(Area.init)
        let obstacles = Obstacles(buildings)
        let streets = try StreetBuilder(data, obstacles: obstacles).build()
        let planter = TreePlanter(streets: streets, obstacles: obstacles)
        let trees = planter.trees(in: data, areas: areas)
        self.init(name: name, streets: streets, buildings: buildings, areas: areas, trees: trees)
        sea = Coast(beside: streets).sea(in: data)
    }
}

extension City.Building {
    private static let metresPerLevel = 3.2
    private static let metresPerFoot = 0.3048
    private static let lowestMetres = 2.5
    private static let highestMetres = 900.0
    /// From corner to corner.
    private static let widestMetres = 2000.0

    fileprivate init?(_ shape: MapData.Shape) {
        let tags = shape.tags
        guard Self.standsAboveGround(tags) else { return nil }
        let box = BoundingBox(aroundRings: shape.rings)
        guard box.size.length < Self.widestMetres else { return nil }

        let taggedHeight = Self.metres(tags["height"]) ?? Self.metres(levels: tags["building:levels"])
        let taggedBase = Self.metres(tags["min_height"]) ?? Self.metres(levels: tags["building:min_level"])
        let height = max(Self.lowestMetres, taggedHeight ?? Self.guessedHeight(of: box))
        let base = min(height - 1, taggedBase ?? 0)
        self.init(rings: shape.rings, base: base.rounded(places: 1), height: height.rounded(places: 1))
        roof = tags["roof:shape"].flatMap(Self.roof)
    }

    /// The nearest of the shapes that are drawn.
    private static func roof(ofShape shape: String) -> Roof? {
        switch shape {
        case "flat", "skillion": .flat
        case "gabled", "gambrel", "round": .gabled
        case "hipped", "half-hipped", "mansard", "pyramidal", "cone", "dome", "onion": .hipped
        default: nil
        }
    }

    private static func standsAboveGround(_ tags: OSMTags) -> Bool {
        guard let kind = tags["building"], kind != "no", kind != "roof" else { return false }
        return tags["location"] != "underground" && !tags.isNegative("layer")
    }

    /// Most have no height. A guess that follows from the outline keeps a street from looking sawn off.
    private static func guessedHeight(of box: BoundingBox) -> Double {
        let shedHeight = 3.5
        let houseHeight = 8.0
        let lowestBlockHeight = 12.0
        switch box.size.length {
        case ..<14:
            return shedHeight
        case ..<25:
            return houseHeight
        default:
            let extraFloors = abs(Int(rounding: box.low.x * 10)) % 4
            return lowestBlockHeight + Double(extraFloors) * 3
        }
    }

    private static func metres(levels text: String?) -> Double? {
        metres(text, scale: metresPerLevel)
    }

    /// Reads such as `12`, `12,5 m`, `30 ft` and `30'`.
    private static func metres(_ text: String?, scale: Double = 1) -> Double? {
        guard let text else { return nil }
        let digits = text.prefix { $0.isNumber || $0 == "." || $0 == "," }
        guard let value = Double(typed: digits) else { return nil }
        let isInFeet = text.contains("'") || text.contains("ft")
        let unit = isInFeet ? metresPerFoot : 1
        return min(highestMetres, value * scale * unit)
    }
}

extension City.Area {
    private static let groundKeys = ["natural", "leisure", "landuse", "waterway"]
    private static let waters: Set = ["water", "riverbank", "reservoir", "basin", "bay"]
    private static let woods: Set = ["wood", "forest"]
    private static let greens: Set = [
        "park", "garden", "grass", "meadow", "pitch", "playground", "cemetery", "scrub", "grassland", "village_green",
        "recreation_ground", "farmland",
    ]

    fileprivate init?(_ shape: MapData.Shape) {
        guard let kind = Self.kind(of: shape.tags) else { return nil }
        self.init(kind: kind, rings: shape.rings)
    }

    private static func kind(of tags: OSMTags) -> Kind? {
        let grounds = groundKeys.compactMap { tags[$0] }
        if grounds.contains(where: waters.contains) { return .water }
        if grounds.contains(where: woods.contains) { return .wood }
        if grounds.contains(where: greens.contains) { return .grass }
        let isArea = tags["area"] == "yes" || tags.isMultipolygon
        if isArea, tags["highway"] == "pedestrian" { return .square }
        return nil
    }
}
