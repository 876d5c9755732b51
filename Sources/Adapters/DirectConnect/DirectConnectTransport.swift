import Foundation
import Quantities
import Seams
import Sensors
import Sockets

/// Trainers on Wi-Fi or Ethernet. One that mDNS finds is known by its name, since its address may change.
public final class DirectConnectTransport: NetworkTransport, @unchecked Sendable {
    private final class Link {
        /// It tells this attempt from one that was given up.
        let attempt = UUID()
        /// Nil until the socket is connected.
        var connection: Connection?
        var requester: DirectConnectRequester

        init(device: DeviceID) {
            requester = DirectConnectRequester(device: device)
        }
    }

    private static let foundPrefix = "direct-connect:"
    private static let typedPrefix = "direct-connect-at:"
    private static let secondsBetweenSightings = 2.0
    private static let mostFound = 100

    private let directory: (any ServiceDirectory)?
    private let ownServer: DirectConnectServer?
    private let queue = DispatchQueue(label: "direct-connect", qos: .userInteractive)
    // Touched only on `queue`.
    private var deliver: (TransportEvent) -> Void = { _ in }
    private var found: [DeviceID: NetworkAddress] = [:]
    private var typed: [DeviceID: NetworkAddress] = [:]
    private var links: [DeviceID: Link] = [:]
    /// Nil unless it is scanning.
    private var sightings: (any DispatchSourceTimer)?

    /// It never takes `ownServer` for a trainer.
    public init(directory: (any ServiceDirectory)?, ownServer: DirectConnectServer? = nil) {
        self.directory = directory
        self.ownServer = ownServer
    }

    public func start(deliver: @escaping @Sendable (TransportEvent) -> Void) {
        queue.async { [self] in
            self.deliver = deliver
        }
    }

    public func send(_ request: TransportRequest) {
        queue.async { [self] in
            switch request {
            case .scan(let isOn): scan(isOn)
            case .connect(let device): connect(device)
            case .disconnect(let device): disconnect(device)
            case .perform(let device, let operation): perform(operation, on: device)
            }
        }
    }

    public func device(at address: NetworkAddress) -> Advertisement {
        let name = address.port == NetworkAddress.usualPort ? address.host : address.description
        return Self.advertisement(of: DeviceID(rawValue: Self.typedPrefix + address.description), name: name)
    }

    public func expect(_ devices: Set<DeviceID>) {
        queue.async { [self] in
            typed = [:]
            for device in devices where device.rawValue.hasPrefix(Self.typedPrefix) {
                typed[device] = try? NetworkAddress(typed: String(device.rawValue.dropFirst(Self.typedPrefix.count)))
            }
            sightTypedDevices()
        }
    }

    // MARK: Finding

    /// Only trainers speak Direct Connect, and the list of services in their records is not to be relied on.
    private static func advertisement(of device: DeviceID, name: String) -> Advertisement {
        Advertisement(device: device, name: name, signal: nil, services: [.fitnessMachineService])
    }

    private func scan(_ isOn: Bool) {
        sightings.take()?.cancel()
        guard isOn else {
            directory?.stopBrowsing()
            return
        }
        sightings = queue.timer(everySeconds: Self.secondsBetweenSightings) { [weak self] in self?.sightTypedDevices() }
        directory?.browse(type: DirectConnectServer.serviceType) { [self] service in
            queue.async { self.sight(service) }
        }
    }

    private func sightTypedDevices() {
        for address in typed.values {
            deliver(.seen(device(at: address)))
        }
    }

    private func sight(_ service: FoundService) {
        let device = DeviceID(rawValue: Self.foundPrefix + service.name)
        guard ownServer?.announces(service.name) != true, found.count < Self.mostFound || found[device] != nil else {
            return
        }
        found[device] = NetworkAddress(host: service.address, port: service.port)
        deliver(.seen(Self.advertisement(of: device, name: service.name)))
    }

    // MARK: Links

    private func connect(_ device: DeviceID) {
        guard let address = typed[device] ?? found[device] else { return deliver(.disconnected(device)) }

        let link = Link(device: device)
        links[device] = link
        Thread.detachNewThread { [self, attempt = link.attempt] in
            let outcome = Result { try openSocket(to: address) }
            queue.async { self.finish(attempt, at: device, with: outcome) }
        }
    }

    private func openSocket(to address: NetworkAddress) throws -> Int32 {
        let socket = try Socket.connected(to: address.host, port: address.port)
        if socket.isLocal, ownServer?.listens(on: address.port) == true {
            close(socket.descriptor)
            throw Problem("\(address) is this paincave itself, and no trainer.")
        }
        return socket.descriptor
    }

    private func finish(_ attempt: UUID, at device: DeviceID, with outcome: Result<Int32, any Error>) {
        guard let link = links[device], link.attempt == attempt else {
            _ = outcome.map(close)
            return
        }
        switch outcome {
        case .failure(let problem):
            fail(device, reason: "\(problem)")
        case .success(let descriptor):
            let connection = Connection(descriptor: descriptor, queue: queue)
            connection.onBytes = { [weak self] in self?.receive($0, from: device) }
            connection.onClose = { [weak self] in self?.disconnect(device) }
            link.connection = connection
            carryOut(link.requester.begin(), on: link)
        }
    }

    private func fail(_ device: DeviceID, reason: String) {
        deliver(.failed(device, reason: reason))
        disconnect(device)
    }

    /// A connection closes when it is let go.
    private func disconnect(_ device: DeviceID) {
        links[device] = nil
        deliver(.disconnected(device))
    }

    private func perform(_ operation: GATTOperation, on device: DeviceID) {
        guard let link = links[device] else { return deliver(.completed(device, operation, succeeded: false)) }
        carryOut([link.requester.perform(operation)], on: link)
    }

    private func receive(_ bytes: [UInt8], from device: DeviceID) {
        guard let link = links[device] else { return }
        guard let outputs = try? link.requester.receive(bytes) else {
            return fail(device, reason: "Something answers there, but not as a trainer.")
        }
        carryOut(outputs, on: link)
    }

    private func carryOut(_ outputs: [DirectConnectRequester.Output], on link: Link) {
        for output in outputs {
            switch output {
            case .send(let bytes): link.connection?.send(bytes)
            case .report(let event): deliver(event)
            }
        }
    }
}
