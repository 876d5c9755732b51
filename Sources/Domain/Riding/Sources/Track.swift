import Physiology
import Quantities
import Sensors

/// One metric from one source: its latest believable value, and the values of the present second.
struct Track: Sendable {
    /// With the next tick, a silent sensor shows a dash within 3 s.
    private static let freshSeconds = 2.5
    /// Just past the next tick, when the decoder is asked again.
    private static let heldSeconds = 0.3

    private let metric: Metric
    private var latest: Double?
    private var expires = Instant.zero
    private var isJumpSuspected = false
    private var thisSecond: [Double] = []
    /// Holding a value does not move it.
    private(set) var measuredAt: Instant?
    /// It has measured more than zero at some time.
    private(set) var hasMoved = false

    init(_ metric: Metric) {
        self.metric = metric
    }

    /// Nil once the latest value is stale.
    func value(at now: Instant) -> Double? {
        now < expires ? latest : nil
    }

    func meanOfSecond(at now: Instant) -> Double? {
        thisSecond.mean ?? value(at: now)
    }

    mutating func startSecond() {
        thisSecond.removeAll(keepingCapacity: true)
    }

    /// A leap that no body makes in one reading is believed only when the next reading agrees.
    mutating func measure(_ value: Double, at now: Instant) {
        guard metric.believableValues.contains(value) else { return }
        if isJump(to: value, at: now), !isJumpSuspected {
            isJumpSuspected = true
            return
        }
        isJumpSuspected = false
        latest = value
        measuredAt = now
        expires = now.adding(seconds: Self.freshSeconds)
        thisSecond.append(value)
        if value > 0 {
            hasMoved = true
        }
    }

    /// Takes a value that the decoder stands by between packets. It is no part of the second's mean.
    mutating func hold(_ value: Double, at now: Instant) {
        guard metric.believableValues.contains(value), !isJump(to: value, at: now) else { return }
        latest = value
        expires = max(expires, now.adding(seconds: Self.heldSeconds))
    }

    /// Effort starts from nothing and can stop at once. A heart does neither.
    private func isJump(to new: Double, at now: Instant) -> Bool {
        let present = value(at: now)
        switch metric {
        case .power, .cadence, .speed:
            let rise = new - (present ?? 0)
            return rise > metric.greatestJump
        case .heartRate:
            guard let present else { return false }
            return abs(new - present) > metric.greatestJump
        }
    }
}

extension Metric {
    fileprivate var believableValues: ClosedRange<Double> {
        switch self {
        case .power: 0...Double(PowerSeries.humanLimit)
        case .cadence: 0...250
        case .speed: 0...Self.metresPerSecond(kilometresPerHour: 120)
        case .heartRate: 25...240
        }
    }

    /// From one reading to the next.
    fileprivate var greatestJump: Double {
        switch self {
        case .power: 1000
        case .cadence: 130
        case .speed: Self.metresPerSecond(kilometresPerHour: 60)
        case .heartRate: 50
        }
    }

    private static func metresPerSecond(kilometresPerHour: Double) -> Double {
        kilometresPerHour / 3.6
    }
}
