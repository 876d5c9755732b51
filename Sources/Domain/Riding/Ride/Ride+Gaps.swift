import Activities
import Routes

extension Ride {
    /// How far this rider trails the other on their route; negative if this one leads.
    ///
    /// In a race it is the difference of their times at the same place, which at the line is the result. Otherwise it
    /// is how long ago the one in front passed there, and nil once either has finished.
    public func seconds(behind other: Ride) -> Double? {
        guard case .route(let route, _) = plan.course else { return nil }
        guard let own = progress.journey, let theirs = other.progress.journey else { return nil }
        let isRace = plan.outing.aid == .race && other.plan.outing.aid == .race
        guard isRace || (own.finishSeconds == nil && theirs.finishSeconds == nil) else { return nil }

        let mark = min(own.lapMetres, theirs.lapMetres, route.metres)
        let ownTime = lapSeconds(toReach: mark, in: own)
        let theirTime = other.lapSeconds(toReach: mark, in: theirs)
        guard !isRace else { return ownTime - theirTime }
        return (Double(theirs.lapSeconds) - theirTime) - (Double(own.lapSeconds) - ownTime)
    }

    private func lapSeconds(toReach lapMetres: Double, in journey: Journey) -> Double {
        guard lapMetres < journey.lapMetres else { return Double(journey.lapSeconds) }
        let startMetres = journey.metres - journey.lapMetres
        let startSeconds = Double(journey.seconds - journey.lapSeconds)
        return max(0, seconds(toReach: startMetres + lapMetres) - startSeconds)
    }

    /// Found by halving, since every screen asks several times a second.
    private func seconds(toReach mark: Double) -> Double {
        func metres(afterSeconds seconds: Int) -> Double {
            seconds > 0 ? recording.metres(at: seconds - 1) ?? 0 : 0
        }
        var before = 0
        var after = recording.count
        while after - before > 1 {
            let middle = (before + after) / 2
            if metres(afterSeconds: middle) <= mark {
                before = middle
            } else {
                after = middle
            }
        }
        let covered = max(0.01, metres(afterSeconds: after) - metres(afterSeconds: before))
        let part = min(1, (mark - metres(afterSeconds: before)) / covered)
        return Double(before) + part
    }
}
