import Quantities

extension Step {
    private static let shortestEditedSeconds = 5.0

    /// What takes this step's place.
    func applying(_ edit: WorkoutEdit, ftp: Watts) -> [Block] {
        switch edit {
        case .remove:
            return []
        case .duplicate:
            return [.step(self), .step(self)]
        case .changeRepeats(let change) where change > 0:
            let rest = Step(.rest, seconds: 60, target: Target(.ftp, 0.5))
            return [.repeating(times: 2, blocks: [.step(self), .step(rest)])]
        case .resize(let change):
            return [.step(resized(bySeconds: change))]
        case .raise(let from, let to):
            return [.step(raised(from: from, to: to, ftp: ftp))]
        case .insert, .move, .shift, .changeRepeats:
            return [.step(self)]
        }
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

    /// To a whole percent of FTP, a whole watt, or a tenth of a percent of slope.
    fileprivate func raising(_ value: Double, byShare share: Double, ftp: Watts) -> Double {
        let raised =
            switch self {
            case .ftp: (value + share).rounded(places: 2)
            case .watts: (value + share * Double(ftp.value)).rounded()
            case .grade: (value + share * Self.gradePercentPerFTP).rounded(places: 1)
            }
        return raised.clamped(to: limits)
    }
}
