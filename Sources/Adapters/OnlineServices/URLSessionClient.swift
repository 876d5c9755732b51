import Foundation
import Seams
import Synchronization

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Asks the internet through Foundation.
public struct URLSessionClient: WebClient {
    public init() {}

    public func send(_ request: OutgoingRequest) throws(Unreachable) -> ServiceReply {
        var urlRequest = URLRequest(url: request.url, timeoutInterval: request.timeoutSeconds)
        urlRequest.httpMethod = request.body == nil ? "GET" : "POST"
        urlRequest.httpBody = request.body
        urlRequest.allHTTPHeaderFields = request.headers

        let collector = Collector(mostBytes: request.mostBytes)
        let session = URLSession(configuration: .ephemeral, delegate: collector, delegateQueue: nil)
        defer { session.finishTasksAndInvalidate() }
        let task = session.dataTask(with: urlRequest)
        task.resume()
        let outcome = collector.wait()

        // Foundation reports a refused password as an error of its own.
        guard let response = task.response as? HTTPURLResponse, outcome.failure == nil || response.statusCode == 401
        else {
            throw Unreachable(reason: outcome.failure ?? "no answer")
        }
        let retryAfter = response.value(forHTTPHeaderField: "Retry-After").flatMap { Int($0) }
        return ServiceReply(status: response.statusCode, body: outcome.body, retryAfterSeconds: retryAfter)
    }
}

/// Gathers one answer up to a limit, and follows no redirect.
private final class Collector: NSObject, URLSessionDataDelegate, Sendable {
    struct Outcome {
        var body = Data()
        var failure: String?
    }

    private let mostBytes: Int
    private let outcome = Mutex(Outcome())
    private let finished = DispatchSemaphore(value: 0)

    init(mostBytes: Int) {
        self.mostBytes = mostBytes
    }

    func wait() -> Outcome {
        finished.wait()
        return outcome.withLock { $0 }
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        let fits = outcome.withLock { outcome in
            guard outcome.failure == nil, outcome.body.count + data.count <= mostBytes else {
                outcome.failure = "its answer is over \(mostBytes / 1_000_000) MB"
                return false
            }
            outcome.body += data
            return true
        }
        if !fits {
            dataTask.cancel()
        }
    }

    func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
        outcome.withLock { $0.failure = $0.failure ?? error?.localizedDescription }
        finished.signal()
    }

    func urlSession(
        _ session: URLSession,
        task: URLSessionTask,
        willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest: URLRequest,
        completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        completionHandler(nil)
    }
}
