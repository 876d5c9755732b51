import Routes
import TestSupport
import Testing

/// Maps that have no nodes of their own.
@Suite struct PositionsOnWaysTests {
    private static let pond = """
        <relation id='9'>
        <member type='way' ref='11'><nd lat='0.0005' lon='0.0005'/><nd lat='0.0005' lon='0.0015'/>\
        <nd lat='0.0015' lon='0.0015'/></member>
        <member type='way' ref='12'><nd lat='0.0015' lon='0.0015'/><nd lat='0.0015' lon='0.0005'/>\
        <nd lat='0.0005' lon='0.0005'/></member>
        <tag k='type' v='multipolygon'/><tag k='natural' v='water'/>
        </relation>
        """

    private let block = SketchMap.block

    private func xml(hasReferences: Bool) -> [UInt8] {
        var ways = ""
        for way in block.ways {
            let nodes = block.nodes(of: way).map { node in
                let reference = hasReferences ? "ref='\(node.id)'" : ""
                return "<nd \(reference) lat='\(Double(node.north) / 1e4)' lon='\(Double(node.east) / 1e4)'/>"
            }
            ways += "<way id='\(way.id)'>\(nodes.joined())<tag k='highway' v='residential'/></way>"
        }
        return Array("<osm>\(ways)\(Self.pond)</osm>".utf8)
    }

    @Test(arguments: [true, false])
    func overpassGeometryGivesTheStreetsAndAreas(hasReferences: Bool) throws {
        let city = try SketchMap.city(from: xml(hasReferences: hasReferences), isPBF: false)
        #expect(isClose(city.streets.metres, to: 1112, within: 0.01))
        #expect(city.streets.junctionCount == 1)
        #expect(city.areas.map(\.kind) == [.water])
    }

    @Test func aPBFFileGivesTheSameStreetsAsWithNodes() throws {
        let file = SketchPBF(map: block, isDense: true, isPacked: true, hasPositionsOnWays: true)
        #expect(try SketchMap.city(from: file.bytes, isPBF: true).streets == block.city().streets)
    }

    @Test(.enabled(if: Shared.isPresent)) func theSampleGivesItsStreets() throws {
        let name = "osm-positions-on-ways.osm"
        let map = try SketchMap.city(from: Misread.bytes(name), isPBF: false).streets
        let values: [String: Any] = ["street_km": (map.metres / 1000).rounded(), "junctions": map.junctionCount]
        #expect(Misread.differences(in: name, from: values) == [])
    }
}
