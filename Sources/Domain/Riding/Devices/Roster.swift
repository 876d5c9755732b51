import Foundation
import Quantities
import Sensors

/// Decides when to scan, connect and let go, so that chosen devices come back by themselves.
public struct Roster: Sendable {
    private static let mostDevices = 500
    /// In dBm, and weaker than any that a radio reports.
    private static let unknownSignal = -200

    public private(set) var radio = RadioState.starting
    public private(set) var choices: [DeviceChoice] = []
    /// Those that are chosen or were lately seen.
    public private(set) var devices: [DeviceID: Device] = [:]
    /// Connects to nothing, so that other apps can reach the devices.
    public var isResting = false
    /// A screen is showing the devices in range until then.
    public var browsingUntil = Instant.zero
    private var isScanning = false
    /// The new identities of phones that changed their address.
    private var successors: [DeviceID: DeviceID] = [:]

    public init() {}

    /// Replaces the earlier choices.
    public mutating func choose(_ choices: [DeviceChoice]) {
        self.choices = choices
    }

    /// The device that a choice stands for now.
    public func device(for choice: DeviceChoice) -> DeviceID? {
        guard let original = choice.device else { return nil }
        return successors[original] ?? original
    }

    /// The devices that are connected or were lately seen, by name.
    public func inRange(at now: Instant) -> [Advertisement] {
        let near = devices.values.filter { $0.isInRange(at: now) }
        return near.map(\.advertisement).sorted(by: Self.isListedBefore)
    }

    /// Notes what the radio has seen, connected or lost. What to do about it comes from `requests(at:)`.
    public mutating func handle(_ event: TransportEvent, at now: Instant) {
        switch event {
        case .radio(let state):
            // A radio that comes back has forgotten that it was scanning.
            if state != radio {
                isScanning = false
            }
            radio = state
        case .seen(let advertisement):
            see(advertisement, at: now)
        case .discovering(let id):
            devices[id]?.didBeginDiscovery(at: now)
        case .failed(let id, let reason):
            devices[id]?.failureReason = reason
        case .connected(let id, _):
            devices[id]?.didConnect()
        case .disconnected(let id):
            devices[id]?.didDisconnect(at: now)
        case .packet, .completed:
            break
        }
    }

    /// Drops a link that has stopped working, so that it is made anew.
    public mutating func recycle(_ id: DeviceID, at now: Instant) -> [TransportRequest] {
        guard devices[id]?.connection == .connected, let request = devices[id]?.disconnect(at: now) else { return [] }
        return [request]
    }

    /// What the transport is to do next. Call it often, because it also keeps the time-outs.
    public mutating func requests(at now: Instant) -> [TransportRequest] {
        for index in choices.indices {
            resolveChoice(at: index)
        }

        var requests: [TransportRequest] = []
        let wanted = isResting ? [] : chosenDevices
        for (id, device) in devices {
            let isWanted = wanted.contains(id)
            if !isWanted, device.isLongGone(at: now) {
                devices[id] = nil
            } else if let request = devices[id]?.nextRequest(isWanted: isWanted, at: now) {
                requests.append(request)
            }
        }

        let isSearching = !isResting && !choices.allSatisfy(isConnected)
        let shouldScan = isSearching || now < browsingUntil
        if shouldScan != isScanning {
            isScanning = shouldScan
            requests.append(.scan(shouldScan))
        }
        return requests
    }

    private static func isListedBefore(_ first: Advertisement, _ second: Advertisement) -> Bool {
        let firstName = first.name ?? ""
        let secondName = second.name ?? ""
        guard firstName == secondName else { return firstName < secondName }
        return first.device.rawValue < second.device.rawValue
    }

    private mutating func see(_ advertisement: Advertisement, at now: Instant) {
        let id = advertisement.device
        if devices[id] != nil {
            devices[id]?.see(advertisement, at: now)
        } else if devices.count < Self.mostDevices {
            devices[id] = Device(advertisement, seenAt: now)
        }
    }

    // MARK: Finding the device for a choice

    private var chosenDevices: Set<DeviceID> { Set(choices.compactMap(device(for:))) }

    private var unchosenDevices: [Device] {
        let chosen = chosenDevices
        return devices.values.filter { !chosen.contains($0.advertisement.device) }
    }

    private func seenDevice(for choice: DeviceChoice) -> Device? {
        device(for: choice).flatMap { devices[$0] }
    }

    private func isConnected(_ choice: DeviceChoice) -> Bool {
        seenDevice(for: choice)?.connection == .connected
    }

    private mutating func resolveChoice(at index: Int) {
        let choice = choices[index]
        guard !isConnected(choice) else { return }
        if let original = choice.device {
            guard let successor = successor(for: choice) else { return }
            successors[original] = successor
        } else {
            guard let match = strongestDevice(named: choice.name) else { return }
            choices[index].device = match.device
            choices[index].name = match.name ?? choice.name
        }
    }

    private func strongestDevice(named part: String) -> Advertisement? {
        func signal(of advertisement: Advertisement) -> Int { advertisement.signal ?? Self.unknownSignal }

        let matches = unchosenDevices.map(\.advertisement).filter { advertisement in
            advertisement.name?.range(of: part, options: .caseInsensitive) != nil
        }
        return matches.max { signal(of: $0) < signal(of: $1) }
    }

    /// Only a phone's heart-rate relay may be known by name: a strap with the same name is someone else's.
    private func successor(for choice: DeviceChoice) -> DeviceID? {
        let current = seenDevice(for: choice)
        if let current, !current.advertisement.mayChangeAddress {
            return nil
        }
        let lastSeen = current?.lastSeen ?? .zero
        let relays = unchosenDevices.filter { $0.advertisement.isRelay(named: choice.name) && $0.lastSeen > lastSeen }
        let latest = relays.max { $0.lastSeen < $1.lastSeen }
        return latest?.advertisement.device
    }
}

extension Advertisement {
    fileprivate func isRelay(named wanted: String) -> Bool {
        mayChangeAddress && name == wanted && services.contains(.heartRateService)
    }
}
