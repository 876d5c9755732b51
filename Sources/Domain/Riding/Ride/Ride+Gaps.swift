import Activities
import Routes

extension Ride {
    /// How long ago, by their own timer, the other rider was where this one is; negative if this one leads.
    /// Once both have finished, it is the difference of their times. Nil unless both are on a route.
    public func seconds(behind other: Ride) -> Double? {
        guard case .route(let route, _) = plan.course else { return nil }
        guard let own = progress.journey, let theirs = other.progress.journey else { return nil }
        if let ownTime = own.finishSeconds, let theirTime = theirs.finishSeconds {
            return ownTime - theirTime
        }
        let ownMetres = min(own.lapMetres, route.metres)
        let theirMetres = min(theirs.lapMetres, route.metres)
        guard theirMetres < ownMetres else { return other.seconds(sincePassing: ownMetres, in: theirs) }
        return -seconds(sincePassing: theirMetres, in: own)
    }

    /// Found by halving, since every screen asks several times a second.
    private func seconds(sincePassing lapMetres: Double, in journey: Journey) -> Double {
        let mark = journey.metres - journey.lapMetres + lapMetres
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
        return max(0, Double(recording.count - before) - part)
    }
}
