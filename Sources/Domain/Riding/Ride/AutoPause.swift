import Quantities
import Sensors

/// Why a ride's timer stands still.
public enum PauseReason: String, Sendable {
    case byHand = "by_hand"
    case notPedalling = "not_pedalling"
    /// No reading of the bike has come for minutes.
    case noSignal = "no_signal"
    /// The computer slept, or the program was stopped.
    case interrupted

    var endsWithPedalling: Bool { self == .notPedalling || self == .noSignal }
}

/// What power and cadence say of the pedals. Speed runs on after they stop, so it serves only where there is neither.
enum Pedals {
    case turning
    case still
    case unknown

    init(judgedBy sources: SourceTable, at now: Instant) {
        self.init { sources.value($0, at: now) }
    }

    init(value: (Metric) -> Double?) {
        let measured = [Metric.power, .cadence].compactMap(value)
        let efforts = measured.isEmpty ? [Metric.speed].compactMap(value) : measured
        if efforts.isEmpty {
            self = .unknown
        } else if efforts.contains(where: { $0 > 0 }) {
            self = .turning
        } else {
            self = .still
        }
    }
}

/// Decides when a running timer stops by itself.
struct AutoPause: Sendable {
    static let secondsStillToPause = 3.0
    /// For a rider who starts the timer by hand, and has yet to clip in.
    static let secondsToStartPedalling = 10.0
    private static let secondsWithoutSignalToPause = 300.0
    private static let leastCoastingMetresPerSecond = 1.5

    private var pausesAt: Instant
    private var lastSignal: Instant?

    init(from now: Instant = .zero, graceSeconds: Double = 0) {
        pausesAt = now.adding(seconds: graceSeconds)
    }

    /// Once a tick. `roadSpeed` is in metres a second, and nil in a ride that goes nowhere.
    mutating func reasonToPause(pedals: Pedals, roadSpeed: Double?, target: Watts?, at now: Instant) -> PauseReason? {
        if pedals != .unknown {
            lastSignal = now
        }

        let isCoasting = (roadSpeed ?? 0) > Self.leastCoastingMetresPerSecond
        let isToldToRest = target == Watts(0)
        let deadline = now.adding(seconds: Self.secondsStillToPause)
        if pedals == .turning || isCoasting {
            pausesAt = deadline
        } else if pedals == .unknown || isToldToRest {
            // With no reading at all the link may be down and the rider still working, so the ride goes on.
            pausesAt = max(pausesAt, deadline)
        }

        if let lastSignal, now.seconds(since: lastSignal) >= Self.secondsWithoutSignalToPause {
            return .noSignal
        }
        return now >= pausesAt ? .notPedalling : nil
    }
}
