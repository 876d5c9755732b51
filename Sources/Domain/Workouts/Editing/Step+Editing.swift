import Quantities

extension Step {
    private static let shortestEditedSeconds = 5.0

    /// What takes this step's place.
    func applying(_ edit: WorkoutEdit, ftp: Watts, sport: Sport) -> [Block] {
        switch edit {
        case .remove:
            return []
        case .duplicate:
            return [.step(self), .step(self)]
        case .changeRepeats(let change) where change > 0:
            let standsStill = goal != nil || sport.isStroked
            let rest = Step(.rest, seconds: 60, target: standsStill ? nil : Target(.ftp, 0.5))
            return [.repeating(times: 2, blocks: [.step(self), .step(rest)])]
        case .resize(let change):
            return [
                .step(
                    goal == nil ? resized(bySeconds: change) : withGoalMoved(bySeconds: change, ftp: ftp, sport: sport))
            ]
        case .raise(let from, let to):
            return [.step(raised(from: from, to: to, ftp: ftp))]
        case .setLength(let seconds, let goal):
            var step = self
            step.seconds = seconds
            step.goal = goal
            return [.step(step)]
        case .setTarget(let target):
            return [.step(aimed(at: target))]
        case .insert, .move, .shift, .changeRepeats:
            return [.step(self)]
        }
    }

    /// A kind that says what sort of target it has follows the new one.
    private func aimed(at target: Target) -> Step {
        var step = self
        step.target = target
        if [.freeRide, .maxEffort, .steady, .ramp].contains(kind) {
            step.kind = target.isRamp ? .ramp : .steady
        }
        return step
    }

    /// Snaps to a round length, and to a rounder one after a long drag.
    private func resized(bySeconds change: Double) -> Step {
        guard let seconds else { return self }
        let grain: Double = abs(change) >= 60 ? 15 : 5
        let snapped = ((seconds + change) / grain).rounded() * grain
        var step = self
        step.seconds = snapped.clamped(to: Self.shortestEditedSeconds...WorkoutLimits.seconds)
        return step
    }

    /// By what that much time covers, and by at least one round amount.
    private func withGoalMoved(bySeconds change: Double, ftp: Watts, sport: Sport) -> Step {
        guard let goal, change != 0 else { return self }
        guard let seconds = Timeline(nil, doneAs: sport).likelySeconds(of: self, ftp: ftp) else { return self }

        let grain: Double = goal.unit == .metres ? 50 : 1
        let grains = max(1, (abs(change) / seconds * goal.amount / grain).rounded())
        let amount = ((goal.amount / grain).rounded() + (change < 0 ? -grains : grains)) * grain
        var step = self
        step.goal = Goal(amount.clamped(to: grain...goal.limits.upperBound), goal.unit)
        return step
    }

    private func raised(from fromShare: Double, to toShare: Double, ftp: Watts) -> Step {
        guard let target else { return self }
        let from = target.unit.raising(target.from, byShare: fromShare, ftp: ftp)
        let to = target.unit.raising(target.to, byShare: toShare, ftp: ftp)
        var step = self
        step.target = Target(target.unit, from, to: to)
        return step
    }
}

extension Target.Unit {
    /// A drag as tall as FTP changes a slope by this much.
    private static let gradePercentPerFTP = 20.0
    private static let bpmPerFTP = 100.0

    /// To a whole percent of FTP, a whole watt, or a tenth of a percent of slope or of a second of pace.
    fileprivate func raising(_ value: Double, byShare share: Double, ftp: Watts) -> Double {
        let raised =
            switch self {
            case .ftp, .thresholdHeartRate, .maximumHeartRate: (value + share).rounded(places: 2)
            case .watts: (value + share * Double(ftp.value)).rounded()
            case .bpm: (value + share * Self.bpmPerFTP).rounded()
            case .pace: Self.pace(value, raisedByWatts: share * Double(ftp.value))
            case .grade: (value + share * Self.gradePercentPerFTP).rounded(places: 1)
            }
        return raised.clamped(to: limits)
    }

    private static func pace(_ seconds: Double, raisedByWatts change: Double) -> Double {
        let raised = ErgPace(watts: ErgPace(seconds: seconds).watts + change)
        return raised?.seconds.rounded(places: 1) ?? ErgPace.credibleSeconds.upperBound
    }
}
