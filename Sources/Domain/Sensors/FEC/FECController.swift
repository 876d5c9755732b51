import Quantities

extension ControlProtocol {
    /// ANT+ FE-C pages carried over Bluetooth, as older Tacx trainers take them.
    public static let fec = ControlProtocol(
        name: "Tacx FE-C",
        writes: .fecToTrainer,
        makeController: { FECController() }
    )
}

/// FE-C answers only when asked, and pages get lost, so the load is repeated and a receipt asked for now and then.
struct FECController: TrainerController {
    private static let secondsBetweenPages = 0.25
    private static let secondsBetweenRepeats = 3.0
    private static let secondsBetweenReceipts = 3.0
    private static let secondsBetweenConfigurations = 5.0

    let preparation: [GATTOperation] = []
    private(set) var abilities = TrainerAbilities()

    private var opening: [FECCommand] = [.stillAir, .request(.capabilities, times: 1)]
    private var configuration: Sent<FECCommand>?
    private var trainerWantsConfiguration = false
    /// The last target that was sent.
    private var applied: Sent<FECCommand>?
    private var lastWriteAt: Instant?
    private var receiptAskedAt: Instant?
    private var isReceiptDue = false
    private var isReceiptAwaited = false
    private var acknowledgements = Acknowledgements()

    var state: ControlState { acknowledgements.state }

    func hasApplied(_ load: TrainerLoad) -> Bool {
        command(for: load) == applied?.command
    }

    mutating func nextWrite(toward load: TrainerLoad, for equipment: Equipment, at now: Instant) -> [UInt8]? {
        guard now.hasWaited(Self.secondsBetweenPages, since: lastWriteAt) else { return nil }
        guard let command = nextCommand(toward: load, for: equipment, at: now) else { return nil }
        lastWriteAt = now
        return command.bytes
    }

    mutating func received(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) {
        guard characteristic == .fecFromTrainer else { return }
        switch FECPage(framed: bytes) {
        case .trainer(let page):
            trainerWantsConfiguration = page.needsUserConfiguration
        case .capabilities(let modes):
            abilities.hasResistance = modes.contains(.basicResistance)
            abilities.hasGrade = modes.contains(.simulation)
            if !modes.contains(.targetPower) {
                abilities.powerRange = nil
            }
        case .commandStatus(let receipt):
            guard receipt.hasPassed else { return }
            isReceiptAwaited = false
            acknowledgements.answered()
        case .general, .stationaryBike, nil:
            break
        }
    }

    mutating func writeFailed(at now: Instant) {
        acknowledgements.missed()
        applied = nil
    }

    private mutating func nextCommand(
        toward load: TrainerLoad,
        for equipment: Equipment,
        at now: Instant
    ) -> FECCommand? {
        if let configuration = takeDueConfiguration(for: equipment, at: now) {
            return configuration
        }
        if !opening.isEmpty {
            return opening.removeFirst()
        }
        if let target = takeDueTarget(for: load, at: now) {
            return target
        }
        return takeDueReceiptRequest(at: now)
    }

    private mutating func takeDueConfiguration(for equipment: Equipment, at now: Instant) -> FECCommand? {
        let user = FECCommand.UserConfiguration(
            riderKilograms: equipment.riderKilograms,
            bikeKilograms: equipment.bikeKilograms,
            wheelDiameterMetres: equipment.wheelMetres / .pi
        )
        let wanted = FECCommand.userConfiguration(user)
        let mayRepeat = now.hasWaited(Self.secondsBetweenConfigurations, since: configuration?.time)
        let isRepeatDue = trainerWantsConfiguration && mayRepeat
        guard wanted != configuration?.command || isRepeatDue else { return nil }
        configuration = Sent(wanted, at: now)
        return wanted
    }

    private mutating func takeDueTarget(for load: TrainerLoad, at now: Instant) -> FECCommand? {
        guard let wanted = command(for: load) else { return nil }
        let isRepeatDue = load != .released && now.hasWaited(Self.secondsBetweenRepeats, since: applied?.time)
        guard wanted != applied?.command || isRepeatDue else { return nil }
        applied = Sent(wanted, at: now)
        isReceiptDue = true
        return wanted
    }

    private mutating func takeDueReceiptRequest(at now: Instant) -> FECCommand? {
        guard isReceiptDue, now.hasWaited(Self.secondsBetweenReceipts, since: receiptAskedAt) else { return nil }
        if isReceiptAwaited {
            acknowledgements.missed()
        }
        receiptAskedAt = now
        isReceiptDue = false
        isReceiptAwaited = true
        return .request(.commandStatus, times: 1)
    }

    private func command(for load: TrainerLoad) -> FECCommand? {
        switch abilities.fitting(load) {
        case .power(let watts): .power(watts)
        case .resistance(let share): .resistance(percent: share * 100)
        case .grade(let percent): .track(gradePercent: percent, rollingResistance: Road.rollingResistance)
        case .released, nil: nil
        }
    }
}
