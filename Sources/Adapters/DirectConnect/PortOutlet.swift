import Foundation
import HTTPMessages
import Seams
import Sensors
import Sockets

/// One listening port, and the apps that are connected to it. Use it only on the queue that it was given.
final class PortOutlet {
    private final class App {
        let connection: Connection
        let isOnLoopback: Bool
        var responder = DirectConnectResponder()

        init(connection: Connection, isOnLoopback: Bool) {
            self.connection = connection
            self.isOnLoopback = isOnLoopback
        }
    }

    private enum Listener {
        case none
        case failed(advice: String)
        case listening(any DispatchSourceRead)
        /// The port is not free yet.
        case closing
    }

    private static let mostApps = 16

    let number: Int
    var deliver: (BroadcastEvent) -> Void = { _ in }
    var onPortFreed: () -> Void = {}

    private let queue: DispatchQueue
    private let openSockets: DispatchGroup
    private var port: Int
    private var services: [GATTService]
    private var isOnNetwork = false
    private var listener = Listener.none
    private var reportedState = OutletState.starting
    private var apps: [BroadcastClient.ID: App] = [:]
    private var subscriptions: Set<GATTID> = []

    init(number: Int, port: Int, services: [GATTService], queue: DispatchQueue, openSockets: DispatchGroup) {
        self.number = number
        self.port = port
        self.services = services
        self.queue = queue
        self.openSockets = openSockets
    }

    /// Nil unless it listens. The computer's name keeps two hubs on one network apart.
    var listing: OutletListing? {
        guard case .listening = listener else { return nil }
        var listing = OutletListing(outlet: number, on: ThisComputer.hostName)
        listing.port = port
        return listing
    }

    var announcement: AnnouncedService? {
        guard let listing else { return nil }
        return AnnouncedService(
            directConnectNamed: listing.name,
            port: port,
            services: services.map(\.id),
            addresses: ThisComputer.interfaceAddresses.filter { isOnNetwork || $0.isLoopback }
        )
    }

    // MARK: Listening

    func setOnNetwork(_ isOn: Bool) {
        guard isOn != isOnNetwork else { return }
        isOnNetwork = isOn
        stopListening()
        for app in apps.values where !isOn && !app.isOnLoopback {
            app.connection.close()
        }
    }

    func listenIfNeeded() {
        switch listener {
        case .listening, .closing: return
        case .none, .failed: break
        }
        do {
            let socket = try Socket.listening(port: port, onAllAddresses: isOnNetwork, option: "--direct-connect")
            port = socket.port
            listener = .listening(startAccepting(on: socket.descriptor))
        } catch {
            listener = .failed(advice: error.description)
        }
    }

    func reportState(warning: String?) {
        var state = reportedState
        if var listing {
            listing.warning = warning
            state = .open(listing)
        } else if case .failed(let advice) = listener {
            state = .unavailable(advice: advice)
        }
        guard state != reportedState else { return }
        reportedState = state
        deliver(.state(outlet: number, state))
    }

    func close() {
        stopListening()
        for app in apps.values {
            app.connection.close()
        }
    }

    private func stopListening() {
        guard case .listening(let source) = listener else { return }
        listener = .closing
        source.cancel()
    }

    private func startAccepting(on descriptor: Int32) -> any DispatchSourceRead {
        let source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
        source.setEventHandler { [weak self] in
            guard let accepted = Socket.accept(on: descriptor) else { return }
            self?.admit(accepted.descriptor, from: accepted.peer)
        }
        openSockets.enter()
        source.setCancelHandler { [self] in
            Foundation.close(descriptor)
            listener = .none
            openSockets.leave()
            onPortFreed()
        }
        source.resume()
        return source
    }

    // MARK: Apps

    func notify(_ bytes: [UInt8], on characteristic: GATTID) {
        services.setValue(bytes, of: characteristic)
        for id in apps.keys {
            tell(id, bytes, on: characteristic)
        }
    }

    func tell(_ id: BroadcastClient.ID, _ bytes: [UInt8], on characteristic: GATTID) {
        guard let app = apps[id], let frame = app.responder.notification(of: bytes, on: characteristic) else { return }
        app.connection.send(frame)
    }

    private func admit(_ descriptor: Int32, from peer: String) {
        let connection = Connection(descriptor: descriptor, queue: queue)
        guard apps.count < Self.mostApps else { return connection.close() }

        let id = BroadcastClient.ID(UUID().uuidString)
        apps[id] = App(connection: connection, isOnLoopback: RequestHead.isLoopback(peer))
        connection.onBytes = { [weak self] in self?.receive($0, from: id) }
        connection.onClose = { [weak self] in self?.remove(id) }

        let name = ThisComputer.has(address: peer) ? "An app on paincave's computer" : "An app at \(peer)"
        deliver(.joined(outlet: number, BroadcastClient(id: id, address: peer, name: name)))
    }

    private func receive(_ bytes: [UInt8], from id: BroadcastClient.ID) {
        guard let app = apps[id] else { return }
        guard let outputs = try? app.responder.receive(bytes, offering: services) else { return app.connection.close() }
        for output in outputs {
            switch output {
            case .send(let frame): app.connection.send(frame)
            case .wrote(let characteristic, let value): deliver(.wrote(outlet: number, id, characteristic, value))
            }
        }
        reportSubscriptions()
    }

    private func remove(_ id: BroadcastClient.ID) {
        apps[id] = nil
        deliver(.left(outlet: number, id))
        reportSubscriptions()
    }

    private func reportSubscriptions() {
        let present = Set(apps.values.flatMap(\.responder.subscriptions))
        guard present != subscriptions else { return }
        subscriptions = present
        deliver(.subscribed(outlet: number, present))
    }
}
