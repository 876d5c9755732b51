import Quantities

extension GATTID {
    static let wahooControl: GATTID = "A026E005"
}

extension ControlProtocol {
    /// Wahoo's own characteristic, for older KICKRs, which have no FTMS.
    public static let wahoo = ControlProtocol(
        name: "Wahoo",
        writes: .wahooControl,
        makeController: { WahooController() }
    )
}

/// Unlock, then one command at a time. KICKRs skip answers at times, so a second of silence is taken as "go on".
struct WahooController: TrainerController {
    private static let secondsToAnswer = 1.0
    private static let secondsBetweenTargets = 0.7
    private static let secondsBetweenRepeats = 10.0
    private static let secondsBeforeRetry = 0.5

    let preparation = [GATTOperation.subscribe(.wahooControl)]
    let abilities = TrainerAbilities()

    private var isUnlocked = false
    private var wheelSent: WahooCommand?
    /// Nil while the trainer is not known to be in simulation mode.
    private var simulationSent: WahooCommand?
    /// The command that awaits its answer.
    private var pending: Sent<WahooCommand>?
    /// The last target that was sent.
    private var applied: Sent<WahooCommand>?
    private var quietUntil: Instant?
    private var acknowledgements = Acknowledgements()

    var state: ControlState { acknowledgements.state }

    func hasApplied(_ load: TrainerLoad) -> Bool {
        pending == nil && command(for: load) == applied?.command
    }

    mutating func nextWrite(toward load: TrainerLoad, for equipment: Equipment, at now: Instant) -> [UInt8]? {
        if let pending {
            guard now.hasWaited(Self.secondsToAnswer, since: pending.time) else { return nil }
            missAnswer(to: pending.command)
        }
        if let quietUntil, now < quietUntil {
            return nil
        }
        guard let command = nextCommand(toward: load, for: equipment, at: now) else { return nil }
        pending = Sent(command, at: now)
        return command.bytes
    }

    mutating func received(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) {
        guard characteristic == .wahooControl, let command = pending?.command else { return }
        guard let response = try? WahooResponse(bytes), response.confirms(command) else { return }
        pending = nil
        acknowledgements.answered()
    }

    mutating func writeFailed(at now: Instant) {
        if pending?.command == .unlock {
            isUnlocked = false
        }
        acknowledgements.missed()
        pending = nil
        applied = nil
        simulationSent = nil
        quietUntil = now.adding(seconds: Self.secondsBeforeRetry)
    }

    private mutating func missAnswer(to command: WahooCommand) {
        acknowledgements.missed()
        pending = nil
        // An unanswered target may have been lost. Sending it again costs nothing.
        if command == applied?.command {
            applied = nil
        }
    }

    private mutating func nextCommand(
        toward load: TrainerLoad,
        for equipment: Equipment,
        at now: Instant
    ) -> WahooCommand? {
        guard isUnlocked else {
            isUnlocked = true
            return .unlock
        }
        guard let wanted = command(for: load) else { return nil }
        // The trainer ignores a grade unless simulation was entered after the last ERG or resistance command.
        let needsSimulation = wanted.opcode == .grade
        if needsSimulation, let simulation = takeDueSimulation(for: equipment) {
            return simulation
        }
        guard isDue(wanted, isRelease: load == .released, at: now) else {
            return takeDueWheel(for: equipment)
        }
        if !needsSimulation {
            simulationSent = nil
        }
        applied = Sent(wanted, at: now)
        return wanted
    }

    private mutating func takeDueSimulation(for equipment: Equipment) -> WahooCommand? {
        let totalKilograms = equipment.riderKilograms + equipment.bikeKilograms
        let simulation = WahooCommand.enterSimulation(totalKilograms: totalKilograms)
        guard simulation != simulationSent else { return nil }
        simulationSent = simulation
        applied = nil
        return simulation
    }

    private mutating func takeDueWheel(for equipment: Equipment) -> WahooCommand? {
        let wheel = WahooCommand.wheelCircumference(metres: equipment.wheelMetres)
        guard wheel != wheelSent else { return nil }
        wheelSent = wheel
        return wheel
    }

    private func isDue(_ wanted: WahooCommand, isRelease: Bool, at now: Instant) -> Bool {
        guard let applied else { return true }
        if wanted == applied.command {
            return !isRelease && now.hasWaited(Self.secondsBetweenRepeats, since: applied.time)
        }
        return isRelease || now.hasWaited(Self.secondsBetweenTargets, since: applied.time)
    }

    private func command(for load: TrainerLoad) -> WahooCommand? {
        switch abilities.fitting(load) {
        case .power(let watts): .power(watts)
        case .resistance(let share): .resistance(share: share)
        case .grade(let percent): .grade(percent: percent)
        case .released, nil: nil
        }
    }
}
