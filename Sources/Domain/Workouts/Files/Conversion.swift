import Physiology
import Quantities

/// A workout on its way into a format. Each thing that the format cannot hold is taken out, and noted.
struct Conversion {
    private static let openStepSeconds = 300.0

    var workout: Workout
    let ftp: Watts
    private(set) var losses: [String] = []

    init(workout: Workout, ftp: Watts) {
        self.workout = workout
        self.ftp = ftp
    }

    /// Whether any step has a target in this unit.
    func has(_ unit: Target.Unit) -> Bool {
        workout.blocks.steps.contains { $0.target?.unit == unit }
    }

    mutating func note(_ loss: String, if applies: Bool) {
        guard applies, !losses.contains(loss) else { return }
        losses.append(loss)
    }

    /// Replaces each step, and notes the loss if that changed anything.
    mutating func change(noting loss: String, _ change: (Step) -> [Step]) {
        let blocks = workout.blocks.mappingSteps(change)
        note(loss, if: blocks != workout.blocks)
        workout.blocks = blocks
    }

    /// Edits each step, and notes the loss if that changed anything.
    mutating func edit(noting loss: String, _ edit: (inout Step) -> Void) {
        change(noting: loss) { step in
            var step = step
            edit(&step)
            return [step]
        }
    }

    /// For a format that knows only bikes, times and power.
    mutating func removeErgFeatures() {
        note("It is no longer marked as \(workout.sport.rawValue).", if: workout.sport != .cycling)
        note("Steps that end on distance or calories last as long as they are likely to take.", if: workout.hasGoals)
        workout = workout.timed(ftp: ftp)
        edit(noting: "Paces became watts.") { step in
            guard let pace = step.target, pace.unit == .pace else { return }
            step.target = Target(.watts, ErgPace(seconds: pace.from).watts, to: ErgPace(seconds: pace.to).watts)
        }
        edit(noting: "Timed rests are written as steps of no power.") { step in
            if step.isTimedRest {
                step.target = Target(.ftp, 0)
            }
        }
    }

    mutating func replaceHeartRates() {
        let rates = ReferenceHeartRates.assumed
        edit(noting: "Heart rates became the % of FTP that they usually take.") { step in
            let ends = [0, 1].compactMap { step.target?.heartRate(at: $0, for: rates) }
            let shares = ends.map { rates.likelyShareOfFTP(at: $0).rounded(places: 2) }
            guard let from = shares.first else { return }
            step.target = Target(.ftp, from, to: shares.last)
        }
    }

    /// Gives a length to each step that ends on a button. Cues after such a step move with it.
    mutating func closeOpenSteps() {
        let openEntries = Timeline(workout).entries.filter { $0.step.seconds == nil }
        for (index, cue) in workout.cues.enumerated() {
            let openStepsBefore = openEntries.count { $0.start < cue.at }
            workout.cues[index].at += Self.openStepSeconds * Double(openStepsBefore)
        }
        edit(noting: "Steps that end on a button last 5 minutes.") { step in
            step.seconds = step.seconds ?? Self.openStepSeconds
        }
    }

    /// Folds the workout's own FTPs into its targets, so that shares are the rider's and watts are fixed.
    mutating func settleUnits() {
        let ftpOverride = workout.ftpOverride
        let authorFTP = workout.authorFTP
        workout.blocks = workout.blocks.mappingSteps { step in
            var step = step
            if let ftpOverride, step.target?.unit == .ftp {
                step.target = step.target?.inWatts(ftp: ftpOverride)
            } else if let authorFTP {
                step.target = step.target?.inShares(of: authorFTP)
            }
            return [step]
        }
        workout.ftpOverride = nil
        workout.authorFTP = nil
    }

    mutating func expressInShares() {
        edit(noting: "Targets in watts became % of an FTP of \(ftp).") { [ftp] step in
            step.target = step.target?.inShares(of: ftp)
        }
    }

    mutating func expressInWatts() {
        edit(noting: "Targets in % of FTP became watts at an FTP of \(ftp).") { [ftp] step in
            step.target = step.target?.inWatts(ftp: ftp)
        }
    }

    /// Turns watts into shares of an FTP that the workout then fixes, so they stay the same for every rider.
    mutating func expressInSharesOfOverride() {
        workout.blocks = workout.blocks.mappingSteps { [ftp] step in
            var step = step
            step.target = step.target?.inShares(of: ftp)
            return [step]
        }
        workout.ftpOverride = ftp
    }
}

extension Target {
    /// Only a share of FTP is changed.
    fileprivate func inWatts(ftp: Watts) -> Target {
        guard unit == .ftp else { return self }
        let watts = Double(ftp.value)
        return Target(.watts, from * watts, to: to * watts)
    }

    /// Only a target in watts is changed.
    fileprivate func inShares(of ftp: Watts) -> Target {
        guard unit == .watts else { return self }
        let sharePerWatt = 1 / Double(ftp.value)
        return Target(.ftp, from * sharePerWatt, to: to * sharePerWatt)
    }
}
