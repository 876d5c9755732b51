import Activities
import Routes

extension Ride {
    /// How long ago, by their own timer, the other rider was where this one is; negative if this one leads. Once one
    /// has finished, their timer may stand, so it is the difference of their lap times there. Nil unless on a route.
    public func seconds(behind other: Ride) -> Double? {
        guard case .route = plan.course else { return nil }
        guard let own = progress.journey, let theirs = other.progress.journey else { return nil }
        if let ownTime = own.finishSeconds, let theirTime = theirs.finishSeconds {
            return ownTime - theirTime
        }
        let isLeading = own.finishSeconds != nil || (theirs.finishSeconds == nil && own.lapMetres > theirs.lapMetres)
        return isLeading ? -lead(in: own, over: theirs) : other.lead(in: theirs, over: own)
    }

    private func lead(in journey: Journey, over follower: Journey) -> Double {
        let passedAt = seconds(toReach: journey.metres - journey.lapMetres + follower.lapMetres)
        guard journey.finishSeconds != nil else { return max(0, Double(recording.count) - passedAt) }
        let lapStart = Double(journey.seconds - journey.lapSeconds)
        return Double(follower.lapSeconds) - (passedAt - lapStart)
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
