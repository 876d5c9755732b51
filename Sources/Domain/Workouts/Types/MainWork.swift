import Quantities

/// What a workout is for, judged by all but its warm-up and cool-down.
public struct MainWork: Sendable {
    /// Steps that follow each other without a rest, such as the overs and unders of one interval.
    private struct Effort {
        var steps: [Int] = []
        var seconds = 0.0
        /// Seconds times the share of FTP.
        var work = 0.0
        var isSprint = false

        var share: Double { work / seconds }

        var type: WorkoutType {
            if isSprint { return .sprint }
            return MainWork.lowestShares.last { share >= $0.share }?.type ?? .tempo
        }
    }

    /// From which share of FTP an effort is of each type. Each lies half way between two whole percents.
    private static let lowestShares: [(type: WorkoutType, share: Double)] = [
        (.tempo, 0.755), (.sweetSpot, 0.845), (.threshold, 0.945), (.vo2Max, 1.055), (.anaerobic, 1.245),
    ]
    /// Less than so many seconds of a type only spice a workout.
    private static let leastSeconds: [(type: WorkoutType, seconds: Double)] = [
        (.tempo, 480), (.sweetSpot, 480), (.threshold, 360), (.vo2Max, 210), (.anaerobic, 120), (.sprint, 30),
    ]
    private static let lowestEnduranceShare = 0.595
    private static let lowestSprintShare = 1.55
    private static let longestSprintSeconds = 30.0
    /// Bursts with less between them are anaerobic intervals.
    private static let leastSecondsBetweenSprints = 60.0

    public let type: WorkoutType
    /// The places in the timeline of the steps that make it that type.
    public let steps: [Int]
    /// Orders workouts of one type and length from easy to hard.
    let strain: Double

    /// Steps that end on distance or calories must have been given their times.
    public init(of timeline: Timeline, ftp: Watts, isTest: Bool = false) {
        let shares = timeline.entries.map { timeline.likelyShare(of: $0.step, ftp: ftp) }
        let main = timeline.entries.indices.filter { timeline.entries[$0].step.isMainWork }
        let efforts = Self.efforts(among: main, shares: shares, in: timeline)

        if let type = Self.leadingType(of: efforts) {
            let own = efforts.filter { $0.type == type }
            self.type = isTest ? .test : type
            steps = own.flatMap(\.steps)
            strain = own.map { $0.seconds * $0.share.toTheFourth }.reduce(0, +)
        } else {
            let intensity = timeline.intensity(of: main.isEmpty ? Array(shares.indices) : main, shares: shares)
            let easyType: WorkoutType = intensity >= Self.lowestEnduranceShare ? .endurance : .recovery
            type = isTest ? .test : easyType
            steps = main
            strain = intensity
        }
    }

    /// The one of which there is most, measured by the least that counts.
    private static func leadingType(of efforts: [Effort]) -> WorkoutType? {
        let doses = leastSeconds.map { type, least in
            (type: type, dose: efforts.filter { $0.type == type }.map(\.seconds).reduce(0, +) / least)
        }
        return doses.filter { $0.dose >= 1 }.max { $0.dose < $1.dose }?.type
    }

    private static func efforts(among main: [Int], shares: [Double], in timeline: Timeline) -> [Effort] {
        var efforts: [Effort] = []
        var endOfLastBurst = -Double.infinity
        for index in main where shares[index] >= lowestShares[0].share {
            let entry = timeline.entries[index]
            let seconds = entry.step.seconds ?? 0
            let isBurst = shares[index] >= lowestSprintShare && seconds <= longestSprintSeconds
            let isSprint = isBurst && entry.start - endOfLastBurst >= leastSecondsBetweenSprints
            if isBurst {
                endOfLastBurst = entry.start + seconds
            }

            let goesOn = efforts.last.map { $0.steps.last == index - 1 && !$0.isSprint && !isSprint } ?? false
            var effort = goesOn ? efforts.removeLast() : Effort(isSprint: isSprint)
            effort.steps.append(index)
            effort.seconds += seconds
            effort.work += seconds * shares[index]
            efforts.append(effort)
        }
        return efforts
    }
}

extension Step {
    fileprivate var isMainWork: Bool {
        kind != .warmUp && kind != .coolDown && (seconds ?? 0) > 0
    }
}

extension Workout {
    public func type(ftp: Watts) -> WorkoutType {
        MainWork(of: Timeline(timed(ftp: ftp)), ftp: ftp, isTest: test != nil).type
    }
}
