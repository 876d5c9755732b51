import Physiology
import Quantities

extension Timeline {
    private static let longestSprintSeconds = 60.0
    private static let shortestTimeTrialSeconds = 600.0

    /// What the workout is for: the hardest zone in which it spends enough time to matter.
    public func mainZone(ftp: Watts) -> Zone {
        if maxEffortSeconds.contains(where: { $0 >= Self.shortestTimeTrialSeconds }) {
            return .threshold
        }
        let secondsInZones = series(ftp: ftp).secondsInZones(ftp: ftp)
        func seconds(in zone: Zone) -> Int {
            secondsInZones[zone] ?? 0
        }
        for zone in Zone.allCases.reversed() {
            if let enough = secondsThatMatter(in: zone), seconds(in: zone) >= enough {
                return zone
            }
        }
        let longest = Zone.allCases.max { seconds(in: $0) < seconds(in: $1) }
        return longest ?? .recovery
    }

    /// Nil for recovery, which is a workout's purpose only when no other zone is.
    private func secondsThatMatter(in zone: Zone) -> Int? {
        switch zone {
        case .recovery:
            return nil
        case .endurance, .tempo, .threshold:
            return 600
        case .vo2Max:
            return 300
        case .anaerobic:
            // Sprints have no target and so no zone. Each of their seconds counts twice.
            let sprints = maxEffortSeconds.filter { $0 <= Self.longestSprintSeconds }
            return 90 - Int(rounding: sprints.reduce(0, +) * 2)
        }
    }

    private var maxEffortSeconds: [Double] {
        let efforts = entries.filter { $0.step.kind == .maxEffort }
        return efforts.compactMap(\.step.seconds)
    }
}
