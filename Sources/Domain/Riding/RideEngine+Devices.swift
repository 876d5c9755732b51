import Quantities
import Sensors

/// Questions and orders for single devices. None of them bears on the samples, so none is in a capture.
extension RideEngine {
    /// That of the ride's Concept2 machine.
    public var monitor: PM5Monitor? { linkTable.monitor }

    public var isPedalling: Bool { Pedals(judgedBy: sources, at: now) == .turning }

    /// Some device that it holds can be steered.
    public var hasTrainer: Bool { links.contains { $0.link.control != nil } }

    /// Nil unless this engine holds it, and it is connected.
    public func link(to device: DeviceID) -> DeviceLink? {
        links.first { $0.device == device }?.link
    }

    public func isTurning(_ device: DeviceID) -> Bool {
        let pedals = Pedals { metric in candidates(for: metric).filter { $0.source.device == device }.map(\.value).max()
        }
        return pedals == .turning
    }

    /// Starts a trainer's calibration, unless the ride's timer is running.
    public mutating func startSpinDown(of device: DeviceID) {
        guard ride?.phase != .riding else { return }
        linkTable.change(device) { [now] in $0.startSpinDown(at: now) }
    }

    public mutating func load(_ program: PM5Program, on device: DeviceID) {
        linkTable.change(device) { [now] in $0.monitor?.load(program, at: now) }
    }

    public mutating func setForceCurveWanted(_ isWanted: Bool, on device: DeviceID) {
        linkTable.change(device) { $0.monitor?.wantsForceCurve = isWanted }
    }
}
