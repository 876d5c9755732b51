import Quantities

extension ControlProtocol {
    /// The control point of the standard Fitness Machine Service.
    public static let ftms = ControlProtocol(
        name: "FTMS",
        writes: .fitnessMachineControlPoint,
        makeController: { FTMSController() }
    )
}

/// Request control, start, then targets: one procedure at a time, each ended by its answer or by a time-out.
struct FTMSController: TrainerController {
    private enum Phase {
        case needsControl
        case needsStart
        case steering
    }

    private static let secondsToAnswer = 2.5
    private static let secondsBetweenTargets = 0.7
    private static let secondsBetweenRepeats = 10.0
    private static let secondsBeforeRetry = 0.25
    private static let secondsBeforeRetryWhenUnanswered = 1.0
    private static let secondsForSpinDown = 120.0
    /// Control lost twice within this time means that another app wants the trainer.
    private static let secondsOfContest = 60.0

    let preparation: [GATTOperation] = [
        .subscribe(.fitnessMachineControlPoint),
        .subscribe(.fitnessMachineStatus),
        .read(.fitnessMachineFeature),
        .read(.supportedPowerRange),
        .read(.supportedResistanceRange),
    ]
    private(set) var spinDown: SpinDown?

    private var trainer = FTMSTrainer()
    private var phase = Phase.needsControl
    /// The command that awaits its answer.
    private var pending: Sent<FTMSCommand>?
    /// The target that the trainer is known to hold.
    private var applied: Sent<FTMSCommand>?
    private var quietUntil: Instant?
    private var acknowledgements = Acknowledgements()
    private var controlLostAt: Instant?
    private var isTakenByAnotherApp = false
    private var wasReleased = true
    private var spinDownStartedAt = Instant.zero
    private var ergWatchdog = ERGWatchdog()

    var abilities: TrainerAbilities { trainer.abilities }

    var state: ControlState { isTakenByAnotherApp ? .takenByAnotherApp : acknowledgements.state }

    private var isSpinningDown: Bool { spinDown?.isRunning == true }

    func hasApplied(_ load: TrainerLoad) -> Bool {
        if isTakenByAnotherApp {
            return true
        }
        return pending == nil && trainer.command(for: load) == applied?.command
    }

    mutating func startSpinDown(at now: Instant) {
        guard abilities.hasSpinDown else { return }
        spinDown = .requested
        spinDownStartedAt = now
    }

    // MARK: Sending

    mutating func nextWrite(toward load: TrainerLoad, for equipment: Equipment, at now: Instant) -> [UInt8]? {
        reclaimIfResuming(with: load)
        if isSpinningDown, now.seconds(since: spinDownStartedAt) > Self.secondsForSpinDown {
            spinDown = .failed
        }
        if let pending {
            guard now.hasWaited(Self.secondsToAnswer, since: pending.time) else { return nil }
            missAnswer(at: now)
        }
        if let quietUntil, now < quietUntil {
            return nil
        }
        guard !isTakenByAnotherApp, let command = nextCommand(toward: load, at: now) else { return nil }
        pending = Sent(command, at: now)
        return command.bytes
    }

    mutating func writeFailed(at now: Instant) {
        guard pending != nil else { return }
        missAnswer(at: now)
    }

    /// Starting or resuming a ride is the rider's way of asking for the trainer back.
    private mutating func reclaimIfResuming(with load: TrainerLoad) {
        if wasReleased, load != .released {
            isTakenByAnotherApp = false
            spinDown = nil
        }
        wasReleased = load == .released
    }

    private func nextCommand(toward load: TrainerLoad, at now: Instant) -> FTMSCommand? {
        switch phase {
        case .needsControl:
            return .requestControl
        case .needsStart:
            return .start
        case .steering where isSpinningDown:
            // A target could abort it.
            return spinDown == .requested ? .startSpinDown : nil
        case .steering:
            guard let wanted = trainer.command(for: load) else { return nil }
            return isDue(wanted, isRelease: load == .released, at: now) ? wanted : nil
        }
    }

    private func isDue(_ wanted: FTMSCommand, isRelease: Bool, at now: Instant) -> Bool {
        guard let applied else { return true }
        if wanted == applied.command {
            return !isRelease && now.hasWaited(Self.secondsBetweenRepeats, since: applied.time)
        }
        let changesMode = wanted.opcode != applied.command.opcode
        return isRelease || changesMode || now.hasWaited(Self.secondsBetweenTargets, since: applied.time)
    }

    private mutating func missAnswer(at now: Instant) {
        acknowledgements.missed()
        let isUnanswered = acknowledgements.state == .unanswered
        // Some bikes never answer the opening commands, yet send data and take targets after them.
        switch pending?.command {
        case .requestControl where isUnanswered: phase = .needsStart
        case .start where isUnanswered: phase = .steering
        case .startSpinDown: spinDown = .failed
        default: break
        }
        pending = nil
        // The trainer may have acted on it all the same, so whatever is wanted next must be sent.
        applied = nil
        let pause = isUnanswered ? Self.secondsBeforeRetryWhenUnanswered : Self.secondsBeforeRetry
        quietUntil = now.adding(seconds: pause)
    }

    private mutating func startAfresh() {
        phase = .needsControl
        applied = nil
    }

    // MARK: Receiving

    mutating func received(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) {
        switch characteristic {
        case .fitnessMachineControlPoint: receiveResponse(bytes, at: now)
        case .fitnessMachineStatus: receiveStatus(bytes, at: now)
        case .indoorBikeData: checkThatERGHolds(bytes, at: now)
        case .supportedResistanceRange: trainer.readResistanceRange(bytes)
        case .supportedPowerRange: trainer.readPowerRange(bytes)
        case .fitnessMachineFeature: trainer.readFeatures(bytes)
        default: break
        }
    }

    private mutating func receiveResponse(_ bytes: [UInt8], at now: Instant) {
        guard let response = FTMSResponse(bytes), let sent = pending else { return }
        guard response.requestOpcode == sent.command.opcode.rawValue else { return }
        switch (sent.command, response.result) {
        case (_, .controlNotPermitted):
            missAnswer(at: now)
            startAfresh()
        case (.requestControl, .success), (.requestControl, .notSupported):
            phase = .needsStart
        case (.start, _):
            // "Failed" here only means that it was running already.
            phase = .steering
        case (.startSpinDown, let result):
            spinDown = result == .success ? .speedUp(metresPerSecond: response.spinDownMetresPerSecond) : .failed
            applied = nil
        case (_, .success):
            noteAccepted(sent, at: now)
        case (let command, let refusal):
            let hasAdapted = trainer.adapt(toRefusalOf: command, with: refusal)
            if !hasAdapted {
                missAnswer(at: now)
            }
        }
        pending = nil
    }

    private mutating func noteAccepted(_ target: Sent<FTMSCommand>, at now: Instant) {
        let wasInAnotherMode = applied != nil && applied?.command.opcode != .setPower
        if wasInAnotherMode, target.command.opcode == .setPower {
            ergWatchdog.startWatching(at: now)
        }
        applied = target
        acknowledgements.answered()
    }

    private mutating func receiveStatus(_ bytes: [UInt8], at now: Instant) {
        guard let status = FTMSStatus(bytes) else { return }
        switch status {
        case .reset:
            startAfresh()
        case .controlLost:
            isTakenByAnotherApp = !now.hasWaited(Self.secondsOfContest, since: controlLostAt)
            controlLostAt = now
            startAfresh()
        case .spinDown(let step):
            guard isSpinningDown else { return }
            spinDown = step
        }
    }

    /// A fresh start frees a trainer that is stuck in slope mode.
    private mutating func checkThatERGHolds(_ bikeData: [UInt8], at now: Instant) {
        guard ergWatchdog.isWatching, case .power(let target) = applied?.command else { return }
        guard let watts = try? IndoorBikeData(bikeData).power else { return }
        if ergWatchdog.findsTrainerStuck(watts: watts, target: target, at: now) {
            startAfresh()
        }
    }
}
