import Quantities

extension SensorProtocol {
    /// The monitor of Concept2's BikeErg, RowErg and SkiErg.
    public static let pm5 = SensorProtocol(
        id: "pm5",
        name: "Concept2 PM5",
        advertises: .pm5Discovery,
        services: [.pm5InformationService, .pm5ControlService, .pm5DataService],
        // The monitor multiplexes only what is not subscribed to directly, so nothing comes twice.
        notifies: [.pm5GeneralStatus, .pm5AdditionalStatus, .pm5SplitStatus, .pm5StrokePower, .pm5Multiplexed],
        isBike: true,
        makeDecoder: { _ in PM5Decoder() }
    )
}

/// A PM5 never says that pedalling has stopped: strokes cease, and its status repeats the last speed and cadence.
private struct PM5Decoder: SensorDecoder {
    private struct Stroke {
        let time: Instant
        let watts: Int
    }

    /// Status comes at least once a second.
    private static let secondsToFallSilent = 1.25
    private static let secondsToDropOut = 2.0
    private static let secondsToStopPedalling = 3.0
    private static let secondsToStopRowing = 6.0
    /// A monitor also calls itself inactive for a moment at each new interval.
    private static let secondsInactiveToStop = 2.0

    let outlivesLink = true
    private var distance = RestartingCounter()
    private var energy = RestartingCounter()
    private var lastStroke: Stroke?
    /// The time between the last two strokes.
    private var strokeSeconds = 1.0
    /// When status packets began, or came back after a dropout.
    private var listeningSince: Instant?
    private var lastStatusAt: Instant?
    private var lastStatus: PM5GeneralStatus?
    private var inactiveSince: Instant?
    private var hasBeenActive = false
    private var isBikeErg = false

    private var secondsToStop: Double { isBikeErg ? Self.secondsToStopPedalling : Self.secondsToStopRowing }

    mutating func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading? {
        guard let packet = try? PM5Packet(bytes, from: characteristic) else { return nil }
        switch packet {
        case .generalStatus(let status):
            return read(status, at: now)
        case .additionalStatus(let status):
            return read(status, at: now)
        case .splitStatus(let status):
            return Reading(kilocaloriesAdded: energy.increment(to: Double(status.kilocalories)))
        case .strokePower(let stroke):
            return read(stroke, at: now)
        case .stroke:
            return nil
        }
    }

    /// Only while status packets keep coming. Without them the link is lost, and the values are missing, not zero.
    func held(at now: Instant) -> Reading? {
        guard let lastStatusAt, now.seconds(since: lastStatusAt) < Self.secondsToFallSilent else { return nil }
        guard hasStopped(at: now) else { return Reading(power: lastStroke?.watts) }
        var rest = Reading(power: 0, cadence: 0, speed: 0)
        // Each stroke's power is shown for the length of the next, so the last has earned that long too.
        rest.effortEndedAt = lastStroke?.time.adding(seconds: strokeSeconds)
        return rest
    }

    private mutating func read(_ status: PM5GeneralStatus, at now: Instant) -> Reading {
        noteStatus(at: now)
        if status.isActive {
            hasBeenActive = true
            inactiveSince = nil
        } else if inactiveSince == nil {
            inactiveSince = now
        }
        var reading = Reading(metresAdded: distance.increment(to: status.metres))
        reading.dragFactor = status.dragFactor == 0 ? nil : status.dragFactor
        if let lastStatus, lastStatus.isInWork {
            // With no rest between two intervals, only the distance shows it.
            reading.endsInterval = status.isPastWork || (status.isInWork && status.metres < lastStatus.metres)
        }
        lastStatus = status
        return reading
    }

    private mutating func read(_ status: PM5AdditionalStatus, at now: Instant) -> Reading {
        noteStatus(at: now)
        isBikeErg = status.isBikeErg
        if hasStopped(at: now) {
            return Reading(cadence: 0, speed: 0, heartRate: status.heartRate)
        }
        return Reading(cadence: Double(status.strokeRate), speed: status.metresPerSecond, heartRate: status.heartRate)
    }

    private mutating func read(_ stroke: PM5StrokePower, at now: Instant) -> Reading? {
        guard !stroke.marksEndOfRest else { return nil }
        if let lastStroke {
            let gap = now.seconds(since: lastStroke.time)
            if gap < secondsToStop {
                strokeSeconds = gap
            }
        }
        lastStroke = Stroke(time: now, watts: stroke.watts)
        return Reading(power: stroke.watts)
    }

    private mutating func noteStatus(at now: Instant) {
        // Strokes that were missed in a dropout are no sign of a stop.
        if isBackFromDropoutInMidEffort(at: now) {
            listeningSince = now
            if now.hasWaited(Self.secondsToDropOut, since: lastStroke?.time) {
                lastStroke = nil
            }
        }
        if listeningSince == nil {
            listeningSince = now
        }
        lastStatusAt = now
    }

    private func isBackFromDropoutInMidEffort(at now: Instant) -> Bool {
        guard let lastStatusAt, now.hasWaited(Self.secondsToDropOut, since: lastStatusAt) else { return false }
        return !hasStopped(at: lastStatusAt)
    }

    private func hasStopped(at now: Instant) -> Bool {
        let strokelessSince = lastStroke?.time ?? listeningSince ?? now
        let strokelessSeconds = now.seconds(since: strokelessSince)
        if strokelessSeconds >= secondsToStop {
            return true
        }
        guard let inactiveSince else { return false }
        // A monitor found at rest still shows the cadence of its last rider.
        if !hasBeenActive, lastStroke == nil {
            return true
        }
        let inactiveSeconds = now.seconds(since: inactiveSince)
        return min(inactiveSeconds, strokelessSeconds) >= Self.secondsInactiveToStop
    }
}
