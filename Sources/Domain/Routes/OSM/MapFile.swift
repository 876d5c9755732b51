import Quantities

/// An OpenStreetMap extract of any size. It is streamed, and only a square of 8 km is kept.
public struct MapFile {
    public typealias Inflate = (_ zlib: [UInt8], _ size: Int) -> [UInt8]?

    public enum Format {
        case xml
        case pbf(Inflate)
    }

    public static let mostBytes = 8_000_000_000

    private let format: Format
    /// Starts again from the top. What it returns gives the bytes piece by piece, and then an empty piece.
    private let open: () throws -> () throws -> [UInt8]

    public init(_ format: Format, open: @escaping () throws -> () throws -> [UInt8]) {
        self.format = format
        self.open = open
    }

    public func city(named name: String, around wanted: Coordinate? = nil) throws -> (city: City, warnings: [String]) {
        let survey = MapSurvey()
        try read(into: survey)
        guard let centre = wanted ?? survey.centre else {
            throw Problem("It holds no map. Use an OpenStreetMap extract.")
        }
        let data = MapData(around: centre)
        for takes in survey.hasNodesAfterWays ? [(true, false), (false, true)] : [(true, true)] {
            data.takes = takes
            try read(into: data)
        }
        guard data.elements <= MapData.mostElements else {
            throw Problem("It is too dense: over four million things in 8 km. Use a smaller extract.")
        }
        let place = "\(Figure.decimal(centre.latitude, places: 3)),\(Figure.decimal(centre.longitude, places: 3))"
        let cut =
            "It is large, so a square of about 8 km round \(place) was kept. To pick another, use \"paincave import --around LAT,LON\"."
        return try (City(data, name: name), data.wasCut && wanted == nil ? [cut] : [])
    }

    private func read(into sink: any OSMSink) throws {
        switch format {
        case .xml: try OSMXML.read(open(), into: sink)
        case .pbf(let inflate): try OSMPBF(sink: sink, inflate: inflate).read(open())
        }
    }
}
