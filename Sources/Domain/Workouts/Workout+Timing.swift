import Quantities

extension Workout {
    /// Whether any step ends on distance or calories.
    public var hasGoals: Bool {
        blocks.steps.contains { $0.goal != nil }
    }

    public var hasHeartRateTargets: Bool {
        blocks.steps.contains(where: \.isByHeartRate)
    }

    /// With each step that ends on distance or calories as long as it is likely to take that person.
    public func timed(ftp: Watts) -> Workout {
        guard hasGoals else { return self }
        let timeline = Timeline(self)
        return replacingGoals { timeline.likelySeconds(of: $0, ftp: ftp) }
    }

    /// Gives each such step that length, or with nil leaves it open. Cues keep their places in their steps.
    public func replacingGoals(withSeconds length: (Step) -> Double?) -> Workout {
        var replaced = self
        replaced.blocks = blocks.mappingSteps { step in
            guard step.goal != nil else { return [step] }
            return [Step(step.kind, seconds: length(step), target: step.target, cadence: step.cadence)]
        }

        var places = zip(Timeline(self).entries, Timeline(replaced).entries).map { (old: $0, new: $1) }[...]
        replaced.cues = cues.sortedByTime.map { cue in
            while let next = places.dropFirst().first, next.old.start <= cue.at {
                places.removeFirst()
            }
            guard let (old, new) = places.first else { return cue }

            let stretch = old.step.goal.map { (new.step.seconds ?? 0) / $0.nominalSeconds } ?? 1
            let time = new.start + (cue.at - old.start) * stretch
            return Cue(at: time.roundedToMillisecond, cue.text, seconds: cue.seconds)
        }
        return replaced
    }
}

extension Timeline {
    /// Shares of FTP, for a step that leaves the effort to the athlete.
    private static let hardEffort = 1.2
    private static let easyEffort = 0.7

    /// In whole seconds. Nil for an open-ended step.
    public func likelySeconds(of step: Step, ftp: Watts, scale: Double = 1) -> Double? {
        guard let goal = step.goal else { return step.seconds }

        let isHard = step.kind == .work || step.kind == .maxEffort
        let ownEffort = ftp * (isHard ? Self.hardEffort : Self.easyEffort)
        let watts = likelyPower(of: step, at: 0.5, ftp: ftp, scale: scale) ?? ownEffort
        let slowest = ErgPace(seconds: ErgPace.credibleSeconds.upperBound)
        let pace = ErgPace(watts: max(Double(watts.value), slowest.watts)) ?? slowest
        return goal.seconds(at: pace, in: sport).rounded().clamped(to: 1...WorkoutLimits.seconds)
    }
}
