internal import CMicroHTTPD
import HTTPMessages
import Sockets

extension RequestHead {
    init(_ connection: OpaquePointer, method: String, path: String) {
        self.init(
            method: method,
            path: path,
            query: Self.values(of: http_query, in: connection),
            headers: Self.values(of: http_headers, in: connection),
            peer: Socket.text(of: peer_of_connection(connection)) ?? ""
        )
    }

    private static func values(of kind: MHD_ValueKind, in connection: OpaquePointer) -> [String: String] {
        let collect: MHD_KeyValueIterator = { context, kind, key, value in
            guard let context, let key else { return http_yes }
            let written = String(cString: key)
            let name = kind == http_headers ? written.lowercased() : written
            let values = context.assumingMemoryBound(to: [String: String].self)
            values.pointee[name] = value.map(String.init(cString:)) ?? ""
            return http_yes
        }
        var values: [String: String] = [:]
        withUnsafeMutablePointer(to: &values) { pointer in
            _ = MHD_get_connection_values(connection, kind, collect, pointer)
        }
        return values
    }
}
