import Foundation
import Quantities
import Seams

/// A server of height tiles. Each request tells it roughly where a place lies, so ask the rider first.
public struct TerrainTiles: Sendable {
    private let service: Service

    public init(_ services: OutsideServices) {
        service = Service(name: "The height server", address: services.terrainAddress, client: services.client)
    }

    /// To tell the rider who would be asked.
    public var host: String { URLComponents(string: service.address)?.host ?? service.address }

    /// Nil if the server has no such tile.
    public func png(zoom: Int, x: Int, y: Int) throws -> [UInt8]? {
        var request = try service.request("/\(zoom)/\(x)/\(y).png")
        request.timeoutSeconds = 15
        request.mostBytes = 2_000_000
        let reply = try service.send(request)
        switch reply.status {
        case 200: return Array(reply.body)
        case 404: return nil
        case 429, 503, 504: throw Problem("\(service.name) is busy. Try again in a few minutes.")
        default: throw Problem("\(service.name) refused (status \(reply.status)).")
        }
    }
}
