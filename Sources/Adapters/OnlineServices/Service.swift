import Foundation
import Quantities
import Seams

/// One service at one address, asked under paincave's own name.
struct Service: Sendable {
    private static let userAgent = "paincave/0.1 (an open-source indoor cycling program)"
    private static let unreserved = CharacterSet(
        charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._"
    )

    let name: String
    let address: String
    let client: any WebClient

    static func percentEncoded(_ text: String) -> String {
        text.addingPercentEncoding(withAllowedCharacters: unreserved) ?? ""
    }

    /// A field of the query that is nil is left out.
    func request(_ path: String, query: KeyValuePairs<String, String?> = [:]) throws(Problem) -> OutgoingRequest {
        var parts = URLComponents(string: address + path)
        if !query.isEmpty {
            parts?.percentEncodedQueryItems = query.compactMap { name, value in
                value.map { URLQueryItem(name: name, value: Self.percentEncoded($0)) }
            }
        }
        guard let url = parts?.url else { throw Problem("The address that is set for \(name) is not a web address.") }
        var request = OutgoingRequest(url: url)
        request.headers["User-Agent"] = Self.userAgent
        return request
    }

    func send(_ request: OutgoingRequest) throws(Problem) -> ServiceReply {
        do {
            return try client.send(request)
        } catch {
            throw Problem("\(name) cannot be reached: \(error.reason).")
        }
    }
}
