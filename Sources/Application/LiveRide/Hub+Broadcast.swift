@_spi(Storage) import Logbook
import People
import Quantities
import Riding
import Seams
import Sensors
import TrainingStore

/// Rides for watches and other apps.
extension Hub {
    /// The channels that this hub was built with.
    public var broadcastChannels: [BroadcastChannel] { BroadcastChannel.allCases.filter(broadcasters.keys.contains) }

    /// Whether this computer has each. It is known once someone has switched Bluetooth on.
    public var bluetoothTraps: [BluetoothTrap: Bool] { state.withLock { $0.core.outlets.traps } }

    /// Nil unless they have switched that channel on.
    public func broadcastStatus(of person: PersonID, on channel: BroadcastChannel) -> BroadcastStatus? {
        state.withLock { $0.core.broadcastStatus(of: person, on: channel) }
    }

    /// It is remembered.
    public func setBroadcast(_ isOn: Bool, on channel: BroadcastChannel, for logbook: Logbook) throws {
        let person = logbook.person
        guard isOn else {
            withCore { core, _ in core.giveUpSeat(on: channel, of: person.id) }
            return try household.secrets().removeSeat(on: channel, of: person.uid)
        }
        try connectDevices(of: logbook)
        try household.secrets().save(broadcastUntilStopped(on: channel, for: person.id), of: person.uid)
    }

    /// It is not remembered.
    @discardableResult
    public func broadcastUntilStopped(on channel: BroadcastChannel, for person: PersonID) throws -> Seat {
        guard broadcasters[channel] != nil else {
            throw Problem("This paincave was built without that way to send a ride.")
        }
        return withCore { core, _ in
            let seat = core.outlets.seats.seatToGive(person, on: channel)
            if !core.outlets.seats.contains(seat) {
                core.outlets.seats.append(seat)
            }
            return seat
        }
    }

    /// Direct Connect follows the pages: it is for this computer alone unless they are open to the network.
    public func setOpenToNetwork(_ isOpen: Bool) {
        withCore { core, _ in core.outlets.isOnNetwork = isOpen }
    }

    /// An outlet that the rider shares sends this ride from now on.
    public func takeOutlets(in selector: RideSelector) throws {
        try withCore { core, _ in try core.takeOutlets(in: selector) }
    }

    /// For the rest of this ride.
    public func allowApp(_ choice: AppSteering.Choice, in selector: RideSelector) throws {
        try withCore { core, _ in try core.allowApp(choice, in: selector) }
    }

    /// paincave steers, whether an app has been doing so or has only asked.
    public func refuseApps(in selector: RideSelector) throws {
        try withCore { core, _ in try core.refuseApps(in: selector) }
    }

    /// A failure leaves them off, and must not keep anyone from riding.
    static func rememberedOutlets(in household: Household, on channels: some Collection<BroadcastChannel>) -> Outlets {
        var outlets = Outlets()
        do {
            let secrets = try household.secrets()
            outlets.adapterOrder = try secrets.adapterOrder()
            outlets.seats = try secrets.seats(of: household.people()).filter { channels.contains($0.channel) }
        } catch {
            household.log.error("Who sends their rides to a watch could not be read: \(kindOf: error)")
        }
        return outlets
    }

    func carryOut(_ output: Outlets.Output) {
        switch output {
        case .start(let channel):
            broadcasters[channel]?.start { [weak self] event in
                self?.withCore { core, _ in core.receive(event, on: channel) }
            }
        case .request(let request, let channel):
            broadcasters[channel]?.send(request)
        case .remember(let order):
            // What is not stored is learnt again at the next start.
            rememberingQueue.async { [household] in try? household.secrets().save(order) }
        }
    }
}
