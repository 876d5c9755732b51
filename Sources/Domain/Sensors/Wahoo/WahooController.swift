import Quantities

extension GATTID {
    static let wahooControl: GATTID = "A026E005"
}

extension ControlProtocol {
    public static let wahoo = ControlProtocol(
        name: "Wahoo", writes: .wahooControl, makeController: { WahooController() })
}

/// For older KICKRs, which have no FTMS. They skip answers at times, so a second of silence is taken as "go on".
struct WahooController: TrainerController {
    private static let answerSeconds = 1.0
    private static let secondsBetweenTargets = 0.7
    private static let secondsBetweenRepeats = 10.0

    let preparation = [GATTOperation.subscribe(.wahooControl)]
    let abilities = TrainerAbilities()

    private var isUnlocked = false
    private var wheelSent: WahooCommand?
    private var simulationSent: WahooCommand?
    private var pending: (command: WahooCommand, since: Instant)?
    private var applied: (command: WahooCommand, at: Instant)?
    private var quietUntil: Instant?
    private var acknowledgements = Acknowledgements()

    var state: ControlState { acknowledgements.state }

    func hasApplied(_ load: TrainerLoad) -> Bool { pending == nil && command(for: load) == applied?.command }

    mutating func nextWrite(toward load: TrainerLoad, for equipment: Equipment, at now: Instant) -> [UInt8]? {
        if let pending {
            guard now.seconds(since: pending.since) >= Self.answerSeconds else { return nil }
            acknowledgements.missed()
            self.pending = nil
            // An unanswered target may have been lost. Sending it again costs nothing.
            if pending.command == applied?.command { applied = nil }
        }
        guard now >= quietUntil ?? now, let command = nextCommand(toward: load, for: equipment, at: now)
        else { return nil }
        pending = (command, now)
        return command.bytes
    }

    mutating func received(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) {
        guard characteristic == .wahooControl, let response = try? WahooResponse(bytes), response.status == 1,
            pending?.command.bytes.first.map(Int.init) == response.opcode
        else { return }
        pending = nil
        acknowledgements.answered()
    }

    mutating func writeFailed(at now: Instant) {
        if pending?.command == .unlock { isUnlocked = false }
        acknowledgements.missed()
        (pending, applied, simulationSent, quietUntil) = (nil, nil, nil, now.adding(seconds: 0.5))
    }

    private mutating func nextCommand(toward load: TrainerLoad, for equipment: Equipment, at now: Instant)
        -> WahooCommand?
    {
        guard isUnlocked else {
            isUnlocked = true
            return .unlock
        }
        guard let wanted = command(for: load) else { return nil }
        if case .grade = wanted {
            // The trainer ignores a grade unless simulation was entered after the last ERG or resistance command.
            let simulation = WahooCommand.enterSimulation(
                totalKilograms: equipment.riderKilograms + equipment.bikeKilograms)
            if simulation != simulationSent {
                (simulationSent, applied) = (simulation, nil)
                return simulation
            }
        }
        if isDue(wanted, isRelease: load == .released, at: now) {
            if case .grade = wanted {} else { simulationSent = nil }
            applied = (wanted, now)
            return wanted
        }
        let wheel = WahooCommand.wheel(metres: equipment.wheelMetres)
        defer { wheelSent = wheel }
        return wheel == wheelSent ? nil : wheel
    }

    private func isDue(_ wanted: WahooCommand, isRelease: Bool, at now: Instant) -> Bool {
        guard let applied else { return true }
        if isRelease { return wanted != applied.command }
        let wait = wanted == applied.command ? Self.secondsBetweenRepeats : Self.secondsBetweenTargets
        return now.seconds(since: applied.at) >= wait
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
