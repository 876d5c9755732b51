import Quantities

extension ControlProtocol {
    public static let fec = ControlProtocol(
        name: "Tacx FE-C", writes: .fecToTrainer, makeController: { FECController() })
}

/// FE-C answers only when asked, and pages get lost, so the load is repeated and a receipt asked for now and then.
struct FECController: TrainerController {
    private static let secondsBetweenPages = 0.25
    private static let secondsBetweenRepeats = 3.0
    private static let (capabilitiesPage, commandStatusPage): (UInt8, UInt8) = (54, 71)

    let preparation: [GATTOperation] = []
    private(set) var abilities = TrainerAbilities()

    private var opening: [FECCommand] = [.stillAir, .request(page: capabilitiesPage, times: 1)]
    private var riderSent: (command: FECCommand, at: Instant)?
    private var wantsRider = false
    private var applied: (command: FECCommand, at: Instant)?
    private var lastWrite: Instant?
    private var receiptAskedAt: Instant?
    private var isReceiptDue = false
    private var isReceiptAwaited = false
    private var acknowledgements = Acknowledgements()

    var state: ControlState { acknowledgements.state }

    func hasApplied(_ load: TrainerLoad) -> Bool { command(for: load) == applied?.command }

    mutating func nextWrite(toward load: TrainerLoad, for equipment: Equipment, at now: Instant) -> [UInt8]? {
        guard isAtLeast(Self.secondsBetweenPages, since: lastWrite, now),
            let command = nextCommand(toward: load, for: equipment, at: now)
        else { return nil }
        lastWrite = now
        return command.bytes
    }

    mutating func received(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) {
        guard characteristic == .fecFromTrainer else { return }
        switch FECFrame(bytes).flatMap(FECPage.init) {
        case .trainer(let page): wantsRider = page.needsRiderWeight
        case .capabilities(_, let hasResistance, let hasPower, let hasSimulation):
            (abilities.hasResistance, abilities.hasGrade) = (hasResistance, hasSimulation)
            if !hasPower { abilities.powerRange = nil }
        case .commandStatus(_, _, status: 0, _):
            isReceiptAwaited = false
            acknowledgements.answered()
        default: break
        }
    }

    mutating func writeFailed(at now: Instant) {
        acknowledgements.missed()
        applied = nil
    }

    private mutating func nextCommand(toward load: TrainerLoad, for equipment: Equipment, at now: Instant)
        -> FECCommand?
    {
        let rider = FECCommand.rider(
            kilograms: equipment.riderKilograms, bikeKilograms: equipment.bikeKilograms,
            wheelDiameterMetres: equipment.wheelMetres / .pi)
        if rider != riderSent?.command || (wantsRider && isAtLeast(5, since: riderSent?.at, now)) {
            riderSent = (rider, now)
            return rider
        }
        if !opening.isEmpty { return opening.removeFirst() }
        let isRepeatDue = load != .released && isAtLeast(Self.secondsBetweenRepeats, since: applied?.at, now)
        if let wanted = command(for: load), wanted != applied?.command || isRepeatDue {
            (applied, isReceiptDue) = ((wanted, now), true)
            return wanted
        }
        guard isReceiptDue, isAtLeast(Self.secondsBetweenRepeats, since: receiptAskedAt, now) else { return nil }
        if isReceiptAwaited { acknowledgements.missed() }
        (receiptAskedAt, isReceiptDue, isReceiptAwaited) = (now, false, true)
        return .request(page: Self.commandStatusPage, times: 1)
    }

    private func command(for load: TrainerLoad) -> FECCommand? {
        switch abilities.fitting(load) {
        case .power(let watts): .power(watts)
        case .resistance(let share): .resistance(percent: share * 100)
        case .grade(let percent): .track(gradePercent: percent, rollingResistance: Road.rollingResistance)
        case .released, nil: nil
        }
    }

    private func isAtLeast(_ seconds: Double, since then: Instant?, _ now: Instant) -> Bool {
        then.map { now.seconds(since: $0) >= seconds } ?? true
    }
}
