import Quantities

/// All of a Concept2 monitor that is no reading: which machine it is on, its force curve, and its programming.
public struct PM5Monitor: Sendable {
    /// Nil until it has said.
    public private(set) var sport: Sport?
    /// Nil until it has been measured.
    public private(set) var dragFactor: Int?
    public private(set) var forceCurve = ForceCurve()
    /// Older firmware can freeze while it sends curves, so they are asked for only while a screen shows them.
    public var wantsForceCurve = false

    private let characteristics: Set<GATTID>
    private var isSendingForceCurve = false
    private var isListeningForReplies = false
    private var programmer: PM5Programmer?

    init(characteristics: Set<GATTID>) {
        self.characteristics = characteristics
    }

    /// Nil if it has been given no program.
    public var programming: ProgrammingState? { programmer?.state }

    public mutating func load(_ program: PM5Program, at now: Instant) {
        programmer = PM5Programmer(program, at: now)
        if !characteristics.isSuperset(of: [.pm5Commands, .pm5Replies]) {
            programmer?.fail()
        }
    }

    /// For a monitor that goes to another ride, or to none. What it has loaded stays on it.
    mutating func forgetRide() {
        programmer = nil
        wantsForceCurve = false
        forceCurve = ForceCurve()
    }

    mutating func nextOperation(at now: Instant) -> GATTOperation? {
        if programming == .sending, !isListeningForReplies {
            isListeningForReplies = true
            return .subscribe(.pm5Replies)
        }
        if let bytes = programmer?.nextWrite(at: now) {
            return .write(.pm5Commands, bytes)
        }

        let shouldSend = wantsForceCurve && sport?.isStroked == true && characteristics.contains(.pm5ForceCurve)
        guard shouldSend != isSendingForceCurve else { return nil }
        isSendingForceCurve = shouldSend
        return shouldSend ? .subscribe(.pm5ForceCurve) : .unsubscribe(.pm5ForceCurve)
    }

    mutating func writeFailed() {
        programmer?.fail()
    }

    mutating func receive(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) {
        switch characteristic {
        case .pm5MachineType: sport = bytes.first.map { Sport(pm5MachineType: Int($0)) } ?? sport
        case .pm5ForceCurve: forceCurve.add(packet: bytes)
        case .pm5Replies: programmer?.receive(reply: bytes, at: now)
        default: receive(try? PM5Packet(bytes, from: characteristic), at: now)
        }
    }

    private mutating func receive(_ packet: PM5Packet?, at now: Instant) {
        switch packet {
        case .generalStatus(let status):
            dragFactor = status.dragFactor == 0 ? dragFactor : status.dragFactor
            programmer?.receive(status, at: now)
        case .additionalStatus(let status):
            // Firmware that names no machine is older than the BikeErg.
            sport = status.machineType.map(Sport.init(pm5MachineType:)) ?? sport ?? .rowing
        default:
            break
        }
    }
}

extension Sport {
    init(pm5MachineType type: Int) {
        let multiErgSki = 225
        let multiErgBike = 226
        switch type {
        case 128..<192, multiErgSki: self = .skiing
        case 192..<224, multiErgBike: self = .cycling
        default: self = .rowing
        }
    }
}
