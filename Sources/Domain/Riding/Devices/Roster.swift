import Foundation
import Quantities
import Sensors

/// A device that the rider has chosen: a known one, or the first whose name contains `name`.
public struct DeviceChoice: Hashable, Sendable {
    public var device: DeviceID?
    public var name: String

    public init(device: DeviceID?, name: String) {
        self.device = device
        self.name = name
    }
}

/// Decides when to scan, connect and let go, so that chosen devices come back by themselves.
public struct Roster: Sendable {
    public enum Connection: Equatable, Sendable {
        case none
        case connecting(since: Instant)
        case connected
        case disconnecting(since: Instant)
    }

    public struct Device: Sendable {
        public fileprivate(set) var advertisement: Advertisement
        public fileprivate(set) var lastSeen: Instant
        public fileprivate(set) var connection = Connection.none
        /// Attempts in a row that did not lead to a link.
        public fileprivate(set) var failures = 0
        fileprivate var retryAt = Instant.zero
    }

    private static let secondsToConnect = 12.0
    private static let secondsToDisconnect = 4.0
    private static let secondsInRange = 25.0
    private static let mostDevices = 500

    public private(set) var radio = RadioState.starting
    public private(set) var choices: [DeviceChoice] = []
    public private(set) var devices: [DeviceID: Device] = [:]
    /// Connects to nothing, so that other apps can reach the devices.
    public var isResting = false
    /// A screen is showing the devices in range until then.
    public var browsingUntil = Instant.zero
    private var isScanning = false
    /// The new identities of phones that changed their address.
    private var successors: [DeviceID: DeviceID] = [:]

    public init() {}

    public mutating func choose(_ choices: [DeviceChoice]) { self.choices = choices }

    /// The device that a choice stands for now.
    public func device(for choice: DeviceChoice) -> DeviceID? { choice.device.map { successors[$0] ?? $0 } }

    public func inRange(at now: Instant) -> [Advertisement] {
        devices.values.filter { $0.connection == .connected || now.seconds(since: $0.lastSeen) < Self.secondsInRange }
            .map(\.advertisement).sorted { ($0.name ?? "", $0.device.rawValue) < ($1.name ?? "", $1.device.rawValue) }
    }

    public mutating func handle(_ event: TransportEvent, at now: Instant) {
        switch event {
        case .radio(let state):
            // A radio that comes back has forgotten that it was scanning.
            if state != radio { isScanning = false }
            radio = state
        case .seen(let advertisement): see(advertisement, at: now)
        case .connected(let id, _):
            devices[id]?.connection = .connected
            devices[id]?.failures = 0
        case .disconnected(let id): lose(id, at: now)
        case .packet, .completed: break
        }
    }

    /// Drops a link that has stopped working, so that it is made anew.
    public mutating func recycle(_ id: DeviceID, at now: Instant) -> [TransportRequest] {
        guard devices[id]?.connection == .connected else { return [] }
        devices[id]?.connection = .disconnecting(since: now)
        return [.disconnect(id)]
    }

    public mutating func requests(at now: Instant) -> [TransportRequest] {
        for index in choices.indices { resolve(choiceAt: index, at: now) }
        let wanted = isResting ? [] : Set(choices.compactMap(device))
        var requests: [TransportRequest] = []
        for (id, device) in devices {
            switch device.connection {
            case .none where wanted.contains(id):
                // An attempt on a device that is switched off would hold up the scan, so it must have been seen.
                guard now >= device.retryAt, device.failures == 0 || device.lastSeen >= device.retryAt else { continue }
                devices[id]?.connection = .connecting(since: now)
                requests.append(.connect(id))
            case .none: if now.seconds(since: device.lastSeen) > 2 * Self.secondsInRange { devices[id] = nil }
            case .connecting(let since):
                guard !wanted.contains(id) || now.seconds(since: since) >= Self.secondsToConnect else { continue }
                devices[id]?.failures += 1
                devices[id]?.connection = .disconnecting(since: now)
                requests.append(.disconnect(id))
            case .connected: if !wanted.contains(id) { requests += recycle(id, at: now) }
            case .disconnecting(let since):
                if now.seconds(since: since) >= Self.secondsToDisconnect { lose(id, at: now) }
            }
        }
        let isOneMissing =
            !isResting && choices.contains { device(for: $0).flatMap { devices[$0] }?.connection != .connected }
        let shouldScan = isOneMissing || now < browsingUntil
        if shouldScan != isScanning { requests.append(.scan(shouldScan)) }
        isScanning = shouldScan
        return requests
    }

    private mutating func see(_ new: Advertisement, at now: Instant) {
        guard var device = devices[new.device] else {
            if devices.count < Self.mostDevices { devices[new.device] = Device(advertisement: new, lastSeen: now) }
            return
        }
        device.advertisement.name = new.name ?? device.advertisement.name
        device.advertisement.signal = new.signal ?? device.advertisement.signal
        device.advertisement.services.formUnion(new.services)
        device.lastSeen = now
        devices[new.device] = device
    }

    private mutating func lose(_ id: DeviceID, at now: Instant) {
        guard var device = devices[id], device.connection != .none else { return }
        if case .connecting = device.connection { device.failures += 1 }
        if device.connection == .connected { device.lastSeen = now }
        // The first few failures are retried on the strength of the last sighting: radio noise often spoils one.
        let wait = device.failures == 0 ? 0 : min(5, 0.5 * Double(device.failures))
        device.retryAt = now.adding(seconds: wait)
        if case .connecting(let since) = device.connection, device.failures < 4, now.seconds(since: since) < 5 {
            device.lastSeen = device.retryAt
        }
        device.connection = .none
        devices[id] = device
    }

    private mutating func resolve(choiceAt index: Int, at now: Instant) {
        let choice = choices[index]
        let current = device(for: choice).flatMap { devices[$0] }
        guard current?.connection != .connected else { return }
        let taken = Set(choices.compactMap(device))
        let free = devices.values.filter { !taken.contains($0.advertisement.device) }
        guard let original = choice.device else {
            let matches = free.map(\.advertisement).filter {
                $0.name?.range(of: choice.name, options: .caseInsensitive) != nil
            }
            let best = matches.max { ($0.signal ?? -200) < ($1.signal ?? -200) }
            if let best { choices[index] = DeviceChoice(device: best.device, name: best.name ?? choice.name) }
            return
        }
        // Only a phone's heart-rate relay may be known by name: a strap with the same name is someone else's.
        let successor = free.filter {
            $0.advertisement.mayChangeAddress && $0.advertisement.name == choice.name
                && $0.advertisement.services.contains(.heartRateService) && $0.lastSeen > current?.lastSeen ?? .zero
        }.max { $0.lastSeen < $1.lastSeen }
        if let successor, current?.advertisement.mayChangeAddress ?? true {
            successors[original] = successor.advertisement.device
        }
    }
}
