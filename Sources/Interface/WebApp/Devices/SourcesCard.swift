import LiveRide
import Quantities
import Riding
import Sensors
import TextFormats

/// Which device gives each metric. It shows only where there is something to choose.
struct SourcesCard: View {
    let survey: DeviceSurvey
    let snapshot: HubSnapshot
    let units: UnitSystem

    var body: Markup {
        let metrics = Metric.allCases.filter(hasChoice)
        if !metrics.isEmpty {
            Card(title: "Sources") {
                for metric in metrics {
                    H3 { DeviceWording.title(of: metric) }
                    Actions { buttons(for: metric) }
                }
            }
        }
    }

    /// Not someone else's strap, and nothing that a rower or a SkiErg has by itself.
    private func sources(of metric: Metric) -> [DeviceSurvey.Source] {
        let devices = snapshot.devices.filter { metric == .heartRate || $0.setup.kind?.sport?.isStroked != true }
        return survey.sources[metric]?.filter { source in devices.contains { $0.id == source.id.device } } ?? []
    }

    private func hasChoice(_ metric: Metric) -> Bool {
        sources(of: metric).count > 1 || survey.preferred[metric] != nil
    }

    @ViewBuilder private func buttons(for metric: Metric) -> Markup {
        for source in sources(of: metric) {
            let isInUse = source.id == snapshot.ride.sources[metric]
            PostButton(
                "\(name(of: source.id, for: metric)): \(DeviceWording.value(source.value, of: metric, units: units))",
                to: "/devices/source",
                values: [
                    "metric": metric.rawValue, "device": source.id.device.rawValue, "protocol": source.id.protocolID,
                ],
                style: isInUse ? .chosen : [],
                icon: isInUse ? .check : nil
            )
        }
        if survey.preferred[metric] != nil {
            PostButton("Choose for me", to: "/devices/source", values: ["metric": metric.rawValue], style: .quiet)
        }
    }

    /// The device's name, and which of its ways is meant if it has several.
    private func name(of source: SourceID, for metric: Metric) -> String {
        let deviceName = snapshot.devices.first { $0.id == source.device }?.name ?? "Device"
        let waysOfDevice = sources(of: metric).count { $0.id.device == source.device }
        guard source.isEstimate || waysOfDevice > 1 else { return deviceName }
        return "\(deviceName), \(source.protocolName)"
    }
}
