import PaincaveKit
import Routes

/// Heights of our own making.
enum MadeHeights {
    /// A square that rises to the north by 5 m in 93, which is 5.4%.
    static let slope: [UInt8] = (0..<1201).flatMap { (row: Int) -> [UInt8] in
        let metres = 100 + 5 * (1200 - row)
        return Array(repeatElement([UInt8(metres >> 8), UInt8(metres & 0xFF)], count: 1201).joined())
    }

    /// A kilometre due north, with no heights.
    static let flatRoute = """
        <gpx><trk><name>Northward</name><trkseg><trkpt lat="46.5" lon="10.5"/><trkpt lat="46.509" lon="10.5"/>
        </trkseg></trk></gpx>
        """

    /// It takes any answer for a tile that is 200 m high all over.
    static let levelDecoder: PNGDecoder = { _, side in
        Array(repeatElement([128, 200, 0, 255], count: side * side).joined())
    }
}

extension Site {
    /// The newest of the person's own.
    var newestPlace: CourseCard {
        get throws { try logbook.places.cards()[0] }
    }
}
