import Activities
import Quantities

/// What becomes of a person's FTPs when they give, change or correct one.
extension FTPHistory {
    /// It holds from today. The first has no date, and nor has one that takes its place on the same day, before there
    /// is any activity.
    public func changed(to ftp: Watts, today: Day, hasActivities: Bool) -> FTPHistory {
        let isSecondThought = starting?.day == today && !hasActivities
        if dated.entries.isEmpty, starting == nil || isSecondThought {
            return FTPHistory(starting: Entry(day: today, value: Double(ftp.value)))
        }
        let day = timeline.dayOfChange(today: today)
        return FTPHistory(starting: starting, dated: dated.setting(Double(ftp.value), on: day))
    }

    /// Nil removes that day's. A first FTP that was given with a date is also the starting one, and they go together.
    public func settingDated(_ watts: Double?, on day: Day) -> FTPHistory {
        let newDated = dated.setting(watts, on: day)
        let removesFirst = watts == nil && isStartingAlsoDated && starting?.day == day
        let needsNewFirst = removesFirst || timeline.entries.isEmpty
        return FTPHistory(starting: needsNewFirst ? newDated.entries.first : starting, dated: newDated)
    }

    public func correcting(_ wrong: Entry, to ftp: Watts) -> FTPHistory {
        let right = Entry(day: wrong.day, value: Double(ftp.value))
        return FTPHistory(
            starting: starting == wrong ? right : starting,
            dated: dated.entries.contains(wrong) ? dated.setting(right.value, on: right.day) : dated
        )
    }

    /// The FTP of a ride that was made on that day, once the mistaken entry is put right.
    public func correcting(_ wrong: Entry, to ftp: Watts, in riddenWith: ChosenFTP, on day: Day) -> ChosenFTP {
        if riddenWith.source == .starting {
            return starting == wrong ? ChosenFTP(ftp, from: .starting) : riddenWith
        }
        let nextChange = timeline.entries.first { $0.day > wrong.day }?.day
        let wasInForce = day >= wrong.day && day <= nextChange ?? day
        let wasRiddenWithIt = riddenWith == ChosenFTP(Watts(rounding: wrong.value), from: .ridden)
        return wasRiddenWithIt && wasInForce ? ChosenFTP(ftp, from: .ridden) : riddenWith
    }

    /// For a ride that has just ended. A dated FTP that is no longer here was corrected while it was ridden.
    public func confirming(_ riddenWith: ChosenFTP) -> ChosenFTP {
        guard riddenWith.source == .ridden, let current, current.source == .ridden else { return riddenWith }

        let isKnown = timeline.entries.contains { Watts(rounding: $0.value) == riddenWith.watts }
        return isKnown ? riddenWith : current
    }
}
