import Foundation
import Seams
import Sensors
import Sockets
import Synchronization

/// Offers rides to apps by Direct Connect. Each outlet is a port, and is announced by mDNS.
public final class DirectConnectServer: Broadcaster, @unchecked Sendable {
    static let serviceType = "_wahoo-fitness-tnp._tcp"

    private static let outletCount = 8
    private static let secondsBetweenChecks = 3.0

    private let firstPort: Int
    private let directory: (any ServiceDirectory)?
    private let queue = DispatchQueue(label: "direct-connect-server", qos: .userInteractive)
    /// Empty once every port that was opened is free again.
    private let openSockets = DispatchGroup()
    private let listings = Mutex<[OutletListing]>([])
    // Touched only on `queue`.
    private var deliver: (BroadcastEvent) -> Void = { _ in }
    private var outlets: [Int: PortOutlet] = [:]
    private var announced: [AnnouncedService] = []
    private var announcingProblem: String?
    private var outletOnFirstPort = 0
    private var timer: (any DispatchSourceTimer)?

    /// The second outlet takes the next port, and so on. With 0, each takes any free one.
    public init(port: Int = NetworkAddress.usualPort, directory: (any ServiceDirectory)?) {
        firstPort = port
        self.directory = directory
    }

    /// That outlet and the first change ports. Call it before any is opened.
    public func giveFirstPort(toOutlet number: Int) {
        queue.async { [self] in
            outletOnFirstPort = number
        }
    }

    public func start(deliver: @escaping @Sendable (BroadcastEvent) -> Void) {
        queue.async { [self] in
            self.deliver = deliver
            deliver(.outletCount(Self.outletCount))
            // A port may have come free, and the computer's addresses may have changed.
            timer = queue.timer(everySeconds: Self.secondsBetweenChecks) { [weak self] in self?.tend() }
        }
    }

    public func send(_ request: BroadcastRequest) {
        queue.async { [self] in
            carryOut(request)
        }
    }

    public func stop() {
        queue.sync {
            timer?.cancel()
            for number in outlets.keys {
                carryOut(.close(outlet: number))
            }
        }
        openSockets.wait()
        directory?.withdrawAll()
    }

    func listens(on port: Int) -> Bool {
        listings.withLock { $0.contains { $0.port == port } }
    }

    func announces(_ name: String) -> Bool {
        listings.withLock { $0.contains { $0.name == name } }
    }

    private func carryOut(_ request: BroadcastRequest) {
        switch request {
        case .open(let number, let services, let isOnNetwork):
            let outlet = outlets[number] ?? makeOutlet(number, services: services)
            outlets[number] = outlet
            outlet.setOnNetwork(isOnNetwork)
            tend()
        case .close(let number):
            outlets.removeValue(forKey: number)?.close()
            tend()
        case .useAdapters:
            break
        case .notify(let number, let characteristic, let bytes):
            outlets[number]?.notify(bytes, on: characteristic)
        case .answer(let number, let client, let characteristic, let bytes):
            outlets[number]?.tell(client, bytes, on: characteristic)
        }
    }

    private func makeOutlet(_ number: Int, services: [GATTService]) -> PortOutlet {
        let port = firstPort == 0 ? 0 : firstPort + place(of: number)
        let outlet = PortOutlet(number: number, port: port, services: services, queue: queue, openSockets: openSockets)
        outlet.deliver = deliver
        outlet.onPortFreed = { [weak self] in self?.tend() }
        return outlet
    }

    private func place(of number: Int) -> Int {
        if number == outletOnFirstPort { return 0 }
        return number == 0 ? outletOnFirstPort : number
    }

    private func tend() {
        let inOrder = outlets.values.sorted { $0.number < $1.number }
        for outlet in inOrder {
            outlet.listenIfNeeded()
        }
        listings.withLock { $0 = inOrder.compactMap(\.listing) }
        announce(inOrder.compactMap(\.announcement))
        for outlet in inOrder {
            outlet.reportState(warning: announcingProblem)
        }
    }

    private func announce(_ services: [AnnouncedService]) {
        guard services != announced else { return }
        announced = services
        directory?.announce(services) { [self] problem in
            queue.async { [self] in
                announcingProblem = problem
                tend()
            }
        }
    }
}
