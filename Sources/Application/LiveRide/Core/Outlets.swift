import Quantities
import Riding
import Sensors

/// Keeps an outlet open for each seat, and takes in what the broadcasters report.
struct Outlets: Sendable {
    enum Output: Sendable {
        /// A broadcaster is not started until someone uses it: a Mac would ask for leave to use Bluetooth.
        case start(BroadcastChannel)
        case request(BroadcastRequest, BroadcastChannel)
        case remember(AdapterOrder)
    }

    var open: [OutletID: Outlet] = [:]
    var outbox: [Output] = []
    /// The devices whose readings go out while their owner has no ride.
    var bikeInUse: Set<DeviceID> = []
    var adapterOrder = AdapterOrder()
    var seats: [Seat] = [] {
        didSet { openAndClose() }
    }
    /// Nothing is open before the hub has started, or after it has stopped.
    var isRunning = false {
        didSet { openAndClose() }
    }
    var isOnNetwork = false {
        didSet {
            for id in open.keys where id.channel == .directConnect {
                requestOpening(of: id)
            }
        }
    }
    private(set) var traps: [BluetoothTrap: Bool] = [:]

    private var outletCounts: [BroadcastChannel: Int] = [:]
    /// Empty for a radio that does not name them.
    private var adaptersPresent: [String] = []
    private var started: Set<BroadcastChannel> = []
    private var clientsSoFar = 0

    var isListenedTo: Bool { open.values.contains(where: \.isListenedTo) }

    /// Nil unless they have switched that channel on.
    func id(of person: PersonID, on channel: BroadcastChannel) -> OutletID? {
        seats.seat(of: person, on: channel).map(id)
    }

    func people(at outlet: OutletID) -> [PersonID] {
        seats.filter { id(of: $0) == outlet }.map(\.person)
    }

    mutating func send(_ request: BroadcastRequest, on channel: BroadcastChannel) {
        outbox.append(.request(request, channel))
    }

    mutating func receive(_ event: BroadcastEvent, on channel: BroadcastChannel) {
        func id(_ number: Int) -> OutletID { OutletID(channel: channel, number: number) }

        switch event {
        case .outletCount(let count):
            outletCounts[channel] = count
            openAndClose()
        case .adapters(let present):
            takeIn(adapters: present)
        case .traps(let found):
            traps = found
        case .state(let number, let state):
            open[id(number)]?.state = state
        case .joined(let number, let client):
            clientsSoFar += 1
            open[id(number)]?.join(client, number: clientsSoFar)
        case .left(let number, let client):
            open[id(number)]?.remove(client)
        case .subscribed(let number, let characteristics):
            open[id(number)]?.subscriptions = characteristics
        case .wrote(let number, let client, let characteristic, let bytes):
            for answer in open[id(number)]?.take(bytes, writtenTo: characteristic, by: client) ?? [] {
                send(.answer(outlet: number, client, answer.characteristic, answer.bytes), on: channel)
            }
        }
    }

    private func id(of seat: Seat) -> OutletID {
        seat.outlet(among: outletCounts[seat.channel] ?? 1)
    }

    private mutating func takeIn(adapters present: [String]) {
        let before = adapterOrder
        adaptersPresent = present
        adapterOrder.takeIn(present: present)
        if adapterOrder != before {
            outbox.append(.remember(adapterOrder))
        }
        openAndClose()
    }

    private mutating func assignAdapters() {
        guard !adaptersPresent.isEmpty else { return }
        let hasSecondSeat = seats.contains { $0.channel == .bluetooth && $0.number > 0 }
        let inUse = adapterOrder.inUse(present: adaptersPresent, hasSecondSeat: hasSecondSeat)
        outletCounts[.bluetooth] = inUse.count
        send(.useAdapters(inUse), on: .bluetooth)
    }

    private mutating func openAndClose() {
        assignAdapters()
        let wanted = isRunning ? Set(seats.map(id)) : []
        for id in open.keys where !wanted.contains(id) {
            open[id] = nil
            send(.close(outlet: id.number), on: id.channel)
        }
        for id in wanted where open[id] == nil {
            if started.insert(id.channel).inserted {
                outbox.append(.start(id.channel))
            }
            open[id] = Outlet()
            requestOpening(of: id)
        }
    }

    private mutating func requestOpening(of id: OutletID) {
        send(.open(outlet: id.number, services: BikeSensor.services, isOnNetwork: isOnNetwork), on: id.channel)
    }
}
