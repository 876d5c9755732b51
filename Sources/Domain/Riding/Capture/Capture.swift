import Foundation
import Quantities

/// A recorded ride's events, ready to be decoded or ridden again.
public struct Capture: Sendable {
    /// An event and its time.
    public struct Entry: Sendable {
        public let at: Instant
        public let event: RideEngine.Event
    }

    /// The largest file that is worth reading as a capture.
    public static let mostBytes = 300_000_000
    private static let mostHoursAwake = 72

    /// Nil in a file of bare packets.
    public private(set) var plan: RidePlan?
    /// In the file's order, and on its clock.
    public private(set) var entries: [Entry] = []
    /// What was wrong with the file without making it useless.
    public private(set) var warnings: [String] = []

    /// Reads JSON Lines of any version so far.
    public init(text: String) throws(Problem) {
        let decoder = JSONDecoder()
        let lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        for (number, line) in zip(1..., lines) where !Self.isBlank(line) {
            do {
                try read(decoder.decode(CaptureLine.self, from: Data(line)))
            } catch let problem as Problem {
                throw Problem("Line \(number): \(problem)")
            } catch {
                try passOver(malformedLine: number, of: lines.count)
            }
        }
        guard !entries.isEmpty else { throw Problem("It holds no packets.") }
        // Riding it again costs time for every second that the hub was awake.
        guard millisecondsAwake <= Self.mostHoursAwake * 3_600_000 else {
            throw Problem("It spans over \(Self.mostHoursAwake) hours. Check its t_ms values.")
        }
    }

    /// When the ride was set up, on the file's clock. Bare packets may come from any clock.
    var start: Instant {
        guard plan == nil, let first = entries.first else { return .zero }
        return first.at
    }

    private var millisecondsAwake: Int {
        var clock = start
        var awake = 0
        for entry in entries {
            awake += max(0, entry.at.milliseconds - clock.milliseconds)
            clock = max(clock, entry.at)
            if case .stalled(let end) = entry.event {
                clock = max(clock, end)
            }
        }
        return awake
    }

    private static func isBlank(_ line: some Sequence<UInt8>) -> Bool {
        line.allSatisfy { $0 <= UInt8(ascii: " ") }
    }

    private mutating func read(_ line: CaptureLine) throws(Problem) {
        if line.version != nil {
            guard let record = line.plan else { throw Problem("the plan is missing.") }
            plan = record.plan
        } else if let entry = try line.entry() {
            entries.append(entry)
        }
    }

    /// Only the last line may be malformed, as when the writer was stopped in the middle of it.
    private mutating func passOver(malformedLine number: Int, of count: Int) throws(Problem) {
        guard number == count, !entries.isEmpty else {
            throw Problem("Line \(number) is not a capture line. A packet has t_ms, device, characteristic and hex.")
        }
        warnings.append("The last line is cut off and was left out.")
    }
}
