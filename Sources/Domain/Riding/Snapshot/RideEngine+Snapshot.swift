import Quantities
import Sensors

extension RideEngine {
    /// The moment, as every screen shows it.
    public var snapshot: RideSnapshot {
        var snapshot = RideSnapshot()
        for metric in Metric.allCases {
            snapshot.values[metric] = sources.value(metric, at: now)
            snapshot.sources[metric] = sources.source(of: metric, at: now)
        }
        if let power = snapshot.values[.power] {
            snapshot.smoothedPower = recentPower.mean ?? power
        }
        snapshot.trainer = trainerView
        snapshot.isOnErg = monitor != nil
        snapshot.dragFactor = monitor?.dragFactor

        guard let ride else { return snapshot }
        RideDescriber(ride: ride).describe(in: &snapshot, at: now)
        snapshot.isSteeredByApp = appLoad != nil
        if case .power(let watts) = appLoad {
            snapshot.target = watts
            snapshot.isTargetFromApp = true
        }
        if let target = snapshot.target, snapshot.needsCadenceAdvice {
            snapshot.suggestedCadence = cadenceGuide.cadence(for: target)
        }
        return snapshot
    }

    /// Every source that gives the metric now, best first.
    public func candidates(for metric: Metric) -> [SourceValue] {
        sources.candidates(for: metric, at: now)
    }

    private var trainerView: RideSnapshot.Trainer? {
        guard let control = riddenTrainer?.control else { return nil }
        let abilities = control.controller.abilities
        let load = load
        return RideSnapshot.Trainer(
            protocolName: control.path.name,
            state: control.controller.state,
            abilities: abilities,
            load: abilities.fitting(load),
            hasLetGo: governor.relief == .letGo,
            isEasingIn: load.isPower && governor.relief != .none,
            isMatchingMeter: load.isPower && isMatchingMeter
        )
    }
}

extension RideSnapshot {
    /// The power is measured, and it is left to the rider to hold it.
    fileprivate var needsCadenceAdvice: Bool {
        values[.power] != nil && !isHeldByTrainer && !sport.isStroked
    }

    private var isHeldByTrainer: Bool {
        guard isSteeredByApp || setting.mode == .erg, let trainer else { return false }
        return trainer.abilities.powerRange != nil && trainer.state != .unanswered
    }
}
