import Quantities

/// An OpenStreetMap extract of any size. It is streamed, and only a square of 8 km is kept.
public struct MapFile {
    /// Expands zlib data to the size that it is said to have. Nil if it is damaged.
    public typealias Inflate = (_ zlib: [UInt8], _ size: Int) -> [UInt8]?

    /// Gives a file's bytes piece by piece, and then an empty piece.
    public typealias NextChunk = () throws -> [UInt8]

    /// How the extract is written.
    public enum Format {
        case xml
        /// The caller supplies zlib, so that this module need not link it.
        case pbf(Inflate)
    }

    /// The largest file that should be offered.
    public static let mostBytes = 8_000_000_000

    private let format: Format
    private let open: () throws -> NextChunk

    /// The file is read more than once, and each call of `open` must start again from the top.
    public init(_ format: Format, open: @escaping () throws -> NextChunk) {
        self.format = format
        self.open = open
    }

    /// With no centre given, it takes the middle of the map, or the busiest part of one that is too large.
    public func city(named name: String, around wanted: Coordinate? = nil) throws -> (city: City, warnings: [String]) {
        let survey = MapSurvey()
        try read(into: survey)
        guard let centre = wanted ?? survey.centre else {
            throw Problem("It holds no map. Use an OpenStreetMap extract.")
        }
        let data = MapData(around: centre)
        // A way is kept only if one of its nodes is known already.
        let passes: [MapData.Pass] = survey.hasNodesAfterWays ? [.nodes, .waysAndRelations] : [.everything]
        for pass in passes {
            data.pass = pass
            try read(into: data)
        }
        guard !data.isTooDense else {
            throw Problem("It is too dense: over four million things in 8 km. Use a smaller extract.")
        }
        let city = try City(data, name: name)
        guard data.wasCut, wanted == nil else { return (city, []) }
        return (city, [Self.warning(ofCutAround: centre)])
    }

    private func read(into sink: any OSMSink) throws {
        switch format {
        case .xml:
            try OSMXML.read(open(), into: sink)
        case .pbf(let inflate):
            try OSMPBF(sink: sink, inflate: inflate).read(open())
        }
    }

    private static func warning(ofCutAround centre: Coordinate) -> String {
        let latitude = Figure.decimal(centre.latitude, places: 3)
        let longitude = Figure.decimal(centre.longitude, places: 3)
        return """
            It is large, so a square of about 8 km round \(latitude),\(longitude) was kept. \
            To pick another, use "paincave import --around LAT,LON".
            """
    }
}
