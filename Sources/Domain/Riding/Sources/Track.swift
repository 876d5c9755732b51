import Physiology
import Quantities
import Sensors

/// One metric from one source: its latest believable value, and the values of the present second.
struct Track: Sendable {
    /// With the next tick, a silent sensor shows a dash within 3 s.
    private static let freshSeconds = 2.5
    private static let heldSeconds = 0.3

    private let metric: Metric
    private var latest: (value: Double, expires: Instant)?
    private var isJumpSuspected = false
    private var thisSecond: [Double] = []
    private(set) var hasMoved = false

    init(_ metric: Metric) { self.metric = metric }

    func value(at now: Instant) -> Double? { latest.flatMap { now < $0.expires ? $0.value : nil } }

    func meanOfSecond(at now: Instant) -> Double? { thisSecond.mean ?? value(at: now) }

    mutating func startSecond() { thisSecond.removeAll(keepingCapacity: true) }

    /// A leap that no body makes in one reading is believed only when the next reading agrees.
    mutating func measured(_ value: Double, at now: Instant) {
        guard limits.range ~= value else { return }
        isJumpSuspected = isJump(to: value, at: now) && !isJumpSuspected
        guard !isJumpSuspected else { return }
        latest = (value, now.adding(seconds: Self.freshSeconds))
        thisSecond.append(value)
        hasMoved = hasMoved || value > 0
    }

    mutating func held(_ value: Double, at now: Instant) {
        guard limits.range ~= value, !isJump(to: value, at: now) else { return }
        latest = (value, max(latest?.expires ?? now, now.adding(seconds: Self.heldSeconds)))
    }

    private func isJump(to new: Double, at now: Instant) -> Bool {
        guard metric == .heartRate else { return new - (value(at: now) ?? 0) > limits.jump }
        return value(at: now).map { abs(new - $0) > limits.jump } ?? false
    }

    private var limits: (range: ClosedRange<Double>, jump: Double) {
        switch metric {
        case .power: (0...Double(PowerSeries.humanLimit), 1000)
        case .cadence: (0...250, 130)
        case .speed: (0...(120 / 3.6), 60 / 3.6)
        case .heartRate: (25...240, 50)
        }
    }
}
