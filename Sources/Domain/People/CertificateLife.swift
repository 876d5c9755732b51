/// When the hub's certificates hold, and when its server's is made anew. Times are Unix times.
///
/// A small computer may start with a wrong clock. So the root's dates depend on no clock, and the server's reach far
/// to both sides of the day it is made.
public enum CertificateLife {
    /// From 2020 to 2070.
    public static let ofRoot = 1_577_836_800...3_155_760_000

    private static let secondsPerDay = 86_400
    /// Apple's devices refuse one that lasts over 825 days in all.
    private static let secondsEachWay = 400 * secondsPerDay
    private static let secondsBetweenRenewals = 30 * secondsPerDay
    /// A clock before December 2026 is wrong, since this program did not exist. So is one at the root's end.
    private static let credibleTimes = 1_796_083_200...(ofRoot.upperBound - secondsEachWay)

    public static func isCredible(_ now: Int) -> Bool {
        credibleTimes.contains(now)
    }

    public static func ofServer(madeAt now: Int) -> ClosedRange<Int> {
        let middle = isCredible(now) ? now : credibleTimes.lowerBound
        return (middle - secondsEachWay)...(middle + secondsEachWay)
    }

    /// Also when the clock has been set back, since the certificate may have been made by a wrong one.
    public static func isRenewalDue(_ validity: ClosedRange<Int>, at now: Int) -> Bool {
        guard isCredible(now) else { return false }
        let madeAt = validity.lowerBound + secondsEachWay
        return abs(now - madeAt) > secondsBetweenRenewals
    }
}
