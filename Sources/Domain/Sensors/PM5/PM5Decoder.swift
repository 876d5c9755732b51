import Quantities

extension GATTID {
    static let pm5Multiplexed: GATTID = "CE060080"
}

extension SensorProtocol {
    /// The monitor multiplexes only what is not subscribed to directly, so nothing comes twice.
    public static let pm5 = SensorProtocol(
        id: "pm5",
        name: "Concept2 PM5", advertises: "CE060000", services: ["CE060030"],
        notifies: ["CE060031", "CE060032", "CE060033", "CE060036", .pm5Multiplexed], isBike: true,
        makeDecoder: { _ in PM5Decoder() })
}

/// A PM5 never says that pedalling has stopped: strokes cease, and its status repeats the last speed and cadence.
struct PM5Decoder: SensorDecoder {
    private static let bikeErgs: Set = [192, 193, 194, 207]

    /// Status comes at least once a second.
    private static let secondsToDropOut = 2.0

    let outlivesLink = true
    private var distance = RestartingCounter()
    private var energy = RestartingCounter()
    private var lastStroke: (at: Instant, watts: Int)?
    private var strokeSeconds = 1.0
    private var firstStatus: Instant?
    private var lastStatus: Instant?
    private var inactiveSince: Instant?
    private var hasBeenActive = false
    private var isBike = false

    mutating func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading? {
        switch try? PM5Packet(bytes, from: characteristic) {
        case .general(let status):
            noteStatus(at: now)
            inactiveSince = status.rowingState == 0 ? inactiveSince ?? now : nil
            hasBeenActive = hasBeenActive || status.rowingState != 0
            return Reading(metresAdded: distance.added(by: status.metres))
        case .additional(let status):
            noteStatus(at: now)
            isBike = status.machineType.map(Self.bikeErgs.contains) ?? false
            let isMoving = !hasStopped(at: now)
            return Reading(
                cadence: isMoving ? Double(status.strokeRate) : 0, speed: isMoving ? status.metresPerSecond : 0,
                heartRate: status.heartRate)
        case .split(let status):
            return Reading(kilocaloriesAdded: energy.added(by: Double(status.kilocalories)))
        // All zeros marks the end of a programmed rest, not a stroke.
        case .power(let stroke) where stroke.watts > 0 || stroke.count > 0:
            if let gap = lastStroke.map({ now.seconds(since: $0.at) }), gap < secondsToStop { strokeSeconds = gap }
            lastStroke = (now, stroke.watts)
            return Reading(power: stroke.watts)
        case .power, .stroke, .summary, .statusPeriod, .firmware, nil:
            return nil
        }
    }

    /// Only while status packets keep coming. Without them the link is lost, and the values are missing, not zero.
    func held(at now: Instant) -> Reading? {
        guard let lastStatus, now.seconds(since: lastStatus) < 1.25 else { return nil }
        guard hasStopped(at: now) else { return Reading(power: lastStroke?.watts) }
        var rest = Reading(power: 0, cadence: 0, speed: 0)
        // Each stroke's power is shown for the length of the next, so the last has earned that long too.
        rest.effortEndedAt = lastStroke?.at.adding(seconds: strokeSeconds)
        return rest
    }

    private var secondsToStop: Double { isBike ? 3 : 6 }

    private mutating func noteStatus(at now: Instant) {
        // Strokes that were missed in a dropout are no sign of a stop.
        if let lastStatus, now.seconds(since: lastStatus) >= Self.secondsToDropOut, !hasStopped(at: lastStatus) {
            firstStatus = now
            lastStroke = lastStroke.flatMap { now.seconds(since: $0.at) < Self.secondsToDropOut ? $0 : nil }
        }
        (firstStatus, lastStatus) = (firstStatus ?? now, now)
    }

    private func hasStopped(at now: Instant) -> Bool {
        let sinceStroke = now.seconds(since: lastStroke?.at ?? firstStatus ?? now)
        if sinceStroke >= secondsToStop { return true }
        guard let inactiveSince else { return false }
        // A monitor found at rest still shows the cadence of its last rider.
        if !hasBeenActive, lastStroke == nil { return true }
        return now.seconds(since: inactiveSince) >= 2 && sinceStroke >= 2
    }
}
