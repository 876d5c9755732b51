import Quantities
import Sensors

extension Capture {
    /// What one packet said.
    public struct DecodedPacket: Sendable {
        public let at: Instant
        public let device: DeviceID
        /// Empty for a packet that holds no measurement, or could not be decoded.
        public let reading: Reading
    }

    /// Bare packets have no finish of their own. This lets the second of the last one end, and no other.
    private static let secondsAfterLastBarePacket = 0.999

    /// What each packet line says, in order, as its device's decoder understands it at that moment.
    public var readings: [DecodedPacket] {
        let equipment = plan?.kit.equipment ?? Equipment()
        let newLink = DeviceLink(characteristics: [])
        var links: [DeviceID: DeviceLink] = [:]
        var readings: [DecodedPacket] = []
        for entry in entries {
            let time = entry.at
            switch entry.event {
            case .transport(.disconnected(let device)):
                links[device] = nil
            case .transport(.packet(let device, let sender, let bytes)):
                let decoded = links[device, default: newLink].receive(bytes, from: sender, for: equipment, at: time)
                readings.append(DecodedPacket(at: time, device: device, reading: decoded?.reading ?? Reading()))
            default:
                break
            }
        }
        return readings
    }

    /// The events to feed to an engine whose ride was set up at `origin`. The last one finishes the ride.
    public func script(from origin: Instant) -> [Entry] {
        let isBare = plan == nil
        var script: [Entry] = isBare ? impliedConnections(at: origin) : []
        let shift = origin.milliseconds - start.milliseconds
        for entry in entries {
            script.append(Self.shifted(entry, byMilliseconds: shift))
        }

        let last = script.map(\.at).max() ?? origin
        let end = isBare ? last.adding(seconds: Self.secondsAfterLastBarePacket) : last
        script.append(Entry(at: end, event: .command(.finish)))
        return script
    }

    private static func shifted(_ entry: Entry, byMilliseconds shift: Int) -> Entry {
        let time = Instant(milliseconds: entry.at.milliseconds + shift)
        guard case .stalled(let end) = entry.event else { return Entry(at: time, event: entry.event) }
        return Entry(at: time, event: .stalled(until: Instant(milliseconds: end.milliseconds + shift)))
    }

    /// Bare packets say nothing of connecting, so each device is given the characteristics that it sends on.
    private func impliedConnections(at time: Instant) -> [Entry] {
        var devicesInOrder: [DeviceID] = []
        var characteristics: [DeviceID: Set<GATTID>] = [:]
        for entry in entries {
            guard case .transport(.packet(let device, let characteristic, _)) = entry.event else { continue }
            if characteristics[device] == nil {
                devicesInOrder.append(device)
            }
            characteristics[device, default: []].insert(characteristic)
        }
        return devicesInOrder.map { device in
            let connection = TransportEvent.connected(device, characteristics: characteristics[device] ?? [])
            return Entry(at: time, event: .transport(connection))
        }
    }

    /// That of its plan. For bare packets, that of the machine that a monitor among them names.
    public var sport: Sport {
        if let plan { return plan.sport }

        var link = DeviceLink(characteristics: Set(SensorProtocol.pm5.notifies))
        for case .transport(.packet(_, let characteristic, let bytes)) in entries.lazy.map(\.event) {
            _ = link.receive(bytes, from: characteristic, for: Equipment(), at: .zero)
        }
        return link.monitor?.sport ?? .cycling
    }
}
