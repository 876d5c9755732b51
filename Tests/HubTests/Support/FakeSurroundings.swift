import Archives
import Certificates
import Exchange
import Foundation
import PaincaveKit
import Synchronization
import Upkeep

/// A wall clock in UTC that stands still until it is moved.
final class StillClock: Sendable {
    private let time: Mutex<Int>

    init(unixTime: Int) {
        time = Mutex(unixTime)
    }

    var unixTime: Int { time.withLock { $0 } }

    var wallClock: WallClock {
        WallClock(timeZone: .gmt) { [self] in Date(timeIntervalSince1970: Double(unixTime)) }
    }

    func pass(seconds: Int) {
        time.withLock { $0 += seconds }
    }
}

/// Answers for every outside service, and keeps what it is asked.
final class FakeInternet: WebClient {
    /// Nil is no answer at all.
    typealias Answer = @Sendable (OutgoingRequest) -> ServiceReply?

    private let asked = Mutex<[OutgoingRequest]>([])
    private let answer = Mutex<Answer>({ _ in ServiceReply(status: 200, body: Data("[]".utf8)) })

    var requests: [OutgoingRequest] { asked.withLock { $0 } }

    func answer(by newAnswer: @escaping Answer) {
        answer.withLock { $0 = newAnswer }
    }

    func answer(status: Int = 200, _ text: String = "") {
        answer { _ in ServiceReply(status: status, body: Data(text.utf8)) }
    }

    /// As intervals.icu, for an athlete who has done no rides.
    func answerCalendar(status: Int = 200, _ text: String) {
        answer { request in
            ServiceReply(status: status, body: Data((request.url.path.hasSuffix("/events") ? text : "[]").utf8))
        }
    }

    func send(_ request: OutgoingRequest) throws(Unreachable) -> ServiceReply {
        asked.withLock { $0.append(request) }
        let current = answer.withLock { $0 }
        guard let reply = current(request) else { throw Unreachable(reason: "the cable is out") }
        return reply
    }
}

extension OutgoingRequest {
    /// The password of its basic authentication.
    var intervalsKey: String? {
        guard let encoded = headers["Authorization"]?.trimmingPrefix("Basic ") else { return nil }
        guard let decoded = Data(base64Encoded: String(encoded)) else { return nil }
        return String(String(decoding: decoded, as: UTF8.self).trimmingPrefix("API_KEY:"))
    }

    func query(_ name: String) -> String? {
        URLComponents(string: url.absoluteString)?.queryItems?.first { $0.name == name }?.value
    }
}

/// Says that it listens, and opens nothing.
struct FakeListener: Listener {
    static let address = "192.0.2.10"
    static let port = 8000

    let hostName = "shed"
    let addresses = [address]

    func listen(port: Int, onAllAddresses: Bool, admit: @escaping @Sendable (RequestHead) -> Admission) -> Int {
        Self.port
    }

    func stopListening() {}
}

/// One with nothing wrong, until a test changes it.
struct FakeComputer: Computer {
    let summary = "paincave 9 on Test OS"
    var hostName = "shed"
    var radio = RadioState.ready
    var announced: String? = "shed"

    func startsAtBoot(onFolderAt path: String) -> Bool { false }
    func radioState() -> RadioState { radio }
    func isClockSynchronized() -> Bool? { true }
    func announcedHostName() -> String? { announced }
    func freeBytes(at path: String) -> Int? { FileManager.default.fileExists(atPath: path) ? 8_000_000_000 : nil }
}

extension Doctor {
    init(on computer: FakeComputer, clock: StillClock) {
        self.init(computer: computer, certifier: GnuTLS(), archiver: LibArchive(), clock: clock.wallClock)
    }
}
