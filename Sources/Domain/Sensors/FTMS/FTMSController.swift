import Quantities

extension ControlProtocol {
    public static let ftms = ControlProtocol(
        name: "FTMS", writes: .fitnessMachineControlPoint, makeController: { FTMSController() })
}

/// Request control, start, then targets: one procedure at a time, each ended by its answer or by a time-out.
struct FTMSController: TrainerController {
    private enum Phase { case needsControl, needsStart, steering }

    private static let answerSeconds = 2.5
    private static let secondsBetweenTargets = 0.7
    private static let secondsBetweenRepeats = 10.0
    private static let spinDownSeconds = 120.0

    let preparation: [GATTOperation] = [
        .subscribe(.fitnessMachineControlPoint), .subscribe(.fitnessMachineStatus), .read(.fitnessMachineFeature),
        .read(.supportedPowerRange), .read(.supportedResistanceRange),
    ]
    private(set) var abilities = TrainerAbilities()
    private(set) var spinDown: SpinDown?

    private var phase = Phase.needsControl
    private var pending: (command: FTMSCommand, since: Instant)?
    private var applied: (command: FTMSCommand, sentAt: Instant)?
    private var quietUntil: Instant?
    private var acknowledgements = Acknowledgements()
    private var resistanceRange: FTMSRange?
    private var isResistanceWide = true
    private var controlLostAt: Instant?
    private var isTakenByAnotherApp = false
    private var wasReleased = true
    private var spinDownStart = Instant.zero
    /// When ERG began, until the power has shown whether it took hold.
    private var unprovenERGSince: Instant?

    var state: ControlState { isTakenByAnotherApp ? .takenByAnotherApp : acknowledgements.state }

    func hasApplied(_ load: TrainerLoad) -> Bool {
        isTakenByAnotherApp || (pending == nil && command(for: load) == applied?.command)
    }

    mutating func nextWrite(toward load: TrainerLoad, for equipment: Equipment, at now: Instant) -> [UInt8]? {
        // Starting or resuming a ride is the rider's way of asking for the trainer back.
        if wasReleased, load != .released { (isTakenByAnotherApp, spinDown) = (false, nil) }
        wasReleased = load == .released
        if spinDown?.isRunning == true, now.seconds(since: spinDownStart) > Self.spinDownSeconds { spinDown = .failed }
        if let pending {
            guard now.seconds(since: pending.since) >= Self.answerSeconds else { return nil }
            miss(at: now)
        }
        guard !isTakenByAnotherApp, now >= quietUntil ?? now, let command = nextCommand(toward: load, at: now)
        else { return nil }
        pending = (command, now)
        return command.bytes
    }

    mutating func received(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) {
        switch characteristic {
        case .fitnessMachineControlPoint: if let response = FTMSResponse(bytes) { handle(response, at: now) }
        case .fitnessMachineStatus: if let status = try? FTMSStatus(bytes) { handle(status, at: now) }
        case .indoorBikeData: checkThatERGHolds(bytes, at: now)
        case .supportedResistanceRange: resistanceRange = try? FTMSRange(bytes)
        case .supportedPowerRange:
            if abilities.powerRange != nil, let range = (try? FTMSRange(bytes))?.usable { abilities.powerRange = range }
        case .fitnessMachineFeature:
            guard let features = try? FTMSFeatures(bytes) else { return }
            if !features.hasPower { abilities.powerRange = nil }
            (abilities.hasResistance, abilities.hasGrade) = (features.hasResistance, features.hasSimulation)
            abilities.hasSpinDown = features.hasSpinDown
        default: break
        }
    }

    mutating func writeFailed(at now: Instant) { if pending != nil { miss(at: now) } }

    mutating func startSpinDown(at now: Instant) {
        if abilities.hasSpinDown { (spinDown, spinDownStart) = (.requested, now) }
    }

    private func nextCommand(toward load: TrainerLoad, at now: Instant) -> FTMSCommand? {
        if phase != .steering { return phase == .needsControl ? .requestControl : .start }
        if let spinDown, spinDown.isRunning { return spinDown == .requested ? .startSpinDown : nil }
        guard let wanted = command(for: load) else { return nil }
        guard let applied else { return wanted }
        let age = now.seconds(since: applied.sentAt)
        if load == .released { return wanted == applied.command ? nil : wanted }
        let wait = wanted == applied.command ? Self.secondsBetweenRepeats : Self.secondsBetweenTargets
        return age >= wait || wanted.bytes.first != applied.command.bytes.first ? wanted : nil
    }

    private func command(for load: TrainerLoad) -> FTMSCommand? {
        switch abilities.fitting(load) {
        case .power(let watts): return .power(watts)
        case .grade(let percent): return .simulation(FTMSSimulation(gradePercent: percent))
        case .resistance(let share):
            let range = resistanceRange?.usable ?? 0...250
            let step = max(1, resistanceRange?.step ?? 1)
            let steps = Int(rounding: share * Double(range.upperBound - range.lowerBound) / Double(step))
            return .resistance(tenths: (range.lowerBound + steps * step).clamped(to: range), isWide: isResistanceWide)
        case .released, nil: return nil
        }
    }

    private mutating func handle(_ response: FTMSResponse, at now: Instant) {
        guard let (command, sentAt) = pending, command.bytes.first == response.opcode else { return }
        switch (command, response.result) {
        case (.requestControl, .success), (.requestControl, .notSupported): phase = .needsStart
        case (_, .controlNotPermitted):
            miss(at: now)
            (phase, applied) = (.needsControl, nil)
        // "Failed" here only means that it was running already.
        case (.start, _): phase = .steering
        case (.startSpinDown, let result):
            (spinDown, applied) = (result == .success ? .speedUp(metresPerSecond: response.lowSpeed) : .failed, nil)
        case (_, .success):
            if case .power = command, let applied, applied.command.bytes.first != response.opcode {
                unprovenERGSince = now
            }
            applied = (command, sentAt)
            acknowledgements.answered()
        case (.resistance(_, true), .invalidParameter): isResistanceWide = false
        case (.power, .notSupported): abilities.powerRange = nil
        case (.resistance, .notSupported): abilities.hasResistance = false
        case (.simulation, .notSupported): abilities.hasGrade = false
        default: miss(at: now)
        }
        pending = nil
    }

    private mutating func miss(at now: Instant) {
        acknowledgements.missed()
        let hasGivenUp = acknowledgements.state == .unanswered
        // Some bikes never answer the opening commands, yet send data and take targets after them.
        switch pending?.command {
        case .requestControl where hasGivenUp: phase = .needsStart
        case .start where hasGivenUp: phase = .steering
        case .startSpinDown: spinDown = .failed
        default: break
        }
        // The trainer may have acted on it all the same, so whatever is wanted next must be sent.
        (pending, applied, quietUntil) = (nil, nil, now.adding(seconds: hasGivenUp ? 1 : 0.25))
    }

    /// Trainers echo commands and report stops that never happened, so most statuses change nothing.
    private mutating func handle(_ status: FTMSStatus, at now: Instant) {
        switch status {
        case .reset: (phase, applied) = (.needsControl, nil)
        case .controlLost:
            isTakenByAnotherApp = controlLostAt.map { now.seconds(since: $0) < 60 } ?? false
            (phase, applied, controlLostAt) = (.needsControl, nil, now)
        case .spinDown(let progress): if spinDown?.isRunning == true { spinDown = progress }
        case .stopped, .started, .simulationChanged, .other: break
        }
    }

    /// Some trainers acknowledge a power target and stay in slope mode. A fresh start, once, frees them.
    private mutating func checkThatERGHolds(_ bytes: [UInt8], at now: Instant) {
        guard let since = unprovenERGSince, case .power(let target) = applied?.command,
            let watts = (try? IndoorBikeData(bytes))?.power, watts > 0
        else { return }
        let hasTakenHold = abs(watts - target.value) <= max(15, target.value / 5)
        guard hasTakenHold || now.seconds(since: since) >= 10 else { return }
        unprovenERGSince = nil
        if !hasTakenHold { (phase, applied) = (.needsControl, nil) }
    }
}
