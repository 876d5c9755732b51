import Foundation
import Quantities
import Synchronization

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// One request at a time, waited for. It follows no redirect, which could carry a key to another host.
struct WebClient {
    struct Reply {
        let status: Int
        let retryAfter: Int?
        let body: Data
    }

    private final class Collector: NSObject, URLSessionDataDelegate, Sendable {
        let mostBytes: Int
        let outcome = Mutex<(body: Data, failure: String?)>((Data(), nil))
        let finished = DispatchSemaphore(value: 0)

        init(mostBytes: Int) { self.mostBytes = mostBytes }

        func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
            let isTooLong = outcome.withLock { outcome in
                if outcome.body.count + data.count > mostBytes {
                    outcome.failure = "its answer is over \(mostBytes / 1_000_000) MB"
                } else {
                    outcome.body += data
                }
                return outcome.failure != nil
            }
            if isTooLong { dataTask.cancel() }
        }

        func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
            outcome.withLock { $0.failure = $0.failure ?? error?.localizedDescription }
            finished.signal()
        }

        func urlSession(
            _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
            newRequest: URLRequest,
            completionHandler: @escaping @Sendable (URLRequest?) -> Void
        ) { completionHandler(nil) }
    }

    let name: String
    /// The environment variable that points it elsewhere, and where it is without one.
    let address: (variable: String, usual: String)
    var seconds = 30.0
    var mostBytes = 30_000_000

    func send(
        _ path: String, query: KeyValuePairs<String, String> = [:], headers: [String: String] = [:], body: Data? = nil
    ) throws(Problem) -> Reply {
        var parts = URLComponents(
            string: (ProcessInfo.processInfo.environment[address.variable] ?? address.usual) + path)
        if !query.isEmpty {
            parts?.percentEncodedQueryItems = query.map { URLQueryItem(name: $0.key, value: Self.encoded($0.value)) }
        }
        guard let url = parts?.url else { throw Problem("\(address.variable) is not a web address.") }
        var request = URLRequest(url: url, timeoutInterval: seconds)
        (request.httpMethod, request.httpBody) = (body == nil ? "GET" : "POST", body)
        request.allHTTPHeaderFields = headers.merging([
            "User-Agent": "paincave/0.1 (an open-source indoor cycling program)"
        ]) { $1 }
        let collector = Collector(mostBytes: mostBytes)
        let session = URLSession(configuration: .ephemeral, delegate: collector, delegateQueue: nil)
        defer { session.finishTasksAndInvalidate() }
        let task = session.dataTask(with: request)
        task.resume()
        collector.finished.wait()
        let (received, failure) = collector.outcome.withLock { $0 }
        // Foundation reports a refused password as an error of its own.
        guard let response = task.response as? HTTPURLResponse, failure == nil || response.statusCode == 401 else {
            throw Problem("\(name) cannot be reached: \(failure ?? "no answer").")
        }
        return Reply(
            status: response.statusCode,
            retryAfter: response.value(forHTTPHeaderField: "Retry-After").flatMap { Int($0) }, body: received)
    }

    static func encoded(_ text: String) -> String {
        text.addingPercentEncoding(
            withAllowedCharacters: CharacterSet(
                charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._")) ?? ""
    }
}
