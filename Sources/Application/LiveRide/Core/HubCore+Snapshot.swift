import Riding
import Sensors
import Simulator

extension HubCore {
    func snapshot(storageProblem: StorageProblem?) -> HubSnapshot {
        var ride = engine.snapshot
        // A replay sends no commands, so it can tell nothing of how a trainer takes them.
        if isReplaying, ride.trainer != nil {
            ride.trainer = nil
            ride.suggestedCadence = nil
        }
        return HubSnapshot(
            ride: ride,
            ticket: session?.ticket,
            person: person,
            radio: isSimulating || isReplaying ? .ready : roster.radio,
            devices: roster.choices.map(status),
            storageProblem: storageProblem,
            lastRide: lastRide
        )
    }

    var survey: DeviceSurvey {
        var sources: [Metric: [DeviceSurvey.Source]] = [:]
        for metric in Metric.allCases {
            sources[metric] = engine.candidates(for: metric).map { DeviceSurvey.Source(id: $0.source, value: $0.value) }
        }
        return DeviceSurvey(
            inRange: roster.inRange(at: engine.now).filter { !SimulatedBike.owns($0.device) },
            sources: sources,
            preferred: engine.preferredSources
        )
    }

    private func status(of choice: DeviceChoice) -> DeviceStatus {
        let id = roster.device(for: choice)
        let known = id.flatMap { roster.devices[$0] }
        let link = engine.links.first { $0.device == id }?.link
        let control = link?.control
        return DeviceStatus(
            id: id,
            name: choice.name,
            state: state(of: known?.connection),
            isRelayedByBrowser: id.map(router.isRelayedByBrowser) ?? false,
            signalDBm: known?.advertisement.signal,
            batteryPercent: link?.batteryPercent,
            failures: known?.failures ?? 0,
            protocolNames: link?.sensors.map(\.name) ?? [],
            control: control.map { DeviceStatus.Control(protocolName: $0.path.name, state: $0.controller.state) },
            canSpinDown: control?.controller.abilities.hasSpinDown ?? false,
            spinDown: control?.controller.spinDown
        )
    }

    private func state(of connection: Roster.Connection?) -> DeviceStatus.State {
        guard !roster.isResting else { return .resting }
        switch connection {
        case .connected: return .connected
        case .connecting: return .connecting
        default: return .searching
        }
    }
}
