/// The calendar's arithmetic. Days are counted from 1 January 1970.
enum Gregorian {
    private static let daysIn400Years = 146_097
    private static let daysFromMarchOfYearZeroTo1970 = 719_468

    /// Counts years from March, which puts the leap day last.
    static func firstDay(ofMonth month: Int, in year: Int) -> Int {
        let years = month <= 2 ? year - 1 : year
        let monthsSinceMarch = (month + 9) % 12
        // From March on, every five months have 153 days: 31, 30, 31, 30, 31.
        let daysSinceMarch = (153 * monthsSinceMarch + 2) / 5
        return years * 365 + leapDays(inYears: years) + daysSinceMarch - daysFromMarchOfYearZeroTo1970
    }

    static func year(ofDay day: Int) -> Int {
        let estimate = 1970 + (day * 400).dividedRoundingDown(by: daysIn400Years)
        var year = estimate + 1
        while firstDay(ofMonth: 1, in: year) > day {
            year -= 1
        }
        return year
    }

    static func month(ofDay day: Int, in year: Int) -> Int {
        (1...12).last { firstDay(ofMonth: $0, in: year) <= day } ?? 1
    }

    private static func leapDays(inYears years: Int) -> Int {
        years.dividedRoundingDown(by: 4) - years.dividedRoundingDown(by: 100) + years.dividedRoundingDown(by: 400)
    }
}

extension Int {
    /// `/` rounds toward zero, which is wrong for times before 1970.
    func dividedRoundingDown(by divisor: Int) -> Int {
        let quotient = self / divisor
        return self % divisor < 0 ? quotient - 1 : quotient
    }
}
