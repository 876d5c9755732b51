import Riding
import Sensors
import Simulator

extension HubCore {
    func snapshot(storageProblem: String?, hasUnsavedRide: Bool) -> HubSnapshot {
        var ride = engine.snapshot
        // A replay sends no commands, so it can tell nothing of how a trainer takes them.
        if isReplaying, ride.trainer != nil { (ride.trainer, ride.suggestedCadence) = (nil, nil) }
        return HubSnapshot(
            ride: ride, ticket: session?.ticket, personName: person.name, personID: person.id,
            units: person.units, radio: isSimulating || isReplaying ? .ready : roster.radio,
            devices: roster.choices.map(status), storageProblem: storageProblem, hasUnsavedRide: hasUnsavedRide,
            lastRide: lastRide)
    }

    var survey: DeviceSurvey {
        DeviceSurvey(
            inRange: roster.inRange(at: engine.now).filter { !SimulatedBike.owns($0.device) },
            sources: Dictionary(uniqueKeysWithValues: Metric.allCases.map { ($0, engine.candidates(for: $0)) }),
            preferred: engine.preferredSources)
    }

    private func status(of choice: DeviceChoice) -> DeviceStatus {
        let id = roster.device(for: choice)
        let known = id.flatMap { roster.devices[$0] }
        let link = engine.links.first { $0.device == id }?.link
        let state: DeviceStatus.State =
            switch known?.connection {
            case _ where roster.isResting: .resting
            case .connected: .connected
            case .connecting: .connecting
            default: .searching
            }
        return DeviceStatus(
            id: id, name: choice.name, state: state, signal: known?.advertisement.signal,
            batteryPercent: link?.batteryPercent, failures: known?.failures ?? 0,
            protocolNames: link?.sensors.map(\.name) ?? [],
            control: link?.control.map { ($0.path.name, $0.controller.state) },
            canSpinDown: link?.control?.controller.abilities.hasSpinDown ?? false,
            spinDown: link?.control?.controller.spinDown)
    }
}
