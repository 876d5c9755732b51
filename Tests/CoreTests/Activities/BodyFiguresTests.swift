import Activities
import Physiology
import Quantities
import TestSupport
import Testing

@Suite struct BodyFiguresTests {
    private func analysis(_ channels: [Channel: [Int]]) -> ActivityAnalysis {
        let count = channels.values.map(\.count).max() ?? 0
        var recording = Recording(times: Column((0..<count).map(Optional.some)))
        for (channel, values) in channels {
            recording[channel] = Column(values.map(Optional.some))
        }
        let header = ActivityHeader(
            id: "a", title: "", origin: .imported, start: 0, utcOffset: 0, ftp: Watts(250), weightKilograms: 80)
        let activity = Activity(header: header, recording: recording)
        return ActivityAnalysis(of: activity, whole: activity.summary)
    }

    private func halves(_ first: Int, _ second: Int) -> [Int] {
        Array(repeating: first, count: 900) + Array(repeating: second, count: 900)
    }

    @Test func aHeartThatDriftsAtOnePowerIsDecoupled() {
        let steady = analysis([.power: halves(200, 200), .heartRate: halves(133, 140)])
        #expect(isClose(steady.decoupling, to: 5, within: 0.001))
        #expect(steady.wattsPerKilogram == 2.5)
        #expect(steady.secondsInHeartRateZones(maximum: 200) == [.easy: 900, .moderate: 900])
    }

    @Test func anUnevenRideHasNoDecoupling() {
        #expect(analysis([.power: halves(300, 100), .heartRate: halves(160, 120)]).decoupling == nil)
    }

    @Test func ascentCountsClimbsWholeAndNoiseNotAtAll() {
        let noise = (0..<100).map { 100 + $0 % 2 * 2 }
        let metres = noise + Array(100...150) + Array((140...150).reversed()) + Array(140...160)
        #expect(analysis([.altitude: metres.map { $0 * 5 }]).summary.ascentMetres == 70)
    }
}
